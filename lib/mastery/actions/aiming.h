/* Giving an entry its targets and modes, once they are chosen. */
#ifndef RBKI_MASTERY_AIMING_H
#define RBKI_MASTERY_AIMING_H

#include "mastery/rules/targets.h"

/* Makes room to add and announce that many targets, besides the usual room of a step. */
rbk_status rbki_reserve_targets(rbk_mastery *table, uint32_t count, rbk_error *error);

void rbki_announce_target(rbk_mastery *table, const struct entry *entry, uint32_t card);

/* Notes that a group has all its targets. After the last group the entry lacks none. */
void rbki_close_group(rbk_mastery *table, struct entry *entry, struct group group);

/* Makes the `target` of a new entry all that its first group gets. */
void rbki_take_given_target(rbk_mastery *table, struct entry *entry);

/* Has an entry's ability remember its modes, for "choose one that hasn't been chosen". */
void rbki_remember_modes(rbk_mastery *table, const struct entry *entry);

/* The option that stands for a target in a decision, and that decision's kind. */
static inline uint32_t option_for(const struct target *target) {
    return target->entry ? target->entry : target->card;
}

static inline uint16_t decision_for(const struct group *group) {
    return aims_at_entries(group) ? RBK_DECISION_ENTRY_TARGETS : RBK_DECISION_TARGETS;
}

/* The target that such an option stands for. */
struct target rbki_target_chosen(const rbk_mastery *table, const struct entry *entry,
                                 const struct group *group, uint32_t option);

#endif
