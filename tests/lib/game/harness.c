#include "support/files.h"
#include "support/games.h"

#ifndef MOST_SEQUENCES
#define MOST_SEQUENCES UINT64_MAX
#endif

static void check_counts(int32_t system, const char *file, int rows) {
    char *table = read_data(file, NULL);
    strtok(table, "\n");
    for (char *row; (row = strtok(NULL, "\n")); rows--) {
        char *depth = strchr(row, '\t'), *expected;
        *depth = '\0';
        uint32_t plies = (uint32_t)strtoul(depth + 1, &expected, 10);
        uint64_t count, sequences = strtoull(expected, NULL, 10);
        if (sequences > MOST_SEQUENCES)
            continue;
        rbk_game *game = new_game(system, NULL, row);
        assert_ok(rbk_game_perft(game, plies, &count, NULL));
        assert_int_equal(count, sequences);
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
    GAMES = 75, /* More than one of the library's groups. */
    ACTIONS = 4609,
    PLANE_BYTES = 9 * 48
};

typedef struct outputs {
    int32_t results[GAMES], turns[GAMES];
    uint8_t masks[GAMES * ACTIONS], planes[GAMES * PLANE_BYTES];
    uint64_t pieces[GAMES * 12], random[GAMES];
} outputs;

static void step_singly(rbk_game *game, size_t i, const rbk_batch *batch, outputs *out) {
    if (batch->moves && batch->plane_flags)
        assert_ok(rbk_game_play(game, rbk_game_turned_move(game, batch->moves[i]), NULL));
    else
        assert_ok(rbk_game_play(
            game, batch->moves ? batch->moves[i] : random_move(game, &out->random[i]), NULL));
    if ((out->results[i] = rbk_game_result(game)))
        assert_ok(rbk_game_reset(game, &out->random[i]));
    int32_t turn = out->turns[i] = rbk_game_turn(game);

    size_t size = info_of(game).action_count, sets = 2 * (size_t)info_of(game).piece_count;
    assert_ok((batch->plane_flags ? rbk_game_write_turned_mask
                                  : rbk_game_write_mask)(game, &out->masks[i * size], size, NULL));
    assert_status(rbk_game_write_planes(game, turn, batch->plane_flags, NULL, 0, &size),
                  RBK_SHORT_BUFFER);
    uint8_t *planes = &out->planes[i * size];
    assert_ok(rbk_game_write_planes(game, turn, batch->plane_flags, planes, size, NULL));
    size_t squares = (size_t)info_of(game).files * (size_t)info_of(game).ranks;
    memset(&out->pieces[i * sets], 0, sets * sizeof(uint64_t));
    for (size_t at = 0; at < sets * squares; at++)
        out->pieces[i * sets + at / squares] |= (uint64_t)planes[at] << at % squares;
}

static rbk_game *nth_game(int32_t system, size_t index, uint64_t *random) {
    if (index % 8)
        return random_game(system, random);
    rbk_game *game = new_game(system, "quiet-limit=9 move-limit=40", NULL);
    assert_ok(rbk_game_reset(game, random));
    return game;
}

/* Often the last listed move, which is where requests and accepting are. */
static rbk_move choose_move(const rbk_game *game, uint32_t plane_flags, uint64_t *random) {
    move_list moves = moves_of(game);
    rbk_move move =
        rbk_random_below(random, 2) ? moves.at[moves.count - 1] : random_move(game, random);
    return plane_flags ? rbk_game_turned_move(game, move) : move;
}

static void compare_with_single_calls(int32_t system, size_t count) {
    static outputs got, expected;
    rbk_game *games[GAMES], *singles[GAMES];
    rbk_move moves[GAMES];
    uint64_t random = count;
    for (size_t i = 0; i < count; i++) {
        singles[i] = clone_of(games[i] = nth_game(system, i, &random));
        got.random[i] = expected.random[i] = i;
    }
    int ended = 0;
    for (int step = 0; step < 120; step++) {
        rbk_batch batch = {.size = sizeof batch,
                           .flags = RBK_BATCH_RESET,
                           .moves = step % 3 ? NULL : moves,
                           .random = got.random,
                           .results = got.results,
                           .turns = got.turns,
                           .masks = got.masks,
                           .pieces = got.pieces,
                           .planes = got.planes,
                           .plane_flags =
                               step % 5 < 2 ? RBK_PLANES_TURNED | RBK_PLANES_SUSPECTS : 0};
        for (size_t i = 0; i < count; i++) {
            if (!rbk_random_below(&random, 30)) {
                assert_ok(rbk_game_offer_draw(games[i], RBK_WHITE, NULL));
                assert_ok(rbk_game_offer_draw(singles[i], RBK_WHITE, NULL));
            }
            moves[i] = choose_move(games[i], batch.plane_flags, &random);
        }
        assert_ok(rbk_game_step_batch(games, count, &batch, NULL));
        for (size_t i = 0; i < count; i++) {
            step_singly(singles[i], i, &batch, &expected);
            ended += got.results[i] != RBK_ONGOING;
        }
        /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): static, so padding is zero. */
        assert_int_equal(memcmp(&got, &expected, sizeof got), 0);
    }
    assert_true(ended > 0);
    for (size_t i = 0; i < count; i++) {
        assert_same_game(games[i], singles[i]);
        assert_int_equal(rbk_game_revision(games[i]), rbk_game_revision(singles[i]));
        rbk_game_free(games[i]);
        rbk_game_free(singles[i]);
    }
}

TEST(a_batch_does_what_single_calls_would) {
    EACH_BOARD_GAME(system) {
        compare_with_single_calls(system, 3);
        compare_with_single_calls(system, GAMES);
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
    batch.plane_flags = 4;
    assert_status(rbk_game_step_batch(&first, 1, &batch, NULL), RBK_INVALID_ARGUMENT);
    batch.flags = batch.plane_flags = 0;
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
