#include "support/games.h"

enum {
    MOST_ACTIONS = 4609,
    TURNED = RBK_PLANES_TURNED,
    SUSPECTS = RBK_PLANES_SUSPECTS,
    FIRST_SUSPECTS = 7
};

typedef struct planes {
    size_t count;
    uint64_t at[15];
} planes;

static planes planes_of(const rbk_game *game, int32_t viewer, uint32_t flags) {
    uint8_t bytes[512];
    size_t size, squares = (size_t)info_of(game).files * (size_t)info_of(game).ranks;
    memset(bytes, 7, sizeof bytes);
    assert_ok(rbk_game_write_planes(game, viewer, flags, bytes, sizeof bytes, &size));
    assert_int_equal(bytes[size], 7);
    planes read = {.count = size / squares};
    for (size_t i = 0; i < size; i++) {
        assert_in_range(bytes[i], 0, 1);
        read.at[i / squares] |= (uint64_t)bytes[i] << i % squares;
    }
    return read;
}

static void assert_same_planes(planes a, planes b) {
    assert_memory_equal(&a, &b, sizeof a);
}

static void check_throughout(void (*check)(const rbk_game *game)) {
    uint64_t random = 1;
    EACH_BOARD_GAME(system) {
        for (int i = 0; i < 25; i++) {
            rbk_game *game = random_game(system, &random);
            check(game);
            while (!rbk_game_result(game) && rbk_game_plies(game) < 70) {
                if (!rbk_random_below(&random, 16))
                    assert_ok(rbk_game_offer_draw(game, !rbk_game_turn(game), NULL));
                assert_ok(rbk_game_play(game, repetitive_move(game, &random), NULL));
                check(game);
            }
            rbk_game_free(game);
        }
    }
}

TEST(planes_show_pieces_then_the_turn_then_suspects) {
    rbk_game *game = sashay_at("m4s/d5/6/6/6/6/1D4/S4M b");
    planes seen = planes_of(game, RBK_BLACK, SUSPECTS);
    static const char *const AS_THEY_LIE[] = {"f1", "a1 b2", "",      "a8", "a7",
                                              "f8", NULL,    "a1 b2", "f8"};
    static const char *const TURNED_ROUND[] = {"a1", "a2", "f1", "f8",   "b7 a8",
                                               "",   NULL, "f1", "b7 a8"};
    planes turned = planes_of(game, RBK_BLACK, SUSPECTS | TURNED);
    assert_int_equal(seen.count, COUNT_OF(AS_THEY_LIE));
    for (size_t i = 0; i < seen.count; i++) {
        if (AS_THEY_LIE[i]) {
            assert_squares(game, seen.at[i], AS_THEY_LIE[i]);
            assert_squares(game, turned.at[i], TURNED_ROUND[i]);
        } else {
            assert_int_equal(seen.at[i] & turned.at[i], (UINT64_C(1) << 48) - 1);
        }
    }
    assert_int_equal(planes_of(game, RBK_BLACK, TURNED).count, 7);
    assert_same_planes(planes_of(game, RBK_WHITE, TURNED), planes_of(game, RBK_WHITE, 0));
    rbk_game_free(game);

    game = magister_at(NULL);
    assert_int_equal(planes_of(game, RBK_WHITE, SUSPECTS).count, 13);
    assert_same_planes(planes_of(game, RBK_BLACK, TURNED), planes_of(game, RBK_WHITE, 0));
    assert_status(rbk_game_write_planes(game, RBK_WHITE, 4, NULL, 0, NULL), RBK_INVALID_ARGUMENT);
    rbk_game_free(game);
}

/* So planes hold no secret either, since a view has none to give away. */
static void shows_what_a_view_knows(const rbk_game *game) {
    for (int32_t viewer = RBK_WHITE; viewer <= RBK_REFEREE; viewer++) {
        rbk_game *view = view_of(game, viewer);
        planes expected = {0};
        assert_ok(rbk_game_list_pieces(view, viewer, expected.at, 12, &expected.count));
        uint64_t board = (UINT64_C(1) << info_of(game).files * info_of(game).ranks) - 1;
        expected.at[expected.count++] = rbk_game_turn(game) == RBK_BLACK ? board : 0;
        assert_same_planes(planes_of(game, viewer, 0), expected);
        for (int32_t side = RBK_WHITE; rbk_sashay_of(view) && side <= RBK_BLACK; side++)
            expected.at[expected.count++] = rbk_sashay_suspects(rbk_sashay_of(view), side);
        assert_same_planes(planes_of(game, viewer, SUSPECTS), expected);
        assert_same_planes(planes_of(view, viewer, SUSPECTS), expected);
        rbk_game_free(view);
    }
}

TEST(planes_show_what_a_view_knows) {
    check_throughout(shows_what_a_view_knows);
}

TEST(a_setup_stays_behind_its_screen) {
    rbk_game *game = sashay_at(NULL);
    assert_ok(rbk_sashay_set_up(rbk_sashay_of(game), RBK_WHITE, WHITE_SETUP, NULL));
    assert_same_planes(planes_of(game, RBK_BLACK, SUSPECTS), (planes){.count = 9});
    assert_squares(game, planes_of(game, RBK_WHITE, SUSPECTS).at[FIRST_SUSPECTS], "d3");
    rbk_game_free(game);
}

TEST(a_cleared_dancer_stays_cleared_when_it_captures_a_suspect) {
    rbk_game *game = sashay_at("1D3s/6/6/6/6/6/D5/D4S w");
    assert_squares(game, planes_of(game, RBK_BLACK, SUSPECTS).at[FIRST_SUSPECTS], "a1 f1 a2");
    play(game, "b8b1");
    assert_squares(game, planes_of(game, RBK_BLACK, SUSPECTS).at[FIRST_SUSPECTS], "f1 a2");
    play(game, "f8f7 a2a8 f7f8 a8a7");
    assert_squares(game, planes_of(game, RBK_BLACK, SUSPECTS).at[FIRST_SUSPECTS], "f1");
    rbk_game_free(game);
}

static void turned_numbers_match(const rbk_game *game) {
    static uint8_t mask[MOST_ACTIONS], expected[MOST_ACTIONS];
    rbk_game_info info = info_of(game);
    int32_t squares = info.files * info.ranks;
    planes seen = planes_of(game, rbk_game_turn(game), TURNED);
    uint64_t own = 0;
    for (int32_t piece = 0; piece < info.piece_count; piece++)
        own |= seen.at[piece];

    move_list moves = moves_of(game);
    memset(expected, 0, sizeof expected);
    for (size_t i = 0; i < moves.count; i++) {
        rbk_move move = moves.at[i], turned = rbk_game_turned_move(game, move);
        expected[turned] = 1;
        assert_int_equal(rbk_game_turned_move(game, turned), move);
        assert_int_equal(turned / (squares * squares), move / (squares * squares));
        assert_true(move == info.action_count - 1 || own >> turned / squares % squares & 1);
    }
    assert_ok(rbk_game_write_turned_mask(game, mask, sizeof mask, NULL));
    assert_memory_equal(mask, expected, info.action_count);
}

TEST(turned_moves_masks_and_planes_agree) {
    check_throughout(turned_numbers_match);

    rbk_game *game = magister_at(NULL);
    rbk_move leap = move_of(game, "b1c3");
    assert_int_equal(rbk_game_turned_move(game, leap), leap);
    play(game, "a2a3");
    assert_int_equal(rbk_game_turned_move(game, move_of(game, "b5c3")), leap);
    assert_int_equal(rbk_game_turned_move(game, UINT32_MAX), UINT32_MAX);
    rbk_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(planes_show_pieces_then_the_turn_then_suspects),
        cmocka_unit_test(planes_show_what_a_view_knows),
        cmocka_unit_test(a_setup_stays_behind_its_screen),
        cmocka_unit_test(a_cleared_dancer_stays_cleared_when_it_captures_a_suspect),
        cmocka_unit_test(turned_moves_masks_and_planes_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
