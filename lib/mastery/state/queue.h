/*
 * The pool QUEUE, in three stretches: actions that have happened, up to `applied`; those that have
 * met their replacement effects, up to `ready`; and those that have yet to.
 */
#ifndef RBKI_MASTERY_QUEUE_H
#define RBKI_MASTERY_QUEUE_H

#include "mastery/state/table.h"

static inline struct action *action_at(const rbk_mastery *table, uint32_t index) {
    return &ITEMS(struct action, table, QUEUE)[index];
}

static inline bool has_actions(const rbk_mastery *table) {
    return table->applied < COUNT(table, QUEUE);
}

static inline bool has_failed(const rbk_event *action) {
    return action->flags & RBK_FLAG_FAILED;
}

static inline bool is_report(const rbk_event *action) {
    return action->cause == RBK_CAUSE_REPORT;
}

/* There must be room for it. */
static inline void enqueue(rbk_mastery *table, const rbk_event *action, uint16_t marks) {
    *APPEND(struct action, table, QUEUE) = (struct action){.info = *action, .marks = marks};
}

/* A script's own statements are handed off with no label and no action. */
static inline bool waits_for_script(const rbk_mastery *table) {
    return table->stop.kind == RBK_STOP_HAND_OFF && !table->stop.label;
}

/* The action that the table has stopped to have replaced or carried out, or null. */
static inline struct action *action_with_host(const rbk_mastery *table) {
    switch (table->stop.kind) {
    case RBK_STOP_REPLACE: return action_at(table, table->ready);
    case RBK_STOP_HAND_OFF:
    case RBK_STOP_REQUEST: return waits_for_script(table) ? NULL : action_at(table, table->applied);
    default: return NULL;
    }
}

/*
 * Puts `count` copies of the action at `ready` before it, for the caller to make into its parts.
 * They take its place in a simultaneous group, and it stays behind to sum them up.
 */
struct action *rbki_split_action(rbk_mastery *table, uint32_t count, uint16_t marks);

/* Puts an action that the rules of combat make at a place in the queue. There must be room. */
struct action *rbki_insert_step(rbk_mastery *table, uint32_t place, rbk_event step);

/* Logs a limit, and drops the rest of the resolution in which it was reached. */
void rbki_abandon(rbk_mastery *table, uint16_t cause);

#endif
