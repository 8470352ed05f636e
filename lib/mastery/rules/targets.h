/* Which cards an entry may target, and when it fizzles. */
#ifndef RBKI_MASTERY_TARGETS_H
#define RBKI_MASTERY_TARGETS_H

#include "mastery/rules/inquiry.h"

/* If an entry's text says how many targets it has, works that out. X must be known. */
void rbki_count_targets_in_text(const rbk_mastery *table, struct entry *entry);

bool rbki_is_legal_target(struct inquiry *ask, const struct entry *entry, const struct card *card);

/* Steps through the legal targets, by player and then by zone. Start with a null `after`. */
const struct card *rbki_next_legal_target(struct inquiry *ask, const struct entry *entry,
                                          const struct card *after);

#define FOR_EACH_LEGAL_TARGET(each, ask, entry)                                                    \
    for (const struct card *(each) = rbki_next_legal_target(ask, entry, NULL); (each);             \
         (each) = rbki_next_legal_target(ask, entry, each))

/* Whether there are as many legal targets as the entry needs. */
bool rbki_has_enough_targets(const rbk_mastery *table, const struct entry *entry);

/* Whether anything could make a stacked entry fizzle. */
bool rbki_can_fizzle(const rbk_mastery *table, const struct entry *entry);

/* The RBK_CAUSE_ for which an entry must fizzle, once its illegal targets are struck out; or 0. */
uint16_t rbki_fizzle_cause(const rbk_mastery *table, const struct entry *entry);

#endif
