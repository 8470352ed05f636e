/* Triggers, the stack, Opportunity, resolutions and questions. */
#include "support/host.h"

static uint32_t watch(uint16_t controller, const char *label, uint16_t flags) {
    return TRIGGER(.controller = controller, .event = RBK_EVENT_CUSTOM, .label = name(label),
                   .flags = flags);
}

static uint32_t respond(uint16_t controller, const char *label) {
    return PUSH(.kind = RBK_ENTRY_ABILITY, .controller = controller, .label = name(label));
}

TEST(triggers_are_stacked_in_turn_order_and_each_player_orders_their_own) {
    new_table(3, 0);
    watch(1, "A", 0);
    watch(2, "B1", 0);
    watch(3, "C", 0);
    watch(2, "B2", 0);
    ACT(.kind = RBK_EVENT_BEGIN_TURN, .player = 2);
    ACT(.kind = RBK_EVENT_CUSTOM);
    step_to_decision("order-triggers", 2);
    assert_string_equal(options_text(), "B1, B2");
    uint32_t waiting[4];
    assert_ok(rbk_mastery_list_waiting(table, waiting, 4, NULL));
    assert_ok(rbk_mastery_answer(table, 2, (uint32_t[]){waiting[3], waiting[1]}, 2, NULL));
    step_to_decision("opportunity", 2);
    assert_string_equal(settle(), "A, C, B1, B2");
}

TEST(a_player_who_responds_keeps_opportunity_and_the_passes_start_again) {
    new_table(2, 0);
    respond(1, "First");
    step_to_decision("opportunity", 1);
    assert_refused(rbk_mastery_push(table,
                                    SIZED(rbk_entry, .kind = RBK_ENTRY_ABILITY, .controller = 2),
                                    NULL, &error),
                   RBK_WRONG_PLAYER, "wrong-player");
    choose_as(1, RBK_PASS);
    step_to_decision("opportunity", 2);
    uint32_t response = respond(2, "Response");
    for (uint32_t player = 2; player >= 1; player--) {
        step_to_decision("opportunity", player);
        assert_int_equal(decision().entry, response);
        assert_int_equal(decision().id, player == 2 ? 3 : 4);
        choose_as(player, RBK_PASS);
    }
    step_to("resolve");
    assert_int_equal(last_stop.entry, response);
    end_resolution();
    step_to_decision("opportunity", 1);
}

TEST(a_window_stays_open_until_all_pass_on_an_empty_stack) {
    new_table(2, 0);
    ACT(.kind = RBK_EVENT_OPEN_WINDOW);
    step_to_decision("opportunity", 1);
    respond(1, "Fast");
    settle();
    assert_string_equal(
        drain_log(),
        "The players get Opportunity. Player 1 activates Fast. Player 1 passes. Player 2 passes. "
        "Fast resolves. Fast has resolved. Player 1 passes. Player 2 passes.");
}

TEST(triggers_wait_until_the_resolution_that_caused_them_is_over) {
    watch(1, "Later", 0);
    uint32_t outer = respond(1, "Outer");
    step_to("resolve");
    ACT(.kind = RBK_EVENT_CUSTOM);
    step_to("resolve");
    assert_int_equal(last_stop.stage, 1);
    assert_ok(rbk_mastery_list_stack(table, NULL, 0, NULL));
    assert_int_equal(outcome().cause_entry, outer);
    assert_int_equal(outcome().cause_label, name("Outer"));
    step_to("resolve");
    assert_int_equal(last_stop.stage, 1);
    assert_refused(rbk_mastery_begin_resolution(table, SIZED(rbk_entry, .controller = 1), &error),
                   RBK_ILLEGAL_ACTION, "resolving");
    assert_string_equal(settle(), "Outer, Later");
    assert_refused(rbk_mastery_end_resolution(table, &error), RBK_ILLEGAL_ACTION, "not-resolving");
}

TEST(an_optional_trigger_is_stacked_and_then_asks) {
    watch(2, "May", RBK_ABILITY_FLAG_OPTIONAL);
    for (uint32_t answer = RBK_NO; answer <= RBK_YES; answer++) {
        ACT(.kind = RBK_EVENT_CUSTOM);
        step_to_decision("yes-no", 2);
        assert_string_equal(options_text(), "No, Yes");
        choose_as(2, answer);
        assert_string_equal(settle(), answer ? "May" : "");
    }
}

TEST(a_mode_and_a_target_are_fixed_on_stacking) {
    uint32_t unit = lay_ally("Squire", 2, RBK_ZONE_FIELD);
    TRIGGER(.controller = 1, .event = RBK_EVENT_CUSTOM, .modes = 3,
            .flags = RBK_ABILITY_FLAG_TARGETED);
    ACT(.kind = RBK_EVENT_CUSTOM, .tag = 7);
    step_to_decision("mode", 1);
    assert_string_equal(options_text(), "Mode 1, Mode 2, Mode 3");
    choose_as(1, 2);
    step_to("target");
    assert_int_equal(stop_event().tag, 7);
    assert_refused(rbk_mastery_begin_resolution(table, SIZED(rbk_entry, .controller = 1), &error),
                   RBK_ILLEGAL_ACTION, "trigger-waits");
    assert_ok(rbk_mastery_ask(table, SIZED(rbk_decision, .kind = RBK_DECISION_CARDS, .player = 1),
                              &unit, 1, NULL));
    choose_as(1, unit);
    step_to("target");
    assert_int_equal(last_stop.stage, 1);
    assert_refused(rbk_mastery_set_target(table, 99, &error), RBK_STALE, "no-such-card");
    assert_ok(rbk_mastery_set_target(table, unit, NULL));
    step_to("resolve");
    assert_int_equal(last_stop.stage, 0);
    assert_int_equal(entry_of(last_stop.entry).mode, 2);
    assert_int_equal(entry_of(last_stop.entry).target, unit);
}

TEST(a_trigger_with_no_target_is_dropped) {
    watch(1, "Aimless", RBK_ABILITY_FLAG_TARGETED);
    for (int by_dropping = 0; by_dropping < 2; by_dropping++) {
        ACT(.kind = RBK_EVENT_CUSTOM);
        step_to("target");
        assert_ok(by_dropping ? rbk_mastery_drop_entry(table, last_stop.entry, NULL)
                              : rbk_mastery_set_target(table, 0, NULL));
        assert_refused(rbk_mastery_set_target(table, 0, &error), RBK_ILLEGAL_ACTION, "wrong-stop");
        step_to("idle");
    }
}

TEST(a_vetoed_trigger_leaves_no_trace_and_uses_nothing_up) {
    watch(1, "If", RBK_ABILITY_FLAG_CONDITIONAL | RBK_ABILITY_FLAG_ONCE);
    ACT(.kind = RBK_EVENT_CUSTOM, .label = name("Dawn"));
    step_to("confirm");
    assert_int_equal(stop_event().label, name("Dawn"));
    assert_refused(rbk_mastery_act(table, SIZED(rbk_event, .kind = RBK_EVENT_CUSTOM), &error),
                   RBK_ILLEGAL_ACTION, "trigger-waits");
    assert_ok(rbk_mastery_confirm(table, 0, NULL));
    step_to("idle");
    assert_string_equal(drain_log(), "Dawn happens.");
    ACT(.kind = RBK_EVENT_CUSTOM);
    step_to("confirm");
    assert_ok(rbk_mastery_confirm(table, 1, NULL));
    assert_string_equal(settle(), "If");
    assert_string_equal(PLAY(.kind = RBK_EVENT_CUSTOM), "");
}

TEST(a_reflexive_trigger_follows_its_parent_and_has_its_source_and_event) {
    uint32_t unit = lay_ally("Squire", 2, RBK_ZONE_FIELD);
    TRIGGER(.holder = unit, .event = RBK_EVENT_DIE, .subject = RBK_WHO_SELF);
    assert_refused(
        rbk_mastery_push(table, SIZED(rbk_entry, .kind = RBK_ENTRY_REFLEXIVE), NULL, &error),
        RBK_ILLEGAL_ACTION, "not-resolving");
    ACT(.kind = RBK_EVENT_MOVE, .card = unit, .to = RBK_ZONE_GRAVEYARD);
    step_to("resolve");
    assert_refused(rbk_mastery_push(
                       table, SIZED(rbk_entry, .kind = RBK_ENTRY_REFLEXIVE, .modes = 2, .mode = 3),
                       NULL, &error),
                   RBK_INVALID_ARGUMENT, "out-of-range");
    uint32_t reflexive =
        PUSH(.kind = RBK_ENTRY_REFLEXIVE, .label = name("When you do"), .modes = 2);
    end_resolution();
    step_to_decision("mode", 2);
    choose_as(2, 1);
    step_to("resolve");
    char line[100];
    rbk_event cause = {.size = sizeof cause};
    assert_ok(rbk_mastery_describe_entry(table, reflexive, line, sizeof line, NULL));
    assert_string_equal(line, "When you do of Squire (Player 2's reflexive trigger, mode 1)");
    assert_ok(rbk_mastery_get_entry_event(table, reflexive, &cause));
    assert_int_equal(cause.id, last_event(RBK_EVENT_DIE).id);
}

TEST(entries_can_be_copied_and_negated_and_a_card_then_goes_to_the_graveyard) {
    uint32_t spell = CARD(.name = name("Fireball"), .owner = 1, .zone = RBK_ZONE_HAND);
    uint32_t sure = PUSH(.kind = RBK_ENTRY_ABILITY, .controller = 1, .label = name("Sure"),
                         .flags = RBK_ENTRY_FLAG_UNNEGATABLE);
    uint32_t cast = PUSH(.kind = RBK_ENTRY_CARD, .source = spell, .amount = 4);
    assert_refused(rbk_mastery_push(table,
                                    SIZED(rbk_entry, .kind = RBK_ENTRY_CARD, .source = spell), NULL,
                                    &error),
                   RBK_ILLEGAL_ACTION, "not-playable");
    ACT(.kind = RBK_EVENT_COPY, .entry = cast, .player = 2);
    ACT(.kind = RBK_EVENT_NEGATE, .entry = cast);
    ACT(.kind = RBK_EVENT_NEGATE, .entry = sure);
    step_to("resolve");
    assert_true(outcome().flags & RBK_FLAG_FAILED);
    assert_int_equal(card_of(spell).zone, RBK_ZONE_STACK);
    assert_int_equal(last_stop.player, 2);
    assert_int_equal(entry_of(last_stop.entry).amount, 4);
    end_resolution();
    assert_string_equal(settle(), "Sure");
    assert_int_equal(card_of(spell).zone, RBK_ZONE_GRAVEYARD);
}

TEST(things_that_leave_together_see_each_other_go) {
    for (uint32_t flags = 0; flags <= RBK_FLAG_TOGETHER; flags++) {
        uint32_t first = lay_ally("Squire", 1, RBK_ZONE_FIELD),
                 second = lay_ally("Page", 1, RBK_ZONE_FIELD);
        TRIGGER(.holder = first, .event = RBK_EVENT_DIE, .label = name("Saw"));
        ACT(.kind = RBK_EVENT_MOVE, .card = first, .to = RBK_ZONE_GRAVEYARD);
        ACT(.kind = RBK_EVENT_MOVE, .card = second, .to = RBK_ZONE_GRAVEYARD, .flags = flags);
        assert_string_equal(settle(), flags ? "Saw, Saw" : "Saw");
    }
}

TEST(a_repeat_doubles_only_its_controllers_own_triggers) {
    uint32_t hero = lay_champion("Hero", 1, RBK_ZONE_FIELD),
             rival = lay_champion("Rival", 2, RBK_ZONE_FIELD);
    TRIGGER(.holder = hero, .event = RBK_EVENT_HIT, .agent = RBK_WHO_SELF, .label = name("On Hit"));
    TRIGGER(.holder = rival, .event = RBK_EVENT_HIT, .subject = RBK_WHO_SELF,
            .label = name("Ouch"));
    ABILITY(.kind = RBK_ABILITY_REPEAT, .controller = 1, .event = RBK_EVENT_HIT);
    assert_string_equal(PLAY(.kind = RBK_EVENT_DAMAGE, .card = rival, .source = hero, .amount = 1,
                             .flags = RBK_FLAG_COMBAT),
                        "Ouch, On Hit, On Hit");
}

TEST(a_wrong_answer_is_refused_with_its_reason) {
    const uint32_t options[] = {10, 20, 30};
    assert_refused(rbk_mastery_choose(table, 1, 0, &error), RBK_ILLEGAL_ACTION, "no-decision");
    assert_ok(rbk_mastery_ask(table,
                              SIZED(rbk_decision, .kind = RBK_DECISION_NUMBERS, .player = 2,
                                    .least = 1, .most = 2, .label = name("How much?")),
                              options, 3, NULL));
    char line[64];
    assert_ok(rbk_mastery_describe_decision(table, line, sizeof line, NULL));
    assert_string_equal(line, "Player 2 chooses: How much?");
    assert_string_equal(options_text(), "10, 20, 30");
    assert_refused(rbk_mastery_choose(table, 1, 10, &error), RBK_WRONG_PLAYER, "wrong-player");
    assert_refused(rbk_mastery_choose(table, 2, 40, &error), RBK_ILLEGAL_ANSWER, "not-an-option");
    assert_refused(rbk_mastery_answer(table, 2, options, 3, &error), RBK_ILLEGAL_ANSWER,
                   "answer-size");
    assert_refused(rbk_mastery_answer(table, 2, NULL, 0, &error), RBK_ILLEGAL_ANSWER,
                   "answer-size");
    assert_refused(rbk_mastery_answer(table, 2, (uint32_t[]){20, 20}, 2, &error),
                   RBK_ILLEGAL_ANSWER, "repeated-option");
    assert_refused(rbk_mastery_act(table, SIZED(rbk_event, .kind = RBK_EVENT_CUSTOM), &error),
                   RBK_ILLEGAL_ACTION, "decision-waits");
    uint32_t given[] = {30, 10}, read[2];
    assert_ok(rbk_mastery_answer(table, 2, given, 2, NULL));
    step_to("idle");
    assert_ok(rbk_mastery_list_answer(table, read, 2, NULL));
    assert_memory_equal(read, given, sizeof given);
}

TEST(a_question_that_has_no_legal_answer_cannot_be_asked) {
    const uint32_t twice[] = {1, 1}, three[] = {3, 4};
    const struct {
        rbk_decision question;
        const uint32_t *options;
    } bad[] = {
        {*SIZED(rbk_decision, .kind = RBK_DECISION_OPPORTUNITY, .player = 1), three},
        {*SIZED(rbk_decision, .kind = RBK_DECISION_NUMBERS), three},
        {*SIZED(rbk_decision, .kind = RBK_DECISION_NUMBERS, .player = 1), NULL},
        {*SIZED(rbk_decision, .kind = RBK_DECISION_NUMBERS, .player = 1), twice},
        {*SIZED(rbk_decision, .kind = RBK_DECISION_NUMBERS, .player = 1, .most = 3), three},
        {*SIZED(rbk_decision, .kind = RBK_DECISION_NUMBERS, .player = 1, .least = 2, .most = 1),
         three},
        {*SIZED(rbk_decision, .kind = RBK_DECISION_DIRECTION, .player = 1), three},
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_refused(rbk_mastery_ask(table, &bad[i].question, bad[i].options, 2, &error),
                       RBK_INVALID_ARGUMENT, "bad-question");
}

TEST(one_or_more_triggers_once_for_simultaneous_events) {
    TRIGGER(.controller = 1, .event = RBK_EVENT_DIE, .label = name("Mourn"),
            .flags = RBK_ABILITY_FLAG_ONE_OR_MORE);
    for (int batch = 0; batch < 2; batch++) {
        ACT(.kind = RBK_EVENT_DAMAGE, .card = lay_ally("Squire", 1, RBK_ZONE_FIELD), .amount = 2);
        ACT(.kind = RBK_EVENT_DAMAGE, .card = lay_ally("Page", 2, RBK_ZONE_FIELD), .amount = 2);
        assert_string_equal(settle(), "Mourn");
    }
}

TEST(a_resolution_learns_that_its_target_has_gone_and_keeps_a_note_between_stages) {
    uint32_t unit = lay_ally("Squire", 2, RBK_ZONE_FIELD), dropped = respond(2, "Dropped");
    uint32_t entry = PUSH(.kind = RBK_ENTRY_ABILITY, .controller = 1, .target = unit);
    assert_ok(rbk_mastery_drop_entry(table, dropped, NULL));
    assert_refused(rbk_mastery_act(
                       table, SIZED(rbk_event, .kind = RBK_EVENT_NEGATE, .entry = dropped), &error),
                   RBK_STALE, "no-such-entry");
    step_to("resolve");
    assert_int_equal(entry_of(entry).flags, 0);
    ACT(.kind = RBK_EVENT_MOVE, .card = unit, .to = RBK_ZONE_HAND);
    ACT(.kind = RBK_EVENT_MOVE, .card = unit, .to = RBK_ZONE_FIELD);
    step_to("resolve");
    assert_int_equal(entry_of(entry).flags, RBK_ENTRY_FLAG_TARGET_MOVED);
    assert_ok(rbk_mastery_set_entry_amount(table, 7, NULL));
    ACT(.kind = RBK_EVENT_NEGATE, .entry = dropped);
    step_to("resolve");
    assert_true(outcome().flags & RBK_FLAG_FAILED);
    assert_int_equal(entry_of(entry).amount, 7);
}

TEST(a_player_who_activates_on_anothers_turn_has_opportunity_first) {
    new_table(2, 0);
    respond(2, "Fast");
    step_to_decision("opportunity", 2);
}

static void remove_entry(uint32_t entry, bool negates) {
    if (negates)
        ACT(.kind = RBK_EVENT_NEGATE, .entry = entry);
    else
        assert_ok(rbk_mastery_drop_entry(table, entry, NULL));
    hold();
}

TEST(a_card_stays_on_the_stack_until_the_last_of_its_original_and_copies_goes) {
    for (uint32_t round = 0; round < 6; round++) {
        new_table(2, 0);
        uint32_t spell = CARD(.zone = RBK_ZONE_HAND);
        uint32_t original = PUSH(.kind = RBK_ENTRY_CARD, .source = spell);
        for (int copies = 0; copies < 2; copies++)
            ACT(.kind = RBK_EVENT_COPY, .entry = original);
        hold();
        struct ids instances = stack();
        for (uint32_t i = 0; i < 3; i++) {
            assert_int_equal(card_of(spell).zone, RBK_ZONE_STACK);
            remove_entry(instances.of[(round + i) % 3], round < 3);
        }
        assert_int_equal(card_of(spell).zone, RBK_ZONE_GRAVEYARD);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(triggers_are_stacked_in_turn_order_and_each_player_orders_their_own),
        table_test(a_player_who_responds_keeps_opportunity_and_the_passes_start_again),
        table_test(a_window_stays_open_until_all_pass_on_an_empty_stack),
        table_test(triggers_wait_until_the_resolution_that_caused_them_is_over),
        table_test(an_optional_trigger_is_stacked_and_then_asks),
        table_test(a_mode_and_a_target_are_fixed_on_stacking),
        table_test(a_trigger_with_no_target_is_dropped),
        table_test(a_vetoed_trigger_leaves_no_trace_and_uses_nothing_up),
        table_test(a_reflexive_trigger_follows_its_parent_and_has_its_source_and_event),
        table_test(entries_can_be_copied_and_negated_and_a_card_then_goes_to_the_graveyard),
        table_test(things_that_leave_together_see_each_other_go),
        table_test(a_repeat_doubles_only_its_controllers_own_triggers),
        table_test(a_wrong_answer_is_refused_with_its_reason),
        table_test(a_question_that_has_no_legal_answer_cannot_be_asked),
        table_test(one_or_more_triggers_once_for_simultaneous_events),
        table_test(a_resolution_learns_that_its_target_has_gone_and_keeps_a_note_between_stages),
        table_test(a_player_who_activates_on_anothers_turn_has_opportunity_first),
        table_test(a_card_stays_on_the_stack_until_the_last_of_its_original_and_copies_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
