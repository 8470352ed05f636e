/* Which elements are enabled for a player, and so which cards they may play. */
#ifndef RBKI_MASTERY_ELEMENTS_H
#define RBKI_MASTERY_ELEMENTS_H

#include "mastery/rules/inquiry.h"

enum element_tier {
    OTHER_ELEMENT, /* Norm, or an element of a host's invention. */
    BASIC_ELEMENT,
    ADVANCED_ELEMENT
};

enum element_tier rbki_element_tier(const rbk_mastery *table, uint32_t element);

bool rbki_is_enabled(struct inquiry *ask, uint32_t player, uint32_t element);

/* Refuses a card that has an element which is not enabled for the player. Champions are exempt. */
rbk_status rbki_check_elements(struct inquiry *ask, uint32_t player, const struct card *card,
                               rbk_error *error);

/* One of a card's elements that is not enabled for a player, or 0. A Champion needs none. */
rbk_name rbki_missing_element(struct inquiry *ask, uint32_t player, const struct card *card);

#endif
