/* From where a card may be activated, and for how much. */
#ifndef RBKI_MASTERY_PERMITS_H
#define RBKI_MASTERY_PERMITS_H

#include "mastery/rules/inquiry.h"

struct permission {
    bool is_given;
    struct ability *permit; /* Null if the card needs none. Of several, the cheapest. */
    int32_t price;
};

/* Whether an effect says that the player cannot play the card by that kind of event. */
bool rbki_is_play_forbidden(struct inquiry *ask, const struct card *card, uint32_t player,
                            uint16_t kind);

/* The cheapest way in which a player may activate a card from where it is, if there is one. */
struct permission rbki_permission(struct inquiry *ask, const struct card *card, uint32_t player);

#endif
