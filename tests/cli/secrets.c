/* rulebook play sashay shows nobody the other side's Spy. */
#include "cli/support/program.h"

#define PLAY "rulebook play sashay --seed 3 --level beginner"
#define FROM(position) PLAY " --position '" position "'"
#define START "m4m/1d2d1/ddsddd/6/6/DDDSDD/1D2D1/M4M w"
#define TWIN "m4m/1s2d1/dddddd/6/6/DDDSDD/1D2D1/M4M w"
#define WIPE "\033[2J\033[3J"

TEST(twin_games_look_and_save_alike) {
    /* The bot does not move, for it would use what it knows. */
    const char *commands = "moves\nhint\nsuspects\nhistory\nb3b7\nsave a.pgn\nsave a.rbk\n";
    output_of(FROM(START) " >first; cat a.pgn a.rbk >>first", commands);
    output_of(FROM(TWIN) " >second; cat a.pgn a.rbk >>second; cmp first second", commands);
    assert_contains(read_text("first"), "Hint: ");
    assert_contains(read_text("a.pgn"), "m4m/1d2d1/dddddd/6/6/DDDSDD/1D2D1/M4M w");
}

TEST(a_game_against_a_bot_resumes_from_the_persons_view) {
    output_of(FROM(START), "save view.pgn\n");
    char *screen = output_of(PLAY " --load view.pgn", "history\na3a4\n");
    assert_contains(screen, "does not name Black's Spy");
    assert_contains(screen, "Position: m4m/1d2d1/dddddd/6/6/DDDSDD/1D2D1/M4M w");
    assert_contains(screen, "1. Black plays");
}

TEST(undo_cannot_be_used_to_probe_for_the_spy) {
#define CORNER FROM("dD3s/6/6/6/6/6/6/D4S w") " --two"
    assert_contains(output_of(CORNER, "a1a6\nundo\n"), "Taken back.");
    assert_contains(output_of(CORNER, "a1a7\nundo\n"), "cannot be unlearnt");
    assert_contains(output_of(CORNER, "a1a6\na8a7\na6b6\na7a1\nundo\n"), "cannot be unlearnt");
    assert_contains(output_of(FROM(START), "resign\nundo\n"), "the Spies have been shown");
}

TEST(the_screen_is_wiped_before_the_other_person_looks) {
    char *screen = run_on_screen("NO_COLOR=1 " PLAY " --two",
                                 "DDDSDD/1D2D1/M4M\nok\nm4m/1d2d1/ddsddd\nok\na3a4\nf6f5\n")
                       .out;
    /* The sittings alternate, from White's setup to White's second turn. */
    for (int sitting = 0; sitting < 5; sitting++) {
        char *wipe = strstr(screen, WIPE);
        assert_non_null(wipe);
        *wipe = '\0';
        assert_contains(screen, sitting % 2 ? "d  s" : "D  S");
        assert_lacks(screen, sitting % 2 ? "D  S" : "d  s");
        screen = wipe + strlen(WIPE);
    }
    assert_string_equal(screen, "");
}

TEST(two_people_save_only_in_binary) {
    assert_contains(output_of(FROM(START) " --two", "save both.pgn\nsave both.rbk\n"),
                    "would show both Spies");
    assert_int_equal(run_program("test -e both.pgn", "").status, 1);
    assert_contains(output_of("rulebook replay both.rbk", ""), "dddddd/6/6/DDDDDD");
    assert_contains(output_of("rulebook replay --viewer referee both.rbk", ""), START);
    assert_contains(output_of(PLAY " --two --load both.rbk", "a3a4\nhistory\n"),
                    "Position: m4m/1d2d1/ddsddd/6/D5/1DDDDD/1D2D1/M4M b");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(twin_games_look_and_save_alike),
        cmocka_unit_test(a_game_against_a_bot_resumes_from_the_persons_view),
        cmocka_unit_test(undo_cannot_be_used_to_probe_for_the_spy),
        cmocka_unit_test(the_screen_is_wiped_before_the_other_person_looks),
        cmocka_unit_test(two_people_save_only_in_binary),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
