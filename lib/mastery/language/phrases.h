/* Reading what fills the slots of a pattern: numbers, players, sets of cards and conditions. */
#ifndef RBKI_MASTERY_PHRASES_H
#define RBKI_MASTERY_PHRASES_H

#include "mastery/language/phrase_list.h"
#include "mastery/language/reading.h"

/* Reads the first phrase of a list that fits, and adds its nodes. */
bool rbki_read_phrase(struct reading *reading, const struct phrase *phrases);

/* Whether a word is a noun for cards, such as `ally`. */
bool rbki_is_noun(struct word word);

/* Whether a word is one such as `of` or `with`, which is never read as an adjective. */
bool rbki_is_joining_word(struct word word);

/* Writes the rows of rbk_cards_write_forms() that list the phrases. */
void rbki_write_phrases(writer *out);

#endif
