/* Masteries in general, restrictions, and the loss of abilities, as a host's cards meet them. */
#include "support/host.h"

static bool has_bonus(rbk_name bonus) {
    return rbk_mastery_has_bonus(table, A, bonus);
}

/* Caliburn of Silencing */
static void silence_champion(void) {
    ABILITY(.kind = RBK_ABILITY_SILENCE, .controller = B, .card = champion(A),
            .duration = RBK_UNTIL_END_OF_TURN);
}

static int32_t sheen_from_a_kill(void) {
    int32_t before = sheen();
    uint32_t victim = ALLY(.owner = B);
    lay_counters(victim, RBK_NAME_SHEEN, 1);
    fight(champion(A), victim);
    return sheen() - before;
}

TEST(each_mastery_has_its_type_line) {
    static const rbk_name LINES[][3] = {
        {RBK_NAME_FRACTURED_MEMORIES, RBK_NAME_ASSASSIN, RBK_NAME_SKILL},
        {RBK_NAME_PHANTASMAGORIA, RBK_NAME_CLERIC, RBK_NAME_SPELL},
        {RBK_NAME_SERVILE_POSSESSIONS, RBK_NAME_GUARDIAN, RBK_NAME_SKILL},
        {RBK_NAME_SHIFTING_CURRENTS, RBK_NAME_MAGE, RBK_NAME_SPELL}};
    start("Rai", 0);
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        rbk_definition definition = {.size = sizeof definition};
        assert_ok(rbk_mastery_get_definition(table, LINES[i][0], &definition));
        assert_int_equal(definition.class_name, LINES[i][1]);
        assert_int_equal(definition.type, LINES[i][2]);
    }
}

TEST(only_the_top_of_the_lineage_gives_a_bonus_and_the_mastery_stays) {
    start("Merlin, Kingslayer", RBK_NAME_FRACTURED_MEMORIES);
    ALLY(.name = name("Merlin, Surreal Figment"));
    assert_int_equal(sheen_from_a_kill(), 1);
    uint32_t other = lay_champion("Spirit of Merlin", A, RBK_ZONE_MATERIAL);
    DO(.kind = RBK_EVENT_LEVEL_UP, .card = other);
    assert_false(has_bonus(RBK_NAME_MERLIN));
    assert_int_equal(sheen_from_a_kill(), 0);
    DO(.kind = RBK_EVENT_DELEVEL, .player = A);
    assert_int_equal(card_of(other).zone, RBK_ZONE_MATERIAL);
    assert_int_equal(sheen_from_a_kill(), 1);
    assert_int_equal(sheen(), 2);
}

TEST(leveling_keeps_the_object_and_deleveling_fires_no_on_enter) {
    start("Spirit of Wind", 0);
    uint32_t next = lay_champion("Ciel, Loyal Valet", A, RBK_ZONE_MATERIAL);
    TRIGGER(.holder = champion(A), .event = RBK_EVENT_ENTER, .subject = RBK_WHO_SELF,
            .tag = DRAWS_ONE);
    lay_counters(champion(A), RBK_NAME_SHEEN, 2);
    DO(.kind = RBK_EVENT_DAMAGE, .card = champion(A), .amount = 3);
    ABILITY(.kind = RBK_ABILITY_SHIELD, .controller = A, .event = RBK_EVENT_DAMAGE,
            .card = champion(A), .amount = 2);
    DO(.kind = RBK_EVENT_LEVEL_UP, .card = next);
    DO(.kind = RBK_EVENT_DAMAGE, .card = next, .amount = 1);
    DO(.kind = RBK_EVENT_DELEVEL, .player = A);
    DO(.kind = RBK_EVENT_DAMAGE, .card = champion(A), .amount = 2);
    assert_int_equal(damage(A), 4);
    assert_int_equal(sheen_on(champion(A)), 2);
    assert_int_equal(count_in(RBK_ZONE_HAND), 0);
}

TEST(immortality_is_the_top_cards_so_the_host_carries_it_over) {
    for (int is_carried = 0; is_carried <= 1; is_carried++) {
        start("Spirit of Wind", 0);
        uint32_t next = lay_champion("Ciel", A, RBK_ZONE_MATERIAL);
        lay_flags(champion(A), RBK_CARD_IMMORTAL);
        DO(.kind = RBK_EVENT_DAMAGE, .card = champion(A), .amount = 25);
        lay_flags(next, is_carried ? RBK_CARD_IMMORTAL : 0);
        DO(.kind = RBK_EVENT_LEVEL_UP, .card = next);
        assert_int_equal(player_of(A).has_lost, !is_carried);
    }
}

TEST(the_three_damage_follows_a_champion_that_levels_in_response) {
    start("Merlin", RBK_NAME_FRACTURED_MEMORIES);
    hold_sheen_damage();
    DO(.kind = RBK_EVENT_LEVEL_UP, .card = lay_champion("Rai", B, RBK_ZONE_MATERIAL));
    assert_int_equal(damage(B), 5);
}

TEST(a_later_silence_switches_off_what_fractured_memories_grants) {
    start("Merlin", RBK_NAME_FRACTURED_MEMORIES);
    assert_int_equal(abilities_of(champion(A)).count, 2);
    silence_champion();
    assert_int_equal(abilities_of(champion(A)).count, 0);
    assert_int_equal(sheen_from_a_kill(), 0);
    DO(.kind = RBK_EVENT_LEVEL_UP, .card = lay_champion("Merlin, II", A, RBK_ZONE_MATERIAL));
    assert_int_equal(sheen_from_a_kill(), 0);
    DO(.kind = RBK_EVENT_END_TURN);
    assert_int_equal(sheen_from_a_kill(), 1);
}

TEST(a_mastery_gained_after_a_silence_has_the_later_timestamp) {
    start("Merlin", 0);
    silence_champion();
    DO(.kind = RBK_EVENT_GAIN_MASTERY, .player = A, .mastery = RBK_NAME_FRACTURED_MEMORIES);
    assert_int_equal(sheen_from_a_kill(), 1);
}

TEST(a_silence_is_timestamped_when_its_card_enters) {
    start("Merlin", 0);
    uint32_t gag = CARD(.owner = B, .zone = RBK_ZONE_HAND);
    ABILITY(.kind = RBK_ABILITY_SILENCE, .holder = gag, .type = RBK_NAME_CHAMPION);
    lay_mastery(A, RBK_NAME_FRACTURED_MEMORIES);
    DO(.kind = RBK_EVENT_MOVE, .card = gag, .to = RBK_ZONE_FIELD);
    assert_int_equal(sheen_from_a_kill(), 0);
}

TEST(a_silenced_champion_leaves_the_other_masteries_alone) {
    start("Ciel", RBK_NAME_SERVILE_POSSESSIONS);
    silence_champion();
    lay_omens(1);
    fight(champion(A), champion(B));
    assert_int_equal(damage(B), 3);
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    silence_champion();
    destroy(lay_specter(A));
    assert_int_equal(haunt(), 1);
    start("Kongming", RBK_NAME_SHIFTING_CURRENTS);
    silence_champion();
    DO(.kind = RBK_EVENT_END_PHASE);
    assert_int_equal(decision().kind, RBK_DECISION_DIRECTION);
}

TEST(locked_text_is_absent_in_every_zone) {
    start("Ciel", 0);
    uint32_t held = CARD(.zone = RBK_ZONE_HAND);
    ABILITY(.kind = RBK_ABILITY_STATIC, .holder = held, .needs_bonus = RBK_NAME_ALICE);
    uint32_t open =
        ABILITY(.kind = RBK_ABILITY_STATIC, .holder = held, .needs_bonus = RBK_NAME_CIEL);
    assert_ids(abilities_of(held), open);
}

TEST(a_restriction_is_its_controllers) {
    start("Merlin", RBK_NAME_FRACTURED_MEMORIES);
    rbk_card ally = card_of(ALLY(.owner = A));
    uint32_t bonus =
        ABILITY(.kind = RBK_ABILITY_STATIC, .holder = ally.id, .needs_bonus = RBK_NAME_MERLIN);
    assert_true(is_active(bonus));
    ally.controller = B;
    assert_ok(rbk_mastery_set_card(table, &ally, NULL));
    assert_false(is_active(bonus));
}

TEST(an_on_death_behind_a_bonus_looks_back_to_the_field) {
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    uint32_t stolen = ALLY(.owner = B, .controller = A);
    TRIGGER(.holder = stolen, .event = RBK_EVENT_DIE, .subject = RBK_WHO_SELF,
            .needs_bonus = RBK_NAME_ALICE, .tag = DRAWS_ONE);
    destroy(stolen);
    assert_int_equal(count_in(RBK_ZONE_HAND), 1);
}

TEST(an_ability_given_to_a_graveyard_card_after_phantasmagoria_survives_it) {
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    rbk_ability given = {.kind = RBK_ABILITY_STATIC,
                         .holder = CARD(.zone = RBK_ZONE_GRAVEYARD),
                         .zone = RBK_ZONE_GRAVEYARD,
                         .duration = RBK_UNTIL_MOVED};
    given.id = lay_ability(given);
    assert_true(is_active(given.id));
    DO(.kind = RBK_EVENT_GAIN_MASTERY, .player = A, .mastery = RBK_NAME_PHANTASMAGORIA);
    assert_false(is_active(given.id));
}

TEST(a_hosts_mastery_has_triggers_and_replacements_that_end_with_it) {
    start("Rai", 0);
    rbk_definition own = {.size = sizeof own, .name = name("Iron Vigil")};
    assert_ok(rbk_mastery_define(table, &own, NULL));
    ABILITY(.kind = RBK_ABILITY_PREVENT, .mastery = own.name, .event = RBK_EVENT_DAMAGE,
            .subject = RBK_WHO_YOU, .amount = 1);
    TRIGGER(.mastery = own.name, .event = RBK_EVENT_DAMAGE, .subject = RBK_WHO_YOU,
            .tag = DRAWS_ONE);
    DO(.kind = RBK_EVENT_GAIN_MASTERY, .player = A, .mastery = own.name);
    DO(.kind = RBK_EVENT_DAMAGE, .card = champion(A), .amount = 3);
    DO(.kind = RBK_EVENT_DAMAGE, .card = champion(B), .amount = 3);
    assert_int_equal(damage(A), 2);
    assert_int_equal(damage(B), 3);
    DO(.kind = RBK_EVENT_GAIN_MASTERY, .player = A, .mastery = RBK_NAME_PHANTASMAGORIA);
    DO(.kind = RBK_EVENT_DAMAGE, .card = champion(A), .amount = 3);
    assert_int_equal(damage(A), 5);
    assert_int_equal(count_in(RBK_ZONE_HAND), 1);
}

TEST(leveling_fires_the_new_cards_on_enter_and_nobody_elses) {
    start("Spirit of Wind", 0);
    uint32_t next = lay_champion("Ciel", A, RBK_ZONE_MATERIAL);
    TRIGGER(.holder = next, .event = RBK_EVENT_ENTER, .subject = RBK_WHO_SELF, .tag = DRAWS_ONE);
    TRIGGER(.holder = champion(B), .event = RBK_EVENT_ENTER, .tag = DRAWS_ONE);
    DO(.kind = RBK_EVENT_LEVEL_UP, .card = next);
    assert_int_equal(count_in(RBK_ZONE_HAND), 1);
    assert_int_equal(cards_in(B, RBK_ZONE_HAND).count, 0);
    DO(.kind = RBK_EVENT_MOVE, .card = ALLY(.zone = RBK_ZONE_MEMORY), .to = RBK_ZONE_FIELD);
    assert_int_equal(cards_in(B, RBK_ZONE_HAND).count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_mastery_has_its_type_line),
        cmocka_unit_test(only_the_top_of_the_lineage_gives_a_bonus_and_the_mastery_stays),
        cmocka_unit_test(leveling_keeps_the_object_and_deleveling_fires_no_on_enter),
        cmocka_unit_test(immortality_is_the_top_cards_so_the_host_carries_it_over),
        cmocka_unit_test(the_three_damage_follows_a_champion_that_levels_in_response),
        cmocka_unit_test(a_later_silence_switches_off_what_fractured_memories_grants),
        cmocka_unit_test(a_mastery_gained_after_a_silence_has_the_later_timestamp),
        cmocka_unit_test(a_silence_is_timestamped_when_its_card_enters),
        cmocka_unit_test(a_silenced_champion_leaves_the_other_masteries_alone),
        cmocka_unit_test(locked_text_is_absent_in_every_zone),
        cmocka_unit_test(a_restriction_is_its_controllers),
        cmocka_unit_test(an_on_death_behind_a_bonus_looks_back_to_the_field),
        cmocka_unit_test(an_ability_given_to_a_graveyard_card_after_phantasmagoria_survives_it),
        cmocka_unit_test(a_hosts_mastery_has_triggers_and_replacements_that_end_with_it),
        cmocka_unit_test(leveling_fires_the_new_cards_on_enter_and_nobody_elses),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
