/*
 * The 5x5 board in the low 25 bits of a word, and movement on it. Each lane is one direction:
 *
 *     right   up   up-right   up-left   |   left   down   down-left   down-right
 *
 * For leaps each lane is one of the eight Ls instead.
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
    /* Where a move of one or two files to the right or left can land, so that none wraps round. */
    RIGHT_1 = FILE_A * 0x1e,
    RIGHT_2 = FILE_A * 0x1c,
    LEFT_1 = FILE_A * 0x0f,
    LEFT_2 = FILE_A * 0x07
};

HOT lanes straight_lanes(void) {
    return LANES(BOARD, BOARD, 0, 0, BOARD, BOARD, 0, 0);
}

/* The lane in which a side's Acolytes step. */
HOT lanes forward_lane(int side) {
    lanes up = LANES(0, BOARD, 0, 0, 0, 0, 0, 0);
    return side == RBK_WHITE ? up : opposite(up);
}

/* The lanes in which a side's Acolytes capture. */
HOT lanes capturing_lanes(int side) {
    lanes up = LANES(0, 0, BOARD, BOARD, 0, 0, 0, 0);
    return side == RBK_WHITE ? up : opposite(up);
}

HOT lanes landings(void) {
    return LANES(RIGHT_1, BOARD, RIGHT_1, LEFT_1, LEFT_1, BOARD, LEFT_1, RIGHT_1);
}

/* The result wraps round the edges, until it is cut down to landings. */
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

/* Up to four squares, the first blocker included. */
HOT lanes slide(lanes sliders, lanes blockers) {
    lanes open = except(landings(), blockers), two_open = both(open, stride(open, 1));
    lanes passed = either(sliders, both(open, stride(sliders, 1)));
    return step(either(passed, both(two_open, stride(passed, 2))));
}

#endif
