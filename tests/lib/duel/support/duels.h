/* Making, playing and comparing duels in a test. A failure of the library aborts. */
#ifndef TESTS_DUEL_DUELS_H
#define TESTS_DUEL_DUELS_H

#include "support/invariants.h"

#include <rulebook/duel.h>

/* The cards and the deck of tests/data. They last as long as the program. */
const rbk_cards *test_cards(void);
const rbk_deck *test_deck(void);

/* A duel of that deck against itself, in which player 1 starts. */
rbk_duel *new_duel(uint64_t seed);

rbk_duel_info info_of(const rbk_duel *duel);
rbk_duel *clone_of(const rbk_duel *duel);

/* Viewer 0 is a spectator. */
rbk_duel *view_for(const rbk_duel *duel, uint32_t viewer);

rbk_duel_move random_move(const rbk_duel *duel, uint64_t *random);

/* Plays that many random moves, or until the end. */
void play_randomly(rbk_duel *duel, uint64_t *random, uint32_t moves);

/* Plays the first move whose line starts so. */
void play_line(rbk_duel *duel, const char *start_of_line);

/* The caller frees the bytes. */
save duel_save(const rbk_duel *duel);
bool has_save(const rbk_duel *duel, save expected);
bool are_same_duels(const rbk_duel *duel, const rbk_duel *other);
rbk_duel *saved_and_read(const rbk_duel *duel);

/* These compare all but the revision and the log. */
bool have_same_position(const rbk_duel *duel, const rbk_duel *other);
bool look_the_same(const rbk_duel *duel, const rbk_duel *other, uint32_t viewer);

#endif
