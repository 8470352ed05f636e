/* The keywords, counters and statuses that texts define, as a host meets them. */
#include "support/card_texts.h"
#include "support/host.h"
#include "support/invariants.h"

static const char *const CARRIED[] = {
    "Agility",    "Bulwark",         "Commanded Will", "Crowd's Favor", "Efficiency", "enlighten",
    "Ephemerate", "Floating Memory", "Foster",         "Hindered",      "Kindle",     "Link Shield",
    "Preserve",   "Renewable",       "Reservable",     "Retort",        "static",     "Vigor",
    "wither",     "recollection",    "main",           "Arcane",        "Command",    "Fire"};

TEST(the_librarys_keywords_take_no_names_or_ids_from_the_host) {
    rbk_name first = name("First");
    uint32_t card = ALLY(.power = 1), ability = KEYWORD(card, "First");
    for (size_t i = 0; i < COUNT_OF(CARRIED); i++) {
        assert_int_equal(name(CARRIED[i]), first + 1 + i);
        assert_int_equal(KEYWORD(card, CARRIED[i]), ability + 1 + i);
    }
    reload_table();
    assert_int_equal(name("Last"), first + 1 + COUNT_OF(CARRIED));
}

TEST(a_hosts_static_ability_is_the_keyword_even_across_a_save) {
    start_as_rai(0);
    uint32_t knight = ALLY(.flags = RBK_CARD_RESTED);
    KEYWORD(knight, "Vigor");
    ACT(.kind = RBK_EVENT_END_PHASE);
    hold();
    reload_table();
    settle();
    assert_false(card_of(knight).flags & RBK_CARD_RESTED);
}

TEST(a_counters_ability_is_listed_and_cannot_be_removed) {
    start_as_rai(0);
    lay_counters(champion(A), name("enlighten"), 3);
    struct ids listed = abilities_of(champion(A));
    assert_int_equal(listed.count, 1);
    assert_true(is_active(listed.of[0]));
    assert_int_equal(rbk_mastery_remove_ability(table, listed.of[0], NULL), RBK_ILLEGAL_ACTION);
    PUSH(.kind = RBK_ENTRY_ABILITY, .ability = listed.of[0], .source = champion(A));
    settle();
    assert_int_equal(count_in(RBK_ZONE_HAND), 1);
    assert_false(is_active(listed.of[0]));
}

static rbk_mastery *view_with_hidden(const char *text) {
    rbk_mastery *view;
    rbk_cards *cards = compiled(text);
    start_as_rai(0);
    lay_defined(table, cards, "Secret", B, RBK_ZONE_HAND);
    rbk_cards_free(cards);
    assert_ok(rbk_mastery_view(table, A, &view, NULL));
    return view;
}

TEST(a_view_does_not_tell_the_keywords_of_hidden_cards) {
    rbk_mastery *plain = view_with_hidden("define card Secret ally life 1");
    rbk_mastery *rich = view_with_hidden("define keyword Odd do ability Odd brings self in rested\n"
                                         "define card Secret ally life 1 do\n"
                                         "has Vigor\nhas Odd\nend");
    assert_true(are_alike(plain, rich));
    rbk_mastery_free(plain);
    rbk_mastery_free(rich);
}

TEST(a_view_shows_links_empowerment_and_what_keywords_do_to_stats) {
    rbk_cards *cards = compiled("define keyword Hefty do ability Hefty changes life of self by 3\n"
                                "define card Plate type Item do\n"
                                "has Link targets 1 ally\nhas Hefty given to the linked\nend");
    start_as_rai(0);
    uint32_t squire = ALLY(.power = 1),
             plate = lay_defined(table, cards, "Plate", A, RBK_ZONE_FIELD);
    rbk_cards_free(cards);
    PLAY(.kind = RBK_EVENT_EMPOWER, .player = A, .amount = 2);
    assert_int_equal(rbk_mastery_linked_object(table, plate), squire);
    squire = card_of(squire).alias;
    plate = card_of(plate).alias;
    become_view(B);
    assert_int_equal(rbk_mastery_linked_object(table, plate), squire);
    assert_int_equal(rbk_mastery_linked_object(table, squire), 0);
    assert_int_equal(rbk_mastery_empowerment(table, A), 2);
    assert_int_equal(rbk_mastery_empowerment(table, B), 0);
    assert_stats(squire, 1, 5);
}

TEST(what_a_keyword_cannot_do_is_refused) {
    static const char *const FAULTS[][2] = {
        {"define keyword K\ndefine keyword K", "already-defined"},
        {"define keyword K do ability K triggers on die once do draw 1", "bad-ability"},
        {"define keyword K do ability K silences self", "bad-ability"},
        {"define keyword K do ability K triggers on die or enter do draw 1", "bad-ability"},
        {"define keyword K do resolves do draw 1", "misplaced"},
        {"define status S do ability S triggers on die of self do draw 1", "bad-ability"},
        {"define card C do resolves do gains Taunt", "misplaced"},
        {"define card C do on enter of you do draw 1", "repeated-clause"},
        {"define card C do lineage release", "bad-block"},
        {"define card C do has Taunt targets 1 ally", "bad-ability"},
        {"define card C do has Link targets 2 allies", "bad-ability"}};
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        rbk_cards *cards;
        rbk_error error = {.size = sizeof error};
        assert_int_equal(
            rbk_cards_compile(FAULTS[i][0], strlen(FAULTS[i][0]), 0, NULL, &cards, &error),
            RBK_UNREADABLE);
        assert_string_equal(error.reason, FAULTS[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(the_librarys_keywords_take_no_names_or_ids_from_the_host),
        table_test(a_hosts_static_ability_is_the_keyword_even_across_a_save),
        table_test(a_counters_ability_is_listed_and_cannot_be_removed),
        table_test(a_view_does_not_tell_the_keywords_of_hidden_cards),
        table_test(a_view_shows_links_empowerment_and_what_keywords_do_to_stats),
        cmocka_unit_test(what_a_keyword_cannot_do_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
