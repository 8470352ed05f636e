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

/*
 * Each pool has a name, a type of item, and the room that rbki_make_room keeps free in it. A save
 * holds pools in this order.
 */
// clang-format off
#define EACH_POOL(POOL)                                                                            \
    POOL(MASTERIES, rbk_definition, 0)     /* Those that the host has defined. */                  \
    POOL(TEMPLATES, struct template, 0)    /* The abilities of those masteries. */                 \
    POOL(CARDS, struct card, 0)            /* Sorted by id. */                                     \
    POOL(ABILITIES, struct ability, 1)     /* Sorted by id. */                                     \
    POOL(COUNTERS, struct counters, 2)     /* Sorted by holder. A gap has place 0. */              \
    POOL(ENTRIES, struct entry, 1)         /* The stack and what waits: see entries.h. */          \
    POOL(QUEUE, struct action, 2)          /* The actions under way: see queue.h. */               \
    POOL(UNMATCHED, struct logged, 4)      /* Events yet to be matched with triggers. */           \
    POOL(LOG, struct logged, 5)            /* Events that the host has not cleared. */             \
    POOL(OPTIONS, uint32_t, 0)             /* Those of the decision that waits. */                 \
    POOL(ANSWER, uint32_t, 0)              /* The options that were last picked. */                \
    POOL(REPLACED, uint32_t, 1)            /* Replacements that the present action has met. */     \
    POOL(DEFENDERS, struct defender, 1)    /* Those of the attack under way. */                    \
    POOL(WOUNDED, uint32_t, 2)             /* Damaged cards, oldest wound first. A gap is 0. */    \
    POOL(BATCHED, uint32_t, 0)             /* "One or more" triggers fired by this batch. */       \
    POOL(WEAPONS, uint32_t, 1)             /* Those that are wielded in the attack. */             \
    POOL(TARGETS, struct target, 0)        /* Sorted by the entry that has them. */                \
    POOL(CHOSEN, uint32_t, 0)              /* What the running text calls "the chosen". */         \
    POOL(LOOPS, struct loop_turn, 0)       /* The turns left to its loops, the next last. */       \
    POOL(ANSWERED, uint32_t, 0)            /* The answers that its instruction has had. */         \
    POOL(PAYMENT, struct listed_card, 0)   /* The cards of the latest payment, by means. */        \
    POOL(KNOWN, struct fact, 18)           /* What viewers remember: see knowledge.h. */           \
    POOL(HANDLED, uint32_t, 1)             /* Hidden cards that are being shown or moved. */       \
    POOL(DECLARED, uint32_t, 0)            /* The choices so far of an attack being declared. */   \
    POOL(HISTORY, struct happening, 0)     /* The events that texts ask about, oldest first. */    \
    POOL(NOTES, struct note, 0)            /* What texts have remembered. */                       \
    POOL(INTERRUPTIONS, struct interruption, 0) /* A stack: see engine/interruptions.c. */         \
    POOL(HELD, struct loop_turn, 0)        /* The lists of the resolutions that are in it. */      \
    POOL(HELD_ACTIONS, struct action, 0)   /* The actions that wait for it. */                     \
    POOL(MET, struct listed_card, 0)       /* By block, what the action it replaced had met. */    \
    POOL(PLAYS, struct play, 0)            /* Those that are under way: see plays.h. */            \
    POOL(FACES, struct own_face, 0)        /* Sorted by card: see faces.h. */                      \
    POOL(TRACES, struct trace, 0)          /* Last-known information, sorted by card. */           \
    POOL(TEXT, char, 0)                    /* The host's names, each with its NUL. */              \
    POOL(NAMES, struct name, 0)            /* Where each of those starts. */                       \
    POOL(NAME_INDEX, rbk_name, 0)          /* The first name of each hash bucket. */               \
    POOL(SOURCE, char, 0)                  /* The text of definitions and commands. */             \
    POOL(STATEMENTS, struct statement, 0)  /* That text, compiled. */                              \
    POOL(NODES, struct node, 0)            /* The arguments of those statements. */                \
    POOL(CLAUSES, struct node, 0)          /* Those of the abilities that have no text. */         \
    POOL(TERMS, struct term, 0)            /* The keywords, counters and statuses defined. */      \
    POOL(RULES, struct ability, 0)         /* Their abilities: see terms.h. */                     \
    POOL(GIVEN, uint32_t, 1)               /* Abilities that are lent to others, sorted. */        \
    POOL(TO_CHECK, uint32_t, 3)            /* The cards that the next state check is for. */       \
    POOL(SCRATCH, struct sorted, 0)        /* Room to sort in, for the length of a call. */

#define POOL_NAME(name, type, room) name,
typedef enum pool_name { EACH_POOL(POOL_NAME) POOL_COUNT } pool_name;
// clang-format on

struct pool {
    void *items;
    uint32_t count, capacity;
};

struct pools {
    struct pool of[POOL_COUNT];
    unsigned char *block;
    size_t size;
    uint32_t spare_steps; /* So many more steps are known to find their room. */
};

static inline uint32_t take_slot(struct pool *pool) {
    ASSERT(pool->count < pool->capacity);
    return pool->count++;
}

static inline bool take_spare_step(struct pools *pools) {
    return pools->spare_steps && pools->spare_steps--;
}

#define COUNT(table, pool) ((table)->pools.of[pool].count)
#define ITEMS(type, table, pool) ((type *)(table)->pools.of[pool].items)
#define APPEND(type, table, pool) (&ITEMS(type, table, pool)[take_slot(&(table)->pools.of[pool])])
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in parentheses here.
#define FOR_EACH_ITEM(type, each, table, pool)                                                     \
    for (type * (each) = ITEMS(type, table, pool);                                                 \
         (each) < ITEMS(type, table, pool) + COUNT(table, pool); (each)++)
// NOLINTEND(bugprone-macro-parentheses)

/*
 * Nothing is changed until there is room for it, which is what makes calls atomic. Making room may
 * move every pool, so it comes before any pointer into one is taken.
 */
rbk_status rbki_reserve(rbk_mastery *table, pool_name pool, size_t more, rbk_error *error);

/* Reserves the few items that any one step or call may add without asking again. */
rbk_status rbki_make_room(rbk_mastery *table, rbk_error *error);

/* Reserves `more[pool]` items in every pool. */
rbk_status rbki_reserve_all(rbk_mastery *table, const size_t more[POOL_COUNT], rbk_error *error);

/* Gives `into` the items of another table's pools. Its own pools never shrink. */
rbk_status rbki_copy_pools(const rbk_mastery *table, rbk_mastery *into, bool with_log,
                           rbk_error *error);

/* Opens a gap of `count` items, which must have been reserved, and returns it. */
void *rbki_insert(rbk_mastery *table, pool_name pool, uint32_t index, uint32_t count);
void rbki_erase(rbk_mastery *table, pool_name pool, uint32_t index, uint32_t count);

/* Gives the first index of a sorted pool at which the id or holder is at least `key`. */
uint32_t rbki_lower_bound(const rbk_mastery *table, pool_name pool, uint32_t key);

/* Finds the card or ability that has an id, or gives null. */
void *rbki_search(const rbk_mastery *table, pool_name pool, uint32_t id);

/* Some pools leave a gap where an item was, since moving all later items each time is slow. */
bool rbki_is_gap(const rbk_mastery *table, pool_name pool, uint32_t index);

/* Items are sorted by `key`, and then by `value`. `extra` only travels with them. */
struct sorted {
    uint64_t key;
    uint32_t value, extra;
};

/* The library does not import qsort, which may allocate. */
void rbki_sort(struct sorted *items, size_t count);

#endif
