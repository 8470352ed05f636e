/*
 * The entry points of a game's `generator`. A game includes this once for each kind of processor,
 * after defining these as HOT:
 *
 *     survey(now, options)                            as in `generator`
 *     advance(next, before, turn, options, from, to)  as there, but from `before` into `next`
 *     make(after, before, from, to)                   only the position; false if the game is over
 *     count_moves(after, turn, options)               the number of moves that advance would find
 */
#ifndef RBKI_GAME_GENERATOR_H
#define RBKI_GAME_GENERATOR_H

#include "game/rules.h"

FOR_CPU static uint64_t perft(const state *now, const game_options *options, unsigned depth);

/* pack_moves, but writing three at a time, as the length of each piece's run is hard to predict. */
HOT const rbk_move *pack_ahead(const move_set *moves, rbk_move *list) {
    for (uint64_t movers = moves->movers; movers;) {
        int from = take_bit(&movers);
        uint64_t targets = moves->targets[from];
        rbk_move *next = list;
        list += count_bits(targets);
        do
            for (int i = 0; i < 3; i++, targets &= targets - 1)
                *next++ = packed(from, lowest_bit(targets | bit(PACKED_SQUARES - 1)));
        while (targets);
    }
    return list;
}

/* The last ply is counted without being played. Two short loops pipeline better than a long one. */
HOT uint64_t count_replies(int turn, const position *before, const game_options *options,
                           const rbk_move *move, const rbk_move *end) {
    position after[RBK_MAX_MOVES / 2];
    size_t made = 0;
    for (; move < end; move++)
        made += make(&after[made], before, packed_from(*move), packed_to(*move));
    uint64_t count = 0;
    for (size_t i = 0; i < made; i++)
        count += (uint64_t)count_moves(&after[i], !turn, options);
    return count;
}

HOT uint64_t perft_for(int turn, const state *now, const game_options *options, unsigned depth) {
    rbk_move moves[RBK_MAX_MOVES];
    const rbk_move *move = moves, *end = pack_ahead(&now->moves, moves);
    const position *before = &now->position;
    uint64_t count = 0;
    if (depth == 1)
        return (uint64_t)(end - moves);
    if (depth == 2)
        return count_replies(turn, before, options, move, end);
    for (state next; move < end; move++) {
        advance(&next, before, turn, options, packed_from(*move), packed_to(*move));
        count += perft(&next, options, depth - 1);
    }
    return count;
}

/* Each side has its own copy, in which "forward" and "own" are constants. */
FOR_CPU static uint64_t perft(const state *now, const game_options *options, unsigned depth) {
    return now->turn == RBK_WHITE ? perft_for(RBK_WHITE, now, options, depth)
                                  : perft_for(RBK_BLACK, now, options, depth);
}

FOR_CPU static void survey_state(state *now, const game_options *options) {
    survey(now, options);
}

FOR_CPU static void advance_state(state *now, const game_options *options, int from, int to) {
    advance(now, &now->position, now->turn, options, from, to);
}

#define GENERATOR                                                                                  \
    { survey_state, advance_state, perft }

#endif
