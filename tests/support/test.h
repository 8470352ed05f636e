/* What every test includes: CMocka, and assertions about statuses. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <rulebook/core.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define TEST(name) static void name(void **fixture __attribute__((unused)))

/* Keys are compared, so that a failure prints names. */
#define assert_status(call, status)                                                                \
    assert_string_equal(rbk_status_key(call), rbk_status_key(status))
#define assert_ok(call) assert_status(call, RBK_OK)

/* `call` passes `&error`. */
#define assert_refused(call, expected_status, expected_reason)                                     \
    do {                                                                                           \
        rbk_error error = {.size = sizeof error};                                                  \
        assert_status(call, expected_status);                                                      \
        assert_status(error.status, expected_status);                                              \
        assert_string_equal(error.reason, expected_reason);                                        \
    } while (0)

#endif
