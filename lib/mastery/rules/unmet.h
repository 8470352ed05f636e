/*
 * Which restriction or condition does not hold, for the log and for refusals. It is worked out only
 * after the rules have said no, and only if someone will read the answer.
 */
#ifndef RBKI_MASTERY_UNMET_H
#define RBKI_MASTERY_UNMET_H

#include "core/writer.h"
#include "mastery/rules/expressions.h"

/* Logged events are saved with these numbers, in a field that holds at most 15. */
enum unmet_sort {
    UNMET_UNKNOWN,
    UNMET_WORDS = 1, /* The name is the condition as its text has it. */
    UNMET_COMPARISON = 2,
    UNMET_BONUS = 3,
    UNMET_SHARED = 4,
    UNMET_MASTERY = 5,
    UNMET_COUNTERS = 6,
    UNMET_OWN_COUNTERS = 7,
    UNMET_LEVEL = 8,
    UNMET_DAMAGE = 9,
    UNMET_MEMORY = 10,
    UNMET_FACING = 11,
    UNMET_PHASE = 12,
    UNMET_CHOICE = 13,
    UNMET_STATUS = 14,
    UNMET_ELEMENT = 15
};

struct unmet {
    uint16_t sort;
    uint16_t needed; /* A count, or a set of bits. It is 0 for a count that the log cannot hold. */
    rbk_name name;
    int32_t present;
};

/* An event whose cause is RBK_CAUSE_LOCKED has no other use for these four fields. */
static inline void put_unmet(rbk_event *event, struct unmet unmet) {
    event->to = unmet.sort;
    event->from = unmet.needed;
    event->counter = unmet.name;
    event->amount = unmet.present;
}

static inline struct unmet unmet_in(const rbk_event *event) {
    return (struct unmet){event->to, event->from, event->counter, event->amount};
}

/* Whether a condition is told by quoting it. The reader then makes its words the node's name. */
bool rbki_is_quoted(const struct node *condition);

/* What to say of a condition that does not hold. Its count is left out if that may be a secret. */
struct unmet rbki_unmet(struct scope scope, const struct node *condition);

/* The same for the first `needs` or `while` among `clauses` that does not hold, if there is one. */
struct unmet rbki_first_unmet(struct scope scope, struct nodes clauses);

/* Writes a clause such as "it needs level 2, and the level is 1". A host may have made `unmet` up.
 */
void rbki_write_unmet(const rbk_mastery *table, struct unmet unmet, writer *out);

#endif
