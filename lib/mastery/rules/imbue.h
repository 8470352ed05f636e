/* Whether the cards that were reserved for a card would imbue it. */
#ifndef RBKI_MASTERY_IMBUE_H
#define RBKI_MASTERY_IMBUE_H

#include "mastery/rules/inquiry.h"

struct imbue {
    rbk_name label; /* That of an Imbue for which enough cards were reserved, or 0. */
    bool is_met;    /* Enough of them match. */
};

/* It goes by the latest payment, and by every Imbue, Advanced Imbue and element's Imbue. */
struct imbue rbki_judge_imbue(struct inquiry *ask, const struct card *card);

/* The card of an item of PAYMENT, if it was reserved and is still in memory; or null. */
static inline const struct card *reserved_card(const rbk_mastery *table,
                                               const struct listed_card *item) {
    return item->list ? NULL : find_in(table, item->card, RBK_ZONE_MEMORY);
}

#endif
