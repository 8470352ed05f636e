/* What the host owns beside its cards: decks, costs, the order of a turn, and the step loop. */
#ifndef CARD_GAME_TURNS_H
#define CARD_GAME_TURNS_H

#include <rulebook/mastery.h>

#include <stdbool.h>

/* Sets up Dante against Merlin. The caller frees the table. */
rbk_mastery *deal(uint64_t seed);

/* Steps the table until it is idle. Returns false once the game is over. */
bool settle(rbk_mastery *table);

/* Plays the turn player's turn, and begins the next. Returns false once the game is over. */
bool play_turn(rbk_mastery *table);

#endif
