/* rulebook match. */
#include "cli/support/program.h"

#include <stdio.h>

#define TIDES "rulebook match --cards tide.cards --level random --seed 1 "
#define STARTERS "rulebook match ciel-starter merlin-starter "
#define HEADER                                                                                     \
    "game,deck_1,deck_2,level,seed,first,result,ending,turns,mastery_1,gained_1,resolutions_1,"    \
    "mastery_2,gained_2,resolutions_2\r\n"

/*
 * Nobody can pay for a card of these decks, so each game follows from the champions. With tide.txt
 * a player wins in their fifth end phase, and with still.txt they do nothing.
 */
static int enter_folder_with_decks(void **state) {
    if (enter_scratch_folder(state))
        return 1;
    FILE *cards = fopen("tide.cards", "w"), *list = fopen("main.txt", "w");
    assert_true(cards && list);
    fputs("define mastery Tide class Mage type Spell do\n"
          "    ability Surge triggers on end-phase of you do\n"
          "        put 3 wave on Tide\n"
          "        remove 1 wave from Tide\n"
          "        deal 2 damage to each opposing champion\n"
          "    end\n"
          "end\n"
          "define card \"Tide Spirit\" champion level 0 life 10 do on enter do gain Tide\n"
          "define card \"Still Spirit\" champion level 0 life 10\n",
          cards);
    for (int letter = 'A'; letter <= 'O'; letter++) {
        fprintf(cards, "define card \"Giant %c\" ally cost 99 power 1 life 1\n", letter);
        fprintf(list, "4 Giant %c\n", letter);
    }
    return fclose(cards) | fclose(list) |
           system("{ echo 1 Tide Spirit; cat main.txt; } >tide.txt && "
                  "{ echo 1 Still Spirit; cat main.txt; } >still.txt");
}

TEST(reports_the_wins_the_lengths_and_what_a_mastery_did) {
#define HALF_WON                                                                                   \
    "  Won 5: 50.0% (23.7% to 76.3%, at 95% confidence).\n"                                        \
    "  Going first, won 5 of 5.\n"                                                                 \
    "  Going second, won 0 of 5.\n"                                                                \
    "  Gained Tide in 10 games, on average in turn 1.0, and won 5.\n"                              \
    "  In such a game, the mastery averaged:\n"                                                    \
    "     9.00 damage dealt\n"                                                                     \
    "     4.50 resolutions of Surge\n"                                                             \
    "    13.50 wave counters gained\n"                                                             \
    "     4.50 wave counters spent\n"
    assert_string_equal(output_of(TIDES "tide.txt tide.txt --games 10", ""),
                        "10 games at level random, with seed 1.\n"
                        "\nPlayer 1: tide.txt\n" HALF_WON "\nPlayer 2: tide.txt\n" HALF_WON
                        "\nA game took 9.0 turns on average, from 9 (game 1) to 9 (game 1).\n"
                        "  10 ended by the loss of a champion.\n"
                        "To read a game, add --seed 1 --tell NUMBER.\n");
}

TEST(a_clean_sweep_still_has_an_error) {
    char *report = output_of(TIDES "still.txt tide.txt --games 4", "");
    assert_contains(report, "still.txt\n  Won 0: 0.0% (0.0% to 49.0%, at");
    assert_contains(report, "  Never gained a mastery.\n\nPlayer 2");
    assert_contains(report, "tide.txt\n  Won 4: 100.0% (51.0% to 100.0%, at");
    assert_contains(report, "9.5 turns on average, from 9 (game 2) to 10 (game 1).");
    assert_contains(output_of(TIDES "still.txt still.txt --games 2", ""),
                    "2 ended by an empty deck");
}

TEST(a_rule_can_say_who_always_goes_first) {
    char *report = output_of(TIDES "tide.txt tide.txt --games 3 first=2", "");
    assert_contains(report, "confidence).\n  Going second, won 0 of 3.\n  Gained");
    assert_contains(report, "confidence).\n  Going first, won 3 of 3.\n  Gained");
}

TEST(results_depend_on_the_seed_and_not_on_the_threads) {
    output_of(STARTERS
              "--level random --games 24 --seed 7 --threads 1 --csv a.csv >a.txt &&" STARTERS
              "--level random --games 24 --seed 7 --threads 5 --csv b.csv >b.txt &&"
              "cmp a.txt b.txt && cmp a.csv b.csv &&" STARTERS
              "--level random --games 24 --seed 8 --csv c.csv &&"
              "[ \"$(cut -d , -f 9 a.csv)\" != \"$(cut -d , -f 9 c.csv)\" ] &&" STARTERS
              "--level easy --games 3 --seed 7 --threads 1 >a.txt &&" STARTERS
              "--level easy --games 3 --seed 7 --threads 3 | cmp - a.txt",
              "");
}

TEST(the_told_game_is_the_one_that_was_counted) {
    /* Each side of the comparison is the winner and the number of turns. */
    output_of(STARTERS "--level easy --games 3 --seed 5 --csv counted.csv &&" STARTERS
                       "--level easy --seed 5 --tell 3 >told.txt &&"
                       "[ \"$(tail -n 1 counted.csv | cut -d , -f 7,9)\" = \"player-"
                       "$(sed -n '$s/^Player \\(.\\) wins.*/\\1/p' told.txt),"
                       "$(grep -c 'turn begins' told.txt)\" ]",
              "");
    char *story = output_of(TIDES "still.txt tide.txt --tell 2", "");
    assert_contains(story, "Player 1 plays still.txt.\n");
    assert_contains(story, "--- Turn 1, Player 2's main phase ---");
    assert_contains(story, "\nPlayer 2 wins");
}

TEST(writes_a_line_for_each_game) {
    outcome run = run_program(TIDES "still.txt tide.txt --games 2 --csv -", "");
    assert_string_equal(
        run.out, HEADER
        "1,\"still.txt\",\"tide.txt\",random,1,player-1,player-2,champion,10,,,,\"Tide\",1,5\r\n"
        "2,\"still.txt\",\"tide.txt\",random,1,player-2,player-2,champion,9,,,,\"Tide\",1,5\r\n");
    assert_contains(run.err, "2 games at level random");
}

TEST(names_stay_text_in_a_spreadsheet) {
    static const char *const NAMES[][2] = {{"=1+1", "\"'=1+1\""},
                                           {"@home", "\"'@home\""},
                                           {"-2", "\"'-2\""},
                                           {"007", "\"'007\""},
                                           {"May 5", "\"'May 5\""},
                                           {"TRUE", "\"'TRUE\""},
                                           {"\uFF1D1", "\"'\uFF1D1\""},
                                           {"\t=1", "\"'?=1\""},
                                           {"./x", "\"./x\""},
                                           {"marauder 2", "\"marauder 2\""},
                                           {"my \"best\", yet", "\"my \"\"best\"\", yet\""},
                                           {"\u00c9lan", "\"\u00c9lan\""}};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        setenv("DECK", NAMES[i][0], 1);
        char *csv = run_program("cp -- tide.txt \"$DECK\" &&" TIDES
                                "--games 1 --csv - -- \"$DECK\" tide.txt",
                                "")
                        .out;
        char line[64];
        snprintf(line, sizeof line, "\r\n1,%s,", NAMES[i][1]);
        assert_contains(csv, line);
        /* Only a file with more than ASCII starts with a byte-order mark. */
        assert_int_equal(*csv == '\xEF', (NAMES[i][0][0] & 0x80) != 0);
    }
    assert_contains(
        run_program(TIDES "tide.txt tide.txt --games 1 --seed 1000000000000001 --csv -", "").out,
        ",'1000000000000001,");
}

TEST(a_csv_file_destroys_nothing) {
    outcome run = run_program(TIDES "tide.txt still.txt --csv still.txt", "");
    assert_int_equal(run.status, 1);
    assert_string_equal(run.out, "");
    assert_contains(run.err, "still.txt: the file holds something other than a match");
    assert_contains(read_text("still.txt"), "1 Still Spirit\n");

    output_of(TIDES "tide.txt tide.txt --games 1 --csv kept.csv && cp kept.csv first.csv &&" TIDES
                    "tide.txt tide.txt --games 1 --csv kept.csv && [ ! -e kept.csv.1 ]",
              "");
    run = run_program(TIDES "tide.txt still.txt --games 1 --csv kept.csv", "");
    assert_contains(run.err, "/kept.csv.1.\n");
    assert_contains(read_text("kept.csv"), "still.txt");
    output_of("cmp first.csv kept.csv.1", "");
}

TEST(an_interrupted_match_reports_the_games_so_far) {
    /* A slow machine may need more than one try to finish a game before the signal. */
    outcome run = run_program("for wait in 0.3 1 4 16; do timeout -s INT $wait " TIDES
                              "tide.txt still.txt --games 1000000 --csv cut.csv >cut.txt;"
                              "[ -s cut.txt ] && break; done;" TIDES
                              "tide.txt still.txt --games $(sed 's/ .*//; q' cut.txt) "
                              "--csv whole.csv | cmp - cut.txt && cmp cut.csv whole.csv",
                              "");
    assert_int_equal(run.status, 0);
    assert_contains(run.err, " of 1000000 games.\n");
}

TEST(a_terminal_gets_a_progress_bar) {
    char *screen = run_on_screen(STARTERS "--level random --games 40 --threads 1 2>&1", "").out;
    assert_contains(screen, "\rGames [");
    assert_contains(screen, "  \r40 games at level random");
}

TEST(names_what_is_wrong) {
    static const struct {
        const char *command, *complaint;
        int status;
    } FAULTS[] = {
        {"rulebook match ciel-starter", "name two decks", 2},
        {STARTERS "alice-tournament", "not also 'alice-tournament'", 2},
        {STARTERS "--games 0", "from 1 to 1000000, not '0'", 2},
        {STARTERS "--games 1000001", "'1000001'", 2},
        {STARTERS "--threads many", "--threads takes a number", 2},
        {STARTERS "--level cruel", "or random, not 'cruel'", 2},
        {STARTERS "--seed -1", "'-1'", 2},
        {STARTERS "--tell 3", "needs the --seed", 2},
        {STARTERS "--seed 1 --tell 3 --csv a.csv", "leave out --csv", 2},
        {STARTERS "edition=next", "'edition=next'", 2},
        {STARTERS "--csv absent/a.csv", "absent/a.csv: cannot write", 1},
        {STARTERS "--cards absent.cards", "absent.cards: cannot read", 1},
        {"rulebook match ciel-starter nobody", "nobody: there is no such file", 1},
        {"rulebook match tide.txt ciel-starter", "tide.txt: line 1", 1},
    };
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        outcome run = run_program(FAULTS[i].command, "");
        assert_contains(run.err, FAULTS[i].complaint);
        assert_string_equal(run.out, "");
        assert_int_equal(run.status, FAULTS[i].status);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reports_the_wins_the_lengths_and_what_a_mastery_did),
        cmocka_unit_test(a_clean_sweep_still_has_an_error),
        cmocka_unit_test(a_rule_can_say_who_always_goes_first),
        cmocka_unit_test(results_depend_on_the_seed_and_not_on_the_threads),
        cmocka_unit_test(the_told_game_is_the_one_that_was_counted),
        cmocka_unit_test(writes_a_line_for_each_game),
        cmocka_unit_test(names_stay_text_in_a_spreadsheet),
        cmocka_unit_test(a_csv_file_destroys_nothing),
        cmocka_unit_test(an_interrupted_match_reports_the_games_so_far),
        cmocka_unit_test(a_terminal_gets_a_progress_bar),
        cmocka_unit_test(names_what_is_wrong),
    };
    return cmocka_run_group_tests(tests, enter_folder_with_decks, leave_scratch_folder);
}
