/*
 * Cards that must fit together, such as two with the same name or any with a total cost of at most
 * 10. A *tie* is the qualifier of a group that says so. Such cards are chosen one at a time.
 */
#ifndef RBKI_MASTERY_TIES_H
#define RBKI_MASTERY_TIES_H

#include "mastery/rules/funds.h"

/* A choice that is under way, or is being tried out. */
struct picking {
    struct scope *scope;
    const struct node *set;
    uint32_t least, most;
    bool (*admits)(void *context, const struct card *card); /* Null admits the whole set. */
    void *context;
    struct claims taken;
};

/* Adds a card to those taken, unless it is among them or breaks the set's tie. */
bool rbki_take_if_fitting(struct picking *picking, const struct card *card);

/* Whether the choice could end with the cards taken so far. */
bool rbki_is_picking_complete(struct picking *picking);

/* Takes further cards until the choice is complete. If no cards would do, it takes none. */
bool rbki_complete_picking(struct picking *picking);

#endif
