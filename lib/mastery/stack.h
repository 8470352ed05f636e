/* Entries: triggering and stacking (triggers.c), the stack (stack.c), resolving (resolution.c). */
#ifndef RBKI_MASTERY_STACK_H
#define RBKI_MASTERY_STACK_H

#include "mastery/filters.h"

/* The flags that a host sets. An ability's have the same values. */
enum {
    HOSTS_ENTRY_FLAGS =
        RBK_ENTRY_FLAG_OPTIONAL | RBK_ENTRY_FLAG_UNNEGATABLE | RBK_ENTRY_FLAG_TARGETED
};

static inline struct entry *entry_at(const rbk_mastery *table, uint32_t index) {
    return &ITEMS(struct entry, table, ENTRIES)[index];
}

static inline uint32_t index_of(const rbk_mastery *table, const struct entry *entry) {
    return (uint32_t)(entry - entry_at(table, 0));
}

/* Where the waiting triggers end and the candidates begin. */
static inline uint32_t end_of_waiting(const rbk_mastery *table) {
    return COUNT(table, ENTRIES) - table->candidates;
}

static inline bool is_stack_full(const rbk_mastery *table) {
    return COUNT(table, ENTRIES) >= RBK_MASTERY_MAX_ENTRIES;
}

/* Stacked; stacked or waiting; and either of those or resolving. */
struct entry *rbki_find_stacked(const rbk_mastery *table, uint32_t id);
struct entry *rbki_find_pending(const rbk_mastery *table, uint32_t id);
const struct entry *rbki_find_entry(const rbk_mastery *table, uint32_t id);

/* What an entry takes from the ability that makes it. */
struct entry rbki_entry_from(const rbk_mastery *table, const struct terms *ability,
                             struct wielder wielder);

void rbki_set_source(const rbk_mastery *table, struct entry *entry, uint32_t source);

/* Into and out of ENTRIES. Only taking keeps `stacked` up to date. */
void rbki_put_entry(rbk_mastery *table, const struct entry *entry, uint32_t index);
struct entry rbki_take_entry(rbk_mastery *table, struct entry *entry);

/* Moves a waiting trigger forward, keeping the order of the others. */
void rbki_bring_forward(rbk_mastery *table, struct entry *entry, uint32_t index);

/* Sends the card of an entry that has gone to the graveyard, if it is still on the stack. */
void rbki_put_card_away(rbk_mastery *table, const struct entry *entry);
void rbki_drop(rbk_mastery *table, struct entry *entry, uint16_t cause);

/* These say whether the action happened. */
bool rbki_negate(rbk_mastery *table, rbk_event *action);
bool rbki_copy(rbk_mastery *table, rbk_event *action);

/* The waiting trigger that is due first: by damage step, and then by turn order. */
struct entry *rbki_first_waiting(const rbk_mastery *table);

/* The mastery that resolves an entry; null for the host's. */
const struct builtin *rbki_builtin_of(const struct entry *entry);

/* Lets the entry that the host is working on go to its next stage. */
void rbki_spend_stage(rbk_mastery *table);
void rbki_stop_for_entry(rbk_mastery *table, uint16_t kind, struct entry *entry);

static inline bool lacks_mode(const struct entry *entry) {
    return entry->info.modes && !entry->info.mode;
}

rbk_status rbki_choose_mode(rbk_mastery *table, struct entry *entry);

/* Refuses to start a resolution inside another, or ahead of actions. */
rbk_status rbki_check_not_resolving(const rbk_mastery *table, rbk_error *error);
void rbki_start_resolving(rbk_mastery *table, struct entry entry);

/* Steps. */
rbk_status rbki_scan_event(rbk_mastery *table);
rbk_status rbki_admit_trigger(rbk_mastery *table);
rbk_status rbki_stack_trigger(rbk_mastery *table);
rbk_status rbki_offer_opportunity(rbk_mastery *table);
rbk_status rbki_continue_resolving(rbk_mastery *table);

#endif
