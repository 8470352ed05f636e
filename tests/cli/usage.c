/* The program's command line. */
#include "cli/support/program.h"

TEST(gives_help_and_its_version) {
    assert_string_equal(output_of("rulebook --version", ""), "rulebook 1.2.0\n");
    assert_contains(output_of("rulebook --help", ""), "play sashay");
    assert_contains(output_of("rulebook play --help", ""), "--level");
    assert_contains(output_of("rulebook play sashay -h", ""), "--level");
    assert_contains(output_of("rulebook replay --help", ""), "--boards");
    assert_contains(output_of("rulebook referee --help", ""), "perft DEPTH");
}

TEST(names_what_is_wrong_with_it) {
    static const struct {
        const char *command, *complaint;
        int status;
    } FAULTS[] = {
        {"rulebook", "name a command", 2},
        {"rulebook dance", "'dance'", 2},
        {"rulebook play chess", "magister, sashay", 2},
        {"rulebook play magister --fast", "unknown option '--fast'", 2},
        {"rulebook play magister -xy", "unknown option '-x'", 2},
        {"rulebook play magister --seed", "must follow '--seed'", 2},
        {"rulebook play magister --seed -1", "'-1'", 2},
        {"rulebook play magister --level 6", "'6'", 2},
        {"rulebook play magister --white cat", "'cat'", 2},
        {"rulebook play magister --as grey", "'grey'", 2},
        {"rulebook play magister game.pgn", "'game.pgn'", 2},
        {"rulebook play magister --load a.pgn mate=draws", "its own position and rules", 2},
        {"rulebook play magister mate=maybe", "mate", 1},
        {"rulebook play magister --position '5/5/5/5/M4 w'", "Magister", 1},
        {"rulebook play magister --load absent.pgn", "absent.pgn", 1},
        {"rulebook play sashay --two --save both.pgn", ".rbk", 1},
        {"rulebook replay", "name a file", 2},
        {"rulebook replay --viewer cat a.pgn", "'cat'", 2},
        {"rulebook referee magister", "standard input", 2},
        {"rulebook --version >&-", "could not be written", 1},
    };
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        outcome run = run_program(FAULTS[i].command, "");
        assert_contains(run.err, FAULTS[i].complaint);
        assert_int_equal(run.status, FAULTS[i].status);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(gives_help_and_its_version),
        cmocka_unit_test(names_what_is_wrong_with_it),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
