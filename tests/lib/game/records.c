#include "support/games.h"

#include <stdio.h>

#define MAGISTER "[Variant \"magister\"]\n"
#define SASHAY "[FEN \"" SASHAY_START "\"]\n"
#define MATE "[FEN \"g1smb/aaaaa/1A2A/A2AM/kKS1B w\"]\n"

static rbk_status load(rbk_game *game, const char *record, rbk_error *error) {
    return rbk_game_load_record(game, record, strlen(record), NULL, error);
}

TEST(a_record_is_written_in_export_format) {
    rbk_game *game = new_game(RBK_SYSTEM_MAGISTER, "mate=draws", "gksmb/aaaaa/5/AAAAA/GKSMB b");
    assert_ok(rbk_game_set_tag(game, "board", "2", NULL));
    assert_ok(rbk_game_set_tag(game, "WhiteElo", "1500", NULL));
    assert_ok(rbk_game_set_tag(game, "TimeControl", "-", NULL));
    assert_ok(rbk_game_set_tag(game, "Annotator", "Bob", NULL));
    assert_ok(rbk_game_set_tag(game, "white", "Ann\t\033[2J\xc2\x85", NULL));
    assert_ok(rbk_game_set_tag(game, "Event", "The \"Big\" One \\", NULL));
    play(game, "e3 dxe3 Kc3");
    assert_ok(rbk_game_resign(game, RBK_WHITE, NULL));
    assert_string_equal(record_of(game, RBK_WHITE).is,
                        "[Event \"The \\\"Big\\\" One \\\\\"]\n"
                        "[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n"
                        "[White \"Ann  [2J \"]\n[Black \"?\"]\n[Result \"0-1\"]\n"
                        "[Annotator \"Bob\"]\n"
                        "[FEN \"gksmb/aaaaa/5/AAAAA/GKSMB b - - 0 1\"]\n"
                        "[Options \"mate=draws\"]\n[SetUp \"1\"]\n"
                        "[Termination \"resignation\"]\n[TimeControl \"-\"]\n" MAGISTER
                        "[WhiteElo \"1500\"]\n[board \"2\"]\n"
                        "\n"
                        "1... e3 2. dxe3 Kc3+ 0-1\n"
                        "\n");
    rbk_game *again = game_from(record_of(game, RBK_WHITE).is);
    assert_string_equal(rbk_game_tag(again, "event"), "The \"Big\" One \\");
    rbk_game_free(again);
    rbk_game_free(game);
}

TEST(records_are_read_as_people_save_and_type_them) {
    static const char *const FORMS[] = {
        MAGISTER "\n1. a3 Kc3 2. bxc3 *\n",
        "\xef\xbb\xbf[Variant \"magister\"]\r\n\r\n1. a3 Kc3\r\n2. bxc3 *\r\n",
        "[Variant \"magister\"]\r\r1. a3 Kc3 ; thinks\r2. bxc3",
        "Club night\n[Round one]\n1. Openings\n\n  [ VARIANT  \" Magister \" ]\n\n\n\t1.a3 1...Kc3 "
        "2.bxc3",
        "% an escape\n{A comment\n[Variant \"sashay\"]}" MAGISTER
        "{between} [Result \"?\"] a3 Kc3 bxc3",
        "[Variant\xc2\xa0\xe2\x80\x9cmagister\xe2\x80\x9d] 1.\xc2\xa0"
        "a3 1\xe2\x80\xa6Kc3 2 . bxc3",
        MAGISTER
        "1. a3! $1 {a (comment} Kc3?!$6 (1... e3 {x)} (1... d3) 2. dxe3) 2. bxc3 +- !! = \xc2\xb1",
        "[FEN \"" MAGISTER_START
        " - - 0 1\"][Options \"\"][Termination \"unterminated\"]a2a3 B5-C3 b2xc3 * {end}",
    };
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        rbk_game *game = game_from(FORMS[i]);
        assert_ok(rbk_game_clear_annotations(game));
        assert_moves(game, "1. a3 Kc3+ 2. bxc3 *");
        rbk_game_free(game);
    }
}

TEST(a_result_that_ends_a_running_game_takes_its_termination) {
    static const char *const CASES[][2] = {
        {MAGISTER, "ongoing none"},
        {MAGISTER "1-0", "white adjudication"},
        {MAGISTER "[Result \"0-1\"] 1. a3 *", "black adjudication"},
        {MAGISTER "[Termination \"Agreement\"] \xc2\xbd\xe2\x80\x93\xc2\xbd", "draw agreement"},
        {MAGISTER "[Termination \"time forfeit\"] 0:1", "black timeout"},
        {MAGISTER "[Termination \"Normal\"] 0.5-0.5", "draw adjudication"},
        {MATE "1. bxc4 *", "white mate"},
        {MATE "[Termination \"mate\"] 1. bxc4# 1-0", "white mate"},
        {SASHAY "[Termination \"repetition\"] a3a4 f6f5 a4a3 f5f6 a3a4= 1/2-1/2",
         "draw repetition"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        rbk_game *game = game_from(CASES[i][0]);
        assert_result(game, CASES[i][1]);
        rbk_game_free(game);
    }
}

TEST(tags_keep_their_own_words) {
    rbk_game *game = game_from(MAGISTER "[white \"\xc3\x89mile \"Ace\" <b>\"][Site \"C:\\games\"]"
                                        "[Termination \"Black fell asleep\"] 1-0");
    assert_string_equal(rbk_game_tag(game, "White"), "\xc3\x89mile \"Ace\" <b>");
    assert_string_equal(rbk_game_tag(game, "Site"), "C:\\games");
    assert_string_equal(rbk_game_tag(game, "TerminationDetails"), "Black fell asleep");
    rbk_game *again = game_from(record_of(game, RBK_REFEREE).is);
    assert_string_equal(record_of(again, RBK_REFEREE).is, record_of(game, RBK_REFEREE).is);
    rbk_game_free(again);
    rbk_game_free(game);
}

TEST(the_standards_termination_words_are_kept) {
    static const char *const CASES[][3] = {
        {"normal", "1-0", "white adjudication"},
        {"time forfeit", "0-1", "black timeout"},
        {"abandoned", "1-0", "white abandonment"},
        {"abandoned", "*", "ongoing none"},
        {"unterminated", "*", "ongoing none"},
        {"death", "0-1", "black adjudication"},
        {"emergency", "*", "ongoing none"},
        {"rules infraction", "1-0", "white adjudication"},
        {"adjudication", "1-0", "white adjudication"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        text ending;
        snprintf(ending.is, 100, "[Termination \"%s\"]\n" MAGISTER "\n1. a3 %s\n\n", CASES[i][0],
                 CASES[i][1]);
        rbk_game *game = game_from(ending.is);
        save saved = save_of(game, RBK_REFEREE);
        assert_ok(rbk_game_load_save(game, saved.bytes, saved.size, NULL));
        assert_result(game, CASES[i][2]);
        assert_non_null(strstr(record_of(game, RBK_REFEREE).is, ending.is));
        assert_null(strstr(record_of(game, RBK_REFEREE).is, "Details"));

        /* Another ending must not hide behind the word. */
        assert_ok(rbk_game_undo(game, NULL));
        assert_ok(rbk_game_resign(game, RBK_WHITE, NULL));
        assert_non_null(strstr(record_of(game, RBK_REFEREE).is, "[Termination \"resignation\"]"));
        rbk_game_free(game);
    }
}

TEST(a_fens_move_number_and_clock_are_kept) {
    rbk_game *game = new_game(RBK_SYSTEM_MAGISTER, "quiet-limit=6", "4m/5/5/5/1M3 b - - 4 12");
    play(game, "Me2 Mb3");
    assert_result(game, "draw quiet-limit");
    save saved = save_of(game, RBK_REFEREE);
    assert_ok(rbk_game_load_save(game, saved.bytes, saved.size, NULL));
    rbk_game *again = game_from(record_of(game, RBK_REFEREE).is);
    assert_non_null(strstr(record_of(again, RBK_REFEREE).is, "[FEN \"4m/5/5/5/1M3 b - - 4 12\"]"));
    assert_moves(again, "12... Me2 13. Mb3 1/2-1/2");
    assert_int_equal(info_of(again).first_move_number, 12);
    rbk_game_free(again);
    assert_ok(rbk_game_set_position(game, MAGISTER_START " - - 0 7", NULL));
    play(game, "a3");
    again = game_from(record_of(game, RBK_REFEREE).is);
    assert_moves(again, "7. a3 *");
    rbk_game_free(again);
    rbk_game_free(game);
}

typedef struct fault {
    const char *record, *reason;
    uint32_t line, column;
} fault;

static void assert_faults(rbk_game *game, const fault *faults, size_t count) {
    save before = save_of(game, RBK_REFEREE);
    for (size_t i = 0; i < count; i++) {
        rbk_error error = {.size = sizeof error};
        load(game, faults[i].record, &error);
        if (strcmp(error.reason, faults[i].reason) != 0 || error.line != faults[i].line ||
            error.column != faults[i].column)
            fail_msg("%s at %u:%u in %s", error.reason, error.line, error.column, faults[i].record);
        assert_same_save(save_of(game, RBK_REFEREE), before);
    }
    rbk_game_free(game);
}

TEST(a_fault_has_its_line_column_and_cause_and_leaves_the_game_alone) {
    static const fault FAULTS[] = {
        {"", "no-game", 1, 1},
        {"Just a title\n", "no-game", 1, 1},
        {"[Variant \"chess\"]", "wrong-system", 1, 11},
        {SASHAY, "wrong-system", 1, 7},
        {"[Options mate=draws]\n" MAGISTER, "tag", 1, 1},
        {MAGISTER "[Event \"open\n\"]", "tag", 2, 1},
        {MAGISTER MAGISTER, "tag-twice", 2, 1},
        {MAGISTER "[Round \"1\"] [round \"2\"]", "tag-twice", 2, 13},
        {MAGISTER "[Options \"mate=draws speed=9\"]", "option-name", 2, 22},
        {"[FEN \"5/5/5/5/M4 w\"]", "magister-count", 1, 7},
        {"[FEN \"m4/5/5/5/M3Q w\"]", "piece-letter", 1, 18},
        {MAGISTER "\r\n{\xc3\xa4} 1. a3 a3", "blocked", 3, 11},
        {MAGISTER "1. kc4", "no-such-piece", 2, 4},
        {"[FEN \"3m1/5/5/G3G/M4 w\"] gc2", "move", 1, 26},
        {MAGISTER "1. a3 -- 2. b3", "move", 2, 7},
        {MAGISTER "1. a3 ) e3", "move", 2, 7},
        {MAGISTER "1. a3 {oops", "comment", 2, 7},
        {MAGISTER "1. a3 (1. b3\n" MAGISTER, "variation", 2, 7},
        {MAGISTER "1. a3 1-0 e3", "extra-text", 2, 11},
        {MAGISTER "[White \"\xc9mile\"]", "encoding", 2, 9},
        {MAGISTER "{\xed\xa0\x80}", "encoding", 2, 2},
        {MAGISTER "{\xc0\xaf}", "encoding", 2, 2},
        {"\xff\xfe[", "encoding", 1, 1},
        {MAGISTER "[Result \"won\"]", "result", 2, 10},
        {MAGISTER "[Result \"1-0\"] 0-1", "result", 2, 16},
        {MAGISTER "[Termination \"mate\"] 1-0", "result", 2, 15},
        {MAGISTER "[Termination \"resignation\"] 1/2-1/2", "result", 2, 15},
        {MAGISTER "[Termination \"agreement\"] 1-0", "result", 2, 15},
        {MAGISTER "[Termination \"timeout\"] *", "result", 2, 15},
        {MATE "1. bxc4 0-1", "result", 2, 9},
        {MATE "[Termination \"resignation\"] 1. bxc4 1-0", "result", 2, 15},
        {MATE "1. bxc4 a3", "game-over", 2, 9},
    };
    assert_faults(game_from(MAGISTER "[Event \"Kept\"] 1. e3"), FAULTS, COUNT_OF(FAULTS));
}

TEST(a_sashay_record_needs_its_start_and_says_whose_view_it_is) {
    static const fault FAULTS[] = {
        {"[Variant \"sashay\"]", "no-start", 1, 11},
        {"[FEN \"5d/6/6/6/6/6/6/S5 w\"]", "spy-count", 1, 7},
        {SASHAY "[Viewer \"white\"]", "spy-count", 1, 7},
        {SASHAY "[Viewer \"me\"]", "viewer", 2, 10},
        {SASHAY "a3a4 =", "lone-request", 2, 6},
        {SASHAY "a3a4=", "not-a-repetition", 2, 1},
        {SASHAY "[Termination \"repetition\"] a3a4 1/2-1/2", "result", 2, 15},
    };
    rbk_game *game = sashay_at(NULL);
    assert_refused(rbk_game_write_record(game, RBK_WHITE, NULL, 0, NULL, &error),
                   RBK_ILLEGAL_ACTION, "setup-awaited");
    assert_faults(game, FAULTS, COUNT_OF(FAULTS));
}

TEST(a_file_holds_many_games_of_either_kind) {
    static const char FILE_TEXT[] =
        MAGISTER "1. a3 *\n\nSecond game\n" SASHAY "1. a3a4 f6f5\n" MAGISTER "1-0 {the end}\n\n";
    static const uint32_t PLIES[] = {1, 2, 0};
    size_t offset = 0, size = strlen(FILE_TEXT);
    for (size_t i = 0; i < COUNT_OF(PLIES); i++) {
        int32_t system;
        assert_ok(rbk_peek(FILE_TEXT, size, offset, &system, NULL, NULL));
        rbk_game *game = new_game(system, NULL, NULL);
        assert_ok(rbk_game_load_record(game, FILE_TEXT, size, &offset, NULL));
        assert_int_equal(rbk_game_plies(game), PLIES[i]);
        rbk_game_free(game);
    }
    assert_int_equal(offset, size);
    int32_t system;
    assert_refused(rbk_peek("[Variant \"go\"]", 14, 0, &system, NULL, &error), RBK_WRONG_SYSTEM,
                   "wrong-system");
}

TEST(tags_are_set_replaced_removed_and_listed_in_order) {
    rbk_game *game = magister_at(NULL);
    assert_ok(rbk_game_set_tag(game, "White", "A", NULL));
    assert_ok(rbk_game_set_tag(game, "Black", "B", NULL));
    assert_ok(rbk_game_set_tag(game, "WHITE", rbk_game_tag(game, "Black"), NULL));
    assert_string_equal(rbk_game_tag(game, "White"), "B");
    assert_string_equal(rbk_game_tag_name(game, 1), "Black");
    assert_ok(rbk_game_set_tag(game, "White", NULL, NULL));
    assert_string_equal(rbk_game_tag_name(game, 0), "Black");
    assert_null(rbk_game_tag_name(game, 1));
    assert_null(rbk_game_tag(game, "White"));

    assert_refused(rbk_game_set_tag(game, "A b", "", &error), RBK_INVALID_ARGUMENT, "tag-name");
    assert_refused(rbk_game_set_tag(game, "fen", "", &error), RBK_INVALID_ARGUMENT, "tag-reserved");
    assert_refused(rbk_game_set_tag(game, "A", "\"]\n[B \"", &error), RBK_INVALID_ARGUMENT,
                   "tag-value");
    assert_refused(rbk_game_set_tag(game, "A", "\xe9", &error), RBK_INVALID_ARGUMENT, "tag-value");
    rbk_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_is_written_in_export_format),
        cmocka_unit_test(records_are_read_as_people_save_and_type_them),
        cmocka_unit_test(a_result_that_ends_a_running_game_takes_its_termination),
        cmocka_unit_test(tags_keep_their_own_words),
        cmocka_unit_test(the_standards_termination_words_are_kept),
        cmocka_unit_test(a_fens_move_number_and_clock_are_kept),
        cmocka_unit_test(a_fault_has_its_line_column_and_cause_and_leaves_the_game_alone),
        cmocka_unit_test(a_sashay_record_needs_its_start_and_says_whose_view_it_is),
        cmocka_unit_test(a_file_holds_many_games_of_either_kind),
        cmocka_unit_test(tags_are_set_replaced_removed_and_listed_in_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
