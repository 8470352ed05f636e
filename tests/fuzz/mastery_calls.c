/* Any sequence of calls keeps a mastery table sound, and its saves and views loadable. */
#include "input.h"
#include "support/invariants.h"
#include "support/random_host.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {data, size};
    dice d = {.seed = take_below(&in, 1 << 16)};
    rbk_mastery *table = deal_table(&d, NULL);
    d.bytes = in.at;
    d.left = in.left;
    /* A short input still plays a while, by its seed. */
    for (uint32_t call = 1; d.left || call <= 100; call++) {
        rbk_error error = {.size = sizeof error};
        succeeded(call_at_random(table, &d, &error), &error);
        if (call % 64 == 0) {
            REQUIRE(!*broken_invariant(table));
            rbk_mastery_clear_events(table);
        }
    }
    REQUIRE(!*broken_invariant(table));
    REQUIRE(!*broken_view(table, roll(&d, 3)));

    rbk_mastery *copy = reloaded(table);
    REQUIRE(copy);
    dice same = d;
    for (int call = 0; call < 16; call++)
        REQUIRE(call_at_random(table, &d, NULL) == call_at_random(copy, &same, NULL));
    REQUIRE(are_alike(table, copy));
    rbk_mastery_free(copy);
    rbk_mastery_free(table);
    return 0;
}
