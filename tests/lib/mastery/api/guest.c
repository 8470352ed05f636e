/* Guest mode. */
#include "support/host.h"

static uint32_t take(void) {
    uint32_t entry;
    assert_ok(rbk_mastery_take_trigger(table, &entry, NULL));
    return entry;
}

static void resolve_next(void) {
    step_to("idle");
    assert_ok(rbk_mastery_resolve(table, take(), NULL));
}

static void accept_next(void) {
    resolve_next();
    step_to_decision("yes-no", 1);
    choose_as(1, RBK_YES);
}

TEST(the_sheen_damage_comes_back_as_a_request_that_changes_nothing) {
    new_table(2, RBK_MASTERY_GUEST);
    uint32_t merlin = lay_champion("Merlin, Kingslayer", 1, RBK_ZONE_FIELD),
             rival = lay_champion("Rival", 2, RBK_ZONE_FIELD);
    lay_mastery(1, RBK_NAME_FRACTURED_MEMORIES);
    lay_counters(rival, RBK_NAME_SHEEN, 3);
    ABILITY(.kind = RBK_ABILITY_PREVENT, .event = RBK_EVENT_DAMAGE, .controller = 2,
            .with_flags = RBK_FLAG_COMBAT);
    REPORT(.kind = RBK_EVENT_DAMAGE, .card = rival, .source = merlin, .amount = 30,
           .flags = RBK_FLAG_COMBAT);
    accept_next();
    resolve_next();
    step_to("request");
    rbk_event request = stop_event();
    char line[64];
    assert_ok(rbk_mastery_describe_event(table, &request, line, sizeof line, NULL));
    assert_string_equal(line, "Rival takes 3 damage from Merlin, Kingslayer.");
    assert_ok(rbk_mastery_reply(table, NULL, NULL));
    step_to("idle");
    assert_int_equal(card_of(rival).damage, 30);
    assert_int_equal(rbk_mastery_count_sheen(table, 1), 3);
}

TEST(recycling_and_milling_come_back_whole_and_a_forbidden_recycling_mills_nothing) {
    for (uint32_t flags = 0; flags <= RBK_FLAG_FAILED; flags += RBK_FLAG_FAILED) {
        new_table(2, RBK_MASTERY_GUEST);
        lay_champion("Alice, Distorted Queen", 1, RBK_ZONE_FIELD);
        lay_mastery(1, RBK_NAME_PHANTASMAGORIA);
        REPORT(.kind = RBK_EVENT_ADD_COUNTERS, .player = 1, .counter = RBK_NAME_HAUNT, .amount = 4);
        REPORT(.kind = RBK_EVENT_END_PHASE);
        accept_next();
        step_to("request");
        assert_int_equal(stop_event().kind, RBK_EVENT_MOVE_ALL);
        REPORT(.kind = RBK_EVENT_DRAW, .player = 2, .amount = 2);
        assert_ok(rbk_mastery_reply(table, SIZED(rbk_event, .flags = flags), NULL));
        step_to("idle");
        uint32_t mill = take();
        assert_int_equal(mill != 0, !flags);
        if (!mill)
            continue;
        assert_ok(rbk_mastery_resolve(table, mill, NULL));
        step_to("request");
        assert_int_equal(stop_event().kind, RBK_EVENT_MILL);
        assert_int_equal(stop_event().amount, 4);
    }
}

TEST(triggers_are_taken_in_turn_order_and_resolved_or_dropped_in_any_order) {
    new_table(3, RBK_MASTERY_GUEST);
    for (uint16_t player = 1; player <= 3; player++)
        TRIGGER(.controller = player, .event = RBK_EVENT_BEGIN_TURN, .modes = 2);
    REPORT(.kind = RBK_EVENT_BEGIN_TURN, .player = 3);
    step_to("idle");
    uint32_t taken[3];
    for (uint32_t i = 0; i < 3; i++) {
        taken[i] = take();
        assert_int_equal(entry_of(taken[i]).controller, (i + 2) % 3 + 1);
    }
    assert_ok(rbk_mastery_drop_entry(table, taken[1], NULL));
    assert_refused(rbk_mastery_resolve(table, taken[1], &error), RBK_STALE, "no-such-entry");
    assert_ok(rbk_mastery_resolve(table, taken[0], NULL));
    assert_refused(rbk_mastery_resolve(table, taken[2], &error), RBK_ILLEGAL_ACTION, "resolving");
    step_to_decision("mode", 3);
}

TEST(guest_calls_and_combat_damage_each_keep_to_their_kind_of_table) {
    uint32_t entry;
    assert_refused(rbk_mastery_report(table, SIZED(rbk_event, .kind = RBK_EVENT_END_PHASE), &error),
                   RBK_ILLEGAL_ACTION, "not-a-guest");
    assert_refused(rbk_mastery_take_trigger(table, &entry, &error), RBK_ILLEGAL_ACTION,
                   "not-a-guest");
    assert_refused(rbk_mastery_resolve(table, 1, &error), RBK_ILLEGAL_ACTION, "not-a-guest");
    new_table(2, RBK_MASTERY_GUEST);
    assert_refused(
        rbk_mastery_act(table, SIZED(rbk_event, .kind = RBK_EVENT_COMBAT_DAMAGE), &error),
        RBK_ILLEGAL_ACTION, "guest");
}

TEST(the_omen_bonus_can_be_read_and_the_draw_is_a_request) {
    new_table(2, RBK_MASTERY_GUEST);
    uint32_t ciel = lay_champion("Ciel, Loyal Valet", 1, RBK_ZONE_FIELD);
    lay_mastery(1, RBK_NAME_SERVILE_POSSESSIONS);
    for (int i = 0; i < 5; i++)
        lay_counters(lay_ally("Omen", 1, RBK_ZONE_BANISHMENT), RBK_NAME_OMEN, 1);
    REPORT(.kind = RBK_EVENT_ATTACK, .card = ciel);
    resolve_next();
    step_to("request");
    assert_int_equal(stop_event().kind, RBK_EVENT_DRAW);
    assert_int_equal(stop_event().to, RBK_ZONE_MEMORY);
    assert_int_equal(attack().bonus, 3);
}

TEST(a_reported_move_ends_where_the_host_says) {
    new_table(2, RBK_MASTERY_GUEST);
    const uint32_t cards[] = {ALLY(.flags = RBK_CARD_IMMORTAL),
                              lay_champion("Spare", A, RBK_ZONE_HAND),
                              CARD(.zone = RBK_ZONE_STACK, .flags = RBK_CARD_EPHEMERAL)};
    for (size_t i = 0; i < COUNT_OF(cards); i++) {
        REPORT(.kind = RBK_EVENT_MOVE, .card = cards[i], .to = RBK_ZONE_GRAVEYARD);
        step_to("idle");
        assert_int_equal(card_of(cards[i]).zone, RBK_ZONE_GRAVEYARD);
    }
    assert_int_equal(last_event(RBK_EVENT_DIE).card, cards[0]);
}

TEST(a_reported_delevel_uncovers_a_card_that_was_mirrored_without_its_types) {
    new_table(2, RBK_MASTERY_GUEST);
    uint32_t below = CARD(.zone = RBK_ZONE_LINEAGE);
    lay_champion("Merlin, Kingslayer", A, RBK_ZONE_FIELD);
    REPORT(.kind = RBK_EVENT_DELEVEL, .player = A);
    step_to("idle");
    assert_int_equal(champion(A), below);
}

TEST(reported_unpreventable_damage_uses_up_nothing) {
    new_table(2, RBK_MASTERY_GUEST);
    uint32_t parry = ABILITY(.kind = RBK_ABILITY_PREVENT, .controller = A,
                             .event = RBK_EVENT_DAMAGE, .flags = RBK_ABILITY_FLAG_ONCE);
    REPORT(.kind = RBK_EVENT_DAMAGE, .card = ALLY(.owner = A), .amount = 1,
           .flags = RBK_FLAG_UNPREVENTABLE);
    step_to("idle");
    assert_true(is_active(parry));
}

TEST(a_card_is_not_put_away_while_its_copy_has_yet_to_resolve) {
    new_table(2, RBK_MASTERY_GUEST);
    uint32_t spell = CARD(.zone = RBK_ZONE_HAND),
             original = PUSH(.kind = RBK_ENTRY_CARD, .source = spell);
    REPORT(.kind = RBK_EVENT_COPY, .entry = original);
    step_to("idle");
    assert_ok(rbk_mastery_resolve(table, original, NULL));
    assert_int_equal(hold().kind, RBK_STOP_IDLE);
    assert_ok(rbk_mastery_resolve(table, top().id, NULL));
    assert_int_equal(hold().kind, RBK_STOP_REQUEST);
    assert_int_equal(stop_event().card, spell);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(the_sheen_damage_comes_back_as_a_request_that_changes_nothing),
        table_test(recycling_and_milling_come_back_whole_and_a_forbidden_recycling_mills_nothing),
        table_test(triggers_are_taken_in_turn_order_and_resolved_or_dropped_in_any_order),
        table_test(guest_calls_and_combat_damage_each_keep_to_their_kind_of_table),
        table_test(the_omen_bonus_can_be_read_and_the_draw_is_a_request),
        table_test(a_reported_move_ends_where_the_host_says),
        table_test(a_reported_delevel_uncovers_a_card_that_was_mirrored_without_its_types),
        table_test(reported_unpreventable_damage_uses_up_nothing),
        table_test(a_card_is_not_put_away_while_its_copy_has_yet_to_resolve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
