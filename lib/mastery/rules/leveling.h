/* Which cards a champion can level up into. */
#ifndef RBKI_MASTERY_LEVELING_H
#define RBKI_MASTERY_LEVELING_H

#include "mastery/rules/inquiry.h"

/* A champion's name is what stands before the comma, or all of it if there is none. */
bool rbki_is_called(const rbk_mastery *table, const struct card *champion, span wanted);

/* Says why its owner's champion cannot level up into a card, unless it can. */
rbk_status rbki_check_next_level(struct inquiry *ask, const struct card *card, rbk_error *error);

/*
 * Whether a card that is played would raise its owner's level, and so must be the next one as it
 * resolves. A host that lays out stand-ins may push any other Champion card untested.
 */
bool rbki_is_leveling_up(const rbk_mastery *table, const struct card *card);

#endif
