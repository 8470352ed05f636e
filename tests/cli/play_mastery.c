/* rulebook play mastery. */
#include "cli/support/program.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *play(const char *typed) {
    return output_of("rulebook play mastery", typed);
}

TEST(its_suggestions_lead_through_fractured_memories) {
    char *screen = play("Merlin: attack Alice\nresolve\ndeal combat damage\nresolve\nanswer yes\n"
                        "resolve\nshow damage of Alice\n");
    assert_contains(screen, "try:\n  Merlin: attack Alice\n  resolve\n  deal combat damage\n");
    assert_contains(screen, "Type 'answer' and one of these: no, yes\n");
    assert_contains(screen, "damage of Alice: 5\n");
}

TEST(a_bad_command_changes_nothing) {
    char *screen = play("jump\neffect Test do\ndraw 1\ndraw many\ndiscard Nobody\nend\n"
                        "show hand of A\nexpect X is 1\nshow X\n");
    assert_contains(screen, "unknown command 'jump'\n");
    assert_contains(screen, "'draw' must be followed by a number, not 'many'\n");
    assert_contains(screen, "called 'Nobody'\nAll of that command is taken back.\n");
    assert_contains(screen, "hand of A: none\n");
    assert_contains(screen, "X: 0\n");
}

TEST(undo_takes_back_what_changed_the_table) {
    char *screen = play("draw 1\ndraw 1\nshow\nundo\nshow hand of A\nundo\nundo\n");
    assert_contains(screen, "hand of A: Knight1\n");
    assert_contains(screen, "Taken back.\nmastery> undo\nthere is nothing to take back\n");
}

TEST(a_saved_sitting_is_a_script_that_play_can_resume) {
    play("draw 1\nmill 9\nundo\nnonsense\neffect Study do\ndraw 1\nend\nsave my game.txt\n");
    assert_contains(read_text("my game.txt"), "\ndraw 1\neffect Study do\n    draw 1\nend\n");
    assert_contains(output_of("rulebook script 'my game.txt'", ""), "draws Knight2");
    assert_contains(output_of("rulebook play mastery 'my game.txt'", "show hand of A\n"),
                    "hand of A: Knight1, Knight2\n");
    assert_contains(play("save absent/game.txt\n"), "cannot write the file");
}

TEST(takes_a_bare_yes_and_confirms_a_load) {
    assert_contains(play("ask Ready?\nyes\n"), "Answer: yes.");
    write_text("one.cards", "define card Imp ally life 1\n");
    assert_contains(play("load one.cards\n"), "one.cards has 1 definition.\n");
}

TEST(explains_commands) {
    assert_contains(play("help\n"), "Laying out   players load card cards set mastery define\n");
    assert_contains(play("help card\n"), "[subtype TRAIT...]...");
    assert_contains(play("help sacrifice\n"), "sacrifice SET...");
    assert_contains(play("help questions\n"), "COUNTER on HOLDER");
    assert_contains(play("help question\n"), "QUESTION seen by VIEWER");
    assert_contains(play("help events\n"), " end-phase");
    assert_contains(output_of("rulebook script --help", ""), "expect refusal [because REASON]");
}

TEST(refuses_bad_arguments) {
    assert_int_equal(run_program("rulebook play mastery --seed many", "").status, 2);
    assert_int_equal(run_program("rulebook play mastery --watch table.txt", "").status, 2);
    assert_int_equal(run_program("rulebook play mastery absent.txt", "").status, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_suggestions_lead_through_fractured_memories),
        cmocka_unit_test(a_bad_command_changes_nothing),
        cmocka_unit_test(undo_takes_back_what_changed_the_table),
        cmocka_unit_test(a_saved_sitting_is_a_script_that_play_can_resume),
        cmocka_unit_test(takes_a_bare_yes_and_confirms_a_load),
        cmocka_unit_test(explains_commands),
        cmocka_unit_test(refuses_bad_arguments),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
