/*
 * What the masteries did, counted from a duel's log. No mastery is known here by name, so one that
 * a user defines is counted like the rest.
 */
#ifndef CLI_MATCH_DEEDS_H
#define CLI_MATCH_DEEDS_H

#include "tables.h"

/* One kind of thing that a mastery did, such as `damage dealt`, with how much of it. */
typedef struct deed {
    char *what;
    int64_t amount;
} deed;

/* One player's use of one mastery, summed over the games in which they gained it. */
typedef struct mastery_use {
    uint32_t player;
    spelling mastery;
    uint32_t games, wins;
    uint64_t turns;       /* The sum of the turns in which it was first gained. */
    uint64_t resolutions; /* Of all its abilities. */
    deed *deeds;
    size_t deed_count;
} mastery_use;

/* Start with all zero. The uses are in the order in which they were first met. */
typedef struct ledger {
    mastery_use *uses;
    size_t count;
} ledger;

/* How far a duel's log has been read. Start with all zero. */
typedef struct log_reader {
    uint32_t last_event, turn;
    rbk_event resolution; /* The latest `resolve`, if that was of a mastery's ability. */
} log_reader;

/* Enters the events that the reader has not seen yet in the ledger of one game. */
void enter_deeds(ledger *game, log_reader *reader, const rbk_mastery *table);

/* Adds one game's ledger to a match's. `result` is that of the game. */
void add_ledger(ledger *match, const ledger *game, int32_t result);

void free_ledger(ledger *self);

#endif
