/* What a deck list needs to know about the cards of a compiled text. */
#ifndef RBKI_DUEL_DECK_CATALOGUE_H
#define RBKI_DUEL_DECK_CATALOGUE_H

#include "core/text.h"

#include <rulebook/mastery.h>

struct catalogue {
    const rbk_cards *cards;
    /*
     * If anything in the text hands off, each listed card is copied to this table with all that it
     * names, to see whether a hand-off comes with it. Otherwise this is null.
     */
    rbk_mastery *trial;
};

struct catalogue_card {
    uint32_t definition;
    const char *name;
    bool is_material; /* It is a Champion or a Regalia. */
    bool is_level_0_champion, is_divine_relic;
};

/* This fails only for lack of memory. */
rbk_status rbki_open_catalogue(struct catalogue *catalogue, const rbk_cards *cards,
                               const rbk_allocator *allocator);
void rbki_close_catalogue(struct catalogue *catalogue);

/* Whether the text defines that name, or one that is a slip or two away. */
bool rbki_resembles_card(const struct catalogue *catalogue, span name);

/* Finds a card by a typed name, or says why no deck can hold it. It may also run out of memory. */
rbk_status rbki_look_up_card(const struct catalogue *catalogue, span name,
                             struct catalogue_card *card, rbk_error *fault);

/* Returns a number that is the same for two compilations of one text. It is never stored. */
uint64_t rbki_hash_cards(const rbk_cards *cards);

#endif
