#include "support/games.h"

#define MATE_IN_ONE "g1smb/aaaaa/1A2A/A2AM/kKS1B w"

TEST(each_piece_has_its_own_powers) {
    static const char *const CASES[][2] = {
        {"1m3/5/2G2/5/M4 w", "c1 c2 a3 b3 d3 e3 c4 c5"},
        {"1m3/5/2S2/5/M4 w", "e1 b2 d2 b4 d4 a5 e5"},
        {"2m2/5/2K2/5/M4 w", "b1 d1 a2 e2 a4 e4 b5 d5"},
        {"1m3/5/2B2/5/M4 w", "b2 c2 d2 b3 d3 b4 c4 d4"},
        {"1m3/3a1/2A2/5/M4 w", "c4 d4"},
        {"1m3/5/2a2/3A1/M4 b", "c2 d2"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        rbk_game *game = magister_at(CASES[i][0]);
        assert_targets(game, "c3", CASES[i][1]);
        rbk_game_free(game);
    }
}

TEST(each_refusal_names_its_cause_and_square) {
    rbk_game *game = magister_at(NULL);
    assert_illegal(game, "c3c4", "no-piece", "c3");
    assert_illegal(game, "a4a3", "not-your-piece", "a4");
    assert_illegal(game, "a2a2", "no-pass", "a2");
    assert_illegal(game, "a2a4", "wrong-shape", "a2");
    assert_illegal(game, "a1b2", "wrong-shape", "a1");
    assert_illegal(game, "b1b3", "wrong-shape", "b1");
    assert_illegal(game, "c1c3", "wrong-shape", "c1");
    assert_illegal(game, "d1c3", "wrong-shape", "d1");
    assert_illegal(game, "e1e3", "wrong-shape", "e1");
    assert_illegal(game, "a1a5", "blocked", "a2");
    assert_illegal(game, "b1d2", "own-piece", "d2");
    assert_illegal(game, "a2b3", "nothing-to-capture", "b3");
    play(game, "a2a3");
    assert_illegal(game, "a4a3", "blocked", "a3");
    assert_illegal(game, "d5d1", "blocked", "d4");
    rbk_game_free(game);
}

TEST(the_magister_may_not_be_exposed) {
    rbk_game *game = magister_at("g4/4m/B4/5/M4 w");
    assert_targets(game, "a3", "a2 a4");
    assert_illegal(game, "a3b3", "exposes-magister", "a5");
    assert_illegal(game, "a1b1", "exposes-magister", "e4");
    rbk_game_free(game);
}

TEST(two_attackers_leave_only_the_magister_to_move) {
    rbk_game *game = magister_at("g2m1/5/1k3/1B3/M4 w");
    assert_targets(game, "b2", "");
    assert_targets(game, "a1", "b1 e1");
    rbk_game_free(game);
}

TEST(a_pinned_piece_attacks_and_may_capture_the_magister) {
    rbk_game *game = magister_at("g4/5/K4/2m2/M4 w");
    assert_squares(game, rbk_magister_attackers(rbk_magister_of(game), RBK_WHITE, 7), "a3");
    assert_targets(game, "a3", "c2");
    play(game, "a3c2");
    assert_result(game, "white capture");
    assert_int_equal(moves_of(game).count, 0);
    assert_int_equal(rbk_game_turn(game), RBK_BLACK);
    rbk_game_free(game);
}

TEST(mate_follows_its_option) {
    static const char *const RESULTS[] = {[RBK_MAGISTER_MATE_WINS] = "white mate",
                                          [RBK_MAGISTER_MATE_PLAYED_OUT] = "ongoing none",
                                          [RBK_MAGISTER_MATE_DRAWS] = "draw mate"};
    for (int32_t mate = 0; mate < 3; mate++) {
        rbk_magister_options options = {.size = sizeof options, .mate = mate};
        rbk_magister *magister;
        assert_ok(rbk_magister_new(&options, NULL, &magister, NULL));
        rbk_game *game = rbk_magister_game(magister);
        assert_ok(rbk_game_set_position(game, MATE_IN_ONE, NULL));
        play(game, "b3c4");
        assert_result(game, RESULTS[mate]);
        rbk_magister_free(magister);
    }
}

TEST(stalemate_draws_even_when_mates_are_played_out) {
    rbk_game *game = new_game(RBK_SYSTEM_MAGISTER, "mate=played-out", "2m2/M4/1kS1a/4B/a4 w");
    play(game, "a4b3");
    assert_result(game, "draw stalemate");
    rbk_game_free(game);
}

TEST(a_preview_says_what_the_move_then_does) {
    rbk_game *game = magister_at(MATE_IN_ONE);
    rbk_move_info preview = preview_of(game, "b3c4");
    assert_int_equal(preview.piece, RBK_MAGISTER_ACOLYTE);
    assert_int_equal(preview.captured_piece, RBK_MAGISTER_ACOLYTE);
    assert_squares(game, preview.captured, "c4");
    assert_int_equal(preview.flags, RBK_MOVE_THREATENS);
    assert_int_equal(preview.result, RBK_WHITE_WINS);
    assert_int_equal(preview.ending, RBK_ENDING_MATE);
    assert_string_equal(preview.notation, "bxc4#");
    play(game, "b3c4");
    rbk_move_info done = last_move_of(game);
    assert_memory_equal(&done, &preview, sizeof done);
    rbk_game_free(game);
}

TEST(an_army_has_one_magister_and_at_most_ten_pieces) {
    rbk_game *game = magister_at("ggggm/ggggg/5/SSSSS/MSSSS w");
    assert_refused(rbk_game_set_position(game, "5/5/5/5/M4 w", &error), RBK_INVALID_POSITION,
                   "magister-count");
    assert_refused(rbk_game_set_position(game, "m4/5/5/5/1M1M1 w", &error), RBK_INVALID_POSITION,
                   "magister-count");
    assert_refused(rbk_game_set_position(game, "gksmb/aaaaa/a4/5/M4 w", &error),
                   RBK_INVALID_POSITION, "piece-count");
    assert_position(game, "ggggm/ggggg/5/SSSSS/MSSSS w");
    rbk_game_free(game);
}

TEST(only_a_game_of_magister_is_one) {
    rbk_game *game = sashay_at(NULL);
    assert_null(rbk_magister_of(game));
    rbk_game_free(game);
    rbk_magister *magister = NULL;
    rbk_magister_options options = {.size = sizeof options, .mate = 3};
    assert_refused(rbk_magister_new(&options, NULL, &magister, &error), RBK_INVALID_ARGUMENT,
                   "option-value");
    assert_ok(rbk_magister_new(NULL, NULL, &magister, NULL));
    assert_position(rbk_magister_game(magister), MAGISTER_START);
    assert_null(rbk_sashay_of(rbk_magister_game(magister)));
    rbk_magister_free(magister);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_piece_has_its_own_powers),
        cmocka_unit_test(each_refusal_names_its_cause_and_square),
        cmocka_unit_test(the_magister_may_not_be_exposed),
        cmocka_unit_test(two_attackers_leave_only_the_magister_to_move),
        cmocka_unit_test(a_pinned_piece_attacks_and_may_capture_the_magister),
        cmocka_unit_test(mate_follows_its_option),
        cmocka_unit_test(stalemate_draws_even_when_mates_are_played_out),
        cmocka_unit_test(a_preview_says_what_the_move_then_does),
        cmocka_unit_test(an_army_has_one_magister_and_at_most_ten_pieces),
        cmocka_unit_test(only_a_game_of_magister_is_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
