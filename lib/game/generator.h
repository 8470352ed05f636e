/*
 * Builds a game's `generator` table, which rules.h describes, from the game's own inline functions.
 * A game includes this file once for each kind of processor. It first defines SQUARE_COUNT, and
 * these functions:
 *
 * survey(now, options)
 *     Finds the outcome and legal moves of the position in `now`.
 * advance(next, before, turn, options, from, to)
 *     Plays a move from the position `before`, and fills in the whole state `next`.
 * advance_together(moves, count)
 *     Plays a move in each of several games. Returns a bit for each move that it has left to be
 *     played by advance().
 * make(after, before, from, to)
 *     Makes only the position after a move. Returns false if the move has ended the game by a
 *     capture or an arrival. It does not look for mate or stalemate.
 * any_move(after, turn, options, random)
 *     Returns a random legal move, packed, in a position from make(); NO_MOVE if there is none.
 * count_sequences(after, count, turn, depth)
 *     Counts the sequences of `depth` moves from each of `count` positions from make(), in all.
 * can_count(options, depth)
 *     Says whether count_sequences() can be used with these options and this depth.
 */
#ifndef RBKI_GAME_GENERATOR_H
#define RBKI_GAME_GENERATOR_H

#include "game/random_bit.h"
#include "game/rules.h"
#include "game/vector.h"

enum {
    /* A smaller batch is played game by game, since most of a vector would go to waste. */
    FEWEST_TOGETHER = 8
};

FOR_CPU static void survey_state(state *now, const game_options *options) {
    survey(now, options);
}

FOR_CPU NEVER_INLINE static void advance_from(state *next, const position *before, int turn,
                                              const game_options *options, int from, int to) {
    advance(next, before, turn, options, from, to);
}

FOR_CPU static void advance_state(state *now, const game_options *options, int from, int to) {
    advance_from(now, &now->position, now->turn, options, from, to);
}

FOR_CPU static void advance_all(const pending_move *moves, size_t count) {
    uint64_t left = count < FEWEST_TOGETHER ? bit((int)count) - 1 : advance_together(moves, count);
    while (left) {
        const pending_move *move = &moves[take_bit(&left)];
        advance_state(move->now, move->options, move->from, move->to);
    }
}

/*
 * Lists each move as `from * row + to`, as number_moves() does, but faster. It may overwrite up to
 * eight entries past the last move.
 */
HOT rbk_move *number_quickly(const move_set *moves, int row, rbk_move *list) {
    for (uint64_t movers = moves->movers; movers;) {
        int from = take_bit(&movers);
        list = append_bits(list, &moves->targets[from], SQUARE_COUNT, (rbk_move)(from * row));
    }
    return list;
}

FOR_CPU static size_t list_moves(const move_set *moves, rbk_move *list) {
    return (size_t)(number_quickly(moves, SQUARE_COUNT, list) - list);
}

/*
 * Picks a random move, packed. The loop always runs MAX_PIECES times, so it has no branch to
 * mispredict. The rounds after the last piece that can move add an empty set of targets.
 */
FOR_CPU static rbk_move choose_move(const move_set *moves, uint64_t *random) {
    uint64_t targets[MAX_PIECES], movers = moves->movers;
    int origins[MAX_PIECES];
    UNROLLED_FOR(int i = 0; i < MAX_PIECES; i++, movers &= movers - 1) {
        origins[i] = lowest_bit(movers ? movers : moves->movers);
        targets[i] = moves->targets[origins[i]] & (0 - (uint64_t)(movers != 0));
    }
    rbk_move chosen = (rbk_move)random_bit(targets, MAX_PIECES, random);
    return packed(origins[packed_from(chosen)], packed_to(chosen));
}

/*
 * Plays random moves. Between them it keeps only the position, and never builds a move_set. Only
 * the last move goes through advance(), which finds the outcome and legal moves after it.
 */
FOR_CPU static uint32_t play_out(state *now, const game_options *options, uint64_t *random,
                                 uint32_t max_plies) {
    rbk_move move = choose_move(&now->moves, random);
    position spare, *at = &now->position, *after = &spare;
    int turn = now->turn;
    uint64_t seed = *random;
    uint32_t plies = 1;
    for (; plies < max_plies && make(after, at, packed_from(move), packed_to(move)); plies++) {
        rbk_move reply = any_move(after, !turn, options, &seed);
        if (reply == NO_MOVE)
            break;
        position *used = at;
        at = after;
        after = used;
        turn = !turn;
        move = reply;
    }
    *random = seed;
    advance_from(now, at, turn, options, packed_from(move), packed_to(move));
    return plies;
}

/*
 * Counts the sequences of `depth` moves. Where can_count() allows, it makes the position after each
 * move and hands them all to the game's faster count_sequences(). Otherwise it recurses.
 */
FOR_CPU static uint64_t perft(const state *now, const game_options *options, unsigned depth) {
    rbk_move moves[RBK_MAX_MOVES];
    const rbk_move *move = moves, *end = number_quickly(&now->moves, PACKED_SQUARES, moves);
    if (depth == 1)
        return (uint64_t)(end - moves);
    if (can_count(options, depth - 1)) {
        position after[RBK_MAX_MOVES / 2];
        size_t made = 0;
        for (; move < end; move++)
            made += make(&after[made], &now->position, packed_from(*move), packed_to(*move));
        return count_sequences(after, made, !now->turn, depth - 1);
    }
    uint64_t count = 0;
    for (state next; move < end; move++) {
        advance_from(&next, &now->position, now->turn, options, packed_from(*move),
                     packed_to(*move));
        count += perft(&next, options, depth - 1);
    }
    return count;
}

#define GENERATOR                                                                                  \
    { survey_state, advance_state, advance_all, list_moves, choose_move, play_out, perft }

#endif
