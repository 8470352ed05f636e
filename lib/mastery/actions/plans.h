/* Working out whether a card or ability can be taken through all the steps of being played. */
#ifndef RBKI_MASTERY_PLANS_H
#define RBKI_MASTERY_PLANS_H

#include "mastery/rules/bills.h"
#include "mastery/rules/ways.h"

enum {
    NO_TARGET = INT32_MAX /* As an inquiry's `aim`, it stands for having no target. */
};

/* Checks a play by one way and with its X. It fills in the play's costs, and drafts its entry. */
rbk_status rbki_plan_play(struct inquiry *ask, struct play *play, const struct way *way,
                          struct entry *entry, rbk_error *error);

/* Whether the player must declare X for a play by that way. */
bool rbki_needs_x(struct inquiry *ask, const struct play *play, const struct way *way);

/* Steps through the values of X with which a play can be completed. Start with -1; -1 ends it. */
int32_t rbki_next_x(struct inquiry *ask, const struct play *play, const struct way *way,
                    int32_t after);

/* Refuses a way unless some X lets the play be completed. */
rbk_status rbki_check_way(struct inquiry *ask, const struct play *play, const struct way *way,
                          rbk_error *error);

/* Refuses a play that no way lets be completed, with the reason for the first way. */
rbk_status rbki_check_play(struct inquiry *ask, const struct play *play, rbk_error *error);

/*
 * The bill of a planned play, if its entry were to target `aim`, or with 0 for the targets that it
 * has. The bill points into `play`.
 */
struct bill rbki_bill_of(struct inquiry *ask, const struct play *play, const struct entry *entry,
                         uint32_t aim);

/* Whether a play rests a unit, as an Attack card does. */
bool rbki_needs_performer(struct inquiry *ask, const struct play *play);

/* Steps through the effects by which an Attack card does not rest its attacker, from null. */
const struct ability *rbki_next_sparing(struct inquiry *ask, const struct play *play,
                                        const struct ability *rule);

/* Steps through the units that could be rested for it, and leave the bill payable. */
const struct card *rbki_next_performer(const struct play *play, struct bill *bill,
                                       const struct card *after);

/* Checks a bill, with the resting of a unit if the play needs that. */
rbk_status rbki_check_whole_bill(const struct play *play, struct bill *bill, rbk_error *error);

/*
 * Whether a play that is under way for an entry could be paid for if it took that target too. With
 * 0 it takes no more.
 */
bool rbki_can_afford_target(struct inquiry *ask, const struct entry *entry, uint32_t target);

/* Whether the entry is that of a play whose price will depend on the targets that it takes. */
bool rbki_is_priced_by_targets(struct inquiry *ask, const struct entry *entry);

#endif
