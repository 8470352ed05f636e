/* The move generator. It reads only the visible board, and moves any number of pieces at once. */
#ifndef RBKI_SASHAY_MOVES_H
#define RBKI_SASHAY_MOVES_H

#include "game/choice.h"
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

/* Sorts the moves by the square they start from. */
HOT void collect(move_set *moves, hall board, int turn) {
    cells masters = party(board, turn) & board.masters, diagonal = diagonal_moves(board, masters);
    uint64_t open = squares_of(open_cells(board));
    /* No piece of a running game is surrounded, so each has a move. */
    uint64_t movers = squares_of(party(board, turn)), dancers = movers;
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

/* The last ply is counted without being played. */
HOT bool can_count(const game_options *options, unsigned depth) {
    (void)options;
    return depth == 1;
}

HOT uint64_t count_sequences(const position *after, size_t count, int turn, unsigned depth) {
    (void)depth;
    uint64_t moves = 0;
    for (size_t i = 0; i < count; i++) {
        hall board = hall_of(&after[i]);
        cells own = party(board, turn);
        moves += (uint64_t)(count_in(straight_moves(board, own)) +
                            count_bits(diagonal_moves(board, own & board.masters)));
    }
    return moves;
}

/* Chooses a cell to arrive on, and looks back from it for the piece that came. */
HOT rbk_move any_move(const position *after, int turn, const game_options *options,
                      uint64_t *random) {
    (void)options;
    hall board = hall_of(after);
    cells own = party(board, turn), masters = own & board.masters, arrivals[LANE_COUNT + 1];
    lanes straight = straight_moves(board, own);
    store_lanes(arrivals, straight);
    arrivals[LANE_COUNT] = diagonal_moves(board, masters);
    int chosen = random_bit(arrivals, LANE_COUNT + 1, random), lane = chosen >> 6, at = chosen & 63;
    cells to = bit(at), from;
    if (lane == LANE_COUNT) {
        /* The second Master's moves have the colour that the first's lack, if need be by a shift.
         */
        cells first = keep_lowest_bit(masters);
        from = to & colour_of(first) ? first : masters ^ first;
        to >>= !(to & colour_of(from));
    } else {
        bool is_along_rank = lane % 2, came_from_below = lane < LANE_COUNT / 2;
        cells line = own & ~to & (is_along_rank ? FLOOR : FILE_A << at % STRIDE);
        from = came_from_below ? bit(highest_bit(line & (to - 1))) : line & ~(to - 1);
    }
    /* Of several cells in `from`, the lowest is the nearest. */
    return packed(square_of(from), square_of(to));
}

extern INTERNAL const generator rbki_sashay_plain, rbki_sashay_fast;

#endif
