/*
 * Sashay's move generator. It moves all of a side's pieces at once. It never looks at which Dancers
 * may be Spies, so the legal moves give no secret away.
 */
#ifndef RBKI_SASHAY_MOVES_H
#define RBKI_SASHAY_MOVES_H

#include "sashay/lanes.h"
#include "sashay/position.h"

/* The indices of Sashay's options in game_options::choices. */
enum {
    FIRST_OPTION,
    BOTH_SPIES_OPTION,
    ARRIVAL_OPTION
};

/*
 * The cells on which the sashays, glides and straight pirouettes of `pieces` end, with a lane for
 * each direction. Only one piece can reach a cell from one direction, so each bit is exactly one
 * move.
 */
HOT lanes straight_moves(sashay_board board, cells pieces) {
    lanes steps = both(stride(in_all(pieces & board.masters), 1), in_all(FLOOR ^ board.masters));
    return either(slide(pieces & ~board.masters, open_cells(board)), steps);
}

/* All the cells that have the same colour as `cell`. */
ALWAYS_INLINE cells colour_of(cells cell) {
    return cell & EVEN_CELLS ? EVEN_CELLS : ~EVEN_CELLS;
}

/*
 * What is needed to find the waltzes and diagonal pirouettes of a side's Masters with one flood().
 *
 * Those moves keep to one colour, so Masters on different colours can share a set without mixing
 * their moves. If both stand on the same colour, the second Master and its copy of the board are
 * shifted up by one bit, onto the unused colour.
 *
 * `starts` has the Masters, `open` the cells that they may cross, and `partners` the Dancers with
 * which they can pirouette diagonally.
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

/*
 * The cells on which the waltzes and diagonal pirouettes of `masters` end, with a bit for each
 * move. If two Masters stand on one colour, the second's bits are one cell too high.
 */
HOT cells diagonal_moves(sashay_board board, cells masters) {
    diagonals ways = diagonals_of(board, masters);
    return flood(ways.starts, ways.open) | ways.partners;
}

/*
 * Picks one Master's moves out of `diagonal`, the result of diagonal_moves() for `masters`, and
 * shifts them back to their true cells.
 */
ALWAYS_INLINE cells share_of(cells master, cells masters, cells diagonal) {
    bool is_shifted = masters & (master - 1) & colour_of(master);
    return diagonal >> is_shifted & colour_of(master);
}

/*
 * Stores the targets of the first four of `dancers`, one in each lane, and returns the other
 * Dancers.
 */
HOT uint64_t collect_sashays(move_set *moves, uint64_t dancers, uint64_t open) {
    uint64_t each[LANE_COUNT], targets[LANE_COUNT];
    /* With fewer than four Dancers, a spare lane repeats the first, which does no harm. */
    UNROLLED_FOR(int i = 0; i < LANE_COUNT; i++, dancers &= dancers - 1)
        each[i] = i && !dancers ? each[0] : keep_lowest_bit(dancers);
    store_lanes(targets, slide_each(LANES(each[0], each[1], each[2], each[3]), open));
    UNROLLED_FOR(int i = 0; i < LANE_COUNT; i++)
        moves->targets[lowest_bit(each[i])] = targets[i];
    return dancers;
}

/* Fills in the move_set of the side `turn`. `diagonal` is diagonal_moves() for its Masters. */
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

/*
 * The outcome of a move for which make_move() has returned false. `pair` has the move's two cells.
 * The result is RESULT_IS_SECRET if it depends on a Spy that the position does not know.
 */
outcome rbki_sashay_outcome(sashay_board before, cells pair, int mover,
                            const game_options *options);

/*
 * game/generator.h describes survey(), advance() and make(). No piece of a running game is
 * surrounded, so survey() always finds a move, and never an ending.
 */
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
