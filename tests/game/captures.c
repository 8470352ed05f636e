/* What a move reports about the pieces that it captures. */
#include "support/games.h"

TEST(a_pirouettes_victim_is_the_partner_and_not_the_master_that_left) {
    rbk_game *game = sashay_at("5s/6/6/6/6/6/1d4/DMD2S w");
    rbk_move_info move = preview_of(game, "b1b2");
    assert_squares(game, move.captured, "b1");
    assert_int_equal(move.capture_count, 1);
    assert_int_equal(move.captured_squares[0], square_named(game, "b1"));
    assert_int_equal(move.captured_sides[0], RBK_BLACK);
    assert_int_equal(move.captured_pieces[0], RBK_SASHAY_DANCER);
    rbk_game_free(game);
}

/* A spectator sees a Spy as a Dancer, and so must the report. */
static uint32_t check_captures(const rbk_game *game, rbk_move number) {
    rbk_move_info move = {.size = sizeof move};
    assert_ok(rbk_game_check(game, number, &move, NULL));
    uint64_t listed = 0;
    for (uint32_t i = 0; i < move.capture_count; i++) {
        int32_t square = move.captured_squares[i], side;
        assert_int_equal(listed >> square, 0);
        listed |= UINT64_C(1) << square;
        int32_t stood_on = square == move.from ? move.to : square;
        assert_int_equal(move.captured_pieces[i],
                         rbk_game_piece_at(game, RBK_SPECTATOR, stood_on, &side));
        assert_int_equal(move.captured_sides[i], side);
    }
    assert_int_equal(listed, move.captured);
    return move.capture_count;
}

TEST(every_captured_piece_is_listed_as_a_spectator_saw_it) {
    uint64_t random = 1;
    EACH_BOARD_GAME(system) {
        uint32_t most = 0;
        for (int i = 0; i < 300; i++) {
            rbk_game *game = random_game(system, &random);
            move_list moves = moves_of(game);
            for (size_t at = 0; at < moves.count; at++) {
                uint32_t count = check_captures(game, moves.at[at]);
                most = count > most ? count : most;
            }
            rbk_game_free(game);
        }
        assert_true(most >= (system == RBK_SYSTEM_SASHAY ? 2 : 1));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pirouettes_victim_is_the_partner_and_not_the_master_that_left),
        cmocka_unit_test(every_captured_piece_is_listed_as_a_spectator_saw_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
