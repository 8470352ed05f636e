/* What printed cards need of Phantasmagoria and haunt. */
#include "support/host.h"

static void add_haunt(int32_t amount) {
    ACT(.kind = RBK_EVENT_ADD_COUNTERS, .player = A, .mastery = RBK_NAME_PHANTASMAGORIA,
        .counter = RBK_NAME_HAUNT, .amount = amount);
}

/* Drown in Sorrow and Remnant of Will */
TEST(cards_add_one_or_two_haunt_to_phantasmagoria_alone) {
    start("Rai", RBK_NAME_PHANTASMAGORIA);
    add_haunt(1);
    add_haunt(2);
    run();
    assert_int_equal(haunt(), 3);
    lay_mastery(A, RBK_NAME_FRACTURED_MEMORIES);
    add_haunt(1);
    run();
    assert_true(has_failed());
    assert_int_equal(haunt(), 0);
}

static bool alice_distorted_queen(const rbk_stop *stop) {
    (void)stop;
    ACT(.kind = RBK_EVENT_GAIN_MASTERY, .mastery = RBK_NAME_PHANTASMAGORIA);
    add_haunt(2);
    return true;
}

TEST(one_resolution_gains_the_mastery_and_then_adds_to_it) {
    start("Spirit of Water", 0);
    uint32_t alice = lay_champion("Alice, Distorted Queen", A, RBK_ZONE_MATERIAL);
    TRIGGER(.holder = alice, .event = RBK_EVENT_ENTER, .subject = RBK_WHO_SELF,
            .tag = text_tag(alice_distorted_queen));
    ACT(.kind = RBK_EVENT_LEVEL_UP, .card = alice);
    hold();
    assert_int_equal(player_of(A).mastery, 0);
    resolve_top();
    assert_int_equal(player_of(A).mastery, RBK_NAME_PHANTASMAGORIA);
    assert_int_equal(haunt(), 2);
    assert_int_equal(player_of(B).mastery, 0);
}

static bool overflow_the_barrow(const rbk_stop *stop) {
    if (stop->stage == 0)
        add_haunt(1);
    else
        ACT(.kind = RBK_EVENT_MILL, .player = B, .amount = haunt());
    return stop->stage > 0;
}

TEST(a_card_adds_haunt_and_then_reads_the_new_count) {
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    lay_counters(0, RBK_NAME_HAUNT, 2);
    cast(overflow_the_barrow);
    assert_int_equal(cards_in(B, RBK_ZONE_GRAVEYARD).count, 3);
    start("Alice", 0);
    cast(overflow_the_barrow);
    assert_int_equal(cards_in(B, RBK_ZONE_GRAVEYARD).count, 0);
}

static uint32_t floating_memory(uint32_t holder) {
    return ABILITY(.kind = RBK_ABILITY_STATIC, .holder = holder, .zone = RBK_ZONE_GRAVEYARD);
}

TEST(a_host_asks_whether_a_graveyard_card_has_abilities) {
    start("Rai", RBK_NAME_PHANTASMAGORIA);
    uint32_t plain = CARD(.zone = RBK_ZONE_HAND), silenced = floating_memory(plain);
    uint32_t specters =
        floating_memory(CARD(.zone = RBK_ZONE_GRAVEYARD, .subtypes = {RBK_NAME_SPECTER}));
    uint32_t rivals = floating_memory(CARD(.zone = RBK_ZONE_GRAVEYARD, .owner = B));
    assert_ids(abilities_of(plain), silenced);
    destroy(plain);
    assert_int_equal(abilities_of(plain).count, 0);
    assert_false(is_active(silenced));
    assert_true(is_active(specters));
    assert_true(is_active(rivals));
    DO(.kind = RBK_EVENT_LOSE_MASTERY, .player = A);
    assert_true(is_active(silenced));
}

TEST(ephemerate_cannot_be_used_from_a_silenced_graveyard) {
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    rbk_entry use = {.size = sizeof use, .kind = RBK_ENTRY_ABILITY};
    use.ability = ABILITY(.kind = RBK_ABILITY_ACTIVATED, .zone = RBK_ZONE_GRAVEYARD,
                          .holder = CARD(.zone = RBK_ZONE_GRAVEYARD));
    assert_refused(rbk_mastery_push(table, &use, NULL, &error), RBK_ILLEGAL_ACTION, "inactive");
    lay_mastery(A, 0);
    assert_ok(rbk_mastery_push(table, &use, NULL, NULL));
}

/* Censer of Restful Peace */
TEST(a_hosts_card_silences_every_graveyard_specters_included) {
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    uint32_t specters =
        floating_memory(CARD(.zone = RBK_ZONE_GRAVEYARD, .subtypes = {RBK_NAME_SPECTER}));
    uint32_t censer = CARD(.owner = B);
    ABILITY(.kind = RBK_ABILITY_SILENCE, .holder = censer, .from = RBK_ZONE_GRAVEYARD);
    assert_false(is_active(specters));
    destroy(censer);
    assert_true(is_active(specters));
}

TEST(a_graveyard_trigger_is_silenced_as_its_card_arrives) {
    for (int is_specter = 0; is_specter <= 1; is_specter++) {
        start("Alice", RBK_NAME_PHANTASMAGORIA);
        uint32_t discarded =
            CARD(.zone = RBK_ZONE_HAND, .subtypes = {is_specter ? RBK_NAME_SPECTER : 0});
        TRIGGER(.holder = discarded, .zone = RBK_ZONE_GRAVEYARD, .event = RBK_EVENT_MOVE,
                .to = RBK_ZONE_GRAVEYARD, .subject = RBK_WHO_SELF, .tag = DRAWS_ONE);
        destroy(discarded);
        assert_int_equal(count_in(RBK_ZONE_HAND), is_specter);
    }
}

TEST(haunt_goes_by_control_and_the_graveyard_by_ownership) {
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    destroy(ALLY(.owner = A, .controller = B, .subtypes = {RBK_NAME_SPECTER}));
    assert_int_equal(haunt(), 0);
    uint32_t stolen = ALLY(.owner = B, .controller = A, .subtypes = {RBK_NAME_SPECTER});
    destroy(stolen);
    assert_int_equal(haunt(), 1);
    assert_ids(cards_in(B, RBK_ZONE_GRAVEYARD), stolen);
}

TEST(the_mill_counts_haunt_as_it_resolves) {
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    lay_counters(0, RBK_NAME_HAUNT, 1);
    DO(.kind = RBK_EVENT_END_PHASE);
    choose(RBK_YES);
    hold();
    add_haunt(2);
    run();
    assert_int_equal(count_in(RBK_ZONE_GRAVEYARD), 3);
    assert_int_equal(haunt(), 3);
    assert_int_equal(count_logged(RBK_EVENT_DRAW), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cards_add_one_or_two_haunt_to_phantasmagoria_alone),
        cmocka_unit_test(one_resolution_gains_the_mastery_and_then_adds_to_it),
        cmocka_unit_test(a_card_adds_haunt_and_then_reads_the_new_count),
        cmocka_unit_test(a_host_asks_whether_a_graveyard_card_has_abilities),
        cmocka_unit_test(ephemerate_cannot_be_used_from_a_silenced_graveyard),
        cmocka_unit_test(a_hosts_card_silences_every_graveyard_specters_included),
        cmocka_unit_test(a_graveyard_trigger_is_silenced_as_its_card_arrives),
        cmocka_unit_test(haunt_goes_by_control_and_the_graveyard_by_ownership),
        cmocka_unit_test(the_mill_counts_haunt_as_it_resolves),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
