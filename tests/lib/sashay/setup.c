#include "support/games.h"

static rbk_status set_up(rbk_game *game, int32_t side, const char *setup, rbk_error *error) {
    return rbk_sashay_set_up(rbk_sashay_of(game), side, setup, error);
}

TEST(setups_come_in_either_order_and_can_be_replaced_until_both_are_in) {
    rbk_game *game = new_game(RBK_SYSTEM_SASHAY, "first=black", NULL);
    assert_illegal(game, "a3a4", "setup-awaited", "");
    assert_ok(set_up(game, RBK_BLACK, "1m2m1/d4d/ddsddd", NULL));
    assert_ok(set_up(game, RBK_BLACK, " " BLACK_SETUP "\r\n", NULL));
    assert_int_equal(info_of(game).awaited, 1 << RBK_WHITE);
    assert_int_equal(moves_of(game).count, 0);
    assert_string_equal(position_seen(game, RBK_WHITE).is, "6/6/6/6/6/6/6/6 b");
    assert_string_equal(position_seen(game, RBK_BLACK).is, BLACK_SETUP "/6/6/6/6/6 b");
    assert_illegal(game, "a6a5", "setup-awaited", "");

    assert_ok(set_up(game, RBK_WHITE, WHITE_SETUP, NULL));
    assert_position(game, BLACK_SETUP "/6/6/" WHITE_SETUP " b");
    assert_refused(set_up(game, RBK_WHITE, WHITE_SETUP, &error), RBK_ILLEGAL_ACTION, "setup-over");
    assert_refused(rbk_game_undo(game, &error), RBK_ILLEGAL_ACTION, "nothing-to-undo");
    rbk_game_free(game);
}

TEST(each_bad_setup_has_its_reason) {
    static const char *const CASES[][2] = {
        {"DDDDDD/1D2D1/M4M", "spy-count"},    {"DDSSDD/1D2D1/M4M", "spy-count"},
        {"DDDSDD/1D4/M4M", "dancer-count"},   {"DDDSDD/1D2D1/M5", "master-count"},
        {"DDS2M/D3D1/DD1D1M", "surrounded"},  {BLACK_SETUP, "wrong-side"},
        {"DDDSDD/1D2D1", "rank-count"},       {"DDDSDD/1D2D1/M5M", "rank-length"},
        {"DDDSDD/1D2D1/K4M", "piece-letter"}, {"", "rank-count"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        rbk_error error = {.size = sizeof error};
        assert_int_not_equal(rbk_sashay_check_setup(RBK_WHITE, CASES[i][0], NULL, &error), RBK_OK);
        assert_string_equal(error.reason, CASES[i][1]);
    }
}

TEST(a_game_can_end_during_setup) {
    rbk_game *game = sashay_at(NULL);
    assert_ok(rbk_game_end(game, RBK_BLACK_WINS, RBK_ENDING_ABANDONMENT, NULL));
    assert_refused(set_up(game, RBK_WHITE, WHITE_SETUP, &error), RBK_GAME_OVER, "game-over");
    assert_ok(rbk_game_undo(game, NULL));
    assert_ok(set_up(game, RBK_WHITE, WHITE_SETUP, NULL));
    rbk_game_free(game);
}

static void assert_advice(int32_t side, const char *setup, uint32_t open_files,
                          const char *exposed) {
    rbk_game *game = sashay_at(NULL);
    rbk_sashay_advice advice = {.size = sizeof advice};
    assert_ok(rbk_sashay_check_setup(side, setup, &advice, NULL));
    assert_int_equal(advice.open_files, open_files);
    assert_squares(game, advice.exposed, exposed);
    rbk_game_free(game);
}

TEST(advice_names_open_columns_and_pieces_that_one_move_could_capture) {
    /* b3 and e3 have room only in front. */
    assert_advice(RBK_WHITE, WHITE_SETUP, 0, "b3 e3");
    assert_advice(RBK_BLACK, BLACK_SETUP, 0, "b6 e6");
    assert_advice(RBK_WHITE, "DDDSDD/6/MD2DM", 0, "");
    /* A Dancer could come down the open e-file to e1, and a Master could waltz to c2. */
    assert_advice(RBK_WHITE, "DDD3/3S1D/MMDD1D", 1 << 4, "c1 d1 f1");
}

static unsigned count_legal(char *camp, int at, int masters, int dancers) {
    if (!camp[at])
        return !masters && !dancers &&
               rbk_sashay_check_setup(RBK_WHITE, camp, NULL, NULL) == RBK_OK;
    if (camp[at] == '/')
        return count_legal(camp, at + 1, masters, dancers);
    if (masters + dancers > 20 - at)
        return 0;
    camp[at] = '1';
    unsigned count = count_legal(camp, at + 1, masters, dancers);
    camp[at] = 'M';
    count += masters ? count_legal(camp, at + 1, masters - 1, dancers) : 0;
    camp[at] = dancers == 1 ? 'S' : 'D';
    return count + (dancers ? count_legal(camp, at + 1, masters, dancers - 1) : 0);
}

TEST(the_number_of_legal_placements_is_that_of_the_rulings) {
    char camp[] = "111111/111111/111111";
    assert_int_equal(count_legal(camp, 0, 2, 8), 989337);
}

TEST(random_setups_are_legal_seeded_and_put_the_spy_anywhere) {
    rbk_game *game = sashay_at(NULL);
    uint64_t spies = 0;
    for (uint64_t seed = 0; seed < 600; seed++) {
        char setup[32], again[32];
        int32_t side = (int32_t)(seed % 2);
        assert_ok(rbk_sashay_write_random_setup(side, seed, setup, sizeof setup, NULL));
        assert_ok(rbk_sashay_write_random_setup(side, seed, again, sizeof again, NULL));
        assert_string_equal(setup, again);
        assert_ok(rbk_game_reset(game, NULL));
        assert_ok(set_up(game, side, setup, NULL));
        spies |= rbk_sashay_suspects(rbk_sashay_of(game), side);
    }
    assert_int_equal(spies, 0xffffc003ffff);
    rbk_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(setups_come_in_either_order_and_can_be_replaced_until_both_are_in),
        cmocka_unit_test(each_bad_setup_has_its_reason),
        cmocka_unit_test(a_game_can_end_during_setup),
        cmocka_unit_test(advice_names_open_columns_and_pieces_that_one_move_could_capture),
        cmocka_unit_test(the_number_of_legal_placements_is_that_of_the_rulings),
        cmocka_unit_test(random_setups_are_legal_seeded_and_put_the_spy_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
