/* rulebook script: its output, its exit statuses, and scripts as people save them. */
#include "cli/support/program.h"

#include <stdio.h>

static const char CLEAN[] = "# Gaining\n"
                            "A: card \"Ciel, Loyal Valet\" champion\n"
                            "Ciel: ability \"Valet's Duty\" triggers on gain-mastery do\n"
                            "    turn to east\n"
                            "end\n"
                            "A: gain \"Shifting Currents\"\n"
                            "resolve\n"
                            "expect direction of A is east\n";

static const char STORY[] = "A gains Shifting Currents.\n"
                            "Valet's Duty of Ciel, Loyal Valet triggers for A.\n"
                            "Valet's Duty of Ciel, Loyal Valet goes on the stack.\n"
                            "Valet's Duty of Ciel, Loyal Valet resolves.\n"
                            "  A turns Shifting Currents from North to East.\n"
                            "As expected, direction of A is east.\n"
                            "\n1 expectation met.\n";

static void assert_fails(const char *script, int status, const char *message) {
    outcome run = run_program("rulebook script -", script);
    assert_contains(run.err, message);
    assert_int_equal(run.status, status);
}

/* The clean script must tell the same story after a filter has been at it. */
static void assert_same_after(const char *filter) {
    char command[300];
    snprintf(command, sizeof command, "%s > saved.txt && rulebook script saved.txt", filter);
    assert_string_equal(output_of(command, CLEAN), STORY);
}

TEST(tells_what_happens) {
    assert_string_equal(output_of("rulebook script -", CLEAN), STORY);
    assert_string_equal(output_of("rulebook script --quiet -", CLEAN), "");
}

TEST(reports_line_expected_and_actual) {
    assert_fails("cards d1 d2 in deck\n\n# Wrong:\nexpect deck of A is d2, d1\n", 1,
                 "rulebook: -: line 4: deck of A\n  expected: d2, d1\n  actual:   d1, d2\n");
    assert_fails("expect omens of A is at least 1", 1, "expected: at least 1\n  actual:   0\n");
    assert_fails("expect mastery of A is Phantasmagoria", 1, "actual:   none\n");
    assert_fails("expect stack is not none", 1, "expected: not none\n");
    assert_fails("effect Test do\nexpect X is 1\nend", 1, "line 2: X\n");
}

TEST(checks_refusals) {
    assert_fails("expect refusal do open window", 1, "expected: any refusal\n  actual:   none\n");
    assert_fails("expect refusal because slow do answer yes", 1, "actual:   no-decision\n");
    assert_fails("expect refusal do destroy Nobody", 2, "no card in the game is called 'Nobody'");
}

TEST(names_the_cause_of_a_bad_line) {
    static const char *const BAD[][2] = {
        {"\n\nfrobnicate", "line 3: unknown command 'frobnicate'"},
        {"draw two", "'draw' must be followed by a number, not 'two'"},
        {"draw 99999999999", "'draw' must be followed by a number"},
        {"gain", "'gain' must be followed by 'agility', 'status', 'control' or a mastery"},
        {"gain Shifting Currents", "a name of several words goes in double quotes"},
        {"gain \"Shifting Currents", "a double quote is never closed"},
        {"gain \" \"", "a name is empty"},
        {"card Squire power 1 power 2", "'power' is given twice"},
        {"A:", "a command is missing"},
        {"expect colour of A is red", "'expect' must be followed by 'refusal' or a question"},
        {"expect powr of A is 1", "did you mean 'power'?"},
        {"expect stack iss none", "did you mean 'is'?"},
        {"expcet stack is none", "did you mean 'expect'?"},
        {"card Golem in hnad", "did you mean 'hand'?"},
        {"players A B under reason", "did you mean 'reasons'?"},
        {"your opponent: show", "'show' takes only one name before its colon"},
        {"define card \"Ciel, Mirage's Grave\"\ncard \"Ciel, Mirages Grave\"",
         "line 2: no card is defined as 'Ciel, Mirages Grave'; did you mean 'Ciel, Mirage's "
         "Grave'?"},
        {"define card Wisp\ncards 2 Wisps in hand", "did you mean 'Wisp'?"},
        {"expect stack", "'stack' must be followed by 'is' or 'are'"},
        {"expect X is at best 3", "'at' must be followed by 'least' or 'most'"},
        {"end", "this 'end' has no 'do'"},
        {"show\neffect Test do\ndraw 1", "line 2: this 'do' has no 'end'"},
        {"effect Test do\nresolve\nend", "line 2: 'resolve' cannot be part of a resolution"},
        {"together do show", "only actions can happen together"},
        {"if X is 0 do case Test", "'case' cannot be inside a block"},
        {"draw 1 do mill 1", "this command takes no 'do'"},
        {"together", "this command needs 'do'"},
        {"gain Juggling", "no mastery is called 'Juggling'"},
        {"C: draw 1", "no player, card or mastery is called 'C'"},
        {"cards Twin Twin in hand\ndiscard Twin", "line 2: 2 cards are called 'Twin'"},
        {"card b", "'b' is the name of a player already"},
        {"players Solo", "a table has 2 to 8 players"},
        {"expect sheeen on A is 0", "did you mean 'sheen'?"},
        {"expect tally on A is 0", "no counter has been called 'tally'"},
        {"let X be stack", "X must be a number"},
        {"card Golem\nattack Golem", "a card must do this"},
        {"B: begin end phase", "it is not B's turn"},
        {"resolve", "the stack is empty"},
        {"ask Ready?\nresolve", "line 2: an answer is needed first: A chooses yes or no"},
        {"card Phantasmagoria in deck", "line 1: refused ("},
    };
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++)
        assert_fails(BAD[i][0], 2, BAD[i][1]);
}

TEST(reads_every_line_before_it_runs_any) {
    outcome run = run_program("rulebook script -", "gain Phantasmagoria\nif X is 1 do nonsense\n");
    assert_int_equal(run.status, 2);
    assert_string_equal(run.out, "");
}

TEST(refuses_a_script_without_commands) {
    assert_fails("", 2, "rulebook: -: the script holds no commands\n");
    assert_fails("\xEF\xBB\xBF\r\n# Nothing yet\r\n", 2, "the script holds no commands");
}

TEST(reads_scripts_as_people_save_them) {
    assert_same_after("sed 's/$/\r/'");
    assert_same_after("tr '\\n' '\\r'");
    assert_same_after("sed '1s/^/\xEF\xBB\xBF/'");
    assert_same_after("sed 's/ /\xC2\xA0/g'");
    assert_same_after("sed 's/^/\t  /; s/ /  /g; s/$/ /; G'");
    assert_same_after("sed 's/\"\\([^\"]*\\)\"/\xE2\x80\x9C\\1\xE2\x80\x9D/'");
    assert_same_after("sed \"s/'/\xE2\x80\x99/\"");
    assert_same_after("printf %s \"$(cat)\"");
    assert_same_after("sed 's/Gaining/Gagn\xE9/'");
    assert_contains(output_of("tr a-z A-Z | rulebook script -", CLEAN), "from North to East");
}

TEST(refuses_what_is_not_utf8) {
    assert_fails("show\ncard Zo\xEB\n", 2, "line 2: the line is not UTF-8 text");
    assert_fails("card \"\033[2J\"\n", 2, "holds a control character");
    outcome run = run_program("printf '\\377\\376s\\0h\\0' | rulebook script -", "");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "line 1: the line holds a NUL byte: the text must be UTF-8");
    assert_contains(output_of("rulebook script -", "card Zo\xC3\xAB\nshow"), "Zo\xC3\xAB (card)");
}

TEST(names_the_place_of_a_fault_in_a_card_file) {
    write_text("bad.cards",
               "define card Spark do\n    resolves do draw 1\n    expect X is 0\nend\n");
    assert_fails("\nload bad.cards", 2, "line 2: bad.cards: line 3, column 5: 'expect' belongs in");
    assert_fails("load absent.cards", 2, "line 1: absent.cards: cannot read the file");
}

TEST(lays_out_with_the_clauses_of_a_definition) {
    output_of("rulebook script -", "define card Wisp ally cost 2 power 3 life 1 level 1\n"
                                   "card Wisp cost 0 power 0 level 0\n"
                                   "expect cost of Wisp is 0\nexpect power of Wisp is 0\n"
                                   "expect life of Wisp is 1\n"
                                   "card Wisp2 type Regalia Item rested\nset Wisp2 awake\n"
                                   "destroy each awake Regalia Item object\n"
                                   "expect banishment of A is Wisp2\n");
}

#define DUEL "A: card Hero champion\nB: card Rival champion\nstart duel\n"

TEST(only_moves_change_a_duel) {
    assert_fails(DUEL "draw 1", 2, "line 4: only moves change a duel");
    assert_fails(DUEL "card Wisp", 2, "line 4: only moves change a duel");
    assert_fails(DUEL "start duel", 2, "line 4: the duel has started already");
    assert_fails(DUEL "resolve", 2, "line 4: the stack is empty");
    assert_fails(DUEL "answer yes", 2, "line 4: refused (not-an-option)");
    assert_fails(DUEL "uses Shine on Hero", 2, "line 4: Hero has no ability called 'Shine'");
    assert_fails("card Wisp in hand\nplays Wisp", 2, "line 2: there is no duel yet");
    assert_fails("players A B C\nstart duel", 2, "line 2: refused (unfit-table)");
    output_of("rulebook script -", DUEL "resolve all\nexpect phase is main\nplayers A B\ndraw 0");
}

TEST(reads_any_dash_as_a_minus_sign) {
    output_of("rulebook script -", "effect Test do\nlet x be 0 minus 2\nexpect x is \u20132\nend\n"
                                   "expect omens of A is at least \u22121\n");
    assert_fails("expect omens of A is at most \u20131", 1, "expected: at most -1");
}

TEST(answers_no_question_about_a_log_that_has_dropped_events) {
    assert_fails(
        "effect Test do repeat 70000 do announce Tick\nexpect number of log of custom is 1", 2,
        "line 2: the log has dropped its oldest events");
    assert_fails("open window\npass\npass\neffect Test do repeat 70000 do announce Tick\n"
                 "expect log of pass is none",
                 2, "line 5: the log has dropped its oldest events");
}

/* A condition that looks through the graveyard once for each card there. */
#define SLOW "there is no card in graveyard where there is a rested card in graveyard"

TEST(reports_a_question_that_passes_the_limit_on_steps) {
    static const char *const QUESTIONS[] = {"life of Host", "keyword Guard of Host",
                                            "abilities of Host", "price of Spark",
                                            "legal targets of Spark"};
    for (size_t i = 0; i < sizeof QUESTIONS / sizeof *QUESTIONS; i++) {
        char script[800];
        snprintf(script, sizeof script,
                 "define card Spark do\n"
                 "ability Cheap changes price of self by -1 while %s\n"
                 "resolves targets 1 card where %s do draw 1\nend\n"
                 "define card Host life 1 do\n"
                 "ability Guard is static in any while %s\n"
                 "ability Big changes life of self by 1 in any while %s\nend\n"
                 "cards 1100 Blank in graveyard\ncards Host Spark in hand\nshow %s",
                 SLOW, SLOW, SLOW, SLOW, QUESTIONS[i]);
        assert_fails(script, 2, "line 11: the abilities on the table are too much to work out");
    }
}

TEST(a_refused_answer_says_what_is_being_asked) {
    assert_fails("card Pup ally life 1\neffect Cull do sacrifice 1 of your allies\nanswer Pup\n", 2,
                 "nothing is being asked\n  A choice that has only one answer is made without");
    assert_fails("cards 3 Pup in field ally life 1\neffect Cull do sacrifice 1 of your allies\n"
                 "answer Pup1 Pup2\n",
                 2, "\n  A chooses cards for Cull: sacrifice 1 of your allies");
}

TEST(survives_an_endless_loop) {
    output_of("rulebook script --quiet -", "ability Echo triggers on custom do announce Again\n"
                                           "announce Once\nresolve all\n"
                                           "expect number of log of limit is 1\n"
                                           "expect stack is none\n");
}

TEST(runs_every_file_and_gives_the_worst_status) {
    write_text("good.txt", CLEAN);
    write_text("wrong.txt", "expect X is 1\n");
    assert_int_equal(run_program("rulebook script wrong.txt good.txt", "").status, 1);
    outcome run = run_program("rulebook script absent.txt wrong.txt good.txt", "");
    assert_int_equal(run.status, 2);
    assert_contains(run.err, "rulebook: absent.txt: cannot read the file: ");
    assert_contains(run.err, "rulebook: wrong.txt: line 1: ");
    assert_contains(run.out, STORY);
    assert_int_equal(run_program("rulebook script", "").status, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tells_what_happens),
        cmocka_unit_test(reports_line_expected_and_actual),
        cmocka_unit_test(checks_refusals),
        cmocka_unit_test(names_the_cause_of_a_bad_line),
        cmocka_unit_test(reads_every_line_before_it_runs_any),
        cmocka_unit_test(refuses_a_script_without_commands),
        cmocka_unit_test(reads_scripts_as_people_save_them),
        cmocka_unit_test(refuses_what_is_not_utf8),
        cmocka_unit_test(names_the_place_of_a_fault_in_a_card_file),
        cmocka_unit_test(lays_out_with_the_clauses_of_a_definition),
        cmocka_unit_test(only_moves_change_a_duel),
        cmocka_unit_test(reads_any_dash_as_a_minus_sign),
        cmocka_unit_test(answers_no_question_about_a_log_that_has_dropped_events),
        cmocka_unit_test(reports_a_question_that_passes_the_limit_on_steps),
        cmocka_unit_test(a_refused_answer_says_what_is_being_asked),
        cmocka_unit_test(survives_an_endless_loop),
        cmocka_unit_test(runs_every_file_and_gives_the_worst_status),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
