/* Effects of the host's cards that alter what a mastery does. */
#include "support/host.h"

static void start_merlin(void) {
    start("Merlin", RBK_NAME_FRACTURED_MEMORIES);
}

static void banish_instead_of_dying(void) {
    ABILITY(.kind = RBK_ABILITY_REDIRECT, .controller = B, .event = RBK_EVENT_MOVE,
            .from = RBK_ZONE_FIELD, .to = RBK_ZONE_GRAVEYARD, .destination = RBK_ZONE_BANISHMENT,
            .duration = RBK_UNTIL_END_OF_TURN);
}

static void recycle(void) {
    DO(.kind = RBK_EVENT_END_PHASE);
    answer(RBK_YES);
}

/* Rainwoven Crysalis */
TEST(preventing_non_combat_damage_stops_the_three_but_not_the_hit) {
    start_merlin();
    ABILITY(.kind = RBK_ABILITY_PREVENT, .holder = CARD(.owner = B), .event = RBK_EVENT_DAMAGE,
            .subject = RBK_WHO_YOU, .without_flags = RBK_FLAG_COMBAT);
    hold_sheen_damage();
    run();
    assert_int_equal(damage(B), 2);
    assert_int_equal(sheen(), 3);
    assert_int_equal(count_logged(RBK_EVENT_DAMAGE), 1);
}

/* Coriolis Ward */
TEST(a_shield_in_response_takes_the_three_and_keeps_its_remainder) {
    start_merlin();
    hold_sheen_damage();
    ABILITY(.kind = RBK_ABILITY_SHIELD, .controller = B, .event = RBK_EVENT_DAMAGE,
            .card = champion(B), .amount = 4);
    run();
    assert_int_equal(damage(B), 2);
    DO(.kind = RBK_EVENT_DAMAGE, .card = champion(B), .amount = 3);
    assert_int_equal(damage(B), 4);
}

/* Corhazi Arsonist */
TEST(an_ally_banished_instead_of_dying_is_not_killed) {
    start_merlin();
    uint32_t banished = ALLY(.owner = B), killed = ALLY(.owner = B);
    lay_counters(banished, RBK_NAME_SHEEN, 3);
    lay_counters(killed, RBK_NAME_SHEEN, 1);
    banish_instead_of_dying();
    fight(champion(A), banished);
    assert_int_equal(card_of(banished).zone, RBK_ZONE_BANISHMENT);
    assert_int_equal(sheen(), 0);
    DO(.kind = RBK_EVENT_END_TURN);
    fight(champion(A), killed);
    assert_int_equal(sheen(), 1);
}

/* Fireworks Display */
TEST(a_specter_banished_instead_of_dying_adds_no_haunt) {
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    destroy(lay_specter(A));
    banish_instead_of_dying();
    destroy(lay_specter(A));
    assert_false(has_failed());
    assert_int_equal(outcome().to, RBK_ZONE_BANISHMENT);
    assert_int_equal(haunt(), 1);
}

/* Mandate of Honor */
TEST(a_forbidden_draw_leaves_the_power_and_cannot_lose_the_game) {
    start("Ciel", RBK_NAME_SERVILE_POSSESSIONS);
    lay_omens(5);
    uint32_t mandate = CARD(.owner = B);
    ABILITY(.kind = RBK_ABILITY_FORBID, .holder = mandate, .event = RBK_EVENT_DRAW,
            .subject = RBK_WHO_OPPONENT);
    DO(.kind = RBK_EVENT_MILL, .player = A, .amount = DECK_SIZE);
    fight(champion(A), champion(B));
    assert_int_equal(damage(B), 5);
    assert_false(player_of(A).has_lost);
    destroy(mandate);
    declare_attack(champion(A), champion(B));
    run();
    assert_int_equal(table_state().winner, B);
}

/* Brackish Lutist */
TEST(milled_cards_are_diverted_one_by_one) {
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    lay_counters(0, RBK_NAME_HAUNT, 3);
    struct ids deck = cards_in(A, RBK_ZONE_DECK);
    rbk_card floating = card_of(deck.of[1]);
    floating.element = name("Water");
    assert_ok(rbk_mastery_set_card(table, &floating, NULL));
    ABILITY(.kind = RBK_ABILITY_REDIRECT, .holder = ALLY(.owner = B), .event = RBK_EVENT_MOVE,
            .to = RBK_ZONE_GRAVEYARD, .type = floating.element, .destination = RBK_ZONE_BANISHMENT);
    recycle();
    assert_ids(cards_in(A, RBK_ZONE_GRAVEYARD), deck.of[0], deck.of[2]);
    assert_ids(cards_in(A, RBK_ZONE_BANISHMENT), deck.of[1]);
}

static void wield_shadows_twin(void) {
    ABILITY(.kind = RBK_ABILITY_REPEAT, .holder = CARD(.owner = A), .event = RBK_EVENT_HIT,
            .agent = RBK_WHO_YOU);
}

TEST(a_repeated_on_hit_is_two_triggers_that_are_answered_apart) {
    start_merlin();
    wield_shadows_twin();
    lay_counters(champion(B), RBK_NAME_SHEEN, 3);
    strike(champion(A), champion(B));
    run();
    assert_int_equal(stack().count, 1);
    answer(RBK_YES);
    assert_int_equal(damage(B), 5);
    answer(RBK_YES);
    assert_int_equal(damage(B), 5);
    assert_int_equal(sheen(), 3);
    assert_int_equal(count_logged(RBK_EVENT_HIT), 1);
}

TEST(repeating_on_hit_repeats_neither_on_kill_nor_the_defenders_trigger) {
    start_merlin();
    wield_shadows_twin();
    uint32_t defender = ALLY(.owner = B);
    lay_counters(defender, RBK_NAME_SHEEN, 2);
    TRIGGER(.holder = defender, .event = RBK_EVENT_HIT, .subject = RBK_WHO_SELF, .tag = DRAWS_ONE);
    fight(champion(A), defender);
    assert_int_equal(sheen(), 2);
    assert_int_equal(cards_in(B, RBK_ZONE_HAND).count, 1);
}

/* No printed card does the next four things yet. */
TEST(sheen_on_the_mastery_can_be_an_activation_cost) {
    start_merlin();
    lay_counters(0, RBK_NAME_SHEEN, 3);
    rbk_entry use = {.size = sizeof use, .kind = RBK_ENTRY_ABILITY};
    use.ability = ABILITY(.kind = RBK_ABILITY_ACTIVATED, .holder = CARD(.owner = A),
                          .needs_counter = RBK_NAME_SHEEN, .needs_count = 2, .tag = DRAWS_ONE);
    push(use);
    DO(.kind = RBK_EVENT_REMOVE_COUNTERS, .player = A, .counter = RBK_NAME_SHEEN, .amount = 2);
    assert_int_equal(sheen(), 1);
    assert_int_equal(count_in(RBK_ZONE_HAND), 1);
    assert_refused(rbk_mastery_push(table, &use, NULL, &error), RBK_ILLEGAL_ACTION, "inactive");
}

TEST(haunt_can_be_removed_but_not_below_zero) {
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    lay_counters(0, RBK_NAME_HAUNT, 2);
    DO(.kind = RBK_EVENT_REMOVE_COUNTERS, .player = A, .counter = RBK_NAME_HAUNT, .amount = 5);
    assert_int_equal(outcome().amount, 2);
    recycle();
    assert_int_equal(count_in(RBK_ZONE_DECK), DECK_SIZE);
}

static bool turn_south_instead(const rbk_stop *stop) {
    (void)stop;
    rbk_event turn = stop_event();
    turn.to = RBK_SOUTH;
    assert_ok(rbk_mastery_reply(table, &turn, NULL));
    return true;
}

TEST(a_change_of_direction_can_be_replaced) {
    start("Kongming", RBK_NAME_SHIFTING_CURRENTS);
    ABILITY(.kind = RBK_ABILITY_ASK_HOST, .controller = B, .event = RBK_EVENT_CHANGE_DIRECTION,
            .to = RBK_EAST, .tag = text_tag(turn_south_instead));
    DO(.kind = RBK_EVENT_END_PHASE);
    answer(RBK_EAST);
    assert_int_equal(direction(), RBK_SOUTH);
    assert_int_equal(outcome().flags & (RBK_FLAG_OPPOSITE | RBK_FLAG_CLOCKWISE), RBK_FLAG_OPPOSITE);
    turn_to(RBK_WEST);
    assert_int_equal(direction(), RBK_WEST);
}

/* As Winbless Forecaster does for another counter. */
TEST(the_number_of_counters_put_on_a_mastery_can_be_replaced) {
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    ABILITY(.kind = RBK_ABILITY_ADD, .holder = ALLY(.owner = A), .event = RBK_EVENT_ADD_COUNTERS,
            .subject = RBK_WHO_YOU, .about = RBK_NAME_PHANTASMAGORIA, .amount = 1);
    destroy(lay_specter(A));
    assert_int_equal(haunt(), 2);
    DO(.kind = RBK_EVENT_ADD_COUNTERS, .card = champion(A), .counter = RBK_NAME_SHEEN, .amount = 1);
    assert_int_equal(sheen_on(champion(A)), 1);
}

TEST(a_recycling_that_is_forbidden_mills_nothing_and_one_that_is_diverted_does) {
    for (int is_forbidden = 0; is_forbidden <= 1; is_forbidden++) {
        start("Alice", RBK_NAME_PHANTASMAGORIA);
        lay_counters(0, RBK_NAME_HAUNT, 2);
        CARD(.zone = RBK_ZONE_GRAVEYARD);
        ABILITY(.kind = is_forbidden ? RBK_ABILITY_FORBID : RBK_ABILITY_REDIRECT, .controller = B,
                .event = RBK_EVENT_MOVE, .from = RBK_ZONE_GRAVEYARD,
                .destination = is_forbidden ? 0 : RBK_ZONE_BANISHMENT);
        recycle();
        assert_int_equal(count_in(RBK_ZONE_DECK), is_forbidden ? DECK_SIZE : DECK_SIZE - 2);
        assert_int_equal(count_in(RBK_ZONE_BANISHMENT), !is_forbidden);
    }
}

TEST(the_damaged_player_orders_the_replacements_of_the_three_damage) {
    for (int shields_first = 0; shields_first <= 1; shields_first++) {
        start("Merlin", RBK_NAME_FRACTURED_MEMORIES);
        hold_sheen_damage();
        uint32_t doubling = ABILITY(.kind = RBK_ABILITY_MULTIPLY, .controller = A, .amount = 2,
                                    .event = RBK_EVENT_DAMAGE, .agent = RBK_WHO_YOU);
        uint32_t shield = ABILITY(.kind = RBK_ABILITY_SHIELD, .controller = B, .amount = 2,
                                  .event = RBK_EVENT_DAMAGE, .card = champion(B));
        run();
        assert_int_equal(decision().player, B);
        answer(shields_first ? shield : doubling);
        assert_int_equal(damage(B), shields_first ? 4 : 6);
    }
}

TEST(a_replacement_that_no_longer_fits_is_not_used_up) {
    start("Rai", 0);
    rbk_ability once = {.kind = RBK_ABILITY_PREVENT,
                        .controller = A,
                        .event = RBK_EVENT_DAMAGE,
                        .flags = RBK_ABILITY_FLAG_ONCE};
    uint32_t first = lay_ability(once), second = lay_ability(once);
    DO(.kind = RBK_EVENT_DAMAGE, .card = champion(A), .amount = 3);
    answer(second);
    assert_int_equal(damage(A), 0);
    assert_true(is_active(first));
    assert_false(is_active(second));
}

TEST(damage_without_a_source_card_is_its_controllers) {
    start("Rai", 0);
    ABILITY(.kind = RBK_ABILITY_PREVENT, .controller = B, .event = RBK_EVENT_DAMAGE,
            .agent = RBK_WHO_OPPONENT);
    uint32_t wounds_b = DOES(.kind = RBK_EVENT_DAMAGE, .card = champion(B), .amount = 3);
    PUSH(.kind = RBK_ENTRY_ABILITY, .controller = A, .tag = wounds_b);
    run();
    assert_int_equal(damage(B), 0);
    PUSH(.kind = RBK_ENTRY_ABILITY, .controller = B, .tag = wounds_b);
    run();
    assert_int_equal(damage(B), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(preventing_non_combat_damage_stops_the_three_but_not_the_hit),
        cmocka_unit_test(a_shield_in_response_takes_the_three_and_keeps_its_remainder),
        cmocka_unit_test(an_ally_banished_instead_of_dying_is_not_killed),
        cmocka_unit_test(a_specter_banished_instead_of_dying_adds_no_haunt),
        cmocka_unit_test(a_forbidden_draw_leaves_the_power_and_cannot_lose_the_game),
        cmocka_unit_test(milled_cards_are_diverted_one_by_one),
        cmocka_unit_test(a_repeated_on_hit_is_two_triggers_that_are_answered_apart),
        cmocka_unit_test(repeating_on_hit_repeats_neither_on_kill_nor_the_defenders_trigger),
        cmocka_unit_test(sheen_on_the_mastery_can_be_an_activation_cost),
        cmocka_unit_test(haunt_can_be_removed_but_not_below_zero),
        cmocka_unit_test(a_change_of_direction_can_be_replaced),
        cmocka_unit_test(the_number_of_counters_put_on_a_mastery_can_be_replaced),
        cmocka_unit_test(a_recycling_that_is_forbidden_mills_nothing_and_one_that_is_diverted_does),
        cmocka_unit_test(the_damaged_player_orders_the_replacements_of_the_three_damage),
        cmocka_unit_test(a_replacement_that_no_longer_fits_is_not_used_up),
        cmocka_unit_test(damage_without_a_source_card_is_its_controllers),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
