/* How a card arrives, changes zone, tops a lineage and is forgotten. No event is logged. */
#ifndef RBKI_MASTERY_MOVES_H
#define RBKI_MASTERY_MOVES_H

#include "mastery/state/cards.h"

/* Checks the limit on cards, to which gone ones do not count, and reserves one more. */
rbk_status rbki_make_room_for_card(rbk_mastery *table, rbk_error *error);

/* These lay a card out: they add it at the end of its zone, or change it and perhaps move it. */
struct card *rbki_add_card(rbk_mastery *table, const rbk_card *info);
void rbki_set_card(rbk_mastery *table, struct card *card, rbk_card wanted);

/*
 * Makes a card a new object in `to.zone`, first or last there. Until it is settled, abilities can
 * look back at what it was. With no controller it is its owner's.
 */
void rbki_move_card(rbk_mastery *table, struct card *card, struct position to, bool is_first);

/* Ends the looking back: effects on the card go, and so does a token that has left play. */
void rbki_settle_card(rbk_mastery *table, struct card *card);

/* Makes a card of the field or the lineage its owner's champion, covering any other. */
void rbki_crown(rbk_mastery *table, struct card *card);

void rbki_set_controller(rbk_mastery *table, struct card *card, uint16_t controller);

/* Makes the ids of gone cards stale, and removes their abilities and counters. */
void rbki_forget_gone_cards(rbk_mastery *table);

#endif
