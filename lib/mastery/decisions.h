/*
 * A step that needs a choice lists the options and asks. Once there is an answer the same step runs
 * again and takes it, so no half-done work is ever held outside the table.
 */
#ifndef RBKI_MASTERY_DECISIONS_H
#define RBKI_MASTERY_DECISIONS_H

#include "mastery/table.h"

static inline void add_option(rbk_mastery *table, uint32_t option) {
    *APPEND(uint32_t, table, OPTIONS) = option;
}

static inline uint32_t option_at(const rbk_mastery *table, uint32_t index) {
    return ITEMS(uint32_t, table, OPTIONS)[index];
}

static inline uint32_t answer_at(const rbk_mastery *table, uint32_t index) {
    return ITEMS(uint32_t, table, ANSWER)[index];
}

static inline bool is_ordering(uint32_t kind) {
    return kind == RBK_DECISION_ORDER_TRIGGERS || kind == RBK_DECISION_ORDER_CARDS;
}

static inline bool is_about_cards(uint32_t kind) {
    return kind == RBK_DECISION_CARDS || kind == RBK_DECISION_ORDER_CARDS;
}

static inline bool are_options_hidden(const rbk_mastery *table) {
    return table->state.is_view && table->decision.kind &&
           table->decision.player != table->state.viewer;
}

/* Stops for a choice of one of the options added, or for an order of them all. It never fails. */
rbk_status rbki_ask(rbk_mastery *table, uint16_t kind, uint16_t player, uint32_t entry);

/* Whether the answer to such a question has come. It is never empty, and is taken only once. */
bool rbki_take_answer(rbk_mastery *table, uint16_t kind);

#endif
