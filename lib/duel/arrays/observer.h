/*
 * An observation is read from the table itself, since a view costs many times as much. So each
 * number must be what the viewer's view would give, and the same code runs on both.
 */
#ifndef RBKI_DUEL_OBSERVER_H
#define RBKI_DUEL_OBSERVER_H

#include "duel/duel.h"

#include <rulebook/duel_arrays.h>

struct observer {
    const rbk_mastery *table;
    struct inquiry *ask;
    uint32_t viewer;
    int32_t *items;
    uint32_t item_rows;
    uint32_t item_count;  /* The count runs on past the rows, to tell how many it needs. */
    uint32_t first_entry; /* The item of the first in ENTRIES. */
    struct sorted *order; /* Room to sort all the cards, the abilities or the facts. */
    uint32_t *card_items; /* The item of each in CARDS, or 0. */
    int32_t spare[RBK_DUEL_ITEM_COLUMNS]; /* What is written to an item that has no row. */
};

static inline uint32_t own_player(const struct observer *seen) {
    return seen->viewer ? seen->viewer : 1;
}

static inline int32_t side_of(const struct observer *seen, uint32_t player) {
    return !player ? 0 : player == own_player(seen) ? 1 : -1;
}

/* Gives the spare row for item 0, which has to stay empty. */
static inline int32_t *row_of(struct observer *seen, int32_t item) {
    return item && (uint32_t)item < seen->item_rows
               ? seen->items + (size_t)item * RBK_DUEL_ITEM_COLUMNS
               : seen->spare;
}

int32_t rbki_name_code(const struct observer *seen, uint32_t name);

/* Writes all the items into rows that are zero. The calls below come after it. */
void rbki_write_items(struct observer *seen);

/* These give 0 for what the viewer does not see. */
int32_t rbki_item_of_card(const struct observer *seen, uint32_t id);
int32_t rbki_item_of_entry(const struct observer *seen, uint32_t id);

/* This gives 0 also for a hidden card that is only on offer, so that no reference can follow it. */
int32_t rbki_item_in_sight(const struct observer *seen, uint32_t id);

#endif
