/* The rule text's diagrams are lost, so its four capture examples are rebuilt from its words. */
#include "support/games.h"

#define BOTH_SPIES_FALL "6/3d2/4d1/4Sd/M1dsd1/m2mD1/Dd1D2/3DM1 w"

static void assert_captures(const char *position, const char *move, const char *squares,
                            const char *result) {
    rbk_game *game = sashay_at(position);
    assert_squares(game, preview_of(game, move).captured, squares);
    play(game, move);
    for (; *squares; squares += squares[2] ? 3 : 2)
        assert_int_equal(rbk_game_piece_at(game, RBK_REFEREE, square_named(game, squares), NULL),
                         RBK_NONE);
    assert_result(game, result);
    rbk_game_free(game);
}

TEST(a_sashay_captures_a_master_and_the_dancer_beside_it) {
    assert_captures("5s/6/"
                    "1ddd2/"
                    "1dMDd1/"
                    "1DD3/"
                    "6/3d2/S5 b",
                    "d2d4", "c5 d5", "ongoing none");
}

TEST(a_pirouette_captures_any_neighbour_and_wins_if_it_is_the_spy) {
    const char *position = "5s/6/"
                           "2D3/"
                           "1DmS2/"
                           "2D3/"
                           "6/6/6 b";
    assert_captures(position, "c5c6", "c5", "ongoing none");
    assert_captures(position, "c5b5", "c5", "ongoing none");
    assert_captures(position, "c5c4", "c5", "ongoing none");
    assert_captures(position, "c5d5", "c5", "black spy-captured");
}

TEST(capturing_a_master_at_the_side_along_with_ones_own_spy_is_suicide) {
    assert_captures("5s/"
                    "1d4/"
                    "dDd3/"
                    "m4D/"
                    "dSd3/"
                    "1d4/"
                    "6/6 w",
                    "f5b5", "b4 a5 b6", "black spy-captured");
}

TEST(a_nearly_surrounded_master_captures_whichever_dancer_it_pirouettes_with) {
    const char *position = "5s/6/"
                           "1ddd2/"
                           "1dMd2/"
                           "1dd3/"
                           "6/6/S5 w";
    static const char *const MOVES[] = {"c5b6", "c5c6", "c5d6", "c5b5", "c5d5", "c5b4", "c5c4"};
    for (size_t i = 0; i < COUNT_OF(MOVES); i++)
        assert_captures(position, MOVES[i], "c5", "ongoing none");
}

TEST(each_kind_of_move_is_named) {
    rbk_game *game = sashay_at(SASHAY_START);
    static const char *const KINDS[][2] = {
        {"a3a5", "sashay"}, {"a1a2", "glide"}, {"a1b2", "pirouette"}, {"d3d5", "sashay"}};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        assert_string_equal(rbk_sashay_kind_key(preview_of(game, KINDS[i][0]).kind), KINDS[i][1]);
    assert_int_equal(preview_of(game, "d3d5").piece, RBK_SASHAY_DANCER);
    assert_int_equal(preview_of(game, "a1b2").piece, RBK_SASHAY_MASTER);
    assert_string_equal(rbk_sashay_kind_key(0), "unknown");
    rbk_game_free(game);
}

TEST(a_waltz_has_a_shortest_path_round_what_is_in_its_way) {
    rbk_game *game = sashay_at("5s/6/6/6/6/2d3/6/M4S w");
    rbk_move_info waltz = preview_of(game, "a1d4");
    assert_string_equal(rbk_sashay_kind_key(waltz.kind), "waltz");
    assert_int_equal(waltz.path_length, 6);
    assert_int_equal(waltz.path[1], square_named(game, "b2"));
    assert_int_equal(waltz.path[5], square_named(game, "d4"));
    assert_int_equal(preview_of(game, "a1b2").path_length, 2);
    rbk_game_free(game);
}

TEST(each_refusal_names_its_cause_and_square) {
    rbk_game *game = sashay_at(SASHAY_START);
    assert_illegal(game, "a3b4", "wrong-shape", "a3");
    assert_illegal(game, "a3a7", "blocked", "a6");
    assert_illegal(game, "b2f2", "blocked", "e2");
    assert_illegal(game, "e2a2", "blocked", "b2");
    assert_illegal(game, "a3a6", "occupied", "a6");
    assert_illegal(game, "a1a3", "occupied", "a3");
    assert_illegal(game, "a1f1", "master-partner", "f1");
    assert_illegal(game, "a1c1", "no-path", "c1");
    assert_illegal(game, "a1d1", "wrong-shape", "a1");
    assert_illegal(game, "c6c5", "not-your-piece", "c6");
    assert_illegal(game, "a3a9", "move", "");
    rbk_game_free(game);
}

static void assert_ends(rbk_sashay_options options, const char *position, const char *move,
                        const char *result) {
    rbk_sashay *sashay;
    options.size = sizeof options;
    assert_ok(rbk_sashay_new(&options, NULL, &sashay, NULL));
    rbk_game *game = rbk_sashay_game(sashay);
    assert_ok(rbk_game_set_position(game, position, NULL));
    assert_int_equal(preview_of(game, move).result, RBK_ONGOING);
    play(game, move);
    assert_result(game, result);
    assert_int_equal(last_move_of(game).result, rbk_game_result(game));
    rbk_sashay_free(sashay);
}

TEST(capturing_both_spies_follows_its_option) {
    assert_ends((rbk_sashay_options){0}, BOTH_SPIES_FALL, "a4d5", "black both-spies-captured");
    assert_ends((rbk_sashay_options){.both_spies = RBK_SASHAY_BOTH_SPIES_MOVER_WINS},
                BOTH_SPIES_FALL, "a4d5", "white both-spies-captured");
    assert_ends((rbk_sashay_options){.both_spies = RBK_SASHAY_BOTH_SPIES_DRAW}, BOTH_SPIES_FALL,
                "a4d5", "draw both-spies-captured");
}

TEST(arrival_comes_before_capture_unless_the_spy_must_survive) {
    rbk_sashay_options survive = {.arrival = RBK_SASHAY_ARRIVAL_MUST_SURVIVE};
    assert_ends((rbk_sashay_options){0}, "MD3s/S5/6/6/6/6/6/6 w", "a8a7", "white spy-arrived");
    assert_ends(survive, "MD3s/S5/6/6/6/6/6/6 w", "a8a7", "black spy-captured");
    assert_ends(survive, "s5/d5/6/6/6/6/6/1S4 w", "b1b8", "white spy-arrived");
}

TEST(a_position_must_be_one_that_play_could_go_on_from) {
    static const char *const CASES[][2] = {
        {"6/6/6/6/6/6/6/S5 w", "spy-count"},        {"5s/6/6/6/6/6/6/SS4 w", "spy-count"},
        {"5s/6/6/6/6/6/MMM3/S5 w", "master-count"}, {"5s/6/6/DDDD2/6/DDDD2/6/S5 w", "dancer-count"},
        {"S4s/6/6/6/6/6/6/6 w", "spy-home"},        {"6/6/6/6/6/6/6/S4s w", "spy-home"},
        {"dD3s/D5/6/6/6/6/6/5S w", "surrounded"},
    };
    rbk_game *game = sashay_at(SASHAY_START);
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(rbk_game_set_position(game, CASES[i][0], &error), RBK_INVALID_POSITION,
                       CASES[i][1]);
    assert_position(game, SASHAY_START);
    rbk_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sashay_captures_a_master_and_the_dancer_beside_it),
        cmocka_unit_test(a_pirouette_captures_any_neighbour_and_wins_if_it_is_the_spy),
        cmocka_unit_test(capturing_a_master_at_the_side_along_with_ones_own_spy_is_suicide),
        cmocka_unit_test(a_nearly_surrounded_master_captures_whichever_dancer_it_pirouettes_with),
        cmocka_unit_test(each_kind_of_move_is_named),
        cmocka_unit_test(a_waltz_has_a_shortest_path_round_what_is_in_its_way),
        cmocka_unit_test(each_refusal_names_its_cause_and_square),
        cmocka_unit_test(capturing_both_spies_follows_its_option),
        cmocka_unit_test(arrival_comes_before_capture_unless_the_spy_must_survive),
        cmocka_unit_test(a_position_must_be_one_that_play_could_go_on_from),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
