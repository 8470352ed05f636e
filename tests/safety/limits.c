/* Each stated limit can be reached, and one step past it is refused. CTest also caps memory and
 * time. */
#include "support/allocator.h"
#include "support/snapshot.h"
#include "support/test.h"

#include <stdio.h>

static const char HEADING[] = "[Variant \"magister\"]\n";

static rbk_game *new_game(int32_t system, heap *counts) {
    rbk_allocator allocator = heap_allocator(counts);
    rbk_game *game;
    assert_ok(rbk_game_new(system, NULL, &allocator, &game, NULL));
    return game;
}

static void assert_longest_game(int32_t system, const char *position, const char *const cycle[4],
                                size_t bytes_a_ply) {
    heap counts = {0};
    rbk_game *game = new_game(system, &counts);
    assert_ok(rbk_game_set_position(game, position, NULL));
    rbk_move moves[4];
    for (int i = 0; i < 4; i++)
        assert_ok(rbk_game_read_move(game, cycle[i], &moves[i], NULL));
    for (size_t ply = 0; ply < RBK_MAX_PLIES; ply++) {
        assert_int_equal(rbk_game_play(game, moves[ply % 4], NULL), RBK_OK);
        assert_true(counts.bytes <= 4096 + ply * bytes_a_ply);
    }
    assert_status(rbk_game_play(game, moves[0], NULL), RBK_LIMIT);
    assert_ok(rbk_game_resign(game, RBK_WHITE, NULL));
    snapshot save = snapshot_save(game, RBK_REFEREE);
    assert_ok(rbk_game_load_save(game, save.bytes, save.size, NULL));
    assert_int_equal(rbk_game_plies(game), RBK_MAX_PLIES);
    free(save.bytes);
    rbk_game_free(game);
}

TEST(the_longest_games_take_linear_memory_and_end_in_a_refusal) {
    assert_longest_game(RBK_SYSTEM_MAGISTER, "4m/5/5/5/1M3 w",
                        (const char *[]){"b1b3", "e5e2", "b3b1", "e2e5"}, 32);
    assert_longest_game(RBK_SYSTEM_SASHAY, "s5/6/6/6/6/6/6/5S w",
                        (const char *[]){"f1f2", "a8a7", "f2f1", "a7a8"}, 64);
}

/* The top three bits of the repetition index's hash, for the board after a move. */
static uint64_t region_after(const rbk_game *game, rbk_move move) {
    static const uint64_t factors[] = {0x9e3779b97f4a7c15U, 0xbf58476d1ce4e5b9U,
                                       0x94d049bb133111ebU};
    uint64_t sets[6], pair = UINT64_C(1) << move / 48 | UINT64_C(1) << move % 48, sum = 0;
    rbk_game_list_pieces(game, RBK_SPECTATOR, sets, COUNT_OF(sets), NULL);
    uint64_t white = sets[0] | sets[1];
    const uint64_t planes[] = {white | sets[3] | sets[4], white, sets[0] | sets[3]};
    for (int i = 0; i < 3; i++) {
        uint64_t held = planes[i] & pair, plane = planes[i] ^ (held && held != pair ? pair : 0);
        for (int rank = 0; rank < 8; rank++)
            sum += ((plane >> 6 * rank & 63) << 7 * rank) * factors[i];
    }
    return (sum ^ sum >> 32) * factors[0] >> 61;
}

/* With linear probing these boards made one long run, and the game took minutes. */
TEST(boards_chosen_to_crowd_the_repetition_index_stay_within_the_cap) {
    heap counts = {0};
    rbk_game *game = new_game(RBK_SYSTEM_SASHAY, &counts);
    assert_ok(rbk_game_set_position(game, "m4m/ddsddd/1d2d1/6/6/1D2D1/DDDSDD/M4M w", NULL));
    uint64_t random = 1;
    while (rbk_game_plies(game) < 80000) {
        rbk_move moves[RBK_MAX_MOVES], move;
        size_t count, tries = 0;
        assert_ok(rbk_game_list_moves(game, moves, COUNT_OF(moves), &count));
        do
            move = moves[rbk_random_below(&random, count)] % (48 * 48);
        while (region_after(game, move) && ++tries < 30);
        rbk_move_info preview = {.size = sizeof preview};
        assert_ok(rbk_game_check(game, move, &preview, NULL));
        if (!preview.captured)
            assert_ok(rbk_game_play(game, move, NULL));
        if (rbk_game_result(game) != RBK_ONGOING)
            assert_ok(rbk_game_undo(game, NULL));
    }
    rbk_game_free(game);
}

/* Loads `heading`, then each of two pieces of text `count` times, with little memory to spare. */
static rbk_status load_repeats(const char *heading, const char *first, const char *second,
                               size_t count, size_t most_bytes) {
    size_t lengths[] = {strlen(heading), strlen(first), strlen(second)};
    size_t size = lengths[0] + count * (lengths[1] + lengths[2]);
    char *text = malloc(size + 1), *end = text + lengths[0];
    memcpy(text, heading, lengths[0] + 1);
    for (size_t i = 0; i < count; i++, end += lengths[1])
        memcpy(end, first, lengths[1] + 1);
    for (size_t i = 0; i < count && lengths[2]; i++, end += lengths[2])
        memcpy(end, second, lengths[2] + 1);
    heap counts = {0};
    rbk_game *game = new_game(RBK_SYSTEM_MAGISTER, &counts);
    rbk_status status = rbk_game_load_record(game, text, size, NULL, NULL);
    assert_in_range(counts.peak, 1, most_bytes);
    rbk_game_free(game);
    free(text);
    return status;
}

TEST(a_record_may_not_be_too_long_or_too_deep) {
    const char *opened = "[Variant \"magister\"]\n1. a3 ";
    const char *bare = "[FEN \"4m/5/5/5/1M3 w\"]\n";
    assert_ok(load_repeats(opened, "(", ")", RBK_MAX_NESTING, 4096));
    assert_status(load_repeats(opened, "(", ")", RBK_MAX_NESTING + 1, 4096), RBK_LIMIT);
    assert_status(load_repeats(opened, "(", "", 10000000, 4096), RBK_LIMIT);
    assert_status(load_repeats(opened, "{sixteen bytes.}", "", RBK_MAX_RECORD_BYTES / 16,
                               RBK_MAX_RECORD_BYTES / 4 * 5),
                  RBK_LIMIT);
    assert_status(load_repeats(bare, "b1b3 e5e2 b3b1 e2e5 ", "", RBK_MAX_PLIES / 4 + 1,
                               32 * (size_t)RBK_MAX_PLIES),
                  RBK_LIMIT);
}

TEST(nested_unplayable_variations_are_stored_once) {
    assert_ok(load_repeats("1. a3 ", "(b3 {sixteen bytes.}", " a1)", RBK_MAX_NESTING, 300000));
}

TEST(what_is_too_long_to_be_read_is_not_written) {
    heap counts = {0};
    rbk_game *game = new_game(RBK_SYSTEM_MAGISTER, &counts);
    char *comment = calloc(RBK_MAX_RECORD_BYTES + 2, 1);
    memset(comment, 'x', RBK_MAX_RECORD_BYTES + 1);
    assert_status(rbk_game_set_comment(game, 0, RBK_COMMENT_AFTER, comment, NULL), RBK_LIMIT);
    assert_ok(rbk_game_set_comment(game, 0, RBK_COMMENT_AFTER, comment + 1, NULL));
    assert_status(rbk_game_write_record(game, RBK_REFEREE, NULL, 0, NULL, NULL), RBK_LIMIT);
    assert_status(rbk_game_write_save(game, RBK_REFEREE, NULL, 0, NULL), RBK_LIMIT);
    free(comment);
    rbk_game_free(game);
}

TEST(endless_tokens_are_refused_without_being_stored) {
    assert_int_not_equal(load_repeats(HEADING, "a", "", 1000000, 4096), RBK_OK);
    assert_int_not_equal(load_repeats(HEADING, "[", "", 1000000, 4096), RBK_OK);
    assert_int_not_equal(load_repeats(HEADING, "{", "", 1000000, 4096), RBK_OK);
    assert_int_not_equal(load_repeats("[Event \"", "x", "\"]", 1000000, 4 * RBK_MAX_TAG_BYTES),
                         RBK_OK);
}

TEST(an_oversized_save_is_refused) {
    heap counts = {0};
    rbk_game *game = new_game(RBK_SYSTEM_SASHAY, &counts);
    snapshot save = snapshot_save(game, RBK_REFEREE);
    char *padded = calloc(RBK_MAX_RECORD_BYTES + 1, 1);
    memcpy(padded, save.bytes, save.size);
    int32_t system;
    assert_status(rbk_game_load_save(game, padded, RBK_MAX_RECORD_BYTES + 1, NULL), RBK_LIMIT);
    assert_status(rbk_peek(padded, RBK_MAX_RECORD_BYTES + 1, 0, &system, NULL, NULL), RBK_LIMIT);
    free(padded);
    free(save.bytes);
    rbk_game_free(game);
}

static void assert_survives_storage(rbk_game *game) {
    snapshot record = snapshot_record(game, RBK_REFEREE), save = snapshot_save(game, RBK_REFEREE);
    assert_ok(rbk_game_load_record(game, record.bytes, record.size, NULL, NULL));
    assert_ok(rbk_game_load_save(game, save.bytes, save.size, NULL));
    assert_true(snapshots_match(record, snapshot_record(game, RBK_REFEREE)));
    free(save.bytes);
}

TEST(tags_are_limited_in_number) {
    heap counts = {0};
    rbk_game *game = new_game(RBK_SYSTEM_MAGISTER, &counts);
    for (int i = 0; i <= RBK_MAX_TAGS; i++) {
        char name[16];
        (void)snprintf(name, sizeof name, "Tag%d", i);
        assert_status(rbk_game_set_tag(game, name, "", NULL),
                      i < RBK_MAX_TAGS ? RBK_OK : RBK_LIMIT);
    }
    assert_ok(rbk_game_set_tag(game, "Tag0", "replaced", NULL));
    assert_survives_storage(game);
    rbk_game_free(game);
}

TEST(tags_are_limited_in_size) {
    heap counts = {0};
    rbk_game *game = new_game(RBK_SYSTEM_MAGISTER, &counts);
    char *quotes = calloc(RBK_MAX_TAG_BYTES, 1);
    memset(quotes, '"', RBK_MAX_TAG_BYTES - sizeof "A");
    assert_status(rbk_game_set_tag(game, "A", quotes, NULL), RBK_LIMIT);
    assert_ok(rbk_game_set_tag(game, "A", quotes + 1, NULL));
    assert_survives_storage(game);
    free(quotes);
    rbk_game_free(game);
}

TEST(counts_and_move_limits_are_bounded) {
    rbk_game *game;
    uint64_t count;
    assert_int_not_equal(rbk_game_new(RBK_SYSTEM_MAGISTER, "move-limit=1000001", NULL, &game, NULL),
                         RBK_OK);
    assert_ok(rbk_game_new(RBK_SYSTEM_MAGISTER, "move-limit=2", NULL, &game, NULL));
    assert_ok(rbk_game_perft(game, RBK_MAX_PERFT_DEPTH, &count, NULL));
    assert_status(rbk_game_perft(game, RBK_MAX_PERFT_DEPTH + 1, &count, NULL), RBK_LIMIT);
    rbk_game_free(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_longest_games_take_linear_memory_and_end_in_a_refusal),
        cmocka_unit_test(boards_chosen_to_crowd_the_repetition_index_stay_within_the_cap),
        cmocka_unit_test(a_record_may_not_be_too_long_or_too_deep),
        cmocka_unit_test(nested_unplayable_variations_are_stored_once),
        cmocka_unit_test(what_is_too_long_to_be_read_is_not_written),
        cmocka_unit_test(endless_tokens_are_refused_without_being_stored),
        cmocka_unit_test(an_oversized_save_is_refused),
        cmocka_unit_test(tags_are_limited_in_number),
        cmocka_unit_test(tags_are_limited_in_size),
        cmocka_unit_test(counts_and_move_limits_are_bounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
