#include "support/test.h"

TEST(the_generator_is_splitmix64) {
    /* From seed 0 it gives e220a8397b1dcdaf and 6e789e6aa1b965f4: these are their top 16 bits. */
    uint64_t random = 0;
    assert_int_equal(rbk_random_below(&random, 1 << 16), 0xe220);
    assert_int_equal(rbk_random_below(&random, 1 << 16), 0x6e78);
}

TEST(numbers_are_spread_evenly_below_the_bound) {
    uint64_t random = 7;
    int seen[6] = {0};
    for (int i = 0; i < 60000; i++)
        seen[rbk_random_below(&random, 6)]++;
    for (int face = 0; face < 6; face++)
        assert_in_range(seen[face], 9600, 10400);
}

TEST(no_bound_or_no_state_gives_zero) {
    uint64_t random = 7;
    assert_int_equal(rbk_random_below(&random, 0), 0);
    assert_int_equal(rbk_random_below(NULL, 1000), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_generator_is_splitmix64),
        cmocka_unit_test(numbers_are_spread_evenly_below_the_bound),
        cmocka_unit_test(no_bound_or_no_state_gives_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
