/* What a move reports about the pieces that it captures, and how it is worded. */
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

static text words_of(const rbk_game *game, rbk_move_info move) {
    text words;
    assert_ok(rbk_game_describe_move(game, &move, words.is, sizeof words.is, NULL));
    return words;
}

TEST(a_move_is_worded_with_its_path_and_its_victims) {
    static const struct {
        int32_t system;
        const char *position, *move, *words;
    } CASES[] = {
        {RBK_SYSTEM_MAGISTER, NULL, "b1c3",
         "Griffin-Knight moves from b1 to c3, and attacks the Magister"},
        {RBK_SYSTEM_MAGISTER, "3m1/5/5/1a3/1M3 w", "b1b2",
         "Magister moves from b1 to b2, capturing the Acolyte"},
        {RBK_SYSTEM_SASHAY, SASHAY_START, "a3a4", "Dancer sashays from a3 to a4"},
        {RBK_SYSTEM_SASHAY, "5s/6/6/6/6/6/6/M4S w", "a1d4",
         "Master waltzes from a1 by b2 c3 to d4"},
        {RBK_SYSTEM_SASHAY, "5s/6/6/6/6/6/6/M4S w", "f1f2", "Dancer sashays from f1 to f2"},
        {RBK_SYSTEM_SASHAY, "5s/6/6/6/6/6/1d4/DMD2S w", "b1b2",
         "Master pirouettes from b1 to b2, capturing Black's Dancer on b1"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        rbk_game *game = new_game(CASES[i].system, NULL, CASES[i].position);
        assert_string_equal(words_of(game, preview_of(game, CASES[i].move)).is, CASES[i].words);
        play(game, CASES[i].move);
        assert_string_equal(words_of(game, last_move_of(game)).is, CASES[i].words);
        rbk_game_free(game);
    }
}

TEST(a_repetition_a_request_and_accepting_are_worded) {
    rbk_game *game = sashay_at(SASHAY_START);
    play(game, "a3a4 a6a5 a4a3 a5a6");
    assert_string_equal(words_of(game, preview_of(game, "a3a4")).is,
                        "Dancer sashays from a3 to a4, repeating a position");
    play(game, "a3a4=");
    assert_string_equal(words_of(game, last_move_of(game)).is,
                        "Dancer sashays from a3 to a4, and requests a draw");
    assert_string_equal(words_of(game, preview_of(game, "accept")).is, "Accepts the draw");
    rbk_game_free(game);
}

TEST(a_move_that_the_game_could_not_have_reported_is_refused) {
    rbk_game *magister = magister_at(NULL), *sashay = sashay_at(SASHAY_START);
    rbk_move_info sound = preview_of(magister, "b1c3");
    rbk_move_info moves[] = {sound, sound, sound, sound, sound, preview_of(sashay, "a3a4")};
    moves[0].piece = RBK_NONE;
    moves[1].path_length = COUNT_OF(sound.path) + 1;
    moves[2].path[1] = 25;
    moves[3].capture_count = COUNT_OF(sound.captured_squares) + 1;
    moves[4].capture_count = 1;
    moves[4].captured_pieces[0] = 6;
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        assert_status(rbk_game_describe_move(magister, &moves[i], NULL, 0, NULL),
                      RBK_INVALID_ARGUMENT);
    rbk_game_free(magister);
    rbk_game_free(sashay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pirouettes_victim_is_the_partner_and_not_the_master_that_left),
        cmocka_unit_test(every_captured_piece_is_listed_as_a_spectator_saw_it),
        cmocka_unit_test(a_move_is_worded_with_its_path_and_its_victims),
        cmocka_unit_test(a_repetition_a_request_and_accepting_are_worded),
        cmocka_unit_test(a_move_that_the_game_could_not_have_reported_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
