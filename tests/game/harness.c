#include "support/files.h"
#include "support/games.h"

static void check_counts(int32_t system, const char *file, int rows) {
    char *table = read_data(file, NULL);
    strtok(table, "\n");
    for (char *row; (row = strtok(NULL, "\n")); rows--) {
        char *depth = strchr(row, '\t'), *expected;
        *depth = '\0';
        rbk_game *game = new_game(system, NULL, row);
        uint64_t count;
        assert_ok(rbk_game_perft(game, (uint32_t)strtoul(depth + 1, &expected, 10), &count, NULL));
        assert_int_equal(count, strtoull(expected, NULL, 10));
        rbk_game_free(game);
    }
    assert_int_equal(rows, 0);
    free(table);
}

TEST(perft_matches_the_vectors) {
    check_counts(RBK_SYSTEM_MAGISTER, "magister-perft.tsv", 33);
    check_counts(RBK_SYSTEM_SASHAY, "sashay-perft.tsv", 29);
}

TEST(perft_keeps_to_the_move_limit_and_its_own) {
    rbk_game *game = new_game(RBK_SYSTEM_MAGISTER, "move-limit=2", NULL);
    static const uint64_t COUNTS[] = {1, 7, 48, 0};
    uint64_t count;
    for (uint32_t depth = 0; depth < COUNT_OF(COUNTS); depth++) {
        assert_ok(rbk_game_perft(game, depth, &count, NULL));
        assert_int_equal(count, COUNTS[depth]);
    }
    assert_refused(rbk_game_perft(game, RBK_MAX_PERFT_DEPTH + 1, &count, &error), RBK_LIMIT,
                   "perft-depth");
    rbk_game_free(game);
}

static uint64_t count_by_playing(rbk_game *game, uint32_t depth) {
    move_list moves = moves_of(game);
    uint64_t count = 0;
    for (size_t i = 0; depth > 1 && i < moves.count; i++) {
        assert_ok(rbk_game_play(game, moves.at[i], NULL));
        count += count_by_playing(game, depth - 1);
        assert_ok(rbk_game_undo(game, NULL));
    }
    return depth > 1 ? count : moves.count;
}

/* Magister's perft makes its own moves, in several positions at once. */
TEST(a_deep_perft_counts_the_games_that_can_be_played) {
    uint64_t random = 1, count;
    for (int i = 0; i < 100; i++) {
        rbk_game *game = random_game(RBK_SYSTEM_MAGISTER, &random);
        assert_ok(rbk_game_perft(game, 4, &count, NULL));
        assert_int_equal(count, count_by_playing(game, 4));
        rbk_game_free(game);
    }
}

TEST(a_reset_returns_to_the_start_or_to_the_setups) {
    rbk_game *game = magister_at("4m/A4/5/5/1M3 b");
    play(game, "e5e3");
    assert_ok(rbk_game_offer_draw(game, RBK_BLACK, NULL));
    assert_ok(rbk_game_reset(game, NULL));
    assert_position(game, "4m/A4/5/5/1M3 b");
    assert_int_equal(info_of(game).offers, 0);
    rbk_game_free(game);

    uint64_t random = 1;
    game = sashay_at(NULL);
    assert_ok(rbk_game_reset(game, &random));
    assert_ok(rbk_game_play(game, random_move(game, &random), NULL));
    assert_ok(rbk_game_reset(game, NULL));
    assert_int_equal(info_of(game).awaited, 3);
    assert_int_equal(rbk_game_plies(game), 0);
    rbk_game_free(game);
}

enum {
    GAMES = 3,
    ACTIONS = 4609
};

TEST(a_batch_does_what_single_calls_would) {
    rbk_game *games[GAMES], *singles[GAMES];
    uint64_t random[GAMES] = {1, 2, 3}, same[GAMES] = {1, 2, 3}, pieces[GAMES][6], seen[6];
    int32_t results[GAMES], turns[GAMES], ended = 0;
    static uint8_t masks[GAMES][ACTIONS], mask[ACTIONS];
    for (int i = 0; i < GAMES; i++) {
        assert_ok(rbk_game_reset(games[i] = sashay_at(NULL), &random[i]));
        assert_ok(rbk_game_reset(singles[i] = sashay_at(NULL), &same[i]));
    }
    rbk_batch batch = {sizeof batch, RBK_BATCH_RESET, NULL,   random,
                       results,      turns,           *masks, *pieces};
    for (int step = 0; step < 400; step++) {
        assert_ok(rbk_game_step_batch(games, GAMES, &batch, NULL));
        for (int i = 0; i < GAMES; i++) {
            assert_ok(rbk_game_play(singles[i], random_move(singles[i], &same[i]), NULL));
            assert_int_equal(results[i], rbk_game_result(singles[i]));
            if (results[i] && ++ended)
                assert_ok(rbk_game_reset(singles[i], &same[i]));
            assert_int_equal(turns[i], rbk_game_turn(singles[i]));
            assert_ok(rbk_game_write_mask(singles[i], mask, ACTIONS, NULL));
            assert_memory_equal(masks[i], mask, ACTIONS);
            assert_ok(rbk_game_list_pieces(singles[i], turns[i], seen, 6, NULL));
            assert_memory_equal(pieces[i], seen, sizeof seen);
            assert_int_equal(seen[3 * !turns[i] + RBK_SASHAY_SPY], 0);
        }
    }
    assert_true(ended > 0);
    for (int i = 0; i < GAMES; i++) {
        rbk_game_free(games[i]);
        rbk_game_free(singles[i]);
    }
}

TEST(one_refusal_stops_a_whole_batch) {
    rbk_game *first = magister_at(NULL), *second = magister_at(NULL), *sashay = sashay_at(NULL);
    rbk_move moves[] = {move_of(first, "a2a3"), move_of(first, "a2a4")};
    rbk_batch batch = {.size = sizeof batch, .moves = moves};
    rbk_error why = {.size = sizeof why};
    assert_status(rbk_game_step_batch((rbk_game *[]){first, second}, 2, &batch, &why),
                  RBK_ILLEGAL_MOVE);
    assert_int_equal(why.subject, 1);
    assert_status(rbk_game_step_batch((rbk_game *[]){first, first}, 2, &batch, NULL),
                  RBK_INVALID_ARGUMENT);
    assert_status(rbk_game_step_batch((rbk_game *[]){first, sashay}, 2, &batch, NULL),
                  RBK_WRONG_SYSTEM);
    assert_int_equal(rbk_game_plies(first), 0);

    assert_ok(rbk_game_resign(second, RBK_WHITE, NULL));
    assert_ok(rbk_game_step_batch((rbk_game *[]){first, second}, 2, &batch, NULL));
    assert_int_equal(rbk_game_plies(first), 1);
    batch = (rbk_batch){.size = sizeof batch, .flags = RBK_BATCH_LOOK};
    assert_ok(rbk_game_step_batch(&first, 1, &batch, NULL));
    assert_int_equal(rbk_game_plies(first), 1);
    batch.flags = 0;
    assert_refused(rbk_game_step_batch(&first, 1, &batch, &error), RBK_INVALID_ARGUMENT,
                   "no-random");
    rbk_game_free(first);
    rbk_game_free(second);
    rbk_game_free(sashay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perft_matches_the_vectors),
        cmocka_unit_test(perft_keeps_to_the_move_limit_and_its_own),
        cmocka_unit_test(a_deep_perft_counts_the_games_that_can_be_played),
        cmocka_unit_test(a_reset_returns_to_the_start_or_to_the_setups),
        cmocka_unit_test(a_batch_does_what_single_calls_would),
        cmocka_unit_test(one_refusal_stops_a_whole_batch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
