/* rulebook referee. */
#include "cli/support/program.h"
#include "support/files.h"

#include <stdio.h>

#define SASHAY_START "new sashay\nposition m4m/1d2d1/ddsddd/6/6/DDDSDD/1D2D1/M4M w\n"

static char *answers_to(const char *commands) {
    return output_of("rulebook referee", commands);
}

static int compare_words(const void *one, const void *other) {
    return strcmp(*(char *const *)one, *(char *const *)other);
}

static size_t sort_words(char *line, char **words) {
    size_t count = 0;
    while (line)
        words[count++] = strsep(&line, " ");
    qsort(words, count, sizeof *words, compare_words);
    return count;
}

static void assert_same_words(char *answer, char *expected) {
    char *answer_words[400], *expected_words[400];
    size_t count = sort_words(expected, expected_words);
    assert_int_equal(sort_words(answer, answer_words), count);
    for (size_t i = 0; i < count; i++)
        assert_string_equal(answer_words[i], expected_words[i]);
}

/* The transcript's comments and blank lines are sent too, and must get no answer. */
static void follow_transcript(const char *name) {
    char *transcript = read_data(name, NULL);
    char *answers = output_of("grep -v '^[=?]' | rulebook referee", transcript);
    const char *command = "";
    size_t checked = 0;
    for (char *rest = transcript, *line; (line = strsep(&rest, "\n"));) {
        if (*line != '=' && *line != '?') {
            command = line;
            continue;
        }
        char *answer = strsep(&answers, "\n");
        assert_non_null(answers);
        if (*line == '?' && strncmp(answer, "? ", 2) != 0)
            fail_msg("%s should be refused, but got: %s", command, answer);
        else if (strcmp(command, "legal") == 0)
            assert_same_words(answer, line);
        else if (*line == '=' && strcmp(answer, line) != 0)
            fail_msg("%s should get %s, but got: %s", command, line, answer);
        checked++;
    }
    assert_string_equal(answers, "");
    assert_true(checked > 100);
    free(transcript);
}

TEST(follows_the_magister_transcript) {
    follow_transcript("magister-transcript.txt");
}

TEST(follows_the_sashay_transcript) {
    follow_transcript("sashay-transcript.txt");
}

TEST(answers_before_the_next_command_is_sent) {
    assert_string_equal(output_of("mkfifo commands answers; rulebook referee <commands >answers &"
                                  "exec 3>commands 4<answers; printf 'version\\r' >&3;"
                                  "read -r answer <&4; echo \"$answer\"; exec 3>&-; wait",
                                  ""),
                        "= 1.2.0\n");
}

TEST(reads_commands_as_people_save_them) {
    assert_string_equal(answers_to("\xEF\xBB\xBFNEW Magister MATE=Draws\r\n\r\n \t# a comment\r\n"
                                   "  Play\xC2\xA0"
                                   "B1 - C3  # why not\r"
                                   "SHOW\tWhite \r\nresult"),
                        "=\n=\n= gksmb/aaaaa/2K2/AAAAA/G1SMB b\n= ongoing\n");
}

TEST(gives_a_line_of_any_length_one_answer) {
    assert_string_equal(
        output_of("fill() { head -c 3000000 /dev/zero | tr '\\0' \"$1\"; };"
                  "{ printf new; fill ' '; echo magister; fill x; printf '\\nplay '; fill y;"
                  "printf '\\nturn\\n'; } | rulebook referee | cut -d: -f1",
                  ""),
        "=\n? unreadable\n? unreadable\n= white\n");
}

TEST(refuses_a_line_with_a_nul_whole) {
    char *answers =
        output_of("printf 'new magister\\nplay a2a3\\0x\\nturn' | rulebook referee", "");
    assert_contains(answers, "=\n? unreadable: the line holds a NUL");
    assert_contains(answers, "\n= white\n");
}

TEST(names_each_fault_and_keeps_the_game) {
    static const char *const FAULTS[][2] = {
        {"dance", "unreadable"},
        {"new", "unreadable"},
        {"new chess", "unreadable"},
        {"new sashay mate=draws", "unreadable"},
        {"play", "unreadable"},
        {"play a4a2", "illegal-move"},
        {"play b2b3", "wrong-player"},
        {"undo twice", "unreadable"},
        {"resign spectator", "unreadable"},
        {"accept black", "illegal-action"},
        {"show grey", "unreadable"},
        {"perft -1", "unreadable"},
        {"perft 4294967297", "unreadable"},
        {"perft 21", "limit"},
        {"setup white DDDSDD/1D2D1/M4M", "wrong-system"},
        {"position 5/5/5/5/M4 w", "invalid-position"},
        {"end white mate", "unreadable"},
        {"load absent.pgn", "unreadable"},
        {"load .", "unreadable"},
        {"load /dev/null", "unreadable"},
        {"save two words", "unreadable"},
        {"save \"open", "unreadable"},
        {"save absent/game.pgn", "invalid-argument"},
    };
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        char commands[200], expected[200];
        snprintf(commands, sizeof commands, "new magister\nplay e3\n%s\nhistory\n", FAULTS[i][0]);
        snprintf(expected, sizeof expected, "=\n=\n? %s\n= e2e3\n", FAULTS[i][1]);
        assert_string_equal(output_of("rulebook referee | cut -d: -f1", commands), expected);
    }
    assert_contains(answers_to("legal\n"), "? illegal-action: there is no game yet");
}

TEST(waits_for_both_setups) {
    assert_string_equal(output_of("rulebook referee | cut -d: -f1",
                                  "new sashay\nlegal\nresult\nperft 1\nsave early.pgn\n"),
                        "=\n=\n= ongoing\n? illegal-action\n? illegal-action\n");
}

TEST(lists_requests_and_accepting_only_as_actions) {
#define REPEATED SASHAY_START "play a3a4\nplay f6f5\nplay a4a3\nplay f5f6\n"
    assert_lacks(answers_to(REPEATED "legal\n"), "a3a4=");
    assert_contains(answers_to(REPEATED "actions\n"), "a3a4=");
    assert_lacks(answers_to(REPEATED "play a3a4=\nlegal\n"), "accept");
    assert_contains(answers_to(REPEATED "play a3a4=\nactions\n"), "accept");
}

TEST(has_extra_commands) {
    assert_string_equal(answers_to("new magister\nposition g2m1/5/5/3G1/M4 w\ncheck Gxd5\nbot\n"
                                   "end black timeout\nresult\nquit\nresult\n"),
                        "=\n=\n= d2d5 captures d5\n= d2d5\n=\n= black timeout\n=\n");
    assert_string_equal(answers_to("new sashay\nposition 5s/6/6/6/6/6/6/DSD3 w\nplay a1a8\n"
                                   "suspects white\n"),
                        "=\n=\n=\n= b1 c1\n");
}

TEST(saves_and_loads_with_tags_and_options) {
    answers_to("new magister move-limit=2\nplay Kc3\ntag Event \"Club  night\"\n"
               "save \"a  #1.pgn\"\n");
    assert_contains(read_text("a  #1.pgn"), "1. Kc3");
    assert_string_equal(answers_to("new sashay\nload \"a  #1.pgn\"\nsave again.pgn\n"
                                   "load again.pgn\ntag event\nplay bxc3\nresult\n"),
                        "=\n=\n=\n=\n= Club  night\n=\n= draw move-limit\n");
}

TEST(loads_any_game_of_a_file_and_saves_its_annotations) {
    write_text("two.pgn",
               "[Variant \"magister\"] 1. a4 *\n[Variant \"magister\"] 1. a3 {Good} (1. a4) *");
    assert_string_equal(
        answers_to("load two.pgn 2\nwarnings\nsnapshot two.rbk\nload two.rbk\nsave one.pgn\n"),
        "=\n= unplayable-variation:2\n=\n=\n=\n");
    assert_contains(read_text("one.pgn"), "1. a3 {Good} (1. a4) *");
    answers_to("load two.pgn 2\nplay e3\nsave two.pgn\n");
    assert_contains(read_text("two.pgn"), "1. a4 *\n[Event ");
    assert_contains(read_text("two.pgn"), "(1. a4) 1... e3 *");
}

TEST(suspects_follow_play_undoing_and_new_starts) {
    assert_string_equal(
        answers_to("new sashay\nposition 5s/6/6/6/6/6/6/DSD3 w\nsuspects white\nplay a1a8\n"
                   "suspects white\nundo\nplay c1c8\nsuspects white\nresign white\nsuspects white\n"
                   "undo\nsuspects white\nposition 5s/6/6/6/6/6/6/3DS1 w\nsuspects white\n"),
        "=\n=\n= a1 b1 c1\n=\n= b1 c1\n=\n=\n= a1 b1\n=\n= b1\n=\n= a1 b1\n=\n= d1 e1\n");
}

TEST(a_viewers_record_loads_as_a_view) {
    assert_contains(answers_to(SASHAY_START "save black.pgn black\nload black.pgn\nshow\nperft 1"),
                    "= m4m/1d2d1/ddsddd/6/6/DDDDDD/1D2D1/M4M w\n? secret: ");
}

TEST(a_snapshot_keeps_an_offer) {
    answers_to("new magister\noffer black\nsnapshot game.rbk\n");
    assert_string_equal(answers_to("load game.rbk\naccept white\nresult\n"),
                        "=\n=\n= draw agreement\n");
}

TEST(a_failed_save_leaves_the_old_file_and_nothing_else) {
    assert_string_equal(
        output_of("mkdir full; cd full; echo precious >old.pgn;"
                  "(ulimit -f 0; rulebook referee) | cut -d: -f1; ls -A; cat old.pgn",
                  "new magister\nsave old.pgn\nturn\n"),
        "=\n? invalid-argument\n= white\nold.pgn\nprecious\n");
}

TEST(saving_keeps_links_and_permissions) {
    assert_string_equal(output_of("touch real.pgn; chmod 640 real.pgn; ln -s real.pgn link.pgn;"
                                  "rulebook referee; find real.pgn -perm 640; readlink link.pgn",
                                  "new magister\nsave link.pgn\n"),
                        "=\n=\nreal.pgn\nreal.pgn\n");
    assert_contains(read_text("real.pgn"), "[Variant \"magister\"]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(follows_the_magister_transcript),
        cmocka_unit_test(follows_the_sashay_transcript),
        cmocka_unit_test(answers_before_the_next_command_is_sent),
        cmocka_unit_test(reads_commands_as_people_save_them),
        cmocka_unit_test(gives_a_line_of_any_length_one_answer),
        cmocka_unit_test(refuses_a_line_with_a_nul_whole),
        cmocka_unit_test(names_each_fault_and_keeps_the_game),
        cmocka_unit_test(waits_for_both_setups),
        cmocka_unit_test(lists_requests_and_accepting_only_as_actions),
        cmocka_unit_test(has_extra_commands),
        cmocka_unit_test(saves_and_loads_with_tags_and_options),
        cmocka_unit_test(loads_any_game_of_a_file_and_saves_its_annotations),
        cmocka_unit_test(suspects_follow_play_undoing_and_new_starts),
        cmocka_unit_test(a_viewers_record_loads_as_a_view),
        cmocka_unit_test(a_snapshot_keeps_an_offer),
        cmocka_unit_test(a_failed_save_leaves_the_old_file_and_nothing_else),
        cmocka_unit_test(saving_keeps_links_and_permissions),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
