/* The draws that are off by default: bare Magisters, and a run of quiet plies. */
#include "support/games.h"

#define LAST_ACOLYTE "4m/5/1a3/5/1M3 w"

static rbk_game *magister_with(const char *options, const char *position, const char *moves) {
    rbk_game *game = new_game(RBK_SYSTEM_MAGISTER, options, position);
    play(game, moves);
    return game;
}

static void assert_ends(const char *options, const char *position, const char *moves,
                        const char *result) {
    rbk_game *game = magister_with(options, position, moves);
    assert_result(game, result);
    rbk_game_free(game);
}

TEST(bare_magisters_draw_only_by_the_house_rule) {
    assert_ends("", LAST_ACOLYTE, "Mxb3", "ongoing none");
    assert_ends("bare-magisters=draw", LAST_ACOLYTE, "", "ongoing none");
    assert_ends("bare-magisters=draw", LAST_ACOLYTE, "Mxb3", "draw bare-magisters");
    assert_ends("bare-magisters=draw", "4m/5/5/5/1M3 w", "", "draw bare-magisters");
    assert_ends("bare-magisters=draw move-limit=1", LAST_ACOLYTE, "Mxb3", "draw bare-magisters");
}

TEST(a_bare_magister_that_is_open_to_capture_is_no_draw) {
    assert_ends("bare-magisters=draw", "4m/5/5/5/M4 w", "", "ongoing none");
    assert_ends("bare-magisters=draw", "4m/5/5/5/M4 w", "Mxe5", "white capture");
}

TEST(a_capture_or_an_acolytes_move_starts_the_quiet_plies_again) {
    static const struct {
        const char *move;
        uint32_t quiet_plies;
    } STORY[] = {{"Ka3", 1}, {"Md5", 2}, {"Kxb5", 0}, {"Mc5", 1}, {"e3", 0}, {"Mc4", 1}};
    rbk_game *game = magister_at("1k2m/3aa/5/AA2A/MK3 w");
    for (size_t i = 0; i < COUNT_OF(STORY); i++) {
        play(game, STORY[i].move);
        assert_int_equal(rbk_game_quiet_plies(game), STORY[i].quiet_plies);
    }
    for (size_t i = COUNT_OF(STORY) - 1; i > 0; i--) {
        assert_ok(rbk_game_undo(game, NULL));
        assert_int_equal(rbk_game_quiet_plies(game), STORY[i - 1].quiet_plies);
    }
    rbk_game_free(game);
}

TEST(the_quiet_limit_draws_unless_its_ply_decides) {
    assert_ends("quiet-limit=3", "4m/5/5/5/1M3 w", "Mb3 Me2", "ongoing none");
    assert_ends("quiet-limit=3", "4m/5/5/5/1M3 w", "Mb3 Me2 Mb1", "draw quiet-limit");
    assert_ends("quiet-limit=1", NULL, "a3 e3", "ongoing none");
    rbk_game *game = new_game(RBK_SYSTEM_SASHAY, "quiet-limit=1", "s5/6/6/6/6/6/6/5S w");
    assert_int_equal(preview_of(game, "f1f2").result, RBK_ONGOING);
    play(game, "f1f8");
    assert_result(game, "white spy-arrived");
    assert_ok(rbk_game_undo(game, NULL));
    play(game, "f1f2");
    assert_result(game, "draw quiet-limit");
    assert_int_equal(moves_of(game).count, 0);
    rbk_game_free(game);
}

TEST(a_dry_run_foresees_the_draw_and_undo_takes_it_back) {
    rbk_game *game = magister_with("bare-magisters=draw quiet-limit=1", LAST_ACOLYTE, "");
    assert_int_equal(preview_of(game, "Mxb3").ending, RBK_ENDING_BARE_MAGISTERS);
    assert_int_equal(preview_of(game, "Mc1").ending, RBK_ENDING_QUIET_LIMIT);
    play(game, "Mxb3");
    assert_int_equal(last_move_of(game).ending, RBK_ENDING_BARE_MAGISTERS);
    assert_ok(rbk_game_undo(game, NULL));
    assert_result(game, "ongoing none");
    rbk_game_free(game);
}

TEST(house_rules_come_from_structs_and_text_and_travel_with_the_game) {
    rbk_magister_options options = {.size = sizeof options,
                                    .quiet_limit = RBK_MAX_QUIET_LIMIT,
                                    .bare_magisters = RBK_MAGISTER_BARE_DRAW};
    rbk_magister *magister;
    assert_ok(rbk_magister_new(&options, NULL, &magister, NULL));
    rbk_game *game = rbk_magister_game(magister), *again = magister_at(NULL);
    assert_ok(rbk_game_set_position(game, LAST_ACOLYTE, NULL));
    play(game, "Mxb3");
    text record = record_of(game, RBK_REFEREE);
    assert_non_null(strstr(record.is, "[Options \"bare-magisters=draw quiet-limit=4000\"]"));
    assert_ok(rbk_game_load_record(again, record.is, strlen(record.is), NULL, NULL));
    assert_same_game(again, game);
    save saved = save_of(game, RBK_REFEREE);
    assert_ok(rbk_game_load_save(again, saved.bytes, saved.size, NULL));
    assert_result(again, "draw bare-magisters");
    rbk_game_free(again);
    rbk_game_free(game);
    assert_refused(rbk_game_new(RBK_SYSTEM_SASHAY, "quiet-limit=4001", NULL, &game, &error),
                   RBK_UNREADABLE, "option-value");
    assert_refused(rbk_game_new(RBK_SYSTEM_SASHAY, "bare-magisters=draw", NULL, &game, &error),
                   RBK_UNREADABLE, "option-name");
}

/* Release 1.0 took these for someone's own words. */
TEST(a_termination_that_names_a_house_rule_which_did_not_apply_still_loads) {
    const char *record = "[Variant \"magister\"][Termination \"quiet-limit\"] 1. a3 1/2-1/2";
    rbk_game *game = magister_at(NULL);
    assert_ok(rbk_game_load_record(game, record, strlen(record), NULL, NULL));
    assert_result(game, "draw adjudication");
    assert_string_equal(rbk_game_tag(game, "TerminationDetails"), "quiet-limit");
    rbk_game_free(game);
}

static bool is_quiet(const rbk_game *game, rbk_move_info move) {
    return !move.captured && !(rbk_magister_of(game) && move.piece == RBK_MAGISTER_ACOLYTE);
}

TEST(random_games_end_exactly_where_a_plain_count_says) {
    uint64_t random = 1;
    int draws = 0;
    EACH_BOARD_GAME(system) {
        for (int i = 0; i < 100; i++) {
            rbk_game *game = new_game(system, "quiet-limit=12", NULL);
            assert_ok(rbk_game_reset(game, &random));
            uint32_t quiet = 0;
            while (!rbk_game_result(game)) {
                assert_true(quiet < 12);
                assert_ok(rbk_game_play(game, random_move(game, &random), NULL));
                quiet = is_quiet(game, last_move_of(game)) ? quiet + 1 : 0;
                assert_int_equal(rbk_game_quiet_plies(game), quiet);
            }
            if (rbk_game_ending(game) == RBK_ENDING_QUIET_LIMIT && ++draws)
                assert_int_equal(quiet, 12);
            rbk_game_free(game);
        }
    }
    assert_true(draws > 50);
}

/* By plain play, which the other tests vouch for. */
static uint64_t count_by_playing(rbk_game *game, uint32_t depth) {
    move_list moves = moves_of(game);
    uint64_t count = depth == 0;
    for (size_t i = 0; depth && i < moves.count; i++) {
        assert_ok(rbk_game_play(game, moves.at[i], NULL));
        count += count_by_playing(game, depth - 1);
        assert_ok(rbk_game_undo(game, NULL));
    }
    return count;
}

TEST(perft_and_playouts_stop_at_the_draws) {
    rbk_game *game = magister_with("bare-magisters=draw quiet-limit=3", LAST_ACOLYTE, "Mc1");
    uint64_t count, random = 1;
    assert_ok(rbk_game_perft(game, 4, &count, NULL));
    assert_int_equal(count, count_by_playing(game, 4));
    for (int i = 0; i < 50; i++) {
        rbk_playout playout = {.size = sizeof playout};
        assert_ok(rbk_game_playout(game, &random, 1000, &playout, NULL));
        assert_in_range(playout.plies, 1, 12);
        assert_int_not_equal(playout.result, RBK_ONGOING);
    }
    rbk_game_free(game);
}

/* The last move shows that the Dancer which arrives is not the Spy. */
TEST(a_sample_of_a_view_drawn_by_quiet_plies_agrees_with_it) {
    rbk_game *game = new_game(RBK_SYSTEM_SASHAY, "quiet-limit=1", "5s/6/6/6/6/6/6/DS4 w");
    rbk_game *view = view_of(game, RBK_BLACK);
    play(view, "a1a8");
    for (uint64_t seed = 0; seed < 20; seed++) {
        assert_ok(rbk_game_sample(view, seed, game, NULL));
        assert_position(game, "D4s/6/6/6/6/6/6/1S4 b");
    }
    rbk_game_free(view);
    rbk_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bare_magisters_draw_only_by_the_house_rule),
        cmocka_unit_test(a_bare_magister_that_is_open_to_capture_is_no_draw),
        cmocka_unit_test(a_capture_or_an_acolytes_move_starts_the_quiet_plies_again),
        cmocka_unit_test(the_quiet_limit_draws_unless_its_ply_decides),
        cmocka_unit_test(a_dry_run_foresees_the_draw_and_undo_takes_it_back),
        cmocka_unit_test(house_rules_come_from_structs_and_text_and_travel_with_the_game),
        cmocka_unit_test(a_termination_that_names_a_house_rule_which_did_not_apply_still_loads),
        cmocka_unit_test(random_games_end_exactly_where_a_plain_count_says),
        cmocka_unit_test(perft_and_playouts_stop_at_the_draws),
        cmocka_unit_test(a_sample_of_a_view_drawn_by_quiet_plies_agrees_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
