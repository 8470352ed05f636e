/* rulebook analyse. */
#include "cli/support/program.h"

#include <stdio.h>

#define ANALYSE "rulebook analyse --nodes 3000 "
#define MAGISTER "[Variant \"magister\"]\n"
/* White could fork the Magister and the Golem. */
#define FORK MAGISTER "[FEN \"1m1g1/a3a/5/A3A/MK3 w\"]\n\n"
#define SASHAY(black, white)                                                                       \
    "[Variant \"sashay\"]\n[FEN \"m5/" black "/6/6/6/6/" white "/M4M w\"]\n\n"
/* White's Spy, on f2, has a clear run. */
#define RUN SASHAY("ddsdd1", "DDDDDS")

/* Returns the records, with their lines joined. */
static char *analysed(const char *records) {
    outcome run = run_program(ANALYSE "-", records);
    assert_int_equal(run.status, 0);
    for (char *end; (end = strchr(run.out, '\n'));)
        *end = ' ';
    return run.out;
}

TEST(marks_a_blunder_and_gives_the_better_line) {
    char *record = analysed(FORK "1. e3 *");
    assert_contains(record, "1. e3 $4 {[%eval -");
    assert_contains(record, "({A blunder. Better is} 1. Kc3+ {[%eval ");
    assert_contains(record, "2. Kxd5");
    assert_string_equal(run_program(ANALYSE "-", FORK "1. e3 *").err,
                        "Game 1. White: 1 blunder, 0 mistakes, 0 inaccuracies. "
                        "Black: 0 blunders, 0 mistakes, 0 inaccuracies.\n");
    assert_lacks(analysed(FORK "1. Kc3 *"), "$");
}

TEST(scores_are_whites_and_count_a_mate_in_moves) {
    /* Two Golems mate in four moves from here, as tests/lib/bots/search.c finds. */
    const char *deep = "rulebook analyse --nodes 300000 -";
    assert_contains(run_program(deep, MAGISTER "[FEN \"4m/5/5/5/1MGG1 w\"] 1. Mb4 *").out,
                    "Mb4 {[%eval #3]}");
    assert_lacks(run_program(deep, MAGISTER "[FEN \"4m/5/5/5/1MGG1 b\"] 1... Me3 *").out, "#-");
    assert_contains(run_program(deep, MAGISTER "[FEN \"1mgg1/5/5/5/4M w\"] 1. Me3 *").out,
                    "Me3 {[%eval #-");
    assert_contains(analysed(RUN "1. f2f8 1-0"), " 1. f2f8 1-0");
}

TEST(keeps_peoples_annotations_and_replaces_its_own) {
    write_text("notes.pgn", "Club night\n" FORK "1. e3!? {[%clk 0:01:00] [%eval 9.99] Bold} "
                            "({Or} 1. Kc3 {Ours} Mb4) (1. a3) *\n\nSee you\n");
    assert_int_equal(run_program(ANALYSE "notes.pgn --output notes.pgn", "").status, 0);
    assert_string_equal(run_program(ANALYSE "notes.pgn", "").out, read_text("notes.pgn"));
    char *record = analysed(read_text("notes.pgn"));
    static const char *const KEPT[] = {"Club night [",     "1. e3 $5 {[%clk 0:01:00] [%eval -",
                                       "] Bold}",          "({Or} 1. Kc3+",
                                       "] Ours} 1... Mb4", "(1. a3)",
                                       "*  See you"};
    for (size_t i = 0; i < COUNT_OF(KEPT); i++)
        assert_contains(record, KEPT[i]);
    assert_lacks(record, "9.99");
}

TEST(copies_a_faulty_game_and_goes_on) {
    outcome run = run_program(ANALYSE "-", MAGISTER "\n1. a4 *\n\n" FORK "1. e3 *\n");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "line 3, column 4: ");
    assert_contains(run.out, MAGISTER "\n1. a4 *\n\n[Event");
    assert_contains(run.out, "A blunder");

    write_text("kept.pgn", "old");
    assert_int_equal(run_program(ANALYSE "--output kept.pgn -", "").status, 1);
    assert_string_equal(read_text("kept.pgn"), "old");
}

TEST(judges_a_sashay_move_by_what_its_player_knew) {
    assert_contains(analysed(RUN "1. a2a3 0-1"), "({A blunder. Better is} 1. f2f8)");
    char one[256];
    snprintf(one, sizeof one, "%s", strstr(analysed(RUN "1. a2a3 0-1"), " 1. "));
    assert_string_equal(strstr(analysed(SASHAY("sdddd1", "DDDDDS") "1. a2a3 0-1"), " 1. "), one);
}

TEST(shows_no_spy_of_a_running_game) {
    const char *both = ANALYSE "- 2>&1";
    char one[1024];
    snprintf(one, sizeof one, "%s", run_program(both, RUN "1. a2a3 {f2!}\n% f2!\n*").out);
    assert_contains(one, "[FEN \"m5/ddddd1/6/6/6/6/DDDDDD/M4M w - - 0 1\"]");
    assert_contains(one, "{[%eval ");
    assert_string_equal(run_program(both, SASHAY("sdddd1", "SDDDDD") "1. a2a3 {a3!} *").out, one);

    outcome run = run_program(ANALYSE "-", RUN "1. a2b3 *\n\n" FORK "1. e3 *");
    assert_contains(run.err, "Game 1 is left out");
    assert_lacks(run.out, "DDDDDS");
    assert_contains(run.out, "A blunder");

    assert_int_equal(run_program(ANALYSE "- -o seen.pgn", RUN "1. a2a3 *").status, 0);
    assert_lacks(read_text("seen.pgn"), "DDDDDS");
    assert_contains(run_program(ANALYSE "--viewer white -", RUN "*").out,
                    "/ddddd1/6/6/6/6/DDDDDS/");
    assert_contains(run_program(ANALYSE "--viewer referee -", RUN "1. a2a3 {f2!} *").out, "f2!");
}

TEST(a_running_game_keeps_its_spies_in_its_own_file) {
    static const char *const COMMANDS[] = {ANALYSE "own.pgn -o ./own.pgn",
                                           ANALYSE "- -o own.pgn --viewer white <own.pgn"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        write_text("own.pgn", RUN "1. a2a3 {Mine} *");
        assert_lacks(run_program(COMMANDS[i], "").err, "blunder");
        assert_contains(read_text("own.pgn"), "/ddsdd1/6/6/6/6/DDDDDS/");
        assert_contains(read_text("own.pgn"), "] Mine}");
    }
}

TEST(reads_a_save_and_a_players_view) {
    output_of("rulebook play magister --two --save game.rbk", "a3\nb3\n");
    outcome run = run_program(ANALYSE "game.rbk", "");
    assert_int_equal(run.status, 0);
    assert_memory_equal(run.out, "[Event", strlen("[Event"));
    assert_contains(run.out, "1... b3 {[%eval");
    char *view = run_program(ANALYSE "--viewer white -",
                             "[Variant \"sashay\"]\n[Viewer \"white\"]\n"
                             "[FEN \"m4m/dddddd/6/6/6/6/DDSDDD/M4M w\"]\n1. a2a3 b7b6 *")
                     .out;
    assert_contains(view, "[Viewer \"white\"]");
    assert_contains(strstr(view, "b7b6"), "[%eval");
}

TEST(shows_a_bar_and_no_escapes_on_a_terminal) {
    char *screen = run_on_screen(ANALYSE "- 2>&1", MAGISTER "1. a3 {\033[2J} b3 *").out;
    assert_contains(screen, "Game 1 of 1 [############            ] 1/2");
    assert_lacks(screen, "\033");
}

TEST(names_what_is_wrong_with_the_command) {
    assert_contains(run_program("rulebook analyse", "").err, "name one file");
    assert_contains(run_program("rulebook analyse --nodes 0 -", "").err, "'0'");
    assert_contains(run_program("rulebook analyse absent.pgn", "").err, "absent.pgn: cannot read");
    assert_contains(run_program(ANALYSE "-o no/such.pgn -", FORK "*").err, "cannot write");
}

TEST(refuses_a_missing_folder_before_it_analyses) {
    char *screen = run_on_screen(ANALYSE "-o no/such.pgn - 2>&1", FORK "*").out;
    assert_contains(screen, "no/such.pgn: cannot write");
    assert_lacks(screen, "Game 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_a_blunder_and_gives_the_better_line),
        cmocka_unit_test(scores_are_whites_and_count_a_mate_in_moves),
        cmocka_unit_test(keeps_peoples_annotations_and_replaces_its_own),
        cmocka_unit_test(copies_a_faulty_game_and_goes_on),
        cmocka_unit_test(judges_a_sashay_move_by_what_its_player_knew),
        cmocka_unit_test(shows_no_spy_of_a_running_game),
        cmocka_unit_test(a_running_game_keeps_its_spies_in_its_own_file),
        cmocka_unit_test(reads_a_save_and_a_players_view),
        cmocka_unit_test(shows_a_bar_and_no_escapes_on_a_terminal),
        cmocka_unit_test(names_what_is_wrong_with_the_command),
        cmocka_unit_test(refuses_a_missing_folder_before_it_analyses),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
