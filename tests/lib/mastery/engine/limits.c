/* Each stated limit gives a clear error, and leaves a table that can be played on. */
#include "support/allocator.h"
#include "support/host.h"

#include <stdio.h>

static rbk_name numbered_name(int number) {
    char words[16];
    (void)snprintf(words, sizeof words, "n%d", number);
    return name(words);
}

static void step_to_limit(const char *cause) {
    step_to("limit");
    assert_string_equal(rbk_cause_key(last_stop.cause), cause);
    assert_int_equal(last_event(RBK_EVENT_LIMIT).cause, last_stop.cause);
}

TEST(an_action_that_would_overflow_counters_is_refused) {
    uint32_t unit = lay_ally("Squire", 1, RBK_ZONE_FIELD);
    lay_counters(unit, RBK_NAME_SHEEN, RBK_MASTERY_MAX_AMOUNT);
    assert_refused(rbk_mastery_act(table,
                                   SIZED(rbk_event, .kind = RBK_EVENT_ADD_COUNTERS, .card = unit,
                                         .counter = RBK_NAME_SHEEN, .amount = 1),
                                   &error),
                   RBK_LIMIT, "too-many-counters");
    for (int kind = 1; kind < RBK_MASTERY_MAX_COUNTER_KINDS; kind++)
        lay_counters(unit, numbered_name(kind), 1);
    assert_refused(rbk_mastery_set_counters(table, RBK_ON_CARD, unit, RBK_NAME_OMEN, 1, &error),
                   RBK_LIMIT, "too-many-counters");
}

TEST(an_overflow_during_a_resolution_drops_the_rest_of_it) {
    uint32_t unit = lay_ally("Squire", 1, RBK_ZONE_FIELD);
    assert_ok(rbk_mastery_begin_resolution(
        table, SIZED(rbk_entry, .controller = 1, .label = name("Greed")), NULL));
    for (int i = 0; i < 2; i++)
        ACT(.kind = RBK_EVENT_ADD_COUNTERS, .card = unit, .counter = RBK_NAME_SHEEN,
            .amount = 600000);
    ACT(.kind = RBK_EVENT_DAMAGE, .card = unit, .amount = 1);
    step_to_limit("counter-limit");
    assert_string_equal(drain_log(),
                        "Greed resolves. Squire gets 600000 sheen counters. A limit is reached: "
                        "too many counters. Greed is dropped: too many counters.");
    step_to("idle");
}

TEST(a_built_in_trigger_that_would_overflow_is_dropped) {
    uint32_t merlin = lay_champion("Merlin, Kingslayer", 1, RBK_ZONE_FIELD),
             unit = lay_ally("Squire", 2, RBK_ZONE_FIELD);
    lay_mastery(1, RBK_NAME_FRACTURED_MEMORIES);
    lay_counters(unit, RBK_NAME_SHEEN, RBK_MASTERY_MAX_AMOUNT);
    ACT(.kind = RBK_EVENT_ADD_COUNTERS, .player = 1, .counter = RBK_NAME_SHEEN, .amount = 1);
    ACT(.kind = RBK_EVENT_DAMAGE, .card = unit, .source = merlin, .amount = 2,
        .flags = RBK_FLAG_COMBAT);
    step_to_limit("counter-limit");
    assert_int_equal(rbk_mastery_count_sheen(table, 1), 1);
}

TEST(an_endless_loop_ends_with_every_entry_dropped_and_the_log_stays_bounded) {
    TRIGGER(.controller = 1, .event = RBK_EVENT_CUSTOM);
    PUSH(.kind = RBK_ENTRY_CARD, .source = lay_ally("Buried", 2, RBK_ZONE_HAND));
    ACT(.kind = RBK_EVENT_CUSTOM);
    for (int resolved = 0; resolved < RBK_MASTERY_MAX_CHAIN; resolved++) {
        step_to("resolve");
        ACT(.kind = RBK_EVENT_CUSTOM);
        ACT(.kind = RBK_EVENT_END_PHASE);
        ACT(.kind = RBK_EVENT_END_PHASE);
        end_resolution();
    }
    step_to_limit("endless-loop");
    step_to("idle");
    assert_string_equal(zone_text(2, RBK_ZONE_GRAVEYARD), "Buried");
    assert_in_range(rbk_mastery_count_events(table), RBK_MASTERY_MAX_EVENTS / 2,
                    RBK_MASTERY_MAX_EVENTS);
    ACT(.kind = RBK_EVENT_CUSTOM);
    step_to("resolve");
}

TEST(entries_beyond_the_limit_are_refused_or_dropped) {
    uint32_t top = 0;
    for (int i = 0; i < RBK_MASTERY_MAX_ENTRIES; i++)
        top = PUSH(.kind = RBK_ENTRY_ABILITY, .controller = 1);
    assert_refused(rbk_mastery_push(table,
                                    SIZED(rbk_entry, .kind = RBK_ENTRY_ABILITY, .controller = 1),
                                    NULL, &error),
                   RBK_LIMIT, "too-many-entries");
    ACT(.kind = RBK_EVENT_COPY, .entry = top);
    step_to_limit("entry-limit");
    TRIGGER(.controller = 1, .event = RBK_EVENT_CUSTOM);
    ACT(.kind = RBK_EVENT_CUSTOM);
    step_to_limit("entry-limit");
    step_to("resolve");
    assert_int_equal(last_stop.entry, top);
}

TEST(cards_actions_and_defenders_have_limits) {
    for (int i = 0; i < RBK_MASTERY_MAX_CARDS; i++)
        lay_ally("Squire", 1, RBK_ZONE_FIELD);
    assert_refused(rbk_mastery_add_card(table, SIZED(rbk_card, .owner = 1), NULL, &error),
                   RBK_LIMIT, "too-many-cards");
    ACT(.kind = RBK_EVENT_ATTACK, .card = RBK_MASTERY_MAX_CARDS);
    for (uint32_t card = 1; card < RBK_MASTERY_MAX_ACTIONS; card++)
        ACT(.kind = RBK_EVENT_DEFEND, .card = card);
    assert_refused(rbk_mastery_act(table, SIZED(rbk_event, .kind = RBK_EVENT_CUSTOM), &error),
                   RBK_LIMIT, "too-many-actions");
    step_to_limit("table-limit");
    size_t defenders;
    rbk_mastery_list_defenders(table, NULL, 0, &defenders);
    assert_int_equal(defenders, RBK_MASTERY_MAX_DEFENDERS);
    PLAY(.kind = RBK_EVENT_MOVE_ALL, .player = 1, .from = RBK_ZONE_FIELD, .to = RBK_ZONE_GRAVEYARD);
    assert_int_equal(outcome().amount, RBK_MASTERY_MAX_CARDS);
}

TEST(abilities_and_silences_have_limits) {
    uint32_t ciel = lay_champion("Ciel, Loyal Valet", 1, RBK_ZONE_FIELD);
    lay_mastery(1, RBK_NAME_SERVILE_POSSESSIONS);
    lay_counters(lay_ally("Omen", 1, RBK_ZONE_BANISHMENT), RBK_NAME_OMEN, 1);
    for (int i = 0; i < RBK_MASTERY_MAX_SILENCES; i++)
        ABILITY(.kind = RBK_ABILITY_SILENCE, .controller = 1);
    assert_refused(rbk_mastery_set_player(
                       table, 2, SIZED(rbk_player, .mastery = RBK_NAME_PHANTASMAGORIA), &error),
                   RBK_LIMIT, "too-many-silences");
    for (int i = RBK_MASTERY_MAX_SILENCES + 1; i < RBK_MASTERY_MAX_ABILITIES; i++)
        ABILITY(.kind = RBK_ABILITY_STATIC, .controller = 1, .duration = RBK_UNTIL_END_OF_TURN);
    assert_refused(
        rbk_mastery_add_ability(
            table, SIZED(rbk_ability, .kind = RBK_ABILITY_STATIC, .controller = 1), NULL, &error),
        RBK_LIMIT, "too-many-abilities");
    ACT(.kind = RBK_EVENT_ATTACK, .card = ciel);
    step_to_limit("table-limit");
    ACT(.kind = RBK_EVENT_GAIN_MASTERY, .player = 2, .mastery = RBK_NAME_SHIFTING_CURRENTS);
    step_to_limit("table-limit");
    PLAY(.kind = RBK_EVENT_END_TURN);
    lay_mastery(2, RBK_NAME_SHIFTING_CURRENTS);
}

TEST(names_and_definitions_have_limits) {
    rbk_name last = 0;
    char longest[RBK_MASTERY_MAX_NAME_BYTES + 2] = {0};
    memset(longest, 'x', sizeof longest - 1);
    assert_refused(rbk_mastery_intern(table, longest, &last, &error), RBK_LIMIT, "name-too-long");
    name(longest + 1);
    for (int i = 1; i < RBK_MASTERY_MAX_NAMES; i++) {
        last = numbered_name(i);
        if (i <= RBK_MASTERY_MAX_DEFINITIONS)
            assert_ok(rbk_mastery_define(table, SIZED(rbk_definition, .name = last), NULL));
    }
    assert_refused(rbk_mastery_intern(table, "one more", &last, &error), RBK_LIMIT,
                   "too-many-names");
    assert_refused(rbk_mastery_define(table, SIZED(rbk_definition, .name = last), &error),
                   RBK_LIMIT, "too-many-masteries");
    const rbk_ability *text =
        SIZED(rbk_ability, .kind = RBK_ABILITY_STATIC, .mastery = numbered_name(1));
    for (int i = 0; i < RBK_MASTERY_MAX_DEFINED_ABILITIES; i++)
        lay_ability(*text);
    assert_refused(rbk_mastery_add_ability(table, text, NULL, &error), RBK_LIMIT,
                   "too-many-abilities");
}

TEST(a_host_that_drains_the_log_makes_tokens_effects_and_masteries_in_bounded_memory) {
    heap memory = {0};
    rbk_allocator allocator = heap_allocator(&memory);
    rbk_mastery_free(table);
    assert_ok(rbk_mastery_new(NULL, &allocator, &table, NULL));
    size_t warmed_up = 0;
    for (int turn = 0; turn < 2000; turn++) {
        uint32_t token = CARD(.name = name("Token"), .owner = 1, .types = {RBK_NAME_ALLY},
                              .life = 1, .flags = RBK_CARD_TOKEN);
        TRIGGER(.holder = token, .event = RBK_EVENT_DIE, .subject = RBK_WHO_SELF);
        ABILITY(.kind = RBK_ABILITY_POWER, .controller = 1, .duration = RBK_UNTIL_END_OF_TURN);
        lay_counters(token, RBK_NAME_SHEEN, 1);
        ACT(.kind = RBK_EVENT_GAIN_MASTERY, .player = 1, .mastery = RBK_NAME_PHANTASMAGORIA);
        ACT(.kind = RBK_EVENT_ADD_COUNTERS, .player = 1, .counter = RBK_NAME_HAUNT, .amount = 1);
        PLAY(.kind = RBK_EVENT_DAMAGE, .card = token, .amount = 1);
        PLAY(.kind = RBK_EVENT_END_TURN);
        rbk_mastery_clear_events(table);
        warmed_up = turn == 20 ? memory.requests : warmed_up;
    }
    assert_int_equal(memory.requests, warmed_up);
    clear_table(NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(an_action_that_would_overflow_counters_is_refused),
        table_test(an_overflow_during_a_resolution_drops_the_rest_of_it),
        table_test(a_built_in_trigger_that_would_overflow_is_dropped),
        table_test(an_endless_loop_ends_with_every_entry_dropped_and_the_log_stays_bounded),
        table_test(entries_beyond_the_limit_are_refused_or_dropped),
        table_test(cards_actions_and_defenders_have_limits),
        table_test(abilities_and_silences_have_limits),
        table_test(names_and_definitions_have_limits),
        table_test(a_host_that_drains_the_log_makes_tokens_effects_and_masteries_in_bounded_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
