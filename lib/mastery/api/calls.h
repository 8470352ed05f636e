/* What the exported functions share: how a change begins and ends, and lists for the caller. */
#ifndef RBKI_MASTERY_CALLS_H
#define RBKI_MASTERY_CALLS_H

#include "core/sized.h"
#include "mastery/state/table.h"

/* Refuses a null table, a view and a finished game. */
rbk_status rbki_check_live(const rbk_mastery *table, rbk_error *error);

rbk_status rbki_check_stop_allows_change(const rbk_mastery *table, rbk_error *error);

/* Refuses a call that would overtake actions already proposed. */
rbk_status rbki_check_no_actions(const rbk_mastery *table, rbk_error *error);

/* Refuses to start a resolution inside another, or ahead of actions. */
rbk_status rbki_check_not_resolving(const rbk_mastery *table, rbk_error *error);

rbk_status rbki_fail_wrong_stop(const rbk_mastery *table, rbk_error *error);

/* Starts a call that changes the game: checks that it may, and makes a step's usual room. */
rbk_status rbki_begin_change(rbk_mastery *table, rbk_error *error);

/* These end such a call once it has succeeded. Unlike laying out, a response ends Opportunity. */
rbk_status rbki_end_laying_out(rbk_mastery *table);
rbk_status rbki_end_response(rbk_mastery *table);

/* Lets the entry that the host is working on go to its next stage. */
void rbki_spend_stage(rbk_mastery *table);

/*
 * Gone cards and lost masteries are forgotten when the host acts on a table with no work in hand.
 * That is asked before the change, with the two cards that it names, but done only after it, so
 * that nothing which the call has checked can go from under it.
 */
bool rbki_can_tidy(const rbk_mastery *table, uint32_t source, uint32_t target);
void rbki_tidy(rbk_mastery *table);

/* cards.c: starts a change that lays out a card, and fills in the card's defaults. */
rbk_status rbki_read_card(rbk_mastery *table, rbk_card *ours, const rbk_card *theirs,
                          rbk_error *error);

/* A list of numbers on its way to the caller's buffer. It keeps counting when that is full. */
struct list {
    uint32_t *buffer;
    size_t capacity, count;
};

static inline struct list list_to(uint32_t *buffer, size_t capacity) {
    return (struct list){.buffer = buffer, .capacity = capacity};
}

static inline void list_add(struct list *list, uint32_t item) {
    if (list->buffer && list->count < list->capacity)
        list->buffer[list->count] = item;
    list->count++;
}

rbk_status rbki_finish_list(const struct list *list, size_t *count);

#endif
