/* The short cuts that game/generator.h uses for batches, perft and playouts. It describes each. */
#ifndef RBKI_SASHAY_BULK_H
#define RBKI_SASHAY_BULK_H

#include "game/random_bit.h"
#include "sashay/moves.h"

/*
 * Plays a move in each of several games. Finding the waltzes takes a loop whose length the
 * processor cannot predict, so that loop is run for several games at once, one in each lane. A move
 * that ends its game is not played, and the result has a bit for each such move.
 */
HOT uint64_t advance_together(const pending_move *moves, size_t count) {
    cells reached[MOST_PENDING + LANE_COUNT], open[MOST_PENDING + LANE_COUNT];
    cells partners[MOST_PENDING];
    uint64_t endings = 0;
    for (size_t i = 0; i < count; i++) {
        state *now = moves[i].now;
        sashay_board board = board_of(&now->position);
        diagonals ways = {0};
        if (UNLIKELY(!make_move(&board, pair_of(moves[i].from, moves[i].to)))) {
            endings |= bit((int)i);
        } else {
            store_board(&now->position, board);
            now->turn = !now->turn;
            ways = diagonals_of(board, pieces_of(board, now->turn) & board.masters);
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
            collect_with(&now->moves, board_of(&now->position), now->turn,
                         reached[i] | partners[i]);
    }
    return endings;
}

/* count_sequences() only counts each position's moves, so it serves for the last ply alone. */
HOT bool can_count(const game_options *options, unsigned depth) {
    (void)options;
    return depth == 1;
}

HOT uint64_t count_sequences(const position *after, size_t count, int turn, unsigned depth) {
    (void)depth;
    uint64_t moves = 0;
    for (size_t i = 0; i < count; i++) {
        sashay_board board = board_of(&after[i]);
        cells own = pieces_of(board, turn);
        moves += (uint64_t)(count_in(straight_moves(board, own)) +
                            count_bits(diagonal_moves(board, own & board.masters)));
    }
    return moves;
}

/*
 * The packed move that one bit of diagonal_moves() stands for. A bit on the first Master's colour
 * is that Master's. Any other is the second Master's, and lies one cell too high if the two Masters
 * stand on the same colour.
 */
HOT rbk_move diagonal_move_to(cells arrival, cells masters) {
    cells first = keep_lowest_bit(masters);
    cells from = arrival & colour_of(first) ? first : masters ^ first;
    bool is_shifted = !(arrival & colour_of(from));
    return packed(square_of(from), square_of(arrival >> is_shifted));
}

/*
 * The packed move that bit `index` in one lane of straight_moves() stands for. The piece that moves
 * is the mover's nearest piece behind that cell.
 */
HOT rbk_move straight_move_to(int index, int lane, cells own) {
    bool is_along_rank = lane % 2, came_from_below = lane < LANE_COUNT / 2;
    cells to = bit(index), line = own & ~to & (is_along_rank ? FLOOR : FILE_A << index % STRIDE);
    cells from = came_from_below ? bit(highest_bit(line & (to - 1))) : line & ~(to - 1);
    /*
     * If the piece came from above, `from` may have several cells. The lowest is the nearest, and
     * square_of() takes that one.
     */
    return packed(square_of(from), square_of(to));
}

/*
 * Picks a random legal move without listing the moves. It picks one of the cells on which moves
 * end, and then looks back from it for the piece.
 */
HOT rbk_move any_move(const position *after, int turn, const game_options *options,
                      uint64_t *random) {
    (void)options;
    sashay_board board = board_of(after);
    cells own = pieces_of(board, turn), masters = own & board.masters, arrivals[LANE_COUNT + 1];
    store_lanes(arrivals, straight_moves(board, own));
    arrivals[LANE_COUNT] = diagonal_moves(board, masters);
    int chosen = random_bit(arrivals, LANE_COUNT + 1, random), lane = chosen >> 6;
    return lane == LANE_COUNT ? diagonal_move_to(bit(chosen & 63), masters)
                              : straight_move_to(chosen & 63, lane, own);
}

#endif
