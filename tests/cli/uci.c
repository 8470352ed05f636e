/* rulebook uci. No test depends on how long a search takes. */
#include "cli/support/program.h"

#define FORK "position fen 1m1g1/a3a/5/A3A/MK3 w - - 0 1\n"

static char *answer_to(const char *commands) {
    return output_of("rulebook uci", commands);
}

TEST(introduces_itself_however_lines_end) {
    char *answer = answer_to("\xEF\xBB\xBF  uci \r\n\r\nsetoption name uci_variant value magister\r"
                             "ucinewgame\nisready");
    assert_contains(answer, "id name rulebook 1.");
    assert_contains(answer, "option name UCI_Variant type combo default magister");
    assert_contains(answer, "uciok\ninfo string variant magister files 5 ranks 5");
    assert_contains(answer, "\nreadyok\n");
    assert_lacks(answer, "error");
}

TEST(starts_from_a_bare_path) {
    assert_contains(output_of("rulebook-uci", FORK "go depth 6\n"), "\nbestmove b1c3 ");
}

TEST(searches_to_a_depth_or_a_number_of_nodes) {
    char *answer = answer_to(FORK "go depth 6\n");
    assert_contains(answer, "info depth 6 ");
    assert_lacks(answer, "info depth 7 ");
    assert_contains(answer, "\nbestmove b1c3 ponder ");
    assert_contains(answer_to("position startpos moves a2a3 b4b3\ngo nodes 3000\n"),
                    " nodes 3000 ");
}

TEST(reports_every_depth) {
    char *answer = answer_to("go depth 3\n");
    assert_contains(answer, "info depth 1 ");
    assert_contains(answer, "info depth 2 ");
}

TEST(answers_every_kind_of_limit) {
    static const char *const COMMANDS[] = {"go movetime 1\n",
                                           "go wtime 100 btime 100 winc 1 binc 1\n",
                                           "go wtime -5 btime 0\n",
                                           "go btime 10 wtime 30 movestogo 1\n",
                                           "go infinite\nstop\n",
                                           "go\nisready\nstop\n",
                                           "go infinite\n",
                                           "go ponder movetime 1\nponderhit\n",
                                           "go depth 64\nquit\n",
                                           "go depth 64\nposition startpos\nstop\n",
                                           "setoption name Level value easy\ngo\n"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        char *answer = answer_to(COMMANDS[i]);
        assert_contains(answer, " pv ");
        assert_contains(answer, "\nbestmove ");
        assert_lacks(answer, "error");
    }
}

TEST(counts_a_mate_in_moves) {
    assert_contains(answer_to("position fen 4m/5/5/5/1MGG1 w\ngo mate 4\n"), " score mate 4 ");
    assert_contains(answer_to("position fen 4m/5/5/5/1MGG1 b\ngo depth 14\n"), " score mate -");
    assert_string_equal(answer_to("position fen m4/5/4a/5/G2M1 w moves a1a5\ngo depth 1\n"),
                        "info depth 0 score mate 0\nbestmove (none)\n");
}

TEST(gives_several_lines_or_only_those_asked_for) {
    char *answer = answer_to("setoption name MultiPV value 3\ngo depth 4\n");
    assert_contains(answer, "info depth 4 multipv 3 ");
    assert_lacks(answer, "multipv 4");
    assert_contains(answer_to(FORK "go depth 4 searchmoves e2e3\n"), "bestmove e2e3");
}

TEST(follows_house_rules_and_plays_sashay) {
    assert_contains(answer_to("setoption name Rules value quiet-limit=6\n"
                              "position fen 4m/5/5/5/1MGG1 w\ngo depth 12\n"),
                    "info depth 12 multipv 1 score cp 0 ");
    assert_contains(answer_to("setoption name UCI_Variant value sashay\n"
                              "position fen m5/ddsdd1/6/6/6/6/DDDDDS/M4M w\ngo depth 2\n"),
                    "bestmove f2f8\n");
}

TEST(names_a_fault_and_never_answers_for_another_position) {
    static const char *const FAULTS[][2] = {
        {"dance\n", "'dance'"},
        {"setoption name Hash value 0\n", "from 1 to 1024"},
        {"setoption name Colour value red\n", "'Colour'"},
        {"setoption name UCI_Variant value chess\n", "magister and sashay"},
        {"setoption name Rules value mate=maybe\n", "mate"},
        {"setoption name UCI_Variant value sashay\ngo depth 1\n", "'position fen'"},
        {"go depth x\n", "must follow 'depth'\nbestmove (none)\n"},
        {"position startpos moves a2a3 a4a2\ngo depth 1\n", "a4a2: "},
        {"position fen 5/5 w\ngo depth 1\n", "refused\nbestmove (none)\n"}};
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        char *answer = answer_to(FAULTS[i][0]);
        assert_contains(answer, "info string error: ");
        assert_contains(answer, FAULTS[i][1]);
    }
}

/* The words that start the answers, without the `info` lines. */
static char *answers_in_short(const char *commands) {
    return output_of("rulebook uci | grep -v '^info' | cut -d ' ' -f 1 | xargs", commands);
}

TEST(hears_stop_and_quit_after_any_command) {
    static const char *const COMMANDS[] = {
        "go depth 60\nucinewgame\nisready\nstop\n",
        "go depth 60\nsetoption name Hash value 1\nisready\nquit\n",
        "go depth 60\nposition startpos\nponderhit\nisready\nstop\n"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        assert_string_equal(answers_in_short(COMMANDS[i]), "readyok bestmove\n");
    assert_string_equal(answers_in_short("go depth 60\ngo depth 60\nisready\nquit\n"),
                        "readyok bestmove bestmove\n");
}

TEST(commands_that_came_during_a_search_follow_it_in_order) {
    char *answer = answer_to("go infinite\nsetoption name MultiPV value 2\n" FORK
                             "ucinewgame\nstop\ngo depth 6\n");
    char *second = strstr(answer, "\nbestmove ") + 1;
    assert_contains(second, "info depth 6 multipv 2 ");
    assert_contains(second, "\nbestmove b1c3 ");
    *second = '\0';
    assert_lacks(answer, "multipv 2");
}

TEST(only_stop_ends_an_infinite_search) {
    static const char *const COMMANDS[] = {
        "go infinite\nucinewgame\nsetoption name Level value easy\nponderhit\nisready\nstop\n",
        "go infinite depth 1\nponderhit\nisready\nstop\n",
        "setoption name Level value beginner\ngo infinite\nisready\nstop\n",
        "position fen m4/5/4a/5/G2M1 w moves a1a5\ngo infinite\nisready\nstop\n",
        "position nowhere\ngo infinite\nisready\nstop\n",
        "ponderhit\ngo ponder depth 1\nisready\nstop\n"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        assert_string_equal(answers_in_short(COMMANDS[i]), "readyok bestmove\n");
}

TEST(no_option_resets_the_position_or_another_option) {
    assert_contains(answer_to(FORK "setoption name Rules value mate=draws\n"
                                   "setoption name UCI_Variant value sashay\n"
                                   "setoption name UCI_Variant value magister\ngo depth 6\n"),
                    "\nbestmove b1c3 ");
    /* The game is over only if the rule outlasts the other variant. */
    assert_contains(answer_to("position fen 4m/5/5/a4/M4 w moves a1a2\n"
                              "setoption name Rules value bare-magisters=draw\n"
                              "setoption name UCI_Variant value sashay\n"
                              "setoption name UCI_Variant value magister\ngo depth 1\n"),
                    "info depth 0 score cp 0\n");
    /* Sashay has the limit, and does without the rule about mate. */
    assert_string_equal(answer_to("setoption name Rules value mate=draws move-limit=1\n"
                                  "setoption name UCI_Variant value sashay\n"
                                  "position fen m5/ddsdd1/6/6/6/6/DDDDDS/M4M w moves a2a3\ngo\n"),
                        "info depth 0 score cp 0\nbestmove (none)\n");
    assert_string_equal(answer_to("setoption name Rules value arrival=must-survive\n"), "");
}

TEST(skips_unknown_words) {
    char *answer =
        answer_to("joho \"x isready\nsetoption joho name MultiPV joho value joho 2 joho\n"
                  "position joho fen 1m1g1/a3a/5/A3A/MK3 w joho - - 0 1 moves joho\n"
                  "joho go joho depth joho 6 searchmoves joho b1c3 e2e3 a2a3\n");
    assert_contains(answer, "readyok\n");
    assert_contains(answer, "info depth 6 multipv 2 ");
    assert_contains(answer, "\nbestmove b1c3 ");
    assert_lacks(answer, "error");
    assert_contains(answer_to("position startpos a2a3\n"), "error: give 'startpos'");
    assert_contains(answer_to("position startpos moves a2a9\n"), "error: a2a9");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(introduces_itself_however_lines_end),
        cmocka_unit_test(starts_from_a_bare_path),
        cmocka_unit_test(searches_to_a_depth_or_a_number_of_nodes),
        cmocka_unit_test(reports_every_depth),
        cmocka_unit_test(answers_every_kind_of_limit),
        cmocka_unit_test(counts_a_mate_in_moves),
        cmocka_unit_test(gives_several_lines_or_only_those_asked_for),
        cmocka_unit_test(follows_house_rules_and_plays_sashay),
        cmocka_unit_test(names_a_fault_and_never_answers_for_another_position),
        cmocka_unit_test(hears_stop_and_quit_after_any_command),
        cmocka_unit_test(commands_that_came_during_a_search_follow_it_in_order),
        cmocka_unit_test(only_stop_ends_an_infinite_search),
        cmocka_unit_test(no_option_resets_the_position_or_another_option),
        cmocka_unit_test(skips_unknown_words),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
