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
HOT lanes straight_moves(sashay_board board, cells pieces) {
    lanes steps = both(stride(in_all(pieces & board.masters), 1), in_all(FLOOR ^ board.masters));
    return either(slide(pieces & ~board.masters, open_cells(board)), steps);
}

ALWAYS_INLINE cells colour_of(cells cell) {
    return cell & EVEN_CELLS ? EVEN_CELLS : ~EVEN_CELLS;
}

/*
 * Waltzes and diagonal pirouettes keep to one colour, so one flood serves two Masters: if both have
 * the same, the second moves on a copy of it that lies one bit higher.
 */
typedef struct diagonals {
    cells starts, open, partners;
} diagonals;

HOT diagonals diagonals_of(sashay_board board, cells masters) {
    cells first = keep_lowest_bit(masters), second = masters ^ first, colour = colour_of(first);
    cells open = open_cells(board), dancers = board.occupied ^ board.masters;
    int shift = (second & colour) != 0;
    cells starts = first | second << shift;
    return (diagonals){starts, (open & colour) | (open << shift & ~colour),
                       diagonal_to(starts) & ((dancers & colour) | (dancers << shift & ~colour))};
}

/* Each bit is exactly one move, and for a single Master it is the cell itself. */
HOT cells diagonal_moves(sashay_board board, cells masters) {
    diagonals ways = diagonals_of(board, masters);
    return flood(ways.starts, ways.open) | ways.partners;
}

/* One Master's share of the diagonal moves of `masters`, in its own cells. */
ALWAYS_INLINE cells share_of(cells master, cells masters, cells diagonal) {
    bool is_shifted = masters & (master - 1) & colour_of(master);
    return diagonal >> is_shifted & colour_of(master);
}

/* Finds the moves of as many Dancers as there are lanes, and returns the Dancers that are left. */
HOT uint64_t collect_sashays(move_set *moves, uint64_t dancers, uint64_t open) {
    uint64_t each[LANE_COUNT], targets[LANE_COUNT];
    /* A lane that is left over takes the first Dancer again. */
    UNROLLED_FOR(int i = 0; i < LANE_COUNT; i++, dancers &= dancers - 1)
        each[i] = i && !dancers ? each[0] : keep_lowest_bit(dancers);
    store_lanes(targets, slide_each(LANES(each[0], each[1], each[2], each[3]), open));
    UNROLLED_FOR(int i = 0; i < LANE_COUNT; i++)
        moves->targets[lowest_bit(each[i])] = targets[i];
    return dancers;
}

/* Sorts the moves by the square they start from, given the diagonal moves of the side's Masters. */
HOT void collect_with(move_set *moves, sashay_board board, int turn, cells diagonal) {
    cells masters = pieces_of(board, turn) & board.masters;
    uint64_t open = squares_of(open_cells(board));
    /* No piece of a running game is surrounded, so each has a move. */
    uint64_t movers = squares_of(pieces_of(board, turn)), dancers = movers;
    for (cells set = masters; set; set &= set - 1) {
        cells master = keep_lowest_bit(set);
        cells targets =
            share_of(master, masters, diagonal) | (beside(master) & (FLOOR ^ board.masters));
        moves->targets[square_of(master)] = squares_of(targets);
        dancers ^= bit(square_of(master));
    }
    while (dancers)
        dancers = collect_sashays(moves, dancers, open);
    moves->movers = movers;
}

HOT void collect(move_set *moves, sashay_board board, int turn) {
    collect_with(moves, board, turn, diagonal_moves(board, pieces_of(board, turn) & board.masters));
}

/* The outcome of a move after which make_move says that the game does not go on. */
outcome rbki_sashay_outcome(sashay_board before, cells pair, int mover,
                            const game_options *options);

/* No piece of a running game is surrounded, so there is always a move. */
HOT void survey(state *now, const game_options *options) {
    (void)options;
    collect(&now->moves, board_of(&now->position), now->turn);
}

HOT void advance(state *next, const position *before, int turn, const game_options *options,
                 int from, int to) {
    sashay_board board = board_of(before);
    if (make_move(&board, pair_of(from, to))) {
        collect(&next->moves, board, !turn);
    } else {
        next->outcome = rbki_sashay_outcome(board_of(before), pair_of(from, to), turn, options);
        next->moves.movers = 0;
    }
    store_board(&next->position, board);
    next->turn = !turn;
}

HOT bool make(position *after, const position *before, int from, int to) {
    sashay_board board = board_of(before);
    bool goes_on = make_move(&board, pair_of(from, to));
    store_board(after, board);
    return goes_on;
}

extern INTERNAL const generator rbki_sashay_plain, rbki_sashay_fast;

#endif
