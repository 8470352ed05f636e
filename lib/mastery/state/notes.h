/*
 * The cards and numbers that texts remember by name. A note is kept by an object, or by a
 * resolution and the abilities and triggers that it leaves behind.
 */
#ifndef RBKI_MASTERY_NOTES_H
#define RBKI_MASTERY_NOTES_H

#include "mastery/state/table.h"

static inline struct note *note_at(const rbk_mastery *table, uint32_t index) {
    return &ITEMS(struct note, table, NOTES)[index];
}

/* The id under which an entry's resolution keeps its notes. */
static inline uint32_t keeper_of(const struct entry *entry) {
    return entry->origin ? entry->origin : entry->info.id;
}

/* Removes the notes that have the same keeper and label as `like`. */
void rbki_forget_notes(rbk_mastery *table, const struct note *like);

/* After a resolution, ties its notes to their cards as those are now, and drops unread notes. */
void rbki_settle_notes(rbk_mastery *table);

/* A champion stays one object as it levels: in notes, and for the cards that it has banished. */
void rbki_hand_over_notes(rbk_mastery *table, const struct card *covered, const struct card *top);

#endif
