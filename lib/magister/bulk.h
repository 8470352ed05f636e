/* The short cuts that game/generator.h uses for batches, perft and playouts. It describes each. */
#ifndef RBKI_MAGISTER_BULK_H
#define RBKI_MAGISTER_BULK_H

#include "game/random_bit.h"
#include "magister/moves.h"

/*
 * These two are defined in several.h. That file is compiled separately, because its lanes hold
 * several positions and so are a different type.
 */
#define advance_together NAMED_FOR_CPU(rbki_magister_advance_together)
#define count_sequences NAMED_FOR_CPU(rbki_magister_count_sequences)

FOR_CPU uint64_t advance_together(const pending_move *moves, size_t count);
FOR_CPU uint64_t count_sequences(const position *after, size_t count, int turn, unsigned depth);

/* count_sequences() finds only lawful moves, so it cannot count when a mate is played out. */
HOT bool can_count(const game_options *options, unsigned depth) {
    (void)depth;
    return options->choices[MATE_OPTION] != RBK_MAGISTER_MATE_PLAYED_OUT;
}

/*
 * The square of the piece that arrives on `to` by `way`, which is the nearest piece behind `to`.
 * The loop always looks at three squares, since that is faster than a branch that stops at the
 * piece. It may look off the board, but only after it has met the piece, when `is_clear` is 0 for
 * good.
 */
HOT int piece_behind(magister_board board, int to, int way) {
    int back = STEP_BACK[way], from = to + back;
    squares is_clear = 1;
    UNROLLED_FOR(int steps = 1; steps < WIDTH - 1; steps++) {
        is_clear &= ~occupied(board) >> ((to + steps * back) & (BITBOARD_BITS - 1));
        from += back & -(int)is_clear;
    }
    return from;
}

/*
 * Picks a random legal move without listing the moves. It picks one bit of the arrivals, which
 * gives the target and the way, and then looks back along that way for the piece.
 */
HOT rbk_move any_move(const position *after, int turn, const game_options *options,
                      uint64_t *random) {
    magister_board board = board_of(after);
    arrivals found = generate(board, turn, options->choices[MATE_OPTION], true);
    uint64_t pairs[WAYS / 2];
    store_lanes(pairs, found.by_line);
    store_lanes(pairs + LANE_COUNT / 2, found.by_leap);
    int chosen = random_bit(pairs, WAYS / 2, random);
    if (chosen == NO_BIT)
        return NO_MOVE;
    int way = (int)((unsigned)chosen / BITBOARD_BITS), to = (int)((unsigned)chosen % BITBOARD_BITS);
    return packed(piece_behind(board, to, way), to);
}

#endif
