#include "support/files.h"
#include "support/games.h"

#include <stdio.h>

static void assert_reads(const rbk_game *game, const char *written, const char *from_to) {
    char found[8];
    assert_ok(rbk_game_write_move(game, move_of(game, written), found, sizeof found, NULL));
    assert_string_equal(found, from_to);
}

TEST(typed_moves_are_read_in_every_usual_form) {
    static const char *const FORMS[] = {"b1c3",   "B1-C3", "b1 c3",      " b1 - c3\r\n", "Kc3",
                                        "Kc3+",   "Kc3!?", "Kbc3",       "K1c3",         "Kb1c3",
                                        "Kb1-c3", "B1c3",  "b1\u00a0c3", "b1\u2013c3"};
    rbk_game *game = magister_at(NULL);
    for (size_t i = 0; i < COUNT_OF(FORMS); i++)
        assert_reads(game, FORMS[i], "b1c3");
    rbk_game_free(game);
}

TEST(what_is_no_move_is_unreadable) {
    static const char *const WORDS[] = {
        "",    "kc3",   "KC3",    "AAc3", "c",   "c6",  "f3",  "xc3",
        "2c3", "b1c3=", "b1c3d4", "K-c3", "O-O", "b1c", "b1f3"};
    rbk_game *game = magister_at(NULL);
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        assert_refused(rbk_game_play_text(game, WORDS[i], &error), RBK_UNREADABLE, "move");
    rbk_game_free(game);
}

TEST(a_square_alone_is_never_a_capture) {
    rbk_game *game = magister_at("4m/5/a4/1A3/2M2 w");
    assert_illegal(game, "a3", "no-such-piece", "a3");
    assert_reads(game, "bxa3", "b2a3");
    assert_reads(game, "b2xa3", "b2a3");
    rbk_game_free(game);
}

TEST(an_acolyte_may_be_named_as_xboard_does) {
    rbk_game *game = magister_at("4m/5/a4/1A3/2M2 w");
    assert_reads(game, "Ab3", "b2b3");
    assert_reads(game, "Axa3", "b2a3");
    assert_reads(game, "Abxa3", "b2a3");
    assert_illegal(game, "Aa3", "no-such-piece", "a3");
    rbk_game_free(game);
    game = magister_at("4m/5/1a3/A1A2/2M2 w");
    assert_refused(rbk_game_play_text(game, "Axb3", &error), RBK_AMBIGUOUS, "move");
    assert_reads(game, "A2b3", "a2b3");
    rbk_game_free(game);
}

TEST(a_short_move_is_refused_for_its_pieces_reason) {
    rbk_game *game = magister_at(NULL);
    assert_illegal(game, "Ga3", "blocked", "a2");
    assert_illegal(game, "Kb3", "no-such-piece", "b3");
    assert_illegal(game, "Kxc3", "nothing-to-capture", "c3");
    assert_ok(rbk_game_resign(game, RBK_WHITE, NULL));
    assert_illegal(game, "Kb3", "game-over", "");
    rbk_game_free(game);
}

TEST(rivals_are_told_apart_by_file_then_rank_then_both) {
    rbk_game *game = magister_at("3m1/3a1/B4/5/B1B1M w");
    assert_string_equal(preview_of(game, "c1b2").notation, "Bcb2");
    assert_string_equal(preview_of(game, "a3b2").notation, "B3b2");
    assert_string_equal(preview_of(game, "a1b2").notation, "Ba1b2");
    assert_refused(rbk_game_play_text(game, "Bb2", &error), RBK_AMBIGUOUS, "move");
    assert_refused(rbk_game_play_text(game, "B1b2", &error), RBK_AMBIGUOUS, "move");
    rbk_game_free(game);
}

TEST(a_legal_short_move_comes_before_from_to) {
    rbk_game *game = magister_at("m4/1a3/5/5/1S1BM w");
    assert_reads(game, "B1c2", "d1c2");
    assert_reads(game, "b1c2", "b1c2");
    assert_reads(game, "B1C2", "b1c2");
    assert_reads(game, "B1a2", "b1a2");
    rbk_game_free(game);
}

/* Our moves of a game, in the vectors' form: no check marks, and no space after "1...". */
static text plain_moves(const rbk_game *game) {
    text moves = {""}, record = record_of(game, RBK_REFEREE);
    char *end = moves.is;
    for (const char *at = strstr(record.is, "\n\n") + 2; *at; at++)
        if (*at != '+' && *at != '#' && !(*at == ' ' && strncmp(at - 2, "..", 2) == 0))
            *end++ = *at == '\n' ? ' ' : *at;
    return moves;
}

TEST(another_engines_games_load_and_are_written_alike) {
    char *table = read_data("magister-games.tsv", NULL);
    rbk_game *game = magister_at(NULL);
    int games = 0;
    strtok(table, "\n");
    for (char *row; (row = strtok(NULL, "\n")); games++) {
        char start[64], moves[1024], result[16], final[64], record[2048];
        assert_int_equal(
            sscanf(row, "%63[^\t]\t%1023[^\t]\t%15s\t%63[^\n]", start, moves, result, final), 4);
        snprintf(record, sizeof record, "[FEN \"%s\"]\n%s", start, moves);
        assert_ok(rbk_game_load_record(game, record, strlen(record), NULL, NULL));
        assert_position(game, final);
        /* The two spaces are the end of the last line and the blank line that closes a record. */
        snprintf(record, sizeof record, "%s %s  ", moves, result);
        assert_string_equal(plain_moves(game).is, record);
    }
    assert_int_equal(games, 24);
    rbk_game_free(game);
    free(table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(typed_moves_are_read_in_every_usual_form),
        cmocka_unit_test(what_is_no_move_is_unreadable),
        cmocka_unit_test(a_square_alone_is_never_a_capture),
        cmocka_unit_test(an_acolyte_may_be_named_as_xboard_does),
        cmocka_unit_test(a_short_move_is_refused_for_its_pieces_reason),
        cmocka_unit_test(rivals_are_told_apart_by_file_then_rank_then_both),
        cmocka_unit_test(a_legal_short_move_comes_before_from_to),
        cmocka_unit_test(another_engines_games_load_and_are_written_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
