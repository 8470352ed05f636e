/* Comparing cards by an aspect: a stat, their names, or their traits of one kind. */
#ifndef RBKI_MASTERY_COMPARISONS_H
#define RBKI_MASTERY_COMPARISONS_H

#include "mastery/rules/expressions.h"

/*
 * Whether a card passes a test from TEST_AT_LEAST to TEST_ADVANCED. With `was`, it is taken as it
 * was before its latest move.
 */
bool rbki_compares(struct scope *scope, const struct node *test, const struct card *card, bool was);

/* The traits that a clause such as `classes of target` lends: those of its role's kind. */
struct traits rbki_traits_meant(struct scope *scope, const struct node *clause);

/* How many different names, or traits of one kind, there are among the cards of a number's set. */
int32_t rbki_count_different_names(struct scope *scope, const struct node *number);

/* Whether two cards, as they are now, share a value of that aspect. */
bool rbki_have_in_common(struct inquiry *ask, const struct card *one, const struct card *other,
                         uint32_t aspect);

#endif
