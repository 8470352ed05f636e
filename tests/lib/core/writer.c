/* The library's stand-in for printf. It is private, so this test links the static library. */
#include "core/writer.h"

#include "support/test.h"

static const char *formatted(const char *format, ...) {
    static char text[64];
    writer out = writer_to(text, sizeof text);
    va_list arguments;
    va_start(arguments, format);
    rbki_write_arguments(&out, format, arguments);
    va_end(arguments);
    assert_ok(rbki_finish_text(&out, NULL));
    return text;
}

TEST(writes_the_conversions_that_it_knows) {
    assert_string_equal(formatted("%s %.*s %c %d %u%%", "a", 2, "bcd", 'e', INT32_MIN, UINT32_MAX),
                        "a bc e -2147483648 4294967295%");
}

TEST(reads_no_argument_from_an_unknown_conversion_on) {
    assert_string_equal(formatted("%d of %zu in %s", 1, (size_t)2, "c"), "1 of %zu in %s");
    assert_string_equal(formatted("%.3s", "abcd"), "%.3s");
    assert_string_equal(formatted("%.*f", 2, 1.5), "%.*f");
    assert_string_equal(formatted("100%"), "100%");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writes_the_conversions_that_it_knows),
        cmocka_unit_test(reads_no_argument_from_an_unknown_conversion_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
