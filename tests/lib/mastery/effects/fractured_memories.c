/* What printed cards need of Fractured Memories and sheen. */
#include "support/host.h"

#define BEHIND_SHEEN(count)                                                                        \
    .needs_mastery = RBK_NAME_FRACTURED_MEMORIES, .needs_counter = RBK_NAME_SHEEN,                 \
    .needs_count = (count)

static void start_merlin(int32_t counters) {
    start("Merlin, Memorite Vassal", RBK_NAME_FRACTURED_MEMORIES);
    lay_counters(0, RBK_NAME_SHEEN, counters);
}

static void add_to_mastery(int32_t amount) {
    ACT(.kind = RBK_EVENT_ADD_COUNTERS, .player = A, .mastery = RBK_NAME_FRACTURED_MEMORIES,
        .counter = RBK_NAME_SHEEN, .amount = amount);
}

/* Burnished Obelith */
TEST(sheen_x_opens_at_x_and_spends_nothing) {
    static const int32_t PRINTED[] = {4, 6, 8, 10, 12, 15, 18, 24, 36};
    for (size_t i = 0; i < COUNT_OF(PRINTED); i++) {
        start_merlin(PRINTED[i] - 1);
        uint32_t obelith = ALLY(.owner = A);
        uint32_t taunt =
            ABILITY(.kind = RBK_ABILITY_STATIC, .holder = obelith, BEHIND_SHEEN(PRINTED[i]));
        lay_counters(obelith, RBK_NAME_SHEEN, 40);
        assert_false(is_active(taunt));
        add_to_mastery(1);
        run();
        assert_true(is_active(taunt));
        assert_int_equal(sheen(), PRINTED[i]);
    }
}

/* Merlin, Brilliant Vestige */
TEST(an_on_enter_needs_its_sheen_at_the_instant_of_entering) {
    for (int32_t before = 7; before <= 8; before++) {
        start_merlin(before);
        uint32_t vestige = lay_champion("Merlin, Brilliant Vestige", A, RBK_ZONE_MATERIAL);
        TRIGGER(.holder = vestige, .event = RBK_EVENT_ENTER, .subject = RBK_WHO_SELF,
                BEHIND_SHEEN(8), .tag = DRAWS_ONE);
        ACT(.kind = RBK_EVENT_LEVEL_UP, .card = vestige);
        add_to_mastery(5);
        run();
        assert_int_equal(count_in(RBK_ZONE_HAND), before == 8);
    }
}

/* Luster's Shroud */
TEST(sheen_x_and_a_bonus_must_both_hold) {
    start_merlin(5);
    uint32_t shroud = ABILITY(.kind = RBK_ABILITY_STATIC, .holder = CARD(.owner = A),
                              BEHIND_SHEEN(6), .needs_bonus = RBK_NAME_MERLIN);
    assert_false(is_active(shroud));
    lay_counters(0, RBK_NAME_SHEEN, 6);
    assert_true(is_active(shroud));
    lay_champion("Tristan, Underhanded", A, RBK_ZONE_FIELD);
    assert_false(is_active(shroud));
}

static bool flickering_afterglow(const rbk_stop *stop) {
    int32_t count = rbk_mastery_count_sheen(table, stop->player);
    ACT(.kind = RBK_EVENT_DAMAGE, .card = champion(B), .amount = count);
    if (count <= 6)
        ACT(.kind = RBK_EVENT_DRAW, .amount = 1);
    return true;
}

TEST(a_card_reads_the_exact_count_or_an_upper_bound) {
    for (int32_t count = 6; count <= 7; count++) {
        start_merlin(count);
        cast(flickering_afterglow);
        assert_int_equal(damage(B), count);
        assert_int_equal(count_in(RBK_ZONE_HAND), count == 6);
    }
}

static bool quiet_refraction(const rbk_stop *stop) {
    (void)stop;
    add_to_mastery(2);
    return true;
}

TEST(a_card_adds_to_its_players_fractured_memories_and_no_other_mastery) {
    start_merlin(1);
    lay_mastery(B, RBK_NAME_FRACTURED_MEMORIES);
    cast(quiet_refraction);
    assert_int_equal(sheen(), 3);
    assert_int_equal(rbk_mastery_count_sheen(table, B), 0);
    lay_mastery(A, RBK_NAME_PHANTASMAGORIA);
    cast(quiet_refraction);
    assert_int_equal(rbk_mastery_count_counters(table, RBK_ON_MASTERY, A, RBK_NAME_SHEEN), 0);
}

static bool mote_sear(const rbk_stop *stop) {
    if (stop->stage == 0)
        ACT(.kind = RBK_EVENT_REMOVE_COUNTERS, .counter = RBK_NAME_SHEEN, .amount = 2,
            .flags = RBK_FLAG_EXACT);
    else
        ACT(.kind = RBK_EVENT_DAMAGE, .card = champion(B), .amount = has_failed() ? 2 : 4);
    return stop->stage > 0;
}

TEST(a_resolution_removes_exactly_n_or_nothing) {
    start_merlin(3);
    cast(mote_sear);
    assert_int_equal(sheen(), 1);
    assert_int_equal(damage(B), 4);
    cast(mote_sear);
    assert_int_equal(sheen(), 1);
    assert_int_equal(damage(B), 6);
}

static bool spirit_blade_terminus(const rbk_stop *stop) {
    add_to_mastery(rbk_mastery_count_sheen(table, stop->player));
    return true;
}

TEST(a_card_doubles_the_count) {
    start_merlin(7);
    cast(spirit_blade_terminus);
    assert_int_equal(sheen(), 14);
    start_merlin(0);
    cast(spirit_blade_terminus);
    assert_int_equal(sheen(), 0);
    assert_int_equal(count_logged(RBK_EVENT_ADD_COUNTERS), 0);
}

static bool infinite_scintillation(const rbk_stop *stop) {
    if (stop->stage == 0)
        ACT(.kind = RBK_EVENT_MOVE_COUNTERS, .card = champion(B), .counter = RBK_NAME_SHEEN,
            .mastery = RBK_NAME_FRACTURED_MEMORIES, .flags = RBK_FLAG_ALL);
    else
        ACT(.kind = RBK_EVENT_DAMAGE, .card = champion(B), .amount = outcome().amount);
    return stop->stage > 0;
}

TEST(moving_sheen_from_a_unit_to_the_mastery_returns_the_amount) {
    start_merlin(1);
    lay_counters(champion(B), RBK_NAME_SHEEN, 4);
    for (int casts = 0; casts < 2; casts++) {
        cast(infinite_scintillation);
        assert_int_equal(sheen(), 5);
        assert_int_equal(sheen_on(champion(B)), 0);
        assert_int_equal(damage(B), 4);
    }
}

/* For each of B's units in turn, it asks for an amount at one stage and moves it at the next. */
static bool labyrinth_jeweled_opus(const rbk_stop *stop) {
    struct ids units = cards_in(B, RBK_ZONE_FIELD);
    uint32_t unit = stop->stage / 2;
    if (unit == units.count)
        return true;
    if (stop->stage % 2 == 0)
        ask((rbk_decision){.kind = RBK_DECISION_NUMBERS, .player = stop->player},
            (const uint32_t[]){0, 1, 2, 3, 4, 5}, sheen() + 1);
    else
        ACT(.kind = RBK_EVENT_MOVE_COUNTERS, .target = units.of[unit], .counter = RBK_NAME_SHEEN,
            .amount = (int32_t)last_answer());
    return false;
}

TEST(chosen_amounts_move_from_the_mastery_to_units) {
    start_merlin(5);
    uint32_t spared = ALLY(.owner = B), marked = ALLY(.owner = B);
    cast(labyrinth_jeweled_opus);
    answer(3);
    answer(0);
    assert_status(rbk_mastery_choose(table, A, 3, NULL), RBK_ILLEGAL_ANSWER);
    answer(1);
    assert_int_equal(sheen_on(champion(B)), 3);
    assert_int_equal(sheen_on(spared), 0);
    assert_int_equal(sheen_on(marked), 1);
    assert_int_equal(sheen(), 1);
}

/* Prismspire Scepter, Fracturing Slash and Dichroic Scorch */
TEST(sheen_is_added_moved_and_cleared_on_units_without_any_mastery) {
    start("Rai", 0);
    uint32_t own = ALLY(.owner = A), enemy = ALLY(.owner = B);
    lay_counters(enemy, name("buff"), 1);
    DO(.kind = RBK_EVENT_ADD_COUNTERS, .card = own, .counter = RBK_NAME_SHEEN, .amount = 3);
    DO(.kind = RBK_EVENT_MOVE_COUNTERS, .card = own, .target = enemy, .counter = RBK_NAME_SHEEN,
       .amount = 2);
    assert_int_equal(sheen_on(own), 1);
    assert_int_equal(sheen_on(enemy), 2);
    DO(.kind = RBK_EVENT_REMOVE_COUNTERS, .card = enemy, .counter = RBK_NAME_SHEEN,
       .flags = RBK_FLAG_ALL);
    assert_int_equal(outcome().amount, 2);
    assert_int_equal(sheen_on(enemy), 0);
    assert_int_equal(rbk_mastery_count_counters(table, RBK_ON_CARD, enemy, name("buff")), 1);
    assert_int_equal(sheen(), 0);
}

static bool memorite_obelith(const rbk_stop *stop) {
    add_to_mastery(entry_of(stop->entry).amount);
    return true;
}

TEST(a_token_that_has_gone_is_known_by_its_last_sheen) {
    start_merlin(0);
    uint32_t obelith = ALLY(.zone = RBK_ZONE_OUTSIDE, .flags = RBK_CARD_TOKEN);
    TRIGGER(.holder = obelith, .event = RBK_EVENT_MOVE, .from = RBK_ZONE_FIELD,
            .subject = RBK_WHO_SELF, .card_counter = RBK_NAME_SHEEN,
            .tag = text_tag(memorite_obelith));
    DO(.kind = RBK_EVENT_MOVE, .card = obelith, .to = RBK_ZONE_FIELD, .counter = RBK_NAME_SHEEN,
       .amount = 3);
    assert_int_equal(sheen_on(obelith), 3);
    assert_int_equal(sheen(), 0);
    destroy(obelith);
    assert_int_equal(sheen_on(obelith), 0);
    assert_int_equal(sheen(), 3);
}

static bool shattered_hope(const rbk_stop *stop) {
    (void)stop;
    rbk_event entering = stop_event();
    entering.counter = RBK_NAME_SHEEN;
    entering.amount++;
    assert_ok(rbk_mastery_reply(table, &entering, NULL));
    return true;
}

TEST(a_replacement_makes_allies_enter_with_sheen_for_a_turn) {
    start_merlin(0);
    uint32_t early = ALLY(.zone = RBK_ZONE_HAND), late = ALLY(.zone = RBK_ZONE_HAND);
    ABILITY(.kind = RBK_ABILITY_ASK_HOST, .controller = A, .event = RBK_EVENT_MOVE,
            .to = RBK_ZONE_FIELD, .type = RBK_NAME_ALLY, .duration = RBK_UNTIL_END_OF_TURN,
            .tag = text_tag(shattered_hope));
    DO(.kind = RBK_EVENT_MOVE, .card = early, .to = RBK_ZONE_FIELD);
    DO(.kind = RBK_EVENT_END_TURN);
    DO(.kind = RBK_EVENT_MOVE, .card = late, .to = RBK_ZONE_FIELD);
    assert_int_equal(sheen_on(early), 1);
    assert_int_equal(sheen_on(late), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sheen_x_opens_at_x_and_spends_nothing),
        cmocka_unit_test(an_on_enter_needs_its_sheen_at_the_instant_of_entering),
        cmocka_unit_test(sheen_x_and_a_bonus_must_both_hold),
        cmocka_unit_test(a_card_reads_the_exact_count_or_an_upper_bound),
        cmocka_unit_test(a_card_adds_to_its_players_fractured_memories_and_no_other_mastery),
        cmocka_unit_test(a_resolution_removes_exactly_n_or_nothing),
        cmocka_unit_test(a_card_doubles_the_count),
        cmocka_unit_test(moving_sheen_from_a_unit_to_the_mastery_returns_the_amount),
        cmocka_unit_test(chosen_amounts_move_from_the_mastery_to_units),
        cmocka_unit_test(sheen_is_added_moved_and_cleared_on_units_without_any_mastery),
        cmocka_unit_test(a_token_that_has_gone_is_known_by_its_last_sheen),
        cmocka_unit_test(a_replacement_makes_allies_enter_with_sheen_for_a_turn),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
