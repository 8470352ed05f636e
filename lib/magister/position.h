/* A Magister position as four sets of squares, and what a move does to it. */
#ifndef RBKI_MAGISTER_POSITION_H
#define RBKI_MAGISTER_POSITION_H

#include "game/rules.h"
#include "magister/board.h"

/*
 * A piece's kind is given by which of three sets hold its square, and `white` gives its side. The
 * code is chosen so that sliders are quick to find: outside `short_range`, the pieces in `straight`
 * slide along ranks and files, and those in `diagonal` slide along diagonals.
 *
 *                  Magister  Golem  Sorcerer  Griffin-Knight  Basilisk  Acolyte
 *     straight        x        x                   x
 *     diagonal        x                x                         x
 *     short_range                                  x             x         x
 */
typedef struct magister_board {
    squares straight, diagonal, short_range, white;
} magister_board;

ALWAYS_INLINE magister_board board_of(const position *at) {
    magister_board unpacked;
    memcpy(&unpacked, at, sizeof unpacked);
    return unpacked;
}

ALWAYS_INLINE void store_board(position *at, magister_board board) {
    memcpy(at, &board, sizeof board);
}

ALWAYS_INLINE squares occupied(magister_board board) {
    return board.straight | board.diagonal | board.short_range;
}

ALWAYS_INLINE squares pieces_of(magister_board board, int side) {
    return side == RBK_WHITE ? board.white : occupied(board) ^ board.white;
}

ALWAYS_INLINE squares magisters(magister_board board) {
    return board.straight & board.diagonal;
}

/* A position's sets of pieces, copied into every lane, from the point of view of one side. */
typedef struct piece_lanes {
    lanes occupied, own, enemy;
    lanes magister; /* That side's own Magister. The sets below have both sides' pieces. */
    lanes magisters, griffin_knights, basilisks, acolytes;
    lanes sliders; /* The pieces that slide in the lane's direction. */
} piece_lanes;

HOT piece_lanes piece_lanes_from(lanes straight, lanes diagonal, lanes short_range, lanes white,
                                 int side) {
    lanes taken = either(either(straight, diagonal), short_range);
    lanes own = side == RBK_WHITE ? white : except(taken, white);
    lanes aligned = either(both(straight, straight_lanes()), except(diagonal, straight_lanes()));
    return (piece_lanes){.occupied = taken,
                         .own = own,
                         .enemy = except(taken, own),
                         .magister = both(both(straight, diagonal), own),
                         .magisters = both(straight, diagonal),
                         .griffin_knights = both(straight, short_range),
                         .basilisks = both(diagonal, short_range),
                         .acolytes = except(short_range, either(straight, diagonal)),
                         .sliders = except(aligned, short_range)};
}

HOT piece_lanes piece_lanes_of(magister_board board, int side) {
    return piece_lanes_from(in_all(board.straight), in_all(board.diagonal),
                            in_all(board.short_range), in_all(board.white), side);
}

/* The pieces that would capture one step away in the lane's direction, if they were `side`'s. */
HOT lanes capturing_steppers(const piece_lanes *all, int side) {
    return either(all->basilisks, both(all->acolytes, capturing_lanes(side)));
}

/*
 * The board after a move, with any piece on `to` captured. It changes two of the board's four sets
 * at a time, as the halves of a 64-bit word.
 */
ALWAYS_INLINE magister_board after_move(magister_board board, int from, int to) {
    const uint64_t first = UINT64_C(0x100000001);
    uint64_t planes[2], kept = ~(first << from | first << to);
    memcpy(planes, &board, sizeof board);
    for (int i = 0; i < 2; i++)
        planes[i] = (planes[i] & kept) | (planes[i] >> from & first) << to;
    memcpy(&board, planes, sizeof board);
    return board;
}

/* The squares of both sides' pieces of one kind. */
squares rbki_magister_pieces(magister_board board, int piece);

/* The kind of piece on a square, or RBK_NONE. */
int rbki_magister_piece_on(magister_board board, int square);

/* The pieces of `side` that attack a square, pinned ones included. */
squares rbki_magister_attackers(magister_board board, int side, int square);

/* The pieces that attack a side's Magister; none if it has been captured. */
squares rbki_magister_threats(magister_board board, int side);

/* Magister's `begin`, `place` and `lay_out`, which game/rules.h describes. */
unsigned rbki_magister_begin(state *now, const game_options *options, uint64_t *random);
rbk_status rbki_magister_place(const layout *start, unsigned known, unsigned awaited,
                               position *placed, rbk_error *error);
void rbki_magister_lay_out(const position *at, unsigned known, layout *pieces);

#endif
