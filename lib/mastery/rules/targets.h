/* Which cards an entry may target, and when it fizzles. */
#ifndef RBKI_MASTERY_TARGETS_H
#define RBKI_MASTERY_TARGETS_H

#include "mastery/rules/inquiry.h"

/* How many targets an entry's text allows, even beyond the limit, or -1 if it does not say. */
int32_t rbki_targets_in_text(struct inquiry *ask, const struct entry *entry);

/* If the text says, sets the entry's least and most targets. Its X must be known by now. */
void rbki_count_targets_in_text(struct inquiry *ask, struct entry *entry);

bool rbki_is_legal_target(struct inquiry *ask, const struct entry *entry, const struct card *card);

/* Steps through the legal targets, by player and then by zone. Start with a null `after`. */
const struct card *rbki_next_legal_target(struct inquiry *ask, const struct entry *entry,
                                          const struct card *after);
#define FOR_EACH_LEGAL_TARGET(each, ask, entry)                                                    \
    for (const struct card *(each) = rbki_next_legal_target(ask, entry, NULL); (each);             \
         (each) = rbki_next_legal_target(ask, entry, each))

/* Whether a host's rule aims at hidden cards. How many of those are legal is then a secret. */
bool rbki_has_hidden_targets(const rbk_entry *entry);

/* Whether the entry has as many legal targets as it needs. Hidden ones are taken on trust. */
bool rbki_has_enough_targets(struct inquiry *ask, const struct entry *entry);

/* Whether anything could make a stacked entry fizzle. */
bool rbki_can_fizzle(const struct entry *entry);

/* The RBK_CAUSE_ for which an entry must fizzle, once its illegal targets are struck out; or 0. */
uint16_t rbki_fizzle_cause(struct inquiry *ask, const struct entry *entry);

#endif
