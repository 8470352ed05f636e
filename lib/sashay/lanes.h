/*
 * Moving pieces in four lanes at once (see game/lanes.h). The lanes are the directions up, right,
 * down and left, unless a function says otherwise.
 */
#ifndef RBKI_SASHAY_LANES_H
#define RBKI_SASHAY_LANES_H

#define BITBOARD_BITS 64
#include "game/lanes.h"
#include "sashay/board.h"

HOT lanes stride(lanes sets, int length) {
    return shift(sets, LANES(length * STRIDE, length));
}

/*
 * Adds to `reached` the open cells that its pieces can slide to. `up` and `down` give each lane's
 * shift for one step. The stride doubles in each round, so three rounds cover seven cells.
 */
HOT lanes spread(lanes reached, lanes open, lanes up, lanes down) {
    UNROLLED_FOR(int length = 1; length < RANKS; length *= 2) {
        reached = either(reached, both(open, shift_by(reached, up, down)));
        open = both(open, shift_by(open, up, down));
        up = shift_by(up, in_all(1), in_all(0));
        down = shift_by(down, in_all(1), in_all(0));
    }
    return reached;
}

/* The open cells that `sliders` can reach, with a lane for each direction. */
HOT lanes slide(cells sliders, cells open_cells) {
    lanes open = in_all(open_cells), up = LANES(STRIDE, 1);
    return both(open, spread(in_all(sliders), open, up, opposite(up)));
}

/*
 * The targets of four sliders. Here each lane is one slider, with all four of its directions, and
 * the sets are of squares and not of cells.
 */
HOT lanes slide_each(lanes sliders, uint64_t open) {
    const uint64_t first_file = UINT64_C(0x41041041041), last_file = first_file << (FILES - 1);
    lanes none = in_all(0), file = in_all(1), rank = in_all(FILES);
    lanes up = spread(sliders, in_all(open), rank, none);
    lanes down = spread(sliders, in_all(open), none, rank);
    lanes right = spread(sliders, in_all(open & ~first_file), file, none);
    lanes left = spread(sliders, in_all(open & ~last_file), none, file);
    return except(either(either(up, down), either(right, left)), sliders);
}

/* These two do what diagonal_to() and flood() do, with a different game in each lane. */
HOT lanes diagonal_to_each(lanes sets) {
    lanes none = in_all(0), pairs = either(sets, shift_by(sets, in_all(2), none));
    return either(shift_by(pairs, in_all(STRIDE - 1), none),
                  shift_by(pairs, none, in_all(STRIDE + 1)));
}

HOT lanes flood_each(lanes starts, lanes open) {
    lanes reached = both(diagonal_to_each(starts), open), before;
    do {
        UNROLLED_FOR(int i = 0; i < 4; i++) {
            before = reached;
            reached = either(reached, both(diagonal_to_each(reached), open));
        }
    } while (has_any(except(reached, before)));
    return reached;
}

#endif
