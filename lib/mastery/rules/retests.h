/*
 * Two tests are made when an entry comes about, and again as it is about to resolve: the `if` of a
 * trigger, and that a Champion card is the next level.
 */
#ifndef RBKI_MASTERY_RETESTS_H
#define RBKI_MASTERY_RETESTS_H

#include "mastery/rules/inquiry.h"

/* The RBK_CAUSE_ for which an entry fails its test now, or 0. */
uint16_t rbki_retest(struct inquiry *ask, const struct entry *entry);

#endif
