/* rulebook play duel, and rulebook decks. */
#include "cli/support/duels.h"

#include <stdio.h>

#define PLAY "rulebook play duel plain.txt plain.txt first=1 --cards plain.cards --seed 1 "

static char *play(const char *lines) {
    return output_of(PLAY, lines);
}

TEST(every_shipped_deck_is_legal_and_found_by_name) {
    assert_string_equal(output_of("rulebook decks", ""),
                        "alice-phantasmagoria\nalice-tournament\nciel-starter\nciel-tournament\n"
                        "kongming-starter\nkongming-tournament\nmerlin-starter\n"
                        "merlin-tournament\n");
    assert_contains(output_of("rulebook decks $(rulebook decks)", ""), "// merlin-tournament\n");
    assert_contains(output_of("rulebook decks Ciel-Starter", ""), "Main Deck (60)\n");
}

TEST(a_printed_deck_reads_back_the_same) {
    output_of("rulebook decks merlin-tournament >one && rulebook decks one | cmp - one", "");
}

TEST(every_fault_of_a_list_is_given_with_its_line) {
    write_text("bad.txt", "Mine\n4 Heavy Swnig\n5 Heavy Swing\n");
    outcome run = run_program("rulebook play duel bad.txt absent", "");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "bad.txt: line 2: no card is called 'Heavy Swnig'; did you mean");
    assert_contains(run.err, "bad.txt: line 3: that makes 5 copies");
    assert_contains(run.err, "no level 0 champion");
    assert_contains(run.err, "absent: there is no such file or shipped deck");
}

TEST(a_fault_in_a_users_cards_has_that_files_own_line) {
    write_text("bad.cards", "\r\ndefine card Odd ally do\r\n    on enter do dance\r\nend");
    outcome run = run_program("rulebook decks --cards plain.cards --cards bad.cards plain.txt", "");
    assert_int_equal(run.status, 1);
    assert_contains(run.err, "bad.cards: line 3, column ");
}

TEST(shows_both_sides_the_hand_and_numbered_moves) {
    const char *screen = play("");
    assert_contains(screen, "The bot is medium.");
    assert_contains(screen, "--- Turn 1, Player 1's main phase ---\nPlayer 2\n");
    assert_contains(screen, "Player 1 (you)\n  Cards     hand 4, memory 0, deck 56, material 0");
    assert_contains(screen, "  Mastery   Shifting Currents, facing north\n");
    assert_contains(screen, "  1  Pass\n  2  Activate Plain Recruit ");
    assert_contains(screen, ": Ally, cost 2, power 1, life 2\n");
    /* The opponent's hand is counted, and not listed. */
    assert_null(strstr(strstr(screen, "  Hand ") + 1, "  Hand "));
}

TEST(a_play_is_made_by_numbers_and_the_program_passes_where_nothing_can_be_done) {
    const char *screen = play("2\n1 2\n");
    assert_contains(screen, "Several numbers may go on one line.");
    assert_contains(screen, " enters the field");
    assert_contains(screen, "--- Turn 3, ");
    assert_lacks(screen, "Refused");
}

TEST(words_choose_a_move_only_if_they_fit_one) {
    assert_contains(play("pas\n"), "Player 1's turn ends");
    assert_lacks(play("pa\n"), "Player 1's turn ends");
    assert_contains(play("recruit\n"), "that fits several moves");
}

TEST(a_hint_lists_every_move_from_the_best_under_its_own_number) {
    const char *hint = strstr(play("hint\n"), "Your chance of winning");
    assert_non_null(hint);
    assert_true(strstr(hint, "%  Activate Plain Recruit") < strstr(hint, "%  Pass\n"));
    assert_contains(hint, "\n  1  ");
    assert_contains(hint, "\n  5  ");
    assert_contains(play("resign\nyes\nhint\n"), "Refused");
}

TEST(the_level_is_chosen_at_the_start_or_later) {
    assert_contains(output_of(PLAY "--level Hard", ""), "The bot is hard.");
    assert_contains(play("level easy\n"), "The bot is now easy.");
    assert_contains(play("level wizard\n"), "a level is beginner, ");
    assert_int_equal(run_program(PLAY "--level wizard", "").status, 2);
}

TEST(numbers_never_spill_into_the_next_question) {
    const char *screen = play("2 1\n99\n");
    assert_contains(screen, "complete after 1 of those");
    assert_contains(screen, "the moves are numbered 1 to 3");
}

TEST(back_and_undo_return_to_the_same_moves) {
    static const char *const LINES[] = {"2\n1\nback\ntable\n", "2\n1 2\nundo\nundo\ntable\n",
                                        "end\nundo\ntable\n"};
    char *start = strdup(strstr(play("table\n"), "> table"));
    for (size_t i = 0; i < COUNT_OF(LINES); i++)
        assert_string_equal(strstr(play(LINES[i]), "> table"), start);
    free(start);
    assert_contains(play("undo\n"), "no choice of yours");
}

TEST(shows_cards_and_says_why_not) {
    assert_contains(play("? 2\n"), "\n    A plain ally.\n");
    assert_contains(play("? heavy swing\n"), "Heavy Swing\n    Attack, cost 6, power 6");
    assert_contains(play("?shifting\n"), "It faces north at first");
    assert_contains(play("? merlin\n"), "Which one? ");
    assert_contains(play("? zzz\n"), "that names no card");
    assert_contains(play("why spirit\n"), "Plain Spirit cannot attack: ");
    assert_contains(play("dance\n"), "no move or command");
    assert_contains(play("deck\n"), "Player 1 (you): 56 cards\nPlayer 2: 56 cards\n");
}

TEST(resigning_ends_the_duel) {
    assert_contains(play("2\nresign\n1\n"), "Player 2 wins: Player 1 resigns\nType log");
}

TEST(a_saved_duel_goes_on_without_its_card_file) {
    char *before = strdup(strstr(output_of(PLAY "--save duel.rbk", "2\n1\nmoves\n"), "> moves"));
    *strstr(before, "Player 1> ") = '\0';
    assert_contains(output_of("rulebook play duel --load duel.rbk", "moves\n"), before);
    assert_contains(output_of("rulebook play duel --load duel.rbk", "back\n? 2\n"),
                    "A plain ally.");
    free(before);
    assert_contains(output_of(PLAY "--save duel.rbk", ""), "/duel.rbk.1.\n");
}

TEST(two_people_are_always_asked_and_the_screen_is_wiped_between_them) {
    const char *screen = run_on_screen(PLAY "--two", "p\nr\nundo\n").out;
    const char *asked = strstr(screen, "Player 2 has Opportunity");
    assert_non_null(asked);
    assert_contains(asked, "\033[2J\033[3JPlayer 2 is to move. Player 1, look away.");
    assert_contains(asked, "Player 2 (you)");
    assert_lacks(asked, "Player 1 (you)");
    assert_contains(asked, "a finished move stands");
}

TEST(a_standing_order_passes_for_a_person) {
    assert_contains(output_of(PLAY "--two", "p\n\n"), "Opportunity in their end phase");
    assert_lacks(output_of(PLAY "--two", "end\n\n"), "Opportunity in their end phase");
    assert_lacks(output_of(PLAY "--two", "auto\np\n\n"), "Opportunity in their end phase");
}

TEST(end_never_skips_ones_own_main_phase) {
    assert_contains(output_of(PLAY "--two", "end\n\n\nend\nend\nend\n"), "still to come");
}

TEST(bots_play_a_duel_that_the_seed_repeats) {
    char *first = strdup(output_of("rulebook play duel --watch --seed 1", ""));
    assert_contains(first, " wins: ");
    assert_string_equal(output_of("rulebook play mastery --watch --seed 1", ""), first);
    assert_string_not_equal(strstr(output_of("rulebook play duel --watch --seed 2", ""), "---"),
                            strstr(first, "---"));
    free(first);
}

TEST(refuses_bad_arguments) {
    static const char *const ARGUMENTS[] = {"--as 3", "--seed many", "a b c", "first=3",
                                            "--load duel.rbk ciel-starter"};
    for (size_t i = 0; i < COUNT_OF(ARGUMENTS); i++) {
        char command[100];
        snprintf(command, sizeof command, "rulebook play duel %s", ARGUMENTS[i]);
        assert_int_equal(run_program(command, "").status, 2);
    }
    assert_int_equal(run_program("rulebook play duel --load plain.txt", "").status, 1);
    assert_int_equal(run_program(PLAY "--save absent/duel.rbk", "").status, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shipped_deck_is_legal_and_found_by_name),
        cmocka_unit_test(a_printed_deck_reads_back_the_same),
        cmocka_unit_test(every_fault_of_a_list_is_given_with_its_line),
        cmocka_unit_test(a_fault_in_a_users_cards_has_that_files_own_line),
        cmocka_unit_test(shows_both_sides_the_hand_and_numbered_moves),
        cmocka_unit_test(
            a_play_is_made_by_numbers_and_the_program_passes_where_nothing_can_be_done),
        cmocka_unit_test(words_choose_a_move_only_if_they_fit_one),
        cmocka_unit_test(a_hint_lists_every_move_from_the_best_under_its_own_number),
        cmocka_unit_test(the_level_is_chosen_at_the_start_or_later),
        cmocka_unit_test(numbers_never_spill_into_the_next_question),
        cmocka_unit_test(back_and_undo_return_to_the_same_moves),
        cmocka_unit_test(shows_cards_and_says_why_not),
        cmocka_unit_test(resigning_ends_the_duel),
        cmocka_unit_test(a_saved_duel_goes_on_without_its_card_file),
        cmocka_unit_test(two_people_are_always_asked_and_the_screen_is_wiped_between_them),
        cmocka_unit_test(a_standing_order_passes_for_a_person),
        cmocka_unit_test(end_never_skips_ones_own_main_phase),
        cmocka_unit_test(bots_play_a_duel_that_the_seed_repeats),
        cmocka_unit_test(refuses_bad_arguments),
    };
    return cmocka_run_group_tests(tests, enter_folder_with_plain_deck, leave_scratch_folder);
}
