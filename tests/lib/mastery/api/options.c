/* What each of the options switches on, and that nothing changes without it. */
#include "support/host.h"

static void start_under(uint32_t flags, const char *champion_name, rbk_name mastery) {
    start_with((rbk_mastery_options){.flags = flags}, champion_name, mastery);
}

static void level_into(const char *champion_name) {
    DO(.kind = RBK_EVENT_LEVEL_UP, .card = lay_champion(champion_name, A, RBK_ZONE_MATERIAL));
}

TEST(the_card_rules_hold_with_their_flag_and_without_it) {
    for (uint32_t flags = 0; flags <= RBK_MASTERY_CARD_RULES; flags += RBK_MASTERY_CARD_RULES) {
        start_under(flags, "Rai", 0);
        uint32_t unit = CARD(.types = {RBK_NAME_ALLY}, .life = 1);
        lay_counters(unit, name("buff"), 2);
        DO(.kind = RBK_EVENT_DAMAGE, .card = unit, .amount = 1);
        assert_zone(unit, "field");

        PUSH(.kind = RBK_ENTRY_CARD, .source = CARD(.zone = RBK_ZONE_HAND), .target = unit,
             .label = name("Bolt"));
        assert_string_equal(PLAY(.kind = RBK_EVENT_MOVE, .card = unit, .to = RBK_ZONE_HAND), "");
        assert_int_equal(last_event(RBK_EVENT_FIZZLE).cause, RBK_CAUSE_NO_TARGET);
    }
}

TEST(in_august_2026_a_trigger_fizzles_when_its_bonus_closes) {
    const uint32_t editions[] = {0, RBK_MASTERY_MAY_2026, RBK_MASTERY_AUGUST_2026};
    for (size_t i = 0; i < COUNT_OF(editions); i++) {
        start_under(editions[i], "Kongming", RBK_NAME_SHIFTING_CURRENTS);
        ACT(.kind = RBK_EVENT_END_PHASE);
        hold();
        reload_table();
        level_into("Rai");
        bool fizzles = editions[i] == RBK_MASTERY_AUGUST_2026;
        assert_int_equal(decision().kind, fizzles ? 0 : RBK_DECISION_DIRECTION);
        assert_int_equal(last_event(RBK_EVENT_FIZZLE).cause, fizzles ? RBK_CAUSE_LOCKED : 0);
    }
}

TEST(so_does_an_ability_behind_sheen_but_not_one_whose_source_has_merely_left) {
    for (int closes = 0; closes <= 1; closes++) {
        start_under(RBK_MASTERY_AUGUST_2026, "Merlin", RBK_NAME_FRACTURED_MEMORIES);
        lay_counters(0, RBK_NAME_SHEEN, 4);
        uint32_t source = ALLY(.owner = A);
        PUSH(.kind = RBK_ENTRY_ABILITY,
             .ability =
                 ABILITY(.kind = RBK_ABILITY_ACTIVATED, .holder = source, .label = name("Gleam"),
                         .needs_counter = RBK_NAME_SHEEN, .needs_count = 4));
        lay_counters(0, RBK_NAME_SHEEN, 4 - closes);
        assert_string_equal(PLAY(.kind = RBK_EVENT_MOVE, .card = source, .to = RBK_ZONE_GRAVEYARD),
                            closes ? "" : "Gleam");
    }
}

TEST(an_inherited_class_bonus_is_tested_against_the_card_that_prints_it) {
    for (int closes = 0; closes <= 1; closes++) {
        start_as_rai(RBK_MASTERY_AUGUST_2026);
        CARD(.types = {RBK_NAME_CHAMPION}, .subtypes = {RBK_NAME_MAGE});
        TRIGGER(.holder = CARD(.zone = RBK_ZONE_LINEAGE, .subtypes = {RBK_NAME_MAGE}),
                .event = RBK_EVENT_CUSTOM, .flags = RBK_ABILITY_FLAG_INHERITED,
                .needs_shared = RBK_SHARED_CLASS, .label = name("Echo"));
        ACT(.kind = RBK_EVENT_CUSTOM);
        hold();
        CARD(.types = {RBK_NAME_CHAMPION}, .subtypes = {closes ? RBK_NAME_CLERIC : RBK_NAME_MAGE});
        assert_string_equal(settle(), closes ? "" : "Echo");
    }
}

TEST(the_rules_of_august_2026_include_those_of_may) {
    start_under(RBK_MASTERY_AUGUST_2026, "Alice", RBK_NAME_PHANTASMAGORIA);
    lay_counters(0, RBK_NAME_HAUNT, 2);
    CARD(.zone = RBK_ZONE_GRAVEYARD);
    DO(.kind = RBK_EVENT_END_PHASE);
    choose(RBK_YES);
    step_to("idle");
    assert_int_equal(count_in(RBK_ZONE_GRAVEYARD), 2);
}

#define assert_cause(kind, key) assert_string_equal(rbk_cause_key(last_event(kind).cause), key)

TEST(the_log_says_when_a_bonus_is_locked_or_opened) {
    start_under(RBK_MASTERY_REASONS, "Rai", 0);
    DO(.kind = RBK_EVENT_GAIN_MASTERY, .player = A, .mastery = RBK_NAME_SERVILE_POSSESSIONS);
    assert_int_equal(last_event(RBK_EVENT_BONUS_LOCKED).label, RBK_NAME_CIEL);
    level_into("Ciel, Loyal Valet");
    level_into("Ciel, Mirage");
    assert_int_equal(count_logged(RBK_EVENT_BONUS_OPENED), 1);
    assert_int_equal(last_event(RBK_EVENT_BONUS_OPENED).player, A);
    level_into("Tristan");
    assert_int_equal(count_logged(RBK_EVENT_BONUS_LOCKED), 2);
}

TEST(the_log_says_why_a_trigger_was_withheld) {
    start_under(RBK_MASTERY_REASONS, "Rai", RBK_NAME_SHIFTING_CURRENTS);
    DO(.kind = RBK_EVENT_END_PHASE);
    assert_cause(RBK_EVENT_WITHHOLD, "locked");
    assert_int_equal(last_event(RBK_EVENT_WITHHOLD).cause_event,
                     last_event(RBK_EVENT_END_PHASE).id);
    uint32_t unit = ALLY(.owner = A);
    TRIGGER(.holder = unit, .event = RBK_EVENT_CUSTOM, .flags = RBK_ABILITY_FLAG_ONCE_PER_TURN);
    DO(.kind = RBK_EVENT_CUSTOM);
    assert_int_equal(count_logged(RBK_EVENT_WITHHOLD), 1);
    DO(.kind = RBK_EVENT_CUSTOM);
    assert_cause(RBK_EVENT_WITHHOLD, "used-up");
    ABILITY(.kind = RBK_ABILITY_SILENCE, .controller = B, .card = unit);
    DO(.kind = RBK_EVENT_CUSTOM);
    assert_cause(RBK_EVENT_WITHHOLD, "silenced");
}

TEST(the_log_says_once_why_an_action_failed) {
    start_as_rai(RBK_MASTERY_REASONS);
    DO(.kind = RBK_EVENT_ADD_COUNTERS, .player = A, .counter = RBK_NAME_SHEEN, .amount = 1);
    assert_cause(RBK_EVENT_FAIL, "no-mastery");
    assert_int_equal(last_event(RBK_EVENT_FAIL).from, RBK_EVENT_ADD_COUNTERS);
    destroy(ALLY(.flags = RBK_CARD_IMMORTAL));
    assert_cause(RBK_EVENT_FAIL, "immortal");
    uint32_t sure =
        PUSH(.kind = RBK_ENTRY_ABILITY, .controller = A, .flags = RBK_ENTRY_FLAG_UNNEGATABLE);
    DO(.kind = RBK_EVENT_NEGATE, .entry = sure);
    assert_cause(RBK_EVENT_FAIL, "unnegatable");
    KEYWORD(champion(A), "Cleave");
    declare_attack(champion(A), champion(B));
    DO(.kind = RBK_EVENT_RETARGET, .card = ALLY(.owner = B));
    assert_cause(RBK_EVENT_FAIL, "cleave");
    assert_int_equal(count_logged(RBK_EVENT_FAIL), 4);
}

TEST(the_log_counts_the_omens_and_the_counters_lost_with_a_mastery) {
    start_under(RBK_MASTERY_REASONS, "Ciel", RBK_NAME_SERVILE_POSSESSIONS);
    lay_omens(3);
    lay_counters(0, RBK_NAME_HAUNT, 4);
    fight(champion(A), champion(B));
    assert_int_equal(last_event(RBK_EVENT_OMENS_COUNTED).amount, 3);
    DO(.kind = RBK_EVENT_GAIN_MASTERY, .player = A, .mastery = RBK_NAME_PHANTASMAGORIA);
    rbk_event lost = last_event(RBK_EVENT_COUNTERS_LOST);
    assert_int_equal(lost.amount, 4);
    assert_int_equal(lost.counter, RBK_NAME_HAUNT);
    assert_int_equal(lost.mastery, RBK_NAME_SERVILE_POSSESSIONS);
}

TEST(no_reason_tells_of_an_ability_in_a_hidden_zone) {
    start_under(RBK_MASTERY_REASONS, "Rai", 0);
    TRIGGER(.holder = CARD(.zone = RBK_ZONE_HAND), .zone = RBK_ZONE_HAND, .event = RBK_EVENT_CUSTOM,
            .needs_bonus = RBK_NAME_CIEL);
    DO(.kind = RBK_EVENT_CUSTOM);
    level_into("Ciel");
    assert_int_equal(count_logged(RBK_EVENT_WITHHOLD) + count_logged(RBK_EVENT_BONUS_OPENED), 0);
}

TEST(no_reason_tells_what_a_hidden_card_is) {
    uint32_t logged[2];
    for (int is_ally = 0; is_ally <= 1; is_ally++) {
        new_table(2, RBK_MASTERY_REASONS);
        CARD(.zone = RBK_ZONE_DECK, .types = {is_ally ? RBK_NAME_ALLY : 0});
        TRIGGER(.controller = B, .event = RBK_EVENT_DRAW, .type = RBK_NAME_ALLY,
                .needs_bonus = RBK_NAME_CIEL);
        DO(.kind = RBK_EVENT_DRAW, .player = A, .amount = 1);
        become_view(B);
        logged[is_ally] = rbk_mastery_count_events(table);
    }
    assert_int_equal(logged[0], logged[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_card_rules_hold_with_their_flag_and_without_it),
        cmocka_unit_test(in_august_2026_a_trigger_fizzles_when_its_bonus_closes),
        cmocka_unit_test(so_does_an_ability_behind_sheen_but_not_one_whose_source_has_merely_left),
        cmocka_unit_test(an_inherited_class_bonus_is_tested_against_the_card_that_prints_it),
        cmocka_unit_test(the_rules_of_august_2026_include_those_of_may),
        cmocka_unit_test(the_log_says_when_a_bonus_is_locked_or_opened),
        cmocka_unit_test(the_log_says_why_a_trigger_was_withheld),
        cmocka_unit_test(the_log_says_once_why_an_action_failed),
        cmocka_unit_test(the_log_counts_the_omens_and_the_counters_lost_with_a_mastery),
        cmocka_unit_test(no_reason_tells_of_an_ability_in_a_hidden_zone),
        cmocka_unit_test(no_reason_tells_what_a_hidden_card_is),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
