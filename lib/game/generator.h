/*
 * Makes a game's two generators, one for any processor and one for fast ones. The game includes
 * this last, having named them in PLAIN_GENERATOR and FAST_GENERATOR and defined, ALWAYS_INLINE:
 *
 *     survey(now, options)                            as in `generator`
 *     advance(next, before, turn, options, from, to)  as there, but from `before` into `next`
 *     count_replies(before, turn, options, from, to)  the number of moves that advance would find
 */
#ifndef RBKI_GAME_GENERATOR_H
#define RBKI_GAME_GENERATOR_H

#include "game/rules.h"

typedef uint64_t perft_function(const state *now, const game_options *options, unsigned depth);

/* The last ply is counted without being played. */
ALWAYS_INLINE uint64_t perft_for(int turn, const state *now, const game_options *options,
                                 unsigned depth, perft_function *deeper) {
    rbk_move moves[RBK_MOST_MOVES];
    const rbk_move *move = moves, *end = pack_moves(&now->moves, moves);
    const position *before = &now->position;
    uint64_t count = 0;
    if (depth == 1)
        return (uint64_t)(end - moves);
    for (; depth == 2 && move < end; move++)
        count += count_replies(before, turn, options, packed_from(*move), packed_to(*move));
    for (state next; move < end; move++) {
        advance(&next, before, turn, options, packed_from(*move), packed_to(*move));
        count += deeper(&next, options, depth - 1);
    }
    return count;
}

/* Each side has its own copy, in which "forward" and "own" are constants. */
ALWAYS_INLINE uint64_t perft(const state *now, const game_options *options, unsigned depth,
                             perft_function *deeper) {
    return now->turn == RBK_WHITE ? perft_for(RBK_WHITE, now, options, depth, deeper)
                                  : perft_for(RBK_BLACK, now, options, depth, deeper);
}

static void plain_survey(state *now, const game_options *options) {
    survey(now, options);
}

static void plain_advance(state *now, const game_options *options, int from, int to) {
    advance(now, &now->position, now->turn, options, from, to);
}

static uint64_t plain_perft(const state *now, const game_options *options, unsigned depth) {
    return perft(now, options, depth, plain_perft);
}

const generator PLAIN_GENERATOR = {plain_survey, plain_advance, plain_perft};

#ifdef FAST_CPU
FAST_CPU static void fast_survey(state *now, const game_options *options) {
    survey(now, options);
}

FAST_CPU static void fast_advance(state *now, const game_options *options, int from, int to) {
    advance(now, &now->position, now->turn, options, from, to);
}

FAST_CPU static uint64_t fast_perft(const state *now, const game_options *options, unsigned depth) {
    return perft(now, options, depth, fast_perft);
}

const generator FAST_GENERATOR = {fast_survey, fast_advance, fast_perft};
#else
const generator FAST_GENERATOR = {plain_survey, plain_advance, plain_perft};
#endif

#endif
