#include "support/test.h"

#include <stdio.h>

TEST(the_library_has_the_version_of_its_headers) {
    char expected[32];
    snprintf(expected, sizeof expected, "%d.%d.%d", RBK_VERSION_MAJOR, RBK_VERSION_MINOR,
             RBK_VERSION_PATCH);
    assert_string_equal(rbk_version_string(), expected);
}

TEST(every_status_has_its_own_key_and_message) {
    for (rbk_status a = RBK_OK; a <= RBK_SECRET; a++)
        for (rbk_status b = a + 1; b <= RBK_SECRET + 1; b++) {
            assert_string_not_equal(rbk_status_key(a), rbk_status_key(b));
            assert_string_not_equal(rbk_status_message(a), rbk_status_message(b));
        }
}

TEST(numbers_that_name_nothing_are_unknown) {
    assert_string_equal(rbk_status_key(-1), "unknown");
    assert_string_equal(rbk_system_key(-1), "unknown");
    assert_string_equal(rbk_system_key(0), "unknown");
    assert_string_equal(rbk_system_key(RBK_SYSTEM_MASTERY), "mastery");
    assert_string_equal(rbk_system_key(RBK_SYSTEM_DUEL), "duel");
    assert_string_equal(rbk_system_key(RBK_SYSTEM_DUEL + 1), "unknown");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_library_has_the_version_of_its_headers),
        cmocka_unit_test(every_status_has_its_own_key_and_message),
        cmocka_unit_test(numbers_that_name_nothing_are_unknown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
