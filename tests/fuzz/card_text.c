/* Any text is refused with a place and a cause, or else its cards can be played, saved and viewed.
 */
#include "input.h"
#include "support/invariants.h"
#include "support/random_host.h"

#include <stdlib.h>

enum {
    CALLS = 60
};

static void play(const rbk_cards *cards, uint64_t seed) {
    dice d = {.seed = seed, .cards = cards, .always = RBK_MASTERY_AUTO_PASS};
    rbk_mastery *table = deal_table(&d, NULL);
    /* A text that has reached a limit has run long enough. */
    rbk_stop stop = {.size = sizeof stop};
    for (int call = 0; call < CALLS && stop.kind != RBK_STOP_LIMIT; call++) {
        rbk_error error = {.size = sizeof error};
        succeeded(call_at_random(table, &d, &error), &error);
        rbk_mastery_clear_events(table);
        rbk_mastery_get_stop(table, &stop);
    }
    REQUIRE(!*broken_invariant(table));
    REQUIRE(!*broken_view(table, roll(&d, 3)));
    rbk_mastery *copy = reloaded(table);
    REQUIRE(copy && are_alike(table, copy));
    rbk_mastery_free(copy);
    rbk_mastery_free(table);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    rbk_cards *cards;
    rbk_error error = {.size = sizeof error};
    char *text = copy_exactly(data, size);
    rbk_status status = rbk_cards_compile(text, size, 0, NULL, &cards, &error);
    free(text);
    if (!succeeded(status, &error)) {
        REQUIRE(error.line && error.column && error.offset <= size);
        return 0;
    }
    play(cards, size);
    rbk_cards_free(cards);
    return 0;
}
