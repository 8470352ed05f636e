/* A playout shows only its result, so these tests follow it through the private generator. */
#include "game/handle.h"
#include "support/games.h"

enum {
    LONGEST = 80
};

static bool is_same_position(const rbk_game *game, const state *other) {
    size_t size = game->rules->position_words * sizeof(uint64_t);
    return game->now.turn == other->turn && !memcmp(&game->now.position, &other->position, size);
}

/* Plays the first listed move that leads to `goal` and is not `taken`, and marks it there. */
static void play_towards(rbk_game *game, const state *goal, bool *taken) {
    move_list moves = moves_of(game);
    for (size_t i = 0; i < moves.count && moves.at[i] < first_request(game->rules); i++) {
        assert_ok(rbk_game_play(game, moves.at[i], NULL));
        if (!taken[i] && is_same_position(game, goal)) {
            taken[i] = true;
            return;
        }
        assert_ok(rbk_game_undo(game, NULL));
    }
    fail_msg("no legal move from %s does what the playout did", position_of(game).is);
}

static uint32_t count_plain_moves(const rbk_game *game) {
    uint64_t count;
    assert_ok(rbk_game_perft(game, 1, &count, NULL));
    return (uint32_t)count;
}

/* Each ply draws one number below its count of moves. Every such number must give another move. */
static void check_replies(rbk_game *game, const generator *moving, uint64_t *random) {
    state start = game->now;
    rbk_move first = moving->choose(&start.moves, random);
    start.moves.movers = bit(packed_from(first));
    start.moves.targets[packed_from(first)] = bit(packed_to(first));
    assert_ok(rbk_game_play(game, rbk_game_make_move(game, packed_from(first), packed_to(first), 0),
                            NULL));

    bool drawn[RBK_MAX_MOVES] = {false}, taken[RBK_MAX_MOVES] = {false};
    for (uint32_t count = count_plain_moves(game), left = count; left;) {
        uint64_t seed = *random;
        rbk_random_below(random, 1);
        uint32_t number = rbk_random_below(random, count);
        if (drawn[number])
            continue;
        drawn[number] = true;
        left--;
        state end = start;
        assert_int_equal(moving->play_out(&end, &game->options, &seed, 2), 2);
        play_towards(game, &end, taken);
        assert_ok(rbk_game_undo(game, NULL));
    }
}

TEST(every_legal_move_is_as_likely_as_any_other) {
    uint64_t random = 1;
    EACH_BOARD_GAME(system) {
        for (int i = 0; i < 60; i++) {
            rbk_game *game = random_game(system, &random);
            for (int ply = 0; ply < 6 && !rbk_game_result(game); ply++)
                check_replies(game, i % 2 ? game->generator : game->rules->plain, &random);
            rbk_game_free(game);
        }
    }
}

TEST(a_playout_is_a_legal_game_and_reports_how_it_ended) {
    uint64_t random = 1;
    EACH_BOARD_GAME(system) {
        int ended = 0;
        for (int i = 0; i < 100; i++) {
            rbk_game *game = random_game(system, &random);
            uint64_t seed = rbk_random_below(&random, UINT32_MAX), same = seed;
            rbk_playout playout = {.size = sizeof playout};
            assert_ok(rbk_game_playout(game, &same, LONGEST, &playout, NULL));
            assert_int_equal(rbk_game_plies(game), 0);

            const state start = game->now;
            for (uint32_t ply = 1; ply <= LONGEST && !rbk_game_result(game); ply++) {
                state reached = start;
                same = seed;
                game->rules->plain->play_out(&reached, &game->options, &same, ply);
                play_towards(game, &reached, (bool[RBK_MAX_MOVES]){false});
            }
            assert_int_equal(playout.plies, rbk_game_plies(game));
            assert_int_equal(playout.result, rbk_game_result(game));
            assert_int_equal(playout.ending, rbk_game_ending(game));
            ended += playout.result != RBK_ONGOING;
            rbk_game_free(game);
        }
        assert_in_range(ended, 10, 99);
    }
}

TEST(a_playout_stops_at_the_move_limit_and_its_own) {
    rbk_game *game = new_game(RBK_SYSTEM_MAGISTER, "move-limit=3", NULL);
    play(game, "a2a3");
    static const rbk_playout ENDS[] = {{0, RBK_ONGOING, RBK_ENDING_NONE, 0},
                                       {0, RBK_ONGOING, RBK_ENDING_NONE, 1},
                                       {0, RBK_DRAW, RBK_ENDING_MOVE_LIMIT, 2},
                                       {0, RBK_DRAW, RBK_ENDING_MOVE_LIMIT, 2}};
    for (uint32_t most = 0; most < COUNT_OF(ENDS); most++) {
        uint64_t random = 1;
        rbk_playout playout = {.size = sizeof playout};
        assert_ok(rbk_game_playout(game, &random, most, &playout, NULL));
        assert_int_equal(playout.result, ENDS[most].result);
        assert_int_equal(playout.ending, ENDS[most].ending);
        assert_int_equal(playout.plies, ENDS[most].plies);
    }
    rbk_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_legal_move_is_as_likely_as_any_other),
        cmocka_unit_test(a_playout_is_a_legal_game_and_reports_how_it_ended),
        cmocka_unit_test(a_playout_stops_at_the_move_limit_and_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
