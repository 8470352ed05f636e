/* What follows when an object leaves the field: its lineage goes, and a suppressed one returns. */
#ifndef RBKI_MASTERY_LEAVING_H
#define RBKI_MASTERY_LEAVING_H

#include "mastery/state/cards.h"

/* The player whose champion a move is about to take off the field, or 0. A guest has none. */
static inline uint16_t whose_champion(const rbk_mastery *table, const rbk_event *move) {
    const struct card *card = move->from == RBK_ZONE_FIELD ? find_card(table, move->card) : NULL;
    return card && is_champion(table, card) && !is_guest(table) ? card->info.owner : 0;
}

/* Makes room for what the two functions below add after that move. */
rbk_status rbki_reserve_for_leaving(rbk_mastery *table, const rbk_event *move);

/* Queues the moves that take a player's lineage to the graveyard. */
void rbki_scatter_lineage(rbk_mastery *table, uint16_t player);

/* Adds the delayed trigger that will return a card which has just been suppressed. */
void rbki_await_return(rbk_mastery *table, const rbk_event *move);

#endif
