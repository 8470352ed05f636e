/* A table's growing arrays. They share one block, so that a clone is one copy. */
#ifndef RBKI_MASTERY_POOLS_H
#define RBKI_MASTERY_POOLS_H

#include <rulebook/mastery.h>

#include <stdbool.h>

typedef enum pool_name {
    TEXT,        /* char: the names, each with its NUL */
    NAMES,       /* struct name */
    DEFINITIONS, /* rbk_definition: the host's masteries */
    TEMPLATES,   /* struct terms: the abilities of those */
    CARDS,       /* struct card, by id */
    ABILITIES,   /* struct ability, by id */
    COUNTERS,    /* struct counters, by holder */
    ENTRIES,     /* struct entry: the stack from the bottom, waiting triggers, then candidates */
    QUEUE,       /* struct action: applied ones, ready ones, then those yet to be replaced */
    FRESH,       /* struct logged: events that may still trigger something */
    LOG,         /* struct logged */
    OPTIONS,     /* uint32_t */
    ANSWER,      /* uint32_t */
    REPLACED,    /* uint32_t: the replacements that the current action has met */
    DEFENDERS,   /* struct defender */
    WOUNDED,     /* uint32_t: the only cards that state checks need look at */
    SCRATCH,     /* uint64_t: keys to sort, of no meaning between calls */
    POOL_COUNT
} pool_name;

struct pool {
    void *items;
    uint32_t count, capacity;
};

struct pools {
    struct pool of[POOL_COUNT];
    unsigned char *block;
    size_t size;
};

/*
 * Nothing is changed until there is room for it, which is what makes calls atomic. Making room may
 * move every pool, so it comes before any pointer into one is taken.
 */
rbk_status rbki_reserve(rbk_mastery *table, pool_name pool, size_t more, rbk_error *error);

/* Reserves the few items that any one step or call may add without asking again. */
rbk_status rbki_make_room(rbk_mastery *table, rbk_error *error);

/* Reserves `more[pool]` items in every pool. */
rbk_status rbki_reserve_all(rbk_mastery *table, const size_t more[POOL_COUNT], rbk_error *error);

/* Gives `copy`, which so far shares the block of another table, a block of its own. */
rbk_status rbki_unshare_pools(rbk_mastery *copy);

size_t rbki_item_size(pool_name pool);

/* Opens a gap of `count` items, which must have been reserved, and returns it. */
void *rbki_insert(rbk_mastery *table, pool_name pool, uint32_t index, uint32_t count);
void rbki_erase(rbk_mastery *table, pool_name pool, uint32_t index, uint32_t count);

/* In CARDS, ABILITIES or COUNTERS: the first index whose id or holder is at least `key`. */
uint32_t rbki_lower_bound(const rbk_mastery *table, pool_name pool, uint32_t key);

void rbki_sort(uint64_t *keys, size_t count);

#endif
