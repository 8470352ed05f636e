/* What holds of every duel at every stop. Each check names a fault, or gives the empty text. */
#ifndef TESTS_DUEL_SOUNDNESS_H
#define TESTS_DUEL_SOUNDNESS_H

#include <rulebook/duel.h>

/* The moves check out, read back from their words, and have lines that differ. */
const char *fault_in_moves(const rbk_duel *duel);

/* The view of the player to move has the same moves and lines. Every view survives a save. */
const char *fault_in_views(const rbk_duel *duel);

/* A sample looks the same to its player, keeps every card, tells no secret and can be played on. */
const char *fault_in_samples(const rbk_duel *duel, uint64_t seed);

/* All of those, and that a clone and a loaded save go on as the duel does. */
const char *fault_in_duel(const rbk_duel *duel, uint64_t seed);

/* How many cards other than tokens a player owns, in all zones. */
uint32_t count_owned(const rbk_duel *duel, uint32_t player);

#endif
