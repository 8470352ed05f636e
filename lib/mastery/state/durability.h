/* The durability counters that an object gets from its stat, and running out of them. */
#ifndef RBKI_MASTERY_DURABILITY_H
#define RBKI_MASTERY_DURABILITY_H

#include "mastery/state/cards.h"

/* Before a card is laid out with that stat, the table must have a name for the counters. */
rbk_status rbki_name_durability(rbk_mastery *table, const rbk_card *card, rbk_error *error);

static inline bool has_durability_stat(const rbk_card *card) {
    return card->durability || card->printed & RBK_PRINTED_DURABILITY;
}

/* Gives an object that has just arrived its counters. COUNTERS must have room for one kind. */
void rbki_give_durability(rbk_mastery *table, struct card *object, int32_t amount);

#endif
