/*
 * How a game starts: from two setups, or from a position. A side's camp is the three ranks in which
 * it sets up.
 */
#ifndef RBKI_SASHAY_START_H
#define RBKI_SASHAY_START_H

#include "sashay/position.h"

static inline int lowest_camp_rank(int side) {
    return side == RBK_WHITE ? 0 : RANKS - CAMP_RANKS;
}

static inline cells camp_of(int side) {
    return (rank_cells(0) | rank_cells(1) | rank_cells(2)) << STRIDE * lowest_camp_rank(side);
}

/* Checks that one side's pieces in a layout are a legal setup. */
rbk_status rbki_sashay_check_camp(const layout *pieces, int side, rbk_error *error);

sashay_board rbki_sashay_random_camp(int side, uint64_t *random);

static inline sashay_board joined(sashay_board a, sashay_board b) {
    return (sashay_board){a.occupied | b.occupied, a.white | b.white, a.masters | b.masters,
                          a.suspects | b.suspects};
}

/* Refuses a position in which a piece is surrounded. */
rbk_status rbki_sashay_require_room(sashay_board board, rbk_error *error);

rbk_status rbki_sashay_place(const layout *start, unsigned known, unsigned awaited,
                             position *placed, rbk_error *error);
unsigned rbki_sashay_begin(state *now, const game_options *options, uint64_t *random);

#endif
