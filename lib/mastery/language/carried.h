/* The keywords, counters and statuses that the library defines, in the language of cards. */
#ifndef RBKI_MASTERY_CARRIED_H
#define RBKI_MASTERY_CARRIED_H

#include "mastery/state/text.h"

/*
 * A table reads a text once it has the name `word`. So that reading it takes no name's number from
 * the host, a text that tests for one other name gives it in `waits_for`. Until the table has that
 * name too, nothing could pass the test.
 */
struct carried_text {
    const char *word, *waits_for, *text;
};

extern const struct carried_text rbki_carried_texts[]; /* Up to one without a word. */

/*
 * Reads the texts that the host's names from index `first` on call for, and adds the rules of all
 * new terms. Copying is far cheaper than reading, so it copies what it can from `carried`, which
 * may be null. After a failure the caller must return to a text_mark.
 */
rbk_status rbki_learn_terms(rbk_mastery *table, uint32_t first, const rbk_mastery *carried,
                            rbk_error *error);

/* Fills in a compiled text's `carried`. Its owner frees that, even after a failure. */
rbk_status rbki_compile_carried(rbk_mastery *text, rbk_error *error);

/* Whether a table has every name that the library's text for a word would wait for. */
bool rbki_has_names_for(const rbk_mastery *table, const char *word);

#endif
