/* The hash table: what earlier searches found out about positions. */
#ifndef RBKI_BOTS_TABLE_H
#define RBKI_BOTS_TABLE_H

#include "bots/score.h"
#include "core/compiler.h"

#include <stdint.h>

/* What an entry's score says, as bits. With both it is exact. */
enum {
    AT_LEAST = 1,
    AT_MOST = 2,
    NO_EVALUATION = INT16_MIN
};

typedef struct entry {
    uint32_t check; /* The half of the key that did not choose the bucket. */
    uint16_t move;
    int16_t score; /* A forced result is counted from this position, not from the root. */
    int16_t evaluation;
    uint8_t depth;
    uint8_t bound_and_age;
} entry;

/* The first entry keeps the deepest search of this age, and the second the latest. */
typedef struct bucket {
    entry deep, recent;
} bucket;

typedef struct table {
    bucket *buckets;
    uint32_t count;
    uint8_t age; /* Rises by 4 with each search, clear of the bound's bits. */
} table;

static inline bucket *bucket_for(const table *known, uint64_t key) {
    return &known->buckets[(key >> 32) * known->count >> 32];
}

static inline int bound_of(const entry *found) {
    return found->bound_and_age & (AT_LEAST | AT_MOST);
}

static inline int score_of(const entry *found, int ply) {
    return is_decided(found->score) ? found->score - (found->score > 0 ? ply : -ply) : found->score;
}

static inline const entry *look_up(const table *known, uint64_t key) {
    const bucket *both = bucket_for(known, key);
    const entry *found = both->deep.check == (uint32_t)key ? &both->deep : &both->recent;
    return found->check == (uint32_t)key && bound_of(found) ? found : NULL;
}

/* `fresh` has its score from the root's point of view, its bound, and no check. */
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
