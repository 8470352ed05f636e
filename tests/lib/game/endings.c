#include "support/games.h"

static void assert_worded(const rbk_game *game, const char *expected) {
    text line;
    assert_ok(rbk_game_describe_result(game, line.is, sizeof line.is, NULL));
    assert_string_equal(line.is, expected);
}

TEST(an_offer_stands_until_the_other_side_moves) {
    rbk_game *game = magister_at(NULL);
    assert_illegal(game, "accept", "no-offer", "");
    assert_ok(rbk_game_offer_draw(game, RBK_WHITE, NULL));
    assert_refused(rbk_game_accept_draw(game, RBK_WHITE, &error), RBK_ILLEGAL_ACTION, "no-offer");
    play(game, "a3");
    assert_int_equal(info_of(game).offers, 1 << RBK_WHITE);
    play(game, "e3");
    assert_refused(rbk_game_accept_draw(game, RBK_BLACK, &error), RBK_ILLEGAL_ACTION, "no-offer");

    assert_ok(rbk_game_undo(game, NULL));
    play(game, "accept");
    assert_result(game, "draw agreement");
    assert_worded(game, "Draw by agreement");
    assert_int_equal(info_of(game).offers, 0);
    assert_int_equal(last_move_of(game).result, RBK_ONGOING);
    assert_ok(rbk_game_undo(game, NULL));
    assert_int_equal(info_of(game).offers, 1 << RBK_WHITE);
    assert_int_equal(rbk_game_plies(game), 1);
    rbk_game_free(game);
}

TEST(either_side_may_resign_and_then_nothing_else_is_allowed) {
    rbk_game *game = magister_at(NULL);
    assert_worded(game, "The game goes on");
    assert_ok(rbk_game_offer_draw(game, RBK_BLACK, NULL));
    assert_ok(rbk_game_resign(game, RBK_BLACK, NULL));
    assert_worded(game, "White wins by resignation");
    assert_int_equal(moves_of(game).count, 0);
    assert_illegal(game, "a2a3", "game-over", "");
    assert_illegal(game, "accept", "game-over", "");
    assert_status(rbk_game_resign(game, RBK_WHITE, NULL), RBK_GAME_OVER);
    assert_status(rbk_game_offer_draw(game, RBK_WHITE, NULL), RBK_GAME_OVER);
    assert_status(rbk_game_accept_draw(game, RBK_WHITE, NULL), RBK_GAME_OVER);
    assert_status(rbk_game_end(game, RBK_DRAW, RBK_ENDING_TIMEOUT, NULL), RBK_GAME_OVER);
    rbk_game_free(game);
}

TEST(the_host_ends_a_game_only_for_its_own_reasons) {
    rbk_game *game = magister_at(NULL);
    assert_refused(rbk_game_end(game, RBK_DRAW, RBK_ENDING_MOVE_LIMIT, &error),
                   RBK_INVALID_ARGUMENT, "not-a-host-ending");
    assert_status(rbk_game_end(game, RBK_ONGOING, RBK_ENDING_TIMEOUT, NULL), RBK_INVALID_ARGUMENT);
    assert_ok(rbk_game_end(game, RBK_BLACK_WINS, RBK_ENDING_TIMEOUT, NULL));
    assert_result(game, "black timeout");
    assert_worded(game, "Black wins on time");
    rbk_game_free(game);
}

TEST(the_move_limit_draws_unless_its_ply_decides) {
    rbk_game *game = new_game(RBK_SYSTEM_MAGISTER, "move-limit=1", "g1smb/aaaaa/1A2A/A2AM/kKS1B w");
    assert_int_equal(preview_of(game, "a3").ending, RBK_ENDING_MOVE_LIMIT);
    play(game, "a3");
    assert_result(game, "draw move-limit");
    assert_ok(rbk_game_undo(game, NULL));
    play(game, "bxc4");
    assert_result(game, "white mate");
    rbk_game_free(game);
}

TEST(a_submission_must_be_in_turn_and_up_to_date) {
    rbk_game *game = magister_at(NULL);
    rbk_move move = move_of(game, "a2a3");
    uint64_t revision = rbk_game_revision(game);
    assert_refused(rbk_game_submit(game, RBK_BLACK, move, revision, &error), RBK_WRONG_PLAYER,
                   "not-your-turn");
    assert_ok(rbk_game_submit(game, RBK_WHITE, move, revision, NULL));
    assert_ok(rbk_game_undo(game, NULL));
    assert_refused(rbk_game_submit(game, RBK_WHITE, move, revision, &error), RBK_STALE, "revision");
    assert_refused(rbk_game_submit(game, RBK_WHITE, move, 0, &error), RBK_STALE, "revision");
    assert_int_equal(rbk_game_plies(game), 0);
    assert_ok(rbk_game_submit(game, RBK_WHITE, move, rbk_game_revision(game), NULL));
    rbk_game_free(game);
}

#define assert_raises_revision(call)                                                               \
    do {                                                                                           \
        uint64_t before = rbk_game_revision(game);                                                 \
        assert_ok(call);                                                                           \
        assert_true(rbk_game_revision(game) > before);                                             \
    } while (0)

TEST(every_change_raises_the_revision) {
    rbk_game *game = sashay_at(NULL), *other = sashay_at(SASHAY_START);
    save early = save_of(game, RBK_REFEREE);
    text record = record_of(other, RBK_REFEREE);
    assert_raises_revision(rbk_sashay_set_up(rbk_sashay_of(game), RBK_WHITE, WHITE_SETUP, NULL));
    assert_raises_revision(rbk_game_offer_draw(game, RBK_WHITE, NULL));
    assert_raises_revision(rbk_game_accept_draw(game, RBK_BLACK, NULL));
    assert_raises_revision(rbk_game_undo(game, NULL));
    assert_raises_revision(rbk_game_set_tag(game, "Round", "1", NULL));
    assert_raises_revision(rbk_game_set_position(game, SASHAY_START, NULL));
    assert_raises_revision(rbk_game_play_text(game, "a3a4", NULL));
    assert_raises_revision(rbk_game_reset(game, NULL));
    assert_raises_revision(rbk_game_load_save(game, early.bytes, early.size, NULL));
    assert_raises_revision(rbk_game_load_record(game, record.is, strlen(record.is), NULL, NULL));
    assert_raises_revision(rbk_game_sample(other, 1, game, NULL));
    rbk_game_free(other);
    rbk_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_offer_stands_until_the_other_side_moves),
        cmocka_unit_test(either_side_may_resign_and_then_nothing_else_is_allowed),
        cmocka_unit_test(the_host_ends_a_game_only_for_its_own_reasons),
        cmocka_unit_test(the_move_limit_draws_unless_its_ply_decides),
        cmocka_unit_test(a_submission_must_be_in_turn_and_up_to_date),
        cmocka_unit_test(every_change_raises_the_revision),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
