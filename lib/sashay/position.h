/* A Sashay position as four sets of cells, and what a move does to it. */
#ifndef RBKI_SASHAY_POSITION_H
#define RBKI_SASHAY_POSITION_H

#include "game/rules.h"
#include "sashay/board.h"

enum {
    MAX_MASTERS = 2,
    MAX_DANCERS = 8 /* This counts the Spy as a Dancer. */
};

typedef struct sashay_board {
    cells occupied, white, masters;
    /*
     * The Dancers that may be Spies. A side whose Spy is known has just one. This is the only
     * member that holds a secret, since both players can see the other three.
     */
    cells suspects;
} sashay_board;

/*
 * Reads a stored position word by word, as store_board() wrote it. A processor stalls when it reads
 * in one piece what it has just written in several.
 */
ALWAYS_INLINE sashay_board board_of(const void *stored) {
    const cells *words = stored;
    return (sashay_board){words[0], words[1], words[2], words[3]};
}

ALWAYS_INLINE void store_board(void *stored, sashay_board board) {
    cells *words = stored;
    words[0] = board.occupied;
    words[1] = board.white;
    words[2] = board.masters;
    words[3] = board.suspects;
}

ALWAYS_INLINE cells pieces_of(sashay_board board, int side) {
    return side == RBK_WHITE ? board.white : board.occupied ^ board.white;
}

ALWAYS_INLINE cells open_cells(sashay_board board) {
    return FLOOR ^ board.occupied;
}

/*
 * The pieces that have no room, and so are captured. A Dancer needs an open cell beside it on its
 * rank or file. For a Master an open diagonal neighbour will do too.
 */
ALWAYS_INLINE cells surrounded(sashay_board board) {
    cells open = open_cells(board);
    return board.occupied & ~beside(open) & ~(board.masters & diagonal_to(open));
}

/*
 * Swaps the bits of the two cells in `pair` within one set. Every move is such a swap: a pirouette
 * swaps two pieces, and any other move swaps a piece with an empty cell.
 */
ALWAYS_INLINE cells trade(cells plane, cells pair) {
    /*
     * The set changes only if it has exactly one of the two cells. With neither, subtracting 1
     * wraps round to the largest number, so one comparison rules out both other cases.
     */
    bool holds_one = (plane & pair) - 1 < pair - 1;
    return plane ^ (pair & (0 - (cells)holds_one));
}

ALWAYS_INLINE cells pair_of(int from, int to) {
    return cell_of(from) | cell_of(to);
}

/* The board after the move between the cells of `pair`, with any surrounded pieces still on it. */
ALWAYS_INLINE sashay_board before_captures(sashay_board board, cells pair) {
    return (sashay_board){trade(board.occupied, pair), trade(board.white, pair),
                          trade(board.masters, pair), trade(board.suspects, pair)};
}

ALWAYS_INLINE sashay_board without(sashay_board board, cells gone) {
    return (sashay_board){board.occupied & ~gone, board.white & ~gone, board.masters & ~gone,
                          board.suspects & ~gone};
}

/* The pieces that stand on the rank which their own side's Spy must reach. */
ALWAYS_INLINE cells on_last_rank(sashay_board board) {
    return (pieces_of(board, RBK_WHITE) & last_rank(RBK_WHITE)) |
           (pieces_of(board, RBK_BLACK) & last_rank(RBK_BLACK));
}

/*
 * Makes a move with its captures, and returns whether the game goes on. It goes on if each side
 * still has a suspect that is neither captured nor on its last rank. A suspect that has reached its
 * last rank is then taken not to be the Spy, and stops being a suspect.
 */
ALWAYS_INLINE bool make_move(sashay_board *board, cells pair) {
    *board = before_captures(*board, pair);
    cells captured = surrounded(*board), cleared = board->suspects & on_last_rank(*board);
    if (!UNLIKELY(captured | cleared))
        return true;
    *board = without(*board, captured);
    cells at_large = board->suspects & ~cleared;
    if (!(at_large & board->white) || !(at_large & ~board->white))
        return false;
    board->suspects = at_large;
    return true;
}

/*
 * Converts a layout to a board. If a side shows no Spy, all its Dancers are suspects, except those
 * on their last rank.
 */
sashay_board rbki_sashay_board_from(const layout *pieces);

void rbki_sashay_lay_out(const position *at, unsigned known, layout *pieces);

#endif
