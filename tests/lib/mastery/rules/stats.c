/* Stats in layers, and the state checks that use them. */
#include "support/host.h"

enum {
    POWER = RBK_STAT_POWER,
    LIFE = RBK_STAT_LIFE,
    BOTH = POWER | LIFE
};

#define UNIT(its_power, its_life)                                                                  \
    CARD(.types = {RBK_NAME_ALLY}, .power = (its_power), .life = (its_life))
#define CHANGE(...) ABILITY(.kind = RBK_ABILITY_CHANGE, __VA_ARGS__)
#define SET_BASE(...) ABILITY(.kind = RBK_ABILITY_SET_BASE, __VA_ARGS__)

static void add_counters(uint32_t card, const char *kind, int32_t amount) {
    DO(.kind = RBK_EVENT_ADD_COUNTERS, .card = card, .counter = name(kind), .amount = amount);
}

static void deal(uint32_t card, int32_t amount) {
    DO(.kind = RBK_EVENT_DAMAGE, .card = card, .amount = amount);
}

TEST(a_base_value_is_set_first_then_changed_and_swapped_last_whatever_their_ages) {
    start_as_rai(0);
    uint32_t unit = UNIT(3, 4);
    ABILITY(.kind = RBK_ABILITY_SWAP, .controller = A, .card = unit);
    assert_stats(unit, 4, 3);
    CHANGE(.controller = A, .card = unit, .stats = POWER, .amount = 2);
    add_counters(unit, "buff", 1);
    assert_stats(unit, 5, 6);
    SET_BASE(.controller = A, .card = unit, .stats = POWER, .amount = 0);
    assert_stats(unit, 5, 3);
    ABILITY(.kind = RBK_ABILITY_SWAP, .controller = B, .card = unit);
    assert_stats(unit, 3, 5);
    assert_int_equal(card_of(unit).power, 3);
}

TEST(of_two_base_values_the_newer_stands_and_an_objects_dates_from_its_entering) {
    start_as_rai(0);
    uint32_t unit = UNIT(1, 1), idol = CARD(.zone = RBK_ZONE_HAND);
    SET_BASE(.holder = idol, .type = RBK_NAME_ALLY, .stats = POWER, .amount = 7);
    SET_BASE(.controller = A, .card = unit, .stats = POWER, .amount = 5);
    assert_stats(unit, 5, 1);
    DO(.kind = RBK_EVENT_MOVE, .card = idol, .to = RBK_ZONE_FIELD);
    assert_stats(unit, 7, 1);
}

TEST(a_lost_ability_has_set_its_base_value_but_makes_no_change) {
    start_as_rai(0);
    uint32_t unit = UNIT(1, 1);
    SET_BASE(.holder = unit, .subject = RBK_WHO_SELF, .stats = POWER, .amount = 4);
    CHANGE(.holder = unit, .subject = RBK_WHO_SELF, .stats = BOTH, .amount = 2);
    assert_stats(unit, 6, 3);
    ABILITY(.kind = RBK_ABILITY_SILENCE, .controller = B, .card = unit);
    assert_stats(unit, 4, 1);
}

TEST(no_change_or_counter_creates_a_missing_stat) {
    start_as_rai(0);
    uint32_t item = CARD(.owner = A), wall = CARD(.life = 3, .flags = RBK_CARD_HAS_POWER);
    CHANGE(.controller = A, .stats = BOTH, .amount = 2);
    add_counters(item, "debuff", 5);
    deal(item, 9);
    assert_int_equal(stats_of(item).stats, RBK_STAT_COST | RBK_STAT_PRICE);
    assert_zone(item, "field");
    assert_stats(wall, 2, 5);
}

TEST(a_life_stat_of_0_is_lethal_without_damage) {

    new_table(2, 0);
    uint32_t laid = CARD(.flags = RBK_CARD_HAS_LIFE);
    uint32_t played = CARD(.flags = RBK_CARD_HAS_LIFE, .zone = RBK_ZONE_HAND);
    DO(.kind = RBK_EVENT_MOVE, .card = played, .to = RBK_ZONE_FIELD);
    assert_ids(cards_in(A, RBK_ZONE_GRAVEYARD), laid, played);
}

TEST(a_face_down_card_has_no_stats) {
    start_as_rai(0);
    uint32_t masked = ALLY(.power = 3, .cost = 2, .flags = RBK_CARD_FACE_DOWN);
    CHANGE(.controller = B, .stats = LIFE, .amount = -9);
    lay_flags(champion(A), RBK_CARD_IMMORTAL);
    run();
    assert_int_equal(stats_of(masked).stats, 0);
    assert_zone(masked, "field");
}

TEST(power_may_be_negative_but_cost_and_level_may_not) {
    start_as_rai(0);
    uint32_t spell = CARD(.zone = RBK_ZONE_HAND, .cost = 3);
    CHANGE(.controller = A, .from = RBK_ZONE_HAND, .stats = RBK_STAT_COST, .amount = -2);
    assert_int_equal(stats_of(spell).cost, 1);
    CHANGE(.controller = A, .from = RBK_ZONE_ANY, .stats = POWER | RBK_STAT_COST | RBK_STAT_LEVEL,
           .amount = -5);
    assert_int_equal(stats_of(spell).cost, 0);
    assert_int_equal(stats_of(champion(A)).level, 0);
    assert_int_equal(stats_of(champion(A)).power, -3);
    fight(champion(A), champion(B));
    assert_int_equal(count_logged(RBK_EVENT_DAMAGE), 0);
}

TEST(buff_and_debuff_counters_cancel_as_they_are_placed_or_moved) {
    start_as_rai(0);
    uint32_t unit = UNIT(1, 1), cursed = UNIT(1, 5);
    add_counters(unit, "buff", 3);
    add_counters(unit, "debuff", 1);
    assert_int_equal(counters_on(unit, name("buff")), 2);
    assert_int_equal(counters_on(unit, name("debuff")), 0);
    assert_stats(unit, 3, 3);
    add_counters(cursed, "debuff", 3);
    DO(.kind = RBK_EVENT_MOVE_COUNTERS, .card = unit, .target = cursed, .counter = name("buff"),
       .amount = 2);
    assert_int_equal(counters_on(cursed, name("buff")), 0);
    assert_stats(cursed, 0, 4);
}

TEST(an_amount_can_be_a_count_that_is_always_current) {
    start_as_rai(0);
    lay_mastery(A, RBK_NAME_PHANTASMAGORIA);
    uint32_t unit = UNIT(1, 1);
    const int32_t costs[] = {1, 1, 3, 4};
    for (size_t i = 0; i < COUNT_OF(costs); i++)
        lay_omen((rbk_card){.cost = costs[i],
                            .types = {i ? RBK_NAME_SPELL : RBK_NAME_ALLY},
                            .flags = i == 3 ? RBK_CARD_FACE_DOWN : 0});
    lay_counters(unit, RBK_NAME_SHEEN, 5);
    lay_counters(0, RBK_NAME_HAUNT, 6);
    const struct {
        uint16_t per;
        rbk_name counter;
        int32_t count;
    } cases[] = {{RBK_PER_COUNTER, RBK_NAME_SHEEN, 5},
                 {RBK_PER_MASTERY_COUNTER, RBK_NAME_HAUNT, 6},
                 {RBK_PER_OMEN, 0, 4},
                 {RBK_PER_OMEN, RBK_NAME_ALLY, 1},
                 {RBK_PER_OMEN_COST, 0, 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        uint32_t effect = CHANGE(.holder = unit, .subject = RBK_WHO_SELF, .stats = POWER,
                                 .amount = 2, .per = cases[i].per, .counter = cases[i].counter);
        assert_stats(unit, 1 + 2 * cases[i].count, 1);
        assert_ok(rbk_mastery_remove_ability(table, effect, NULL));
    }
}

TEST(a_live_set_takes_in_latecomers_and_a_fixed_one_does_not) {
    start_as_rai(0);
    uint32_t early = UNIT(1, 1), enemy = ALLY(.owner = B, .power = 1);
    CHANGE(.controller = A, .subject = RBK_WHO_YOU, .type = RBK_NAME_ALLY, .stats = POWER,
           .amount = 1, .flags = RBK_ABILITY_FLAG_FIXED);
    CHANGE(.controller = A, .subject = RBK_WHO_YOU, .type = RBK_NAME_ALLY, .stats = LIFE,
           .amount = 1);
    assert_stats(early, 2, 2);
    assert_stats(UNIT(1, 1), 1, 2);
    assert_stats(enemy, 1, 2);
    rbk_card stolen = card_of(early);
    stolen.controller = B;
    assert_ok(rbk_mastery_set_card(table, &stolen, NULL));
    assert_stats(early, 2, 1);
    destroy(early);
    DO(.kind = RBK_EVENT_MOVE, .card = early, .to = RBK_ZONE_FIELD);
    assert_stats(early, 1, 2);
}

TEST(a_fixed_effect_keeps_the_set_and_the_count_that_it_found) {
    start_as_rai(0);
    uint32_t glazed = UNIT(1, 1), plain = UNIT(1, 1);
    lay_counters(glazed, RBK_NAME_SHEEN, 2);
    CHANGE(.controller = A, .card_counter = RBK_NAME_SHEEN, .stats = POWER, .amount = 1,
           .per = RBK_PER_COUNTER, .counter = RBK_NAME_SHEEN, .flags = RBK_ABILITY_FLAG_FIXED);
    lay_counters(glazed, RBK_NAME_SHEEN, 0);
    lay_counters(plain, RBK_NAME_SHEEN, 4);
    assert_stats(glazed, 3, 1);
    assert_stats(plain, 1, 1);
}

/* Each way returns a damaged ally whose life it has just lowered to that damage. */
static uint32_t lose_bonus(int way) {
    uint32_t unit = UNIT(1, 1), banner = CARD(.owner = A), omen = lay_omen((rbk_card){0});
    lay_mastery(A, RBK_NAME_SHIFTING_CURRENTS);
    if (way == 0)
        lay_counters(unit, name("buff"), 1);
    else
        CHANGE(.holder = banner, .type = RBK_NAME_ALLY, .stats = LIFE, .amount = 1,
               .per = RBK_PER_OMEN, .needs_facing = RBK_NORTH);
    deal(unit, 1);
    assert_zone(unit, "field");
    switch (way) {
    case 0:
        ACT(.kind = RBK_EVENT_REMOVE_COUNTERS, .card = unit, .counter = name("buff"), .amount = 1);
        break;
    case 1: ACT(.kind = RBK_EVENT_MOVE, .card = banner, .to = RBK_ZONE_HAND); break;
    case 2: ACT(.kind = RBK_EVENT_MOVE, .card = omen, .to = RBK_ZONE_HAND); break;
    case 3: ACT(.kind = RBK_EVENT_CHANGE_DIRECTION, .player = A, .to = RBK_EAST); break;
    default: ABILITY(.kind = RBK_ABILITY_SILENCE, .controller = B, .card = banner); break;
    }
    return unit;
}

TEST(a_damaged_ally_that_loses_a_bonus_dies_before_anyone_has_opportunity) {
    for (int way = 0; way < 5; way++) {
        start_as_rai(0);
        uint32_t unit = lose_bonus(way);
        ACT(.kind = RBK_EVENT_OPEN_WINDOW);
        assert_int_equal(hold().kind, RBK_STOP_DECISION);
        assert_zone(unit, "graveyard");
        assert_int_equal(count_logged(RBK_EVENT_KILL), 0);
    }
}

TEST(an_effect_on_a_set_kills_the_undamaged_when_it_opens_and_as_its_count_grows) {
    start_as_rai(0);
    lay_mastery(A, RBK_NAME_SHIFTING_CURRENTS);
    uint32_t frail = UNIT(1, 1), sturdy = UNIT(1, 2);
    CHANGE(.controller = A, .type = RBK_NAME_ALLY, .stats = LIFE, .amount = -1, .per = RBK_PER_OMEN,
           .needs_facing = RBK_EAST);
    lay_omens(1);
    run();
    assert_zone(frail, "field");
    turn_to(RBK_EAST);
    assert_ids(cards_in(A, RBK_ZONE_GRAVEYARD), frail);
    lay_omens(1);
    run();
    assert_ids(cards_in(A, RBK_ZONE_GRAVEYARD), frail, sturdy);
}

static void remove_it(uint32_t banner) {
    assert_ok(rbk_mastery_remove_ability(table, abilities_of(banner).of[0], NULL));
}

static void turn_it_face_down(uint32_t banner) {
    lay_flags(banner, RBK_CARD_FACE_DOWN);
}

static void silence_it(uint32_t banner) {
    ABILITY(.kind = RBK_ABILITY_SILENCE, .controller = B, .card = banner);
}

static void steal_it(uint32_t banner) {
    rbk_card stolen = card_of(banner);
    stolen.controller = B;
    assert_ok(rbk_mastery_set_card(table, &stolen, NULL));
}

/* A state check looks only at what may have changed, so each way of changing is tried. */
TEST(however_an_effect_on_a_set_stops_those_that_lived_by_it_die) {
    void (*const ways[])(uint32_t) = {destroy, remove_it, turn_it_face_down, silence_it, steal_it};
    for (size_t i = 0; i < 2 * COUNT_OF(ways); i++) {
        start_as_rai(0);
        uint32_t banner = CARD(.owner = A), sturdy = UNIT(1, 2), weak = UNIT(1, 1);
        CHANGE(.holder = banner, .subject = RBK_WHO_YOU, .stats = LIFE, .amount = 1);
        if (i % 2)
            add_counters(weak, "debuff", 1);
        else
            deal(weak, 1);
        assert_zone(weak, "field");
        ways[i / 2](banner);
        settle();
        assert_zone(weak, "graveyard");
        assert_zone(sturdy, "field");
    }
}

TEST(one_death_can_cause_the_next) {
    start_as_rai(0);
    uint32_t lord = UNIT(1, 1),
             vassal = CARD(.subtypes = {RBK_NAME_SPECTER}, .flags = RBK_CARD_HAS_LIFE);
    CHANGE(.holder = lord, .type = RBK_NAME_SPECTER, .stats = LIFE, .amount = 1);
    run();
    assert_zone(vassal, "field");
    deal(lord, 1);
    assert_ids(cards_in(A, RBK_ZONE_GRAVEYARD), lord, vassal);
}

TEST(a_bonus_that_ends_with_the_turn_kills_no_ally_but_can_slay_a_champion) {
    start_as_rai(0);
    uint32_t unit = UNIT(1, 1);
    CHANGE(.controller = A, .stats = LIFE, .amount = 2, .duration = RBK_UNTIL_END_OF_TURN);
    deal(unit, 2);
    deal(champion(B), 21);
    assert_false(table_state().is_over);
    DO(.kind = RBK_EVENT_END_TURN);
    assert_zone(unit, "field");
    assert_int_equal(table_state().winner, A);
}

TEST(an_immortal_outlasts_a_life_of_0_while_it_is_immortal) {
    start_as_rai(0);
    uint32_t unit = ALLY(.flags = RBK_CARD_IMMORTAL);
    add_counters(unit, "debuff", 2);
    assert_zone(unit, "field");
    lay_flags(unit, 0);
    run();
    assert_zone(unit, "graveyard");
}

TEST(a_kill_goes_by_the_life_that_effects_leave) {
    start_as_rai(0);
    uint32_t weakened = CARD(.owner = B, .types = {RBK_NAME_ALLY}, .life = 3),
             buffed = ALLY(.owner = B);
    add_counters(weakened, "debuff", 1);
    add_counters(buffed, "buff", 1);
    fight(champion(A), buffed);
    fight(champion(A), weakened);
    assert_int_equal(count_logged(RBK_EVENT_KILL), 1);
    assert_int_equal(last_event(RBK_EVENT_KILL).card, weakened);
}

TEST(effects_that_depend_on_each_other_still_have_an_answer) {
    start_as_rai(0);
    CHANGE(.holder = champion(A), .subject = RBK_WHO_SELF, .stats = RBK_STAT_LEVEL, .amount = 1,
           .needs_level = 1);
    assert_int_equal(stats_of(champion(A)).level, 0);
    CHANGE(.controller = A, .card = champion(A), .stats = RBK_STAT_LEVEL, .amount = 1);
    assert_int_equal(stats_of(champion(A)).level, 2);
}

TEST(a_view_and_its_save_work_out_the_same_stats) {
    start_as_rai(0);
    uint32_t unit = UNIT(1, 2), alias = card_of(unit).alias;
    lay_omens(2);
    add_counters(unit, "buff", 1);
    CHANGE(.holder = champion(A), .type = name("Unit"), .stats = POWER, .amount = 1,
           .per = RBK_PER_OMEN);
    KEYWORD(unit, "Stealth");
    reload_table();
    assert_stats(unit, 4, 3);
    become_view(B);
    reload_table();
    assert_stats(alias, 4, 3);
    assert_true(has_keyword(alias, "Stealth"));
}

TEST(a_guest_is_told_stats_and_runs_its_own_state_checks) {
    start_as_rai(RBK_MASTERY_GUEST);
    uint32_t unit = UNIT(1, 1);
    REPORT(.kind = RBK_EVENT_ADD_COUNTERS, .card = unit, .counter = name("debuff"), .amount = 2);
    step_to("idle");
    assert_stats(unit, -1, -1);
    assert_zone(unit, "field");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_base_value_is_set_first_then_changed_and_swapped_last_whatever_their_ages),
        cmocka_unit_test(
            of_two_base_values_the_newer_stands_and_an_objects_dates_from_its_entering),
        cmocka_unit_test(a_lost_ability_has_set_its_base_value_but_makes_no_change),
        cmocka_unit_test(no_change_or_counter_creates_a_missing_stat),
        cmocka_unit_test(a_life_stat_of_0_is_lethal_without_damage),
        cmocka_unit_test(a_face_down_card_has_no_stats),
        cmocka_unit_test(power_may_be_negative_but_cost_and_level_may_not),
        cmocka_unit_test(buff_and_debuff_counters_cancel_as_they_are_placed_or_moved),
        cmocka_unit_test(an_amount_can_be_a_count_that_is_always_current),
        cmocka_unit_test(a_live_set_takes_in_latecomers_and_a_fixed_one_does_not),
        cmocka_unit_test(a_fixed_effect_keeps_the_set_and_the_count_that_it_found),
        cmocka_unit_test(a_damaged_ally_that_loses_a_bonus_dies_before_anyone_has_opportunity),
        cmocka_unit_test(
            an_effect_on_a_set_kills_the_undamaged_when_it_opens_and_as_its_count_grows),
        cmocka_unit_test(however_an_effect_on_a_set_stops_those_that_lived_by_it_die),
        cmocka_unit_test(one_death_can_cause_the_next),
        cmocka_unit_test(a_bonus_that_ends_with_the_turn_kills_no_ally_but_can_slay_a_champion),
        cmocka_unit_test(an_immortal_outlasts_a_life_of_0_while_it_is_immortal),
        cmocka_unit_test(a_kill_goes_by_the_life_that_effects_leave),
        cmocka_unit_test(effects_that_depend_on_each_other_still_have_an_answer),
        cmocka_unit_test(a_view_and_its_save_work_out_the_same_stats),
        cmocka_unit_test(a_guest_is_told_stats_and_runs_its_own_state_checks),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
