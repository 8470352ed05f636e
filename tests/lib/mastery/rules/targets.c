/* Choosing targets, losing them, and fizzling. */
#include "support/host.h"

/* Plays a card of A's that draws, and that targets allies. */
static uint32_t play_at_allies(uint16_t least, uint16_t most, rbk_name type) {
    return PUSH(.kind = RBK_ENTRY_CARD, .source = CARD(.zone = RBK_ZONE_HAND, .types = {type}),
                .least_targets = least, .most_targets = most, .target_type = RBK_NAME_ALLY,
                .tag = DRAWS_ONE);
}

static void choose_all(void) {
    step_to_decision("targets", A);
    struct ids offered = options();
    assert_ok(rbk_mastery_answer(table, A, offered.of, offered.count, NULL));
    hold();
}

static struct ids legal_targets(rbk_entry entry) {
    struct ids legal = {0};
    entry.size = sizeof entry;
    entry.kind = RBK_ENTRY_ABILITY;
    entry.controller = A;
    entry.most_targets = 1;
    assert_ok(
        rbk_mastery_list_legal_targets(table, &entry, legal.of, COUNT_OF(legal.of), &legal.count));
    return legal;
}
#define LEGAL(...) legal_targets((rbk_entry){__VA_ARGS__})

#define assert_fizzled(key)                                                                        \
    assert_string_equal(rbk_cause_key(last_event(RBK_EVENT_FIZZLE).cause), key)

TEST(a_legal_target_is_of_the_right_side_zone_and_type) {
    start_as_rai(0);
    uint32_t own = ALLY(.owner = A), specter = lay_specter(B),
             buried = ALLY(.zone = RBK_ZONE_GRAVEYARD);
    uint32_t masked = ALLY(.flags = RBK_CARD_FACE_DOWN);
    assert_ids(LEGAL(.target_type = RBK_NAME_ALLY), own, specter);
    assert_ids(LEGAL(.target_who = RBK_WHO_YOU), champion(A), own, masked);
    assert_ids(LEGAL(.target_who = RBK_WHO_OPPONENT, .target_type = name("Unit")), champion(B),
               specter);
    assert_ids(LEGAL(.target_type = RBK_NAME_ALLY, .target_except = RBK_NAME_SPECTER), own);
    assert_ids(LEGAL(.target_zone = RBK_ZONE_GRAVEYARD), buried);
}

TEST(spellshroud_stops_spell_sources_and_omnishroud_stops_all) {
    start_as_rai(0);
    uint32_t warded = ALLY(.owner = B), plain = ALLY(.owner = B);
    KEYWORD(warded, "Spellshroud");
    KEYWORD(ALLY(.owner = A), "Omnishroud");
    KEYWORD(plain, "Stealth");
    assert_ids(LEGAL(.target_type = RBK_NAME_ALLY), warded, plain);
    assert_ids(LEGAL(.target_type = RBK_NAME_ALLY, .flags = RBK_ENTRY_FLAG_SPELL), plain);
    assert_ids(LEGAL(.target_type = RBK_NAME_ALLY, .source = CARD(.types = {RBK_NAME_SPELL})),
               plain);
}

TEST(the_controller_chooses_distinct_targets_before_anyone_has_opportunity) {
    start_as_rai(0);
    uint32_t first = ALLY(.owner = A), second = ALLY(.owner = B), third = ALLY(.owner = B);
    uint32_t entry = play_at_allies(1, 2, 0);
    step_to_decision("targets", A);
    reload_table();
    assert_ids(options(), first, second, third);
    assert_refused(rbk_mastery_answer(table, A, NULL, 0, &error), RBK_ILLEGAL_ANSWER,
                   "answer-size");
    assert_refused(rbk_mastery_answer(table, A, options().of, 3, &error), RBK_ILLEGAL_ANSWER,
                   "answer-size");
    assert_refused(rbk_mastery_answer(table, A, (uint32_t[]){third, third}, 2, &error),
                   RBK_ILLEGAL_ANSWER, "repeated-option");
    assert_ok(rbk_mastery_answer(table, A, (uint32_t[]){third, first}, 2, NULL));
    step_to_decision("opportunity", A);
    assert_ids(targets_of(entry), third, first);
    assert_int_equal(entry_of(entry).target, third);
    assert_int_equal(count_logged(RBK_EVENT_TARGET), 2);
}

TEST(up_to_may_be_none_and_asks_nothing_if_there_is_none) {
    for (int allies = 0; allies <= 1; allies++) {
        start_as_rai(0);
        if (allies)
            ALLY(.owner = B);
        uint32_t entry = play_at_allies(0, 2, 0);
        hold();
        assert_int_equal(decision().kind == RBK_DECISION_TARGETS, allies);
        if (allies)
            choose_default();
        hold();
        assert_int_equal(targets_of(entry).count + entry_of(entry).target, 0);
        run();
        assert_int_equal(count_in(RBK_ZONE_HAND), 1);
    }
}

TEST(an_activation_without_enough_legal_targets_is_refused) {
    start_as_rai(0);
    uint32_t only = ALLY(.owner = B);
    rbk_entry entry = {.size = sizeof entry,
                       .kind = RBK_ENTRY_ABILITY,
                       .controller = A,
                       .least_targets = 2,
                       .most_targets = 2,
                       .target_type = RBK_NAME_ALLY};
    assert_refused(rbk_mastery_push(table, &entry, NULL, &error), RBK_ILLEGAL_ACTION,
                   "too-few-targets");
    entry.least_targets = 1;
    entry.target = champion(B);
    assert_refused(rbk_mastery_check_push(table, &entry, &error), RBK_ILLEGAL_ACTION,
                   "illegal-target");
    entry.target = only;
    assert_ids(targets_of(push(entry)), only);
    step_to_decision("opportunity", A);
}

TEST(a_trigger_without_a_legal_target_fizzles_unseen_by_opportunity) {
    start_as_rai(0);
    TRIGGER(.controller = A, .event = RBK_EVENT_CUSTOM, .least_targets = 1, .most_targets = 1,
            .target_type = RBK_NAME_ALLY);
    ACT(.kind = RBK_EVENT_CUSTOM);
    step_to("idle");
    assert_fizzled("no-target");
    uint32_t unit = ALLY(.owner = B);
    ACT(.kind = RBK_EVENT_CUSTOM);
    choose_all();
    assert_ids(targets_of(top().id), unit);
}

TEST(losing_a_required_target_fizzles_and_losing_one_of_up_to_two_does_not) {
    for (uint16_t least = 0; least <= 2; least++) {
        start_as_rai(0);
        uint32_t fleeing = ALLY(.owner = B), staying = ALLY(.owner = B);
        uint32_t entry = play_at_allies(least, 2, 0), card = entry_of(entry).source;
        choose_all();
        ACT(.kind = RBK_EVENT_MOVE, .card = fleeing, .to = RBK_ZONE_BANISHMENT);
        ACT(.kind = RBK_EVENT_MOVE, .card = fleeing, .to = RBK_ZONE_FIELD);
        hold();
        if (least < 2) {
            assert_ids(targets_of(entry), staying);
            assert_int_equal(entry_of(entry).target, staying);
        }
        run();
        assert_int_equal(count_logged(RBK_EVENT_FIZZLE), least == 2);
        assert_int_equal(count_in(RBK_ZONE_HAND), least < 2);
        assert_int_equal(count_logged(RBK_EVENT_NEGATE), 0);
        assert_zone(card, "graveyard");
    }
}

TEST(a_target_that_was_illegal_at_a_state_check_stays_lost) {
    start_as_rai(0);
    uint32_t unit = ALLY(.owner = B), entry = play_at_allies(0, 1, RBK_NAME_SPELL);
    choose_all();
    uint32_t shroud = KEYWORD(unit, "Spellshroud");
    hold();
    assert_ok(rbk_mastery_remove_ability(table, shroud, NULL));
    hold();
    assert_int_equal(targets_of(entry).count, 0);
}

TEST(a_target_is_tested_after_the_last_pass) {
    start_as_rai(0);
    uint32_t unit = ALLY(.owner = B);
    play_at_allies(1, 1, 0);
    choose_all();
    choose(RBK_PASS);
    hold();
    choose(RBK_PASS);
    KEYWORD(unit, "Omnishroud");
    step_to("idle");
    assert_fizzled("no-target");
}

TEST(an_unnegatable_entry_with_a_plain_target_fizzles_too) {
    start_as_rai(0);
    uint32_t unit = ALLY(.owner = B);
    PUSH(.kind = RBK_ENTRY_ABILITY, .controller = A, .target = unit,
         .flags = RBK_ENTRY_FLAG_UNNEGATABLE);
    destroy(unit);
    assert_fizzled("no-target");
}

TEST(a_champion_that_levels_is_still_a_target) {
    start_as_rai(0);
    uint32_t entry = PUSH(.kind = RBK_ENTRY_ABILITY, .controller = A, .target = champion(B),
                          .least_targets = 1, .most_targets = 1);
    ACT(.kind = RBK_EVENT_LEVEL_UP, .card = lay_champion("Adept", B, RBK_ZONE_MATERIAL));
    hold();
    assert_ids(targets_of(entry), champion(B));
}

TEST(a_fizzled_regalia_or_ephemeral_card_is_banished) {
    for (int is_regalia = 0; is_regalia <= 1; is_regalia++) {
        start_as_rai(0);
        uint32_t unit = ALLY(.owner = B);
        uint32_t card = CARD(.zone = RBK_ZONE_HAND, .types = {is_regalia ? name("Regalia") : 0},
                             .flags = is_regalia ? 0 : RBK_CARD_EPHEMERAL);
        PUSH(.kind = RBK_ENTRY_CARD, .source = card, .target = unit);
        destroy(unit);
        assert_zone(card, "banishment");
    }
}

TEST(a_card_and_its_copy_fizzle_if_it_leaves_the_stack_but_an_ability_outlives_its_source) {
    start_as_rai(0);
    uint32_t card = CARD(.zone = RBK_ZONE_HAND),
             entry = PUSH(.kind = RBK_ENTRY_CARD, .source = card);
    PUSH(.kind = RBK_ENTRY_ABILITY, .source = card, .label = name("Ability"));
    ACT(.kind = RBK_EVENT_COPY, .entry = entry);
    assert_string_equal(PLAY(.kind = RBK_EVENT_MOVE, .card = card, .to = RBK_ZONE_MEMORY),
                        "Ability");
    assert_int_equal(count_logged(RBK_EVENT_FIZZLE), 2);
    assert_fizzled("left-stack");
    assert_zone(card, "memory");
}

TEST(a_copy_has_the_same_targets_in_a_save_and_in_a_view) {
    start_as_rai(0);
    uint32_t first = ALLY(.owner = B), second = ALLY(.owner = B), entry = play_at_allies(2, 2, 0);
    choose_all();
    ACT(.kind = RBK_EVENT_COPY, .entry = entry);
    ACT(.kind = RBK_EVENT_NEGATE, .entry = entry);
    hold();
    reload_table();
    assert_ids(targets_of(top().id), first, second);
    const uint32_t aliases[] = {card_of(first).alias, card_of(second).alias};
    become_view(B);
    reload_table();
    assert_ids(targets_of(top().id), aliases[0], aliases[1]);
}

TEST(a_losers_trigger_takes_the_first_legal_target) {
    start_with((rbk_mastery_options){.players = 3, .flags = RBK_MASTERY_AUTO_PASS}, "Rai", 0);
    PUSH(.kind = RBK_ENTRY_TRIGGER, .controller = B, .least_targets = 1, .most_targets = 2);
    ACT(.kind = RBK_EVENT_LOSE, .player = B);
    step_to("resolve");
    assert_ids(targets_of(last_stop.entry), champion(A));
}

TEST(a_guests_entry_is_tested_as_it_is_about_to_resolve) {
    for (int flees = 0; flees <= 1; flees++) {
        start_as_rai(RBK_MASTERY_GUEST);
        uint32_t unit = ALLY(.owner = B);
        uint32_t entry = PUSH(.kind = RBK_ENTRY_ABILITY, .controller = A, .target = unit,
                              .least_targets = 1, .most_targets = 1);
        if (flees)
            REPORT(.kind = RBK_EVENT_MOVE, .card = unit, .to = RBK_ZONE_HAND);
        step_to("idle");
        assert_ok(rbk_mastery_resolve(table, entry, NULL));
        step_to(flees ? "idle" : "resolve");
        assert_int_equal(count_logged(RBK_EVENT_FIZZLE), flees);
    }
}

TEST(a_guests_trigger_fizzles_if_it_has_nothing_to_choose_as_its_target) {
    for (int has_ally = 0; has_ally <= 1; has_ally++) {
        start_as_rai(RBK_MASTERY_GUEST);
        if (has_ally)
            ALLY(.owner = B);
        uint32_t entry = PUSH(.kind = RBK_ENTRY_TRIGGER, .controller = A, .least_targets = 1,
                              .most_targets = 1, .target_type = RBK_NAME_ALLY);
        assert_ok(rbk_mastery_take_trigger(table, &entry, NULL));
        assert_ok(rbk_mastery_resolve(table, entry, NULL));
        step_to(has_ally ? "decision" : "idle");
        assert_int_equal(count_logged(RBK_EVENT_FIZZLE), !has_ally);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_legal_target_is_of_the_right_side_zone_and_type),
        cmocka_unit_test(spellshroud_stops_spell_sources_and_omnishroud_stops_all),
        cmocka_unit_test(the_controller_chooses_distinct_targets_before_anyone_has_opportunity),
        cmocka_unit_test(up_to_may_be_none_and_asks_nothing_if_there_is_none),
        cmocka_unit_test(an_activation_without_enough_legal_targets_is_refused),
        cmocka_unit_test(a_trigger_without_a_legal_target_fizzles_unseen_by_opportunity),
        cmocka_unit_test(losing_a_required_target_fizzles_and_losing_one_of_up_to_two_does_not),
        cmocka_unit_test(a_target_that_was_illegal_at_a_state_check_stays_lost),
        cmocka_unit_test(a_target_is_tested_after_the_last_pass),
        cmocka_unit_test(an_unnegatable_entry_with_a_plain_target_fizzles_too),
        cmocka_unit_test(a_champion_that_levels_is_still_a_target),
        cmocka_unit_test(a_fizzled_regalia_or_ephemeral_card_is_banished),
        cmocka_unit_test(
            a_card_and_its_copy_fizzle_if_it_leaves_the_stack_but_an_ability_outlives_its_source),
        cmocka_unit_test(a_copy_has_the_same_targets_in_a_save_and_in_a_view),
        cmocka_unit_test(a_losers_trigger_takes_the_first_legal_target),
        cmocka_unit_test(a_guests_entry_is_tested_as_it_is_about_to_resolve),
        cmocka_unit_test(a_guests_trigger_fizzles_if_it_has_nothing_to_choose_as_its_target),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
