/* What game/generator.h needs for batches, perft and playouts. */
#ifndef RBKI_SASHAY_BULK_H
#define RBKI_SASHAY_BULK_H

#include "game/choice.h"
#include "sashay/moves.h"

/* A flood's length cannot be predicted, so several games share the wait. Endings are left over. */
HOT uint64_t advance_together(const pending_move *moves, size_t count) {
    cells reached[MOST_PENDING + LANE_COUNT], open[MOST_PENDING + LANE_COUNT];
    cells partners[MOST_PENDING];
    uint64_t endings = 0;
    for (size_t i = 0; i < count; i++) {
        state *now = moves[i].now;
        hall board = hall_of(&now->position);
        diagonals ways = {0};
        if (UNLIKELY(!make_move(&board, pair_of(moves[i].from, moves[i].to)))) {
            endings |= bit((int)i);
        } else {
            store_hall(&now->position, board);
            now->turn = !now->turn;
            ways = diagonals_of(board, party(board, now->turn) & board.masters);
        }
        reached[i] = ways.starts;
        open[i] = ways.open;
        partners[i] = ways.partners;
    }
    store_lanes(&reached[count], in_all(0));
    store_lanes(&open[count], in_all(0));
    for (size_t i = 0; i < count; i += LANE_COUNT)
        store_lanes(&reached[i], flood_each(lanes_from(&reached[i]), lanes_from(&open[i])));
    for (size_t i = 0; i < count; i++) {
        state *now = moves[i].now;
        if (!has_bit(endings, (int)i))
            collect_with(&now->moves, hall_of(&now->position), now->turn, reached[i] | partners[i]);
    }
    return endings;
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

#endif
