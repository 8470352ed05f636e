/* A bot's Sashay setup. */
#include "core/error.h"
#include "core/random.h"
#include "sashay/start.h"

#include <rulebook/bots.h>

/*
 * Whether the random camp of this seed walls in an open square. An enemy Master could waltz there
 * and pirouette, which would leave its partner in that square with no room.
 */
static bool has_trap(int side, uint64_t seed) {
    cells open = open_cells(rbki_sashay_random_camp(side, &seed));
    return open & ~beside(open);
}

rbk_status rbk_bot_write_setup(int32_t side, uint64_t seed, char *buffer, size_t capacity,
                               size_t *needed) {
    for (;;) {
        uint64_t tried = random_bits(&seed);
        char setup[32];
        rbk_sashay_advice advice = {.size = sizeof advice};
        TRY(rbk_sashay_write_random_setup(side, tried, setup, sizeof setup, NULL));
        TRY(rbk_sashay_check_setup(side, setup, &advice, NULL));
        if (!advice.open_files && !advice.exposed && !has_trap(side, tried))
            return rbk_sashay_write_random_setup(side, tried, buffer, capacity, needed);
    }
}
