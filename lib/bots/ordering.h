/* The order in which moves are tried, learned from those that refuted earlier ones. */
#ifndef RBKI_BOTS_ORDERING_H
#define RBKI_BOTS_ORDERING_H

#include "bots/judge.h"

enum {
    MOVE_CODES = MAX_SQUARES * PACKED_SQUARES,
    REPLY_SLOTS = 1 << 14,
    MOST_MERIT = 4096,
    KILLER = 2 * MOST_MERIT + 100, /* A rank above that of any other quiet move. */
    TABLE_MOVE = 32000             /* The rank of the hash table's move. */
};

/* How well quiet moves have done, from -MOST_MERIT to MOST_MERIT. */
typedef struct merits {
    int16_t by_move[2][MOVE_CODES];
    int16_t by_reply[REPLY_SLOTS]; /* By a hash of the move and the one before it. */
} merits;

static inline unsigned reply_slot(unsigned previous, unsigned move) {
    return (previous * 2654435761U / (UINT32_MAX / REPLY_SLOTS + 1) + move) % REPLY_SLOTS;
}

static inline int merit_of(const merits *known, int side, unsigned previous, unsigned move) {
    return known->by_move[side][move] + known->by_reply[reply_slot(previous, move)];
}

/* The nearer a merit is to its limit, the less it moves that way. */
static inline void nudge(int16_t *merit, int amount) {
    *merit = (int16_t)(*merit + amount - *merit * (amount < 0 ? -amount : amount) / MOST_MERIT);
}

static inline void add_merit(merits *known, int side, unsigned previous, unsigned move,
                             int amount) {
    nudge(&known->by_move[side][move], amount);
    nudge(&known->by_reply[reply_slot(previous, move)], amount);
}

/* Brings the best of the moves from `next` up to `end` to the front. Most lists end early. */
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
