/* Triggers, the stack and Opportunity, where masteries and a host's cards mix. */
#include "support/host.h"

static uint32_t at_end_phase(uint16_t owner, rbk_ability trigger) {
    trigger.kind = RBK_ABILITY_TRIGGERED;
    trigger.holder = ALLY(.owner = owner);
    trigger.event = RBK_EVENT_END_PHASE;
    return lay_ability(trigger);
}

static rbk_stop hold_end_phase(void) {
    ACT(.kind = RBK_EVENT_END_PHASE);
    return hold();
}

TEST(a_player_orders_a_masterys_trigger_among_their_cards_triggers) {
    start("Kongming", RBK_NAME_SHIFTING_CURRENTS);
    uint32_t rivals = at_end_phase(B, (rbk_ability){0}), own = at_end_phase(A, (rbk_ability){0});
    hold_end_phase();
    struct ids waiting = options();
    assert_int_equal(waiting.count, 2);
    assert_ok(rbk_mastery_answer(table, A, (uint32_t[]){waiting.of[1], waiting.of[0]}, 2, NULL));
    hold();
    assert_int_equal(top().ability, rivals);
    assert_int_equal(entry_of(stack().of[1]).label, RBK_NAME_CHANGE_DIRECTION);
    assert_int_equal(entry_of(stack().of[2]).ability, own);
}

TEST(who_responds_keeps_opportunity_and_the_turn_player_has_it_after_a_resolution) {
    start_with((rbk_mastery_options){.players = 3}, "Kongming", RBK_NAME_SHIFTING_CURRENTS);
    hold_end_phase();
    rbk_entry response = {.size = sizeof response, .kind = RBK_ENTRY_ABILITY, .controller = B};
    assert_status(rbk_mastery_push(table, &response, NULL, NULL), RBK_WRONG_PLAYER);
    choose(RBK_PASS);
    hold();
    push(response);
    static const uint16_t ORDER[] = {B, C, A};
    for (size_t i = 0; i < COUNT_OF(ORDER); i++) {
        assert_int_equal(hold().player, ORDER[i]);
        assert_int_equal(stack().count, 2);
        choose(RBK_PASS);
    }
    assert_int_equal(hold().player, A);
    assert_int_equal(stack().count, 1);
}

TEST(paying_a_cost_does_not_hand_opportunity_on) {
    start("Kongming", RBK_NAME_SHIFTING_CURRENTS);
    hold_end_phase();
    choose(RBK_PASS);
    hold();
    ACT(.kind = RBK_EVENT_MOVE, .card = ALLY(.owner = B), .to = RBK_ZONE_GRAVEYARD);
    assert_int_equal(hold().player, B);
    PUSH(.kind = RBK_ENTRY_ABILITY, .controller = B);
    assert_int_equal(hold().player, B);
}

TEST(a_trigger_caused_by_a_cost_goes_above_what_was_paid_for) {
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    ACT(.kind = RBK_EVENT_MOVE, .card = lay_specter(A), .to = RBK_ZONE_GRAVEYARD);
    uint32_t paid_for = PUSH(.kind = RBK_ENTRY_CARD, .source = CARD(.zone = RBK_ZONE_HAND));
    hold();
    assert_int_equal(top().label, RBK_NAME_SPECTER_DEATH);
    assert_int_equal(stack().of[1], paid_for);
}

TEST(a_window_lets_a_player_respond_to_an_empty_stack) {
    start("Rai", 0);
    ACT(.kind = RBK_EVENT_OPEN_WINDOW);
    assert_int_equal(hold().player, A);
    choose(RBK_PASS);
    hold();
    PUSH(.kind = RBK_ENTRY_ABILITY, .controller = B, .tag = DRAWS_ONE);
    resolve_top();
    assert_int_equal(cards_in(B, RBK_ZONE_HAND).count, 1);
    assert_int_equal(hold().player, A);
    resolve_top();
    assert_int_equal(hold().kind, RBK_STOP_IDLE);
}

static bool aim_at_rival(const rbk_stop *stop) {
    if (stop->kind == RBK_STOP_TARGET) {
        assert_ok(rbk_mastery_set_target(table, champion(B), NULL));
    } else {
        rbk_entry chosen = entry_of(stop->entry);
        ACT(.kind = RBK_EVENT_DAMAGE, .card = chosen.target, .amount = chosen.mode);
    }
    return true;
}

TEST(modes_and_targets_are_fixed_on_stacking_and_a_copy_keeps_them) {
    start("Rai", 0);
    at_end_phase(A, (rbk_ability){.modes = 3,
                                  .flags = RBK_ABILITY_FLAG_TARGETED,
                                  .tag = text_tag(aim_at_rival)});
    hold_end_phase();
    assert_ids(options(), 1, 2, 3);
    choose(3);
    hold();
    assert_int_equal(top().target, champion(B));
    ACT(.kind = RBK_EVENT_MOVE, .card = top().source, .to = RBK_ZONE_BANISHMENT);
    DO(.kind = RBK_EVENT_COPY, .entry = top().id);
    assert_int_equal(damage(B), 6);
}

static bool if_facing_north_draw(const rbk_stop *stop) {
    if (stop->kind == RBK_STOP_RESOLVE && direction() == RBK_NORTH)
        ACT(.kind = RBK_EVENT_DRAW, .amount = 1);
    return stop->kind == RBK_STOP_RESOLVE || direction() == RBK_NORTH;
}

TEST(an_if_clause_is_tested_on_triggering_and_on_resolving) {
    start("Rai", RBK_NAME_SHIFTING_CURRENTS);
    at_end_phase(A, (rbk_ability){.flags = RBK_ABILITY_FLAG_CONDITIONAL,
                                  .tag = text_tag(if_facing_north_draw)});
    DO(.kind = RBK_EVENT_END_PHASE);
    hold_end_phase();
    turn_to(RBK_EAST);
    assert_int_equal(hold_end_phase().kind, RBK_STOP_IDLE);
    assert_int_equal(count_logged(RBK_EVENT_TRIGGER), 2);
    assert_int_equal(count_in(RBK_ZONE_HAND), 1);
}

TEST(a_trigger_for_once_a_turn_fires_once_for_simultaneous_events) {
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    TRIGGER(.holder = champion(A), .event = RBK_EVENT_DIE, .flags = RBK_ABILITY_FLAG_ONCE_PER_TURN,
            .tag = DRAWS_ONE);
    ACT(.kind = RBK_EVENT_MOVE, .card = lay_specter(A), .to = RBK_ZONE_GRAVEYARD);
    DO(.kind = RBK_EVENT_MOVE, .card = lay_specter(A), .to = RBK_ZONE_GRAVEYARD,
       .flags = RBK_FLAG_TOGETHER);
    assert_int_equal(haunt(), 2);
    assert_int_equal(count_in(RBK_ZONE_HAND), 1);
}

TEST(an_ally_sees_those_that_die_with_it_but_not_those_after) {
    for (int is_together = 0; is_together <= 1; is_together++) {
        start("Rai", 0);
        uint32_t mourner = ALLY(.owner = A);
        TRIGGER(.holder = mourner, .event = RBK_EVENT_DIE, .tag = DRAWS_ONE);
        ACT(.kind = RBK_EVENT_MOVE, .card = mourner, .to = RBK_ZONE_GRAVEYARD);
        DO(.kind = RBK_EVENT_MOVE, .card = ALLY(.owner = A), .to = RBK_ZONE_GRAVEYARD,
           .flags = is_together ? RBK_FLAG_TOGETHER : 0);
        assert_int_equal(count_in(RBK_ZONE_HAND), 1 + is_together);
    }
}

static bool wound_and_heal(const rbk_stop *stop) {
    if (stop->stage == 0) {
        ACT(.kind = RBK_EVENT_DAMAGE, .card = champion(B), .amount = 25);
        ACT(.kind = RBK_EVENT_MOVE, .card = lay_specter(A), .to = RBK_ZONE_GRAVEYARD);
        return false;
    }
    assert_int_equal(stack().count, 0);
    rbk_card healed = card_of(champion(B));
    healed.damage -= 10;
    assert_ok(rbk_mastery_set_card(table, &healed, NULL));
    return true;
}

TEST(a_resolution_has_no_state_checks_and_stacks_no_triggers) {
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    cast(wound_and_heal);
    assert_false(player_of(B).has_lost);
    assert_int_equal(damage(B), 15);
    assert_int_equal(haunt(), 1);
}

static bool ceasing_edict(const rbk_stop *stop) {
    (void)stop;
    while (stack().count)
        assert_ok(rbk_mastery_drop_entry(table, top().id, NULL));
    ACT(.kind = RBK_EVENT_END_TURN);
    return true;
}

TEST(ending_the_turn_takes_a_masterys_trigger_off_the_stack) {
    start("Ciel", RBK_NAME_SERVILE_POSSESSIONS);
    lay_omens(5);
    declare_attack(champion(A), champion(B));
    cast(ceasing_edict);
    assert_int_equal(count_in(RBK_ZONE_MEMORY), 0);
    assert_int_equal(attack().id, 0);
}

TEST(a_mastery_gained_during_the_end_phase_waits_for_the_next) {
    start("Kongming", 0);
    at_end_phase(A, (rbk_ability){.flags = RBK_ABILITY_FLAG_ONCE,
                                  .tag = DOES(.kind = RBK_EVENT_GAIN_MASTERY,
                                              .mastery = RBK_NAME_SHIFTING_CURRENTS)});
    DO(.kind = RBK_EVENT_END_PHASE);
    assert_int_equal(hold().kind, RBK_STOP_IDLE);
    DO(.kind = RBK_EVENT_END_PHASE);
    assert_int_equal(decision().kind, RBK_DECISION_DIRECTION);
}

TEST(a_copy_of_the_omen_trigger_adds_its_power_again) {
    start("Ciel", RBK_NAME_SERVILE_POSSESSIONS);
    lay_omens(3);
    declare_attack(champion(A), champion(B));
    DO(.kind = RBK_EVENT_COPY, .entry = top().id);
    assert_int_equal(attack().power, 6);
}

TEST(a_negated_card_goes_to_the_graveyard_unresolved) {
    start("Rai", 0);
    uint32_t spell = CARD(.zone = RBK_ZONE_HAND);
    uint32_t negated = PUSH(.kind = RBK_ENTRY_CARD, .source = spell, .tag = DRAWS_ONE);
    PUSH(.kind = RBK_ENTRY_ABILITY, .controller = B,
         .tag = DOES(.kind = RBK_EVENT_NEGATE, .entry = negated));
    run();
    assert_ids(cards_in(A, RBK_ZONE_GRAVEYARD), spell);
    assert_int_equal(count_in(RBK_ZONE_HAND), 0);
}

TEST(the_log_says_why_the_three_damage_was_dealt) {
    start("Merlin", RBK_NAME_FRACTURED_MEMORIES);
    hold_sheen_damage();
    uint32_t reflexive = top().id;
    run();
    rbk_event dealt = last_event(RBK_EVENT_DAMAGE);
    assert_int_equal(dealt.source, champion(A));
    assert_int_equal(dealt.cause_entry, reflexive);
    assert_int_equal(dealt.cause_label, RBK_NAME_SHEEN_DAMAGE);
    assert_int_equal(dealt.flags & RBK_FLAG_COMBAT, 0);
}

TEST(negating_an_entry_that_has_gone_merely_fails) {
    start("Rai", 0);
    uint32_t negated = PUSH(.kind = RBK_ENTRY_ABILITY, .controller = A, .tag = DRAWS_ONE);
    for (int i = 0; i < 2; i++)
        PUSH(.kind = RBK_ENTRY_ABILITY, .controller = B,
             .tag = DOES(.kind = RBK_EVENT_NEGATE, .entry = negated));
    run();
    assert_true(has_failed());
    assert_int_equal(count_in(RBK_ZONE_HAND), 0);
}

TEST(one_or_more_triggers_once_for_each_batch_of_deaths) {
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    TRIGGER(.holder = champion(A), .event = RBK_EVENT_DIE, .flags = RBK_ABILITY_FLAG_ONE_OR_MORE,
            .tag = DRAWS_ONE);
    ACT(.kind = RBK_EVENT_DAMAGE, .card = lay_specter(A), .amount = 2);
    DO(.kind = RBK_EVENT_DAMAGE, .card = lay_specter(A), .amount = 2);
    assert_int_equal(count_in(RBK_ZONE_HAND), 1);
    ACT(.kind = RBK_EVENT_MOVE, .card = lay_specter(A), .to = RBK_ZONE_GRAVEYARD);
    destroy(lay_specter(A));
    assert_int_equal(count_in(RBK_ZONE_HAND), 3);
    assert_int_equal(haunt(), 4);
}

static bool when_you_do_choose_one(const rbk_stop *stop) {
    (void)stop;
    PUSH(.kind = RBK_ENTRY_REFLEXIVE, .modes = 2, .flags = RBK_ENTRY_FLAG_TARGETED,
         .tag = text_tag(aim_at_rival));
    return true;
}

TEST(a_hosts_reflexive_trigger_can_be_modal) {
    start("Rai", 0);
    cast(when_you_do_choose_one);
    assert_ids(options(), 1, 2);
    answer(2);
    assert_int_equal(damage(B), 2);
}

static bool choose_a_unit_and_an_amount(const rbk_stop *stop) {
    if (stop->stage == 0) {
        ASK(((rbk_decision){.kind = RBK_DECISION_CARDS, .player = A}), champion(A), champion(B));
    } else if (stop->stage == 1) {
        assert_ok(rbk_mastery_set_entry_amount(table, (int32_t)last_answer(), NULL));
        ASK(((rbk_decision){.kind = RBK_DECISION_NUMBERS, .player = A}), 1, 2, 3);
    } else {
        ACT(.kind = RBK_EVENT_DAMAGE, .card = entry_of(stop->entry).amount,
            .amount = (int32_t)last_answer());
    }
    return stop->stage == 2;
}

TEST(a_clone_between_two_questions_remembers_the_first_answer) {
    start("Rai", 0);
    cast(choose_a_unit_and_an_amount);
    answer(champion(B));
    rbk_mastery *original = table;
    assert_ok(rbk_mastery_clone(original, &table, NULL));
    rbk_mastery_free(original);
    answer(3);
    assert_int_equal(damage(A), 0);
    assert_int_equal(damage(B), 3);
}

TEST(a_dry_run_says_whether_an_ability_can_be_activated) {
    start("Rai", 0);
    rbk_entry use = {.size = sizeof use, .kind = RBK_ENTRY_ABILITY};
    use.ability = ABILITY(.kind = RBK_ABILITY_ACTIVATED, .holder = champion(A),
                          .flags = RBK_ABILITY_FLAG_ONCE_PER_TURN);
    assert_ok(rbk_mastery_check_push(table, &use, NULL));
    assert_int_equal(stack().count, 0);
    push(use);
    assert_refused(rbk_mastery_check_push(table, &use, &error), RBK_ILLEGAL_ACTION,
                   "once-per-turn");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_orders_a_masterys_trigger_among_their_cards_triggers),
        cmocka_unit_test(
            who_responds_keeps_opportunity_and_the_turn_player_has_it_after_a_resolution),
        cmocka_unit_test(paying_a_cost_does_not_hand_opportunity_on),
        cmocka_unit_test(a_trigger_caused_by_a_cost_goes_above_what_was_paid_for),
        cmocka_unit_test(a_window_lets_a_player_respond_to_an_empty_stack),
        cmocka_unit_test(modes_and_targets_are_fixed_on_stacking_and_a_copy_keeps_them),
        cmocka_unit_test(an_if_clause_is_tested_on_triggering_and_on_resolving),
        cmocka_unit_test(a_trigger_for_once_a_turn_fires_once_for_simultaneous_events),
        cmocka_unit_test(an_ally_sees_those_that_die_with_it_but_not_those_after),
        cmocka_unit_test(a_resolution_has_no_state_checks_and_stacks_no_triggers),
        cmocka_unit_test(ending_the_turn_takes_a_masterys_trigger_off_the_stack),
        cmocka_unit_test(a_mastery_gained_during_the_end_phase_waits_for_the_next),
        cmocka_unit_test(a_copy_of_the_omen_trigger_adds_its_power_again),
        cmocka_unit_test(a_negated_card_goes_to_the_graveyard_unresolved),
        cmocka_unit_test(the_log_says_why_the_three_damage_was_dealt),
        cmocka_unit_test(negating_an_entry_that_has_gone_merely_fails),
        cmocka_unit_test(one_or_more_triggers_once_for_each_batch_of_deaths),
        cmocka_unit_test(a_hosts_reflexive_trigger_can_be_modal),
        cmocka_unit_test(a_clone_between_two_questions_remembers_the_first_answer),
        cmocka_unit_test(a_dry_run_says_whether_an_ability_can_be_activated),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
