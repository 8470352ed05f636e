/* Counters on cards and masteries. Nothing here logs an event. */
#ifndef RBKI_MASTERY_COUNTERS_H
#define RBKI_MASTERY_COUNTERS_H

#include "mastery/state/table.h"

/* Something that has counters. Its id is 0 if there is no such thing. */
struct holder {
    uint32_t id, place;
};

/* `place` and `id` are as hosts give them, so with RBK_ON_MASTERY the id is a player's number. */
struct holder rbki_holder(const rbk_mastery *table, uint32_t place, uint32_t id);

int32_t rbki_count_counters(const rbk_mastery *table, struct holder holder, uint32_t kind);

static inline int32_t counters_on(const rbk_mastery *table, uint32_t card, uint32_t kind) {
    return rbki_count_counters(table, (struct holder){card, RBK_ON_CARD}, kind);
}

/* The same for a card that has been found already, which is quicker. */
static inline int32_t counters_on_card(const rbk_mastery *table, const struct card *card,
                                       uint32_t kind) {
    return may_hold(card->counter_kinds, kind) ? counters_on(table, card->info.id, kind) : 0;
}

/* Works out the `counter_kinds` of a card, if there is one with that id. */
void rbki_sift_counters(rbk_mastery *table, uint32_t id);

static inline int32_t counters_on_mastery(const rbk_mastery *table, uint32_t player,
                                          uint32_t kind) {
    return rbki_count_counters(table, rbki_holder(table, RBK_ON_MASTERY, player), kind);
}

/* Steps through a holder's kinds of counter, oldest first. Start with a null `after`. */
const struct counters *rbki_next_counters(const rbk_mastery *table, struct holder holder,
                                          const struct counters *after);

#define FOR_EACH_COUNTER(each, table, holder)                                                      \
    for (const struct counters *(each) = rbki_next_counters(table, holder, NULL); (each);          \
         (each) = rbki_next_counters(table, holder, each))

/* Whether `more` can be added within the limits. */
bool rbki_counters_fit(const rbk_mastery *table, struct holder holder, uint32_t kind, int32_t more);
void rbki_change_counters(rbk_mastery *table, struct holder holder, rbk_name kind, int32_t change);

#define FAIL_COUNTERS(error)                                                                       \
    FAIL(error, RBK_LIMIT, "too-many-counters",                                                    \
         "one place holds up to %d counters of each of %d kinds", MAX_AMOUNT,                      \
         RBK_MASTERY_MAX_COUNTER_KINDS)

/* Turns a card's counters into last-known information, and drops any older such information. */
void rbki_retire_counters(rbk_mastery *table, uint32_t card);
void rbki_hand_over_counters(rbk_mastery *table, uint32_t from_card, uint32_t to_card);
void rbki_forget_lost_masteries(rbk_mastery *table);

#endif
