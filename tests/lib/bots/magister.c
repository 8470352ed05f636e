#include "match.h"
#include "support/test.h"

static void assert_choice(const char *position, int32_t level, const char *expected) {
    rbk_game *game = game_at(RBK_SYSTEM_MAGISTER, NULL, position);
    player chooser = {.level = level};
    for (uint64_t seed = 0; seed < 8; seed++) {
        char text[8];
        rbk_move move = choice_of(&chooser, game, seed);
        assert_ok(rbk_game_write_move(game, move, text, sizeof text, NULL));
        assert_string_equal(text, expected);
    }
    rbk_game_free(game);
}

TEST(every_level_captures_an_exposed_magister) {
    for (int32_t level = RBK_BOT_BEGINNER; level <= RBK_BOT_EXPERT; level++)
        assert_choice("m4/5/4a/5/G2M1 w", level, "a1a5");
}

TEST(a_fork_of_magister_and_golem_is_found) {
    assert_choice("1m1g1/a3a/5/A3A/MK3 w", RBK_BOT_MEDIUM, "b1c3");
}

TEST(from_easy_up_won_endings_are_finished_against_good_defence) {
    static const char *const won[] = {
        "4m/5/5/5/1MGG1 w", "4m/5/5/5/1MGS1 w",   "4m/5/5/5/1MSB1 w",  "4m/5/5/5/1MGK1 w",
        "4m/5/5/5/1MKS1 w", "4m/5/5/2A2/1M1G1 w", "4m/5/5/A4/1M1B1 w", "3gm/2a2/2A2/5/GMBK1 w"};
    player defender = {.level = RBK_BOT_EXPERT, .nodes = 10000};
    for (int32_t level = RBK_BOT_EASY; level <= RBK_BOT_MEDIUM; level++) {
        player attacker = {.level = level};
        for (size_t i = 0; i < COUNT_OF(won); i++) {
            rbk_game *game = game_at(RBK_SYSTEM_MAGISTER, "move-limit=60", won[i]);
            play_out(game, &attacker, &defender, i);
            assert_int_equal(rbk_game_result(game), RBK_WHITE_WINS);
            rbk_game_free(game);
        }
    }
}

TEST(each_of_the_lower_levels_beats_the_one_below) {
    for (int32_t level = RBK_BOT_BEGINNER; level <= RBK_BOT_MEDIUM; level++) {
        /* A small budget keeps the endings quick. */
        player upper = {.level = level, .nodes = 3000}, lower = {.level = level - 1, .nodes = 3000};
        tally score = play_match(RBK_SYSTEM_MAGISTER, "quiet-limit=50", &upper, &lower, 20);
        assert_true(score.wins - score.losses >= 7);
    }
}

static int32_t takes_draw(const char *position, int32_t side) {
    rbk_game *game = game_at(RBK_SYSTEM_MAGISTER, NULL, position);
    int32_t accepts = -1;
    assert_ok(rbk_bot_answer_offer(game, side, NULL, &accepts, NULL));
    rbk_game_free(game);
    return accepts;
}

TEST(a_draw_is_taken_when_behind_or_when_nothing_is_left) {
    assert_int_equal(takes_draw("4m/5/5/5/1MGG1 w", RBK_BLACK), 1);
    assert_int_equal(takes_draw("4m/5/5/5/1MGG1 w", RBK_WHITE), 0);
    assert_int_equal(takes_draw("4m/5/5/5/1M3 w", RBK_WHITE), 1);
    assert_int_equal(takes_draw(NULL, RBK_WHITE), 0);
    assert_int_equal(takes_draw(NULL, RBK_BLACK), 0);
}

TEST(a_draw_is_taken_with_two_pieces_that_cannot_force_mate) {
    static const char *const DRAWN[] = {"4m/5/5/5/1MKK1 w", "4m/5/5/5/1MSS1 w", "4m/5/5/5/1MSK1 w",
                                        "4m/5/5/A4/1MG2 w", "A3m/5/5/5/1MB2 w"};
    for (size_t i = 0; i < COUNT_OF(DRAWN); i++)
        assert_int_equal(takes_draw(DRAWN[i], RBK_WHITE), 1);
    assert_int_equal(takes_draw("1mks1/5/5/5/4M b", RBK_BLACK), 0);
    assert_int_equal(takes_draw("1m1g1/5/5/2a2/4M b", RBK_BLACK), 0);
}

TEST(a_standing_offer_is_accepted_as_the_move) {
    rbk_game *game = game_at(RBK_SYSTEM_MAGISTER, NULL, "3m1/5/5/5/GMG2 b");
    assert_ok(rbk_game_offer_draw(game, RBK_WHITE, NULL));
    rbk_move move;
    assert_ok(rbk_bot_choose_move(game, NULL, &move, NULL));
    assert_int_equal(move, rbk_game_make_move(game, 0, 0, RBK_MOVE_ACCEPTS));
    rbk_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_captures_an_exposed_magister),
        cmocka_unit_test(a_fork_of_magister_and_golem_is_found),
        cmocka_unit_test(from_easy_up_won_endings_are_finished_against_good_defence),
        cmocka_unit_test(each_of_the_lower_levels_beats_the_one_below),
        cmocka_unit_test(a_draw_is_taken_when_behind_or_when_nothing_is_left),
        cmocka_unit_test(a_draw_is_taken_with_two_pieces_that_cannot_force_mate),
        cmocka_unit_test(a_standing_offer_is_accepted_as_the_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
