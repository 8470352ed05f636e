/*
 * The order in which the search tries moves. Alpha-beta is fastest when the best move comes first,
 * so a quiet move earns merit each time that it refutes the opponent's move, and is then tried
 * sooner.
 */
#ifndef RBKI_BOTS_ORDERING_H
#define RBKI_BOTS_ORDERING_H

#include "bots/judge.h"

enum {
    MOVE_CODES = MAX_SQUARES * PACKED_SQUARES,
    REPLY_SLOTS = 1 << 14,
    MOST_MERIT = 4096,
    /*
     * The rank of a killer: a move that has just refuted another at the same ply. It is above the
     * rank that merit can give to a quiet move.
     */
    KILLER = 2 * MOST_MERIT + 100,
    /* The rank of the best move that the hash table remembers, which goes first. */
    TABLE_MOVE = 32000
};

/* How well quiet moves have done, from -MOST_MERIT to MOST_MERIT. */
typedef struct merits {
    int16_t by_move[2][MOVE_CODES];
    /* A move's merit as a reply, indexed by a hash of the move and the one before it. */
    int16_t by_reply[REPLY_SLOTS];
} merits;

static inline unsigned reply_slot(unsigned previous, unsigned move) {
    return (previous * 2654435761U / (UINT32_MAX / REPLY_SLOTS + 1) + move) % REPLY_SLOTS;
}

static inline int merit_of(const merits *known, int side, unsigned previous, unsigned move) {
    return known->by_move[side][move] + known->by_reply[reply_slot(previous, move)];
}

/*
 * Adds `amount` to a merit. The nearer the merit is to its limit in that direction, the less is
 * added, so it never passes MOST_MERIT.
 */
static inline void nudge(int16_t *merit, int amount) {
    *merit = (int16_t)(*merit + amount - *merit * (amount < 0 ? -amount : amount) / MOST_MERIT);
}

static inline void add_merit(merits *known, int side, unsigned previous, unsigned move,
                             int amount) {
    nudge(&known->by_move[side][move], amount);
    nudge(&known->by_reply[reply_slot(previous, move)], amount);
}

/*
 * Swaps the highest-ranked move between `next` and `end` into `next`. This is cheaper than sorting,
 * since the search leaves most lists after a move or two.
 */
static inline void select_best(ranked_move *next, const ranked_move *end) {
    ranked_move *best = next;
    int best_rank = next->rank;
    for (ranked_move *other = next + 1; other < end; other++) {
        best = other->rank > best_rank ? other : best;
        best_rank = at_least(best_rank, other->rank);
    }
    ranked_move displaced = *next;
    *next = *best;
    *best = displaced;
}

#endif
