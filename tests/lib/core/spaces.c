#include "support/test.h"

static size_t length_of(const char *text) {
    return rbk_space_length(text, strlen(text));
}

TEST(measures_one_space_of_any_kind) {
    assert_int_equal(length_of("  "), 1);
    assert_int_equal(length_of("\r\n"), 1);
    assert_int_equal(length_of("\xC2\xA0x"), 2);
    assert_int_equal(length_of("\xE3\x80\x80"), 3);
    assert_int_equal(length_of("\xEF\xBB\xBF"), 3);
}

TEST(finds_none_in_other_text_or_past_the_size) {
    assert_int_equal(length_of(""), 0);
    assert_int_equal(length_of("x "), 0);
    assert_int_equal(length_of("\xC2\xBD"), 0);
    assert_int_equal(rbk_space_length("\xC2\xA0", 1), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(measures_one_space_of_any_kind),
        cmocka_unit_test(finds_none_in_other_text_or_past_the_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
