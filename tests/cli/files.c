/* Every command that writes a file changes only its own game there. */
#include "cli/support/program.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/inotify.h>
#include <sys/wait.h>
#include <unistd.h>

#define GAME(event, moves) "[Event \"" event "\"]\n[Variant \"magister\"]\n\n" moves "\n\n"
#define CLUB GAME("A", "1. a3 *") GAME("B", "1. b3 *") GAME("C", "1. c3 *")
#define TWO "rulebook play magister --two"
#define ANALYSE "rulebook analyse --nodes 50 "
#define SASHAY "new sashay\nposition m4m/1d2d1/ddsddd/6/6/DDDSDD/1D2D1/M4M w\nplay a3a4\n"

/* The moves of each game in a file, without comments and variations, each followed by a comma. */
static char *moves_in(const char *path) {
    char command[256];
    snprintf(
        command, sizeof command,
        "for n in $(seq $(rulebook replay --brief %s 2>&- | wc -l)); do"
        " echo load %s $n; echo history; done | rulebook referee | sed -n 's/^= \\(.*\\)/\\1,/p'"
        " | tr -d '\\n'",
        path, path);
    return output_of(command, "");
}

/* Gives a referee `before`, runs a shell command once that is answered, and then gives `after`. */
static void interrupt_referee(const char *before, const char *meanwhile, const char *after) {
    char command[512];
    write_text("before", before);
    write_text("after", after);
    snprintf(command, sizeof command,
             ": >answers; { cat before; echo turn; until grep -q '= [wb]' answers; do sleep 0.01;"
             " done; { %s; } >/dev/null; cat after; } | rulebook referee >answers",
             meanwhile);
    output_of(command, "");
    assert_lacks(read_text("answers"), "?");
}

/* Analyses `path` in place, and runs a shell command after the file has been read. */
static outcome interrupt_analysis(const char *path, const char *meanwhile) {
    /* Standard error is a full pipe, so the analysis is held at its first count of faults. */
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    while (write(ends[1], "", 1) == 1)
        continue;
    fcntl(ends[1], F_SETFL, 0);
    /* The program reads the file, and then opens it to check that it can be written. */
    int watcher = inotify_init(), status;
    assert_true(inotify_add_watch(watcher, path, IN_CLOSE_WRITE) >= 0);
    pid_t child = fork();
    if (child == 0) {
        dup2(ends[1], STDERR_FILENO);
        execlp("rulebook", "rulebook", "analyse", "--nodes", "50", path, "-o", path, (char *)NULL);
        _exit(127);
    }
    close(ends[1]);
    char bytes[4096];
    alarm(60);
    assert_true(read(watcher, bytes, sizeof bytes) > 0);
    close(watcher);
    output_of(meanwhile, "");
    while (read(ends[0], bytes, sizeof bytes) > 0)
        continue;
    close(ends[0]);
    assert_int_equal(waitpid(child, &status, 0), child);
    return (outcome){.status = WEXITSTATUS(status)};
}

TEST(saves_at_the_same_time_are_all_kept) {
    write_text("club.pgn", CLUB);
    assert_string_equal(output_of("for n in 1 2 3 4 5 6 7 8; do for file in club new; do"
                                  " rulebook play magister --watch --level 1 move-limit=6 --seed $n"
                                  " --save $file.pgn >/dev/null & done;"
                                  " printf 'new magister\\nsave club.pgn' | rulebook referee"
                                  " >/dev/null & done; wait; grep -c Event club.pgn new.pgn",
                                  ""),
                        "club.pgn:19\nnew.pgn:8\n");
}

TEST(a_save_that_nobody_typed_replaces_nothing) {
    write_text("one.pgn", GAME("A", "1. a3 *"));
    output_of(TWO " --save one.pgn", "e3\n");
    assert_string_equal(moves_in("one.pgn"), "a2a3,e2e3,");
    output_of(TWO " --save one.rbk", "a3\n");
    assert_contains(output_of(TWO " --save one.rbk", "b3\n"), "/one.rbk.1.");
    output_of(TWO " --load one.rbk --save one.rbk", "e3\n");
    assert_string_equal(output_of("ls one.rbk*", ""), "one.rbk\none.rbk.1\n");
    assert_string_equal(moves_in("one.rbk.1"), "a2a3,");
    assert_string_equal(moves_in("one.rbk"), "b2b3 e4e3,");
}

TEST(the_referee_replaces_one_game_but_never_several) {
    write_text("club.pgn", CLUB);
    output_of("rulebook referee",
              "new magister\nplay d3\nsave club.pgn\nplay a3\nsave club.pgn\n"
              "load club.pgn 2\nposition gksmb/aaaaa/5/AAAAA/GKSMB b\nplay e3\n"
              "save club.pgn\nsave own.pgn\nnew magister\nplay e3\nsave own.pgn\n");
    assert_string_equal(moves_in("club.pgn"), "a2a3,b2b3,c2c3,d2d3 a4a3,e4e3,");
    assert_string_equal(moves_in("own.pgn"), "e2e3,");
}

TEST(what_cannot_join_several_games_is_refused) {
    static const char *const COMMANDS[] = {
        "printf 'load club.rbk\\nsnapshot club.rbk' | rulebook referee",
        "echo save club.rbk | " TWO,
        TWO " --save club.rbk",
        "echo save club.rbk | rulebook play mastery",
        ANALYSE "single.pgn -o club.rbk",
        "printf 'new magister\\nsave wide.pgn' | rulebook referee",
    };
    write_text("club.rbk", CLUB);
    write_text("single.pgn", GAME("A", "1. a3 *"));
    output_of("iconv -t UTF-16 club.rbk | tee wide.pgn >wide.copy", "");
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        outcome run = run_program(COMMANDS[i], "");
        assert_contains(*run.err ? run.err : run.out, "cannot write the file: it ");
        assert_string_equal(read_text("club.rbk"), CLUB);
        output_of("cmp wide.pgn wide.copy", "");
    }
}

TEST(a_record_that_someone_else_has_changed_is_left_alone) {
    write_text("club.pgn", CLUB);
    interrupt_referee("load club.pgn 2\n",
                      "echo e3 | " TWO " --load club.pgn --game 2 --save club.pgn",
                      "play d3\nsave club.pgn\n");
    assert_string_equal(moves_in("club.pgn"), "a2a3,b2b3 e4e3,c2c3,b2b3 d4d3,");

    /* The old text is still there, as the start of the new. */
    write_text("open.pgn", "[Variant \"magister\"]\n1. a3");
    interrupt_referee("load open.pgn\n", "echo ' e3' >>open.pgn", "play d3\nsave open.pgn\n");
    assert_string_equal(moves_in("open.pgn"), "a2a3 e4e3,a2a3 d4d3,");

    write_text("twins.pgn", GAME("A", "1. a3 *") GAME("A", "1. a3 *"));
    interrupt_referee("load twins.pgn 2\n", "sed -i 9s/a3/b3/ twins.pgn",
                      "play d3\nsave twins.pgn\n");
    assert_string_equal(moves_in("twins.pgn"), "a2a3,b2b3,a2a3 d4d3,");

    interrupt_referee("new magister\nsnapshot shared.rbk\n",
                      "echo e3 | " TWO " --load shared.rbk --save shared.rbk",
                      "play d3\nsnapshot shared.rbk\n");
    assert_string_equal(moves_in("shared.rbk.1"), "e2e3,");
    assert_string_equal(moves_in("shared.rbk"), "d2d3,");
}

TEST(a_record_is_found_after_the_games_above_it_have_changed) {
    write_text("club.pgn", CLUB);
    interrupt_referee("load club.pgn 3\n", "sed -i 1,5d club.pgn", "play e3\nsave club.pgn\n");
    assert_string_equal(moves_in("club.pgn"), "b2b3,c2c3 e4e3,");
}

#define ROSTER(event)                                                                              \
    "[Event \"" event "\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n"   \
    "[Black \"?\"]\n[Result \"*\"]\n[Variant \"magister\"]\n\n"

TEST(lines_that_the_reader_skips_are_kept_in_the_files_own_line_ends) {
    static const char *const CONVERSIONS[] = {"cat", "sed 's/$/\\r/'", "tr '\\n' '\\r'"};
    write_text("old", "\xEF\xBB\xBF; Hello\nClub night\n[Event \"a{b\"]\n% one\n"
                      "[Variant \"magister\"]\n\n1. a3 {x\n% y} (1. a4\n% z\n)\n% two\n*\n\n"
                      "Round 2\n% three\n" GAME("B", "*") "; Bye\n");
    write_text("new", "\xEF\xBB\xBF"
                      "Club night\n% one\n% two\n" ROSTER(
                          "a{b") "{Hello} 1. a3 {x\n% y} (1. a4\n% z\n) 1... e3 *\n\n"
                                 "Round 2\n% three\n" GAME("B", "*") "; Bye\n\n" ROSTER(
                                     "?") "1. b3 *\n\n");
    for (size_t i = 0; i < COUNT_OF(CONVERSIONS); i++) {
        char command[256];
        snprintf(command, sizeof command,
                 "%s <old >notes.pgn; rulebook referee >answers; %s <new | diff -a - notes.pgn",
                 CONVERSIONS[i], CONVERSIONS[i]);
        assert_string_equal(run_program(command, "load notes.pgn\nsave notes.pgn\nplay e3\n"
                                                 "save notes.pgn\nnew magister\nsave notes.pgn\n"
                                                 "play b3\nsave notes.pgn\n")
                                .out,
                            "");
    }
}

TEST(a_game_never_runs_together_with_the_one_above) {
    write_text("bare.pgn", "[FEN \"4m/5/5/5/1M3 w\"]");
    output_of(TWO " --save bare.pgn", "e3\n");
    assert_string_equal(output_of("rulebook replay --brief bare.pgn | cut -d . -f 1", ""),
                        "Game 1: magister, 0 plies\nGame 2: magister, 1 ply\n");
    write_text("unclosed.pgn", CLUB GAME("D", "1. d3 {oops"));
    write_text("noted.pgn", GAME("E", "{Fine} *"));
    assert_contains(output_of("rulebook referee", "load noted.pgn\nsave unclosed.pgn\n"),
                    "? invalid-argument: cannot write the file: a faulty game");
    assert_string_equal(read_text("unclosed.pgn"), CLUB GAME("D", "1. d3 {oops"));
}

TEST(links_stay_links) {
    write_text("club.pgn", CLUB);
    output_of("mkdir far; ln -s far/away.pgn dangling.pgn; ln club.pgn hard.pgn; echo e3 | " TWO
              " --save dangling.pgn; test -L dangling.pgn && echo e3 | " TWO " --save hard.pgn",
              "");
    assert_string_equal(moves_in("far/away.pgn"), "e2e3,");
    assert_string_equal(moves_in("club.pgn"), "a2a3,b2b3,c2c3,e2e3,");
    output_of("rulebook referee", "load club.pgn 4\nundo\nsave club.pgn\n");
    output_of("cmp club.pgn hard.pgn && rm hard.pgn", "");
    assert_contains(read_text("club.pgn"), "\n\n*\n\n");
    assert_lacks(read_text("club.pgn"), "e3");
}

TEST(a_full_disk_changes_no_file_and_leaves_none_behind) {
    output_of("mkdir full; cd full; tee plain.pgn >linked.pgn;"
              "ln linked.pgn other.pgn",
              CLUB CLUB CLUB GAME("D", "*"));
    /* The files fit in one block of 512 bytes, and another game does not. */
    assert_string_equal(output_of("cd full; (ulimit -f 1; rulebook referee) | cut -d : -f 1",
                                  "new magister\nsave plain.pgn\nsave linked.pgn\n"),
                        "=\n? invalid-argument\n? invalid-argument\n");
    assert_string_equal(output_of("cd full; (ulimit -f 0; rulebook referee) | cut -c 1; ls -A",
                                  "new magister\nsave new.pgn\n"),
                        "=\n?\nlinked.pgn\nother.pgn\nplain.pgn\n");
    assert_string_equal(read_text("full/plain.pgn"), CLUB CLUB CLUB GAME("D", "*"));
    assert_string_equal(read_text("full/linked.pgn"), CLUB CLUB CLUB GAME("D", "*"));
}

TEST(a_file_that_cannot_be_written_is_refused_before_the_first_move) {
    static const char *const COMMANDS[] = {
        TWO " --save absent/game.pgn", TWO " --save .",
        "ln -s absent/game.pgn lost.pgn; " TWO " --save lost.pgn",
        "ln -s loop loop; " TWO " --save loop", TWO " --save ''"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        outcome run = run_program(COMMANDS[i], "a3\n");
        assert_int_equal(run.status, 1);
        assert_contains(run.err, "cannot write the file");
        assert_lacks(run.out, "White> ");
    }
}

TEST(a_save_stays_a_save_whatever_its_name) {
    output_of("rulebook referee", SASHAY "offer white\nsnapshot game.bin\n");
    assert_int_equal(run_program(ANALYSE "game.bin -o game.bin", "").status, 0);
    output_of("rulebook play sashay --load game.bin --save game.bin", "");
    assert_memory_equal(read_text("game.bin"), "\x89RBK", 4);
    assert_string_equal(output_of("rulebook referee", "load game.bin\nshow\naccept black\n"),
                        "=\n= m4m/1d2d1/ddsddd/6/D5/1DDSDD/1D2D1/M4M b\n=\n");
    assert_contains(output_of("rulebook replay --viewer referee game.bin", ""), "[%eval ");
}

TEST(analysis_in_place_keeps_what_was_saved_meanwhile) {
    write_text("club.pgn", CLUB);
    assert_int_equal(interrupt_analysis("club.pgn", "echo e3 | " TWO " --save club.pgn").status, 0);
    assert_string_equal(moves_in("club.pgn"), "a2a3,b2b3,c2c3,e2e3,");
    assert_contains(strstr(read_text("club.pgn"), "1. c3"), "{[%eval");

    write_text("club.pgn", CLUB);
    outcome run =
        interrupt_analysis("club.pgn", "echo e3 | " TWO " --load club.pgn --save club.pgn");
    assert_int_equal(run.status, 1);
    assert_string_equal(moves_in("club.pgn"), "a2a3 e4e3,b2b3,c2c3,");
    assert_contains(strstr(read_text("club.pgn"), "1. c3"), "{[%eval");

    output_of(TWO " --save held.rbk", "a3\n");
    run = interrupt_analysis("held.rbk", "echo e3 | " TWO " --load held.rbk --save held.rbk");
    assert_int_equal(run.status, 1);
    assert_string_equal(moves_in("held.rbk"), "a2a3 e4e3,");
}

TEST(analysis_joins_the_games_of_another_file_once) {
    write_text("club.pgn", CLUB);
    write_text("two.pgn", GAME("D", "1. d3 *") GAME("B", "1. b3 *"));
    for (int i = 0; i < 2; i++) {
        assert_int_equal(run_program(ANALYSE "two.pgn -o club.pgn", "").status, 0);
        assert_string_equal(moves_in("club.pgn"), "a2a3,b2b3,c2c3,d2d3,");
    }
    assert_contains(read_text("club.pgn"), GAME("A", "1. a3 *") ROSTER("B") "1. b3 ");
    assert_contains(strstr(read_text("club.pgn"), "1. d3"), "{[%eval");

    write_text("club.pgn", GAME("A", "1. a3 *") GAME("B", "1. b3 {Mine} *"));
    assert_int_equal(run_program(ANALYSE "two.pgn -o club.pgn", "").status, 0);
    assert_string_equal(moves_in("club.pgn"), "a2a3,b2b3,d2d3,b2b3,");
    assert_contains(read_text("club.pgn"), GAME("B", "1. b3 {Mine} *"));
}

TEST(a_saved_script_finds_its_cards_from_any_folder) {
    output_of("mkdir -p sets/old saves/deep", "");
    write_text("sets/old/my cards", "define card Q ally life 3\n");
    write_text("sets/start", "# Mine\r\nLOAD \"old/my cards\" # Those\r\nA: card Q\r\n");
    output_of(
        "rulebook play mastery sets/start",
        "expect life of Q is 3\nsave top\nsave saves/deep/far\nsave sets/near\nsave sets/old/in\n");
    output_of("mkdir moved; mv top sets saves moved; cd moved/saves;"
              "rulebook script --quiet ../top deep/far ../sets/near ../sets/old/in",
              "");
    assert_contains(read_text("moved/top"), "# Those");
    assert_contains(output_of("cd moved; rulebook play mastery top", "save sets/old/my cards\n"),
                    "that is the card file");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saves_at_the_same_time_are_all_kept),
        cmocka_unit_test(a_save_that_nobody_typed_replaces_nothing),
        cmocka_unit_test(the_referee_replaces_one_game_but_never_several),
        cmocka_unit_test(what_cannot_join_several_games_is_refused),
        cmocka_unit_test(a_record_that_someone_else_has_changed_is_left_alone),
        cmocka_unit_test(a_record_is_found_after_the_games_above_it_have_changed),
        cmocka_unit_test(lines_that_the_reader_skips_are_kept_in_the_files_own_line_ends),
        cmocka_unit_test(a_game_never_runs_together_with_the_one_above),
        cmocka_unit_test(links_stay_links),
        cmocka_unit_test(a_full_disk_changes_no_file_and_leaves_none_behind),
        cmocka_unit_test(a_file_that_cannot_be_written_is_refused_before_the_first_move),
        cmocka_unit_test(a_save_stays_a_save_whatever_its_name),
        cmocka_unit_test(analysis_in_place_keeps_what_was_saved_meanwhile),
        cmocka_unit_test(analysis_joins_the_games_of_another_file_once),
        cmocka_unit_test(a_saved_script_finds_its_cards_from_any_folder),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
