/* Times each slice of the duel's bot, over one duel with each shipped deck on either side. */
#include "../measure.h"
#include "support/shipped.h"

#include <rulebook/duel_bots.h>

enum {
    SLICE = 20,
    MOST_SLICES = 1 << 20
};

static double times[MOST_SLICES];
static size_t count;

/* The first slice includes the start of the search. */
static rbk_duel_move think(rbk_duel_search *search, const rbk_duel *duel) {
    rbk_duel_search_info info = {.size = sizeof info};
    for (int slice = 0; !info.done; slice++) {
        double start = seconds();
        if (slice == 0)
            must(rbk_duel_search_start(search, duel, NULL, NULL));
        must(rbk_duel_search_think(search, SLICE, &info));
        if (info.nodes && count < MOST_SLICES)
            times[count++] = seconds() - start;
    }
    rbk_duel_move move;
    must(rbk_duel_search_get_move(search, &move));
    return move;
}

int main(void) {
    rbk_duel_search *search;
    must(rbk_duel_search_new(NULL, &search, NULL));
    for (uint64_t seed = 0; seed < count_shipped_decks(); seed++) {
        rbk_duel *duel = shipped_duel(seed);
        while (!rbk_duel_result(duel))
            must(rbk_duel_play(duel, think(search, duel), NULL));
        rbk_duel_free(duel);
    }
    rbk_duel_search_free(search);
    double middle = median(times, count);
    printf("duel     %zu slices of %d nodes: median %.2f ms, 999 in 1000 within %.2f ms, longest "
           "%.2f ms\n",
           count, SLICE, 1e3 * middle, 1e3 * times[count - 1 - count / 1000],
           1e3 * times[count - 1]);
    return 0;
}
