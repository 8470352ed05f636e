/*
 * Last-known information. What an effect reads of a card that has left the field or the intent is
 * what was true of it there. engine/traces.c notes those traces before it moves, and they are kept
 * until the table is idle.
 */
#ifndef RBKI_MASTERY_LAST_KNOWN_H
#define RBKI_MASTERY_LAST_KNOWN_H

#include "mastery/rules/expressions.h"
#include "mastery/rules/keywords.h"
#include "mastery/rules/stats.h"

/* Whether a card that the word `set` stands for is to be read as it was before its latest move. */
bool rbki_is_last_known(const struct scope *scope, const struct node *set, const struct card *card);

/* Each of these reads a card as it is now, or with `was` as it was before its latest move. */
struct stat rbki_read_stat(struct inquiry *ask, const struct card *card, uint32_t aspect, bool was);
struct traits rbki_read_traits(const rbk_mastery *table, const struct card *card, bool was);
rbk_name rbki_read_name(const rbk_mastery *table, const struct card *card, bool was);
bool rbki_read_ability(struct inquiry *ask, const struct card *card, uint32_t label, bool was);

/* Gives a keyword as the card last had it, and says whether any traces of the card are kept. */
bool rbki_recall_keyword(const rbk_mastery *table, const struct card *card, uint32_t label,
                         struct keyword *keyword);

/* Whether an adjective fitted a card before its latest move. The name 0 asks if it was a unit. */
bool rbki_was_described_as(const rbk_mastery *table, const struct card *card, uint32_t name);

#endif
