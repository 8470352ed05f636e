/* Restrictions, inherited and given abilities, durations, and the newer replacements. */
#include "support/host.h"

static uint32_t level_up(rbk_card card) {
    card.zone = RBK_ZONE_MATERIAL;
    card.types[0] = RBK_NAME_CHAMPION;
    card.life = 20;
    uint32_t id = lay_card(card);
    DO(.kind = RBK_EVENT_LEVEL_UP, .card = id);
    return id;
}
#define LEVEL_UP(...) level_up((rbk_card){__VA_ARGS__})
#define STATIC(...) ABILITY(.kind = RBK_ABILITY_STATIC, __VA_ARGS__)

static int32_t deal(uint32_t card, int32_t amount) {
    DO(.kind = RBK_EVENT_DAMAGE, .card = card, .amount = amount);
    return card_of(card).damage;
}

TEST(a_class_bonus_needs_a_class_that_the_top_card_shares) {
    start_as_rai(0);
    uint32_t card = CARD(.subtypes = {name("Human"), name("Warrior"), RBK_NAME_MAGE});
    uint32_t bonus = STATIC(.holder = card, .needs_shared = RBK_SHARED_CLASS);
    LEVEL_UP(.subtypes = {RBK_NAME_CLERIC, name("Warrior")});
    assert_true(is_active(bonus));
    LEVEL_UP(.subtypes = {name("Human"), RBK_NAME_CLERIC});
    assert_false(is_active(bonus));
    LEVEL_UP(.subtypes = {RBK_NAME_MAGE});
    assert_true(is_active(bonus));
}

TEST(an_element_bonus_counts_every_champion_card_of_the_lineage_and_no_other) {
    start_as_rai(0);
    uint32_t fire =
        STATIC(.holder = CARD(.element = name("Fire")), .needs_shared = RBK_SHARED_ELEMENT);
    uint32_t none = STATIC(.holder = CARD(.owner = A), .needs_shared = RBK_SHARED_ELEMENT);
    CARD(.zone = RBK_ZONE_LINEAGE, .element = name("Fire"));
    assert_false(is_active(fire));
    LEVEL_UP(.element = name("Fire"));
    LEVEL_UP(.element = name("Water"));
    assert_true(is_active(fire));
    assert_false(is_active(none));
}

TEST(level_n_counts_the_champions_modifiers) {
    start_as_rai(0);
    uint32_t locked = STATIC(.holder = CARD(.owner = A), .needs_level = 2);
    LEVEL_UP(.level = 1);
    assert_false(is_active(locked));
    ABILITY(.kind = RBK_ABILITY_CHANGE, .controller = A, .card = champion(A),
            .stats = RBK_STAT_LEVEL, .amount = 1, .duration = RBK_UNTIL_END_OF_TURN);
    assert_true(is_active(locked));
    DO(.kind = RBK_EVENT_END_TURN);
    assert_false(is_active(locked));
    LEVEL_UP(.level = 2);
    assert_true(is_active(locked));
}

TEST(the_champion_has_the_inherited_effects_of_its_lineage_as_their_source) {
    start_as_rai(0);
    uint32_t valet = champion(A);
    TRIGGER(.holder = valet, .event = RBK_EVENT_END_PHASE, .subject = RBK_WHO_YOU,
            .flags = RBK_ABILITY_FLAG_INHERITED);
    TRIGGER(.holder = valet, .event = RBK_EVENT_END_PHASE);
    TRIGGER(.holder = CARD(.owner = A), .event = RBK_EVENT_END_PHASE,
            .flags = RBK_ABILITY_FLAG_INHERITED);
    uint32_t adept = LEVEL_UP(.level = 1);
    DO(.kind = RBK_EVENT_END_PHASE);
    assert_int_equal(count_logged(RBK_EVENT_TRIGGER), 1);
    assert_int_equal(last_event(RBK_EVENT_TRIGGER).card, adept);
    ABILITY(.kind = RBK_ABILITY_SILENCE, .controller = B, .card = adept);
    DO(.kind = RBK_EVENT_END_PHASE);
    assert_int_equal(count_logged(RBK_EVENT_TRIGGER), 1);
}

TEST(a_card_under_anothers_lineage_serves_that_champion_and_goes_back_to_its_owner) {
    start_as_rai(0);
    uint32_t curse = CARD(.zone = RBK_ZONE_HAND);
    ABILITY(.kind = RBK_ABILITY_CHANGE, .holder = curse, .subject = RBK_WHO_SELF,
            .stats = RBK_STAT_LIFE, .amount = -3, .flags = RBK_ABILITY_FLAG_INHERITED);
    DO(.kind = RBK_EVENT_MOVE, .card = curse, .to = RBK_ZONE_LINEAGE, .target = champion(B));
    reload_table();
    assert_ids(cards_in(B, RBK_ZONE_LINEAGE), curse);
    assert_stats(champion(B), 2, 17);
    assert_stats(champion(A), 2, 20);
    destroy(curse);
    assert_ids(cards_in(A, RBK_ZONE_GRAVEYARD), curse);
    deal(champion(B), 17);
    DO(.kind = RBK_EVENT_MOVE, .card = curse, .to = RBK_ZONE_LINEAGE, .target = champion(B));
    assert_int_equal(table_state().winner, A);
}

TEST(a_live_set_has_a_keyword_while_it_fits_and_the_amounts_add_up) {
    start_as_rai(0);
    uint32_t banner = CARD(.owner = A), unit = ALLY(.owner = A), enemy = ALLY(.owner = B);
    int32_t amount;
    STATIC(.holder = banner, .label = name("Retort"), .amount = 2, .given_zone = RBK_ZONE_FIELD,
           .given_who = RBK_WHO_YOU, .given_type = RBK_NAME_ALLY, .given_marker = RBK_NAME_SHEEN);
    assert_false(has_keyword(unit, "Retort"));
    lay_counters(unit, RBK_NAME_SHEEN, 1);
    lay_counters(enemy, RBK_NAME_SHEEN, 1);
    STATIC(.holder = unit, .label = name("Retort"), .amount = 1);
    assert_true(rbk_mastery_has_keyword(table, unit, name("Retort"), &amount));
    assert_int_equal(amount, 3);
    assert_int_equal(abilities_of(unit).count, 2);
    assert_false(has_keyword(enemy, "Retort") || has_keyword(banner, "Retort"));
    destroy(banner);
    assert_int_equal(abilities_of(unit).count, 1);
}

TEST(a_fixed_set_keeps_its_keyword_and_a_latecomer_has_none) {
    start_as_rai(0);
    uint32_t early = ALLY(.owner = A);
    STATIC(.controller = A, .label = name("Stealth"), .type = RBK_NAME_ALLY,
           .flags = RBK_ABILITY_FLAG_FIXED, .duration = RBK_UNTIL_END_OF_TURN);
    assert_true(has_keyword(early, "Stealth"));
    assert_false(has_keyword(ALLY(.owner = A), "Stealth"));
    DO(.kind = RBK_EVENT_END_TURN);
    assert_false(has_keyword(early, "Stealth"));
}

TEST(each_card_uses_a_given_trigger_or_activated_ability_as_its_own) {
    start_as_rai(0);
    uint32_t own = ALLY(.owner = A), enemy = ALLY(.owner = B);
    TRIGGER(.controller = A, .given_zone = RBK_ZONE_FIELD, .given_type = RBK_NAME_ALLY,
            .event = RBK_EVENT_DIE, .subject = RBK_WHO_SELF, .tag = DRAWS_ONE);
    uint32_t given = ABILITY(.kind = RBK_ABILITY_ACTIVATED, .controller = A,
                             .given_zone = RBK_ZONE_FIELD, .given_type = RBK_NAME_ALLY);
    assert_refused(rbk_mastery_push(table,
                                    SIZED(rbk_entry, .kind = RBK_ENTRY_ABILITY, .ability = given,
                                          .source = champion(A)),
                                    NULL, &error),
                   RBK_ILLEGAL_ACTION, "inactive");
    assert_int_equal(
        entry_of(PUSH(.kind = RBK_ENTRY_ABILITY, .ability = given, .source = own)).source, own);
    destroy(enemy);
    assert_int_equal(cards_in(B, RBK_ZONE_HAND).count, 1);
    assert_int_equal(count_in(RBK_ZONE_HAND), 0);
}

TEST(cards_that_die_together_each_see_the_other_with_a_given_trigger) {
    start_as_rai(0);
    TRIGGER(.controller = A, .given_zone = RBK_ZONE_FIELD, .given_type = RBK_NAME_ALLY,
            .event = RBK_EVENT_DIE);
    ACT(.kind = RBK_EVENT_DAMAGE, .card = ALLY(.owner = A), .amount = 2);
    DO(.kind = RBK_EVENT_DAMAGE, .card = ALLY(.owner = A), .amount = 2);
    assert_int_equal(count_logged(RBK_EVENT_TRIGGER), 4);
}

TEST(a_shield_for_each_unit_is_used_up_alone_and_triggers_for_what_it_prevents) {
    start_as_rai(0);
    lay_mastery(A, RBK_NAME_FRACTURED_MEMORIES);
    uint32_t first = CARD(.types = {RBK_NAME_ALLY}, .life = 9),
             second = CARD(.types = {RBK_NAME_ALLY}, .life = 9);
    ABILITY(.kind = RBK_ABILITY_SHIELD, .controller = A, .event = RBK_EVENT_DAMAGE, .amount = 2,
            .subject = RBK_WHO_YOU, .type = name("Unit"),
            .flags = RBK_ABILITY_FLAG_FIXED | RBK_ABILITY_FLAG_REFLEXIVE,
            .tag = DOES(.kind = RBK_EVENT_ADD_COUNTERS, .counter = RBK_NAME_SHEEN, .amount = 2));
    assert_int_equal(deal(first, 3), 1);
    assert_int_equal(deal(first, 3), 4);
    assert_int_equal(deal(champion(B), 3), 3);
    DO(.kind = RBK_EVENT_DAMAGE, .card = second, .amount = 1, .flags = RBK_FLAG_UNPREVENTABLE);
    assert_int_equal(sheen(), 2);
    ACT(.kind = RBK_EVENT_DAMAGE, .card = second, .amount = 1);
    hold();
    assert_int_equal(top().amount, 1);
    assert_int_equal(deal(second, 3), 3);
    assert_int_equal(sheen(), 6);
}

TEST(all_but_some_damage_can_be_prevented) {
    start_as_rai(0);
    ABILITY(.kind = RBK_ABILITY_PREVENT_ALL_BUT, .controller = A, .event = RBK_EVENT_DAMAGE,
            .amount = 2);
    assert_int_equal(deal(champion(A), 7), 2);
    assert_int_equal(deal(champion(A), 1), 3);
    DO(.kind = RBK_EVENT_DAMAGE, .card = champion(A), .amount = 7, .flags = RBK_FLAG_UNPREVENTABLE);
    assert_int_equal(damage(A), 10);
}

TEST(a_card_can_enter_rested_and_with_several_kinds_of_counter) {
    start_as_rai(0);
    uint32_t unit = CARD(.zone = RBK_ZONE_HAND, .flags = RBK_CARD_HAS_LIFE),
             discarded = ALLY(.zone = RBK_ZONE_HAND);
    ABILITY(.kind = RBK_ABILITY_ENTER_RESTED, .controller = B, .event = RBK_EVENT_MOVE);
    ABILITY(.kind = RBK_ABILITY_ENTER_WITH, .controller = B, .event = RBK_EVENT_MOVE,
            .counter = RBK_NAME_SHEEN, .amount = 1);
    ABILITY(.kind = RBK_ABILITY_ENTER_WITH, .controller = B, .event = RBK_EVENT_MOVE,
            .counter = name("buff"), .amount = 2);
    PLAY(.kind = RBK_EVENT_MOVE, .card = unit, .to = RBK_ZONE_FIELD, .counter = RBK_NAME_SHEEN,
         .amount = 3);
    assert_true(card_of(unit).flags & RBK_CARD_RESTED);
    assert_int_equal(sheen_on(unit), 4);
    assert_stats(unit, 0, 2);
    destroy(discarded);
    assert_zone(discarded, "graveyard");
    assert_int_equal(card_of(discarded).flags + sheen_on(discarded), 0);
}

static void pass_turn(void) {
    DO(.kind = RBK_EVENT_END_TURN);
    DO(.kind = RBK_EVENT_BEGIN_TURN);
    reload_table();
}

TEST(a_duration_can_reach_the_start_or_the_end_of_a_players_next_turn) {
    start_as_rai(0);
    const struct {
        uint16_t duration, whose_turn;
        int turns; /* The later ones in which it still works. */
    } cases[] = {{RBK_UNTIL_NEXT_TURN, B, 0},
                 {RBK_UNTIL_NEXT_TURN, 0, 1},
                 {RBK_UNTIL_END_OF_NEXT_TURN, B, 1},
                 {RBK_UNTIL_END_OF_NEXT_TURN, 0, 2}};
    uint32_t effects[COUNT_OF(cases)];
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        effects[i] = STATIC(.controller = A, .duration = cases[i].duration,
                            .whose_turn = cases[i].whose_turn);
    for (int turn = 0; turn <= 3; turn++, pass_turn())
        for (size_t i = 0; i < COUNT_OF(cases); i++)
            assert_int_equal(is_active(effects[i]), turn <= cases[i].turns);
}

TEST(a_trigger_sees_the_start_of_one_phase_of_its_own_player) {
    start_as_rai(0);
    TRIGGER(.controller = A, .event = RBK_EVENT_BEGIN_PHASE, .subject = RBK_WHO_YOU,
            .about = name("recollection"), .label = name("Recall"));
    assert_string_equal(PLAY(.kind = RBK_EVENT_BEGIN_PHASE, .label = name("main")), "");
    assert_string_equal(PLAY(.kind = RBK_EVENT_BEGIN_PHASE, .label = name("recollection")),
                        "Recall");
    pass_turn();
    assert_string_equal(PLAY(.kind = RBK_EVENT_BEGIN_PHASE, .label = name("recollection")), "");
}

TEST(recovering_triggers_unless_it_is_of_0_and_heals_the_champion_alone) {
    start_as_rai(0);
    uint32_t unit = ALLY(.owner = A);
    TRIGGER(.controller = A, .event = RBK_EVENT_RECOVER, .subject = RBK_WHO_YOU);
    deal(unit, 1);
    deal(champion(A), 2);
    DO(.kind = RBK_EVENT_RECOVER, .player = A, .amount = 3, .flags = RBK_FLAG_EXACT);
    assert_true(has_failed());
    const int32_t amounts[] = {3, 1, 0};
    for (size_t i = 0; i < COUNT_OF(amounts); i++)
        DO(.kind = RBK_EVENT_RECOVER, .player = A, .amount = amounts[i]);
    assert_int_equal(count_logged(RBK_EVENT_TRIGGER), 2);
    assert_int_equal(last_event(RBK_EVENT_RECOVER).amount, 1);
    assert_int_equal(last_event(RBK_EVENT_HEAL).amount, 2);
    assert_int_equal(damage(A), 0);
    assert_int_equal(card_of(unit).damage, 1);
}

static bool is_rested(uint32_t card) {
    return card_of(card).flags & RBK_CARD_RESTED;
}

TEST(a_champion_stays_rested_through_its_levels_and_an_ally_returns_awake) {
    start_as_rai(0);
    uint32_t unit = ALLY(.flags = RBK_CARD_RESTED);
    DO(.kind = RBK_EVENT_REST, .card = unit);
    assert_true(has_failed());
    destroy(unit);
    DO(.kind = RBK_EVENT_MOVE, .card = unit, .to = RBK_ZONE_FIELD);
    assert_false(is_rested(unit));
    DO(.kind = RBK_EVENT_REST, .card = champion(A));
    assert_true(is_rested(LEVEL_UP(.level = 1)));
    DO(.kind = RBK_EVENT_WAKE, .card = champion(A));
    DO(.kind = RBK_EVENT_DELEVEL, .player = A);
    assert_false(is_rested(champion(A)));
}

TEST(a_guest_gets_a_recovery_as_a_request_and_reports_it) {
    start_as_rai(RBK_MASTERY_GUEST);
    REPORT(.kind = RBK_EVENT_DAMAGE, .card = champion(A), .amount = 5);
    ACT(.kind = RBK_EVENT_RECOVER, .player = A, .amount = 2);
    step_to("request");
    assert_int_equal(damage(A), 5);
    REPORT(.kind = RBK_EVENT_RECOVER, .player = A, .amount = 2);
    assert_ok(rbk_mastery_reply(table, NULL, NULL));
    step_to("idle");
    assert_int_equal(damage(A), 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_class_bonus_needs_a_class_that_the_top_card_shares),
        cmocka_unit_test(an_element_bonus_counts_every_champion_card_of_the_lineage_and_no_other),
        cmocka_unit_test(level_n_counts_the_champions_modifiers),
        cmocka_unit_test(the_champion_has_the_inherited_effects_of_its_lineage_as_their_source),
        cmocka_unit_test(
            a_card_under_anothers_lineage_serves_that_champion_and_goes_back_to_its_owner),
        cmocka_unit_test(a_live_set_has_a_keyword_while_it_fits_and_the_amounts_add_up),
        cmocka_unit_test(a_fixed_set_keeps_its_keyword_and_a_latecomer_has_none),
        cmocka_unit_test(each_card_uses_a_given_trigger_or_activated_ability_as_its_own),
        cmocka_unit_test(cards_that_die_together_each_see_the_other_with_a_given_trigger),
        cmocka_unit_test(a_shield_for_each_unit_is_used_up_alone_and_triggers_for_what_it_prevents),
        cmocka_unit_test(all_but_some_damage_can_be_prevented),
        cmocka_unit_test(a_card_can_enter_rested_and_with_several_kinds_of_counter),
        cmocka_unit_test(a_duration_can_reach_the_start_or_the_end_of_a_players_next_turn),
        cmocka_unit_test(a_trigger_sees_the_start_of_one_phase_of_its_own_player),
        cmocka_unit_test(recovering_triggers_unless_it_is_of_0_and_heals_the_champion_alone),
        cmocka_unit_test(a_champion_stays_rested_through_its_levels_and_an_ally_returns_awake),
        cmocka_unit_test(a_guest_gets_a_recovery_as_a_request_and_reports_it),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
