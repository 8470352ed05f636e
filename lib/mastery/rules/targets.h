/* Which cards an entry may target, and when it fizzles. */
#ifndef RBKI_MASTERY_TARGETS_H
#define RBKI_MASTERY_TARGETS_H

#include "mastery/rules/expressions.h"
#include "mastery/rules/unmet.h"

/* The targets that one `targets` clause asks for, or that a host's rule does. */
struct group {
    const struct node *set; /* Null for a host's rule. */
    uint32_t least, most;
    uint8_t mode, index;
    bool is_last;      /* It is known that no group follows, which spares most entries a search. */
    bool is_cut_short; /* Its text allows more than RBK_MASTERY_MAX_TARGETS. */
};

static inline bool aims_at_entries(const struct group *group) {
    return group->set && group->set->op == SET_ENTRIES;
}

static inline struct target target_for(const struct entry *entry, const struct group *group,
                                       uint32_t card) {
    return (struct target){.list = entry->info.id,
                           .card = card,
                           .mode = group->mode,
                           .group = group->index,
                           .is_optional = group->set && !group->least};
}

/* These find the groups whose targets are yet to be chosen, in the order of the text. */
bool rbki_first_open_group(struct inquiry *ask, const struct entry *entry, struct group *group);
bool rbki_next_open_group(struct inquiry *ask, const struct entry *entry, struct group *group);

/* The group that a target was chosen for, without its numbers. */
struct group rbki_group_of(const rbk_mastery *table, const struct entry *entry,
                           const struct target *target);

/* If the text says, sets the entry's least and most targets. Its X must be known by now. */
void rbki_count_targets_in_text(struct inquiry *ask, struct entry *entry);

/* Whether a target that the entry has, or might have, is legal for its group. */
bool rbki_is_target_legal(struct inquiry *ask, const struct entry *entry,
                          const struct target *target);

/*
 * The target that a card is if a host or script names it for a new entry. In a group of entries it
 * stands for its topmost one that is legal.
 */
struct target rbki_given_target(struct inquiry *ask, const struct entry *entry, uint32_t card);

/* Whether the target that rbki_given_target makes of a card is legal. */
bool rbki_is_legal_target(struct inquiry *ask, const struct entry *entry, const struct card *card);

/* Steps through the legal targets that a group does not have yet. Start with all fields 0. */
struct candidate {
    struct target target;
    const struct card *card;
    uint32_t index;
};
bool rbki_next_candidate(struct inquiry *ask, const struct entry *entry, const struct group *group,
                         const struct trial *trial, struct candidate *candidate);

#define FOR_EACH_CANDIDATE(each, ask, entry, group)                                                \
    for (struct candidate each = {0}; rbki_next_candidate(ask, entry, group, NULL, &(each));)

/* How many targets an entry has in a group so far. */
uint32_t rbki_count_in_group(const rbk_mastery *table, const struct entry *entry,
                             const struct group *group);

/* Whether a group's targets must fit together, or decide which ones a later group can have. */
bool rbki_is_depended_on(struct inquiry *ask, const struct entry *entry, const struct group *group);

/* Whether each group after this one can get the targets that it needs. */
bool rbki_can_finish_later_groups(struct inquiry *ask, const struct entry *entry,
                                  struct group group, const struct trial *trial);

/* Whether `needed` more can be found for a group, and then enough for each later one. */
bool rbki_can_finish_group(struct inquiry *ask, const struct entry *entry,
                           const struct group *group, uint32_t needed, const struct trial *trial);

/* Whether a host's rule aims at hidden cards. How many of those are legal is then a secret. */
bool rbki_has_hidden_targets(const rbk_entry *entry);

/*
 * Whether all the targets that the entry still needs can be found. Hidden ones are taken on trust.
 * An entry that has yet to get a mode needs one that can be chosen.
 */
bool rbki_has_enough_targets(struct inquiry *ask, const struct entry *entry);

/* Whether anything could make a stacked entry fizzle. */
bool rbki_can_fizzle(const struct entry *entry);

/* The RBK_CAUSE_ for which an entry must fizzle, once its illegal targets are struck out; or 0. */
uint16_t rbki_fizzle_cause(struct inquiry *ask, const struct entry *entry);

/* What everyone may be told of an entry that fizzles for its restrictions, or for its `if`. */
struct unmet rbki_why_locked(struct inquiry *ask, const struct entry *entry);

#endif
