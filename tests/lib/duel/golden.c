/* A duel goes on from its golden saves, which were made in the middle of a play. */
#include "support/card_texts.h"
#include "support/duels.h"
#include "support/files.h"
#include "support/test.h"

/* Player 1 has put Wolf on the stack. Player 2 answers with Bolt, and has paid one of its two. */
static rbk_duel *played_to_mid_payment(void) {
    static const char *const HAND[] = {"Wolf", "Bolt", "Twin", "Flood"};
    rbk_mastery *table;
    rbk_duel *duel;
    assert_ok(rbk_mastery_new(NULL, NULL, &table, NULL));
    for (uint16_t player = 1; player <= 2; player++) {
        lay_defined(table, test_cards(), "Spirit", player, RBK_ZONE_FIELD);
        for (size_t i = 0; i < sizeof HAND / sizeof *HAND; i++) {
            lay_defined(table, test_cards(), HAND[i], player, RBK_ZONE_HAND);
            lay_defined(table, test_cards(), "Guard", player, RBK_ZONE_DECK);
        }
    }
    assert_ok(rbk_duel_from_table(table, RBK_DUEL_START_MID_GAME, &duel, NULL));
    rbk_mastery_free(table);
    static const char *const LINES[] = {"Activate Wolf", "Pay with Twin", "Pay with Flood", "Pass",
                                        "Activate Bolt", "Target",        "Pay with Twin"};
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++)
        play_line(duel, LINES[i]);
    return duel;
}

static rbk_duel *golden(const char *file) {
    size_t size;
    rbk_duel *duel;
    char *bytes = read_data(file, &size);
    assert_ok(rbk_duel_read_save(bytes, size, NULL, &duel, NULL));
    free(bytes);
    return duel;
}

static uint32_t count_cards(const rbk_duel *duel, uint32_t player, uint32_t zone) {
    return (uint32_t)rbk_mastery_count_cards(rbk_duel_table(duel), player, zone);
}

TEST(the_golden_save_goes_on_as_the_duel_itself_does) {
    rbk_duel *played = played_to_mid_payment(), *loaded = golden("golden/duel-payment-3.save");
    assert_true(have_same_position(played, loaded));
    uint64_t random = 1, same_random = 1;
    play_randomly(played, &random, RBK_DUEL_MAX_MOVES);
    play_randomly(loaded, &same_random, RBK_DUEL_MAX_MOVES);
    assert_int_not_equal(rbk_duel_result(loaded), RBK_DUEL_RESULT_ONGOING);
    assert_true(have_same_position(played, loaded));
    rbk_duel_free(played);
    rbk_duel_free(loaded);
}

TEST(the_play_in_the_golden_save_is_still_private) {
    rbk_duel *duel = golden("golden/duel-payment-3.save"), *view = view_for(duel, 1);
    assert_int_equal(count_cards(duel, 2, RBK_ZONE_STACK), 1);
    assert_int_equal(count_cards(view, 2, RBK_ZONE_STACK), 0);
    assert_ok(rbk_duel_take_back(duel, NULL));
    assert_int_equal(count_cards(duel, 2, RBK_ZONE_HAND), 4);
    rbk_duel_free(view);
    rbk_duel_free(duel);
}

TEST(the_golden_view_lists_the_rest_of_the_payment) {
    rbk_duel *view = golden("golden/duel-view-3.save");
    assert_int_equal(info_of(view).viewer, 2);
    assert_int_equal(rbk_duel_count_moves(view), 2);
    assert_int_equal(count_cards(view, 1, RBK_ZONE_MEMORY), 2);
    rbk_duel_free(view);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_golden_save_goes_on_as_the_duel_itself_does),
        cmocka_unit_test(the_play_in_the_golden_save_is_still_private),
        cmocka_unit_test(the_golden_view_lists_the_rest_of_the_payment),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
