/* Undoing, taking back, revisions and resigning. */
#include "support/duels.h"
#include "support/test.h"

#include <stdio.h>

static rbk_duel *half_made_duel(uint64_t seed, rbk_duel **before) {
    rbk_duel *duel = new_duel(seed);
    *before = NULL;
    while (info_of(duel).half_made < 2) {
        if (!info_of(duel).half_made) {
            rbk_duel_free(*before);
            *before = clone_of(duel);
        }
        assert_ok(rbk_duel_play(duel, random_move(duel, &seed), NULL));
    }
    return duel;
}

TEST(undo_restores_each_position_and_chance_repeats) {
    rbk_duel *duel = new_duel(2);
    for (uint64_t random = 2, count = 0; count < 300; count++) {
        rbk_duel *before = clone_of(duel);
        rbk_duel_move move = random_move(duel, &random);
        assert_ok(rbk_duel_play(duel, move, NULL));
        uint64_t revision = rbk_duel_revision(duel);
        assert_true(revision > rbk_duel_revision(before));
        assert_ok(rbk_duel_undo(duel, NULL));
        assert_true(rbk_duel_revision(duel) > revision);
        assert_true(have_same_position(duel, before));
        assert_int_equal(info_of(duel).last_event, info_of(before).last_event);
        assert_ok(rbk_duel_play(duel, move, NULL));
        assert_ok(rbk_duel_play(before, move, NULL));
        assert_true(have_same_position(duel, before));
        rbk_duel_free(before);
    }
    assert_true(info_of(duel).undoable == 300);
    rbk_duel_free(duel);
}

static void pass_or_choose_first(rbk_duel *duel, uint32_t moves) {
    while (moves--)
        assert_ok(rbk_duel_play(duel, rbk_duel_move_at(duel, 0), NULL));
}

/* With decks that never run out, two players who only pass go on for ever. */
static rbk_duel *endless_duel(void) {
    rbk_mastery *table;
    rbk_duel *duel;
    assert_ok(rbk_mastery_new(NULL, NULL, &table, NULL));
    rbk_ability no_draws = {.size = sizeof no_draws,
                            .kind = RBK_ABILITY_FORBID,
                            .event = RBK_EVENT_DRAW,
                            .controller = 1};
    assert_ok(rbk_mastery_add_ability(table, &no_draws, NULL, NULL));
    assert_ok(rbk_duel_from_table(table, RBK_DUEL_START_MID_GAME, &duel, NULL));
    rbk_mastery_free(table);
    return duel;
}

TEST(undo_reaches_back_the_stated_number_of_moves_and_little_more) {
    rbk_duel *duel = endless_duel();
    pass_or_choose_first(duel, 700);
    rbk_duel *before = clone_of(duel);
    pass_or_choose_first(duel, RBK_DUEL_UNDO_MOVES);
    assert_in_range(info_of(duel).undoable, RBK_DUEL_UNDO_MOVES, RBK_DUEL_UNDO_MOVES + 200);
    for (int i = 0; i < RBK_DUEL_UNDO_MOVES; i++)
        assert_ok(rbk_duel_undo(duel, NULL));
    assert_true(have_same_position(duel, before));
    while (info_of(duel).undoable)
        assert_ok(rbk_duel_undo(duel, NULL));
    assert_refused(rbk_duel_undo(duel, &error), RBK_ILLEGAL_ACTION, "nothing-to-undo");
    rbk_duel_free(duel);
    rbk_duel_free(before);
}

TEST(an_endless_duel_is_drawn_at_the_limit) {
    rbk_duel *duel = endless_duel();
    pass_or_choose_first(duel, RBK_DUEL_MAX_MOVES - 1);
    assert_int_equal(rbk_duel_result(duel), RBK_DUEL_RESULT_ONGOING);
    pass_or_choose_first(duel, 1);
    assert_int_equal(rbk_duel_result(duel), RBK_DUEL_RESULT_DRAW);
    assert_int_equal(rbk_duel_ending(duel), RBK_DUEL_ENDING_LIMIT);
    rbk_duel *read = saved_and_read(duel);
    assert_int_equal(rbk_duel_ending(read), RBK_DUEL_ENDING_LIMIT);
    assert_ok(rbk_duel_undo(duel, NULL));
    assert_int_equal(rbk_duel_result(duel), RBK_DUEL_RESULT_ONGOING);
    rbk_duel_free(duel);
    rbk_duel_free(read);
}

TEST(a_half_made_play_is_taken_back_whole_also_in_a_clone_and_after_a_load) {
    for (uint64_t seed = 1; seed <= 8; seed++) {
        rbk_duel *before, *duel = half_made_duel(seed, &before);
        rbk_duel *copies[] = {clone_of(duel), saved_and_read(duel), duel};
        for (size_t i = 0; i < COUNT_OF(copies); i++) {
            uint32_t other = 3 - rbk_duel_turn(before);
            rbk_duel *then = view_for(before, other), *during = view_for(copies[i], other);
            assert_ok(rbk_duel_take_back(copies[i], NULL));
            assert_true(have_same_position(copies[i], before));
            assert_refused(rbk_duel_take_back(copies[i], &error), RBK_ILLEGAL_ACTION,
                           "nothing-to-undo");
            rbk_duel *after = view_for(copies[i], other);
            assert_true(are_same_duels(then, during) && are_same_duels(then, after));
            rbk_duel_free(then);
            rbk_duel_free(during);
            rbk_duel_free(after);
            rbk_duel_free(copies[i]);
        }
        rbk_duel_free(before);
    }
}

TEST(resigning_shows_nothing_of_a_half_made_play_and_can_be_undone) {
    char line[80];
    rbk_duel *before, *duel = half_made_duel(3, &before), *resigned = clone_of(before);
    assert_ok(rbk_duel_resign(duel, 2, NULL));
    assert_ok(rbk_duel_resign(resigned, 2, NULL));
    assert_true(are_same_duels(duel, resigned));
    assert_int_equal(rbk_duel_result(duel), RBK_DUEL_RESULT_PLAYER_1);
    assert_ok(rbk_duel_describe_result(duel, line, sizeof line, NULL));
    assert_string_equal(line, "Player 1 wins: Player 2 resigns");
    assert_refused(rbk_duel_resign(duel, 1, &error), RBK_GAME_OVER, "game-over");
    assert_refused(rbk_duel_play_text(duel, "pass", &error), RBK_GAME_OVER, "game-over");
    assert_ok(rbk_duel_undo(duel, NULL));
    assert_true(have_same_position(duel, before));
    rbk_duel_free(duel);
    rbk_duel_free(before);
    rbk_duel_free(resigned);
}

TEST(submit_needs_the_player_to_move_and_the_revision_of_their_view) {
    rbk_duel *before, *duel = half_made_duel(4, &before);
    uint32_t player = rbk_duel_turn(duel);
    rbk_duel *view = view_for(duel, player);
    rbk_duel_move move = rbk_duel_move_at(view, 0);
    uint64_t now = rbk_duel_revision(view), earlier = rbk_duel_revision(before);
    assert_refused(rbk_duel_submit(duel, 3 - player, move, earlier, &error), RBK_WRONG_PLAYER,
                   "wrong-player");
    assert_refused(rbk_duel_submit(duel, player, move, earlier, &error), RBK_STALE, "revision");
    assert_ok(rbk_duel_submit(duel, player, move, now, NULL));
    rbk_duel_free(duel);
    rbk_duel_free(before);
    rbk_duel_free(view);
}

TEST(submit_names_a_refused_card_as_its_player_knows_it) {
    rbk_duel *duel = new_duel(4), *view = view_for(duel, 1);
    uint32_t alias, id;
    assert_ok(rbk_mastery_list_cards(rbk_duel_table(view), 2, RBK_ZONE_FIELD, &alias, 1, NULL));
    assert_ok(rbk_mastery_list_cards(rbk_duel_table(duel), 2, RBK_ZONE_FIELD, &id, 1, NULL));
    assert_int_not_equal(alias, id);
    char word[32];
    rbk_duel_move move;
    snprintf(word, sizeof word, "attack-%u", (unsigned)alias);
    assert_ok(rbk_duel_read_move(word, &move, NULL));
    rbk_error error = {.size = sizeof error};
    assert_int_equal(rbk_duel_submit(duel, 1, move, rbk_duel_revision(view), &error),
                     RBK_ILLEGAL_MOVE);
    assert_string_equal(error.reason, "not-yours");
    assert_int_equal(error.subject, alias);
    rbk_duel_free(duel);
    rbk_duel_free(view);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_restores_each_position_and_chance_repeats),
        cmocka_unit_test(undo_reaches_back_the_stated_number_of_moves_and_little_more),
        cmocka_unit_test(an_endless_duel_is_drawn_at_the_limit),
        cmocka_unit_test(a_half_made_play_is_taken_back_whole_also_in_a_clone_and_after_a_load),
        cmocka_unit_test(resigning_shows_nothing_of_a_half_made_play_and_can_be_undone),
        cmocka_unit_test(submit_needs_the_player_to_move_and_the_revision_of_their_view),
        cmocka_unit_test(submit_names_a_refused_card_as_its_player_knows_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
