/* Attacks, damage, state checks and losing. */
#include "support/host.h"

static void propose_blow(uint32_t attacker, uint32_t defender) {
    PLAY(.kind = RBK_EVENT_ATTACK, .card = attacker, .target = defender);
    ACT(.kind = RBK_EVENT_COMBAT_DAMAGE);
}

#define assert_illegal(reason, ...)                                                                \
    assert_refused(rbk_mastery_act(table, SIZED(rbk_event, __VA_ARGS__), &error),                  \
                   RBK_ILLEGAL_ACTION, reason)

TEST(a_hit_a_kill_and_a_death_are_told_apart_and_each_names_its_cause) {
    uint32_t hero = lay_champion("Hero", 1, RBK_ZONE_FIELD),
             first = lay_ally("Squire", 2, RBK_ZONE_FIELD),
             second = lay_ally("Page", 2, RBK_ZONE_FIELD);
    propose_blow(hero, first);
    settle();
    assert_int_equal(last_event(RBK_EVENT_HIT).cause_event, last_event(RBK_EVENT_DAMAGE).id);
    assert_int_equal(last_event(RBK_EVENT_HIT).cause, RBK_CAUSE_COMBAT);
    assert_int_equal(last_event(RBK_EVENT_KILL).cause, RBK_CAUSE_LETHAL_DAMAGE);
    assert_string_equal(
        drain_log(),
        "Hero attacks Squire. Squire takes 2 combat damage from Hero. Hero hits Squire. "
        "Combat damage has been dealt. Squire moves from the field to the graveyard. Squire dies. "
        "Hero "
        "kills Squire.");
    PLAY(.kind = RBK_EVENT_DAMAGE, .card = second, .source = hero, .amount = 2);
    assert_string_equal(
        drain_log(),
        "Page takes 2 damage from Hero. Page moves from the field to the graveyard. Page dies.");
}

TEST(kill_triggers_sit_above_hit_triggers_whoever_has_them) {
    uint32_t hero = lay_champion("Hero", 1, RBK_ZONE_FIELD),
             unit = lay_ally("Squire", 2, RBK_ZONE_FIELD);
    TRIGGER(.holder = unit, .event = RBK_EVENT_HIT, .subject = RBK_WHO_SELF,
            .label = name("Was hit"));
    TRIGGER(.holder = hero, .event = RBK_EVENT_KILL, .agent = RBK_WHO_SELF,
            .label = name("Killed"));
    propose_blow(hero, unit);
    assert_string_equal(settle(), "Killed, Was hit");
}

TEST(a_unit_finished_off_by_an_on_hit_effect_was_not_killed) {
    uint32_t attacker = lay_ally("Page", 1, RBK_ZONE_FIELD),
             unit = lay_ally("Squire", 2, RBK_ZONE_FIELD);
    TRIGGER(.holder = attacker, .event = RBK_EVENT_HIT, .agent = RBK_WHO_SELF);
    propose_blow(attacker, unit);
    step_to("resolve");
    ACT(.kind = RBK_EVENT_DAMAGE, .card = stop_event().card, .amount = 1);
    settle();
    assert_int_equal(last_event(RBK_EVENT_DIE).card, unit);
    assert_int_equal(last_event(RBK_EVENT_KILL).kind, 0);
}

TEST(several_defenders_are_hit_at_once_and_a_retaliation_can_kill) {
    uint32_t attacker =
        CARD(.name = name("Cleaver"), .owner = 1, .types = {RBK_NAME_ALLY}, .life = 1);
    uint32_t first = lay_ally("Squire", 2, RBK_ZONE_FIELD),
             second = lay_ally("Page", 2, RBK_ZONE_FIELD), listed[2];
    TRIGGER(.holder = attacker, .event = RBK_EVENT_KILL, .agent = RBK_WHO_SELF,
            .label = name("Cleaved"));
    TRIGGER(.holder = second, .event = RBK_EVENT_KILL, .agent = RBK_WHO_SELF,
            .label = name("Struck back"));
    ACT(.kind = RBK_EVENT_ATTACK, .card = attacker, .target = first, .amount = 2);
    ACT(.kind = RBK_EVENT_DEFEND, .card = second);
    PLAY(.kind = RBK_EVENT_RETALIATE, .card = second);
    assert_ok(rbk_mastery_list_defenders(table, listed, 2, NULL));
    assert_int_equal(listed[1], second);
    assert_string_equal(PLAY(.kind = RBK_EVENT_COMBAT_DAMAGE), "Struck back, Cleaved, Cleaved");
    assert_true(attack().is_dealt);
    assert_int_equal(attack().attacker, 0);
}

TEST(a_face_down_unit_has_no_power_to_strike_back_with) {
    uint32_t hero = lay_champion("Hero", 1, RBK_ZONE_FIELD);
    uint32_t masked = CARD(.name = name("Masked"), .owner = 2, .types = {RBK_NAME_ALLY}, .power = 3,
                           .life = 9, .flags = RBK_CARD_FACE_DOWN);
    ACT(.kind = RBK_EVENT_ATTACK, .card = hero, .target = masked);
    PLAY(.kind = RBK_EVENT_RETALIATE, .card = masked);
    PLAY(.kind = RBK_EVENT_COMBAT_DAMAGE);
    assert_int_equal(last_event(RBK_EVENT_HIT).card, masked);
    assert_int_equal(card_of(hero).damage, 0);
}

TEST(the_steps_of_combat_are_refused_out_of_place) {
    uint32_t hero = lay_champion("Hero", 1, RBK_ZONE_FIELD),
             unit = lay_ally("Squire", 2, RBK_ZONE_FIELD),
             other = lay_ally("Page", 2, RBK_ZONE_FIELD),
             held = lay_ally("Herald", 2, RBK_ZONE_HAND);
    assert_illegal("no-attack", .kind = RBK_EVENT_COMBAT_DAMAGE);
    assert_illegal("not-on-field", .kind = RBK_EVENT_ATTACK, .card = held, .target = hero);
    assert_illegal("not-on-field", .kind = RBK_EVENT_ATTACK, .card = hero, .target = held);
    assert_illegal("in-combat", .kind = RBK_EVENT_ATTACK, .card = hero, .target = hero);
    PLAY(.kind = RBK_EVENT_ATTACK, .card = hero, .target = unit);
    assert_illegal("in-combat", .kind = RBK_EVENT_ATTACK, .card = hero, .target = unit);
    assert_illegal("in-combat", .kind = RBK_EVENT_DEFEND, .card = unit);
    assert_illegal("not-defending", .kind = RBK_EVENT_RETALIATE, .card = other);
    PUSH(.kind = RBK_ENTRY_ABILITY, .controller = 1);
    assert_illegal("stack-not-empty", .kind = RBK_EVENT_COMBAT_DAMAGE);
    settle();
    PLAY(.kind = RBK_EVENT_COMBAT_DAMAGE);
    assert_illegal("damage-dealt", .kind = RBK_EVENT_COMBAT_DAMAGE);
}

TEST(effects_end_with_the_combat_or_the_turn_and_only_allies_heal) {
    uint32_t hero = lay_champion("Hero", 1, RBK_ZONE_FIELD),
             unit = lay_ally("Squire", 2, RBK_ZONE_FIELD);
    ABILITY(.kind = RBK_ABILITY_POWER, .controller = 1, .amount = 1,
            .duration = RBK_UNTIL_END_OF_COMBAT);
    ABILITY(.kind = RBK_ABILITY_POWER, .controller = 1, .amount = 2,
            .duration = RBK_UNTIL_END_OF_TURN);
    ABILITY(.kind = RBK_ABILITY_POWER, .holder = unit, .amount = -4, .subject = RBK_WHO_OPPONENT);
    ACT(.kind = RBK_EVENT_DAMAGE, .card = hero, .amount = 1);
    ACT(.kind = RBK_EVENT_DAMAGE, .card = unit, .amount = 1);
    const uint16_t endings[] = {RBK_EVENT_END_COMBAT, RBK_EVENT_END_TURN, RBK_EVENT_END_TURN};
    const int32_t bonuses[] = {-1, -2, -4}, powers[] = {1, 0, 0};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        PLAY(.kind = RBK_EVENT_ATTACK, .card = hero, .target = unit);
        assert_int_equal(attack().bonus, bonuses[i]);
        assert_int_equal(attack().power, powers[i]);
        PLAY(.kind = endings[i]);
        assert_int_equal(attack().id, 0);
    }
    assert_int_equal(card_of(hero).damage, 1);
    assert_int_equal(card_of(unit).damage, 0);
}

TEST(an_immortal_survives_and_an_ephemeral_ally_never_dies) {
    uint32_t immortal = CARD(.name = name("Immortal"), .owner = 1, .types = {RBK_NAME_ALLY},
                             .life = 1, .flags = RBK_CARD_IMMORTAL);
    uint32_t fleeting = CARD(.name = name("Fleeting"), .owner = 1, .types = {RBK_NAME_ALLY},
                             .life = 1, .flags = RBK_CARD_EPHEMERAL);
    ACT(.kind = RBK_EVENT_DAMAGE, .card = immortal, .amount = 5);
    PLAY(.kind = RBK_EVENT_DAMAGE, .card = fleeting, .amount = 5);
    assert_string_equal(zone_text(1, RBK_ZONE_BANISHMENT), "Fleeting");
    assert_int_equal(card_of(fleeting).flags, 0);
    assert_int_equal(last_event(RBK_EVENT_DIE).kind, 0);
    rbk_card mortal = card_of(immortal);
    mortal.flags = 0;
    assert_ok(rbk_mastery_set_card(table, &mortal, NULL));
    settle();
    assert_string_equal(zone_text(1, RBK_ZONE_GRAVEYARD), "Immortal");
}

TEST(no_state_check_runs_inside_a_resolution) {
    uint32_t unit = lay_ally("Squire", 1, RBK_ZONE_FIELD);
    assert_ok(rbk_mastery_begin_resolution(table, SIZED(rbk_entry, .controller = 1), NULL));
    ACT(.kind = RBK_EVENT_DAMAGE, .card = unit, .amount = 2);
    step_to("resolve");
    rbk_card healed = card_of(unit);
    healed.damage = 0;
    assert_ok(rbk_mastery_set_card(table, &healed, NULL));
    settle();
    assert_int_equal(card_of(unit).zone, RBK_ZONE_FIELD);
}

TEST(drawing_from_an_empty_deck_loses_and_ends_the_game_for_good) {
    lay_ally("Last", 1, RBK_ZONE_DECK);
    PLAY(.kind = RBK_EVENT_DRAW, .player = 1, .amount = 1000);
    assert_int_equal(outcome().amount, 1);
    step_to("game-over");
    assert_int_equal(table_state().winner, 2);
    assert_string_equal(drain_log(),
                        "Last moves from the deck to the hand. Player 1 draws Last into the hand. "
                        "Player 1 loses: there is no card to draw. Player 2 wins.");
    assert_refused(rbk_mastery_act(table, SIZED(rbk_event, .kind = RBK_EVENT_END_TURN), &error),
                   RBK_GAME_OVER, "game-over");
    assert_status(rbk_mastery_check_push(table, BLANK(rbk_entry), NULL), RBK_GAME_OVER);
}

TEST(players_who_lose_together_draw) {
    ACT(.kind = RBK_EVENT_DAMAGE, .card = lay_champion("Hero", 1, RBK_ZONE_FIELD), .amount = 20);
    PLAY(.kind = RBK_EVENT_MOVE, .card = lay_champion("Rival", 2, RBK_ZONE_FIELD),
         .to = RBK_ZONE_BANISHMENT);
    assert_true(table_state().is_over);
    assert_non_null(strstr(drain_log(), "Player 1 loses: the champion has lethal damage. Player 2 "
                                        "loses: the champion is gone. The game is a draw."));
}

TEST(in_multiplayer_a_losers_things_leave_without_dying_and_play_goes_on) {
    new_table(3, 0);
    uint32_t own = lay_ally("Squire", 2, RBK_ZONE_FIELD);
    CARD(.name = name("Borrowed"), .owner = 3, .controller = 2);
    lay_mastery(2, RBK_NAME_PHANTASMAGORIA);
    TRIGGER(.controller = 1, .event = RBK_EVENT_DIE, .label = name("Mourn"));
    PUSH(.kind = RBK_ENTRY_ABILITY, .controller = 3, .label = name("Stays"));
    PUSH(.kind = RBK_ENTRY_ABILITY, .controller = 2, .label = name("Parting"));
    assert_string_equal(PLAY(.kind = RBK_EVENT_LOSE, .player = 2), "Parting, Stays");
    assert_int_equal(card_of(own).zone, RBK_ZONE_GONE);
    assert_string_equal(zone_text(3, RBK_ZONE_FIELD), "Borrowed");
    assert_int_equal(player_of(2).mastery, 0);
    PLAY(.kind = RBK_EVENT_BEGIN_TURN);
    assert_int_equal(table_state().turn_player, 3);
    assert_illegal("player-lost", .kind = RBK_EVENT_BEGIN_TURN, .player = 2);
    assert_refused(rbk_mastery_push(table,
                                    SIZED(rbk_entry, .kind = RBK_ENTRY_TRIGGER, .controller = 2),
                                    NULL, &error),
                   RBK_ILLEGAL_ACTION, "player-lost");
}

TEST(a_forbidden_loss_does_not_loop_and_comes_when_the_prohibition_ends) {
    uint32_t ward = ABILITY(.kind = RBK_ABILITY_FORBID, .event = RBK_EVENT_LOSE, .controller = 1);
    ACT(.kind = RBK_EVENT_DAMAGE, .card = lay_champion("Hero", 1, RBK_ZONE_FIELD), .amount = 30);
    step_to("idle");
    assert_ok(rbk_mastery_remove_ability(table, ward, NULL));
    step_to("game-over");
}

TEST(a_slain_champion_is_a_kill_and_in_multiplayer_the_trigger_resolves) {
    new_table(3, RBK_MASTERY_AUTO_PASS);
    uint32_t hero = lay_champion("Hero", 1, RBK_ZONE_FIELD),
             rival = lay_champion("Rival", 2, RBK_ZONE_FIELD);
    TRIGGER(.holder = hero, .event = RBK_EVENT_KILL, .agent = RBK_WHO_SELF,
            .label = name("On Kill"));
    PLAY(.kind = RBK_EVENT_DAMAGE, .card = rival, .amount = 19);
    propose_blow(hero, rival);
    assert_string_equal(settle(), "On Kill");
    assert_true(player_of(2).has_lost);
}

TEST(a_unit_that_outlasts_lethal_combat_damage_and_dies_later_was_not_killed) {
    uint32_t unit = lay_ally("Squire", 2, RBK_ZONE_FIELD);
    uint32_t ward = ABILITY(.kind = RBK_ABILITY_FORBID, .event = RBK_EVENT_MOVE, .controller = 2);
    propose_blow(lay_champion("Hero", 1, RBK_ZONE_FIELD), unit);
    settle();
    assert_ok(rbk_mastery_remove_ability(table, ward, NULL));
    settle();
    assert_int_equal(last_event(RBK_EVENT_DIE).card, unit);
    assert_int_equal(last_event(RBK_EVENT_KILL).kind, 0);
}

TEST(an_unpreventable_attack_is_so_for_each_defender_but_not_for_a_retaliation_or_the_next) {
    uint32_t hero = lay_champion("Hero", A, RBK_ZONE_FIELD),
             rival = lay_champion("Rival", B, RBK_ZONE_FIELD);
    uint32_t guard = CARD(.owner = B, .life = 9);
    ABILITY(.kind = RBK_ABILITY_PREVENT, .controller = B, .event = RBK_EVENT_DAMAGE);
    ACT(.kind = RBK_EVENT_ATTACK, .card = hero, .target = rival, .flags = RBK_FLAG_UNPREVENTABLE);
    ACT(.kind = RBK_EVENT_DEFEND, .card = guard);
    PLAY(.kind = RBK_EVENT_RETALIATE, .card = rival);
    reload_table();
    PLAY(.kind = RBK_EVENT_COMBAT_DAMAGE);
    assert_int_equal(damage(B), 2);
    assert_int_equal(card_of(guard).damage, 2);
    assert_int_equal(damage(A), 0);
    PLAY(.kind = RBK_EVENT_END_COMBAT);
    fight(hero, rival);
    assert_int_equal(damage(B), 2);
}

TEST(a_power_ability_with_a_counter_applies_while_the_attacker_has_one_and_removes_none) {
    uint32_t hero = lay_champion("Hero", A, RBK_ZONE_FIELD),
             rival = lay_champion("Rival", B, RBK_ZONE_FIELD);
    ABILITY(.kind = RBK_ABILITY_POWER, .controller = A, .amount = 3,
            .card_counter = RBK_NAME_SHEEN);
    lay_counters(rival, RBK_NAME_SHEEN, 1);
    PLAY(.kind = RBK_EVENT_ATTACK, .card = hero, .target = rival);
    assert_int_equal(attack().bonus, 0);
    lay_counters(hero, RBK_NAME_SHEEN, 2);
    assert_int_equal(attack().bonus, 3);
    PLAY(.kind = RBK_EVENT_COMBAT_DAMAGE);
    assert_int_equal(damage(B), 5);
    assert_int_equal(sheen_on(hero), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(a_hit_a_kill_and_a_death_are_told_apart_and_each_names_its_cause),
        table_test(kill_triggers_sit_above_hit_triggers_whoever_has_them),
        table_test(a_unit_finished_off_by_an_on_hit_effect_was_not_killed),
        table_test(several_defenders_are_hit_at_once_and_a_retaliation_can_kill),
        table_test(a_face_down_unit_has_no_power_to_strike_back_with),
        table_test(the_steps_of_combat_are_refused_out_of_place),
        table_test(effects_end_with_the_combat_or_the_turn_and_only_allies_heal),
        table_test(an_immortal_survives_and_an_ephemeral_ally_never_dies),
        table_test(no_state_check_runs_inside_a_resolution),
        table_test(drawing_from_an_empty_deck_loses_and_ends_the_game_for_good),
        table_test(players_who_lose_together_draw),
        table_test(in_multiplayer_a_losers_things_leave_without_dying_and_play_goes_on),
        table_test(a_forbidden_loss_does_not_loop_and_comes_when_the_prohibition_ends),
        table_test(a_slain_champion_is_a_kill_and_in_multiplayer_the_trigger_resolves),
        table_test(a_unit_that_outlasts_lethal_combat_damage_and_dies_later_was_not_killed),
        table_test(
            an_unpreventable_attack_is_so_for_each_defender_but_not_for_a_retaliation_or_the_next),
        table_test(
            a_power_ability_with_a_counter_applies_while_the_attacker_has_one_and_removes_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
