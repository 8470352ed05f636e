/* From an `ability` statement to the data that says when it applies. */
#ifndef RBKI_MASTERY_TEXT_ABILITIES_H
#define RBKI_MASTERY_TEXT_ABILITIES_H

#include "mastery/rules/expressions.h"

/*
 * Completes an ability whose holder, mastery or controller is set. The cards of a set that is not
 * live, and an amount that is worked out only once, are left to the caller.
 */
rbk_status rbki_draft_ability(struct scope *scope, uint32_t statement, struct ability_data *ability,
                              rbk_error *error);

/* What is wrong with a drafted ability, or null. */
const char *rbki_fault_of_draft(const rbk_mastery *table, struct ability_data ability);

/* A set that is settled when the ability is added, so that each of its cards gets its own. */
const struct node *rbki_fixed_set(const rbk_mastery *table, uint32_t statement, uint32_t role,
                                  const struct ability_data *ability);

#endif
