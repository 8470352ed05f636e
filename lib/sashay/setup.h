/* The secret setup. */
#ifndef RBKI_SASHAY_SETUP_H
#define RBKI_SASHAY_SETUP_H

#include "sashay/position.h"

/* Checks that one side's pieces in a layout are a legal setup. */
rbk_status rbki_sashay_check_camp(const layout *pieces, int side, rbk_error *error);

hall rbki_sashay_random_camp(int side, uint64_t *random);

static inline hall joined(hall a, hall b) {
    return (hall){a.occupied | b.occupied, a.white | b.white, a.masters | b.masters,
                  a.suspects | b.suspects};
}

unsigned rbki_sashay_begin(state *now, const game_options *options, uint64_t *random);

#endif
