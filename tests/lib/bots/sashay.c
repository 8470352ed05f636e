#include "match.h"
#include "support/test.h"

static rbk_move choice(const rbk_game *game, int32_t level, uint64_t seed) {
    player chooser = {.level = level};
    return choice_of(&chooser, game, seed);
}

static bool can_win_at_once(rbk_game *game) {
    int32_t win = rbk_game_turn(game) == RBK_WHITE ? RBK_WHITE_WINS : RBK_BLACK_WINS;
    rbk_move moves[RBK_MAX_MOVES];
    size_t count;
    assert_ok(rbk_game_list_moves(game, moves, COUNT_OF(moves), &count));
    bool wins = rbk_game_result(game) == win;
    for (size_t i = 0; i < count; i++) {
        assert_ok(rbk_game_play(game, moves[i], NULL));
        wins |= rbk_game_result(game) == win;
        assert_ok(rbk_game_undo(game, NULL));
    }
    return wins;
}

/* White is to move in `board`, where Black would win if it were Black's move. */
static void assert_parried(const char *board) {
    char position[64] = "";
    size_t length = strlen(board);
    memcpy(position, board, length + 1);
    memcpy(position + length, " b", 3);
    rbk_game *game = game_at(RBK_SYSTEM_SASHAY, NULL, position);
    assert_true(can_win_at_once(game));
    position[length + 1] = 'w';
    for (int32_t level = RBK_BOT_EASY; level <= RBK_BOT_MEDIUM; level++) {
        assert_ok(rbk_game_set_position(game, position, NULL));
        assert_ok(rbk_game_play(game, choice(game, level, 1), NULL));
        assert_false(can_win_at_once(game));
    }
    rbk_game_free(game);
}

TEST(an_open_column_is_blocked) {
    assert_parried("m4m/6/ddddds/6/6/1D4/DDSDD1/M5");
}

TEST(a_spy_with_one_way_out_is_saved) {
    assert_parried("m4m/1sdddd/d5/6/6/6/1DDDDD/SD3M");
}

/* Whether Black can force a clear run for some suspect, within that many plies of a view. */
static bool can_force_a_run(rbk_game *view, int plies) {
    const uint64_t first_rank = 0x3f;
    bool is_blacks_turn = rbk_game_turn(view) == RBK_BLACK;
    uint64_t suspects = rbk_sashay_suspects(rbk_sashay_of(view), RBK_BLACK);
    for (int32_t square = 0; is_blacks_turn && square < 48; square++)
        if (suspects >> square & 1 && rbk_game_destinations(view, square) & first_rank)
            return true;
    rbk_move moves[RBK_MAX_MOVES];
    size_t count;
    assert_ok(rbk_game_list_moves(view, moves, COUNT_OF(moves), &count));
    for (size_t i = 0; plies && i < count; i++) {
        /* A view refuses a move that could end the game. */
        if (rbk_game_play(view, moves[i], NULL) != RBK_OK)
            continue;
        bool is_forced = can_force_a_run(view, plies - 1);
        assert_ok(rbk_game_undo(view, NULL));
        if (is_forced == is_blacks_turn)
            return is_forced;
    }
    return plies && count && !is_blacks_turn;
}

/* Most moves here let Black make two threats at once. Release 1.0's bot played one of those. */
TEST(a_double_threat_by_two_suspects_is_foreseen) {
    static const char *const POSITIONS[] = {
        "6/3sD1/6/5D/2m3/6/3d2/2MS2 w", "6/2mD2/6/s1D3/2M3/6/d5/S5 w",
        "6/1D4/1s4/6/6/4DM/1d4/1m2S1 w", "6/6/3sD1/6/2D3/6/d2M2/m1S3 w"};
    for (size_t i = 0; i < COUNT_OF(POSITIONS); i++) {
        rbk_game *game = game_at(RBK_SYSTEM_SASHAY, NULL, POSITIONS[i]), *view;
        assert_ok(rbk_game_view(game, RBK_WHITE, &view, NULL));
        assert_ok(rbk_game_play(view, choice(view, RBK_BOT_MEDIUM, 1), NULL));
        assert_false(can_force_a_run(view, 2));
        rbk_game_free(view);
        rbk_game_free(game);
    }
}

TEST(every_level_runs_for_the_last_rank) {
    rbk_game *game = game_at(RBK_SYSTEM_SASHAY, NULL, "m5/ddsdd1/6/6/6/6/DDDDDS/M4M w");
    for (int32_t level = RBK_BOT_BEGINNER; level <= RBK_BOT_EXPERT; level++)
        assert_int_equal(choice(game, level, 1), rbk_game_make_move(game, 11, 47, 0));
    rbk_game_free(game);
}

/* A shallow search scores these as level or worse on some moves, and would then take a draw. */
TEST(from_easy_up_won_endings_are_finished_against_good_defence) {
    static const char *const WON[] = {
        "6/6/3s2/6/3M2/6/4D1/3S2 w",   "6/6/6/s3M1/6/6/2D3/4S1 w",
        "6/6/5s/4M1/3D2/4S1/6/6 w",    "6/s5/6/S5/2M3/6/6/3D2 w",
        "4sd/6/m5/1D3S/6/3D2/M4D/6 w", "5d/3s2/6/2D3/1d1D2/3D2/3M1D/2S3 w"};
    player defender = {.level = RBK_BOT_EXPERT, .nodes = 3000};
    for (int32_t level = RBK_BOT_EASY; level <= RBK_BOT_MEDIUM; level++) {
        player attacker = {.level = level};
        for (size_t i = 0; i < COUNT_OF(WON); i++) {
            rbk_game *game = game_at(RBK_SYSTEM_SASHAY, "move-limit=100", WON[i]);
            play_out(game, &attacker, &defender, i);
            assert_int_equal(rbk_game_result(game), RBK_WHITE_WINS);
            rbk_game_free(game);
        }
    }
}

TEST(the_move_does_not_depend_on_the_hidden_spy) {
    rbk_game *game = game_at(RBK_SYSTEM_SASHAY, NULL, "m4m/sddddd/1d2d1/6/6/1D2D1/DDSDDD/M4M w");
    rbk_game *twin = game_at(RBK_SYSTEM_SASHAY, NULL, "m4m/dddddd/1d2s1/6/6/1D2D1/DDSDDD/M4M w");
    for (uint64_t seed = 0; seed < 8; seed++)
        assert_int_equal(choice(game, RBK_BOT_EASY, seed), choice(twin, RBK_BOT_EASY, seed));
    rbk_game_free(game);
    rbk_game_free(twin);
}

TEST(it_beats_a_random_player_in_95_of_100_games) {
    /* The default level on a small budget, to keep the test quick. */
    player hurried = {.level = RBK_BOT_MEDIUM, .nodes = 1000}, random = {0};
    tally score = play_match(RBK_SYSTEM_SASHAY, "move-limit=300", &hurried, &random, 100);
    assert_in_range(score.wins, 95, 100);
}

static void assert_no_square_is_walled_in(const rbk_game *game) {
    bool is_empty[10][8] = {{false}};
    for (int square = 0; square < 48; square++)
        is_empty[square / 6 + 1][square % 6 + 1] =
            rbk_game_piece_at(game, RBK_REFEREE, square, NULL) == RBK_NONE;
    for (int rank = 1; rank <= 8; rank++)
        for (int file = 1; file <= 6; file++)
            assert_true(!is_empty[rank][file] || is_empty[rank - 1][file] ||
                        is_empty[rank + 1][file] || is_empty[rank][file - 1] ||
                        is_empty[rank][file + 1]);
}

TEST(setups_follow_the_advice_and_hide_the_spy_anywhere) {
    uint64_t spy_squares = 0;
    rbk_game *game = game_at(RBK_SYSTEM_SASHAY, NULL, NULL);
    for (uint64_t seed = 0; seed < 200; seed++) {
        assert_ok(rbk_game_reset(game, NULL));
        for (int32_t side = RBK_WHITE; side <= RBK_BLACK; side++) {
            char setup[32];
            rbk_sashay_advice advice = {.size = sizeof advice};
            assert_ok(rbk_bot_write_setup(side, seed, setup, sizeof setup, NULL));
            assert_ok(rbk_sashay_check_setup(side, setup, &advice, NULL));
            assert_int_equal(advice.open_files | advice.exposed, 0);
            assert_ok(rbk_sashay_set_up(rbk_sashay_of(game), side, setup, NULL));
        }
        assert_false(can_win_at_once(game));
        assert_no_square_is_walled_in(game);
        spy_squares |= rbk_sashay_suspects(rbk_sashay_of(game), RBK_WHITE);
    }
    assert_int_equal(spy_squares, (1 << 18) - 1);
    rbk_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_open_column_is_blocked),
        cmocka_unit_test(a_spy_with_one_way_out_is_saved),
        cmocka_unit_test(a_double_threat_by_two_suspects_is_foreseen),

        cmocka_unit_test(every_level_runs_for_the_last_rank),
        cmocka_unit_test(from_easy_up_won_endings_are_finished_against_good_defence),
        cmocka_unit_test(the_move_does_not_depend_on_the_hidden_spy),
        cmocka_unit_test(it_beats_a_random_player_in_95_of_100_games),
        cmocka_unit_test(setups_follow_the_advice_and_hide_the_spy_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
