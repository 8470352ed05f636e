/* Attack cards and weapons, changes of target, Intercept, and retaliators. */
#include "support/host.h"

#define ON(its_event, its_holder, its_label)                                                       \
    TRIGGER(.holder = (its_holder), .event = (its_event), .label = name(its_label),                \
            .agent = (its_event) == RBK_EVENT_ATTACK ? 0 : RBK_WHO_SELF,                           \
            .subject = (its_event) == RBK_EVENT_ATTACK ? RBK_WHO_SELF : 0)

static uint32_t lay_attack_card(int32_t power) {
    return CARD(.zone = RBK_ZONE_INTENT, .power = power);
}

static uint32_t lay_weapon(uint16_t owner, int32_t power) {
    uint32_t weapon = CARD(.owner = owner, .power = power);
    lay_counters(weapon, name("durability"), 2);
    return weapon;
}

static int32_t durability(uint32_t weapon) {
    return counters_on(weapon, name("durability"));
}

static void wield(uint32_t weapon) {
    DO(.kind = RBK_EVENT_WIELD, .card = weapon);
}

TEST(the_attacker_its_intent_and_its_wielded_weapons_deal_one_instance) {
    start_as_rai(0);
    uint32_t sword = lay_weapon(A, 1), spare = lay_weapon(A, 8), slash = lay_attack_card(4);
    ABILITY(.kind = RBK_ABILITY_CHANGE, .controller = A, .card = slash, .stats = RBK_STAT_POWER,
            .amount = 3);
    ABILITY(.kind = RBK_ABILITY_PREVENT, .controller = B, .event = RBK_EVENT_DAMAGE, .amount = 1);
    wield(sword);
    fight(champion(A), champion(B));
    assert_int_equal(damage(B), 9);
    assert_int_equal(count_logged(RBK_EVENT_DAMAGE), 1);
    assert_int_equal(last_event(RBK_EVENT_DAMAGE).source, champion(A));
    assert_int_equal(durability(sword), 1);
    assert_int_equal(durability(spare), 2);
    fight(champion(A), champion(B));
    assert_int_equal(damage(B), 10);
}

TEST(what_left_before_the_damage_adds_nothing_and_does_not_trigger) {
    start_as_rai(0);
    uint32_t sword = lay_weapon(A, 1), slash = lay_attack_card(4);
    ON(RBK_EVENT_HIT, sword, "Sword");
    ON(RBK_EVENT_HIT, slash, "Slash");
    wield(sword);
    declare_attack(champion(A), champion(B));
    assert_int_equal(attack().power, 7);
    DO(.kind = RBK_EVENT_MOVE, .card = slash, .to = RBK_ZONE_BANISHMENT);
    DO(.kind = RBK_EVENT_MOVE, .card = sword, .to = RBK_ZONE_HAND);
    DO(.kind = RBK_EVENT_MOVE, .card = sword, .to = RBK_ZONE_FIELD);
    assert_string_equal(PLAY(.kind = RBK_EVENT_COMBAT_DAMAGE), "");
    assert_int_equal(damage(B), 2);
}

TEST(an_attack_card_has_on_attack_on_hit_and_on_kill_which_resolve_after_it_has_left) {
    start_as_rai(RBK_MASTERY_AUTO_PASS);
    uint32_t slash = lay_attack_card(1), victim = ALLY(.owner = B);
    ON(RBK_EVENT_ATTACK, slash, "Attack");
    ON(RBK_EVENT_HIT, slash, "Hit");
    ON(RBK_EVENT_KILL, slash, "Kill");
    ON(RBK_EVENT_HIT, lay_weapon(A, 1), "Not wielded");
    assert_string_equal(PLAY(.kind = RBK_EVENT_ATTACK, .card = champion(A), .target = victim),
                        "Attack");
    assert_zone(slash, "intent");
    ACT(.kind = RBK_EVENT_COMBAT_DAMAGE);
    step_to("resolve");
    assert_int_equal(last_stop.source, slash);
    assert_zone(slash, "graveyard");
    assert_string_equal(settle(), "Kill, Hit");
}

TEST(attack_cards_that_are_given_on_attack_or_on_hit_use_it) {
    start_as_rai(0);
    uint32_t slash = lay_attack_card(1);
    TRIGGER(.controller = A, .given_zone = RBK_ZONE_INTENT, .event = RBK_EVENT_ATTACK,
            .subject = RBK_WHO_SELF);
    TRIGGER(.controller = A, .given_zone = RBK_ZONE_INTENT, .event = RBK_EVENT_HIT,
            .agent = RBK_WHO_SELF);
    fight(champion(A), champion(B));
    assert_int_equal(count_logged(RBK_EVENT_TRIGGER), 2);
    assert_int_equal(last_event(RBK_EVENT_TRIGGER).card, slash);
}

TEST(an_intent_is_emptied_however_the_combat_ends) {
    const uint16_t endings[] = {RBK_EVENT_COMBAT_DAMAGE, RBK_EVENT_END_COMBAT, RBK_EVENT_END_TURN};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        start_as_rai(0);
        uint32_t plain = lay_attack_card(1),
                 fleeting = CARD(.zone = RBK_ZONE_INTENT, .flags = RBK_CARD_EPHEMERAL);
        uint32_t copy = CARD(.zone = RBK_ZONE_INTENT, .flags = RBK_CARD_TOKEN);
        declare_attack(champion(A), champion(B));
        DO(.kind = endings[i]);
        assert_zone(plain, "graveyard");
        assert_zone(fleeting, "banishment");
        assert_zone(copy, "gone");
    }
}

TEST(an_attack_card_resolves_into_the_intent_and_is_still_ephemeral) {
    start_as_rai(0);
    uint32_t slash = CARD(.zone = RBK_ZONE_GRAVEYARD, .power = 3, .flags = RBK_CARD_EPHEMERAL);
    PUSH(.kind = RBK_ENTRY_CARD, .source = slash,
         .tag = DOES(.kind = RBK_EVENT_MOVE, .card = slash, .to = RBK_ZONE_INTENT));
    run();
    fight(champion(A), champion(B));
    assert_int_equal(damage(B), 5);
    assert_zone(slash, "banishment");
}

TEST(a_weapon_wears_even_for_no_damage_but_not_without_a_defender) {
    for (int loses_defender = 0; loses_defender <= 1; loses_defender++) {
        start_as_rai(0);
        uint32_t sword = lay_weapon(A, 1), defender = ALLY(.owner = B);
        wield(sword);
        DO(.kind = RBK_EVENT_ATTACK, .card = champion(A), .target = defender, .amount = -3);
        if (loses_defender)
            destroy(defender);
        DO(.kind = RBK_EVENT_COMBAT_DAMAGE);
        assert_int_equal(count_logged(RBK_EVENT_DAMAGE), 0);
        assert_int_equal(durability(sword), loses_defender ? 2 : 1);
    }
}

TEST(a_weapon_of_the_defender_takes_no_part_in_a_retaliation) {
    start_as_rai(0);
    uint32_t attacker = CARD(.types = {RBK_NAME_ALLY}, .life = 3), shield = lay_weapon(B, 1);
    ON(RBK_EVENT_HIT, shield, "Hit");
    wield(shield);
    declare_attack(attacker, champion(B));
    DO(.kind = RBK_EVENT_RETALIATE, .card = champion(B));
    assert_string_equal(PLAY(.kind = RBK_EVENT_COMBAT_DAMAGE), "");
    assert_int_equal(card_of(attacker).damage, 2);
    assert_int_equal(durability(shield), 2);
}

TEST(a_wielded_champion_card_that_is_covered_is_wielded_no_more) {
    start_as_rai(0);
    wield(champion(A));
    DO(.kind = RBK_EVENT_LEVEL_UP, .card = lay_champion("Adept", A, RBK_ZONE_MATERIAL));
    reload_table();
    declare_attack(champion(A), champion(B));
    assert_int_equal(attack().power, 2);
}

TEST(retaliating_takes_power_above_0_and_deals_the_current_power_with_retort) {
    start_as_rai(0);
    uint32_t guard = CARD(.owner = B, .power = 1, .life = 9);
    lay_counters(guard, name("debuff"), 1);
    declare_attack(champion(A), guard);
    assert_refused(rbk_mastery_act(
                       table, SIZED(rbk_event, .kind = RBK_EVENT_RETALIATE, .card = guard), &error),
                   RBK_ILLEGAL_ACTION, "no-power");
    lay_counters(guard, name("debuff"), 0);
    DO(.kind = RBK_EVENT_RETALIATE, .card = guard);
    lay_counters(guard, name("buff"), 2);
    ABILITY(.kind = RBK_ABILITY_STATIC, .holder = guard, .label = name("Retort"), .amount = 4);
    DO(.kind = RBK_EVENT_COMBAT_DAMAGE);
    assert_int_equal(damage(A), 7);
}

TEST(the_attacking_player_orders_retaliators_and_the_lethal_one_kills) {
    for (int is_reversed = 0; is_reversed <= 1; is_reversed++) {
        start_as_rai(0);
        uint32_t guards[] = {CARD(.owner = B, .power = 2), CARD(.owner = B, .power = 2)};
        declare_attack(CARD(.types = {RBK_NAME_ALLY}, .life = 3), guards[0]);
        DO(.kind = RBK_EVENT_DEFEND, .card = guards[1]);
        for (int i = 0; i < 2; i++)
            DO(.kind = RBK_EVENT_RETALIATE, .card = guards[i]);
        ACT(.kind = RBK_EVENT_COMBAT_DAMAGE);
        step_to_decision("order-retaliators", A);
        reload_table();
        assert_ids(options(), guards[0], guards[1]);
        assert_ok(rbk_mastery_answer(
            table, A, (uint32_t[]){guards[is_reversed], guards[!is_reversed]}, 2, NULL));
        run();
        assert_int_equal(count_logged(RBK_EVENT_KILL), 1);
        assert_int_equal(last_event(RBK_EVENT_KILL).source, guards[!is_reversed]);
    }
}

TEST(the_old_target_stops_defending_but_still_retaliates) {
    start_as_rai(0);
    uint32_t guard = CARD(.owner = B, .life = 9);
    declare_attack(champion(A), champion(B));
    DO(.kind = RBK_EVENT_RETALIATE, .card = champion(B));
    DO(.kind = RBK_EVENT_RETARGET, .card = guard);
    assert_ids(defenders(), guard);
    assert_refused(
        rbk_mastery_act(table, SIZED(rbk_event, .kind = RBK_EVENT_RETARGET, .card = guard), &error),
        RBK_ILLEGAL_ACTION, "in-combat");
    DO(.kind = RBK_EVENT_COMBAT_DAMAGE);
    assert_int_equal(card_of(guard).damage, 2);
    assert_int_equal(damage(A), 2);
    assert_int_equal(damage(B), 0);
}

TEST(an_attack_that_lost_its_target_may_get_a_new_one) {
    start_as_rai(0);
    uint32_t guard = ALLY(.owner = B);
    declare_attack(champion(A), guard);
    destroy(guard);
    DO(.kind = RBK_EVENT_RETARGET, .card = champion(B));
    assert_ids(defenders(), champion(B));
}

/* Says whether the guard ends up defending, when the attack and the guard have those keywords. */
static bool takes_the_attack(bool intercepts, const char *of_attack, const char *of_guard) {
    start_as_rai(0);
    uint32_t guard = ALLY(.owner = B);
    KEYWORD(lay_attack_card(1), of_attack);
    KEYWORD(guard, of_guard);
    if (intercepts)
        KEYWORD(guard, "Intercept");
    DO(.kind = RBK_EVENT_ATTACK, .card = champion(A), .target = champion(B));
    if (!intercepts)
        DO(.kind = RBK_EVENT_RETARGET, .card = guard);
    while (decision().kind == RBK_DECISION_YES_NO)
        answer(RBK_YES);
    assert_false(card_of(guard).flags & RBK_CARD_RESTED);
    return defenders().of[0] == guard;
}

TEST(cleave_unblockable_and_stealth_limit_who_can_take_an_attack) {
    for (int intercepts = 0; intercepts <= 1; intercepts++) {
        assert_true(takes_the_attack(intercepts, "None", "None"));
        assert_false(takes_the_attack(intercepts, "Cleave", "None"));
        assert_int_equal(takes_the_attack(intercepts, "Unblockable", "None"), !intercepts);
        assert_false(takes_the_attack(intercepts, "None", "Stealth"));
        assert_true(takes_the_attack(intercepts, "True Sight", "Stealth"));
    }
}

TEST(intercept_triggers_once_for_an_awake_ally_whose_champion_is_attacked) {
    start_as_rai(0);
    uint32_t guard = ALLY(.owner = B);
    KEYWORD(guard, "Intercept");
    KEYWORD(guard, "Intercept");
    KEYWORD(ALLY(.owner = B, .flags = RBK_CARD_RESTED), "Intercept");
    KEYWORD(ALLY(.owner = A), "Intercept");
    fight(champion(A), CARD(.owner = B));
    assert_int_equal(count_logged(RBK_EVENT_TRIGGER), 0);
    DO(.kind = RBK_EVENT_ATTACK, .card = champion(A), .target = champion(B));
    assert_int_equal(count_logged(RBK_EVENT_TRIGGER), 1);
    assert_int_equal(decision().player, B);
    answer(RBK_NO);
    assert_ids(defenders(), champion(B));
}

TEST(an_ally_intercepts_if_rested_in_response_but_not_if_returned_or_stolen) {
    for (int way = 0; way < 3; way++) {
        start_as_rai(0);
        uint32_t guard = ALLY(.owner = B);
        KEYWORD(guard, "Intercept");
        declare_attack(champion(A), champion(B));
        rbk_card stolen = card_of(guard);
        stolen.controller = A;
        if (way == 0) {
            ACT(.kind = RBK_EVENT_REST, .card = guard);
        } else if (way == 1) {
            ACT(.kind = RBK_EVENT_MOVE, .card = guard, .to = RBK_ZONE_HAND);
            ACT(.kind = RBK_EVENT_MOVE, .card = guard, .to = RBK_ZONE_FIELD);
        } else {
            assert_ok(rbk_mastery_set_card(table, &stolen, NULL));
        }
        run();
        answer(RBK_YES);
        assert_ids(defenders(), way == 0 ? guard : champion(B));
    }
}

TEST(of_two_interceptors_only_the_first_to_resolve_defends) {
    start_as_rai(0);
    uint32_t last = ALLY(.owner = B), first = ALLY(.owner = B);
    ABILITY(.kind = RBK_ABILITY_STATIC, .controller = B, .label = name("Intercept"),
            .given_zone = RBK_ZONE_FIELD, .given_who = RBK_WHO_YOU);
    DO(.kind = RBK_EVENT_ATTACK, .card = champion(A), .target = champion(B));
    answer(RBK_YES);
    answer(RBK_YES);
    assert_ids(defenders(), first);
    assert_true(has_keyword(last, "Intercept"));
}

TEST(a_save_and_a_view_keep_the_weapons_and_the_intent) {
    start_as_rai(0);
    lay_attack_card(4);
    wield(lay_weapon(A, 1));
    declare_attack(champion(A), champion(B));
    reload_table();
    assert_int_equal(attack().power, 7);
    become_view(B);
    reload_table();
    assert_int_equal(attack().power, 7);
}

TEST(a_guest_reads_the_whole_power_and_gets_an_interception_as_a_request) {
    uint32_t taken;
    start_as_rai(RBK_MASTERY_GUEST);
    uint32_t guard = ALLY(.owner = B), slash = lay_attack_card(4);
    KEYWORD(guard, "Intercept");
    REPORT(.kind = RBK_EVENT_WIELD, .card = lay_weapon(A, 1));
    REPORT(.kind = RBK_EVENT_ATTACK, .card = champion(A), .target = champion(B));
    hold();
    assert_int_equal(attack().power, 7);
    assert_ok(rbk_mastery_take_trigger(table, &taken, NULL));
    assert_ok(rbk_mastery_resolve(table, taken, NULL));
    hold();
    answer(RBK_YES);
    assert_int_equal(stop_event().kind, RBK_EVENT_RETARGET);
    assert_ids(defenders(), champion(B));
    REPORT(.kind = RBK_EVENT_RETARGET, .card = guard);
    assert_ok(rbk_mastery_reply(table, NULL, NULL));
    step_to("idle");
    assert_ids(defenders(), guard);
    REPORT(.kind = RBK_EVENT_END_COMBAT);
    step_to("idle");
    assert_zone(slash, "intent");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_attacker_its_intent_and_its_wielded_weapons_deal_one_instance),
        cmocka_unit_test(what_left_before_the_damage_adds_nothing_and_does_not_trigger),
        cmocka_unit_test(
            an_attack_card_has_on_attack_on_hit_and_on_kill_which_resolve_after_it_has_left),
        cmocka_unit_test(attack_cards_that_are_given_on_attack_or_on_hit_use_it),
        cmocka_unit_test(an_intent_is_emptied_however_the_combat_ends),
        cmocka_unit_test(an_attack_card_resolves_into_the_intent_and_is_still_ephemeral),
        cmocka_unit_test(a_weapon_wears_even_for_no_damage_but_not_without_a_defender),
        cmocka_unit_test(a_weapon_of_the_defender_takes_no_part_in_a_retaliation),
        cmocka_unit_test(a_wielded_champion_card_that_is_covered_is_wielded_no_more),
        cmocka_unit_test(retaliating_takes_power_above_0_and_deals_the_current_power_with_retort),
        cmocka_unit_test(the_attacking_player_orders_retaliators_and_the_lethal_one_kills),
        cmocka_unit_test(the_old_target_stops_defending_but_still_retaliates),
        cmocka_unit_test(an_attack_that_lost_its_target_may_get_a_new_one),
        cmocka_unit_test(cleave_unblockable_and_stealth_limit_who_can_take_an_attack),
        cmocka_unit_test(intercept_triggers_once_for_an_awake_ally_whose_champion_is_attacked),
        cmocka_unit_test(an_ally_intercepts_if_rested_in_response_but_not_if_returned_or_stolen),
        cmocka_unit_test(of_two_interceptors_only_the_first_to_resolve_defends),
        cmocka_unit_test(a_save_and_a_view_keep_the_weapons_and_the_intent),
        cmocka_unit_test(a_guest_reads_the_whole_power_and_gets_an_interception_as_a_request),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
