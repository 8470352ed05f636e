/* What game/generator.h needs for batches, perft and playouts. */
#ifndef RBKI_MAGISTER_BULK_H
#define RBKI_MAGISTER_BULK_H

#include "game/choice.h"
#include "magister/moves.h"

/* These two are in several.h, which is compiled apart because its lanes are of another shape. */
#define advance_together NAMED_FOR_CPU(rbki_magister_advance_together)
#define count_sequences NAMED_FOR_CPU(rbki_magister_count_sequences)

FOR_CPU uint64_t advance_together(const pending_move *moves, size_t count);
FOR_CPU uint64_t count_sequences(const position *after, size_t count, int turn, unsigned depth);

HOT bool can_count(const game_options *options, unsigned depth) {
    (void)depth;
    return options->choices[MATE_OPTION] != RBK_MAGISTER_MATE_PLAYED_OUT;
}

/* Chooses an arrival, and looks back from it for the piece that came. */
HOT rbk_move any_move(const position *after, int turn, const game_options *options,
                      uint64_t *random) {
    field board = field_of(after);
    arrivals found = generate(board, turn, options->choices[MATE_OPTION], true);
    uint64_t pairs[WAYS / 2];
    store_lanes(pairs, found.by_line);
    store_lanes(pairs + LANE_COUNT / 2, found.by_leap);
    int chosen = random_bit(pairs, WAYS / 2, random);
    if (chosen == NO_BIT)
        return NO_MOVE;
    /* Each lane is 32 of the bits. A step back off the board comes only after the piece is met. */
    int to = chosen & 31, back = STEP_BACK[chosen >> 5], from = to + back;
    squares is_clear = 1;
    UNROLLED_FOR(int steps = 1; steps < WIDTH - 1; steps++) {
        is_clear &= ~occupied(board) >> ((to + steps * back) & 31);
        from += back & -(int)is_clear;
    }
    return packed(from, to);
}

#endif
