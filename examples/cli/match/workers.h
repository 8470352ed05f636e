/*
 * The threads that play a match's games. They finish games in any order, but hand them over in the
 * order of their numbers, so nothing that is reported depends on the threads.
 */
#ifndef CLI_MATCH_WORKERS_H
#define CLI_MATCH_WORKERS_H

#include "match/game.h"

#include <pthread.h>

typedef struct workers {
    const match *match;
    pthread_t *threads;
    uint32_t thread_count;
    _Atomic uint32_t begun;             /* How many games have been taken up. */
    _Atomic(game_summary *) *summaries; /* A place for each game, null until the game is over. */
    uint32_t handed_over;
    _Atomic bool is_cancelled;
} workers;

/* Whether or not this fails, stop_workers() must follow, and `self` must not move until then. */
rbk_status start_workers(workers *self, const match *played, rbk_error *error);

/* Hands over the next game for the caller to free. Null until it is over, and after the last. */
game_summary *take_summary(workers *self);

/* Breaks off the games in progress, and drops all that have not been handed over. */
void stop_workers(workers *self);

#endif
