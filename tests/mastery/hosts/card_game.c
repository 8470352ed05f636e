/* The example card game, and through it a mastery that a host defines. */
#include "calls.h"
#include "cards.h"
#include "support/test.h"
#include "turns.h"

static void perform(rbk_mastery *table, rbk_event action) {
    act(table, action);
    assert_true(settle(table));
}

static void level_up(rbk_mastery *table, uint16_t player) {
    uint32_t card;
    assert_ok(rbk_mastery_list_cards(table, player, RBK_ZONE_MATERIAL, &card, 1, NULL));
    perform(table, (rbk_event){.kind = RBK_EVENT_LEVEL_UP, .card = card});
}

static rbk_mastery *deal_to_dante(void) {
    rbk_mastery *table = deal(1);
    level_up(table, 1);
    return table;
}

static uint32_t cascade(const rbk_mastery *table) {
    uint32_t ability;
    assert_ok(rbk_mastery_list_mastery_abilities(table, 1, &ability, 1, NULL));
    return ability;
}

static rbk_status push_cascade(rbk_mastery *table, uint32_t *id, rbk_error *error) {
    rbk_entry entry = {.size = sizeof entry, .kind = RBK_ENTRY_ABILITY, .ability = cascade(table)};
    return rbk_mastery_push(table, &entry, id, error);
}

static void begin_turn(rbk_mastery *table, uint16_t player) {
    perform(table, (rbk_event){.kind = RBK_EVENT_BEGIN_TURN, .player = player});
}

static void cascade_in_a_new_turn(rbk_mastery *table) {
    begin_turn(table, 1);
    assert_ok(push_cascade(table, NULL, NULL));
    assert_true(settle(table));
}

static int32_t enemy_damage(const rbk_mastery *table, uint32_t player) {
    return get_card(table, enemy_champion(table, player)).damage;
}

static void play(rbk_mastery *table, enum tag tag, uint16_t player) {
    rbk_entry entry = {.size = sizeof entry, .kind = RBK_ENTRY_CARD, .tag = tag};
    entry.source = add_card(table, tag, player, RBK_ZONE_HAND);
    assert_ok(rbk_mastery_push(table, &entry, NULL, NULL));
}

TEST(divine_comedy_steps_through_four_effects_without_counters) {
    rbk_mastery *table = deal_to_dante();
    assert_int_equal(cost_of_divine_comedy(table, cascade(table)), 0);
    cascade_in_a_new_turn(table);
    assert_int_equal(rbk_mastery_count_cards(table, 1, RBK_ZONE_HAND), 4);
    assert_int_equal(enemy_damage(table, 1), 0);
    assert_int_equal(cost_of_divine_comedy(table, cascade(table)), 4);
    cascade_in_a_new_turn(table);
    assert_int_equal(enemy_damage(table, 1), 2);
    cascade_in_a_new_turn(table);
    assert_int_equal(rbk_mastery_count_cards(table, 2, RBK_ZONE_GRAVEYARD), 3);
    cascade_in_a_new_turn(table);
    assert_int_equal(enemy_damage(table, 1), 6);

    size_t kinds;
    assert_ok(rbk_mastery_list_counters(table, RBK_ON_MASTERY, 1, (uint32_t[1]){0}, 1, &kinds));
    assert_int_equal(kinds, 0);
    rbk_mastery_free(table);
}

TEST(divine_comedy_is_slow_once_a_turn_and_needs_dante) {
    rbk_mastery *table = deal_to_dante();
    play(table, GLAZE, 1);
    assert_refused(push_cascade(table, NULL, &error), RBK_ILLEGAL_ACTION, "slow");
    assert_true(settle(table));
    cascade_in_a_new_turn(table);
    assert_refused(push_cascade(table, NULL, &error), RBK_ILLEGAL_ACTION, "once-per-turn");
    begin_turn(table, 2);
    assert_refused(push_cascade(table, NULL, &error), RBK_ILLEGAL_ACTION, "slow");
    begin_turn(table, 1);
    perform(table, (rbk_event){.kind = RBK_EVENT_DELEVEL, .player = 1});
    assert_refused(push_cascade(table, NULL, &error), RBK_ILLEGAL_ACTION, "inactive");
    rbk_mastery_free(table);
}

TEST(divine_comedy_cannot_be_negated) {
    rbk_mastery *table = deal_to_dante();
    uint32_t entry;
    assert_ok(push_cascade(table, &entry, NULL));
    perform(table, (rbk_event){.kind = RBK_EVENT_NEGATE, .entry = entry});
    assert_int_equal(rbk_mastery_count_cards(table, 1, RBK_ZONE_HAND), 4);
    rbk_mastery_free(table);
}

TEST(the_count_travels_with_a_clone_and_ends_with_the_mastery) {
    rbk_mastery *table = deal_to_dante(), *copy;
    cascade_in_a_new_turn(table);
    assert_ok(rbk_mastery_clone(table, &copy, NULL));
    cascade_in_a_new_turn(copy);
    assert_int_equal(enemy_damage(copy, 1), 2);

    perform(table, (rbk_event){.kind = RBK_EVENT_DELEVEL, .player = 1});
    level_up(table, 1);
    assert_int_equal(cost_of_divine_comedy(table, cascade(table)), 0);
    rbk_mastery_free(copy);
    rbk_mastery_free(table);
}

TEST(its_card_is_illegal_in_a_deck_like_any_masterys) {
    rbk_mastery *table = deal(1);
    assert_status(rbk_mastery_check_deck_card(table, RBK_DECK_MAIN, "Divine Comedy", NULL),
                  RBK_ILLEGAL_ACTION);
    assert_ok(rbk_mastery_check_deck_card(table, RBK_DECK_MAIN, "Sear", NULL));
    rbk_mastery_free(table);
}

TEST(sear_deals_more_only_if_it_removes_sheen) {
    rbk_mastery *table = deal(1);
    level_up(table, 2);
    perform(table, (rbk_event){.kind = RBK_EVENT_MOVE_ALL,
                               .player = 1,
                               .from = RBK_ZONE_HAND,
                               .to = RBK_ZONE_MEMORY});
    assert_ok(rbk_mastery_set_counters(table, RBK_ON_MASTERY, 2, RBK_NAME_SHEEN, 3, NULL));
    play(table, SEAR, 2);
    assert_true(settle(table));
    assert_int_equal(enemy_damage(table, 2), 4);
    play(table, SEAR, 2);
    assert_true(settle(table));
    assert_int_equal(enemy_damage(table, 2), 6);

    add_card(table, WARD, 1, RBK_ZONE_HAND);
    play(table, SEAR, 2);
    assert_true(settle(table));
    assert_int_equal(enemy_damage(table, 2), 6);
    assert_int_equal(rbk_mastery_count_cards(table, 1, RBK_ZONE_HAND), 0);
    assert_int_equal(rbk_mastery_count_sheen(table, 2), 1);
    rbk_mastery_free(table);
}

TEST(every_deal_is_played_until_a_champion_falls) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        rbk_mastery *table = deal(seed);
        for (int turns = 1; play_turn(table); turns++)
            assert_in_range(turns, 1, 30);
        rbk_mastery_info end = {.size = sizeof end};
        assert_ok(rbk_mastery_get_info(table, &end));
        assert_in_range(end.winner, 1, 2);
        assert_true(enemy_damage(table, end.winner) >= 20);
        assert_true(enemy_damage(table, 3 - end.winner) < 20);
        rbk_mastery_free(table);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(divine_comedy_steps_through_four_effects_without_counters),
        cmocka_unit_test(divine_comedy_is_slow_once_a_turn_and_needs_dante),
        cmocka_unit_test(divine_comedy_cannot_be_negated),
        cmocka_unit_test(the_count_travels_with_a_clone_and_ends_with_the_mastery),
        cmocka_unit_test(its_card_is_illegal_in_a_deck_like_any_masterys),
        cmocka_unit_test(sear_deals_more_only_if_it_removes_sheen),
        cmocka_unit_test(every_deal_is_played_until_a_champion_falls),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
