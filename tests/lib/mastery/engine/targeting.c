/* What a host and a viewer can read of an entry's modes and targets, and ways to play a card. */
#include "support/card_texts.h"
#include "support/host.h"

static const char TEXT[] = "define card Edict type Action do\n"
                           "resolves choose 2 do\n"
                           "mode Study do draw 1\n"
                           "mode Duel targets 1 ally targets 1 champion do rest target\n"
                           "mode Bind targets 1 activation do negate target\n"
                           "end\n"
                           "end\n";

/* Gives the entry of an Edict that A plays in answer to an ability, at its choice of modes. */
static uint32_t play_edict(uint32_t source, uint32_t *ability) {
    rbk_cards *cards = compiled(TEXT);
    uint32_t edict = lay_defined(table, cards, "Edict", A, RBK_ZONE_HAND);
    rbk_cards_free(cards);
    *ability = PUSH(.kind = RBK_ENTRY_ABILITY, .source = source, .tag = DRAWS_ONE);
    uint32_t entry = PUSH(.kind = RBK_ENTRY_CARD, .source = edict);
    step_to_decision("mode", A);
    return entry;
}

static void assert_target(uint32_t entry, uint32_t index, rbk_target expected) {
    rbk_target target = {.size = sizeof target};
    expected.size = sizeof expected;
    assert_ok(rbk_mastery_get_target(table, entry, index, &target));
    assert_memory_equal(&target, &expected, sizeof target);
}

TEST(each_target_tells_its_mode_group_and_entry_through_saves_at_every_choice) {
    start_as_rai(0);
    uint32_t ally = ALLY(.owner = A), ability, entry = play_edict(ally, &ability);
    reload_table();
    assert_ok(rbk_mastery_answer(table, A, (uint32_t[]){3, 2}, 2, NULL));
    const uint32_t answers[] = {ally, champion(B), ability};
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        step_to_decision(i < 2 ? "targets" : "entry-targets", A);
        reload_table();
        choose(answers[i]);
    }
    hold();
    assert_int_equal(entry_of(entry).mode, 2);
    assert_int_equal(entry_of(entry).chosen_modes, 1 << 2 | 1 << 3);
    assert_target(entry, 0, (rbk_target){.card = ally, .mode = 2});
    assert_target(entry, 1, (rbk_target){.card = champion(B), .mode = 2, .group = 1});
    assert_target(entry, 2, (rbk_target){.card = ally, .entry = ability, .mode = 3});
    assert_status(rbk_mastery_get_target(table, entry, 3, BLANK(rbk_target)), RBK_INVALID_ARGUMENT);
    assert_status(rbk_mastery_get_target(table, entry + 1, 0, BLANK(rbk_target)), RBK_STALE);

    uint32_t alias = card_of(ally).alias;
    become_view(B);
    assert_target(entry, 2, (rbk_target){.card = alias, .entry = ability, .mode = 3});
}

TEST(the_choosers_view_names_the_modes) {
    start_as_rai(0);
    uint32_t ability;
    char words[32];
    play_edict(ALLY(.owner = A), &ability);
    become_view(A);
    reload_table();
    assert_ok(rbk_mastery_describe_option(table, 1, words, sizeof words, NULL));
    assert_string_equal(words, "Duel");
}

TEST(a_host_can_say_whether_a_card_is_activated_or_materialized) {
    start_as_rai(0);
    uint32_t ring = CARD(.zone = RBK_ZONE_MATERIAL, .types = {name("Regalia")});
    uint32_t scroll = CARD(.zone = RBK_ZONE_HAND);
    rbk_entry both = {.size = sizeof both,
                      .kind = RBK_ENTRY_CARD,
                      .source = ring,
                      .flags = RBK_ENTRY_FLAG_ACTIVATED | RBK_ENTRY_FLAG_MATERIALIZED};
    assert_status(rbk_mastery_check_push(table, &both, NULL), RBK_INVALID_ARGUMENT);
    PUSH(.kind = RBK_ENTRY_CARD, .source = ring, .flags = RBK_ENTRY_FLAG_ACTIVATED);
    PUSH(.kind = RBK_ENTRY_CARD, .source = scroll, .flags = RBK_ENTRY_FLAG_MATERIALIZED);
    assert_int_equal(last_event(RBK_EVENT_ACTIVATE).card, ring);
    assert_int_equal(last_event(RBK_EVENT_ACTIVATE).from, RBK_ZONE_MATERIAL);
    assert_int_equal(last_event(RBK_EVENT_MATERIALIZE).card, scroll);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_target_tells_its_mode_group_and_entry_through_saves_at_every_choice),
        cmocka_unit_test(the_choosers_view_names_the_modes),
        cmocka_unit_test(a_host_can_say_whether_a_card_is_activated_or_materialized),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
