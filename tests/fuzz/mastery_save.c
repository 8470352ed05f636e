/* A mastery save with a right checksum and any contents is refused, or is safe to play on. */
#include "input.h"
#include "support/card_texts.h"
#include "support/files.h"
#include "support/invariants.h"
#include "support/random_host.h"

#include <stdlib.h>

/* The input picks a moment of a seeded game, or a view of it, and then damages that save. */
static uint8_t *forge(input *in, size_t *size) {
    static rbk_cards *sample;
    if (!sample)
        sample = sample_cards();
    dice d = {.seed = take_below(in, 256)};
    d.cards = d.seed % 2 ? sample : NULL;
    rbk_mastery *table = deal_table(&d, NULL), *view;
    for (uint32_t calls = take_below(in, 128); calls > 0; calls--) {
        rbk_mastery_clear_events(table);
        call_at_random(table, &d, NULL);
    }
    REQUIRE(rbk_mastery_view(table, 1, &view, NULL) == RBK_OK);
    save sound = save_of(take_below(in, 8) == 7 ? view : table);
    *size = sound.size;
    uint8_t *forged = take_damage(in, sound.bytes, size);
    free(sound.bytes);
    rbk_mastery_free(view);
    rbk_mastery_free(table);
    return forged;
}

static void play_on(rbk_mastery *table, dice d) {
    rbk_mastery_info state = {.size = sizeof state};
    REQUIRE(rbk_mastery_get_info(table, &state) == RBK_OK);
    REQUIRE(!*broken_invariant(table));
    for (int call = 0; call < 60; call++) {
        rbk_error error = {.size = sizeof error};
        succeeded(call_at_random(table, &d, &error), &error);
    }
    REQUIRE(!*broken_invariant(table));
    rbk_mastery *view;
    REQUIRE(rbk_mastery_view(table, state.is_view ? state.viewer : 1, &view, NULL) == RBK_OK);
    free(save_of(view).bytes);
    rbk_mastery_free(view);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {data, size};
    size_t length;
    uint8_t *forged = forge(&in, &length);
    if (length >= 4)
        reseal_save(forged, length);

    rbk_mastery *table;
    rbk_error error = {.size = sizeof error};
    REQUIRE(rbk_mastery_new(NULL, NULL, &table, NULL) == RBK_OK);
    if (succeeded(rbk_mastery_load_save(table, forged, length, &error), &error)) {
        REQUIRE(matches_save(table, (save){forged, length}));
        play_on(table, (dice){.seed = size});
    }
    rbk_mastery_free(table);
    free(forged);
    return 0;
}
