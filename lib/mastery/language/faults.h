/* What can be known to be wrong with a statement from its text. Each gives the cause, or null. */
#ifndef RBKI_MASTERY_FAULTS_H
#define RBKI_MASTERY_FAULTS_H

#include "mastery/state/abilities.h"

/* A clause of an ability, or of a move, that can never hold or never do anything. */
const char *rbki_idle_clause(const rbk_mastery *table, const struct ability_data *ability);
const char *rbki_idle_move_clause(const rbk_mastery *table, uint32_t statement);

/* Whether the events that an ability answers have a card, and whether they have an amount. */
bool rbki_event_has_card(const struct ability_data *ability);
bool rbki_event_has_amount(const struct ability_data *ability);

/*
 * Something by which a statement would give away a secret without acting on it. `ability` is null
 * unless the statement makes one. `is_x_secret` says whether X depends on a secret there.
 */
const char *rbki_leak(const rbk_mastery *table, uint32_t statement,
                      const struct ability_data *ability, bool is_x_secret);

/* Whether any argument of a statement depends on a secret. */
bool rbki_depends_on_secret(const rbk_mastery *table, uint32_t statement, bool is_x_secret);

/* stack_faults.c. What is wrong with a statement's modes, targets or further events, or null. */
const char *rbki_stack_fault(const rbk_mastery *table, uint32_t number);

#endif
