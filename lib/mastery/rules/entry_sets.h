/* What a text's words for entries of the stack, and for their targets, stand for. */
#ifndef RBKI_MASTERY_ENTRY_SETS_H
#define RBKI_MASTERY_ENTRY_SETS_H

#include "mastery/rules/expressions.h"
#include "mastery/state/entries.h"

/* An entry that is only being drafted has no id, and so no list of targets yet. */
static inline bool lists_targets(const struct scope *scope) {
    const rbk_entry *entry = scope->entry;
    return entry && (scope->trial || (entry->id && (entry->most_targets || entry->target)));
}

/* The target at `index` among those that a SET_TARGET means, or null. It needs lists_targets. */
const struct target *rbki_target_meant(const struct scope *scope, const struct node *set,
                                       uint32_t index);

/* Whether a stacked entry is one of a SET_ENTRIES. */
bool rbki_is_entry_in_set(struct scope *scope, const struct node *set, const struct entry *entry);

int32_t rbki_count_entries(struct scope *scope, const struct node *set);

/*
 * Steps through the stacked entries that a set means as entries: a SET_ENTRIES from the top, `the
 * copy`, targeted entries, or the `it` of a loop over those. Start with 0 in `cursor`.
 */
const struct entry *rbki_next_entry_meant(struct scope *scope, const struct node *set,
                                          uint32_t *cursor);

/* Whether a set means entries in that way, even if none of them is left. */
bool rbki_means_entries(struct scope *scope, const struct node *set);

/*
 * Lets a set of entries stand for their sources. It is false past the end, and gives the card 0 for
 * an index that adds no card.
 */
bool rbki_source_in_set(struct scope *scope, const struct node *set, uint32_t index,
                        uint32_t *card);

/* "Controller of" a set. An entry's controller need not be that of its source. */
uint16_t rbki_controller_meant(struct scope *scope, const struct node *set);

/* Whether a card, or an ability of it, is on the stack with a target in a set. */
bool rbki_is_card_targeting(struct scope *scope, const struct card *card, const struct node *set);

/* Whether one of the entries of `source` has `target` among its targets. */
bool rbki_has_target(const struct scope *scope, const struct card *source,
                     const struct card *target);

#endif
