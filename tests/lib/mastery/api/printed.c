/* Reading what is printed on a card, from a text, from a table, and with an older struct. */
#include "support/card_texts.h"
#include "support/test.h"

#include <stddef.h>
#include <string.h>

static const char TEXT[] = "define card Blade type Regalia Weapon class Warrior \\\n"
                           "        element Exalted Fire memory X durability 3 speed fast do\n"
                           "    says \"Sharp, and #1: do take care.\"\n"
                           "    says \"It breaks.\"\n"
                           "end\n"
                           "define card Spirit champion element Fire life 15\n"
                           "define card Sage champion element Umbra life 20\n"
                           "define mastery Oath do says \"A promise.\"\n";

static void assert_spelt(const rbk_cards *cards, uint32_t number, const char *wanted) {
    char text[32];
    assert_ok(rbk_cards_spell_name(cards, number, text, sizeof text, NULL));
    assert_string_equal(text, wanted);
}

static rbk_mastery *empty_table(void) {
    rbk_mastery *made = NULL;
    assert_ok(rbk_mastery_new(NULL, NULL, &made, NULL));
    return made;
}

TEST(a_text_gives_its_printed_cards_without_a_table) {
    rbk_cards *cards = compiled(TEXT);
    rbk_card blade = {.size = sizeof blade};
    assert_ok(rbk_cards_get_card(cards, rbk_cards_find(cards, "Blade"), &blade));
    assert_int_equal(blade.printed, RBK_PRINTED_MEMORY | RBK_PRINTED_X | RBK_PRINTED_DURABILITY);
    assert_int_equal(blade.durability, 3);
    assert_int_equal(blade.speed, RBK_SPEED_FAST);
    assert_spelt(cards, blade.classes[0], "Warrior");
    assert_spelt(cards, blade.element, "Exalted");
    assert_spelt(cards, blade.more_elements[0], "Fire");
    assert_status(rbk_cards_get_card(cards, rbk_cards_find(cards, "Oath"), &blade),
                  RBK_INVALID_ARGUMENT);
    assert_status(rbk_cards_get_card(cards, 999, &blade), RBK_STALE);
    assert_status(rbk_cards_get_card(NULL, 1, &blade), RBK_INVALID_ARGUMENT);
    assert_status(rbk_cards_spell_name(cards, 9999, NULL, 0, NULL), RBK_INVALID_ARGUMENT);
    rbk_cards_free(cards);
}

TEST(what_a_card_says_is_known_only_to_those_who_see_it) {
    rbk_cards *cards = compiled(TEXT);
    rbk_mastery *at = empty_table(), *view;
    char text[64];
    assert_ok(
        rbk_cards_write_summary(cards, rbk_cards_find(cards, "Oath"), text, sizeof text, NULL));
    assert_string_equal(text, "A promise.");
    assert_ok(rbk_mastery_load_masteries(at, cards, NULL));
    lay_defined(at, cards, "Blade", 1, RBK_ZONE_MATERIAL);
    for (uint32_t viewer = 1; viewer <= 2; viewer++) {
        assert_ok(rbk_mastery_view(at, viewer, &view, NULL));
        assert_ok(rbk_mastery_write_summary(view, rbk_mastery_find_name(view, "Blade"), text,
                                            sizeof text, NULL));
        assert_string_equal(text, viewer == 1 ? "Sharp, and #1: do take care.\nIt breaks." : "");
        rbk_mastery_free(view);
    }
    char built_in[400];
    assert_ok(rbk_mastery_write_summary(at, RBK_NAME_SERVILE_POSSESSIONS, built_in, sizeof built_in,
                                        NULL));
    assert_non_null(strstr(built_in, "An omen is a card in your banishment"));
    assert_status(rbk_mastery_write_summary(at, 9999, text, sizeof text, NULL),
                  RBK_INVALID_ARGUMENT);
    rbk_mastery_free(at);
    rbk_cards_free(cards);
}

TEST(a_card_needs_each_of_its_elements_unless_it_is_a_champion) {
    rbk_cards *cards = compiled(TEXT);
    rbk_mastery *at = empty_table();
    rbk_error why = {.size = sizeof why};
    uint32_t blade = lay_defined(at, cards, "Blade", 1, RBK_ZONE_MATERIAL);
    assert_ok(rbk_mastery_check_elements(
        at, 1, lay_defined(at, cards, "Sage", 1, RBK_ZONE_MATERIAL), NULL));
    lay_defined(at, cards, "Spirit", 1, RBK_ZONE_FIELD);
    assert_status(rbk_mastery_check_elements(at, 1, blade, &why), RBK_ILLEGAL_ACTION);
    assert_string_equal(why.message, "the element Exalted is not enabled");
    lay_defined(at, cards, "Sage", 1, RBK_ZONE_FIELD);
    assert_ok(rbk_mastery_check_elements(at, 1, blade, NULL));
    assert_int_equal(rbk_mastery_is_enabled(at, 1, rbk_mastery_find_name(at, "Fire")), 1);
    assert_int_equal(rbk_mastery_is_enabled(at, 2, rbk_mastery_find_name(at, "Fire")), 0);
    assert_status(rbk_mastery_check_elements(at, 3, blade, NULL), RBK_INVALID_ARGUMENT);
    assert_status(rbk_mastery_check_elements(at, 1, 999, NULL), RBK_STALE);
    rbk_mastery_free(at);
    rbk_cards_free(cards);
}

TEST(a_caller_with_the_structs_of_1_1_keeps_the_later_fields_and_meets_no_later_stat) {
    rbk_cards *cards = compiled(TEXT);
    rbk_mastery *at = empty_table();
    uint32_t blade = lay_defined(at, cards, "Blade", 1, RBK_ZONE_FIELD);
    rbk_card old = {.size = offsetof(rbk_card, durability)}, now = {.size = sizeof now};
    assert_ok(rbk_mastery_get_card(at, blade, &old));
    old.power = 2;
    assert_ok(rbk_mastery_set_card(at, &old, NULL));
    assert_ok(rbk_mastery_get_card(at, blade, &now));
    assert_int_equal(now.power, 2);
    assert_int_equal(now.durability, 3);
    assert_int_equal(now.speed, RBK_SPEED_FAST);

    const uint32_t earlier = RBK_STAT_POWER | RBK_STAT_COST | RBK_STAT_PRICE;
    rbk_stats stats = {.size = offsetof(rbk_stats, reserve)};
    assert_ok(rbk_mastery_get_stats(at, blade, &stats));
    assert_int_equal(stats.stats, earlier);
    stats.size = sizeof stats;
    assert_ok(rbk_mastery_get_stats(at, blade, &stats));
    assert_int_equal(stats.stats, earlier | RBK_STAT_MEMORY | RBK_STAT_DURABILITY);
    rbk_mastery_free(at);
    rbk_cards_free(cards);
}

TEST(a_text_that_cannot_do_what_it_says_of_a_card_is_refused) {
    static const char *const FAULTS[][2] = {
        {"define card A back B", "defines no card called 'B'"},
        {"define card A back A", "its own back face"},
        {"define card A cost 1 memory 1", "only 1 of 'cost'"},
        {"define card A do resolves do says \"Hello\"", "directly inside"},
        {"define card A do says Hello", "double quotes"},
        {"define card A do resolves do make self also", "say what they become"},
        {"define card A do resolves do make self also name B", "one name"},
        {"define card A do resolves do make self distnat", "'distant'"},
        {"define card A do resolves do move self to hand transformed", "to the field"},
        {"define card A do ability G controls each opposing ally", "out of the set"},
        {"define card A do ability G makes self just classes of each ally", "line of their own"},
        {"define card A do ability G makes self also classes of each card in hand", "hidden zone"},
        {"define card A do has Taunt while self is with same name as each card in deck",
         "hidden zone"},
    };
    for (size_t i = 0; i < sizeof FAULTS / sizeof *FAULTS; i++) {
        rbk_cards *cards;
        rbk_error why = {.size = sizeof why};
        if (rbk_cards_compile(FAULTS[i][0], strlen(FAULTS[i][0]), 0, NULL, &cards, &why) !=
                RBK_UNREADABLE ||
            !strstr(why.message, FAULTS[i][1]))
            fail_msg("%s: %s", FAULTS[i][0], why.message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_text_gives_its_printed_cards_without_a_table),
        cmocka_unit_test(what_a_card_says_is_known_only_to_those_who_see_it),
        cmocka_unit_test(a_card_needs_each_of_its_elements_unless_it_is_a_champion),
        cmocka_unit_test(
            a_caller_with_the_structs_of_1_1_keeps_the_later_fields_and_meets_no_later_stat),
        cmocka_unit_test(a_text_that_cannot_do_what_it_says_of_a_card_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
