/* The hash table: what earlier searches found out about positions. */
#ifndef RBKI_BOTS_TABLE_H
#define RBKI_BOTS_TABLE_H

#include "bots/score.h"
#include "core/compiler.h"

#include <stdint.h>

/*
 * An entry's bound says whether the true score is at least or at most the stored one. With both
 * bits the score is exact. NO_EVALUATION marks a position that was not evaluated.
 */
enum {
    AT_LEAST = 1,
    AT_MOST = 2,
    NO_EVALUATION = INT16_MIN
};

typedef struct entry {
    uint32_t check; /* The low half of the key, which tells apart the positions in a bucket. */
    uint16_t move;
    int16_t score; /* A forced result counts its plies from this position, not from the root. */
    int16_t evaluation;
    uint8_t depth;
    uint8_t bound_and_age;
} entry;

/*
 * `deep` keeps the entry that was searched most deeply, as long as that is from the present search.
 * `recent` keeps the latest of the others.
 */
typedef struct bucket {
    entry deep, recent;
} bucket;

typedef struct table {
    bucket *buckets;
    uint32_t count;
    uint8_t age; /* Tells searches apart. It rises by 4, to leave the low two bits for the bound. */
} table;

static inline bucket *bucket_for(const table *known, uint64_t key) {
    return &known->buckets[(key >> 32) * known->count >> 32];
}

static inline int bound_of(const entry *found) {
    return found->bound_and_age & (AT_LEAST | AT_MOST);
}

/*
 * An entry's score for a position `ply` plies from the root, with a forced result counted from the
 * root.
 */
static inline int score_of(const entry *found, int ply) {
    return is_decided(found->score) ? found->score - (found->score > 0 ? ply : -ply) : found->score;
}

static inline const entry *look_up(const table *known, uint64_t key) {
    const bucket *both = bucket_for(known, key);
    const entry *found = both->deep.check == (uint32_t)key ? &both->deep : &both->recent;
    return found->check == (uint32_t)key && bound_of(found) ? found : NULL;
}

/*
 * Stores an entry. In `fresh`, a forced result is counted from the root, and `bound_and_age` has
 * only the bound. This fills in the check and the age.
 */
static inline void store(table *known, uint64_t key, int ply, entry fresh) {
    bucket *both = bucket_for(known, key);
    fresh.check = (uint32_t)key;
    fresh.score = (int16_t)score_of(&fresh, -ply);
    fresh.bound_and_age |= known->age;
    bool is_stale = both->deep.bound_and_age - bound_of(&both->deep) != known->age;
    if (both->deep.check == fresh.check) {
        if (is_stale || fresh.depth + 3 >= both->deep.depth)
            both->deep = fresh;
    } else if (is_stale || fresh.depth >= both->deep.depth) {
        both->recent = both->deep;
        both->deep = fresh;
    } else {
        both->recent = fresh;
    }
}

#endif
