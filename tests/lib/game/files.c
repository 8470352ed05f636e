/* Files of games as people keep them: typed forms, titles and footers, warnings and faulty games.
 */
#include "support/games.h"

#include <stdio.h>

#define MAGISTER "[Variant \"magister\"]\n"
#define GAME(moves) MAGISTER "\n" moves "\n\n"

/* Each game's plies, or its fault as REASON:LINE, and then its warnings as !REASON:LINE. */
static text survey_of(const char *file, int32_t system) {
    text survey = {""};
    char *end = survey.is;
    size_t size = strlen(file);
    rbk_bookmark mark = {.size = sizeof mark};
    do {
        rbk_game *game = NULL;
        rbk_error error = {.size = sizeof error};
        rbk_bookmark before = mark;
        end += sprintf(end, "%s", mark.games ? " " : "");
        if (rbk_read_game(file, size, &mark, system, NULL, &game, &error) == RBK_OK) {
            end += sprintf(end, "%u", rbk_game_plies(game));
        } else {
            assert_memory_equal(&mark, &before, sizeof mark);
            end += sprintf(end, "%s:%u", error.reason, error.line);
            assert_ok(rbk_skip_game(file, size, &mark, NULL));
        }
        for (uint32_t i = 0; rbk_game_get_warning(game, i, &error) == RBK_OK; i++)
            end += sprintf(end, "!%s:%u", error.reason, error.line);
        rbk_game_free(game);
    } while (mark.offset < size);
    return survey;
}

/* Every file is also tried with each other kind of line end. */
static void assert_surveys(const char *const cases[][2], size_t count, int32_t system) {
    static const char *const LINE_ENDS[] = {"\n", "\r\n", "\r"};
    for (size_t i = 0; i < count * COUNT_OF(LINE_ENDS); i++) {
        text file;
        char *end = file.is;
        for (const char *at = cases[i % count][0]; *at; at++)
            end += *at == '\n' ? sprintf(end, "%s", LINE_ENDS[i / count]) : sprintf(end, "%c", *at);
        if (strcmp(survey_of(file.is, system).is, cases[i % count][1]) != 0)
            fail_msg("%s, not %s, in:\n%s", survey_of(file.is, system).is, cases[i % count][1],
                     file.is);
    }
}

TEST(moves_and_results_are_read_as_people_type_them) {
    static const char *const CASES[][2] = {
        {"1) Kc3+ bxc3 1 - 0", "1. Kc3+ bxc3 1-0"},
        {"1)Kc3 1...)bxc3 2.) dxc3 0 \xe2\x80\x93 1", "1. Kc3+ bxc3 2. dxc3 0-1"},
        {"1. a3 1/2", "1. a3 1/2-1/2"},
        {"1. a3 \xc2\xbd", "1. a3 1/2-1/2"},
        {"1. a3 1/2 - 1/2", "1. a3 1/2-1/2"},
        {"[Result \"1 - 0\"] 1 a3 1 e3 1 :0", "1. a3 e3 1-0"},
        {"[Result \"1/2\"] 1. a3*", "1. a3 1/2-1/2"},
        {"1. kc3\xe2\x80\xbc b4\xc3\x97"
         "c3\xe2\x81\x89*",
         "1. Kc3+ $3 bxc3 $5 *"},
        {"1. a3 bxa3 2. k\xc3\x97"
         "a3 *",
         "1. a3 bxa3 2. Kxa3 *"},
        {"1. e3 dxe3 2. be2 *", "1. e3 dxe3 2. Be2 *"},
        {"[FEN \"4m/5/2a2/1A1B1/M4 w\"] 1. bxc3 *", "1. bxc3 *"},
        {"[FEN \"4m/5/2a2/3B1/M4 w\"] 1. bxc3 *", "1. Bxc3 *"},
        {"1. a3 *\n\x1a", "1. a3 *"},
        {"1. a3\x1a", "1. a3 *"},
        {"1. a3 ; last\x1a", "1. a3 {last} *"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        text record;
        snprintf(record.is, sizeof record.is, MAGISTER "%s", CASES[i][0]);
        rbk_game *game = game_from(record.is);
        assert_string_equal(strstr(moves_text_of(game).is, "1."), CASES[i][1]);
        rbk_game_free(game);
    }
}

TEST(games_are_found_among_titles_and_footers) {
    static const char *const CASES[][2] = {
        {GAME("1. a3 *") "Thanks for playing!\n", "1"},
        {GAME("1. a3 *") "A1 Chess Club\n{printed today}\n[Club night]\n\x1a", "1"},
        {GAME("1. a3 *") "Round two\n" GAME("1. a3 e3 *"), "1 2"},
        {GAME("1. a3 *") "\x1a" GAME("1. a3 e3 *"), "1 2"},
        {"[Event \"Forfeit\"]\n" MAGISTER "\n[Round \"2\"]\n[Event \"Played\"]\n" GAME("1. a3 *"),
         "0 1"},
        {MAGISTER "\n" MAGISTER "\n" GAME("1. a3 *"), "0 0 1"},
        {"[Event \"Spaced\"]\n\n" MAGISTER "\n[Site \"out\"]\n\n1. a3 *", "1"},
        {GAME("1. a3 *") "1. b3 *\n", "1 no-tags:5"},
        {GAME("1. a3 *") "b3 e3\n", "1 no-tags:5"},
        {GAME("1. a3 *") "Caf\xe9\n", "1 encoding:5"},
    };
    assert_surveys(CASES, COUNT_OF(CASES), 0);
}

TEST(a_faulty_line_after_a_ctrl_z_is_a_title_as_in_release_1_0) {
#define JOINED(line, moves) GAME("1. a3 *") "\x1a" line GAME(moves)
    static const char *const CASES[][2] = {
        {JOINED("[Event \"x\"] junk\n", "1. a3 e3 *"), "1 2!mistyped-tag:5"},
        {JOINED("[Event \"open\n", "1. a3 e3 *"), "1 2!mistyped-tag:5"},
        {JOINED("[Result \"junk\"]\n", "1. a3 e3 *"), "1 2!mistyped-tag:5"},
        {JOINED(MAGISTER, "1. a3 e3 *"), "1 2!mistyped-tag:5"},
        {JOINED("1. a4 e3\n", "1. a3 e3 *"), "1 2!skipped-moves:5"},
        {JOINED("1. b3 e3\n\x1a[Event \"open\n", "1. a3 e3 *"), "1 2 2!mistyped-tag:6"},
        {JOINED("{open\n", "1. a3 e3 *"), "1 2"},
        {JOINED("", "1. a4 *"), "1 no-such-piece:7"},
    };
    assert_surveys(CASES, COUNT_OF(CASES), 0);
}

TEST(moves_need_no_tags_once_the_game_is_named) {
    static const char *const CASES[][2] = {
        {"1. a3 e3 *", "2"},
        {"Ann and Bob\n\na3 e3\nb3", "3"},
        {"1) kc3! bxc3 1-0\n1) a4 0-1\n1) a3 *\nThe end", "2 no-such-piece:2 1"},
        {"[Event \"Unnamed\"]\n1. a3 *\n" GAME("1. a3 e3 *"), "1 2"},
    };
    assert_surveys(CASES, COUNT_OF(CASES), RBK_SYSTEM_MAGISTER);
    assert_string_equal(survey_of("1. a3a4 *", RBK_SYSTEM_SASHAY).is, "no-start:1");
    assert_string_equal(survey_of("[Event \"x\"]\n1. a3", 0).is, "no-variant:1");
}

TEST(a_faulty_game_spoils_no_other) {
#define AROUND(faulty) GAME("1. a3 *") faulty GAME("1. a3 e3 *")
    static const char *const CASES[][2] = {
        {AROUND(GAME("1. a4 *")), "1 no-such-piece:7 2"},
        {AROUND(MAGISTER "1. a4\n"), "1 no-such-piece:6 2"},
        {AROUND(MAGISTER "1. a4 {[Event \"quoted\"]} * "), "1 no-such-piece:6 2"},
        {AROUND(GAME("1. a3 {open")), "1 comment:7 2"},
        {AROUND(GAME("1. a3 (1. b3")), "1 variation:7 2"},
        {AROUND(GAME("nothing to see")), "1 move:7 2"},
        {AROUND(GAME("1. a3 1-0 e3")), "1 extra-text:7 2"},
        {AROUND("[Event \"two\nlines\"]\n" GAME("1. a3 *")), "1 tag:5 2"},
        {AROUND("[Site \"C:\\\"]\n" MAGISTER "\n"), "1 tag:5 2"},
        {AROUND("[Event \"x\"]\n[White Bob]\n" GAME("1. a3 *")), "1 tag:6 2"},
        {AROUND(MAGISTER GAME("1. a3 *")), "1 tag-twice:6 2"},
        {AROUND("[Variant \"chess\"]\n\n1. Nf3 g6 1-0\n\n"), "1 wrong-system:5 2"},
        {AROUND("[White \"\xc9mile\"]\n" GAME("1. a3 *")), "1 encoding:5 2"},
        {AROUND("1. b3 e3\n2. c3 *\n"), "1 no-tags:5 2"},
        {GAME("1. e3 {good 1-0") GAME("1. b3 {fine} e3 0-1"), "blocked:7 2"},
        {GAME("1. a3 {open") GAME("1. a3 {open") GAME("1. a4 *") "Thanks!",
         "comment:3 comment:7 no-such-piece:11"},
    };
    assert_surveys(CASES, COUNT_OF(CASES), 0);
}

TEST(what_is_doubtful_loads_with_a_warning) {
    static const char *const CASES[][2] = {
        {"[White \xe2\x80\x9e"
         "Ann\xe2\x80\x9c]\n[Black Bob]\n" GAME("*"),
         "0!mistyped-tag:1!mistyped-tag:2"},
        {"Event \"Open\"]\n[Club 'A']\nWhite \"Ann\"\n" GAME("*"),
         "0!mistyped-tag:1!mistyped-tag:2!mistyped-tag:3"},
        {"[Club night]\nWhite: Ann\nThe \"big\" one\n" GAME("1. a3 {[%clk 0:01] [sic]} *"), "1"},
        {GAME("1. a3 *") "[White Bob]\n", "1!mistyped-tag:5"},
        {"a3 e3\n" GAME("*"), "0!skipped-moves:1"},
        {"[FEN \"4m/5/5/5/1M3 w - - 4000 1000000\"] 1. Mc1 *", "1"},
        {"[FEN \"4m/5/5/5/1M3 w - - 4001 1\"] 1. Mc1 *", "1!large-counter:1"},
        {GAME("*") GAME("1. a3 {good e3 1-0") GAME("1. b3 {fine} e3 0-1"), "0 2!swallowed-tags:7"},
        {"[Result \"0-1\"]\n" GAME("1. a3 e3") GAME("1. a3"), "2!cut-short:4 1"},
        {"[Result \"1-0\"][FEN \"g1smb/aaaaa/1A2A/A2AM/kKS1B w\"] 1. bxc4", "1"},
        {GAME("1. a3 (1. a4)\ne3 (1... e3\n2. e4) *"),
         "2!unplayable-variation:3!unplayable-variation:5"},
    };
    assert_surveys(CASES, COUNT_OF(CASES), 0);
}

TEST(the_last_warning_counts_those_that_are_left_out) {
    for (uint32_t lines = RBK_MAX_WARNINGS; lines < RBK_MAX_WARNINGS + 3; lines++) {
        char file[2048], *end = file;
        for (uint32_t i = 0; i < lines; i++)
            end += sprintf(end, "[Black Bob]\n");
        sprintf(end, GAME("*"));
        rbk_game *game = new_game(RBK_SYSTEM_MAGISTER, NULL, NULL);
        assert_ok(rbk_game_load_record(game, file, strlen(file), NULL, NULL));
        assert_int_equal(rbk_game_warning_count(game), RBK_MAX_WARNINGS);
        rbk_error last = {.size = sizeof last};
        assert_ok(rbk_game_get_warning(game, RBK_MAX_WARNINGS - 1, &last));
        assert_int_equal(last.line, RBK_MAX_WARNINGS);
        assert_string_equal(last.reason,
                            lines > RBK_MAX_WARNINGS ? "more-warnings" : "mistyped-tag");
        if (lines > RBK_MAX_WARNINGS)
            assert_int_equal(strtoul(last.message, NULL, 10), lines - RBK_MAX_WARNINGS + 1);
        rbk_game_free(game);
    }
}

TEST(a_position_with_too_large_a_counter_is_refused) {
    rbk_game *game = new_game(RBK_SYSTEM_MAGISTER, NULL, "4m/5/5/5/1M3 w - - 4000 1000000");
    assert_int_equal(rbk_game_set_position(game, "4m/5/5/5/1M3 w - - 4001 1", NULL), RBK_LIMIT);
    assert_int_equal(rbk_game_set_position(game, "4m/5/5/5/1M3 w - - 0 1000001", NULL), RBK_LIMIT);
    assert_int_equal(rbk_game_quiet_plies(game), 4000);
    rbk_game_free(game);
}

TEST(a_bookmark_gives_each_record_its_bounds_and_each_fault_its_column) {
    static const char FILE_TEXT[] =
        "Title\n" MAGISTER "* {mine}\n\n{yours} " MAGISTER "* " MAGISTER "a4";
    size_t size = strlen(FILE_TEXT);
    rbk_bookmark mark = {.size = sizeof mark};
    static const char *const RECORDS[] = {MAGISTER "* {mine}", "{yours} " MAGISTER "*"};
    for (size_t i = 0; i < COUNT_OF(RECORDS); i++) {
        rbk_game *game;
        assert_ok(rbk_read_game(FILE_TEXT, size, &mark, 0, NULL, &game, NULL));
        assert_int_equal(mark.record_end - mark.record_start, strlen(RECORDS[i]));
        assert_memory_equal(FILE_TEXT + mark.record_start, RECORDS[i], strlen(RECORDS[i]));
        assert_moves(game, i ? "{yours} *" : "{mine} *");
        rbk_game_free(game);
    }
    assert_int_equal(mark.lines, 5);
    assert_int_equal(mark.columns, 2);

    rbk_game *game = magister_at(NULL);
    size_t offset = mark.offset;
    rbk_error errors[] = {{.size = sizeof errors[0]}, {.size = sizeof errors[0]}};
    assert_status(rbk_game_load_record(game, FILE_TEXT, size, &offset, &errors[0]),
                  RBK_ILLEGAL_MOVE);
    assert_int_equal(offset, mark.offset);
    rbk_game_free(game);
    assert_status(rbk_read_game(FILE_TEXT, size, &mark, 0, NULL, &game, &errors[1]),
                  RBK_ILLEGAL_MOVE);
    assert_memory_equal(&errors[0], &errors[1], sizeof errors[0]);
}

TEST(a_tag_that_ends_in_a_backslash_is_named) {
    const char *record = MAGISTER "[Site \"C:\\games\\\"]\n*";
    rbk_game *game = magister_at(NULL);
    rbk_error error = {.size = sizeof error};
    assert_status(rbk_game_load_record(game, record, strlen(record), NULL, &error), RBK_UNREADABLE);
    assert_non_null(strstr(error.message, "Site ends in a backslash"));
    rbk_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_and_results_are_read_as_people_type_them),
        cmocka_unit_test(games_are_found_among_titles_and_footers),
        cmocka_unit_test(a_faulty_line_after_a_ctrl_z_is_a_title_as_in_release_1_0),
        cmocka_unit_test(moves_need_no_tags_once_the_game_is_named),
        cmocka_unit_test(a_faulty_game_spoils_no_other),
        cmocka_unit_test(what_is_doubtful_loads_with_a_warning),
        cmocka_unit_test(the_last_warning_counts_those_that_are_left_out),
        cmocka_unit_test(a_position_with_too_large_a_counter_is_refused),
        cmocka_unit_test(a_bookmark_gives_each_record_its_bounds_and_each_fault_its_column),
        cmocka_unit_test(a_tag_that_ends_in_a_backslash_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
