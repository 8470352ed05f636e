/* A Sashay position in four words, and what a move does to it. */
#ifndef RBKI_SASHAY_POSITION_H
#define RBKI_SASHAY_POSITION_H

#include "game/rules.h"
#include "sashay/board.h"

enum {
    MAX_MASTERS = 2,
    MAX_DANCERS = 8 /* The Spy among them. */
};

typedef struct sashay_board {
    cells occupied, white, masters;
    /* The Dancers that may be Spies: one for a side whose Spy is known. The rest is all visible. */
    cells suspects;
} sashay_board;

/* Word by word, since a processor stalls when it reads in one piece what it wrote in several. */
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

ALWAYS_INLINE cells surrounded(sashay_board board) {
    cells open = open_cells(board);
    return board.occupied & ~beside(open) & ~(board.masters & diagonal_to(open));
}

/* Every move trades the contents of two cells, of which the second is often empty. */
ALWAYS_INLINE cells trade(cells plane, cells pair) {
    /* If it holds neither cell, the subtraction wraps round. */
    bool holds_one = (plane & pair) - 1 < pair - 1;
    return plane ^ (pair & (0 - (cells)holds_one));
}

ALWAYS_INLINE cells pair_of(int from, int to) {
    return cell_of(from) | cell_of(to);
}

ALWAYS_INLINE sashay_board before_captures(sashay_board board, cells pair) {
    return (sashay_board){trade(board.occupied, pair), trade(board.white, pair),
                          trade(board.masters, pair), trade(board.suspects, pair)};
}

ALWAYS_INLINE sashay_board without(sashay_board board, cells gone) {
    return (sashay_board){board.occupied & ~gone, board.white & ~gone, board.masters & ~gone,
                          board.suspects & ~gone};
}

ALWAYS_INLINE cells on_last_rank(sashay_board board) {
    return (pieces_of(board, RBK_WHITE) & last_rank(RBK_WHITE)) |
           (pieces_of(board, RBK_BLACK) & last_rank(RBK_BLACK));
}

/*
 * Makes a move, and returns whether the game goes on. It does while each side has a suspect that
 * is neither captured nor home; the others are then known not to be the Spy.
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

/* The pieces of a layout, where a side that shows no Spy has all its possible ones as suspects. */
sashay_board rbki_sashay_board_from(const layout *pieces);

void rbki_sashay_lay_out(const position *at, unsigned known, layout *pieces);

#endif
