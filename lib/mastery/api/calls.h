/* What the exported functions share: how a change begins and ends, and lists for the caller. */
#ifndef RBKI_MASTERY_CALLS_H
#define RBKI_MASTERY_CALLS_H

#include "core/sized.h"
#include "mastery/engine/engine.h"
#include "mastery/state/names.h"
#include "mastery/state/schema.h"
#include "mastery/state/text.h"

/* Refuses a null table, a view and a finished game. */
rbk_status rbki_check_live(const rbk_mastery *table, rbk_error *error);

/* Refuses a null table, a finished game, and a table that waits for an answer or a step. */
rbk_status rbki_check_stop_allows_change(const rbk_mastery *table, rbk_error *error);

/* Refuses a call that would overtake actions already proposed. */
rbk_status rbki_check_no_actions(const rbk_mastery *table, rbk_error *error);

/* Refuses to start a resolution inside another, or ahead of actions. */
rbk_status rbki_check_not_resolving(const rbk_mastery *table, rbk_error *error);

/* The status of a query that has found nothing under an id, perhaps for lack of a table. */
static inline rbk_status not_found(const rbk_mastery *table) {
    return table ? RBK_STALE : RBK_INVALID_ARGUMENT;
}

/* Starts a call that changes the game: checks that it may, and makes a step's usual room. */
rbk_status rbki_begin_change(rbk_mastery *table, rbk_error *error);

/* These end such a call once it has succeeded. Only a response also ends Opportunity. */
rbk_status rbki_end_laying_out(rbk_mastery *table);
rbk_status rbki_end_response(rbk_mastery *table);

/* Notes that the host has acted for the entry that it serves, whose next stop is a new stage. */
void rbki_spend_stage(rbk_mastery *table);

/*
 * Gone cards and lost masteries are forgotten when the host acts on a table with no work in hand. A
 * call asks that before its change, giving the two cards that it names, but tidies only at its end,
 * so that nothing which it has checked disappears meanwhile.
 */
bool rbki_can_tidy(const rbk_mastery *table, uint32_t source, uint32_t target);
rbk_status rbki_tidy_and_end_response(rbk_mastery *table, bool can_tidy);

/* cards.c: starts a change that lays out a card, and fills in the card's defaults. */
rbk_status rbki_read_card(rbk_mastery *table, rbk_card *ours, const rbk_card *theirs,
                          rbk_error *error);

/* A compiled text is a table with only text in it, so the same code reads and copies both. */
struct rbk_cards {
    rbk_mastery text;
};

/* text.c. Returns the statement that defines a name, whatever its case and spacing, or 0. */
uint32_t rbki_find_definition(const rbk_cards *cards, const char *name);
rbk_status rbki_check_statement(const rbk_cards *cards, uint32_t statement, rbk_error *error);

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

/* A call that fails takes back the text and names that it has copied. */
static inline rbk_status keep_unless_failed(rbk_mastery *table, struct text_mark mark,
                                            rbk_status status) {
    if (status != RBK_OK)
        rbki_return_to_mark(table, mark);
    return status;
}

#endif
