/* The refusals whose reason is `inactive`. They say what is missing, if a message is wanted. */
#ifndef RBKI_MASTERY_INACTIVE_H
#define RBKI_MASTERY_INACTIVE_H

#include "mastery/rules/expressions.h"

/* Refuses the card `scope->self`, since the `while` of its `resolves` block does not hold. */
rbk_status rbki_refuse_for_condition(const struct scope *scope, const struct node *condition,
                                     rbk_error *error);

/* Refuses the activation `wanted`, of an ability that does not work. */
rbk_status rbki_refuse_inactive(struct inquiry *ask, const struct ability *ability,
                                const rbk_entry *wanted, rbk_error *error);

#endif
