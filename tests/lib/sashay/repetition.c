#include "support/games.h"

#define THERE_AND_BACK "a3a4 f6f5 a4a3 f5f6"

TEST(only_a_board_after_ones_own_move_can_be_repeated) {
    rbk_game *game = sashay_at(SASHAY_START);
    assert_illegal(game, "a3a4=", "not-a-repetition", "");
    play(game, "a3a4 f6f5 a4a3");
    assert_illegal(game, "f5f6=", "not-a-repetition", "");
    play(game, "f5f6");
    assert_int_equal(last_move_of(game).flags, 0);
    assert_int_equal(preview_of(game, "a3a4").flags, RBK_MOVE_REPEATS);
    assert_int_equal(preview_of(game, "a3a4=").flags, RBK_MOVE_REPEATS | RBK_MOVE_REQUESTS);
    rbk_game_free(game);
}

TEST(the_same_board_after_the_other_sides_move_is_no_repetition) {
    rbk_game *game = sashay_at(SASHAY_START);
    play(game, "a3a5 f6f5 a5a4 f5f6 a4a3 f6f5");
    assert_illegal(game, "a3a5=", "not-a-repetition", "");
    play(game, "a3a4=");
    rbk_game_free(game);
}

TEST(a_request_is_accepted_or_declined_by_a_fresh_move) {
    rbk_game *game = sashay_at(SASHAY_START);
    play(game, THERE_AND_BACK " a3a4=");
    assert_int_equal(info_of(game).requester, RBK_WHITE);
    assert_illegal(game, "f6f5", "repeats", "");
    assert_targets(game, "f6", "f4 f7");
    assert_refused(rbk_game_accept_draw(game, RBK_WHITE, &error), RBK_ILLEGAL_ACTION, "no-offer");
    assert_int_equal(preview_of(game, "accept").ending, RBK_ENDING_REPETITION);

    play(game, "e6e5");
    assert_int_equal(info_of(game).requester, RBK_NONE);
    assert_ok(rbk_game_undo(game, NULL));
    assert_illegal(game, "f6f5", "repeats", "");
    play(game, "accept");
    assert_result(game, "draw repetition");
    assert_int_equal(info_of(game).requester, RBK_NONE);
    rbk_game_free(game);
}

TEST(without_a_request_the_second_player_may_repeat_and_ask) {
    rbk_game *game = sashay_at(SASHAY_START);
    play(game, THERE_AND_BACK " a3a4 f6f5=");
    assert_ok(rbk_game_accept_draw(game, RBK_WHITE, NULL));
    assert_result(game, "draw repetition");
    rbk_game_free(game);
}

TEST(a_pirouette_that_puts_an_enemy_dancer_back_repeats) {
    rbk_game *game = sashay_at("5s/6/6/1m4/2D3/2d3/3M2/S5 w");
    play(game, "a1a2 f8f7 d2c3 f7f8");
    move_list moves = moves_of(game);
    assert_int_equal(moves.at[moves.count - 1], move_of(game, "c3d2="));
    rbk_game_free(game);
}

TEST(with_no_fresh_move_only_accepting_is_left) {
    /* Black's Spy is walled in on a8 and b8. */
    rbk_game *game = sashay_at("s1D3/DD4/6/6/6/6/6/5S w");
    play(game, "f1f2 a8b8 f2f1 b8a8 f1f2=");
    move_list moves = moves_of(game);
    assert_int_equal(moves.count, 1);
    assert_int_equal(moves.at[0], move_of(game, "accept"));
    uint64_t random = 1, count;
    rbk_playout playout = {.size = sizeof playout};
    assert_ok(rbk_game_playout(game, &random, 10, &playout, NULL));
    assert_int_equal(playout.ending, RBK_ENDING_REPETITION);
    assert_ok(rbk_game_perft(game, 2, &count, NULL));
    assert_int_equal(count, 0);
    rbk_game_free(game);
}

TEST(a_board_is_remembered_through_a_long_game_and_forgotten_by_undo) {
    rbk_game *game = sashay_at(SASHAY_START);
    play(game, "b3b4 e6e5 b4b3 e5e6");
    for (int i = 0; i < 500; i++)
        play(game, THERE_AND_BACK);
    assert_int_equal(preview_of(game, "b3b4").flags, RBK_MOVE_REPEATS);
    while (rbk_game_undo(game, NULL) == RBK_OK)
        continue;
    play(game, THERE_AND_BACK);
    assert_int_equal(preview_of(game, "b3b4").flags, 0);
    rbk_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_board_after_ones_own_move_can_be_repeated),
        cmocka_unit_test(the_same_board_after_the_other_sides_move_is_no_repetition),
        cmocka_unit_test(a_request_is_accepted_or_declined_by_a_fresh_move),
        cmocka_unit_test(without_a_request_the_second_player_may_repeat_and_ask),
        cmocka_unit_test(a_pirouette_that_puts_an_enemy_dancer_back_repeats),
        cmocka_unit_test(with_no_fresh_move_only_accepting_is_left),
        cmocka_unit_test(a_board_is_remembered_through_a_long_game_and_forgotten_by_undo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
