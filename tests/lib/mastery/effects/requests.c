/* A host's own cards in guest mode, where the host can bend what a mastery requests. */
#include "support/host.h"

#define HAPPENED(...) (REPORT(__VA_ARGS__), hold())

static void start_guest(const char *champion_name, rbk_name mastery) {
    start_with((rbk_mastery_options){.flags = RBK_MASTERY_GUEST}, champion_name, mastery);
}

static uint32_t take(void) {
    uint32_t taken;
    assert_ok(rbk_mastery_take_trigger(table, &taken, NULL));
    return taken;
}

static rbk_stop resolve(uint32_t taken) {
    assert_ok(rbk_mastery_resolve(table, taken, NULL));
    return hold();
}

static void reply(int32_t amount, uint32_t flags) {
    rbk_event result = {.size = sizeof result, .amount = amount, .flags = flags};
    assert_ok(rbk_mastery_reply(table, &result, NULL));
    hold();
}

TEST(a_host_that_forbids_the_recycling_gets_no_mill) {
    for (int is_forbidden = 0; is_forbidden <= 1; is_forbidden++) {
        start_guest("Alice", RBK_NAME_PHANTASMAGORIA);
        HAPPENED(.kind = RBK_EVENT_END_PHASE);
        resolve(take());
        answer(RBK_YES);
        assert_int_equal(stop_event().kind, RBK_EVENT_MOVE_ALL);
        reply(0, is_forbidden ? RBK_FLAG_FAILED : 0);
        assert_int_equal(take() == 0, is_forbidden);
    }
}

TEST(a_host_that_forbids_the_draw_keeps_the_power) {
    start_guest("Ciel", RBK_NAME_SERVILE_POSSESSIONS);
    lay_omens(5);
    HAPPENED(.kind = RBK_EVENT_ATTACK, .card = champion(A), .target = champion(B));
    assert_int_equal(resolve(take()).kind, RBK_STOP_REQUEST);
    assert_int_equal(stop_event().to, RBK_ZONE_MEMORY);
    reply(0, RBK_FLAG_FAILED);
    assert_int_equal(attack().bonus, 3);
    HAPPENED(.kind = RBK_EVENT_END_COMBAT);
    assert_int_equal(attack().bonus, 0);
}

TEST(a_host_negates_one_trigger_and_copies_another) {
    start_guest("Alice", RBK_NAME_PHANTASMAGORIA);
    for (int i = 0; i < 2; i++)
        HAPPENED(.kind = RBK_EVENT_MOVE, .card = lay_specter(A), .to = RBK_ZONE_GRAVEYARD);
    uint32_t negated = take(), copied = take();
    assert_ok(rbk_mastery_drop_entry(table, negated, NULL));
    assert_status(rbk_mastery_resolve(table, negated, NULL), RBK_STALE);
    HAPPENED(.kind = RBK_EVENT_COPY, .entry = copied);
    resolve(top().id);
    assert_int_equal(haunt(), 1);
    resolve(copied);
    assert_int_equal(haunt(), 2);
}

TEST(a_hosts_card_turns_the_currents_and_its_trigger_is_taken) {
    start_guest("Kongming", RBK_NAME_SHIFTING_CURRENTS);
    uint32_t retainer = TRIGGER(.holder = ALLY(.owner = A), .event = RBK_EVENT_CHANGE_DIRECTION,
                                .from = RBK_NORTH, .to = RBK_WEST);
    DO(.kind = RBK_EVENT_CHANGE_DIRECTION, .player = A, .flags = RBK_FLAG_ADJACENT);
    answer(RBK_WEST);
    assert_int_equal(entry_of(take()).ability, retainer);
    turn_to(RBK_NORTH);
    assert_int_equal(take(), 0);
}

TEST(a_host_makes_the_table_forget_a_card) {
    start_guest("Ciel", RBK_NAME_SERVILE_POSSESSIONS);
    rbk_card omen = card_of(lay_omen((rbk_card){0}));
    omen.zone = RBK_ZONE_GONE;
    assert_ok(rbk_mastery_set_card(table, &omen, NULL));
    HAPPENED(.kind = RBK_EVENT_BEGIN_TURN);
    assert_int_equal(omens(0).count, 0);
    assert_status(rbk_mastery_get_card(table, omen.id, &omen), RBK_STALE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_that_forbids_the_recycling_gets_no_mill),
        cmocka_unit_test(a_host_that_forbids_the_draw_keeps_the_power),
        cmocka_unit_test(a_host_negates_one_trigger_and_copies_another),
        cmocka_unit_test(a_hosts_card_turns_the_currents_and_its_trigger_is_taken),
        cmocka_unit_test(a_host_makes_the_table_forget_a_card),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
