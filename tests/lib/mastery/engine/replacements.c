/* Replacement effects, restrictions, and the gain and loss of abilities. */
#include "support/host.h"

#define SILENCE(...) ABILITY(.kind = RBK_ABILITY_SILENCE, __VA_ARGS__)
#define ON_DAMAGE(...) ABILITY(.event = RBK_EVENT_DAMAGE, .controller = 1, __VA_ARGS__)

static int32_t deal(uint32_t card, int32_t amount, uint32_t flags) {
    PLAY(.kind = RBK_EVENT_DAMAGE, .card = card, .amount = amount, .flags = flags);
    return outcome().amount;
}

TEST(the_affected_player_orders_replacements_and_each_applies_once) {
    uint32_t rival = lay_champion("Rival", 2, RBK_ZONE_FIELD);
    uint32_t twice = ON_DAMAGE(.kind = RBK_ABILITY_MULTIPLY, .amount = 2, .label = name("Twice"));
    uint32_t more = ON_DAMAGE(.kind = RBK_ABILITY_ADD, .amount = 1);
    for (int adds_first = 0; adds_first < 2; adds_first++) {
        ACT(.kind = RBK_EVENT_DAMAGE, .card = rival, .amount = 3);
        step_to_decision("replacement", 2);
        assert_string_equal(options_text(), "Twice (multiply), An effect (add)");
        choose_as(2, adds_first ? more : twice);
        assert_refused(rbk_mastery_remove_ability(table, more, &error), RBK_ILLEGAL_ACTION,
                       "step-first");
        step_to("idle");
        assert_int_equal(outcome().amount, adds_first ? 8 : 7);
        assert_true(outcome().flags & RBK_FLAG_REPLACED);
    }
}

TEST(only_replacements_that_still_fit_are_considered_and_new_ones_join) {
    uint32_t unit = lay_ally("Squire", 1, RBK_ZONE_FIELD);
    const uint16_t routes[][2] = {{RBK_ZONE_GRAVEYARD, RBK_ZONE_BANISHMENT},
                                  {RBK_ZONE_GRAVEYARD, RBK_ZONE_DECK},
                                  {RBK_ZONE_BANISHMENT, RBK_ZONE_HAND}};
    for (size_t i = 0; i < COUNT_OF(routes); i++)
        ABILITY(.kind = RBK_ABILITY_REDIRECT, .event = RBK_EVENT_MOVE, .controller = 2,
                .to = routes[i][0], .destination = routes[i][1]);
    PLAY(.kind = RBK_EVENT_MOVE, .card = unit, .to = RBK_ZONE_GRAVEYARD);
    assert_int_equal(outcome().to, RBK_ZONE_HAND);
    assert_int_equal(last_event(RBK_EVENT_DIE).kind, 0);
}

TEST(a_prohibition_comes_first_and_spends_no_shield) {
    uint32_t hero = lay_champion("Hero", 1, RBK_ZONE_FIELD);
    ON_DAMAGE(.kind = RBK_ABILITY_SHIELD, .amount = 2);
    ON_DAMAGE(.kind = RBK_ABILITY_FORBID, .flags = RBK_ABILITY_FLAG_ONCE);
    assert_int_equal(deal(hero, 5, 0), 0);
    assert_int_equal(deal(hero, 5, 0), 3);
}

TEST(a_shield_keeps_its_remainder_and_ignores_unpreventable_damage) {
    uint32_t hero = lay_champion("Hero", 1, RBK_ZONE_FIELD),
             shield = ON_DAMAGE(.kind = RBK_ABILITY_SHIELD, .card = hero, .amount = 3);
    assert_int_equal(deal(hero, 2, RBK_FLAG_UNPREVENTABLE), 2);
    assert_int_equal(deal(lay_champion("Rival", 2, RBK_ZONE_FIELD), 2, 0), 2);
    drain_log();
    assert_int_equal(deal(hero, 2, RBK_FLAG_COMBAT), 0);
    assert_string_equal(drain_log(), "An effect prevents 2 combat damage to Hero.");
    assert_int_equal(deal(hero, 2, 0), 1);
    assert_status(rbk_mastery_get_ability(table, shield, BLANK(rbk_ability)), RBK_STALE);
}

TEST(a_prevention_can_spend_a_counter_on_combat_damage_alone) {
    uint32_t hero = lay_champion("Hero", 1, RBK_ZONE_FIELD);
    ON_DAMAGE(.kind = RBK_ABILITY_PREVENT, .card_counter = name("bulwark"),
              .with_flags = RBK_FLAG_COMBAT);
    ON_DAMAGE(.kind = RBK_ABILITY_PREVENT, .amount = 1, .without_flags = RBK_FLAG_COMBAT);
    lay_counters(hero, name("bulwark"), 1);
    assert_int_equal(deal(hero, 3, 0), 2);
    assert_int_equal(deal(hero, 3, RBK_FLAG_COMBAT), 0);
    assert_int_equal(deal(hero, 3, RBK_FLAG_COMBAT), 3);
}

TEST(the_host_can_ask_about_an_action_and_then_rewrite_it) {
    uint32_t unit = lay_ally("Squire", 1, RBK_ZONE_HAND);
    ABILITY(.kind = RBK_ABILITY_ASK_HOST, .event = RBK_EVENT_MOVE, .controller = 2, .tag = 9,
            .flags = RBK_ABILITY_FLAG_ONCE);
    ACT(.kind = RBK_EVENT_MOVE, .card = unit, .to = RBK_ZONE_GRAVEYARD);
    step_to("replace");
    assert_ok(rbk_mastery_ask(table, SIZED(rbk_decision, .kind = RBK_DECISION_YES_NO, .player = 2),
                              NULL, 0, NULL));
    choose_as(2, RBK_YES);
    step_to("replace");
    assert_int_equal(last_stop.tag, 9);
    assert_int_equal(last_stop.stage, 1);
    ACT(.kind = RBK_EVENT_CUSTOM, .label = name("Afterwards"));
    assert_refused(rbk_mastery_reply(table, SIZED(rbk_event, .to = RBK_ZONE_ANY), &error),
                   RBK_INVALID_ARGUMENT, "out-of-range");
    assert_refused(rbk_mastery_reply(table, SIZED(rbk_event, .amount = -1), &error),
                   RBK_INVALID_ARGUMENT, "out-of-range");
    assert_ok(rbk_mastery_reply(
        table, SIZED(rbk_event, .to = RBK_ZONE_FIELD, .counter = RBK_NAME_SHEEN, .amount = 1),
        NULL));
    step_to("idle");
    assert_non_null(strstr(
        drain_log(), "Squire gets 1 sheen counter. Squire enters the field. Afterwards happens."));
    assert_refused(rbk_mastery_reply(table, NULL, &error), RBK_ILLEGAL_ACTION, "wrong-stop");
}

TEST(each_card_drawn_or_milled_meets_the_replacements_alone) {
    const char *const names[] = {"a", "b", "c", "d", "e", "f", "g"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        lay_ally(names[i], 1, RBK_ZONE_DECK);
    ABILITY(.kind = RBK_ABILITY_ADD, .event = RBK_EVENT_DRAW, .controller = 1, .amount = 1);
    ABILITY(.kind = RBK_ABILITY_REDIRECT, .event = RBK_EVENT_MOVE, .controller = 2,
            .with_flags = RBK_FLAG_MILLED, .destination = RBK_ZONE_BANISHMENT,
            .flags = RBK_ABILITY_FLAG_ONCE_PER_TURN);
    PLAY(.kind = RBK_EVENT_DRAW, .player = 1, .amount = 2);
    assert_int_equal(outcome().amount, 4);
    PLAY(.kind = RBK_EVENT_MILL, .player = 1, .amount = 5);
    assert_int_equal(outcome().amount, 3);
    assert_string_equal(zone_text(1, RBK_ZONE_BANISHMENT), "e");
    assert_string_equal(zone_text(1, RBK_ZONE_GRAVEYARD), "f, g");
    assert_false(table_state().is_over);
}

TEST(a_replacement_covers_what_leaves_together_with_its_source) {
    uint32_t warden = lay_ally("Warden", 1, RBK_ZONE_FIELD);
    lay_ally("Squire", 1, RBK_ZONE_FIELD);
    ABILITY(.kind = RBK_ABILITY_REDIRECT, .event = RBK_EVENT_MOVE, .holder = warden,
            .destination = RBK_ZONE_BANISHMENT);
    PLAY(.kind = RBK_EVENT_MOVE_ALL, .player = 1, .from = RBK_ZONE_FIELD, .to = RBK_ZONE_GRAVEYARD);
    assert_string_equal(zone_text(1, RBK_ZONE_BANISHMENT), "Warden, Squire");
}

TEST(every_restriction_must_hold_at_once) {
    uint32_t omen = lay_ally("Guard", 1, RBK_ZONE_BANISHMENT);
    uint32_t text =
        ABILITY(.kind = RBK_ABILITY_STATIC, .holder = omen, .zone = RBK_ZONE_BANISHMENT,
                .needs_marker = RBK_NAME_OMEN, .needs_bonus = RBK_NAME_KONGMING,
                .needs_mastery = RBK_NAME_SHIFTING_CURRENTS, .needs_facing = RBK_EAST | RBK_WEST,
                .needs_counter = RBK_NAME_SHEEN, .needs_count = 2);
    for (int lacking = 0; lacking <= 5; lacking++) {
        lay_champion(lacking == 1 ? "Kongming's Shade" : "Kongming, Ascetic Vice", 1,
                     RBK_ZONE_FIELD);
        lay_counters(omen, RBK_NAME_OMEN, lacking != 2);
        assert_ok(rbk_mastery_set_player(
            table, 1,
            SIZED(rbk_player,
                  .mastery = lacking == 3 ? RBK_NAME_PHANTASMAGORIA : RBK_NAME_SHIFTING_CURRENTS,
                  .direction = lacking == 4 ? RBK_SOUTH : RBK_WEST),
            NULL));
        assert_ok(rbk_mastery_set_counters(table, RBK_ON_MASTERY, 1, RBK_NAME_SHEEN,
                                           lacking == 5 ? 1 : 2, NULL));
        assert_int_equal(rbk_mastery_ability_is_active(table, text), !lacking);
    }
}

TEST(a_silence_takes_printed_and_earlier_abilities_but_not_later_ones) {
    uint32_t hero = lay_champion("Merlin, Kingslayer", 1, RBK_ZONE_FIELD);
    lay_mastery(1, RBK_NAME_FRACTURED_MEMORIES);
    uint32_t effect = SILENCE(.controller = 2, .card = hero);
    ABILITY(.kind = RBK_ABILITY_STATIC, .holder = hero);
    assert_int_equal(abilities_of(hero).count, 0);
    ABILITY(.kind = RBK_ABILITY_STATIC, .holder = hero, .duration = RBK_UNTIL_END_OF_TURN);
    assert_int_equal(abilities_of(hero).count, 1);
    PLAY(.kind = RBK_EVENT_GAIN_MASTERY, .player = 1, .mastery = RBK_NAME_FRACTURED_MEMORIES);
    assert_int_equal(abilities_of(hero).count, 3);
    assert_ok(rbk_mastery_remove_ability(table, effect, NULL));
    assert_int_equal(abilities_of(hero).count, 4);
}

TEST(a_silence_that_is_itself_lost_takes_nothing_and_of_two_rivals_the_older_stands) {
    uint32_t first = lay_ally("First", 1, RBK_ZONE_FIELD),
             second = lay_ally("Second", 2, RBK_ZONE_FIELD);
    uint32_t older = SILENCE(.holder = first, .subject = RBK_WHO_OPPONENT);
    uint32_t newer = SILENCE(.holder = second, .subject = RBK_WHO_OPPONENT);
    assert_true(rbk_mastery_ability_is_active(table, older));
    assert_false(rbk_mastery_ability_is_active(table, newer));
    assert_ok(rbk_mastery_remove_ability(table, newer, NULL));
    uint32_t taunt = ABILITY(.kind = RBK_ABILITY_STATIC, .holder = second);
    assert_false(rbk_mastery_ability_is_active(table, taunt));
    SILENCE(.controller = 2, .card = first);
    assert_true(rbk_mastery_ability_is_active(table, taunt));
}

TEST(an_effect_on_a_card_lasts_just_long_enough_to_see_it_leave) {
    uint32_t unit = lay_ally("Squire", 1, RBK_ZONE_FIELD);
    TRIGGER(.holder = unit, .event = RBK_EVENT_DIE, .subject = RBK_WHO_SELF,
            .label = name("Printed"));
    SILENCE(.controller = 2, .card = unit);
    TRIGGER(.holder = unit, .event = RBK_EVENT_DIE, .subject = RBK_WHO_SELF, .label = name("Given"),
            .duration = RBK_UNTIL_MOVED);
    assert_string_equal(PLAY(.kind = RBK_EVENT_MOVE, .card = unit, .to = RBK_ZONE_GRAVEYARD),
                        "Given");
    PLAY(.kind = RBK_EVENT_MOVE, .card = unit, .to = RBK_ZONE_FIELD);
    assert_string_equal(PLAY(.kind = RBK_EVENT_MOVE, .card = unit, .to = RBK_ZONE_GRAVEYARD),
                        "Printed");
}

TEST(an_ability_whose_fields_contradict_each_other_is_refused) {
    const rbk_ability bad[] = {
        *SIZED(rbk_ability, .controller = 1),
        *SIZED(rbk_ability, .kind = RBK_ABILITY_STATIC),
        *SIZED(rbk_ability, .kind = RBK_ABILITY_POWER, .controller = 1, .subject = RBK_WHO_SELF),
        *SIZED(rbk_ability, .kind = RBK_ABILITY_STATIC, .controller = 1, .event = RBK_EVENT_DIE),
        *SIZED(rbk_ability, .kind = RBK_ABILITY_STATIC, .controller = 1, .needs_count = 1),
        *SIZED(rbk_ability, .kind = RBK_ABILITY_STATIC, .holder = 1,
               .mastery = RBK_NAME_PHANTASMAGORIA),
        *SIZED(rbk_ability, .kind = RBK_ABILITY_TRIGGERED, .controller = 1),
        *SIZED(rbk_ability, .kind = RBK_ABILITY_FORBID, .controller = 1, .event = RBK_EVENT_DIE),
        *SIZED(rbk_ability, .kind = RBK_ABILITY_PREVENT, .controller = 1, .event = RBK_EVENT_DRAW),
        *SIZED(rbk_ability, .kind = RBK_ABILITY_SHIELD, .controller = 1, .event = RBK_EVENT_DAMAGE),
        *SIZED(rbk_ability, .kind = RBK_ABILITY_REDIRECT, .controller = 1, .event = RBK_EVENT_MOVE),
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_refused(rbk_mastery_add_ability(table, &bad[i], NULL, &error), RBK_INVALID_ARGUMENT,
                       "bad-ability");
}

TEST(an_effect_with_no_source_card_is_its_controllers_doing) {
    uint32_t hero = lay_champion("Hero", 1, RBK_ZONE_FIELD);
    ON_DAMAGE(.kind = RBK_ABILITY_FORBID, .agent = RBK_WHO_OPPONENT, .label = name("Ward"));
    for (uint16_t player = 1; player <= 2; player++) {
        assert_ok(
            rbk_mastery_begin_resolution(table, SIZED(rbk_entry, .controller = player), NULL));
        assert_int_equal(deal(hero, 1, 0), player == 1);
    }
    assert_non_null(strstr(drain_log(), "Ward forbids the action 'damage'."));
}

TEST(an_action_goes_on_if_the_replacement_that_stopped_it_is_removed) {
    uint32_t asks = ON_DAMAGE(.kind = RBK_ABILITY_ASK_HOST);
    ACT(.kind = RBK_EVENT_DAMAGE, .card = lay_champion("Hero", 1, RBK_ZONE_FIELD), .amount = 3);
    step_to("replace");
    assert_ok(rbk_mastery_remove_ability(table, asks, NULL));
    step_to("idle");
    assert_int_equal(outcome().amount, 3);
}

TEST(unpreventable_damage_uses_up_every_one_time_prevention_and_no_shield) {
    uint32_t hero = lay_champion("Hero", A, RBK_ZONE_FIELD);
    uint32_t first = ON_DAMAGE(.kind = RBK_ABILITY_PREVENT, .flags = RBK_ABILITY_FLAG_ONCE);
    uint32_t second = ON_DAMAGE(.kind = RBK_ABILITY_PREVENT, .flags = RBK_ABILITY_FLAG_ONCE);
    ON_DAMAGE(.kind = RBK_ABILITY_SHIELD, .amount = 2, .flags = RBK_ABILITY_FLAG_ONCE);
    assert_int_equal(deal(hero, 3, RBK_FLAG_UNPREVENTABLE), 3);
    assert_false(is_active(first) || is_active(second));
    assert_int_equal(deal(hero, 3, 0), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(the_affected_player_orders_replacements_and_each_applies_once),
        table_test(only_replacements_that_still_fit_are_considered_and_new_ones_join),
        table_test(a_prohibition_comes_first_and_spends_no_shield),
        table_test(a_shield_keeps_its_remainder_and_ignores_unpreventable_damage),
        table_test(a_prevention_can_spend_a_counter_on_combat_damage_alone),
        table_test(the_host_can_ask_about_an_action_and_then_rewrite_it),
        table_test(each_card_drawn_or_milled_meets_the_replacements_alone),
        table_test(a_replacement_covers_what_leaves_together_with_its_source),
        table_test(every_restriction_must_hold_at_once),
        table_test(a_silence_takes_printed_and_earlier_abilities_but_not_later_ones),
        table_test(a_silence_that_is_itself_lost_takes_nothing_and_of_two_rivals_the_older_stands),
        table_test(an_effect_on_a_card_lasts_just_long_enough_to_see_it_leave),
        table_test(an_ability_whose_fields_contradict_each_other_is_refused),
        table_test(an_effect_with_no_source_card_is_its_controllers_doing),
        table_test(an_action_goes_on_if_the_replacement_that_stopped_it_is_removed),
        table_test(unpreventable_damage_uses_up_every_one_time_prevention_and_no_shield),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
