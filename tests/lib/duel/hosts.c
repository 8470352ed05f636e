/* A duel from a table is refused at once if it would ever need a host, and otherwise needs none. */
#include "support/card_texts.h"
#include "support/host.h"
#include "support/random_host.h"

#include <rulebook/duel.h>

static int lay_out_game(void **state) {
    (void)state;
    start_as_rai(0);
    return 0;
}

#define duel_test(test) cmocka_unit_test_setup_teardown(test, lay_out_game, clear_table)

static void assert_needs_host(const char *what) {
    rbk_duel *duel;
    rbk_error error = {.size = sizeof error};
    assert_status(rbk_duel_from_table(table, 0, &duel, &error), RBK_INVALID_POSITION);
    assert_string_equal(error.reason, "needs-host");
    assert_memory_equal(error.message, what, strlen(what));
}

TEST(a_text_that_hands_off_is_refused_by_name) {
    rbk_cards *cards = compiled("define card Jig ally do on enter do hand off Dance");
    lay_defined(table, cards, "Jig", A, RBK_ZONE_DECK);
    rbk_cards_free(cards);
    assert_needs_host("the text of 'Jig' needs a host");
}

TEST(an_ability_that_a_host_serves_is_refused_in_any_zone) {
    static const rbk_ability SERVED[] = {{.kind = RBK_ABILITY_TRIGGERED, .event = RBK_EVENT_DIE},
                                         {.kind = RBK_ABILITY_ACTIVATED},
                                         {.kind = RBK_ABILITY_ASK_HOST, .event = RBK_EVENT_DAMAGE},
                                         {.kind = RBK_ABILITY_PREVENT,
                                          .event = RBK_EVENT_DAMAGE,
                                          .flags = RBK_ABILITY_FLAG_REFLEXIVE}};
    for (size_t i = 0; i < COUNT_OF(SERVED); i++) {
        start_as_rai(0);
        rbk_ability ability = SERVED[i];
        ability.holder = lay_ally("Imp", B, RBK_ZONE_DECK);
        lay_ability(ability);
        assert_needs_host("an ability of 'Imp' needs a host");
    }
}

TEST(a_mastery_that_a_host_serves_is_refused_before_anyone_has_it) {
    assert_ok(rbk_mastery_define(table, SIZED(rbk_definition, .name = name("Art")), NULL));
    TRIGGER(.mastery = name("Art"), .event = RBK_EVENT_END_PHASE);
    assert_needs_host("an ability of 'Art' needs a host");
}

TEST(an_entry_that_a_host_serves_is_refused_while_it_waits_or_resolves) {
    PUSH(.kind = RBK_ENTRY_CARD, .source = lay_ally("Imp", A, RBK_ZONE_HAND), .tag = DRAWS_ONE);
    assert_needs_host("an entry of 'Imp' needs a host");
    start_as_rai(0);
    begin_resolution(A);
    assert_needs_host("an entry needs a host");
}

TEST(a_hand_off_that_waits_is_refused) {
    ACT(.kind = RBK_EVENT_HAND_OFF, .player = A, .label = name("Dance"));
    assert_needs_host("the action 'Dance' needs a host");
}

TEST(a_card_with_no_text_is_played_for_its_stats) {
    uint32_t wolf = ALLY(.name = name("Wolf"), .zone = RBK_ZONE_HAND, .cost = 1);
    CARD(.zone = RBK_ZONE_HAND);
    rbk_duel *duel;
    rbk_card played = {.size = sizeof played};
    assert_ok(rbk_duel_from_table(table, 0, &duel, NULL));
    assert_int_equal(rbk_duel_count_moves(duel), 3); /* Pass, play the Wolf, or attack. */
    assert_ok(rbk_duel_play(duel, rbk_duel_move_at(duel, 1), NULL));
    for (int moves = 0; moves < 3; moves++)
        assert_ok(rbk_duel_play(duel, rbk_duel_move_at(duel, 0), NULL));
    assert_ok(rbk_mastery_get_card(rbk_duel_table(duel), wolf, &played));
    assert_int_equal(played.zone, RBK_ZONE_FIELD);
    rbk_duel_free(duel);
}

/* Says whether a duel could be started. */
static bool plays_on_if_accepted(const rbk_mastery *laid, int seed, int call) {
    rbk_duel *duel;
    rbk_error error = {.size = sizeof error};
    uint64_t random = (uint64_t)seed;
    rbk_duel_outcome outcome = {.size = sizeof outcome};
    if (rbk_duel_from_table(laid, 0, &duel, NULL) != RBK_OK)
        return false;
    if (rbk_duel_playout(duel, &random, 300, &outcome, &error) != RBK_OK)
        fail_msg("seed %d, call %d: %s", seed, call, error.message);
    rbk_duel_free(duel);
    return true;
}

TEST(whatever_a_host_has_done_to_a_table_its_duel_is_refused_or_goes_on) {
    int verdicts[2] = {0};
    for (int seed = 0; seed < 60; seed++) {
        dice d = {.seed = seed};
        start_with((rbk_mastery_options){0}, "Merlin", RBK_NAME_FRACTURED_MEMORIES + seed % 4);
        intern_words(table);
        for (int call = 0; call < 30; call++) {
            call_at_random(table, &d, NULL);
            verdicts[plays_on_if_accepted(table, seed, call)]++;
        }
    }
    assert_true(verdicts[false] > 100 && verdicts[true] > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        duel_test(a_text_that_hands_off_is_refused_by_name),
        duel_test(an_ability_that_a_host_serves_is_refused_in_any_zone),
        duel_test(a_mastery_that_a_host_serves_is_refused_before_anyone_has_it),
        duel_test(an_entry_that_a_host_serves_is_refused_while_it_waits_or_resolves),
        duel_test(a_hand_off_that_waits_is_refused),
        duel_test(a_card_with_no_text_is_played_for_its_stats),
        duel_test(whatever_a_host_has_done_to_a_table_its_duel_is_refused_or_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
