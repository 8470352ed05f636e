/* What printed cards need of Shifting Currents. */
#include "support/host.h"

static void start_kongming(void) {
    start("Kongming, Wayward Maven", RBK_NAME_SHIFTING_CURRENTS);
}

/* "Whenever your Shifting Currents change ..., draw a card." */
static void draw_on_turn(rbk_ability filter) {
    filter.kind = RBK_ABILITY_TRIGGERED;
    filter.holder = ALLY(.owner = A);
    filter.event = RBK_EVENT_CHANGE_DIRECTION;
    filter.subject = RBK_WHO_YOU;
    filter.tag = DRAWS_ONE;
    lay_ability(filter);
}

static uint32_t cards_drawn_by_turning(uint16_t from, uint16_t to) {
    uint32_t before = count_in(RBK_ZONE_HAND);
    lay_direction(from);
    turn_to(to);
    assert_int_equal(direction(), to);
    return count_in(RBK_ZONE_HAND) - before;
}

/* Ritai Berserker */
TEST(a_static_ability_follows_the_direction_without_kongming) {
    start("Rai, Spellcrafter", RBK_NAME_SHIFTING_CURRENTS);
    uint32_t berserker = ALLY(.power = 1, .direction_icons = RBK_NORTH);
    ABILITY(.kind = RBK_ABILITY_POWER, .holder = berserker, .subject = RBK_WHO_SELF, .amount = 1,
            .needs_facing = RBK_NORTH);
    declare_attack(berserker, champion(B));
    assert_int_equal(attack().power, 2);
    turn_to(RBK_EAST);
    assert_int_equal(attack().power, 1);
    turn_to(RBK_NORTH);
    assert_int_equal(attack().power, 2);
    DO(.kind = RBK_EVENT_LOSE_MASTERY, .player = A);
    assert_int_equal(attack().power, 1);
}

static bool bagua_of_cardinal_fate(const rbk_stop *stop) {
    if (player_of(stop->player).direction == RBK_NORTH)
        ACT(.kind = RBK_EVENT_DRAW, .amount = 1);
    else
        ACT(.kind = RBK_EVENT_DAMAGE, .card = champion(B), .amount = 2);
    return true;
}

TEST(a_card_branches_on_the_direction_as_it_resolves) {
    start_kongming();
    cast(bagua_of_cardinal_fate);
    assert_int_equal(count_in(RBK_ZONE_HAND), 1);
    assert_int_equal(damage(B), 0);

    PUSH(.kind = RBK_ENTRY_ABILITY, .controller = A, .tag = text_tag(bagua_of_cardinal_fate));
    hold();
    turn_to(RBK_SOUTH);
    assert_int_equal(count_in(RBK_ZONE_HAND), 1);
    assert_int_equal(damage(B), 2);
}

/* Ebbing Tide */
TEST(a_discount_or_permission_holds_in_either_of_two_directions) {
    start_kongming();
    uint32_t discount = ABILITY(.kind = RBK_ABILITY_STATIC, .holder = CARD(.zone = RBK_ZONE_HAND),
                                .zone = RBK_ZONE_HAND, .needs_facing = RBK_EAST | RBK_WEST);
    rbk_entry use = {.size = sizeof use, .kind = RBK_ENTRY_ABILITY};
    use.ability = ABILITY(.kind = RBK_ABILITY_ACTIVATED, .holder = CARD(.owner = A),
                          .needs_facing = RBK_EAST | RBK_WEST, .tag = DRAWS_ONE);
    for (int faces = RBK_NORTH; faces <= RBK_WEST; faces *= 2) {
        bool is_open = faces == RBK_EAST || faces == RBK_WEST;
        turn_to(faces);
        assert_int_equal(is_active(discount), is_open);
        assert_status(rbk_mastery_push(table, &use, NULL, NULL),
                      is_open ? RBK_OK : RBK_ILLEGAL_ACTION);
        run();
    }
    assert_int_equal(count_in(RBK_ZONE_DECK), DECK_SIZE - 2);
}

static bool conduit_of_seasons(const rbk_stop *stop) {
    rbk_event blow = stop_event();
    if (player_of(stop->player).direction == RBK_WEST)
        blow.amount -= 2;
    assert_ok(rbk_mastery_reply(table, &blow, NULL));
    return true;
}

TEST(a_damage_replacement_reads_the_direction) {
    start_kongming();
    ABILITY(.kind = RBK_ABILITY_ASK_HOST, .holder = champion(A), .event = RBK_EVENT_DAMAGE,
            .subject = RBK_WHO_SELF, .tag = text_tag(conduit_of_seasons));
    DO(.kind = RBK_EVENT_DAMAGE, .card = champion(A), .amount = 3);
    assert_int_equal(damage(A), 3);
    turn_to(RBK_WEST);
    DO(.kind = RBK_EVENT_DAMAGE, .card = champion(A), .amount = 3);
    assert_int_equal(damage(A), 4);
}

/* Hydroguard Retainer */
TEST(a_trigger_needs_the_exact_from_and_to) {
    start_kongming();
    draw_on_turn((rbk_ability){.from = RBK_NORTH, .to = RBK_WEST});
    assert_int_equal(cards_drawn_by_turning(RBK_NORTH, RBK_WEST), 1);
    assert_int_equal(cards_drawn_by_turning(RBK_NORTH, RBK_EAST), 0);
    assert_int_equal(cards_drawn_by_turning(RBK_EAST, RBK_WEST), 0);
    assert_int_equal(cards_drawn_by_turning(RBK_WEST, RBK_NORTH), 0);
}

/* Venerable Sage */
TEST(a_trigger_sees_any_change_of_its_own_player) {
    start_kongming();
    draw_on_turn((rbk_ability){0});
    assert_int_equal(cards_drawn_by_turning(RBK_NORTH, RBK_SOUTH), 1);
    assert_int_equal(cards_drawn_by_turning(RBK_EAST, RBK_NORTH), 1);
    assert_int_equal(cards_drawn_by_turning(RBK_WEST, RBK_WEST), 0);
    lay_mastery(B, RBK_NAME_SHIFTING_CURRENTS);
    DO(.kind = RBK_EVENT_CHANGE_DIRECTION, .player = B, .to = RBK_EAST);
    assert_int_equal(player_of(B).direction, RBK_EAST);
    assert_int_equal(count_in(RBK_ZONE_HAND), 2);
}

/* Flourishing Qi */
TEST(a_card_on_the_stack_sees_any_change_to_north) {
    start_kongming();
    uint32_t qi = CARD(.zone = RBK_ZONE_MEMORY);
    TRIGGER(.holder = qi, .zone = RBK_ZONE_STACK, .event = RBK_EVENT_CHANGE_DIRECTION,
            .subject = RBK_WHO_YOU, .to = RBK_NORTH, .tag = DRAWS_ONE);
    assert_int_equal(cards_drawn_by_turning(RBK_EAST, RBK_NORTH), 0);
    PUSH(.kind = RBK_ENTRY_CARD, .source = qi);
    ACT(.kind = RBK_EVENT_CHANGE_DIRECTION, .player = A, .to = RBK_SOUTH);
    hold();
    assert_int_equal(stack().count, 1);
    assert_int_equal(cards_drawn_by_turning(RBK_SOUTH, RBK_NORTH), 1);
    assert_int_equal(card_of(qi).zone, RBK_ZONE_GRAVEYARD);
    assert_int_equal(cards_drawn_by_turning(RBK_WEST, RBK_NORTH), 0);
}

/* Verdure of Preservation */
TEST(a_trigger_sees_only_a_change_to_the_next_direction_clockwise) {
    start_kongming();
    draw_on_turn((rbk_ability){.with_flags = RBK_FLAG_CLOCKWISE});
    assert_int_equal(cards_drawn_by_turning(RBK_NORTH, RBK_EAST), 1);
    assert_int_equal(cards_drawn_by_turning(RBK_WEST, RBK_NORTH), 1);
    assert_int_equal(cards_drawn_by_turning(RBK_NORTH, RBK_WEST), 0);
    assert_int_equal(cards_drawn_by_turning(RBK_NORTH, RBK_SOUTH), 0);
}

/* Xukong, Shifted Fates */
TEST(a_trigger_sees_only_a_change_to_the_opposite_direction) {
    start_kongming();
    draw_on_turn((rbk_ability){.with_flags = RBK_FLAG_OPPOSITE});
    assert_int_equal(cards_drawn_by_turning(RBK_SOUTH, RBK_NORTH), 1);
    assert_int_equal(cards_drawn_by_turning(RBK_EAST, RBK_WEST), 1);
    assert_int_equal(cards_drawn_by_turning(RBK_EAST, RBK_SOUTH), 0);
}

/* Fan of Seven Debts */
TEST(a_mandatory_turn_offers_the_three_other_directions) {
    start_kongming();
    DO(.kind = RBK_EVENT_CHANGE_DIRECTION, .player = A);
    assert_ids(options(), RBK_EAST, RBK_SOUTH, RBK_WEST);
    assert_status(rbk_mastery_choose(table, A, RBK_NO, NULL), RBK_ILLEGAL_ANSWER);
    assert_status(rbk_mastery_choose(table, A, RBK_NORTH, NULL), RBK_ILLEGAL_ANSWER);
    answer(RBK_SOUTH);
    assert_int_equal(direction(), RBK_SOUTH);
}

/* Landscape Corsair */
TEST(an_optional_turn_can_be_declined) {
    start_kongming();
    DO(.kind = RBK_EVENT_CHANGE_DIRECTION, .player = A, .flags = RBK_FLAG_OPTIONAL);
    assert_ids(options(), RBK_NO, RBK_EAST, RBK_SOUTH, RBK_WEST);
    answer(RBK_NO);
    assert_true(has_failed());
    assert_int_equal(direction(), RBK_NORTH);
    assert_int_equal(count_logged(RBK_EVENT_CHANGE_DIRECTION), 0);
}

/* Kongming, Fel Eidolon */
TEST(a_turn_can_be_kept_to_the_adjacent_directions) {
    start_kongming();
    lay_direction(RBK_EAST);
    DO(.kind = RBK_EVENT_CHANGE_DIRECTION, .player = A, .flags = RBK_FLAG_ADJACENT);
    assert_ids(options(), RBK_NORTH, RBK_SOUTH);
    assert_status(rbk_mastery_choose(table, A, RBK_WEST, NULL), RBK_ILLEGAL_ANSWER);
    answer(RBK_SOUTH);
    assert_int_equal(direction(), RBK_SOUTH);
}

static bool solar_providence(const rbk_stop *stop) {
    if (stop->stage == 0)
        ACT(.kind = RBK_EVENT_CHANGE_DIRECTION, .flags = RBK_FLAG_OPTIONAL);
    else if (!has_failed() && outcome().from == RBK_SOUTH && outcome().to == RBK_NORTH)
        ACT(.kind = RBK_EVENT_DAMAGE, .card = champion(B), .amount = 3);
    return stop->stage > 0;
}

TEST(a_card_learns_from_and_to_of_the_turn_it_made) {
    static const uint16_t CASES[][3] = {{RBK_SOUTH, RBK_NORTH, 3},
                                        {RBK_SOUTH, RBK_EAST, 0},
                                        {RBK_WEST, RBK_NORTH, 0},
                                        {RBK_SOUTH, RBK_NO, 0}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        start_kongming();
        lay_direction(CASES[i][0]);
        cast(solar_providence);
        answer(CASES[i][1]);
        assert_int_equal(damage(B), CASES[i][2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_static_ability_follows_the_direction_without_kongming),
        cmocka_unit_test(a_card_branches_on_the_direction_as_it_resolves),
        cmocka_unit_test(a_discount_or_permission_holds_in_either_of_two_directions),
        cmocka_unit_test(a_damage_replacement_reads_the_direction),
        cmocka_unit_test(a_trigger_needs_the_exact_from_and_to),
        cmocka_unit_test(a_trigger_sees_any_change_of_its_own_player),
        cmocka_unit_test(a_card_on_the_stack_sees_any_change_to_north),
        cmocka_unit_test(a_trigger_sees_only_a_change_to_the_next_direction_clockwise),
        cmocka_unit_test(a_trigger_sees_only_a_change_to_the_opposite_direction),
        cmocka_unit_test(a_mandatory_turn_offers_the_three_other_directions),
        cmocka_unit_test(an_optional_turn_can_be_declined),
        cmocka_unit_test(a_turn_can_be_kept_to_the_adjacent_directions),
        cmocka_unit_test(a_card_learns_from_and_to_of_the_turn_it_made),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
