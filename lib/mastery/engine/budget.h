/*
 * A text can make abilities that are costly to look at, by the thousand. So on a table with text,
 * looks count towards the limit on steps. Past it the table seeks no trigger and no death until it
 * has told its host.
 */
#ifndef RBKI_MASTERY_BUDGET_H
#define RBKI_MASTERY_BUDGET_H

#include "mastery/rules/inquiry.h"
#include "mastery/state/queue.h"

enum {
    LOOKS_PER_STEP = 16
};

static inline bool is_out_of_steps(const rbk_mastery *table) {
    return table->steps == RBK_MASTERY_MAX_STEPS;
}

/* Counts the steps that an inquiry has taken, and some other looks. */
static inline void charge_for(rbk_mastery *table, const struct inquiry *ask, uint32_t looks) {
    if (!COUNT(table, STATEMENTS))
        return;
    table->steps += (INQUIRY_STEPS - ask->steps_left + looks) / LOOKS_PER_STEP;
    if (table->steps < RBK_MASTERY_MAX_STEPS)
        return;
    table->steps = RBK_MASTERY_MAX_STEPS;
    if (table->limit != RBK_CAUSE_ENDLESS_LOOP)
        rbki_abandon(table, RBK_CAUSE_ENDLESS_LOOP);
}

#endif
