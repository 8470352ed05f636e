/*
 * Stands in for CMocka on platforms for which Debian has no build of it. It has the part that the
 * library's tests use, and the first failure ends the program.
 */
#ifndef TESTS_PORTABILITY_CMOCKA_H
#define TESTS_PORTABILITY_CMOCKA_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define print_error(...) fprintf(stderr, __VA_ARGS__)
#define fail_msg(...)                                                                              \
    (print_error("%s:%d: ", __FILE__, __LINE__), print_error(__VA_ARGS__), print_error("\n"),      \
     exit(EXIT_FAILURE))

#define assert_true(condition) ((condition) ? (void)0 : fail_msg("%s is false", #condition))
#define assert_false(condition) assert_true(!(condition))
#define assert_null(pointer) assert_true((pointer) == NULL)
#define assert_non_null(pointer) assert_true((pointer) != NULL)
#define assert_ptr_equal(a, b) assert_true((a) == (b))
#define assert_int_equal(a, b) assert_true((uintmax_t)(a) == (uintmax_t)(b))
#define assert_int_not_equal(a, b) assert_true((uintmax_t)(a) != (uintmax_t)(b))
#define assert_in_range(value, least, most) assert_true(is_in_range(value, least, most))
#define assert_string_equal(a, b) assert_true(strcmp(a, b) == 0)
#define assert_string_not_equal(a, b) assert_true(strcmp(a, b) != 0)
#define assert_memory_equal(a, b, size) assert_true(memcmp(a, b, size) == 0)
#define assert_memory_not_equal(a, b, size) assert_true(memcmp(a, b, size) != 0)

static inline int is_in_range(uintmax_t value, uintmax_t least, uintmax_t most) {
    return value >= least && value <= most;
}

typedef int fixture_step(void **fixture);

struct CMUnitTest {
    const char *name;
    void (*run)(void **fixture);
    fixture_step *set_up, *tear_down;
};

#define cmocka_unit_test(test) cmocka_unit_test_setup_teardown(test, NULL, NULL)
#define cmocka_unit_test_setup_teardown(test, before, after)                                       \
    { #test, test, before, after }
#define cmocka_run_group_tests(tests, before, after)                                               \
    run_group(tests, sizeof(tests) / sizeof *(tests), before, after)

static const char *only_test;

static inline void cmocka_set_test_filter(const char *name) {
    only_test = name;
}

static inline int run_group(const struct CMUnitTest *tests, size_t count, fixture_step *before,
                            fixture_step *after) {
    void *fixture = NULL;
    assert_false(before && before(&fixture));
    for (const struct CMUnitTest *test = tests; test < tests + count; test++) {
        if (only_test && strcmp(only_test, test->name) != 0)
            continue;
        print_error("%s\n", test->name);
        assert_false(test->set_up && test->set_up(&fixture));
        test->run(&fixture);
        assert_false(test->tear_down && test->tear_down(&fixture));
    }
    assert_false(after && after(&fixture));
    return EXIT_SUCCESS;
}

#endif
