/* rulebook play, apart from its secrets. */
#include "cli/support/program.h"

#define TWO "rulebook play magister --two"
#define ALONE "rulebook play magister --seed 1 --level beginner"
#define SETUP "rulebook play sashay --seed 1 --level beginner"

TEST(draws_a_plain_board_into_a_pipe) {
    char *screen = output_of(TWO, "Kc3\n");
    assert_contains(screen, "1. White plays Kc3+: Griffin-Knight moves from b1 to c3, and attacks");
    assert_contains(screen, " 3  .  . [K] .  . ");
    assert_contains(screen, " 1  G [.] S  M  B ");
    assert_lacks(screen, "\033");
}

TEST(colours_a_terminal_unless_told_not_to) {
    assert_contains(run_on_screen(TWO, "").out, "\033[1;38;5;");
    assert_contains(run_on_screen("NO_COLOR= " TWO, "").out, "\033[1;38;5;");
    assert_lacks(run_on_screen("NO_COLOR=1 " TWO, "a2a4\n").out, "\033");
    assert_lacks(run_on_screen("TERM=dumb " TWO, "a2a4\n").out, "\033");
}

TEST(explains_refusals_and_goes_on) {
    char *screen = output_of(TWO, "a1a3\nwaltz\n\nundo\nsuspects\nmoves z9\nsave\nB1-C3\n");
    assert_contains(screen, "a1a3\nRefused: ");
    assert_contains(screen, "neither a move nor a command");
    assert_contains(screen, "undo\nRefused: ");
    assert_contains(screen, "only Sashay has Spies");
    assert_contains(screen, "name a square");
    assert_contains(screen, "name a file");
    assert_contains(screen, "1. White plays Kc3");
}

TEST(shows_where_a_piece_can_go) {
    assert_contains(output_of(TWO, "b1\n"), " 3 (.) . (.) .  . ");
    assert_contains(output_of(TWO, "moves a2\n"), "\na3\n");
}

TEST(hints_at_a_win_and_announces_it) {
    char *screen = output_of(ALONE " --position 'g2m1/5/5/3G1/M4 w'", "hint\nGxd5\nnew\nhistory\n");
    assert_contains(screen, "Hint: Gxd5");
    assert_contains(screen, "capturing the Magister");
    assert_contains(screen, "White wins");
    assert_contains(screen, "No moves have been played.");
}

TEST(undo_takes_back_the_bots_reply_too) {
    char *screen = output_of(ALONE, "e3\nundo\nhistory\n");
    assert_contains(screen, "1. Black plays");
    assert_contains(screen, "Position: gksmb/aaaaa/5/AAAAA/GKSMB w");
    assert_contains(output_of(ALONE, "resign\nundo\nhistory\n"), "White> history");
}

TEST(a_person_can_play_black) {
    char *screen = output_of(ALONE " --as black", "undo\n");
    assert_contains(screen, "1. White plays");
    assert_contains(screen, "e  d  c  b  a");
    assert_contains(screen, "Black> undo\nRefused: ");
}

TEST(people_offer_and_accept_draws) {
    char *screen = output_of(TWO " --save drawn.pgn", "draw\ne3\naccept\n");
    assert_contains(screen, "White offers a draw");
    assert_contains(read_text("drawn.pgn"), "[Termination \"agreement\"]");
}

TEST(a_bot_about_to_win_declines_a_draw) {
    assert_contains(output_of("rulebook play magister --position 'gg1mb/aaaaa/5/5/4M w'", "draw\n"),
                    "Black does not take the draw.");
}

TEST(people_request_and_accept_repetitions) {
    char *screen = output_of("rulebook play sashay --two --position '5s/6/6/6/6/6/6/S5 w'",
                             "a1a2\nf8f7\na2a1\nf7f8\na1a2=\nf8f7\naccept\n");
    assert_contains(screen, "White requests a draw");
    assert_contains(screen, "f8f7\nRefused: ");
    assert_contains(screen, "by repetition");
}

TEST(bots_finish_a_game_that_their_seed_decides) {
#define WATCH(game, rest) "rulebook play " game " --watch --level 1 " rest
    output_of(WATCH("magister", "--seed 7 --save one.pgn >one"), "");
    assert_contains(read_text("one.pgn"), "[Termination ");
    output_of(WATCH("magister", "--seed 7 --save same.pgn | cmp - one"), "");
    output_of("! " WATCH("magister", "--seed 8 --save other.pgn | cmp -s - one"), "");
    output_of(WATCH("sashay", "--seed 7 --save two.pgn"), "");
    assert_contains(read_text("two.pgn"), "[Termination ");
    assert_contains(output_of(WATCH("magister", "move-limit=2"), ""), "move limit");
}

TEST(a_saved_game_goes_on_with_the_person_on_the_same_side) {
    output_of(ALONE " --as black mate=draws", "save my game.pgn\n");
    char *screen = output_of(ALONE " --load 'my game.pgn'", "rules\n");
    assert_contains(screen, "Black> rules");
    assert_contains(screen, "mate=draws");
}

TEST(a_failed_load_keeps_the_game) {
    write_text("bad.pgn", "[Variant \"magister\"]\n\n1. a4 *\n");
    char *screen = output_of(TWO, "e3\nload bad.pgn\nhistory\n");
    assert_contains(screen, "Refused: line 3, column 4: ");
    assert_contains(screen, "Position: gksmb/aaaaa/4A/AAAA1/GKSMB b");
}

TEST(a_camp_is_rearranged_with_advice) {
    char *screen = output_of(SETUP, "dddsdd/1d2d1/m4m\nspy a3\nc3 c1\nc1b1\nspy a1\na1a5\n"
                                    "DDDDDD/1D2D1/M4M\nok\nhistory\n");
    assert_contains(screen, "Setup: DDDSDD/1D2D1/M4M\n");
    assert_contains(screen, "Setup: SD1DDD/1D2D1/M1D2M\n");
    assert_contains(screen, "Column c is open");
    assert_contains(screen, "spy a1\nRefused: name the square of one of your Dancers");
    assert_contains(screen, "your camp is ranks 1 to 3");
    assert_contains(screen, "DDDDDD/1D2D1/M4M\nRefused: ");
    assert_contains(screen, "/6/6/SD1DDD/1D2D1/MD3M w");
    assert_contains(output_of(SETUP, "1DDSDD/DD2D1/M4M\n"), "One move could capture: a2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(draws_a_plain_board_into_a_pipe),
        cmocka_unit_test(colours_a_terminal_unless_told_not_to),
        cmocka_unit_test(explains_refusals_and_goes_on),
        cmocka_unit_test(shows_where_a_piece_can_go),
        cmocka_unit_test(hints_at_a_win_and_announces_it),
        cmocka_unit_test(undo_takes_back_the_bots_reply_too),
        cmocka_unit_test(a_person_can_play_black),
        cmocka_unit_test(people_offer_and_accept_draws),
        cmocka_unit_test(a_bot_about_to_win_declines_a_draw),
        cmocka_unit_test(people_request_and_accept_repetitions),
        cmocka_unit_test(bots_finish_a_game_that_their_seed_decides),
        cmocka_unit_test(a_saved_game_goes_on_with_the_person_on_the_same_side),
        cmocka_unit_test(a_failed_load_keeps_the_game),
        cmocka_unit_test(a_camp_is_rearranged_with_advice),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
