/* rulebook replay. */
#include "cli/support/program.h"

#define MAGISTER "[Variant \"magister\"]\n[White \"Zo\xC3\xAB\"]\n\n1. Kc3 bxc3 *\n\n"
#define SASHAY "[Variant \"sashay\"]\n[FEN \"5s/6/6/6/6/6/6/S5 b\"]\n\n1... f8f7 2. a1a8 1-0\n\n"

TEST(shows_every_game_of_a_file) {
    char *screen = output_of("rulebook replay -", MAGISTER SASHAY);
    assert_contains(screen, "Game 1: magister, 2 plies.\nWhite: Zo\xC3\xAB\n1. Kc3+ bxc3\n");
    assert_contains(screen,
                    "Position: gksmb/a1aaa/2a2/AAAAA/G1SMB w\nUnfinished: White is to move");
    assert_contains(screen, "Game 2: sashay, 2 plies.\n1... f8f7 2. a1a8\n");
    assert_contains(screen, "Position: S5/5s/6/6/6/6/6/6 b\nWhite wins");
}

TEST(draws_each_board_or_none) {
    assert_contains(output_of("rulebook replay --boards -", MAGISTER), " 3  .  . [K] .  . ");
    assert_string_equal(output_of("rulebook replay --brief -", MAGISTER MAGISTER),
                        "Game 1: magister, 2 plies. Unfinished: White is to move.\n"
                        "Game 2: magister, 2 plies. Unfinished: White is to move.\n");
}

TEST(places_a_fault_and_goes_on_to_the_next_file) {
    write_text("bad.pgn", MAGISTER "[Variant \"magister\"]\n\n1. Kc3 Kc4 *\n");
    write_text("good.pgn", SASHAY);
    outcome run = run_program("rulebook replay bad.pgn absent.pgn good.pgn", "");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "rulebook: bad.pgn: line 8, column 8: ");
    assert_contains(run.err, "rulebook: absent.pgn: cannot read the file: ");
    assert_contains(run.out, "Game 1: magister");
    assert_contains(run.out, "Game 1: sashay");
}

TEST(shows_the_games_after_a_faulty_one) {
    outcome run = run_program("rulebook replay --brief -",
                              MAGISTER "[Variant \"magister\"]\n1. a4 *\n" SASHAY);
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "line 7, column 4: ");
    assert_contains(run.out, "Game 3: sashay");
}

TEST(warns_on_standard_error_and_succeeds) {
    outcome run = run_program("rulebook replay -", MAGISTER "[Black Bob]\n" MAGISTER);
    assert_int_equal(run.status, 0);
    assert_contains(run.err, "line 6, column 1: warning (mistyped-tag): [Black Bob]");
    assert_contains(run.out, "Game 2: magister");
}

TEST(shows_annotations_unless_they_could_name_a_spy) {
    const char *running = "[FEN \"5s/6/6/6/6/6/6/S5 b\"] 1... f8f7 {Hers} (1... f8f6) *";
    assert_contains(output_of("rulebook replay --viewer referee -", running),
                    "1... f8f7 {Hers} (1... f8f6)");
    assert_contains(output_of("rulebook replay --viewer referee --boards -", running), "\nHers\n");
    assert_lacks(output_of("rulebook replay -", running), "Hers");
    assert_lacks(output_of("rulebook replay --boards --viewer white -", running), "Hers");
}

TEST(reads_bare_moves_when_told_the_game) {
    assert_contains(output_of("rulebook replay --variant magister -", "1. a3 e3"), "2 plies");
    assert_contains(run_program("rulebook replay -", "1. a3 e3").err, "or give --variant");
    assert_int_equal(run_program("rulebook replay -", "1. a3 e3").status, 1);
}

TEST(refuses_what_holds_no_game) {
    assert_int_equal(run_program("rulebook replay -", "").status, 1);
    assert_int_equal(run_program("rulebook replay -", "Shopping list\n").status, 1);
}

TEST(shows_a_save_and_refuses_a_damaged_one) {
    output_of("rulebook referee", "new magister\nplay Kc3\nsnapshot game.rbk\n");
    assert_contains(output_of("rulebook replay game.rbk", ""), "\n1. Kc3+\n");
    assert_int_equal(run_program("echo >>game.rbk; rulebook replay game.rbk", "").status, 1);
}

TEST(text_from_a_file_is_never_an_escape) {
    static const char *const RECORDS[] = {
        "[Variant \"magister\"]\n[Event \"\033[2J\"]\n*\n",
        "[Variant \"magister\"]\n[Event \"\xC2\x9BJ\"]\n*\n",
        "[White \033[2J]\n[Variant \"magister\"]\n{\033[2J\xC2\x9BJ} *\n",
        "[Variant \"\033[2J\xC2\x9BJ\"]\n*\n",
        "[Variant \"magister\"]\n1. \033[2J\xC2\x9BJ *\n",
    };
    for (size_t i = 0; i < COUNT_OF(RECORDS); i++) {
        write_text("\033c.pgn", RECORDS[i]);
        char *screen = run_program("rulebook replay ?c.pgn ?c.pgn 2>&1", "").out;
        assert_contains(screen, "?c.pgn");
        assert_null(strpbrk(screen, "\033\x9B"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shows_every_game_of_a_file),
        cmocka_unit_test(draws_each_board_or_none),
        cmocka_unit_test(places_a_fault_and_goes_on_to_the_next_file),
        cmocka_unit_test(shows_the_games_after_a_faulty_one),
        cmocka_unit_test(warns_on_standard_error_and_succeeds),
        cmocka_unit_test(shows_annotations_unless_they_could_name_a_spy),
        cmocka_unit_test(reads_bare_moves_when_told_the_game),
        cmocka_unit_test(refuses_what_holds_no_game),
        cmocka_unit_test(shows_a_save_and_refuses_a_damaged_one),
        cmocka_unit_test(text_from_a_file_is_never_an_escape),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
