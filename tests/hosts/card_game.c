/* The example card game: whole games of printed cards, with no card known to the host. */
#include "game.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static rbk_cards *cards[2];

static int compile_decks(void **state) {
    static char text[1 << 16];
    (void)state;
    for (int i = 0; i < 2; i++) {
        snprintf(text, sizeof text, "%s/%s", CARDS_FOLDER, DECKS[i].file);
        FILE *file = fopen(text, "rb");
        size_t size = file ? fread(text, 1, sizeof text, file) : 0;
        if (!file || fclose(file) || rbk_cards_compile(text, size, 0, NULL, &cards[i], NULL))
            return -1;
    }
    return 0;
}

static int free_decks(void **state) {
    (void)state;
    rbk_cards_free(cards[0]);
    rbk_cards_free(cards[1]);
    return 0;
}

TEST(every_deal_is_played_out_and_both_decks_win_some) {
    unsigned wins[3] = {0}, sheen = 0, omens = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        struct result game = play_game(cards, seed, NULL);
        assert_in_range(game.turns, 5, 62);
        wins[game.winner]++;
        sheen += game.sheen;
        omens += game.omens;
    }
    assert_true(wins[1] && wins[2] && sheen && omens);
}

TEST(a_seed_repeats_its_game) {
    struct result first = play_game(cards, 7, NULL), again = play_game(cards, 7, NULL);
    assert_memory_equal(&first, &again, sizeof first);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_deal_is_played_out_and_both_decks_win_some),
        cmocka_unit_test(a_seed_repeats_its_game),
    };
    return cmocka_run_group_tests(tests, compile_decks, free_decks);
}
