/* The 5x5 board in the low 25 bits of a word, and what each piece attacks on it. */
#ifndef RBKI_MAGISTER_BOARD_H
#define RBKI_MAGISTER_BOARD_H

#include "game/bits.h"

#include <rulebook/magister.h>

typedef uint32_t squares;

enum {
    WIDTH = 5,
    SQUARE_COUNT = 25,
    BOARD = 0x1ffffff,
    FILE_A = 0x108421,
    FILE_E = FILE_A << 4
};

/* The four lines through a square. The diagonal rises to the right. */
enum {
    RANK,
    FILE_LINE,
    DIAGONAL,
    ANTIDIAGONAL,
    LINE_COUNT
};

typedef struct surroundings {
    squares lines[LINE_COUNT]; /* Without the square itself. */
    squares below;             /* Every square with a lower number. */
    squares leaps, steps;
    squares padding; /* To a power of two, for a faster look-up. */
} surroundings;

extern INTERNAL const surroundings rbki_magister_around[SQUARE_COUNT];

ALWAYS_INLINE const surroundings *around(int square) {
    return &rbki_magister_around[square];
}

/*
 * The squares along a line up to the first blocker on each side, those included. Subtracting the
 * nearest blocker below from the blockers above flips exactly the bits from one to the other.
 */
ALWAYS_INLINE squares slide(int from, int line, squares blockers) {
    squares whole = around(from)->lines[line], blocked = whole & blockers;
    squares lower = blocked & around(from)->below, upper = blocked ^ lower;
    return whole & (upper ^ (upper - keep_highest_bit(lower | 1)));
}

ALWAYS_INLINE squares slide_straight(int from, squares blockers) {
    return slide(from, RANK, blockers) | slide(from, FILE_LINE, blockers);
}

ALWAYS_INLINE squares slide_diagonally(int from, squares blockers) {
    return slide(from, DIAGONAL, blockers) | slide(from, ANTIDIAGONAL, blockers);
}

/* The result may run off the top of the board. */
ALWAYS_INLINE squares forward(squares set, int side) {
    return side == RBK_WHITE ? set << WIDTH : set >> WIDTH;
}

ALWAYS_INLINE squares left(squares set) {
    return (set & ~FILE_A) >> 1;
}

ALWAYS_INLINE squares right(squares set) {
    return (set & ~FILE_E) << 1;
}

ALWAYS_INLINE squares acolyte_attacks(squares acolytes, int side) {
    return forward(left(acolytes) | right(acolytes), side);
}

/* The line that joins two squares, without `from`; empty if there is none. */
ALWAYS_INLINE squares line_through(int from, int other) {
    squares found = 0;
    for (int line = 0; line < LINE_COUNT; line++)
        found |= has_bit(around(from)->lines[line], other) ? around(from)->lines[line] : 0;
    return found;
}

#endif
