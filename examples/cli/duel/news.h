/* Telling a duel as it goes. `*told` is the id of the last event that has been told, at first 0. */
#ifndef CLI_DUEL_NEWS_H
#define CLI_DUEL_NEWS_H

#include <rulebook/duel.h>

#include <stdbool.h>

void tell_deck(uint32_t player, const char *name);

/* Prints the events that a viewer has not been told yet, and returns whether there were any. */
bool tell_news(const rbk_duel *seen, uint32_t *told);

/*
 * Does the same with every secret. It adds the position once a turn, keeping count in
 * `*shown_turn`, and the position and the result at the end.
 */
bool tell_watcher(const rbk_duel *duel, uint32_t *told, uint32_t *shown_turn);

#endif
