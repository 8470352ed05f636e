/* What holds for every board game, through rbk_game alone. */
#include "support/allocator.h"
#include "support/games.h"

enum {
    LONGEST = 60,
    MOST_ACTIONS = 4609
};

typedef void property(rbk_game *game, uint64_t *random);

/* Plays a move that often repeats a position, and sometimes offers a draw first. */
static void act(rbk_game *game, uint64_t *random) {
    if (!rbk_random_below(random, 16))
        assert_ok(rbk_game_offer_draw(game, (int32_t)rbk_random_below(random, 2), NULL));
    assert_ok(rbk_game_play(game, repetitive_move(game, random), NULL));
}

static void check_throughout(property *check, int games) {
    uint64_t random = 1;
    EACH_BOARD_GAME(system) {
        for (int i = 0; i < games; i++) {
            rbk_game *game = random_game(system, &random);
            check(game, &random);
            while (!rbk_game_result(game) && rbk_game_plies(game) < LONGEST) {
                act(game, &random);
                check(game, &random);
            }
            rbk_game_free(game);
        }
    }
}

static void only_listed_moves_play(rbk_game *game, uint64_t *random) {
    (void)random;
    uint8_t mask[MOST_ACTIONS];
    size_t actions, next = 0;
    assert_ok(rbk_game_write_mask(game, mask, sizeof mask, &actions));
    move_list moves = moves_of(game);
    assert_int_equal(moves.count == 0, rbk_game_result(game) != RBK_ONGOING);
    save before = save_of(game, RBK_REFEREE);
    for (rbk_move move = 0; move < actions; move++) {
        bool is_listed = next < moves.count && moves.at[next] == move;
        next += is_listed;
        assert_int_equal(mask[move], is_listed);
        rbk_status status =
            is_listed ? rbk_game_check(game, move, NULL, NULL) : rbk_game_play(game, move, NULL);
        assert_int_equal(status == RBK_OK, is_listed);
    }
    assert_int_equal(next, moves.count);
    assert_same_save(save_of(game, RBK_REFEREE), before);
}

TEST(every_move_that_is_not_listed_is_refused_and_changes_nothing) {
    check_throughout(only_listed_moves_play, 12);
}

static void undo_restores(rbk_game *game, uint64_t *random) {
    (void)random;
    rbk_game *before = clone_of(game);
    move_list moves = moves_of(game);
    for (size_t i = 0; i < moves.count; i++) {
        uint64_t revision = rbk_game_revision(game);
        assert_ok(rbk_game_play(game, moves.at[i], NULL));
        assert_ok(rbk_game_undo(game, NULL));
        assert_int_equal(rbk_game_revision(game), revision + 2);
        assert_same_game(game, before);
    }
    rbk_game_free(before);
}

TEST(every_listed_move_plays_and_undo_restores) {
    check_throughout(undo_restores, 20);
}

static void go_on_alike(rbk_game *a, rbk_game *b, uint64_t *random) {
    for (int i = 0; i < 4 && !rbk_game_result(a); i++) {
        uint64_t same = *random;
        act(a, random);
        act(b, &same);
        assert_same_game(a, b);
    }
    while (rbk_game_undo(a, NULL) == RBK_OK) {
        assert_ok(rbk_game_undo(b, NULL));
        assert_same_game(a, b);
    }
    assert_status(rbk_game_undo(b, NULL), RBK_ILLEGAL_ACTION);
}

static void copies_are_independent(rbk_game *game, uint64_t *random) {
    save before = save_of(game, RBK_REFEREE);
    rbk_game *clone = clone_of(game), *loaded = new_game(info_of(game).system, NULL, NULL);
    assert_ok(rbk_game_load_save(loaded, before.bytes, before.size, NULL));
    assert_same_save(save_of(loaded, RBK_REFEREE), before);
    assert_same_save(save_of(clone, RBK_REFEREE), before);
    go_on_alike(clone, loaded, random);
    assert_same_save(save_of(game, RBK_REFEREE), before);

    /* By now both have room for more history than they hold. */
    assert_ok(rbk_game_sample(game, 0, clone, NULL));
    assert_ok(rbk_game_load_save(loaded, before.bytes, before.size, NULL));
    go_on_alike(clone, loaded, random);
    rbk_game_free(clone);
    rbk_game_free(loaded);
}

TEST(clones_and_loaded_saves_go_on_alike_and_leave_the_original_alone) {
    check_throughout(copies_are_independent, 15);
}

static void text_round_trips(rbk_game *game, uint64_t *random) {
    rbk_game *other = new_game(info_of(game).system, NULL, NULL);
    text record = record_of(game, RBK_REFEREE);
    assert_ok(rbk_game_load_record(other, record.is, strlen(record.is), NULL, NULL));
    assert_string_equal(record_of(other, RBK_REFEREE).is, record.is);
    assert_position(other, position_of(game).is);
    if (!rbk_game_result(game)) {
        assert_ok(rbk_game_set_position(other, position_of(game).is, NULL));
        assert_int_equal(rbk_game_hash(other), rbk_game_hash(game));

        rbk_move_info move = {.size = sizeof move};
        char from_to[8];
        assert_ok(rbk_game_check(game, random_move(game, random), &move, NULL));
        assert_ok(rbk_game_write_move(game, move.move, from_to, sizeof from_to, NULL));
        assert_int_equal(move_of(game, from_to), move.move);
        assert_int_equal(move_of(game, move.notation), move.move);
    }
    rbk_game_free(other);
}

TEST(positions_moves_and_records_round_trip) {
    check_throughout(text_round_trips, 60);
}

static void perft_counts_the_lists(rbk_game *game, uint64_t *random) {
    (void)random;
    uint64_t expected = 0, count;
    rbk_game_info board = info_of(game);
    rbk_move plain = (rbk_move)(board.files * board.ranks * board.files * board.ranks);
    move_list moves = moves_of(game);
    for (size_t i = 0; i < moves.count && moves.at[i] < plain; i++) {
        assert_ok(rbk_game_play(game, moves.at[i], NULL));
        move_list replies = moves_of(game);
        for (size_t j = 0; j < replies.count; j++)
            expected += replies.at[j] < plain;
        assert_ok(rbk_game_undo(game, NULL));
    }
    assert_ok(rbk_game_perft(game, 2, &count, NULL));
    assert_int_equal(count, expected);
}

TEST(perft_counts_the_moves_that_are_listed) {
    check_throughout(perft_counts_the_lists, 40);
}

TEST(memory_stays_within_its_budget_and_only_playing_allocates) {
    static const char *const SHUFFLES[] = {"Gc1 Gc5 Gb1 Gd5", "a3a4 f6f5 a4a3 f5f6"};
    EACH_BOARD_GAME(system) {
        heap counts = {0};
        rbk_allocator allocator = heap_allocator(&counts);
        rbk_game *game;
        bool is_sashay = system == RBK_SYSTEM_SASHAY;
        assert_ok(rbk_game_new(system, NULL, &allocator, &game, NULL));
        size_t empty = counts.bytes;
        assert_true(empty < 1024);
        assert_ok(
            rbk_game_set_position(game, is_sashay ? SASHAY_START : "3gm/3aa/5/AA3/MG3 w", NULL));
        for (size_t plies = 4; plies < 5000; plies += 4) {
            play(game, SHUFFLES[is_sashay]);
            assert_true(plies < 32 || counts.bytes - empty <= plies * (is_sashay ? 64 : 32));
        }
        size_t requests = counts.requests;
        assert_ok(rbk_game_undo(game, NULL));
        assert_ok(rbk_game_check(game, moves_of(game).at[0], NULL, NULL));
        assert_ok(rbk_game_reset(game, NULL));
        play(game, SHUFFLES[is_sashay]);
        assert_int_equal(counts.requests, requests);
        rbk_game_free(game);
        assert_int_equal(counts.bytes, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_move_that_is_not_listed_is_refused_and_changes_nothing),
        cmocka_unit_test(every_listed_move_plays_and_undo_restores),
        cmocka_unit_test(clones_and_loaded_saves_go_on_alike_and_leave_the_original_alone),
        cmocka_unit_test(positions_moves_and_records_round_trip),
        cmocka_unit_test(perft_counts_the_moves_that_are_listed),
        cmocka_unit_test(memory_stays_within_its_budget_and_only_playing_allocates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
