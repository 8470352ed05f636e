/*
 * A step that needs a choice lists the options and asks. Once there is an answer the same step runs
 * again and takes it, so no half-done work is ever held outside the table.
 */
#ifndef RBKI_MASTERY_DECISIONS_H
#define RBKI_MASTERY_DECISIONS_H

#include "mastery/state/table.h"

/* Makes room for that many options, and for an answer that holds them all. */
rbk_status rbki_reserve_options(rbk_mastery *table, size_t count, rbk_error *error);

static inline void add_option(rbk_mastery *table, uint32_t option) {
    *APPEND(uint32_t, table, OPTIONS) = option;
}

static inline uint32_t option_at(const rbk_mastery *table, uint32_t index) {
    return ITEMS(uint32_t, table, OPTIONS)[index];
}

/* Gives 0 past the end of the answer. */
static inline uint32_t answer_at(const rbk_mastery *table, uint32_t index) {
    return index < COUNT(table, ANSWER) ? ITEMS(uint32_t, table, ANSWER)[index] : 0;
}

static inline bool is_ordering(uint32_t kind) {
    return kind == RBK_DECISION_ORDER_TRIGGERS || kind == RBK_DECISION_ORDER_CARDS ||
           kind == RBK_DECISION_ORDER_RETALIATORS;
}

static inline bool is_about_cards(uint32_t kind) {
    return kind == RBK_DECISION_CARDS || kind == RBK_DECISION_GLIMPSE ||
           kind == RBK_DECISION_CALLING || kind == RBK_DECISION_ORDER_CARDS ||
           kind == RBK_DECISION_PAYMENT || kind == RBK_DECISION_TARGETS ||
           kind == RBK_DECISION_ORDER_RETALIATORS || kind == RBK_DECISION_WEAPON ||
           kind == RBK_DECISION_ATTACK_TARGET || kind == RBK_DECISION_RETALIATORS;
}

static inline bool is_about_entries(uint32_t kind) {
    return kind == RBK_DECISION_ORDER_TRIGGERS || kind == RBK_DECISION_ENTRY_TARGETS;
}

static inline bool is_about_abilities(uint32_t kind) {
    return kind == RBK_DECISION_WAY || kind == RBK_DECISION_REPLACEMENT;
}

static inline bool is_about_names(uint32_t kind) {
    return kind == RBK_DECISION_NAMES || kind == RBK_DECISION_CARD_NAME;
}

static inline bool are_options_hidden(const rbk_mastery *table) {
    return table->state.is_view && table->decision.kind &&
           table->decision.player != table->state.viewer;
}

/* Stops for a decision among the options added. For a player who has lost it takes the default. */
void rbki_post_decision(rbk_mastery *table, rbk_decision decision);

/* Posts a choice of one option, or an order of them all. It never fails. */
rbk_status rbki_ask(rbk_mastery *table, uint16_t kind, uint16_t player, uint32_t entry);

/* Posts a question for yes or no, for whose two options there must be room. It never fails. */
rbk_status rbki_ask_yes_no(rbk_mastery *table, uint16_t player, uint32_t entry, rbk_name label);

/* Closes the decision with a legal answer, for which there is room. */
void rbki_give_answer(rbk_mastery *table, const uint32_t *options, size_t count);

/* Closes the decision with no answer, as a response does to Opportunity. */
void rbki_close_decision(rbk_mastery *table);

/* Whether the answer to such a question has come. It is taken only once. */
bool rbki_take_answer(rbk_mastery *table, uint16_t kind);

#endif
