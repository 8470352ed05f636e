/*
 * The 5x5 board, and movement on it. A set of squares takes the low 25 bits of a word, from a1 up.
 * Pieces are moved in eight lanes at once (see game/lanes.h), and each lane is one direction:
 *
 *     right   up   up-right   up-left   |   left   down   down-left   down-right
 *
 * For a Griffin-Knight's leaps, each lane is one of the eight L shapes instead.
 */
#ifndef RBKI_MAGISTER_BOARD_H
#define RBKI_MAGISTER_BOARD_H

#define BITBOARD_BITS 32
#include "game/lanes.h"

#include <rulebook/magister.h>

typedef bitboard squares;

enum {
    WIDTH = 5,
    SQUARE_COUNT = WIDTH * WIDTH,
    BOARD = 0x1ffffff,
    FILE_A = 0x108421,
    /*
     * The squares on which a move of one or two files to the right or left can land. A shifted set
     * is cut down to these, so that no piece wraps round the edge of the board.
     */
    RIGHT_1 = FILE_A * 0x1e,
    RIGHT_2 = FILE_A * 0x1c,
    LEFT_1 = FILE_A * 0x0f,
    LEFT_2 = FILE_A * 0x07
};

/* A mask of the lanes that run along a rank or a file. */
HOT lanes straight_lanes(void) {
    return LANES(BOARD, BOARD, 0, 0, BOARD, BOARD, 0, 0);
}

/* A mask of the lane in which a side's Acolytes step. */
HOT lanes forward_lane(int side) {
    lanes up = LANES(0, BOARD, 0, 0, 0, 0, 0, 0);
    return side == RBK_WHITE ? up : opposite(up);
}

/* A mask of the lanes in which a side's Acolytes capture. */
HOT lanes capturing_lanes(int side) {
    lanes up = LANES(0, 0, BOARD, BOARD, 0, 0, 0, 0);
    return side == RBK_WHITE ? up : opposite(up);
}

/* For each direction, the squares on which a step in that direction can land. */
HOT lanes landings(void) {
    return LANES(RIGHT_1, BOARD, RIGHT_1, LEFT_1, LEFT_1, BOARD, LEFT_1, RIGHT_1);
}

/*
 * Moves each lane's set `length` squares in its direction. Pieces wrap round the edges, so the
 * caller must cut the result down to squares on which they can land.
 */
HOT lanes stride(lanes sets, int length) {
    return shift(sets, LANES(length, length * WIDTH, length * (WIDTH + 1), length * (WIDTH - 1)));
}

HOT lanes step(lanes sets) {
    return both(stride(sets, 1), landings());
}

HOT lanes leap(lanes sets) {
    return both(shift(sets, LANES(WIDTH + 2, 2 * WIDTH + 1, 2 * WIDTH - 1, WIDTH - 2)),
                LANES(RIGHT_2, RIGHT_1, LEFT_1, LEFT_2, LEFT_2, LEFT_1, RIGHT_1, RIGHT_2));
}

/*
 * The squares that sliders reach in each direction, up to and including the first blocker. It finds
 * the squares that they can pass, by a stride of one and then one of two, and takes one more step
 * from each. That covers the four squares of the longest slide.
 */
HOT lanes slide(lanes sliders, lanes blockers) {
    lanes open = except(landings(), blockers), two_open = both(open, stride(open, 1));
    lanes passed = either(sliders, both(open, stride(sliders, 1)));
    return step(either(passed, both(two_open, stride(passed, 2))));
}

#endif
