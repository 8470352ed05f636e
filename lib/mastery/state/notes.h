/*
 * The cards and numbers that texts remember by name. A note is kept by an object, or by a
 * resolution and the abilities and triggers that it leaves behind.
 */
#ifndef RBKI_MASTERY_NOTES_H
#define RBKI_MASTERY_NOTES_H

#include "mastery/state/table.h"
#include "mastery/state/text.h"

static inline struct note *note_at(const rbk_mastery *table, uint32_t index) {
    return &ITEMS(struct note, table, NOTES)[index];
}

/* The id under which an entry's resolution keeps its notes. */
static inline uint32_t keeper_of(const struct entry *entry) {
    return entry->origin ? entry->origin : entry->info.id;
}

/* Whether a clause of an `ability` statement is read after the resolution that makes the effect. */
bool rbki_is_read_later(const rbk_mastery *table, uint32_t statement, const struct node *clause);

/*
 * A resolution notes `target` and `the chosen` for such clauses. These notes have no label. Their
 * number says which of those words they answer, and is never 0, which is that of a chosen name.
 */
static inline int32_t number_of_pronoun(const struct node *set) {
    return set->op == SET_CHOSEN ? -1 : set->value + 1;
}

/* Removes the notes that have the same keeper and label as `like`, or with no label its number. */
void rbki_forget_notes(rbk_mastery *table, const struct note *like);

/* After a resolution, ties its notes to their cards as those are now, and drops unread notes. */
void rbki_settle_notes(rbk_mastery *table);

/* What the object with that alias has remembered or banished passes to `heir`. */
void rbki_inherit_notes(rbk_mastery *table, uint32_t alias, const struct card *heir);

/* A champion stays one object as it levels: in notes, and for the cards that it has banished. */
void rbki_hand_over_notes(rbk_mastery *table, const struct card *covered, const struct card *top);

#endif
