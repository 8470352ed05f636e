/* A table's growing arrays. They share one block of memory, so that a clone is one copy. */
#ifndef RBKI_MASTERY_POOLS_H
#define RBKI_MASTERY_POOLS_H

#include <rulebook/mastery.h>

#include <stdbool.h>

/* The sanitizers see only the whole block, so debug builds check each pool's bounds themselves. */
#if defined(NDEBUG) || !defined(__GNUC__)
#define ASSERT(condition) ((void)0)
#else
#define ASSERT(condition) ((condition) ? (void)0 : __builtin_trap())
#endif

typedef enum pool_name {
    TEXT,       /* char: the names, each with its NUL */
    NAMES,      /* struct name */
    NAME_INDEX, /* rbk_name: the first name of each hash bucket */
    MASTERIES,  /* rbk_definition: the masteries that the host has defined */
    TEMPLATES,  /* struct template: the abilities of those */
    CARDS,      /* struct card, by id */
    OPTIONS,    /* uint32_t: those of the decision that waits */
    ANSWER,     /* uint32_t: the latest answer */
    TARGETS,    /* struct listed_card, by entry */
    BATCHED,    /* uint32_t: "one or more" triggers that have fired on the present batch */
    SOURCE,     /* char: the text of the definitions */
    STATEMENTS, /* struct statement: that text, compiled */
    NODES,      /* struct node: the arguments of those statements */
    CHOSEN,     /* uint32_t: the cards that the running text calls "the chosen" */
    LOOPS,      /* struct listed_card: the turns that its loops have left, the next one last */
    CLAUSES,    /* struct node: those of the abilities that have no text, in the same order */
    SCRATCH,    /* struct sorted: of no meaning between calls */

    /* Any step may add a few items to these without asking first: see rbki_make_room. */
    ABILITIES, /* struct ability, by id */
    GIVEN,     /* uint32_t: the abilities that other cards than their holders use, by id */
    COUNTERS,  /* struct counters, by holder; of place 0 for a gap */
    ENTRIES,   /* struct entry: the stack from the bottom, waiting triggers, then candidates */
    QUEUE,     /* struct action: applied ones, ready ones, then those yet to be replaced */
    UNMATCHED, /* struct logged: events that have yet to be matched with triggers */
    LOG,       /* struct logged */
    REPLACED,  /* uint32_t: the replacements that the present action has met */
    DEFENDERS, /* struct defender */
    WEAPONS,   /* uint32_t: the wielded ones */
    WOUNDED,   /* uint32_t: cards with damage, in the order they took it; 0 for one since healed */
    TO_CHECK,  /* uint32_t: the only cards that the next state check need look at */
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

static inline uint32_t take_slot(struct pool *pool) {
    ASSERT(pool->count < pool->capacity);
    return pool->count++;
}

#define COUNT(table, pool) ((table)->pools.of[pool].count)
#define ITEMS(type, table, pool) ((type *)(table)->pools.of[pool].items)
#define APPEND(type, table, pool) (&ITEMS(type, table, pool)[take_slot(&(table)->pools.of[pool])])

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

/* Opens a gap of `count` items, which must have been reserved, and returns it. */
void *rbki_insert(rbk_mastery *table, pool_name pool, uint32_t index, uint32_t count);
void rbki_erase(rbk_mastery *table, pool_name pool, uint32_t index, uint32_t count);

/* In a pool that is kept "by" some number: the first index where that is at least `key`. */
uint32_t rbki_lower_bound(const rbk_mastery *table, pool_name pool, uint32_t key);

#endif
