/* Two games that differ only in a hidden Spy must look the same, byte for byte, until one ends. */
#include "support/games.h"

#define assert_same_bytes(pair) assert_memory_equal(&(pair)[0], &(pair)[1], sizeof(pair)[0])

/* Makes another of the side's Dancers its Spy. Returns false if none can be. */
static bool move_spy(rbk_game *game, int32_t side, uint64_t *random) {
    char spy = "Ss"[side], dancer = "Dd"[side];
    for (int tries = 0; tries < 50; tries++) {
        text position = position_of(game);
        char *other = position.is + rbk_random_below(random, (uint32_t)strlen(position.is));
        if (*other != dancer)
            continue;
        *strchr(position.is, spy) = dancer;
        *other = spy;
        if (rbk_game_set_position(game, position.is, NULL) == RBK_OK)
            return true;
    }
    return false;
}

static void compare_dry_run(rbk_game *const twins[2], rbk_move move) {
    rbk_move_info previews[2] = {{.size = sizeof(rbk_move_info)}, {.size = sizeof(rbk_move_info)}};
    rbk_error errors[2] = {{.size = sizeof(rbk_error)}, {.size = sizeof(rbk_error)}};
    assert_int_equal(rbk_game_check(twins[0], move, &previews[0], &errors[0]),
                     rbk_game_check(twins[1], move, &previews[1], &errors[1]));
    assert_same_bytes(previews);
    assert_same_bytes(errors);
}

/* What a server could send straight from its own handle. */
static void compare_outputs(rbk_game *const twins[2], int32_t viewer, uint64_t *random) {
    assert_string_equal(position_seen(twins[0], viewer).is, position_seen(twins[1], viewer).is);
    assert_string_equal(record_of(twins[0], viewer).is, record_of(twins[1], viewer).is);
    assert_same_save(save_of(twins[0], viewer), save_of(twins[1], viewer));
    move_list moves[] = {moves_of(twins[0]), moves_of(twins[1])};
    assert_same_bytes(moves);
    uint64_t pieces[2][6];
    for (int i = 0; i < 2; i++)
        assert_ok(rbk_game_list_pieces(twins[i], viewer, pieces[i], 6, NULL));
    assert_same_bytes(pieces);
    for (size_t i = 0; i < moves[0].count; i++)
        compare_dry_run(twins, moves[0].at[i]);
    for (int i = 0; i < 60; i++)
        compare_dry_run(twins, rbk_random_below(random, info_of(twins[0]).action_count));
    if (rbk_game_plies(twins[0])) {
        rbk_move_info last[] = {last_move_of(twins[0]), last_move_of(twins[1])};
        assert_same_bytes(last);
    }
}

/* All that a view can be made to say, even to a caller who claims to be the referee. */
static void compare_views(rbk_game *const twins[2], int32_t viewer, uint64_t *random) {
    rbk_game *views[] = {view_of(twins[0], viewer), view_of(twins[1], viewer)};
    rbk_game *worlds[] = {sashay_at(NULL), sashay_at(NULL)};
    assert_same_game(views[0], views[1]);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(rbk_sashay_suspects(rbk_sashay_of(views[0]), i),
                         rbk_sashay_suspects(rbk_sashay_of(views[1]), i));
        assert_ok(rbk_game_sample(views[i], *random, worlds[i], NULL));
    }
    assert_same_save(save_of(views[0], RBK_REFEREE), save_of(views[1], RBK_REFEREE));
    assert_same_save(save_of(worlds[0], RBK_REFEREE), save_of(worlds[1], RBK_REFEREE));
    if (!info_of(twins[0]).awaited) {
        compare_outputs(views, RBK_REFEREE, random);
        rbk_move move = random_move(views[0], random);
        assert_int_equal(rbk_game_play(views[0], move, NULL), rbk_game_play(views[1], move, NULL));
        assert_same_game(views[0], views[1]);
    }
    for (int i = 0; i < 2; i++) {
        rbk_game_free(views[i]);
        rbk_game_free(worlds[i]);
    }
}

static int play_twins(rbk_game *const twins[2], int32_t viewer, uint64_t *random) {
    int plies = 0;
    for (; plies < 40 && !rbk_game_result(twins[0]) && !rbk_game_result(twins[1]); plies++) {
        compare_outputs(twins, viewer, random);
        compare_views(twins, viewer, random);
        rbk_move move = random_move(twins[0], random);
        for (int i = 0; i < 2; i++) {
            assert_ok(rbk_game_play(twins[i], move, NULL));
            if (plies % 7 == 3)
                rbk_game_offer_draw(twins[i], RBK_BLACK, NULL);
        }
    }
    return plies;
}

TEST(moving_a_hidden_spy_changes_nothing_that_a_viewer_can_get) {
    uint64_t random = 1;
    int compared = 0;
    for (int i = 0; i < 90; i++) {
        int32_t viewer = i % 3, hidden = viewer == RBK_SPECTATOR ? i % 2 : !viewer;
        rbk_game *game = random_game(RBK_SYSTEM_SASHAY, &random);
        rbk_game *twins[] = {game, clone_of(game)};
        assert_ok(rbk_game_set_position(game, position_of(game).is, NULL));
        if (move_spy(twins[1], hidden, &random)) {
            assert_int_not_equal(rbk_game_hash(twins[0]), rbk_game_hash(twins[1]));
            compared += play_twins(twins, viewer, &random);
        }
        rbk_game_free(twins[0]);
        rbk_game_free(twins[1]);
    }
    assert_true(compared > 1000);
}

TEST(a_setup_is_wholly_hidden_until_both_are_in) {
    uint64_t random = 1;
    rbk_game *twins[] = {sashay_at(NULL), sashay_at(NULL)};
    assert_ok(rbk_sashay_set_up(rbk_sashay_of(twins[0]), RBK_BLACK, BLACK_SETUP, NULL));
    assert_ok(rbk_sashay_set_up(rbk_sashay_of(twins[1]), RBK_BLACK, "1m2m1/d4d/ddsddd", NULL));
    for (int32_t viewer = RBK_WHITE; viewer <= RBK_SPECTATOR; viewer += 2) {
        assert_same_save(save_of(twins[0], viewer), save_of(twins[1], viewer));
        compare_views(twins, viewer, &random);
    }
    for (rbk_move move = 0; move < info_of(twins[0]).action_count; move++)
        compare_dry_run(twins, move);
    rbk_game_free(twins[0]);
    rbk_game_free(twins[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moving_a_hidden_spy_changes_nothing_that_a_viewer_can_get),
        cmocka_unit_test(a_setup_is_wholly_hidden_until_both_are_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
