/* The bots' refusals. tests/safety sweeps their arguments and allocations with the library's. */
#include "match.h"
#include "support/test.h"

TEST(a_game_that_is_not_running_is_refused) {
    rbk_game *game = game_at(RBK_SYSTEM_SASHAY, NULL, NULL);
    rbk_move move;
    assert_refused(rbk_bot_choose_move(game, NULL, &move, &error), RBK_ILLEGAL_ACTION,
                   "setup-awaited");
    assert_ok(rbk_game_resign(game, RBK_WHITE, NULL));
    assert_refused(rbk_bot_choose_move(game, NULL, &move, &error), RBK_GAME_OVER, "game-over");
    rbk_game_free(game);
}

TEST(a_view_serves_only_its_own_side) {
    rbk_game *game = game_at(RBK_SYSTEM_SASHAY, NULL, "m4m/ddsddd/6/6/6/6/DDSDDD/M4M w"), *view;
    assert_ok(rbk_game_view(game, RBK_BLACK, &view, NULL));
    rbk_move move;
    int32_t accepts;
    assert_refused(rbk_bot_choose_move(view, NULL, &move, &error), RBK_SECRET, "wrong-view");
    assert_ok(rbk_bot_answer_offer(view, RBK_BLACK, NULL, &accepts, NULL));
    assert_int_equal(accepts, 0);
    rbk_game_free(view);
    rbk_game_free(game);
}

TEST(levels_have_keys_and_no_other_is_taken) {
    rbk_game *game = game_at(RBK_SYSTEM_MAGISTER, NULL, NULL);
    rbk_bot_options options = {.size = sizeof options, .level = RBK_BOT_EXPERT + 1};
    rbk_move move;
    assert_refused(rbk_bot_choose_move(game, &options, &move, &error), RBK_INVALID_ARGUMENT,
                   "bot-options");
    assert_string_equal(rbk_bot_level_key(options.level), "unknown");
    assert_string_equal(rbk_bot_level_key(RBK_BOT_MEDIUM), "medium");
    rbk_game_free(game);
}

TEST(a_seed_fixes_the_move_and_seeds_differ) {
    rbk_game *game = game_at(RBK_SYSTEM_MAGISTER, NULL, NULL);
    player chooser = {.level = RBK_BOT_MEDIUM};
    rbk_move first = choice_of(&chooser, game, 0);
    assert_int_equal(choice_of(&chooser, game, 0), first);
    bool differs = false;
    for (uint64_t seed = 1; seed < 10; seed++)
        differs |= choice_of(&chooser, game, seed) != first;
    assert_true(differs);
    rbk_game_free(game);
}

TEST(a_budget_of_one_node_still_gives_legal_moves) {
    player hurried = {.level = RBK_BOT_EXPERT, .nodes = 1}, random = {0};
    for (int32_t system = RBK_SYSTEM_MAGISTER; system <= RBK_SYSTEM_SASHAY; system++)
        assert_int_equal(play_match(system, match_rules(system), &hurried, &random, 2).losses, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_game_that_is_not_running_is_refused),
        cmocka_unit_test(a_view_serves_only_its_own_side),
        cmocka_unit_test(levels_have_keys_and_no_other_is_taken),
        cmocka_unit_test(a_seed_fixes_the_move_and_seeds_differ),
        cmocka_unit_test(a_budget_of_one_node_still_gives_legal_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
