/* What a host does in the middle of something leaves that thing as it was. */
#include "support/host.h"

static bool add_three_haunt(const rbk_stop *stop) {
    (void)stop;
    ACT(.kind = RBK_EVENT_ADD_COUNTERS, .card = champion(A), .counter = RBK_NAME_HAUNT,
        .amount = 3);
    assert_ok(rbk_mastery_reply(table, NULL, NULL));
    return true;
}

static bool do_the_impossible(const rbk_stop *stop) {
    (void)stop;
    ACT(.kind = RBK_EVENT_LOSE_MASTERY, .player = B);
    assert_ok(rbk_mastery_reply(table, NULL, NULL));
    return true;
}

static bool do_the_forbidden(const rbk_stop *stop) {
    (void)stop;
    ABILITY(.kind = RBK_ABILITY_FORBID, .controller = B, .event = RBK_EVENT_CUSTOM);
    ACT(.kind = RBK_EVENT_CUSTOM);
    assert_ok(rbk_mastery_reply(table, NULL, NULL));
    return true;
}

static void interrupt(uint16_t event, card_text *text) {
    ABILITY(.kind = RBK_ABILITY_ASK_HOST, .controller = A, .event = event, .tag = text_tag(text));
}

static card_text *const INTERRUPTIONS[] = {add_three_haunt, do_the_impossible, do_the_forbidden};

TEST(the_sheen_damage_goes_by_the_sheen_moved_whatever_the_host_does_meanwhile) {
    for (size_t i = 0; i < COUNT_OF(INTERRUPTIONS); i++) {
        for (int32_t count = 1; count <= 3; count += 2) {
            start("Merlin", RBK_NAME_FRACTURED_MEMORIES);
            lay_counters(champion(B), RBK_NAME_SHEEN, count);
            interrupt(RBK_EVENT_MOVE_COUNTERS, INTERRUPTIONS[i]);
            fight(champion(A), champion(B));
            assert_int_equal(sheen(), count);
            assert_int_equal(damage(B), count == 3 ? 5 : 2);
        }
    }
}

/* Returns how many cards are milled, with 2 haunt. */
static uint32_t recycle(uint32_t flags, bool has_graveyard, card_text *interruption) {
    start_with((rbk_mastery_options){.flags = flags}, "Alice", RBK_NAME_PHANTASMAGORIA);
    lay_counters(0, RBK_NAME_HAUNT, 2);
    if (has_graveyard)
        CARD(.zone = RBK_ZONE_GRAVEYARD);
    interrupt(RBK_EVENT_MOVE_ALL, interruption);
    DO(.kind = RBK_EVENT_END_PHASE);
    answer(RBK_YES);
    return count_in(RBK_ZONE_GRAVEYARD);
}

TEST(the_mill_goes_by_the_recycling_whatever_the_host_does_meanwhile) {
    for (size_t i = 0; i < COUNT_OF(INTERRUPTIONS); i++) {
        assert_int_equal(recycle(0, true, INTERRUPTIONS[i]), 2);
        assert_int_equal(recycle(RBK_MASTERY_MAY_2026, true, INTERRUPTIONS[i]), 2);
        assert_int_equal(recycle(RBK_MASTERY_MAY_2026, false, INTERRUPTIONS[i]), 0);
    }
}

TEST(a_guest_that_acts_before_it_forbids_the_recycling_gets_no_mill_even_after_a_save) {
    uint32_t taken;
    start_with((rbk_mastery_options){.flags = RBK_MASTERY_GUEST}, "Alice", RBK_NAME_PHANTASMAGORIA);
    REPORT(.kind = RBK_EVENT_END_PHASE);
    hold();
    assert_ok(rbk_mastery_take_trigger(table, &taken, NULL));
    assert_ok(rbk_mastery_resolve(table, taken, NULL));
    hold();
    answer(RBK_YES);
    ACT(.kind = RBK_EVENT_DRAW, .amount = 1);
    assert_ok(rbk_mastery_reply(table, SIZED(rbk_event, .flags = RBK_FLAG_FAILED), NULL));
    step_to("request");
    reload_table();
    assert_ok(rbk_mastery_reply(table, NULL, NULL));
    step_to("idle");
    assert_ok(rbk_mastery_take_trigger(table, &taken, NULL));
    assert_int_equal(taken, 0);
}

/* A has passed, and B has Opportunity. */
static void pass_once(void) {
    start("Rai", 0);
    PUSH(.kind = RBK_ENTRY_ABILITY, .controller = A);
    step_to_decision("opportunity", A);
    choose(RBK_PASS);
    step_to_decision("opportunity", B);
}

/* Returns false once `way` is past the last. */
static bool lay_out_something(int way) {
    switch (way) {
    case 0: lay_flags(champion(A), RBK_CARD_IMMORTAL); break;
    case 1: ALLY(.owner = A); break;
    case 2: lay_counters(champion(A), RBK_NAME_SHEEN, 1); break;
    case 3: lay_mastery(A, RBK_NAME_PHANTASMAGORIA); break;
    case 4:
        assert_ok(rbk_mastery_define(table, SIZED(rbk_definition, .name = name("Own")), NULL));
        break;
    case 5: ABILITY(.kind = RBK_ABILITY_STATIC, .holder = champion(A)); break;
    default: return false;
    }
    return true;
}

TEST(laying_out_leaves_opportunity_on_offer_and_the_passes_standing) {
    for (int way = 0;; way++) {
        pass_once();
        uint32_t offer = decision().id;
        if (!lay_out_something(way))
            break;
        assert_int_equal(decision().id, offer);
        choose_as(B, RBK_PASS);
        step_to("resolve");
    }
}

TEST(damage_that_is_laid_out_at_opportunity_is_checked_before_anything_resolves) {
    pass_once();
    rbk_card doomed = card_of(ALLY(.owner = A));
    doomed.damage = 2;
    assert_ok(rbk_mastery_set_card(table, &doomed, NULL));
    while (strcmp(step(), "decision") == 0)
        choose(RBK_PASS);
    assert_int_equal(last_stop.kind, RBK_STOP_RESOLVE);
    assert_int_equal(card_of(doomed.id).zone, RBK_ZONE_GRAVEYARD);
}

TEST(a_mill_that_is_saved_at_each_card_is_still_one_batch) {
    start("Rai", 0);
    TRIGGER(.controller = A, .event = RBK_EVENT_MOVE, .flags = RBK_ABILITY_FLAG_ONE_OR_MORE);
    ABILITY(.kind = RBK_ABILITY_ASK_HOST, .controller = A, .event = RBK_EVENT_MOVE);
    ACT(.kind = RBK_EVENT_MILL, .player = A, .amount = 3);
    for (int i = 0; i < 3; i++) {
        step_to("replace");
        reload_table();
        assert_ok(rbk_mastery_reply(table, NULL, NULL));
    }
    hold();
    assert_int_equal(count_logged(RBK_EVENT_TRIGGER), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(the_sheen_damage_goes_by_the_sheen_moved_whatever_the_host_does_meanwhile),
        table_test(the_mill_goes_by_the_recycling_whatever_the_host_does_meanwhile),
        table_test(
            a_guest_that_acts_before_it_forbids_the_recycling_gets_no_mill_even_after_a_save),
        table_test(laying_out_leaves_opportunity_on_offer_and_the_passes_standing),
        table_test(damage_that_is_laid_out_at_opportunity_is_checked_before_anything_resolves),
        table_test(a_mill_that_is_saved_at_each_card_is_still_one_batch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
