#include "support/files.h"
#include "support/games.h"

#include <stdio.h>

static rbk_game *from_golden(const char *name, const char *extension) {
    char path[64];
    size_t size;
    int32_t system = 0, format = 0;
    snprintf(path, sizeof path, "golden/%s.%s", name, extension);
    char *bytes = read_data(path, &size);
    assert_ok(rbk_peek(bytes, size, 0, &system, &format, NULL));
    rbk_game *game = new_game(system, NULL, NULL);
    assert_ok(format == RBK_FORMAT_SAVE ? rbk_game_load_save(game, bytes, size, NULL)
                                        : rbk_game_load_record(game, bytes, size, NULL, NULL));
    free(bytes);
    return game;
}

/* These files were written by release 1.0. They must load for ever: never write them again. */
TEST(golden_saves_and_records_load_whole) {
    static const struct {
        const char *name, *position, *result, *move;
        uint32_t plies;
    } GOLDEN[] = {
        {"magister-1", "gksmb/aaaa1/A1K1a/1AAAA/G1SMB b", "white resignation", "Kxc3", 3},
        {"sashay-1", "m4m/1d2d1/ddsddd/6/D5/1DDSDD/1D2D1/M4M b", "ongoing none", "accept", 5},
        {"sashay-view-1", "m4m/1d2d1/ddsddd/6/D5/1DDDDD/1D2D1/M4M b", "ongoing none", "accept", 5},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(GOLDEN); i++) {
        rbk_game *game = from_golden(GOLDEN[i / 2].name, i % 2 ? "pgn" : "save");
        assert_position(game, GOLDEN[i / 2].position);
        assert_result(game, GOLDEN[i / 2].result);
        assert_int_equal(rbk_game_plies(game), GOLDEN[i / 2].plies);
        assert_string_equal(rbk_game_tag(game, "Event"), "\"Golden\" \xe2\x99\x9e");
        text options;
        assert_ok(rbk_game_write_options(game, options.is, sizeof options.is, NULL));
        assert_non_null(strstr(options.is, "move-limit=200"));
        if (rbk_game_result(game))
            assert_ok(rbk_game_undo(game, NULL));
        play(game, GOLDEN[i / 2].move);
        rbk_game_free(game);
    }
}

/* These were written by release 1.1. */
TEST(golden_annotations_load_whole) {
    for (int i = 0; i < 2; i++) {
        rbk_game *game = from_golden("magister-annotated-2", i ? "pgn" : "save");
        assert_moves(
            game,
            "{Start} 7. Kc3+ $1 ; a }\n({Or} 7. a3 e3 (7... b3)) (7. a4) {Late} 7... bxc3 0-1");
        assert_result(game, "black timeout");
        assert_non_null(strstr(record_of(game, RBK_REFEREE).is, "\"time forfeit\""));
        assert_non_null(
            strstr(record_of(game, RBK_REFEREE).is, "bare-magisters=draw quiet-limit=50"));
        rbk_game_free(game);
    }
}

TEST(golden_annotated_games_of_sashay_keep_their_secrets_and_their_request) {
    for (int i = 0; i < 4; i++) {
        bool is_view = i >= 2;
        rbk_game *game = from_golden(is_view ? "sashay-annotated-view-2" : "sashay-annotated-2",
                                     i % 2 ? "pgn" : "save");
        text comment;
        assert_ok(rbk_game_write_comment(game, 1, RBK_COMMENT_AFTER, comment.is, sizeof comment.is,
                                         NULL));
        assert_string_equal(comment.is, is_view ? "Is this the Spy? [%clk 0:04:31]"
                                                : "The Spy stays on d3 [%clk 0:04:31]");
        assert_non_null(strstr(moves_text_of(game).is, "(3. a3a4 a6a5=)"));
        assert_non_null(strstr(moves_text_of(game).is, "(3. d3d5 $3)"));
        assert_non_null(strstr(record_of(game, RBK_REFEREE).is, "quiet-limit=40"));
        assert_int_equal(info_of(game).viewer, is_view ? RBK_BLACK : RBK_REFEREE);
        assert_int_equal(info_of(game).offers, i == 0 ? 1 << RBK_WHITE : 0);
        play(game, "accept");
        assert_result(game, "draw repetition");
        rbk_game_free(game);
    }
}

TEST(a_save_of_the_first_format_is_written_again_in_the_newest) {
    rbk_game *old = from_golden("sashay-1", "save"),
             *again = new_game(RBK_SYSTEM_SASHAY, NULL, NULL);
    save saved = save_of(old, RBK_REFEREE);
    assert_int_equal(saved.bytes[5], 2);
    assert_ok(rbk_game_load_save(again, saved.bytes, saved.size, NULL));
    assert_string_equal(record_of(again, RBK_REFEREE).is, record_of(old, RBK_REFEREE).is);
    rbk_game_free(old);
    rbk_game_free(again);
}

TEST(a_golden_save_from_the_middle_of_setup_goes_on) {
    rbk_game *game = from_golden("sashay-setup-1", "save");
    assert_int_equal(info_of(game).offers, 1 << RBK_BLACK);
    assert_int_equal(rbk_game_revision(game), 3);
    assert_ok(rbk_sashay_set_up(rbk_sashay_of(game), RBK_WHITE, WHITE_SETUP, NULL));
    assert_position(game, SASHAY_START);
    rbk_game_free(game);
}

static save sample_save(int32_t system) {
    rbk_game *game =
        from_golden(system == RBK_SYSTEM_SASHAY ? "sashay-view-1" : "magister-1", "save");
    save saved = save_of(game, RBK_REFEREE);
    rbk_game_free(game);
    return saved;
}

TEST(any_damage_is_found) {
    save good = sample_save(RBK_SYSTEM_MAGISTER);
    rbk_game *game = magister_at(NULL);
    for (size_t at = 0; at < good.size; at++) {
        save bad = good;
        bad.bytes[at] ^= 1 << at % 8;
        assert_status(rbk_game_load_save(game, bad.bytes, bad.size, NULL), RBK_CORRUPT_SAVE);
        assert_status(rbk_game_load_save(game, good.bytes, at, NULL), RBK_CORRUPT_SAVE);
    }
    assert_position(game, MAGISTER_START);
    rbk_game_free(game);
}

TEST(a_newer_save_and_another_games_save_are_told_from_a_damaged_one) {
    save saved = sample_save(RBK_SYSTEM_SASHAY);
    rbk_game *magister = magister_at(NULL), *sashay = sashay_at(NULL);
    assert_refused(rbk_game_load_save(magister, saved.bytes, saved.size, &error), RBK_WRONG_SYSTEM,
                   "wrong-system");
    saved.bytes[5] = 3;
    reseal_save(saved.bytes, saved.size);
    assert_refused(rbk_game_load_save(sashay, saved.bytes, saved.size, &error), RBK_NEWER_SAVE,
                   "newer-save");
    saved.bytes[4] = 9;
    reseal_save(saved.bytes, saved.size);
    int32_t system;
    assert_status(rbk_peek(saved.bytes, saved.size, 0, &system, NULL, NULL), RBK_WRONG_SYSTEM);
    rbk_game_free(magister);
    rbk_game_free(sashay);
}

static void load_forgeries(int32_t system, save good) {
    int refused = 0;
    for (size_t at = 6; at < good.size - 4; at++) {
        for (int byte = 0; byte < 256; byte += byte < 16 ? 1 : 7) {
            save forged = good;
            forged.bytes[at] = (unsigned char)byte;
            reseal_save(forged.bytes, forged.size);
            rbk_game *game = new_game(system, NULL, NULL), *again = new_game(system, NULL, NULL);
            rbk_status status = rbk_game_load_save(game, forged.bytes, forged.size, NULL);
            if (status != RBK_OK && ++refused)
                assert_status(status, RBK_CORRUPT_SAVE);
            forged = save_of(game, RBK_REFEREE);
            assert_ok(rbk_game_load_save(again, forged.bytes, forged.size, NULL));
            assert_same_game(again, game);
            rbk_game_free(again);
            rbk_game_free(game);
        }
    }
    assert_true(refused > 0);
}

TEST(a_forged_save_is_refused_or_is_a_sound_game) {
    EACH_BOARD_GAME(system) {
        load_forgeries(system, sample_save(system));
    }
    rbk_game *game = from_golden("magister-annotated-2", "save");
    load_forgeries(RBK_SYSTEM_MAGISTER, save_of(game, RBK_REFEREE));
    rbk_game_free(game);
    game = from_golden("sashay-setup-1", "save");
    load_forgeries(RBK_SYSTEM_SASHAY, save_of(game, RBK_REFEREE));
    load_forgeries(RBK_SYSTEM_SASHAY, save_of(game, RBK_WHITE));
    rbk_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(golden_saves_and_records_load_whole),
        cmocka_unit_test(golden_annotations_load_whole),
        cmocka_unit_test(golden_annotated_games_of_sashay_keep_their_secrets_and_their_request),
        cmocka_unit_test(a_save_of_the_first_format_is_written_again_in_the_newest),
        cmocka_unit_test(a_golden_save_from_the_middle_of_setup_goes_on),
        cmocka_unit_test(any_damage_is_found),
        cmocka_unit_test(a_newer_save_and_another_games_save_are_told_from_a_damaged_one),
        cmocka_unit_test(a_forged_save_is_refused_or_is_a_sound_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
