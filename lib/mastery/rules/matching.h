/* Whether an event fits a trigger or a replacement effect. */
#ifndef RBKI_MASTERY_MATCHING_H
#define RBKI_MASTERY_MATCHING_H

#include "mastery/rules/activity.h"

/*
 * The ability's actor, if the event fits it and it works now, or did before its card moved.
 * `bearer` matters only to an ability that is given to a set.
 */
struct actor rbki_match(struct inquiry *ask, const struct ability *ability, uint32_t bearer,
                        const rbk_event *event);

/* For an ability that does not match: the RBK_CAUSE_ without which it would have, or 0. */
uint16_t rbki_why_withheld(struct inquiry *ask, const struct ability *ability,
                           const rbk_event *event);

#endif
