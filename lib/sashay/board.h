/*
 * The 6x8 board as a set of cells in one word. A cell is a square with a different numbering, in
 * which each rank is followed by an unused seventh cell. A piece that is shifted off the side lands
 * in that gap, and does not wrap round to the next rank. And since seven is odd, the board's two
 * colours are the even and the odd bits.
 *
 * In this folder, "cell" means this numbering, and "square" means the public one without gaps.
 */
#ifndef RBKI_SASHAY_BOARD_H
#define RBKI_SASHAY_BOARD_H

#include "game/bits.h"

#include <rulebook/sashay.h>

typedef uint64_t cells;

enum {
    FILES = 6,
    RANKS = 8,
    SQUARE_COUNT = FILES * RANKS,
    CAMP_RANKS = 3,
    STRIDE = 7
};

#define FILE_A UINT64_C(0x2040810204081)
#define RANK_1 UINT64_C(0x3f)
/* The cells that are squares of the board. */
#define FLOOR (FILE_A * RANK_1)
#define EVEN_CELLS UINT64_C(0x5555555555555555)

ALWAYS_INLINE cells rank_cells(int rank) {
    return RANK_1 << STRIDE * rank;
}

/* The rank that a side's Spy must reach. */
ALWAYS_INLINE cells last_rank(int side) {
    return rank_cells(side == RBK_WHITE ? RANKS - 1 : 0);
}

/*
 * The set that has only this square's cell. It adds one gap for each rank below the square. For
 * numbers this small, `* 43 >> 8` divides by 6 exactly, and is faster than a division.
 */
ALWAYS_INLINE cells cell_of(int square) {
    return bit(square + (square * 43 >> 8));
}

/* The square of the lowest cell in a set. Here `* 37 >> 8` divides by 7. */
ALWAYS_INLINE int square_of(cells set) {
    int index = lowest_bit(set);
    return index - (index * 37 >> 8);
}

/*
 * Converts a set of cells to a set of squares. It closes the gaps between neighbouring ranks, then
 * between pairs of ranks, and then between the two halves of the board.
 */
ALWAYS_INLINE uint64_t squares_of(cells set) {
    const uint64_t odd_ranks = UINT64_C(0x40010004001) * RANK_1 << 7;
    const uint64_t odd_pairs = UINT64_C(0x10000001) * 0xfff << 14, top = UINT64_C(0xffffff) << 28;
    set = (set & ~odd_ranks) | (set & odd_ranks) >> 1;
    set = (set & ~odd_pairs) | (set & odd_pairs) >> 2;
    return (set & ~top) | (set & top) >> 4;
}

ALWAYS_INLINE cells cells_of(uint64_t squares) {
    cells set = 0;
    for (int rank = 0; rank < RANKS; rank++)
        set |= (squares >> FILES * rank & RANK_1) << STRIDE * rank;
    return set;
}

/*
 * The cells next to those of `set` along a rank or file. The result may include cells off the
 * board.
 */
ALWAYS_INLINE cells beside(cells set) {
    return set << 1 | set >> 1 | set << STRIDE | set >> STRIDE;
}

/* The cells diagonally next to those of `set`. The result may include cells off the board. */
ALWAYS_INLINE cells diagonal_to(cells set) {
    cells pairs = set | set << 2;
    return pairs << (STRIDE - 1) | pairs >> (STRIDE + 1);
}

/*
 * The `open` cells that can be reached from `start` by diagonal steps over open cells, as in a
 * waltz.
 */
ALWAYS_INLINE cells flood(cells start, cells open) {
    cells reached = diagonal_to(start) & open, before;
    reached |= diagonal_to(reached) & open;
    do {
        before = reached | (diagonal_to(reached) & open);
        reached = before | (diagonal_to(before) & open);
    } while (reached != before);
    return reached;
}

#endif
