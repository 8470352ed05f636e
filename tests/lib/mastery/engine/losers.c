/* A player who has lost decides nothing, and what they had pending takes the default answer. */
#include "support/host.h"

static void make_b_lose(void) {
    ACT(.kind = RBK_EVENT_LOSE, .player = B);
}

static void seat_three(void) {
    new_table(3, RBK_MASTERY_AUTO_PASS);
}

static uint32_t lay_increase(uint16_t event) {
    return ABILITY(.kind = RBK_ABILITY_ADD, .controller = C, .event = event, .amount = 1);
}

TEST(a_turn_player_who_has_lost_does_not_order_replacements) {
    seat_three();
    PLAY(.kind = RBK_EVENT_LOSE, .player = A);
    lay_increase(RBK_EVENT_CUSTOM);
    lay_increase(RBK_EVENT_CUSTOM);
    ACT(.kind = RBK_EVENT_CUSTOM);
    assert_int_not_equal(hold().player, A);
    settle();
    assert_int_equal(last_event(RBK_EVENT_CUSTOM).amount, 2);
}

TEST(nor_does_a_loser_whose_card_has_yet_to_leave) {
    seat_three();
    uint32_t unit = CARD(.owner = B);
    lay_increase(RBK_EVENT_DAMAGE);
    lay_increase(RBK_EVENT_DAMAGE);
    begin_resolution(A);
    make_b_lose();
    ACT(.kind = RBK_EVENT_DAMAGE, .card = unit, .amount = 1);
    step_to("resolve");
}

TEST(a_losers_optional_entry_is_declined) {
    seat_three();
    PUSH(.kind = RBK_ENTRY_ABILITY, .controller = B, .flags = RBK_ENTRY_FLAG_OPTIONAL);
    make_b_lose();
    step_to("idle");
    assert_int_equal(last_event(RBK_EVENT_DECLINE).player, B);
}

TEST(a_losers_waiting_triggers_keep_their_order_and_take_the_first_mode) {
    seat_three();
    for (int i = 0; i < 2; i++)
        TRIGGER(.controller = B, .event = RBK_EVENT_CUSTOM, .modes = 3,
                .label = name(i ? "Later" : "Earlier"));
    ACT(.kind = RBK_EVENT_CUSTOM);
    make_b_lose();
    step_to("resolve");
    assert_int_equal(entry_of(last_stop.entry).mode, 1);
    assert_string_equal(settle(), "Later, Earlier");
}

TEST(a_question_of_the_hosts_to_a_loser_takes_the_default) {
    seat_three();
    PUSH(.kind = RBK_ENTRY_ABILITY, .controller = B);
    make_b_lose();
    step_to("resolve");
    ASK(((rbk_decision){.kind = RBK_DECISION_NUMBERS, .player = B}), 7, 8, 9);
    step_to("resolve");
    assert_int_equal(last_stop.stage, 1);
    assert_int_equal(last_answer(), 7);
}

TEST(a_loser_is_offered_no_opportunity_while_their_entry_waits) {
    new_table(3, 0);
    PUSH(.kind = RBK_ENTRY_ABILITY, .controller = B, .label = name("Parting"));
    make_b_lose();
    step_to_decision("opportunity", C);
    choose(RBK_PASS);
    step_to_decision("opportunity", A);
    choose(RBK_PASS);
    step_to("resolve");
    assert_int_equal(last_stop.label, name("Parting"));
}

TEST(a_losers_mastery_asks_nothing) {
    const struct {
        const char *champion;
        rbk_name mastery;
    } cases[] = {{"Alice", RBK_NAME_PHANTASMAGORIA}, {"Kongming", RBK_NAME_SHIFTING_CURRENTS}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        start_with((rbk_mastery_options){.players = 3, .flags = RBK_MASTERY_AUTO_PASS},
                   cases[i].champion, cases[i].mastery);
        ACT(.kind = RBK_EVENT_END_PHASE);
        ACT(.kind = RBK_EVENT_LOSE, .player = A);
        step_to("idle");
        assert_int_equal(count_logged(RBK_EVENT_TRIGGER), 1);
    }
}

TEST(a_losers_cards_go_though_their_entry_is_saved_on_the_stack) {
    new_table(3, 0);
    uint32_t source = ALLY(.owner = B, .name = name("Sentry"));
    PUSH(.kind = RBK_ENTRY_ABILITY, .source = source, .label = name("Parting"));
    make_b_lose();
    step_to("decision");
    reload_table();
    assert_int_equal(card_of(source).zone, RBK_ZONE_GONE);
    assert_string_equal(settle(), "Parting");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(a_turn_player_who_has_lost_does_not_order_replacements),
        table_test(nor_does_a_loser_whose_card_has_yet_to_leave),
        table_test(a_losers_optional_entry_is_declined),
        table_test(a_losers_waiting_triggers_keep_their_order_and_take_the_first_mode),
        table_test(a_question_of_the_hosts_to_a_loser_takes_the_default),
        table_test(a_loser_is_offered_no_opportunity_while_their_entry_waits),
        table_test(a_losers_mastery_asks_nothing),
        table_test(a_losers_cards_go_though_their_entry_is_saved_on_the_stack),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
