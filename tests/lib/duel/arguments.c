/* Why bad arguments, words and saves are refused. tests/safety sweeps every argument of every call.
 */
#include "support/duels.h"
#include "support/test.h"

#include <rulebook/rulebook.h>

#define assert_invalid(call) assert_status(call, RBK_INVALID_ARGUMENT)

TEST(numbers_out_of_range_are_refused) {
    rbk_duel *duel = new_duel(1), *world = clone_of(duel), *made;
    for (uint32_t player = 0; player <= 3; player += 3) {
        assert_refused(rbk_duel_view(duel, player, &made, &error), RBK_INVALID_ARGUMENT,
                       "no-such-player");
        assert_invalid(rbk_duel_sample(duel, player, 1, world, NULL));
        assert_invalid(rbk_duel_resign(duel, player, NULL));
        assert_invalid(rbk_duel_submit(duel, player, rbk_duel_move_at(duel, 0), 1, NULL));
        assert_invalid(rbk_duel_write_deck(duel, player, NULL, 0, NULL));
    }
    assert_invalid(rbk_duel_copy(duel, duel, NULL));
    assert_invalid(rbk_duel_sample(duel, 1, 1, duel, NULL));
    assert_invalid(rbk_duel_from_table(rbk_duel_table(duel), 2, &made, NULL));
    assert_invalid(rbk_duel_write_move(0, NULL, 0, NULL));
    assert_invalid(rbk_duel_write_move(UINT32_MAX, NULL, 0, NULL));
    assert_refused(rbk_duel_check_play(duel, 9999, 0, &error), RBK_ILLEGAL_MOVE, "no-such-card");
    assert_refused(rbk_duel_check_attack(duel, 9999, &error), RBK_ILLEGAL_MOVE, "no-such-card");
    rbk_duel_options bad[] = {{sizeof *bad, RBK_MASTERY_GUEST, 0}, {sizeof *bad, 0, 3}, {0, 0, 0}};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_invalid(
            rbk_duel_new(test_cards(), test_deck(), test_deck(), 1, &bad[i], NULL, &made, NULL));
    assert_string_equal(rbk_duel_kind_key(0), "unknown");
    assert_string_equal(rbk_duel_result_key(4), "unknown");
    assert_string_equal(rbk_duel_ending_key(-1), "unknown");
    rbk_duel_free(duel);
    rbk_duel_free(world);
}

TEST(words_are_read_in_any_case_and_otherwise_strictly) {
    static const char *const BAD[] = {
        "",       "attack", "attack-",   "attack-x",         "attack-4 5",
        "pass-1", "use-4",  "use-4.200", "pay-999999999999", "jump-1"};
    rbk_duel_move move;
    char word[32];
    assert_ok(rbk_duel_read_move(" USE-41.2\n", &move, NULL));
    assert_ok(rbk_duel_write_move(move, word, sizeof word, NULL));
    assert_string_equal(word, "use-41.2");
    for (size_t i = 0; i < COUNT_OF(BAD); i++)
        assert_refused(rbk_duel_read_move(BAD[i], &move, &error), RBK_UNREADABLE, "not-a-move");
}

TEST(a_deck_with_a_fault_is_refused_with_its_player) {
    rbk_deck *small;
    rbk_duel *made;
    rbk_error error = {.size = sizeof error};
    assert_ok(rbk_deck_read(test_cards(), "1 Spirit\n4 Wolf", 15, NULL, &small, NULL));
    assert_status(rbk_duel_new(test_cards(), test_deck(), small, 1, NULL, NULL, &made, &error),
                  RBK_INVALID_POSITION);
    assert_int_equal(error.subject, 2);
    assert_non_null(strstr(error.message, "player 2's deck"));
    rbk_deck_free(small);
}

/* Starts a duel whose decks are each read with a compilation of their own. */
static rbk_status start_with_texts(const char *first, const char *second, rbk_error *error) {
    const char *texts[] = {first, second};
    rbk_cards *cards[2];
    rbk_deck *decks[2];
    rbk_duel *made;
    for (size_t i = 0; i < 2; i++) {
        assert_ok(rbk_cards_compile(texts[i], strlen(texts[i]), 0, NULL, &cards[i], NULL));
        assert_ok(rbk_deck_read(cards[i], "1 Wolf", 6, NULL, &decks[i], NULL));
    }
    rbk_status status = rbk_duel_new(cards[0], decks[0], decks[1], 1, NULL, NULL, &made, error);
    for (size_t i = 0; i < 2; i++) {
        rbk_deck_free(decks[i]);
        rbk_cards_free(cards[i]);
    }
    return status;
}

TEST(decks_that_were_read_with_different_texts_are_refused) {
    const char *weak = "define card Wolf ally power 1", *strong = "define card Wolf ally power 2";
    assert_refused(start_with_texts(weak, strong, &error), RBK_INVALID_ARGUMENT, "different-cards");
    assert_status(start_with_texts(weak, weak, NULL), RBK_INVALID_POSITION);
}

TEST(a_table_that_a_duel_cannot_run_is_refused) {
    rbk_mastery_options unfit[] = {{sizeof *unfit, RBK_MASTERY_GUEST, 2, 1},
                                   {sizeof *unfit, RBK_MASTERY_AUTO_PASS, 2, 1},
                                   {sizeof *unfit, 0, 3, 1}};
    rbk_mastery *table;
    rbk_duel *made;
    for (size_t i = 0; i < COUNT_OF(unfit); i++) {
        assert_ok(rbk_mastery_new(&unfit[i], NULL, &table, NULL));
        assert_refused(rbk_duel_from_table(table, 0, &made, &error), RBK_INVALID_POSITION,
                       "unfit-table");
        rbk_mastery_free(table);
    }
    assert_ok(rbk_mastery_new(NULL, NULL, &table, NULL));
    assert_refused(rbk_duel_from_table(table, RBK_DUEL_START_OPENING, &made, &error),
                   RBK_INVALID_POSITION, "no-champion");
    rbk_mastery_free(table);
}

TEST(a_save_is_known_for_a_duels_and_a_damaged_one_is_refused) {
    rbk_duel *duel = new_duel(1), *made;
    rbk_game *game;
    int32_t system;
    save saved = duel_save(duel), of_table = save_of(rbk_duel_table(duel));
    assert_ok(rbk_peek(saved.bytes, saved.size, 0, &system, NULL, NULL));
    assert_string_equal(rbk_system_key(system), "duel");
    assert_status(rbk_game_new(system, NULL, NULL, &game, NULL), RBK_WRONG_SYSTEM);
    assert_status(rbk_duel_read_save(of_table.bytes, of_table.size, NULL, &made, NULL),
                  RBK_WRONG_SYSTEM);
    assert_status(rbk_duel_write_save(duel, of_table.bytes, 100, NULL), RBK_SHORT_BUFFER);
    assert_status(rbk_duel_read_save(saved.bytes, saved.size - 1, NULL, &made, NULL),
                  RBK_CORRUPT_SAVE);
    free(saved.bytes);
    free(of_table.bytes);
    rbk_duel_free(duel);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_out_of_range_are_refused),
        cmocka_unit_test(words_are_read_in_any_case_and_otherwise_strictly),
        cmocka_unit_test(a_deck_with_a_fault_is_refused_with_its_player),
        cmocka_unit_test(decks_that_were_read_with_different_texts_are_refused),
        cmocka_unit_test(a_table_that_a_duel_cannot_run_is_refused),
        cmocka_unit_test(a_save_is_known_for_a_duels_and_a_damaged_one_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
