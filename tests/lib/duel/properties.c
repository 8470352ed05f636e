/* What holds throughout random duels. */
#include "support/duels.h"
#include "support/soundness.h"
#include "support/test.h"

TEST(every_kind_of_stop_is_sound) {
    uint32_t checked[32][2] = {0}, kinds = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        rbk_duel *duel = new_duel(seed);
        for (uint64_t random = seed; !rbk_duel_result(duel);) {
            rbk_duel_move_info move = {.size = sizeof move};
            assert_ok(rbk_duel_check(duel, random_move(duel, &random), &move, NULL));
            uint32_t *times = &checked[move.decision][info_of(duel).half_made != 0];
            if (*times < (seed + 2) / 3) {
                ++*times;
                assert_string_equal(fault_in_duel(duel, random), "");
            }
            assert_string_equal(fault_in_moves(duel), "");
            kinds |= 1U << move.kind;
            assert_ok(rbk_duel_play(duel, move.move, NULL));
        }
        assert_string_equal(fault_in_duel(duel, seed), "");
        assert_int_equal(count_owned(duel, 1), 65);
        assert_int_equal(count_owned(duel, 2), 65);
        assert_int_not_equal(rbk_duel_ending(duel), RBK_DUEL_ENDING_LIMIT);
        rbk_duel_free(duel);
    }
    /* These cards raise no choice among abilities or names. */
    assert_int_equal(kinds | 1U << RBK_DUEL_KIND_OPTION, (2U << RBK_DUEL_KIND_DONE) - 2);
}

TEST(a_move_that_is_not_listed_is_refused_and_changes_nothing) {
    rbk_duel *duel = new_duel(5);
    uint64_t random = 5;
    rbk_duel_move seen[600] = {0, UINT32_MAX};
    for (size_t count = 2; count < COUNT_OF(seen) && !rbk_duel_result(duel); count++) {
        uint64_t revision = rbk_duel_revision(duel);
        for (size_t i = count > 40 ? count - 40 : 0; i < count; i++) {
            rbk_error error = {.size = sizeof error};
            uint32_t place = 0;
            while (rbk_duel_move_at(duel, place) && rbk_duel_move_at(duel, place) != seen[i])
                place++;
            if (rbk_duel_move_at(duel, place))
                continue;
            assert_status(rbk_duel_play(duel, seen[i], &error), RBK_ILLEGAL_MOVE);
            assert_true(*error.reason && *error.message);
        }
        assert_true(rbk_duel_revision(duel) == revision);
        seen[count] = random_move(duel, &random);
        play_randomly(duel, &random, 1);
    }
    rbk_duel_free(duel);
}

TEST(a_playout_is_the_duel_that_the_same_random_moves_make) {
    rbk_duel *duel = new_duel(8), *before = clone_of(duel);
    rbk_duel_outcome outcome = {.size = sizeof outcome};
    uint64_t random = 3, again = 3;
    assert_ok(rbk_duel_playout(duel, &(uint64_t){3}, 10, &outcome, NULL));
    assert_int_equal(outcome.moves, 10);
    assert_int_equal(outcome.result, RBK_DUEL_RESULT_ONGOING);
    assert_ok(rbk_duel_playout(duel, &random, UINT32_MAX, &outcome, NULL));
    assert_true(are_same_duels(duel, before));
    play_randomly(duel, &again, outcome.moves);
    assert_true(random == again);
    assert_int_not_equal(outcome.result, RBK_DUEL_RESULT_ONGOING);
    assert_int_equal(outcome.result, rbk_duel_result(duel));
    assert_int_equal(outcome.ending, rbk_duel_ending(duel));
    rbk_duel_free(duel);
    rbk_duel_free(before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_stop_is_sound),
        cmocka_unit_test(a_move_that_is_not_listed_is_refused_and_changes_nothing),
        cmocka_unit_test(a_playout_is_the_duel_that_the_same_random_moves_make),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
