/* The move generator. It reads only the visible board, and moves any number of pieces at once. */
#ifndef RBKI_SASHAY_MOVES_H
#define RBKI_SASHAY_MOVES_H

#include "sashay/lanes.h"
#include "sashay/position.h"

/* The places of the options among the choices. */
enum {
    FIRST_OPTION,
    BOTH_SPIES_OPTION,
    ARRIVAL_OPTION
};

/*
 * Sashays, glides, and pirouettes along a rank or file. In one direction only one piece can reach a
 * cell, so each bit is exactly one move.
 */
HOT lanes straight_moves(hall board, cells pieces) {
    lanes steps = both(stride(in_all(pieces & board.masters), 1), in_all(FLOOR ^ board.masters));
    return either(slide(pieces & ~board.masters, open_cells(board)), steps);
}

ALWAYS_INLINE cells colour_of(cells cell) {
    return cell & EVEN_CELLS ? EVEN_CELLS : ~EVEN_CELLS;
}

/*
 * Waltzes and diagonal pirouettes. They keep to one colour, so one flood serves two Masters: if
 * both have the same, the second moves on a copy of it that lies one bit higher. Each bit is
 * exactly one move, and for a single Master it is the cell itself.
 */
HOT cells diagonal_moves(hall board, cells masters) {
    cells first = keep_lowest_bit(masters), second = masters ^ first, colour = colour_of(first);
    cells open = open_cells(board), dancers = board.occupied ^ board.masters;
    int shift = (second & colour) != 0;
    cells starts = first | second << shift;
    return flood(starts, (open & colour) | (open << shift & ~colour)) |
           (diagonal_to(starts) & ((dancers & colour) | (dancers << shift & ~colour)));
}

/* Finds the moves one piece at a time, to sort them by the square they start from. */
HOT void collect(move_set *moves, hall board, int turn) {
    moves->movers = 0;
    for (cells set = party(board, turn) & ~board.masters; set; set &= set - 1) {
        cells targets = union_of(straight_moves(board, keep_lowest_bit(set)));
        add_moves(moves, square_of(set), squares_of(targets));
    }
    for (cells set = party(board, turn) & board.masters; set; set &= set - 1) {
        cells master = keep_lowest_bit(set);
        cells targets = union_of(straight_moves(board, master)) | diagonal_moves(board, master);
        add_moves(moves, square_of(master), squares_of(targets));
    }
}

/* The outcome of a move after which make_move says that the game does not go on. */
outcome rbki_sashay_outcome(hall before, cells pair, int mover, const game_options *options);

/* No piece of a running game is surrounded, so there is always a move. */
HOT void survey(state *now, const game_options *options) {
    (void)options;
    collect(&now->moves, hall_of(&now->position), now->turn);
}

HOT void advance(state *next, const position *before, int turn, const game_options *options,
                 int from, int to) {
    hall board = hall_of(before);
    if (make_move(&board, pair_of(from, to))) {
        collect(&next->moves, board, !turn);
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
    hall board = hall_of(after);
    cells own = party(board, turn);
    return count_in(straight_moves(board, own)) +
           count_bits(diagonal_moves(board, own & board.masters));
}

extern INTERNAL const generator rbki_sashay_plain, rbki_sashay_fast;

#endif
