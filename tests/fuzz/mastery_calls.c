/* Any sequence of calls keeps a mastery table sound, and its saves and views loadable. */
#include "input.h"
#include "support/invariants.h"
#include "support/random_host.h"

enum {
    OPENINGS = 64,
    MOST_CALLS = 32,
    /* One input in so many is checked for its invariants, and for its save and a view. */
    INVARIANT_ODDS = 16,
    STORAGE_ODDS = 256
};

/* Higher numbers are played for longer, so that a few more calls can reach deep into a game. */
static rbk_mastery *play_opening(uint32_t number) {
    for (dice d = {.seed = number};;) {
        rbk_mastery *table = deal_table(&d, NULL);
        for (uint32_t call = 0; call < 2 * number; call++)
            call_at_random(table, &d, NULL);
        rbk_mastery_clear_events(table);
        if (!is_over(table))
            return table;
        rbk_mastery_free(table);
    }
}

/* An opening costs more than a whole run, so each is played once and then cloned. */
static rbk_mastery *clone_opening(uint32_t number) {
    static rbk_mastery *openings[OPENINGS];
    if (!openings[number])
        openings[number] = play_opening(number);
    rbk_mastery *table;
    REQUIRE(rbk_mastery_clone(openings[number], &table, NULL) == RBK_OK);
    return table;
}

/* The costly checks go by a hash of the input. If a byte chose them, the fuzzer would learn to ask
 * for them every time, since they reach more code. */
static uint32_t hash_of(const uint8_t *data, size_t size) {
    uint64_t hash = size;
    for (size_t i = 0; i < size; i++)
        hash = hash * 31 + data[i];
    return rbk_random_below(&hash, UINT32_MAX);
}

static void check_storage(rbk_mastery *table, dice d) {
    REQUIRE(!*broken_view(table, roll(&d, 3)));
    rbk_mastery *copy = reloaded(table);
    REQUIRE(copy);
    dice same = d;
    for (int call = 0; call < 16; call++)
        REQUIRE(call_at_random(table, &d, NULL) == call_at_random(copy, &same, NULL));
    REQUIRE(are_alike(table, copy));
    rbk_mastery_free(copy);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {data, size};
    rbk_mastery *table = clone_opening(take_below(&in, OPENINGS));
    dice d = {.bytes = in.at, .left = in.left};
    for (int call = 0; d.left && call < MOST_CALLS; call++) {
        rbk_error error = {.size = sizeof error};
        succeeded(call_at_random(table, &d, &error), &error);
    }
    uint32_t hash = hash_of(data, size);
    if (hash % INVARIANT_ODDS == 0)
        REQUIRE(!*broken_invariant(table));
    if (hash % STORAGE_ODDS == 0)
        check_storage(table, d);
    rbk_mastery_free(table);
    return 0;
}
