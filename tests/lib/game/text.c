/* Positions, options, move numbers and names. */
#include "support/games.h"

TEST(a_position_is_read_as_people_type_it) {
    static const char *const FORMS[] = {
        "  gksmb/aaaaa/5/AAAAA/GKSMB   W\r\n", "gksmb/aaaaa/23/AAAAA/GKSMB w - - 0 1",
        "\xef\xbb\xbfgksmb/aaaaa/5/AAAAA/GKSMB\xc2\xa0w", "gksmb/aaaaa/5/AAAAA/GKSMB/\tw -"};
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        rbk_game *game = magister_at(FORMS[i]);
        assert_position(game, MAGISTER_START);
        rbk_game_free(game);
    }
}

TEST(an_unreadable_position_has_its_cause_and_column) {
    static const struct {
        const char *text, *reason;
        uint32_t column;
    } CASES[] = {
        {"", "rank-count", 1},
        {"gksmb/aaaaa/5/AAAAA w", "rank-count", 20},
        {"gksmb/aaaaa/5/5/AAAAA/GKSMB w", "rank-count", 23},
        {"gksmb/aaaaa/6/AAAAA/GKSMB w", "rank-length", 13},
        {"gksmb/aaaa/5/AAAAA/GKSMB w", "rank-length", 7},
        {"gksmb/aa\xc3\xa4"
         "aa/5/AAAAA/GKSMB w",
         "piece-letter", 9},
        {"gksmb/aaaaa/5/AAAAA/GKSMB", "turn", 26},
        {"gksmb/aaaaa/5/AAAAA/GKSMB w KQkq", "extra-text", 29},
    };
    rbk_game *game = magister_at(NULL);
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        rbk_error error = {.size = sizeof error};
        assert_status(rbk_game_set_position(game, CASES[i].text, &error), RBK_UNREADABLE);
        assert_string_equal(error.reason, CASES[i].reason);
        assert_int_equal(error.column, CASES[i].column);
    }
    rbk_game_free(game);
}

TEST(options_are_written_in_one_form_without_their_defaults) {
    rbk_game *game =
        new_game(RBK_SYSTEM_SASHAY, "Move-Limit = 200, first=white ARRIVAL=Must-Survive", NULL);
    text options;
    assert_ok(rbk_game_write_options(game, options.is, sizeof options.is, NULL));
    assert_string_equal(options.is, "arrival=must-survive move-limit=200");
    rbk_game_free(game);
}

TEST(a_bad_option_is_named) {
    static const char *const CASES[][2] = {
        {"first=black", "\"first\" is no option of magister, which has mate, bare-magisters, "
                        "move-limit, quiet-limit"},
        {"mate=never", "mate is wins, played-out or draws"},
        {"mate", "mate is wins, played-out or draws"},
        {"mate=wins mate=draws", "mate is given twice"},
        {"move-limit=", "move-limit is a number of plies from 0 to 1000000"},
        {"move-limit=-1", "move-limit is a number of plies from 0 to 1000000"},
        {"move-limit=4294967297", "move-limit is a number of plies from 0 to 1000000"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        rbk_game *game = NULL;
        rbk_error error = {.size = sizeof error};
        assert_int_not_equal(rbk_game_new(RBK_SYSTEM_MAGISTER, CASES[i][0], NULL, &game, &error),
                             RBK_OK);
        assert_string_equal(error.message, CASES[i][1]);
        assert_null(game);
    }
}

TEST(a_message_is_one_line_of_utf8_whatever_it_quotes) {
    rbk_game *game = magister_at(NULL);
    rbk_error error = {.size = sizeof error};
    assert_status(rbk_game_play_text(game, "a\x1b\xff\n\xc3\xa4", &error), RBK_UNREADABLE);
    assert_non_null(strstr(error.message, "\"a???\xc3\xa4\""));
    assert_status(rbk_game_play_text(game, "0123456789012345678901234567890\xc3\xa4xyz", &error),
                  RBK_UNREADABLE);
    assert_non_null(strstr(error.message, "\"0123456789012345678901234567890\""));
    rbk_game_free(game);
}

TEST(action_numbers_never_change) {
    rbk_game *magister = magister_at(NULL), *sashay = sashay_at(NULL);
    assert_int_equal(move_of(magister, "b1c3"), 1 * 25 + 12);
    assert_int_equal(move_of(magister, "accept"), 625);
    assert_int_equal(info_of(magister).action_count, 626);
    assert_int_equal(rbk_game_make_move(magister, 1, 12, RBK_MOVE_REQUESTS), UINT32_MAX);
    assert_int_equal(move_of(sashay, "a3a4"), 12 * 48 + 18);
    assert_int_equal(move_of(sashay, "a3a4="), 2304 + 12 * 48 + 18);
    assert_int_equal(rbk_game_make_move(sashay, 0, 0, RBK_MOVE_ACCEPTS), 4608);

    int32_t from, to;
    uint32_t flags;
    assert_ok(rbk_game_split_move(sashay, 2304 + 12 * 48 + 18, &from, &to, &flags));
    assert_true(from == 12 && to == 18 && flags == RBK_MOVE_REQUESTS);
    rbk_game_free(magister);
    rbk_game_free(sashay);
}

/* The numbers come from a separate rendering of the formula in doc/formats.md. */
TEST(hashes_never_change) {
    rbk_game *magister = magister_at(NULL), *sashay = sashay_at(SASHAY_START);
    assert_int_equal(rbk_game_hash(magister), 0xa5f22fe9d0380505);
    assert_int_equal(rbk_game_hash(sashay), 0x8da61e08876960d2);
    play(magister, "Kc3");
    assert_int_equal(rbk_game_hash(magister), 0xa11304761a7aea98);
    rbk_game_free(magister);
    rbk_game_free(sashay);
}

TEST(pieces_have_a_side_a_name_and_a_letter) {
    rbk_game *game = magister_at(NULL);
    int32_t side, piece = rbk_game_piece_at(game, RBK_SPECTATOR, square_named(game, "b5"), &side);
    assert_string_equal(rbk_side_key(side), "black");
    assert_string_equal(rbk_game_piece_name(game, piece), "Griffin-Knight");
    assert_int_equal(rbk_game_piece_letter(game, piece), 'K');
    assert_int_equal(rbk_game_piece_at(game, RBK_REFEREE, square_named(game, "c3"), &side),
                     RBK_NONE);
    assert_int_equal(side, RBK_NONE);
    rbk_game_free(game);
}

TEST(a_short_buffer_reports_the_size_and_a_roomy_one_is_filled) {
    rbk_game *game = magister_at(NULL);
    rbk_move moves[7];
    char position[sizeof MAGISTER_START];
    size_t needed;
    assert_status(rbk_game_list_moves(game, moves, 6, &needed), RBK_SHORT_BUFFER);
    assert_ok(rbk_game_list_moves(game, moves, needed, NULL));
    assert_memory_equal(moves, moves_of(game).at, sizeof moves);
    assert_status(rbk_game_write_position(game, RBK_WHITE, position, sizeof position - 1, &needed),
                  RBK_SHORT_BUFFER);
    assert_string_equal(position, "");
    assert_int_equal(needed, sizeof position);
    rbk_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_is_read_as_people_type_it),
        cmocka_unit_test(an_unreadable_position_has_its_cause_and_column),
        cmocka_unit_test(options_are_written_in_one_form_without_their_defaults),
        cmocka_unit_test(a_bad_option_is_named),
        cmocka_unit_test(a_message_is_one_line_of_utf8_whatever_it_quotes),
        cmocka_unit_test(action_numbers_never_change),
        cmocka_unit_test(hashes_never_change),
        cmocka_unit_test(pieces_have_a_side_a_name_and_a_letter),
        cmocka_unit_test(a_short_buffer_reports_the_size_and_a_roomy_one_is_filled),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
