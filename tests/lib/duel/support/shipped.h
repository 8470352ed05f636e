/* The cards and decks of examples/, and a random player who makes use of them. */
#ifndef TESTS_DUEL_SHIPPED_H
#define TESTS_DUEL_SHIPPED_H

#include <rulebook/duel.h>

/* These last as long as the program. */
const rbk_cards *shipped_cards(void);
const rbk_deck *shipped_deck(uint32_t index);
const char *shipped_deck_path(uint32_t index);
uint32_t count_shipped_decks(void);

/* Successive seeds go through every pair of decks, and soon reach each deck. */
rbk_duel *shipped_duel(uint64_t seed);

/* Picks a random move, but favors leveling up, and playing and attacking in the main phase. A
 * uniform player spends its hand on fast cards and seldom reaches the advanced elements. */
rbk_duel_move_info eager_move(const rbk_duel *duel, uint64_t *random);

#endif
