/* Each allocation fails in turn. The call then changes nothing, and works when it is tried again.
 */
#include "support/allocator.h"
#include "support/duels.h"
#include "support/test.h"

#include <rulebook/duel_arrays.h>

static heap counts;

static rbk_status make(rbk_duel **duel) {
    rbk_allocator allocator = heap_allocator(&counts);
    rbk_duel_options options = {.size = sizeof options, .first_player = 1};
    return rbk_duel_new(test_cards(), test_deck(), test_deck(), 7, &options, &allocator, duel,
                        NULL);
}

/* Repeats a call, refusing its first request, then its second and so on, until it needs no more. */
#define UNTIL_IT_SUCCEEDS(call, after_each_failure)                                                \
    for (size_t request = 1;; request++) {                                                         \
        counts.fail_at = counts.requests + request;                                                \
        rbk_status status = (call);                                                                \
        counts.fail_at = 0;                                                                        \
        if (status == RBK_OK)                                                                      \
            break;                                                                                 \
        assert_status(status, RBK_OUT_OF_MEMORY);                                                  \
        after_each_failure;                                                                        \
    }

TEST(a_duel_that_cannot_be_made_leaks_nothing) {
    rbk_duel *duel;
    UNTIL_IT_SUCCEEDS(make(&duel), assert_int_equal(counts.bytes, 0));
    rbk_duel_free(duel);
    assert_int_equal(counts.bytes, 0);
}

TEST(a_move_that_runs_out_of_memory_changes_nothing) {
    rbk_duel *duel, *plain = new_duel(7);
    uint32_t failures = 0;
    assert_ok(make(&duel));
    for (uint64_t random = 7; !rbk_duel_result(duel);) {
        rbk_duel_move move = random_move(duel, &random);
        UNTIL_IT_SUCCEEDS(rbk_duel_play(duel, move, NULL),
                          (failures++, assert_true(are_same_duels(duel, plain))));
        assert_ok(rbk_duel_play(plain, move, NULL));
    }
    assert_true(failures > 10 && are_same_duels(duel, plain));
    size_t requests = counts.requests;
    for (int i = 0; i < 140; i++)
        assert_ok(rbk_duel_undo(duel, NULL));
    assert_int_equal(counts.requests, requests);
    rbk_duel_free(duel);
    rbk_duel_free(plain);
    assert_int_equal(counts.bytes, 0);
}

TEST(copies_views_samples_and_saves_fail_cleanly_in_a_half_made_play) {
    rbk_allocator allocator = heap_allocator(&counts);
    rbk_duel *duel, *made[5], *world;
    rbk_duel_outcome outcome = {.size = sizeof outcome};
    uint64_t random = 7;
    assert_ok(make(&duel));
    assert_ok(rbk_duel_spectate(duel, &world, NULL));
    play_randomly(duel, &random, 150);
    while (!info_of(duel).half_made)
        play_randomly(duel, &random, 1);
    uint32_t other = 3 - rbk_duel_turn(duel);
    save saved = duel_save(duel), of_world = duel_save(world);
    UNTIL_IT_SUCCEEDS(rbk_duel_clone(duel, &made[0], NULL), (void)0);
    UNTIL_IT_SUCCEEDS(rbk_duel_view(duel, other, &made[1], NULL), (void)0);
    UNTIL_IT_SUCCEEDS(rbk_duel_view(duel, 3 - other, &made[2], NULL), (void)0);
    UNTIL_IT_SUCCEEDS(rbk_duel_read_save(saved.bytes, saved.size, &allocator, &made[3], NULL),
                      (void)0);
    UNTIL_IT_SUCCEEDS(
        rbk_duel_from_table(rbk_duel_table(duel), RBK_DUEL_START_MID_GAME, &made[4], NULL),
        (void)0);
    UNTIL_IT_SUCCEEDS(rbk_duel_write_save(duel, saved.bytes, saved.size, NULL), (void)0);
    static int32_t numbers[1 << 13];
    UNTIL_IT_SUCCEEDS(rbk_duel_write_observation(duel, other, RBK_DUEL_USUAL_ITEMS, 0, numbers,
                                                 COUNT_OF(numbers), NULL, NULL),
                      (void)0);
    UNTIL_IT_SUCCEEDS(rbk_duel_playout(duel, &random, 50, &outcome, NULL), (void)0);
    UNTIL_IT_SUCCEEDS(rbk_duel_sample(duel, other, 1, world, NULL),
                      assert_true(has_save(world, of_world)));
    UNTIL_IT_SUCCEEDS(rbk_duel_resign(duel, other, NULL), assert_true(has_save(duel, saved)));
    for (size_t i = 0; i < COUNT_OF(made); i++)
        rbk_duel_free(made[i]);
    rbk_duel_free(duel);
    rbk_duel_free(world);
    free(saved.bytes);
    free(of_world.bytes);
    assert_int_equal(counts.bytes, 0);
}

TEST(copies_of_copies_do_not_grow) {
    rbk_duel *duel, *other;
    size_t early = 0;
    assert_ok(make(&duel));
    play_randomly(duel, &(uint64_t){7}, 200);
    assert_ok(rbk_duel_spectate(duel, &other, NULL));
    for (uint64_t round = 0; round < 40; round++) {
        rbk_duel *clone = clone_of(duel);
        rbk_duel_free(duel);
        duel = clone;
        assert_ok(rbk_duel_sample(duel, 1, round, other, NULL));
        assert_ok(rbk_duel_copy(other, duel, NULL));
        early = round == 2 ? counts.bytes : early;
    }
    assert_int_equal(counts.bytes, early);
    rbk_duel_free(duel);
    rbk_duel_free(other);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_duel_that_cannot_be_made_leaks_nothing),
        cmocka_unit_test(a_move_that_runs_out_of_memory_changes_nothing),
        cmocka_unit_test(copies_views_samples_and_saves_fail_cleanly_in_a_half_made_play),
        cmocka_unit_test(copies_of_copies_do_not_grow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
