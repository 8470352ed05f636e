#include "support/games.h"

#define WHITE_SEES "m4m/1d2d1/dddddd/6/6/DDDSDD/1D2D1/M4M w"

static uint64_t suspects(const rbk_game *game, int32_t side) {
    return rbk_sashay_suspects(rbk_sashay_of(game), side);
}

TEST(a_view_holds_only_its_viewers_spy) {
    rbk_game *game = sashay_at(SASHAY_START), *view = view_of(game, RBK_WHITE);
    assert_position(view, WHITE_SEES);
    assert_int_equal(info_of(view).viewer, RBK_WHITE);
    assert_string_equal(position_seen(view, RBK_BLACK).is, position_seen(game, RBK_SPECTATOR).is);
    assert_int_equal(rbk_game_piece_at(game, RBK_WHITE, square_named(game, "c6"), NULL),
                     RBK_SASHAY_DANCER);
    assert_squares(view, suspects(view, RBK_WHITE), "d3");
    assert_squares(view, suspects(view, RBK_BLACK), "a6 b6 c6 d6 e6 f6 b7 e7");
    assert_squares(game, suspects(game, RBK_BLACK), "c6");
    rbk_game_free(view);
    rbk_game_free(game);
}

TEST(a_dancer_that_reaches_its_last_rank_is_cleared_for_good) {
    rbk_game *game = sashay_at("dd3s/6/6/6/6/6/6/3S2 b"), *view = view_of(game, RBK_WHITE);
    play(view, "a8a1 d1d2 a1a5");
    assert_squares(view, suspects(view, RBK_BLACK), "b8 f8");
    while (rbk_game_undo(view, NULL) == RBK_OK)
        continue;
    assert_squares(view, suspects(view, RBK_BLACK), "a8 b8 f8");
    rbk_game_free(view);
    rbk_game_free(game);
}

TEST(a_view_has_its_saves_revision_however_often_it_is_loaded) {
    rbk_game *game = sashay_at(SASHAY_START), *client = sashay_at(NULL);
    save sent = save_of(game, RBK_BLACK);
    for (int i = 0; i < 3; i++) {
        assert_ok(rbk_game_load_save(client, sent.bytes, sent.size, NULL));
        assert_int_equal(rbk_game_revision(client), rbk_game_revision(game));
    }
    rbk_game_free(client);
    rbk_game_free(game);
}

TEST(what_needs_a_secret_is_refused) {
    rbk_game *game = sashay_at(SASHAY_START), *view = view_of(game, RBK_SPECTATOR);
    uint64_t number = 1;
    rbk_playout playout = {.size = sizeof playout};
    rbk_batch batch = {.size = sizeof batch, .random = &number};
    assert_refused(rbk_game_perft(view, 1, &number, &error), RBK_SECRET, "view");
    assert_refused(rbk_game_playout(view, &number, 1, &playout, &error), RBK_SECRET, "view");
    assert_refused(rbk_game_step_batch(&view, 1, &batch, &error), RBK_SECRET, "view");
    assert_refused(rbk_sashay_set_up(rbk_sashay_of(view), RBK_WHITE, WHITE_SETUP, &error),
                   RBK_SECRET, "view");
    rbk_game_free(view);
    rbk_game_free(game);
}

TEST(a_view_states_only_a_result_that_it_is_sure_of) {
    /* a4d5 shuts in White's Spy, and a Dancer that may or may not be Black's. */
    rbk_game *game = sashay_at("6/3d2/4d1/4Sd/M1dsd1/m2mD1/Dd1D2/3DM1 w");
    rbk_game *view = view_of(game, RBK_WHITE);
    assert_ok(rbk_game_check(view, move_of(view, "a4d5"), NULL, NULL));
    assert_illegal(view, "a4d5", "secret-ending", "");
    rbk_game_free(view);

    assert_ok(rbk_game_set_position(game, "3dds/6/6/6/6/6/6/S5 w", NULL));
    view = view_of(game, RBK_WHITE);
    play(view, "a1a8");
    assert_result(view, "white spy-arrived");
    rbk_game_free(view);
    rbk_game_free(game);
}

TEST(a_sample_of_a_finished_view_ends_the_same_way) {
    rbk_game *game = sashay_at("sD4/6/6/6/6/6/6/D4S w"), *view = view_of(game, RBK_WHITE);
    play(view, "a1a7");
    assert_result(view, "white spy-captured");
    rbk_game *world = sashay_at(NULL);
    assert_ok(rbk_game_sample(view, 1, world, NULL));
    assert_result(world, "white spy-captured");
    assert_ok(rbk_game_undo(world, NULL));
    assert_same_game(world, game);
    rbk_game_free(world);
    rbk_game_free(view);
    rbk_game_free(game);
}

TEST(samples_choose_evenly_among_the_suspects) {
    rbk_game *game = sashay_at("dd2ds/6/6/6/6/6/6/3S2 b"), *world = sashay_at(NULL);
    play(game, "a8a1 d1d2 b8b5");
    rbk_game *view = view_of(game, RBK_WHITE);
    int chosen[48] = {0};
    for (uint64_t seed = 0; seed < 900; seed++) {
        assert_ok(rbk_game_sample(view, seed, world, NULL));
        chosen[__builtin_ctzll(suspects(world, RBK_BLACK))]++;
    }
    assert_in_range(chosen[square_named(game, "b5")], 250, 350);
    assert_in_range(chosen[square_named(game, "e8")], 250, 350);
    assert_in_range(chosen[square_named(game, "f8")], 250, 350);
    assert_int_equal(chosen[square_named(game, "a1")], 0);
    rbk_game_free(view);
    rbk_game_free(world);
    rbk_game_free(game);
}

TEST(a_sample_during_setup_invents_the_unseen_camp) {
    rbk_game *game = sashay_at(NULL), *world = sashay_at(NULL);
    assert_ok(rbk_sashay_set_up(rbk_sashay_of(game), RBK_BLACK, BLACK_SETUP, NULL));
    rbk_game *view = view_of(game, RBK_WHITE);
    assert_position(view, "6/6/6/6/6/6/6/6 w");
    assert_int_equal(suspects(view, RBK_BLACK), 0);
    assert_ok(rbk_game_sample(view, 1, world, NULL));
    assert_ok(rbk_sashay_set_up(rbk_sashay_of(world), RBK_WHITE, WHITE_SETUP, NULL));
    assert_ok(rbk_game_set_position(game, position_of(world).is, NULL));
    assert_string_not_equal(position_of(world).is, SASHAY_START);
    rbk_game_free(view);
    rbk_game_free(world);
    rbk_game_free(game);
}

TEST(everyone_sees_both_spies_once_the_game_is_over) {
    rbk_game *game = sashay_at(SASHAY_START);
    assert_ok(rbk_game_resign(game, RBK_WHITE, NULL));
    rbk_game *view = view_of(game, RBK_SPECTATOR);
    assert_position(view, SASHAY_START);
    assert_string_equal(record_of(game, RBK_WHITE).is, record_of(game, RBK_REFEREE).is);
    rbk_game_free(view);
    rbk_game_free(game);
}

TEST(a_client_that_follows_or_reconnects_has_the_servers_view) {
    uint64_t random = 1;
    for (int i = 0; i < 100; i++) {
        rbk_game *game = random_game(RBK_SYSTEM_SASHAY, &random), *other = sashay_at(NULL);
        int32_t viewer = i % 3;
        rbk_game *client = view_of(game, viewer);
        while (rbk_game_plies(game) < 60) {
            rbk_move move = random_move(client, &random);
            assert_ok(rbk_game_submit(game, rbk_game_turn(client), move, rbk_game_revision(client),
                                      NULL));
            if (rbk_game_result(game))
                break;
            assert_ok(rbk_game_play(client, move, NULL));
            assert_same_save(save_of(client, RBK_REFEREE), save_of(game, viewer));

            text record = record_of(game, viewer);
            assert_ok(rbk_game_load_record(other, record.is, strlen(record.is), NULL, NULL));
            assert_same_game(other, client);
            assert_int_equal(suspects(other, RBK_BLACK), suspects(client, RBK_BLACK));
            assert_true(suspects(client, RBK_BLACK) & suspects(game, RBK_BLACK));

            assert_ok(rbk_game_sample(client, random, other, NULL));
            assert_string_equal(record_of(other, viewer).is, record.is);
            record = record_of(other, RBK_REFEREE);
            text position = position_of(other);
            assert_ok(rbk_game_load_record(other, record.is, strlen(record.is), NULL, NULL));
            assert_position(other, position.is);
        }
        rbk_game_free(client);
        rbk_game_free(other);
        rbk_game_free(game);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_view_holds_only_its_viewers_spy),
        cmocka_unit_test(a_dancer_that_reaches_its_last_rank_is_cleared_for_good),
        cmocka_unit_test(a_view_has_its_saves_revision_however_often_it_is_loaded),
        cmocka_unit_test(what_needs_a_secret_is_refused),
        cmocka_unit_test(a_view_states_only_a_result_that_it_is_sure_of),
        cmocka_unit_test(a_sample_of_a_finished_view_ends_the_same_way),
        cmocka_unit_test(samples_choose_evenly_among_the_suspects),
        cmocka_unit_test(a_sample_during_setup_invents_the_unseen_camp),
        cmocka_unit_test(everyone_sees_both_spies_once_the_game_is_over),
        cmocka_unit_test(a_client_that_follows_or_reconnects_has_the_servers_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
