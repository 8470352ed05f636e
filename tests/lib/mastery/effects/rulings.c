/* The rulings for what the rules leave open, in the manual's order. */
#include "support/host.h"

static void gain(rbk_name mastery) {
    ACT(.kind = RBK_EVENT_GAIN_MASTERY, .player = A, .mastery = mastery);
}

/* Leaves A about to answer whether to recycle, with 2 haunt. */
static void offer_recycling(uint32_t flags, int graveyard) {
    start_with((rbk_mastery_options){.flags = flags}, "Alice", RBK_NAME_PHANTASMAGORIA);
    lay_counters(0, RBK_NAME_HAUNT, 2);
    if (graveyard)
        CARD(.zone = RBK_ZONE_GRAVEYARD);
    DO(.kind = RBK_EVENT_END_PHASE);
}

TEST(gaining_the_mastery_already_held_starts_afresh) {
    start("Kongming", RBK_NAME_SHIFTING_CURRENTS);
    lay_direction(RBK_WEST);
    lay_counters(0, RBK_NAME_HAUNT, 4);
    gain(RBK_NAME_SHIFTING_CURRENTS);
    run();
    assert_int_equal(direction(), RBK_NORTH);
    assert_int_equal(haunt(), 0);
}

TEST(gaining_shifting_currents_is_no_change_of_direction) {
    start("Kongming", RBK_NAME_SHIFTING_CURRENTS);
    lay_direction(RBK_WEST);
    TRIGGER(.holder = champion(A), .event = RBK_EVENT_CHANGE_DIRECTION, .tag = DRAWS_ONE);
    gain(RBK_NAME_SHIFTING_CURRENTS);
    run();
    assert_int_equal(count_in(RBK_ZONE_HAND), 0);
    turn_to(RBK_EAST);
    assert_int_equal(count_in(RBK_ZONE_HAND), 1);
}

TEST(adding_to_or_turning_a_mastery_that_is_lacking_does_nothing) {
    start("Merlin", 0);
    DO(.kind = RBK_EVENT_ADD_COUNTERS, .player = A, .counter = RBK_NAME_SHEEN, .amount = 2);
    assert_true(has_failed());
    assert_int_equal(sheen(), 0);
    lay_mastery(A, RBK_NAME_FRACTURED_MEMORIES);
    DO(.kind = RBK_EVENT_CHANGE_DIRECTION, .player = A);
    assert_true(has_failed());
    assert_int_equal(direction(), 0);
    assert_int_equal(rbk_mastery_count_events(table), 0);
}

TEST(a_champion_hit_moves_nothing_once_fractured_memories_is_gone) {
    start("Merlin", RBK_NAME_FRACTURED_MEMORIES);
    lay_counters(champion(B), RBK_NAME_SHEEN, 4);
    strike(champion(A), champion(B));
    gain(RBK_NAME_PHANTASMAGORIA);
    run();
    answer(RBK_YES);
    assert_int_equal(sheen_on(champion(B)), 4);
    assert_int_equal(damage(B), 2);
}

TEST(a_haunt_trigger_gives_a_new_phantasmagoria_nothing) {
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    ACT(.kind = RBK_EVENT_MOVE, .card = lay_specter(A), .to = RBK_ZONE_GRAVEYARD);
    hold();
    assert_int_equal(top().label, RBK_NAME_SPECTER_DEATH);
    gain(RBK_NAME_PHANTASMAGORIA);
    run();
    assert_int_equal(haunt(), 0);
}

TEST(the_mill_uses_the_last_known_haunt_of_a_phantasmagoria_that_is_gone) {
    offer_recycling(0, 0);
    choose(RBK_YES);
    hold();
    gain(RBK_NAME_PHANTASMAGORIA);
    DO(.kind = RBK_EVENT_ADD_COUNTERS, .player = A, .counter = RBK_NAME_HAUNT, .amount = 5);
    assert_int_equal(count_in(RBK_ZONE_GRAVEYARD), 2);
}

TEST(a_champion_hit_can_be_accepted_with_no_sheen_there) {
    start("Merlin", RBK_NAME_FRACTURED_MEMORIES);
    strike(champion(A), champion(B));
    run();
    answer(RBK_YES);
    assert_int_equal(hold().kind, RBK_STOP_IDLE);
    assert_int_equal(sheen(), 0);
    assert_int_equal(damage(B), 2);
}

TEST(counters_past_the_limit_are_refused) {
    start("Merlin", RBK_NAME_FRACTURED_MEMORIES);
    lay_counters(0, RBK_NAME_SHEEN, RBK_MASTERY_MAX_AMOUNT - 1);
    rbk_event one_more = {.size = sizeof one_more,
                          .kind = RBK_EVENT_ADD_COUNTERS,
                          .player = A,
                          .counter = RBK_NAME_SHEEN,
                          .amount = 1};
    propose(one_more);
    run();
    assert_refused(rbk_mastery_act(table, &one_more, &error), RBK_LIMIT, "too-many-counters");

    lay_counters(champion(B), RBK_NAME_SHEEN, 3);
    strike(champion(A), champion(B));
    run();
    choose(RBK_YES);
    assert_int_equal(hold().cause, RBK_CAUSE_COUNTER_LIMIT);
    assert_int_equal(hold().kind, RBK_STOP_IDLE);
    assert_int_equal(sheen(), RBK_MASTERY_MAX_AMOUNT);
    assert_int_equal(sheen_on(champion(B)), 3);
}

TEST(the_mill_is_a_reflexive_trigger_even_for_an_empty_graveyard) {
    offer_recycling(0, 0);
    choose(RBK_YES);
    hold();
    assert_int_equal(top().kind, RBK_ENTRY_REFLEXIVE);
    assert_int_equal(count_in(RBK_ZONE_GRAVEYARD), 0);
    resolve_top();
    assert_int_equal(count_in(RBK_ZONE_GRAVEYARD), 2);
}

TEST(since_may_2026_the_mill_is_in_the_same_resolution_and_needs_a_card) {
    for (int graveyard = 0; graveyard <= 1; graveyard++) {
        offer_recycling(RBK_MASTERY_MAY_2026, graveyard);
        choose(RBK_YES);
        assert_int_equal(hold().kind, RBK_STOP_IDLE);
        assert_int_equal(count_in(RBK_ZONE_GRAVEYARD), 2 * graveyard);
    }
}

TEST(an_ability_resolves_though_its_restriction_has_closed) {
    start("Ciel", RBK_NAME_SERVILE_POSSESSIONS);
    lay_omens(3);
    declare_attack(champion(A), champion(B));
    DO(.kind = RBK_EVENT_LEVEL_UP, .card = lay_champion("Rai", A, RBK_ZONE_MATERIAL));
    assert_false(rbk_mastery_has_bonus(table, A, RBK_NAME_CIEL));
    assert_int_equal(attack().power, 4);
}

TEST(the_haunt_ability_uses_the_stack_and_can_be_negated) {
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    ACT(.kind = RBK_EVENT_MOVE, .card = lay_specter(A), .to = RBK_ZONE_GRAVEYARD);
    hold();
    assert_int_equal(top().kind, RBK_ENTRY_TRIGGER);
    DO(.kind = RBK_EVENT_NEGATE, .entry = top().id);
    assert_int_equal(haunt(), 0);
}

TEST(a_destroyed_token_dies_and_then_stops_existing) {
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    destroy(ALLY(.flags = RBK_CARD_TOKEN, .subtypes = {RBK_NAME_SPECTER}));
    assert_int_equal(haunt(), 1);
    assert_int_equal(count_in(RBK_ZONE_GRAVEYARD), 0);
}

TEST(clockwise_and_opposite_follow_the_ordinary_compass) {
    static const int32_t COMPASS[] = {RBK_NORTH, RBK_EAST, RBK_SOUTH, RBK_WEST};
    for (size_t i = 0; i < 4; i++) {
        assert_int_equal(rbk_direction_clockwise(COMPASS[i]), COMPASS[(i + 1) % 4]);
        assert_int_equal(rbk_direction_opposite(COMPASS[i]), COMPASS[(i + 2) % 4]);
    }
    assert_int_equal(rbk_direction_clockwise(0), 0);
}

TEST(a_mastery_its_counters_and_its_direction_are_public) {
    start("Kongming", RBK_NAME_SHIFTING_CURRENTS);
    lay_direction(RBK_SOUTH);
    lay_counters(0, RBK_NAME_HAUNT, 2);
    become_view(RBK_MASTERY_SPECTATOR);
    assert_int_equal(player_of(A).mastery, RBK_NAME_SHIFTING_CURRENTS);
    assert_int_equal(direction(), RBK_SOUTH);
    assert_int_equal(haunt(), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gaining_the_mastery_already_held_starts_afresh),
        cmocka_unit_test(gaining_shifting_currents_is_no_change_of_direction),
        cmocka_unit_test(adding_to_or_turning_a_mastery_that_is_lacking_does_nothing),
        cmocka_unit_test(a_champion_hit_moves_nothing_once_fractured_memories_is_gone),
        cmocka_unit_test(a_haunt_trigger_gives_a_new_phantasmagoria_nothing),
        cmocka_unit_test(the_mill_uses_the_last_known_haunt_of_a_phantasmagoria_that_is_gone),
        cmocka_unit_test(a_champion_hit_can_be_accepted_with_no_sheen_there),
        cmocka_unit_test(counters_past_the_limit_are_refused),
        cmocka_unit_test(the_mill_is_a_reflexive_trigger_even_for_an_empty_graveyard),
        cmocka_unit_test(since_may_2026_the_mill_is_in_the_same_resolution_and_needs_a_card),
        cmocka_unit_test(an_ability_resolves_though_its_restriction_has_closed),
        cmocka_unit_test(the_haunt_ability_uses_the_stack_and_can_be_negated),
        cmocka_unit_test(a_destroyed_token_dies_and_then_stops_existing),
        cmocka_unit_test(clockwise_and_opposite_follow_the_ordinary_compass),
        cmocka_unit_test(a_mastery_its_counters_and_its_direction_are_public),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
