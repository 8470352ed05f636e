/*
 * Calling a function with every combination of good and bad arguments.
 *
 * Each argument of a swept call is a function of arguments.h that picks one of several values. The
 * sweep repeats the call, turning those picks like an odometer. With a bad pick the call must be
 * refused, with good ones it must succeed at least once, and a refusal must change no game.
 */
#ifndef TESTS_SAFETY_SWEEP_H
#define TESTS_SAFETY_SWEEP_H

#include <rulebook/rulebook.h>

#include <stdbool.h>

/* For a call that returns a status. */
#define SWEEP(call)                                                                                \
    do {                                                                                           \
        sweep_begin(#call);                                                                        \
    } while (sweep_end((call) == RBK_OK))

/* For a query, which must answer bad arguments with `none`. */
#define SWEEP_QUERY(call, none)                                                                    \
    do {                                                                                           \
        sweep_begin(#call);                                                                        \
    } while (sweep_end((call) != (none)))

/* For a lookup, which must answer them with `unknown`. */
#define SWEEP_KEY(call)                                                                            \
    do {                                                                                           \
        sweep_begin(#call);                                                                        \
    } while (sweep_end(strcmp(call, "unknown") != 0))

void sweep_begin(const char *call);

/* Returns whether there is another combination. */
bool sweep_end(bool answered);

/* Picks a number below `count`, the same for one `wheel` throughout a call. From `good` on is bad.
 */
size_t pick(const char *wheel, size_t good, size_t count);

/* Lends zeroed memory until the call ends. Writing past it fails the test. */
void *scratch(size_t size);

/* Frees the game when the call ends, after checking that a refusal left it alone. */
rbk_game *watch(rbk_game *game);
rbk_duel *watch_duel(rbk_duel *duel);

/* Lends a place for a new handle, which is freed when the call ends. */
void *handle_slot(void);
rbk_search **search_slot(void);
rbk_duel **duel_slot(void);
rbk_duel_search **duel_search_slot(void);

#endif
