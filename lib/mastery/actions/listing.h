/* Listing all that a player could play now, with every step. */
#ifndef RBKI_MASTERY_LISTING_H
#define RBKI_MASTERY_LISTING_H

#include "mastery/actions/plans.h"

struct listing {
    struct inquiry *ask;
    uint8_t player;
    void (*add)(void *list, const struct play *play); /* It is called for each legal play. */
    void *list;
};

void rbki_list_card_plays(const struct listing *listing);
void rbki_list_ability_plays(const struct listing *listing);

#endif
