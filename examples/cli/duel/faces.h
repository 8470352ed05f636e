/* Telling a player what a card or mastery is and does. */
#ifndef CLI_DUEL_FACES_H
#define CLI_DUEL_FACES_H

#include "duel/paragraph.h"

#include <rulebook/mastery.h>

#include <stdbool.h>

/* Whether `name` starts with `typed`, if case, spaces and punctuation are ignored in both. */
bool starts_with(const char *name, const char *typed);

/* Adds a card's types and its current cost and stats, as in "Ally, cost 2, power 1, life 3". */
void add_stats(paragraph *line, const rbk_mastery *view, uint32_t card);

/* Prints the whole face of a card in a view, as effects leave it. */
void print_card(const rbk_mastery *view, uint32_t card);

/*
 * Prints the cards or masteries that `typed` names in whole or part. Those that the viewer can see
 * come before the rest of `cards`. Returns false if there is none.
 */
bool print_named_cards(const rbk_mastery *view, const rbk_cards *cards, const char *typed);

#endif
