/* Which phrases of a text depend on cards that somebody cannot see. This is known from the text. */
#ifndef RBKI_MASTERY_SECRETS_H
#define RBKI_MASTERY_SECRETS_H

#include "mastery/state/cards.h"
#include "mastery/state/text.h"

enum {
    /* The hidden zones that their own player may look at. */
    OWN_ZONES = 1 << RBK_ZONE_MATERIAL | 1 << RBK_ZONE_HAND | 1 << RBK_ZONE_MEMORY
};

/*
 * Whether a set may hold hidden cards. Here and below, `known` is 0, or OWN_ZONES to ask only about
 * what is hidden from the text's own player.
 */
bool rbki_is_hidden(const struct node *set, zone_set known);

/* Whether the number of cards in a set is a secret. Everyone knows the size of a whole zone. */
bool rbki_is_size_secret(const struct node *set, zone_set known);

/* Whether the value of a number or condition can depend on a secret. */
bool rbki_reads_secret(const struct node *phrase, zone_set known);

#endif
