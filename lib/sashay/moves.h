/*
 * The move generator. It reads only the visible board. It is inlined into each caller, so that
 * counting moves and collecting them are one piece of code.
 */
#ifndef RBKI_SASHAY_MOVES_H
#define RBKI_SASHAY_MOVES_H

#include "sashay/position.h"

/* The places of the options among the choices. */
enum {
    FIRST_OPTION,
    BOTH_SPIES_OPTION,
    ARRIVAL_OPTION
};

/* In one direction no two Dancers reach the same cell, so any number of them slide at once. */
typedef struct sashays {
    cells up, down, left, right;
} sashays;

ALWAYS_INLINE sashays sashays_of(cells dancers, cells open) {
    return (sashays){slide(dancers, open, STRIDE), slide(dancers, open, -STRIDE),
                     slide(dancers, open, -1), slide_right(dancers, open)};
}

ALWAYS_INLINE cells glides_and_pirouettes(hall board, cells master) {
    cells dancers = board.occupied & ~board.masters;
    return (beside(master) & (FLOOR ^ board.masters)) | (diagonal_to(master) & dancers);
}

ALWAYS_INLINE cells colour_of(cells cell) {
    return cell & EVEN_CELLS ? EVEN_CELLS : ~EVEN_CELLS;
}

/*
 * A waltz keeps to one colour, so one flood serves both Masters. If they share a colour, the second
 * waltzes on a copy of it moved one bit up.
 */
ALWAYS_INLINE void find_waltzes(const cells masters[2], cells open, cells waltzes[2]) {
    cells first = colour_of(masters[0]);
    int shift = (masters[1] & first) != 0;
    cells both = flood(masters[0] | masters[1] << shift, (open & first) | (open << shift & ~first));
    waltzes[0] = both & first;
    waltzes[1] = (both & ~first) >> shift;
}

/* Collects the legal moves, or with no set counts them. */
HOT int generate(move_set *moves, hall board, int turn) {
    cells own = party(board, turn), open = open_cells(board), dancers = own & ~board.masters;
    cells first = keep_lowest_bit(own & board.masters);
    cells masters[2] = {first, (own & board.masters) ^ first}, targets[2];
    find_waltzes(masters, open, targets);
    targets[0] |= glides_and_pirouettes(board, masters[0]);
    targets[1] |= glides_and_pirouettes(board, masters[1]);

    if (!moves) {
        sashays all = sashays_of(dancers, open);
        return count_bits(all.up) + count_bits(all.down) + count_bits(all.left) +
               count_bits(all.right) + count_bits(targets[0]) + count_bits(targets[1]);
    }
    moves->movers = 0;
    for (int i = 0; i < 2 && masters[i]; i++)
        add_moves(moves, square_of(masters[i]), squares_of(targets[i]));
    for (; dancers; dancers &= dancers - 1) {
        sashays one = sashays_of(keep_lowest_bit(dancers), open);
        add_moves(moves, square_of(dancers), squares_of(one.up | one.down | one.left | one.right));
    }
    return 0;
}

/* The outcome of a move after which make_move says that the game does not go on. */
outcome rbki_sashay_outcome(hall before, cells pair, int mover, const game_options *options);

/* No piece of a running game is surrounded, so there is always a move. */
HOT void survey(state *now, const game_options *options) {
    (void)options;
    generate(&now->moves, hall_of(&now->position), now->turn);
}

HOT void advance(state *next, const position *before, int turn, const game_options *options,
                 int from, int to) {
    hall board = hall_of(before);
    if (make_move(&board, pair_of(from, to))) {
        generate(&next->moves, board, !turn);
    } else {
        next->outcome = rbki_sashay_outcome(hall_of(before), pair_of(from, to), turn, options);
        next->moves.movers = 0;
    }
    store_hall(&next->position, board);
    next->turn = !turn;
}

HOT bool make(position *after, const position *before, int from, int to) {
    hall board = hall_of(before);
    bool goes_on = make_move(&board, pair_of(from, to));
    store_hall(after, board);
    return goes_on;
}

HOT int count_moves(const position *after, int turn, const game_options *options) {
    (void)options;
    return generate(NULL, hall_of(after), turn);
}

extern INTERNAL const generator rbki_sashay_plain, rbki_sashay_fast;

#endif
