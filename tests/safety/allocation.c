/* Fails each allocation of a long story in turn. The story must go on as if nothing had happened.
 */
#include "support/allocator.h"
#include "support/snapshot.h"
#include "support/test.h"

#include <rulebook/bots.h>

enum {
    GAMES = 4
};

typedef struct story {
    heap counts;
    rbk_game *games[GAMES];
    snapshot before[GAMES];
    size_t requests_before, refusals;
    rbk_error error;
} story;

static void remember(story *s) {
    s->error = (rbk_error){.size = sizeof s->error};
    s->requests_before = s->counts.requests;
    bool may_fail = s->counts.requests < s->counts.fail_at;
    for (int i = 0; i < GAMES; i++)
        s->before[i] =
            s->games[i] && may_fail ? snapshot_save(s->games[i], RBK_REFEREE) : (snapshot){0};
}

static bool must_retry(story *s, rbk_status status) {
    bool failed = s->requests_before < s->counts.fail_at && s->counts.fail_at <= s->counts.requests;
    assert_status(status, failed ? RBK_OUT_OF_MEMORY : RBK_OK);
    assert_status(s->error.status, status);
    for (int i = 0; i < GAMES; i++) {
        if (failed && s->before[i].bytes)
            assert_true(snapshots_match(s->before[i], snapshot_save(s->games[i], RBK_REFEREE)));
        else
            free(s->before[i].bytes);
    }
    s->refusals += failed;
    return failed;
}

/* `call` passes `&s->error`. */
#define PERSIST(call)                                                                              \
    do {                                                                                           \
        remember(s);                                                                               \
    } while (must_retry(s, call))

/* A finished game is taken back a move, so that the history always outgrows its block. */
static void play_until(story *s, rbk_game *game, uint32_t plies) {
    uint64_t random = plies;
    while (rbk_game_plies(game) < plies) {
        rbk_move moves[RBK_MAX_MOVES];
        size_t count;
        assert_ok(rbk_game_list_moves(game, moves, COUNT_OF(moves), &count));
        rbk_move move = moves[rbk_random_below(&random, count)];
        PERSIST(rbk_game_play(game, move, &s->error));
        if (rbk_game_result(game) != RBK_ONGOING)
            assert_ok(rbk_game_undo(game, NULL));
    }
}

static void tell_of_copies(story *s) {
    rbk_game **games = s->games;
    PERSIST(rbk_game_clone(games[0], &games[2], &s->error));
    PERSIST(rbk_game_view(games[0], rbk_game_turn(games[0]), &games[3], &s->error));
    PERSIST(rbk_game_sample(games[3], 7, games[1], &s->error));
    play_until(s, games[1], 140);

    rbk_bot_options options = {.size = sizeof options, .level = RBK_BOT_BEGINNER};
    rbk_move move;
    PERSIST(rbk_bot_choose_move(games[3], &options, &move, &s->error));
    PERSIST(rbk_game_play(games[2], move, &s->error));
}

static void tell_of_annotations(story *s) {
    rbk_game *game = s->games[0], *there;
    int32_t node = 1;
    for (int i = 0; i < 3; i++) {
        PERSIST(rbk_game_clone_at(game, node, &there, &s->error));
        rbk_move moves[RBK_MAX_MOVES];
        assert_ok(rbk_game_list_moves(there, moves, COUNT_OF(moves), NULL));
        rbk_game_free(there);
        PERSIST(rbk_game_add_move(game, node, moves[0], &node, &s->error));
        PERSIST(rbk_game_set_comment(game, node, i % 2, "A comment", &s->error));
        PERSIST(rbk_game_set_glyphs(game, i, (const uint8_t[]){RBK_GLYPH_GOOD}, 1, &s->error));
    }
    PERSIST(rbk_game_clone(game, &there, &s->error));
    PERSIST(rbk_game_promote_variation(there, node, NULL, &s->error));
    rbk_game_free(there);

    const char *record =
        "[White Ann]\n[Variant \"magister\"] {x} 1. a3 (1. b3 (1. c3) a1) (1. d3!) *";
    rbk_allocator allocator = heap_allocator(&s->counts);
    rbk_bookmark mark = {.size = sizeof mark};
    PERSIST(rbk_read_game(record, strlen(record), &mark, 0, &allocator, &there, &s->error));
    rbk_game_free(there);
}

static void tell_of_loads(story *s) {
    for (int32_t viewer = RBK_SPECTATOR; viewer <= RBK_REFEREE; viewer++) {
        snapshot save = snapshot_save(s->games[viewer == RBK_SPECTATOR], viewer);
        snapshot record = snapshot_record(s->games[0], viewer);
        PERSIST(rbk_game_load_save(s->games[2], save.bytes, save.size, &s->error));
        PERSIST(rbk_game_load_record(s->games[3], record.bytes, record.size, NULL, &s->error));
        free(save.bytes);
        free(record.bytes);
    }
}

static void tell_of_batches(story *s) {
    uint64_t random[GAMES] = {1, 2, 3, 4};
    rbk_batch batch = {.size = sizeof batch, .flags = RBK_BATCH_RESET, .random = random};
    for (int step = 0; step < 70; step++)
        PERSIST(rbk_game_step_batch(s->games, GAMES, &batch, &s->error));
}

/* Returns the last save of each game in `endings`. */
static void tell(story *s, int32_t system, snapshot *endings) {
    rbk_allocator allocator = heap_allocator(&s->counts);
    uint64_t random = 1;
    PERSIST(rbk_game_new(system, NULL, &allocator, &s->games[0], &s->error));
    PERSIST(rbk_game_new(system, "move-limit=5", &allocator, &s->games[1], &s->error));
    assert_ok(rbk_game_reset(s->games[0], &random));
    PERSIST(rbk_game_set_tag(s->games[0], "Event", "Short", &s->error));
    PERSIST(rbk_game_set_tag(s->games[0], "Site", "A board", &s->error));
    PERSIST(
        rbk_game_set_tag(s->games[0], "Event", "A longer name than it had at first", &s->error));
    play_until(s, s->games[0], 64);
    PERSIST(rbk_game_resign(s->games[0], RBK_WHITE, &s->error));
    assert_ok(rbk_game_undo(s->games[0], NULL));
    PERSIST(rbk_game_offer_draw(s->games[0], rbk_game_turn(s->games[0]), &s->error));
    tell_of_annotations(s);
    tell_of_copies(s);
    tell_of_loads(s);
    tell_of_batches(s);
    for (int i = 0; i < GAMES; i++) {
        endings[i] = snapshot_save(s->games[i], RBK_REFEREE);
        rbk_game_free(s->games[i]);
    }
    assert_int_equal(s->counts.bytes, 0);
}

static void fail_each_allocation(int32_t system) {
    story calm = {0};
    snapshot expected[GAMES], found[GAMES];
    tell(&calm, system, expected);
    assert_true(calm.counts.requests > 20);
    for (size_t request = 1; request <= calm.counts.requests; request++) {
        story troubled = {.counts.fail_at = request};
        tell(&troubled, system, found);
        assert_int_equal(troubled.refusals, 1);
        for (int i = 0; i < GAMES; i++) {
            assert_int_equal(found[i].size, expected[i].size);
            assert_memory_equal(found[i].bytes, expected[i].bytes, found[i].size);
            free(found[i].bytes);
        }
    }
    for (int i = 0; i < GAMES; i++)
        free(expected[i].bytes);
}

TEST(magister_survives_each_failure) {
    fail_each_allocation(RBK_SYSTEM_MAGISTER);
}

TEST(sashay_survives_each_failure) {
    fail_each_allocation(RBK_SYSTEM_SASHAY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(magister_survives_each_failure),
        cmocka_unit_test(sashay_survives_each_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
