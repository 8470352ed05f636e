/* rulebook play loses no game, and none of a game's annotations. */
#include "cli/support/program.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#define TWO "rulebook play magister --two"
#define GAME(moves) "[Variant \"magister\"]\n\n" moves "\n\n"
#define FIRST "Club night\n" GAME("1. a3 *")
#define FAULTY GAME("1. a4 *")
#define LAST GAME("1. c3 {Solid} (1. d3) *") "Thanks!\n"
#define VIEW "[FEN \"m4m/1d2d1/dddddd/6/6/DDDSDD/1D2D1/M4M w\"][Viewer \"white\"]\n"

static char *games_in(const char *command) {
    return run_program(command, "").out;
}

TEST(saving_a_loaded_game_keeps_the_rest_of_its_file) {
    write_text("club.pgn", FIRST FAULTY LAST);
    assert_contains(output_of(TWO " --load club.pgn --save club.pgn", "e3\n"), "game 1 of 3");
    assert_contains(read_text("club.pgn"), "Club night\n[Event ");
    assert_contains(read_text("club.pgn"), "\n\n1. a3 e3 *\n\n" FAULTY LAST);
    output_of(TWO " --load club.pgn --game 3 --save ./club.pgn", "e3\nsave club.pgn\na3\n");
    assert_contains(read_text("club.pgn"), "\n\n1. a3 e3 *\n\n" FAULTY "[Event ");
    assert_contains(read_text("club.pgn"),
                    "\n\n1. c3 {Solid} (1. d3) 1... e3 2. a3 *\n\nThanks!\n");
    assert_contains(output_of(TWO, "load club.pgn 3\n"), "1. c3 e3 2. a3");
    assert_contains(output_of(TWO, "load \"club.pgn\" 4\n"), "there is no game 4: the file has 3");
}

TEST(a_file_of_several_games_is_added_to) {
    write_text("many.pgn", FIRST LAST);
    output_of(TWO, "e3\nsave many.pgn\n");
    assert_contains(read_text("many.pgn"), FIRST LAST "\n[Event ");
}

TEST(a_finished_game_is_kept_when_another_follows) {
    output_of(TWO " --save day.pgn", "a3\nresign\nnew\nb3\ne3\nresign\nnew\n");
    assert_string_equal(games_in("rulebook replay --brief day.pgn"),
                        "Game 1: magister, 1 ply. White wins by resignation.\n"
                        "Game 2: magister, 2 plies. Black wins by resignation.\n");
    output_of(TWO " --save day.rbk", "a3\nresign\nnew\nb3\n");
    assert_contains(games_in("rulebook replay day.rbk.1"), "1. a3\n");
    assert_contains(games_in("rulebook replay day.rbk"), "1. b3\n");
    assert_contains(run_program(TWO " --save /dev/full", "a3\nresign\nnew\nhistory\n").out,
                    "history\n1. a3\n");
}

TEST(a_views_annotations_come_back_when_it_is_saved) {
    write_text("view.pgn", VIEW "1. a3a4! {Feint} (1. d3d5 {Run}) (1. a3a8) f6f5 *");
    run_program("rulebook play sashay --level 1 --load view.pgn --save view.pgn", "");
    assert_contains(read_text("view.pgn"),
                    "1. a3a4 $1 {Feint (1. a3a8)} (1. d3d5 {Run}) 1... f6f5 *");
    assert_contains(read_text("view.pgn"), "[Viewer \"white\"]");
}

TEST(a_file_that_has_both_spies_keeps_them_and_its_comments) {
    write_text("full.pgn", "[FEN \"m4m/1d2d1/ddsddd/6/6/DDDSDD/1D2D1/M4M w\"]\n{c6} *");
    char *screen =
        output_of("rulebook play sashay --load full.pgn --save full.pgn", "save other.pgn\n");
    assert_contains(screen, "comments and variations are left out");
    assert_contains(read_text("full.pgn"), "{c6} *");
    assert_lacks(read_text("other.pgn"), "c6");
}

static void await(int terminal, const char *text) {
    char screen[8192] = "";
    for (size_t used = 0; !strstr(screen, text) && used + 1 < sizeof screen; used++)
        assert_int_equal(read(terminal, screen + used, 1), 1);
}

/* Plays a move at a terminal, then types `keys` or, without them, hangs up. Returns the wait
 * status. */
static int leave_terminal(const char *term, const char *keys) {
    write_text("old.pgn", GAME("1. a3 *"));
    int terminal = posix_openpt(O_RDWR | O_NOCTTY), status;
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    pid_t child = fork();
    if (child == 0) {
        setsid();
        int own = open(ptsname(terminal), O_RDWR);
        close(terminal);
        for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
            dup2(own, stream);
        signal(SIGINT, SIG_DFL);
        signal(SIGHUP, SIG_DFL);
        setenv("TERM", term, 1);
        execlp("rulebook", "rulebook", "play", "magister", "--two", "--save", "old.pgn",
               (char *)NULL);
        _exit(127);
    }
    alarm(60);
    await(terminal, "White> ");
    assert_int_equal(write(terminal, "e3\n", 3), 3);
    await(terminal, "Black> ");
    if (keys) {
        /* A line editor takes over the terminal only after its prompt. */
        usleep(200000);
        assert_int_equal(write(terminal, keys, strlen(keys)), strlen(keys));
        await(terminal, "Saved.");
    } else {
        close(terminal);
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    alarm(0);
    if (keys)
        close(terminal);
    assert_contains(read_text("old.pgn"), GAME("1. a3 *") "[Event ");
    assert_contains(read_text("old.pgn"), "1. e3 *");
    return status;
}

TEST(the_game_is_saved_however_the_terminal_is_left) {
    static const char *const TERMS[] = {"dumb", "xterm"};
    for (size_t i = 0; i < COUNT_OF(TERMS); i++) {
        assert_int_equal(leave_terminal(TERMS[i], "\x04"), 0);
        assert_int_equal(WTERMSIG(leave_terminal(TERMS[i], "\x03")), SIGINT);
        leave_terminal(TERMS[i], NULL);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_a_loaded_game_keeps_the_rest_of_its_file),
        cmocka_unit_test(a_file_of_several_games_is_added_to),
        cmocka_unit_test(a_finished_game_is_kept_when_another_follows),
        cmocka_unit_test(a_views_annotations_come_back_when_it_is_saved),
        cmocka_unit_test(a_file_that_has_both_spies_keeps_them_and_its_comments),
        cmocka_unit_test(the_game_is_saved_however_the_terminal_is_left),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
