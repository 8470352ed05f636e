/* Finding the abilities that an event concerns. */
#ifndef RBKI_MASTERY_GATHER_H
#define RBKI_MASTERY_GATHER_H

#include "mastery/rules/inquiry.h"
#include "mastery/state/sort.h"

enum gathering {
    GATHER_TRIGGERS, /* With the effects that repeat triggers. */
    GATHER_REPLACEMENTS,
    GATHER_WITHHELD /* Triggers that would match but for some cause. */
};

/* Fills SCRATCH with them, oldest first. `event` must not point into a pool. */
rbk_status rbki_gather(rbk_mastery *table, const rbk_event *event, enum gathering wanted);

/* Null if it has been removed since. */
static inline struct ability *gathered(const rbk_mastery *table, uint32_t index) {
    return find_ability(table, (uint32_t)sorted_at(table, index)->key);
}

static inline struct actor gathered_actor(const rbk_mastery *table, uint32_t index) {
    return (struct actor){sorted_at(table, index)->value, (uint16_t)sorted_at(table, index)->extra};
}

static inline uint16_t gathered_cause(const rbk_mastery *table, uint32_t index) {
    return (uint16_t)sorted_at(table, index)->extra;
}

#endif
