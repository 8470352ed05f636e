/* The log and the refusals name the restriction that does not hold, and tell no secret with it. */
#include "support/card_texts.h"
#include "support/host.h"

#include <stdio.h>

static const struct {
    const char *clauses, *told;
} CASES[] = {
    {"needs Merlin bonus", "it needs the Merlin Bonus"},
    {"needs Rai bonus needs sheen 3+", "it needs 3 sheen on the mastery, which has 1"},
    {"needs sheen 300+", "it needs more sheen on the mastery, which has 1"},
    {"needs 2 haunt", "it needs 2 haunt on the mastery, which has 0"},
    {"needs class bonus", "it needs the Class Bonus"},
    {"needs element bonus", "it needs the Element Bonus"},
    {"needs level 2+", "it needs 2 for the champion's level, which is 0"},
    {"needs damage 10+", "it needs 10 damage on the champion, which has 0"},
    {"needs memory 4+", "it needs 4 in memory, which holds 0"},
    {"needs marker omen", "it needs 1 omen on its card, which has 0"},
    {"while charge on self is at least 3", "it needs 3 charge on its card, which has 0"},
    {"needs facing south", "it needs the mastery to face south, and that faces no way"},
    {"while you have \"Shifting Currents\"", "it needs the mastery Shifting Currents"},
    {"while phase is recollection", "it needs the recollection phase"},
    {"while you have Fire enabled", "it needs Fire to be enabled"},
    {"while you have status Crowned", "it needs the status Crowned"},
    {"while you chose Fire", "it needs Fire to have been chosen"},
    {"while self  is \\\n rested", "'self is rested' does not hold"},
    {"while count of your allies is 9",
     "'count of your allies is 9' does not hold, as that number is 1"},
    {"while count of your allies is not 1",
     "'count of your allies is not 1' does not hold, as that number is 1"},
    {"while self is rested or self is rested or self is rested or self is rested or self is rested "
     "or self is rested or self is rested or self is rested",
     "'self is rested or self is rested or self is rested or self is rested or self is rested or "
     "self is rested or self is ...' does not hold"},
};

/* Starts a table where A has 1 sheen, and a Dial whose block is `before` and then `clauses`. */
static uint32_t lay_dial(uint32_t flags, const char *before, const char *clauses, uint16_t zone) {
    char text[400];
    snprintf(text, sizeof text,
             "define card Dial ally cost 0 life 1 speed fast do\n"
             "on death do choose a card name\n%s %s do draw 1\nend",
             before, clauses);
    start_with((rbk_mastery_options){.flags = flags}, "Rai", RBK_NAME_FRACTURED_MEMORIES);
    lay_counters(0, RBK_NAME_SHEEN, 1);
    rbk_cards *cards = compiled(text);
    uint32_t dial = lay_defined(table, cards, "Dial", A, zone);
    rbk_cards_free(cards);
    return dial;
}

static void assert_told(const char *line, const char *start, const char *told, const char *end) {
    char expected[300];
    snprintf(expected, sizeof expected, "%s%s%s", start, told, end);
    assert_string_equal(line, expected);
}

static const char *line_of(uint16_t kind) {
    static char line[300];
    rbk_event event = last_event(kind);
    event.size = sizeof event;
    assert_ok(rbk_mastery_describe_event(table, &event, line, sizeof line, NULL));
    return line;
}

static const char *refusal_of(uint32_t player, uint32_t card, uint32_t ability) {
    static rbk_error why = {.size = sizeof why};
    assert_int_equal(rbk_mastery_check_play(table, player, card, ability, &why),
                     RBK_ILLEGAL_ACTION);
    assert_string_equal(why.reason, "inactive");
    return why.message;
}

/* No list has a locked ability, but ids are given in turn, and the Dial's was the latest. */
static uint32_t latest_ability(void) {
    return ABILITY(.kind = RBK_ABILITY_SILENCE, .controller = B, .card = champion(B)) - 1;
}

TEST(a_withheld_trigger_names_what_it_needed_then) {
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        lay_dial(RBK_MASTERY_REASONS, "ability Glint triggers on custom", CASES[i].clauses,
                 RBK_ZONE_FIELD);
        DO(.kind = RBK_EVENT_CUSTOM);
        lay_counters(0, RBK_NAME_SHEEN, 2);
        reload_table();
        become_view(B);
        assert_told(line_of(RBK_EVENT_WITHHOLD),
                    "Glint of Dial does not trigger for Player 1: ", CASES[i].told, ".");
    }
}

TEST(a_locked_ability_is_refused_with_what_it_needs) {
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        uint32_t dial = lay_dial(0, "ability Wind is activated", CASES[i].clauses, RBK_ZONE_FIELD);
        assert_told(refusal_of(A, dial, latest_ability()), "Wind is locked: ", CASES[i].told, "");
    }
}

TEST(a_card_is_refused_with_its_condition_in_a_view_too) {
    uint32_t dial = lay_dial(0, "resolves", "while count of your allies is 2", RBK_ZONE_HAND);
    dial = card_of(dial).alias;
    become_view(A);
    assert_string_equal(
        refusal_of(A, dial, 0),
        "that card's text does not let it be activated now: 'count of your allies is 2' does not "
        "hold, as that number is 0");
}

TEST(an_entry_that_fizzles_names_its_restriction_or_its_if) {
    static const char *const FIZZLES[][2] = {
        {"needs sheen 1+", "it needs 1 sheen on the mastery, which has 0"},
        {"if sheen on you is 1", "'sheen on you is 1' does not hold, as that number is 0"}};
    for (size_t i = 0; i < 2; i++) {
        lay_dial(RBK_MASTERY_AUGUST_2026, "ability Glint triggers on custom", FIZZLES[i][0],
                 RBK_ZONE_FIELD);
        ACT(.kind = RBK_EVENT_CUSTOM);
        hold();
        DO(.kind = RBK_EVENT_REMOVE_COUNTERS, .player = A, .counter = RBK_NAME_SHEEN, .amount = 1);
        assert_told(line_of(RBK_EVENT_FIZZLE), "Glint of Dial fizzles: ", FIZZLES[i][1], ".");
    }
}

TEST(no_count_comes_from_hidden_cards) {
    uint32_t dial = lay_dial(0, "ability Wind is activated",
                             "while count of your ally cards in hand is 5", RBK_ZONE_FIELD);
    assert_string_equal(refusal_of(B, dial, latest_ability()),
                        "Wind is locked: 'count of your ally cards in hand is 5' does not hold");

    lay_dial(0, "ability Glint triggers on custom", "if life of it is 2", RBK_ZONE_FIELD);
    uint32_t ally = ALLY(.owner = B);
    ACT(.kind = RBK_EVENT_CUSTOM, .card = ally);
    hold();
    ABILITY(.kind = RBK_ABILITY_CHANGE, .controller = B, .card = ally, .stats = RBK_STAT_LIFE,
            .amount = 1);
    run();
    assert_string_equal(line_of(RBK_EVENT_FIZZLE),
                        "Glint of Dial fizzles: 'life of it is 2' does not hold.");
}

TEST(only_a_player_who_sees_a_card_is_told_what_its_ability_needs) {
    uint32_t dial =
        lay_dial(0, "ability Wind is activated", "in hand needs Merlin bonus", RBK_ZONE_HAND);
    uint32_t wind = latest_ability();
    assert_string_equal(refusal_of(A, dial, wind), "Wind is locked: it needs the Merlin Bonus");
    assert_string_equal(refusal_of(B, dial, wind),
                        "that ability is locked, lost or not in its zone");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(a_withheld_trigger_names_what_it_needed_then),
        table_test(a_locked_ability_is_refused_with_what_it_needs),
        table_test(a_card_is_refused_with_its_condition_in_a_view_too),
        table_test(an_entry_that_fizzles_names_its_restriction_or_its_if),
        table_test(no_count_comes_from_hidden_cards),
        table_test(only_a_player_who_sees_a_card_is_told_what_its_ability_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
