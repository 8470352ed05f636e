/*
 * Finding misspelt words that would pass for names.
 *
 * A text may bring any new type or counter, so `each oposing unit` reads well, as the units of the
 * subtype "oposing", and would do nothing. Such a name becomes a suspect if a keyword that is one
 * slip away was missed at the same place. Once the whole statement has been read, the suspect is
 * put on trial: the statement is read again, and that word passes for the keyword. If the statement
 * reads well that way too, it is refused. A word in double quotes is never suspected.
 */
#ifndef RBKI_MASTERY_SLIPS_H
#define RBKI_MASTERY_SLIPS_H

#include "mastery/language/words.h"

struct reading;

struct slip {
    const char *at;  /* Where the word starts; null for no slip. */
    span likely;     /* What was probably meant; empty for a number among types. */
    bool is_certain; /* It is refused without a trial. */
};

struct slips {
    struct slip near_miss; /* The latest keyword that was missed by one slip. */
    struct slip suspect;   /* The first in the statement after `cleared`. */
    const char *cleared;   /* The words up to here have passed their trials. */
    const char *on_trial;
};

/* Each notes that the next word may be a slip: for a keyword, or for `non-` and an adjective. */
void rbki_note_near_miss(struct reading *reading, span keyword, bool is_certain);
void rbki_note_near_negation(struct reading *reading);

/*
 * Call these before the next word is read as a name. `known` has the names that the rules use in
 * that place, parted by `|`, and a slip from one of those needs no trial.
 */
void rbki_suspect_name(struct reading *reading, const char *known);
void rbki_suspect_number(struct reading *reading);

rbk_status rbki_refuse_slip(struct reading *reading, struct slip slip);

#endif
