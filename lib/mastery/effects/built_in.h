/*
 * How the library's own entries resolve. Each function carries out one stage of the resolving
 * entry, with at most one action, one effect and one reflexive trigger. The next stage can read
 * that action's outcome, and the first stage that queues no action is the last.
 */
#ifndef RBKI_MASTERY_BUILT_IN_H
#define RBKI_MASTERY_BUILT_IN_H

#include "mastery/state/table.h"

void rbki_resolve_fractured_memories(rbk_mastery *table, const struct entry *entry);
void rbki_resolve_phantasmagoria(rbk_mastery *table, const struct entry *entry);
void rbki_resolve_servile_possessions(rbk_mastery *table, const struct entry *entry);
void rbki_resolve_shifting_currents(rbk_mastery *table, const struct entry *entry);

/* Calls the one of those that the entry needs, or resolves an Intercept. */
void rbki_resolve_built_in(rbk_mastery *table, const struct entry *entry);

/* What Servile Possessions gives for a number of omens. */
static inline int32_t omen_power(uint32_t omens) {
    return omens >= 5 ? 3 : omens >= 3 ? 2 : omens >= 1;
}

static inline int32_t omen_draws(uint32_t omens) {
    return omens >= 5;
}

#endif
