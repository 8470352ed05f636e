/* rulebook referee, in a duel. */
#include "cli/support/duels.h"

#include <stdio.h>

#define NEW "new duel plain.txt plain.txt cards=plain.cards seed=1 first=1\n"

static char *answers_to(const char *commands) {
    return output_of("rulebook referee", commands);
}

/* The answer to the last of some commands, without its line end. The caller frees it. */
static char *last_answer(const char *commands) {
    char *answers = answers_to(commands);
    answers[strlen(answers) - 1] = '\0';
    return strdup(strrchr(answers, '\n') + 1);
}

static void assert_same_last_answer(const char *commands, const char *other_commands) {
    char *one = last_answer(commands), *other = last_answer(other_commands);
    assert_int_equal(*one, '=');
    assert_string_equal(one, other);
    free(one);
    free(other);
}

/* A new duel, a half-made play of its first card, and then `rest`. It lasts until the next call. */
static const char *after_activating(const char *rest) {
    static char commands[400];
    char *legal = last_answer(NEW "legal\n"), word[32];
    assert_int_equal(sscanf(legal, "= pass %31s", word), 1);
    snprintf(commands, sizeof commands, NEW "play %s\n%s", word, rest);
    free(legal);
    return commands;
}

TEST(lists_describes_and_plays_moves) {
    assert_string_equal(answers_to(NEW "turn\nresult\ndescribe pass\ncheck PASS\nplay pass\nturn\n"
                                       "legal\nquestion\n"),
                        "=\n= 1\n= ongoing\n= Pass\n= pass\n=\n= 2\n= pass\n"
                        "= Player 2 has Opportunity in Player 1's main phase.\n");
    assert_contains(answers_to(after_activating("legal\n")), "= pay-");
}

TEST(the_bot_names_a_move_and_does_not_play_it) {
    char *move = last_answer(NEW "bot hard 3\n");
    assert_contains(move, "= activate-");
    assert_contains(answers_to(NEW "legal\n"), move + 2);
    assert_same_last_answer(NEW "bot\nshow referee\n", NEW "show referee\n");
    assert_contains(answers_to(NEW "bot wizard\n"), "unreadable");
    assert_contains(answers_to(NEW "resign 1\nbot\n"), "game-over");
    free(move);
}

TEST(takes_shipped_decks_by_name_and_the_seed_repeats_the_deal) {
    const char *first = "new duel ciel-starter merlin-starter seed=7\nshow referee\n";
    assert_same_last_answer(
        first, "new magister\nNEW Duel ciel-starter merlin-starter SEED=7\nshow referee\n");
    char *one = last_answer(first),
         *other = last_answer("new duel ciel-starter merlin-starter seed=8\nshow referee\n");
    assert_contains(one, "= {");
    assert_lacks(one, "starter");
    assert_string_not_equal(one, other);
    free(one);
    free(other);
}

TEST(a_half_made_play_is_seen_by_its_player_alone) {
    assert_same_last_answer(after_activating("show 2\n"), NEW "show 2\n");
    assert_same_last_answer(after_activating("show spectator\n"), NEW "show spectator\n");
    assert_same_last_answer(after_activating("log 2\n"), NEW "log 2\n");
    assert_lacks(answers_to(NEW "show spectator\nlog spectator\n"), "Recruit");
    assert_contains(answers_to(NEW "show 1\n"), "Recruit");
}

TEST(hidden_cards_are_shown_only_to_a_named_viewer) {
    static const char *const COMMANDS[] = {NEW "show\n", NEW "log \"\"\n",
                                           NEW "snapshot none.rbk\n"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        assert_contains(answers_to(COMMANDS[i]), "? invalid-argument: this would give away");
    assert_contains(answers_to("load none.rbk\n"), "? unreadable: ");
    assert_same_last_answer(NEW "resign 1\nshow\n", NEW "resign 1\nshow referee\n");
    assert_same_last_answer(NEW "snapshot view.rbk 2\nload view.rbk\nshow\n", NEW "show 2\n");
}

TEST(undo_back_and_load_keep_the_moves_words) {
    assert_same_last_answer(after_activating("undo\nlegal\n"), NEW "legal\n");
    assert_same_last_answer(after_activating("back\nlegal\n"), NEW "legal\n");
    assert_same_last_answer(after_activating("snapshot all.rbk referee\nlegal\n"),
                            "load all.rbk\nlegal\n");
    assert_same_last_answer(NEW "snapshot own.rbk 1\nlegal\n", "load own.rbk\nlegal\n");
    assert_same_last_answer(NEW "snapshot other.rbk 2\nshow 2\n", "load other.rbk\nshow 2\n");
    assert_contains(answers_to("load other.rbk\nlegal\n"), "? secret: ");
    assert_contains(answers_to("load other.rbk\nshow 1\n"), "? secret: ");
    assert_contains(answers_to("load own.rbk\nplay pass\n"), "? secret: ");
}

TEST(resigning_gives_a_result_that_undo_takes_back) {
    assert_string_equal(answers_to(NEW "resign 2\nresult\nlegal\nturn\nundo\nresult\n"),
                        "=\n=\n= 1 resignation\n=\n= 1\n=\n= ongoing\n");
}

TEST(the_log_goes_on_from_an_event) {
    assert_contains(answers_to(NEW "log 1\n"), "\tPlayer 2 draws 1 card");
    assert_lacks(answers_to(NEW "log 1 100000\n"), "\t");
}

TEST(a_refused_command_leaves_the_duel_as_it_was) {
    static const char *const REFUSALS[][2] = {
        {"new duel ciel-starter", "? unreadable: a deck is missing"},
        {"new duel ciel-starter absent", "? unreadable: absent: there is no such file"},
        {"new duel plain.txt plain.txt", "? unreadable: plain.txt: line 1: no card is called"},
        {"new duel ciel-starter ciel-starter seed=x", "? unreadable: expected seed=NUMBER"},
        {"new chess", "? unreadable: expected magister, sashay or duel"},
        {"play dance", "? unreadable: a move is a word"},
        {"play done", "? illegal-move: "},
        {"describe yes", "? illegal-move: "},
        {"undo", "? illegal-action: "},
        {"show white", "? unreadable: expected 1, 2, spectator or referee"},
        {"resign 3", "? unreadable: expected 1 or 2"},
        {"perft 1", "? wrong-system: "}};
    for (size_t i = 0; i < COUNT_OF(REFUSALS); i++) {
        char commands[200];
        snprintf(commands, sizeof commands, NEW "%s\nshow referee\n", REFUSALS[i][0]);
        assert_contains(answers_to(commands), REFUSALS[i][1]);
        assert_same_last_answer(commands, NEW "show referee\n");
    }
    assert_contains(answers_to(NEW "new magister\ndescribe pass\n"), "? wrong-system: ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lists_describes_and_plays_moves),
        cmocka_unit_test(the_bot_names_a_move_and_does_not_play_it),
        cmocka_unit_test(takes_shipped_decks_by_name_and_the_seed_repeats_the_deal),
        cmocka_unit_test(a_half_made_play_is_seen_by_its_player_alone),
        cmocka_unit_test(hidden_cards_are_shown_only_to_a_named_viewer),
        cmocka_unit_test(undo_back_and_load_keep_the_moves_words),
        cmocka_unit_test(resigning_gives_a_result_that_undo_takes_back),
        cmocka_unit_test(the_log_goes_on_from_an_event),
        cmocka_unit_test(a_refused_command_leaves_the_duel_as_it_was),
    };
    return cmocka_run_group_tests(tests, enter_folder_with_plain_deck, leave_scratch_folder);
}
