/* From where a card may be activated, and for how much. */
#ifndef RBKI_MASTERY_PERMITS_H
#define RBKI_MASTERY_PERMITS_H

#include "mastery/rules/inquiry.h"

struct permission {
    bool is_given;
    struct ability *permit; /* Null if the card needs none. Of several, the cheapest. */
    int32_t price;
};

/* Whether an effect says that the player cannot activate the card. */
bool rbki_is_forbidden(struct inquiry *ask, const struct card *card, uint32_t player);

/* Whether an effect that is used up, as "the next card costs 2 more" is, changes a card's price. */
bool rbki_is_one_off_price(struct inquiry *ask, const struct ability *effect,
                           const struct card *card);

struct permission rbki_permission(struct inquiry *ask, const struct card *card, uint32_t player);

#endif
