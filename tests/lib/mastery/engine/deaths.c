/* Hits, kills, deaths and losses, where masteries and a host's cards mix. */
#include "support/host.h"

static void start_merlin(void) {
    start("Merlin", RBK_NAME_FRACTURED_MEMORIES);
}

static uint32_t lay_glazed(int32_t counters, uint16_t flags) {
    uint32_t ally = ALLY(.owner = B, .power = 1, .flags = flags);
    lay_counters(ally, RBK_NAME_SHEEN, counters);
    return ally;
}

static void deal_combat_damage(void) {
    ACT(.kind = RBK_EVENT_COMBAT_DAMAGE);
    hold();
}

TEST(a_champion_that_retaliates_can_hit_and_kill) {
    start_merlin();
    DO(.kind = RBK_EVENT_BEGIN_TURN, .player = B);
    declare_attack(lay_glazed(2, 0), champion(A));
    ACT(.kind = RBK_EVENT_RETALIATE, .card = champion(A));
    DO(.kind = RBK_EVENT_COMBAT_DAMAGE);
    assert_int_equal(sheen(), 2);
    DO(.kind = RBK_EVENT_END_COMBAT);
    declare_attack(champion(B), champion(A));
    ACT(.kind = RBK_EVENT_RETALIATE, .card = champion(A));
    deal_combat_damage();
    assert_int_equal(top().label, RBK_NAME_ON_CHAMPION_HIT);
}

TEST(a_cleave_puts_its_kills_above_its_hit) {
    start_merlin();
    declare_attack(champion(A), champion(B));
    ACT(.kind = RBK_EVENT_DEFEND, .card = lay_glazed(2, 0));
    ACT(.kind = RBK_EVENT_DEFEND, .card = lay_glazed(3, RBK_CARD_TOKEN));
    deal_combat_damage();
    assert_int_equal(options().count, 2);
    run();
    assert_int_equal(decision().kind, RBK_DECISION_YES_NO);
    assert_int_equal(sheen(), 5);
}

TEST(an_ephemeral_or_immortal_ally_is_not_killed) {
    start_merlin();
    uint32_t ephemeral = lay_glazed(1, RBK_CARD_EPHEMERAL);
    uint32_t immortal = lay_glazed(2, RBK_CARD_IMMORTAL);
    fight(champion(A), ephemeral);
    fight(champion(A), immortal);
    assert_int_equal(card_of(ephemeral).zone, RBK_ZONE_BANISHMENT);
    assert_int_equal(card_of(immortal).zone, RBK_ZONE_FIELD);
    lay_flags(immortal, 0);
    run();
    assert_int_equal(card_of(immortal).zone, RBK_ZONE_GRAVEYARD);
    assert_int_equal(sheen(), 0);
}

TEST(a_death_from_an_on_hit_effect_is_no_kill) {
    start_merlin();
    uint32_t victim = lay_glazed(2, 0);
    ABILITY(.kind = RBK_ABILITY_POWER, .controller = B, .amount = -1);
    TRIGGER(.holder = champion(A), .event = RBK_EVENT_HIT, .agent = RBK_WHO_SELF,
            .tag = DOES(.kind = RBK_EVENT_DAMAGE, .card = victim, .amount = 1));
    fight(champion(A), victim);
    assert_int_equal(card_of(victim).zone, RBK_ZONE_GRAVEYARD);
    assert_int_equal(sheen(), 0);
}

TEST(the_last_known_sheen_survives_a_second_change_of_zone) {
    start_merlin();
    uint32_t victim = lay_glazed(4, 0);
    strike(champion(A), victim);
    DO(.kind = RBK_EVENT_MOVE, .card = victim, .to = RBK_ZONE_BANISHMENT);
    assert_int_equal(rbk_mastery_count_counters(table, RBK_ON_LAST_KNOWN, victim, RBK_NAME_SHEEN),
                     0);
    assert_int_equal(sheen(), 4);
}

TEST(bulwark_stops_one_hit_and_an_attack_without_power_spends_none) {
    start_merlin();
    rbk_name bulwark = name("bulwark");
    ABILITY(.kind = RBK_ABILITY_PREVENT, .controller = B, .event = RBK_EVENT_DAMAGE,
            .with_flags = RBK_FLAG_COMBAT, .card_counter = bulwark);
    lay_counters(champion(B), bulwark, 1);
    fight(ALLY(.power = 0), champion(B));
    fight(champion(A), champion(B));
    assert_int_equal(count_logged(RBK_EVENT_HIT), 0);
    fight(champion(A), champion(B));
    assert_int_equal(damage(B), 2);
}

TEST(the_omen_bonus_joins_the_weapon_before_prevention_and_outlasts_the_mastery) {
    start("Ciel", RBK_NAME_SERVILE_POSSESSIONS);
    lay_omens(3);
    ABILITY(.kind = RBK_ABILITY_PREVENT, .controller = B, .event = RBK_EVENT_DAMAGE, .amount = 4);
    DO(.kind = RBK_EVENT_ATTACK, .card = champion(A), .target = champion(B), .amount = 1);
    DO(.kind = RBK_EVENT_LOSE_MASTERY, .player = A);
    deal_combat_damage();
    assert_int_equal(damage(B), 1);
}

TEST(the_omen_bonus_is_for_its_own_attack_alone) {
    start("Ciel", RBK_NAME_SERVILE_POSSESSIONS);
    lay_omens(5);
    declare_attack(champion(A), champion(B));
    ACT(.kind = RBK_EVENT_END_COMBAT);
    DO(.kind = RBK_EVENT_ATTACK, .card = ALLY(.power = 1), .target = champion(B));
    assert_int_equal(attack().power, 1);
    assert_int_equal(count_in(RBK_ZONE_MEMORY), 1);
}

TEST(a_retaliation_is_no_attack_for_servile_possessions) {
    start("Ciel", RBK_NAME_SERVILE_POSSESSIONS);
    lay_omens(5);
    DO(.kind = RBK_EVENT_BEGIN_TURN, .player = B);
    declare_attack(champion(B), champion(A));
    ACT(.kind = RBK_EVENT_RETALIATE, .card = champion(A));
    deal_combat_damage();
    assert_int_equal(damage(A), 2);
    assert_int_equal(damage(B), 2);
}

TEST(the_draw_into_memory_triggers_what_a_draw_does) {
    start("Ciel", RBK_NAME_SERVILE_POSSESSIONS);
    lay_omens(5);
    TRIGGER(.holder = champion(B), .event = RBK_EVENT_DRAW, .subject = RBK_WHO_OPPONENT,
            .tag = DOES(.kind = RBK_EVENT_DAMAGE, .card = champion(A), .amount = 1));
    fight(champion(A), champion(B));
    assert_int_equal(damage(A), 1);
}

TEST(the_clean_up_clears_the_damage_of_allies_alone) {
    start_merlin();
    uint32_t ally = ALLY(.owner = B);
    DO(.kind = RBK_EVENT_DAMAGE, .card = ally, .amount = 1);
    DO(.kind = RBK_EVENT_DAMAGE, .card = champion(B), .amount = 1);
    DO(.kind = RBK_EVENT_END_TURN);
    assert_int_equal(card_of(ally).damage, 0);
    assert_int_equal(damage(B), 1);
}

TEST(a_lethal_hit_ends_the_game_before_its_trigger_and_two_are_a_draw) {
    for (int is_mutual = 0; is_mutual <= 1; is_mutual++) {
        start_merlin();
        DO(.kind = RBK_EVENT_DAMAGE, .card = champion(A), .amount = 17 + is_mutual);
        DO(.kind = RBK_EVENT_DAMAGE, .card = champion(B), .amount = 18);
        declare_attack(champion(A), champion(B));
        ACT(.kind = RBK_EVENT_RETALIATE, .card = champion(B));
        deal_combat_damage();
        assert_true(table_state().is_over);
        assert_int_equal(table_state().winner, is_mutual ? 0 : A);
    }
}

TEST(a_player_without_a_champion_loses) {
    start_merlin();
    DO(.kind = RBK_EVENT_MOVE, .card = champion(A), .to = RBK_ZONE_BANISHMENT);
    assert_int_equal(table_state().winner, B);
}

TEST(a_losers_cards_leave_without_dying_and_the_hit_on_them_moves_nothing) {
    start_with((rbk_mastery_options){.players = 3}, "Merlin", RBK_NAME_FRACTURED_MEMORIES);
    uint32_t borrowed = ALLY(.owner = B, .controller = A);
    TRIGGER(.holder = champion(C), .event = RBK_EVENT_DIE, .type = RBK_NAME_ALLY, .tag = DRAWS_ONE);
    lay_counters(champion(B), RBK_NAME_SHEEN, 3);
    DO(.kind = RBK_EVENT_DAMAGE, .card = champion(B), .amount = 18);
    strike(champion(A), champion(B));
    run();
    answer(RBK_YES);
    assert_int_equal(card_of(borrowed).zone, RBK_ZONE_GONE);
    assert_int_equal(cards_in(C, RBK_ZONE_HAND).count, 0);
    assert_int_equal(sheen(), 0);
    DO(.kind = RBK_EVENT_END_TURN);
    DO(.kind = RBK_EVENT_BEGIN_TURN);
    assert_int_equal(table_state().turn_player, C);
}

static bool destroy_and_return(const rbk_stop *stop) {
    uint32_t target = entry_of(stop->entry).target;
    ACT(.kind = RBK_EVENT_MOVE, .card = target, .to = RBK_ZONE_GRAVEYARD);
    ACT(.kind = RBK_EVENT_MOVE, .card = target, .to = RBK_ZONE_FIELD);
    return true;
}

TEST(a_token_that_has_left_the_field_cannot_move_again) {
    for (int is_token = 0; is_token <= 1; is_token++) {
        start("Alice", RBK_NAME_PHANTASMAGORIA);
        uint32_t specter = lay_specter(A);
        lay_flags(specter, is_token ? RBK_CARD_TOKEN : 0);
        PUSH(.kind = RBK_ENTRY_ABILITY, .controller = A, .target = specter,
             .tag = text_tag(destroy_and_return));
        run();
        assert_int_equal(card_of(specter).zone, is_token ? RBK_ZONE_GONE : RBK_ZONE_FIELD);
        assert_int_equal(haunt(), 1);
    }
}

TEST(an_ally_that_leaves_and_returns_is_out_of_the_combat) {
    start_merlin();
    uint32_t defender = lay_glazed(2, 0);
    declare_attack(champion(A), defender);
    PUSH(.kind = RBK_ENTRY_ABILITY, .controller = B, .target = defender,
         .tag = text_tag(destroy_and_return));
    run();
    deal_combat_damage();
    assert_int_equal(card_of(defender).damage, 0);
    assert_int_equal(sheen_on(defender), 0);
}

TEST(a_subtype_given_on_the_field_counts_for_the_death_of_its_ally) {
    start("Alice", RBK_NAME_PHANTASMAGORIA);
    rbk_card ally = card_of(ALLY(.owner = A));
    ally.subtypes[0] = RBK_NAME_SPECTER;
    assert_ok(rbk_mastery_set_card(table, &ally, NULL));
    destroy(ally.id);
    destroy(ALLY(.subtypes = {RBK_NAME_SPECTER}, .flags = RBK_CARD_FACE_DOWN));
    assert_int_equal(haunt(), 1);
}

TEST(a_champions_death_can_be_replaced) {
    start_merlin();
    uint32_t ward = CARD(.owner = B);
    ABILITY(.kind = RBK_ABILITY_FORBID, .holder = ward, .event = RBK_EVENT_LOSE,
            .subject = RBK_WHO_YOU);
    DO(.kind = RBK_EVENT_DAMAGE, .card = champion(B), .amount = 20);
    assert_int_equal(hold().kind, RBK_STOP_IDLE);
    assert_int_equal(count_logged(RBK_EVENT_DIE), 0);
    destroy(ward);
    assert_int_equal(table_state().winner, A);
}

TEST(a_slain_champion_is_a_kill_but_no_ally_kill) {
    for (int is_combat = 0; is_combat <= 1; is_combat++) {
        start_with((rbk_mastery_options){.players = 3}, "Merlin", RBK_NAME_FRACTURED_MEMORIES);
        TRIGGER(.holder = champion(A), .event = RBK_EVENT_KILL, .agent = RBK_WHO_SELF,
                .tag = DRAWS_ONE);
        lay_counters(champion(B), RBK_NAME_SHEEN, 2);
        DO(.kind = RBK_EVENT_DAMAGE, .card = champion(B), .amount = is_combat ? 18 : 20);
        if (is_combat)
            fight(champion(A), champion(B));
        assert_true(player_of(B).has_lost);
        assert_int_equal(count_logged(RBK_EVENT_DIE), 1);
        assert_int_equal(count_in(RBK_ZONE_HAND), is_combat);
        assert_int_equal(sheen(), 0);
    }
}

TEST(an_entry_knows_that_its_target_has_left_and_returned) {
    start_merlin();
    uint32_t ally = ALLY(.owner = B);
    uint32_t waiting = PUSH(.kind = RBK_ENTRY_ABILITY, .controller = A, .target = ally);
    PUSH(.kind = RBK_ENTRY_ABILITY, .controller = B, .target = ally,
         .tag = text_tag(destroy_and_return));
    assert_false(entry_of(waiting).flags & RBK_ENTRY_FLAG_TARGET_MOVED);
    resolve_top();
    assert_int_equal(last_event(RBK_EVENT_FIZZLE).entry, waiting);
}

TEST(a_champion_that_levels_is_still_the_target) {
    start_merlin();
    uint32_t waiting = PUSH(.kind = RBK_ENTRY_ABILITY, .controller = A, .target = champion(B));
    ACT(.kind = RBK_EVENT_LEVEL_UP, .card = lay_champion("Rai", B, RBK_ZONE_MATERIAL));
    hold();
    assert_int_equal(entry_of(waiting).target, champion(B));
    assert_false(entry_of(waiting).flags & RBK_ENTRY_FLAG_TARGET_MOVED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_champion_that_retaliates_can_hit_and_kill),
        cmocka_unit_test(a_cleave_puts_its_kills_above_its_hit),
        cmocka_unit_test(an_ephemeral_or_immortal_ally_is_not_killed),
        cmocka_unit_test(a_death_from_an_on_hit_effect_is_no_kill),
        cmocka_unit_test(the_last_known_sheen_survives_a_second_change_of_zone),
        cmocka_unit_test(bulwark_stops_one_hit_and_an_attack_without_power_spends_none),
        cmocka_unit_test(
            the_omen_bonus_joins_the_weapon_before_prevention_and_outlasts_the_mastery),
        cmocka_unit_test(the_omen_bonus_is_for_its_own_attack_alone),
        cmocka_unit_test(a_retaliation_is_no_attack_for_servile_possessions),
        cmocka_unit_test(the_draw_into_memory_triggers_what_a_draw_does),
        cmocka_unit_test(the_clean_up_clears_the_damage_of_allies_alone),
        cmocka_unit_test(a_lethal_hit_ends_the_game_before_its_trigger_and_two_are_a_draw),
        cmocka_unit_test(a_player_without_a_champion_loses),
        cmocka_unit_test(a_losers_cards_leave_without_dying_and_the_hit_on_them_moves_nothing),
        cmocka_unit_test(a_token_that_has_left_the_field_cannot_move_again),
        cmocka_unit_test(an_ally_that_leaves_and_returns_is_out_of_the_combat),
        cmocka_unit_test(a_subtype_given_on_the_field_counts_for_the_death_of_its_ally),
        cmocka_unit_test(a_champions_death_can_be_replaced),
        cmocka_unit_test(a_slain_champion_is_a_kill_but_no_ally_kill),
        cmocka_unit_test(an_entry_knows_that_its_target_has_left_and_returned),
        cmocka_unit_test(a_champion_that_levels_is_still_the_target),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
