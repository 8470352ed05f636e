/*
 * A card's types, classes, subtypes and elements as one list. Most cards are just as printed. One
 * that is not keeps the whole list in `altered`, so that asking what it is needs no evaluating.
 */
#ifndef RBKI_MASTERY_TRAITS_H
#define RBKI_MASTERY_TRAITS_H

#include "mastery/state/cards.h"

#define FOR_EACH_TRAIT(each, traits, kind)                                                         \
    for (const rbk_name *(each) = (traits)->names + ((kind) ? (traits)->ends[(kind)-1] : 0);       \
         (each) < (traits)->names + (traits)->ends[kind]; (each)++)

bool rbki_is_among_traits(const struct traits *traits, uint32_t name);

/*
 * Adds a name that the list lacks, and returns false if there is no room. One of the game's own
 * classes is a class even where it is given as a subtype.
 */
bool rbki_add_trait(const rbk_mastery *table, struct traits *traits, uint32_t kind, rbk_name name);

/* Whether a name among the types is a supertype, such as Unique. */
bool rbki_is_supertype(const rbk_mastery *table, rbk_name name);

/* Removes every trait of one kind, except for the supertypes. */
void rbki_remove_traits(const rbk_mastery *table, struct traits *traits, uint32_t kind);

/* Gives the traits that a card has now, face up or not. */
struct traits rbki_traits_of(const rbk_mastery *table, const struct card *card);

/*
 * Undoes what effects have made of a card's traits and name. A champion keeps its lineage's
 * elements.
 */
void rbki_reset_traits(rbk_mastery *table, struct card *card);

/* Does that for a player's champion, if there is one, since its lineage has changed. */
void rbki_reset_champion(rbk_mastery *table, uint32_t player);

/* Returns false if a champion has no room for all the elements of its lineage. */
bool rbki_add_lineage_elements(const rbk_mastery *table, struct card *champion);

#endif
