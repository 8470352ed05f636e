/*
 * What has happened, for the texts that ask. A table keeps only the kinds of event that it watches:
 * those named anywhere in a compiled text that it has drawn on. So what it keeps does not depend on
 * which of that text's cards are in the game, and tells nothing of them.
 */
#ifndef RBKI_MASTERY_HISTORY_H
#define RBKI_MASTERY_HISTORY_H

#include "mastery/state/text.h"

static inline struct happening *happening_at(const rbk_mastery *table, uint32_t index) {
    return &ITEMS(struct happening, table, HISTORY)[index];
}

static inline bool has_kind(const uint32_t *kinds, uint32_t kind) {
    return kinds[kind / 32] >> kind % 32 & 1;
}

static inline bool is_watched(const rbk_mastery *table, uint32_t kind) {
    return has_kind(table->watched.lately, kind);
}

void rbki_watch(rbk_mastery *table, uint32_t kind, enum period period);
void rbki_watch_as(rbk_mastery *table, const rbk_mastery *text);

/* Drops what no text can ask about now that a turn has begun. */
void rbki_prune_history(rbk_mastery *table);

/* A champion stays one object as it levels, so its past passes to its new top card. */
void rbki_hand_over_history(rbk_mastery *table, const struct card *covered, const struct card *top);

#endif
