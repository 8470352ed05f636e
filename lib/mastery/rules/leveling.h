/* Which cards a champion can level up into. */
#ifndef RBKI_MASTERY_LEVELING_H
#define RBKI_MASTERY_LEVELING_H

#include "mastery/rules/inquiry.h"

/* Says why its owner's champion cannot level up into a card, unless it can. */
rbk_status rbki_check_next_level(struct inquiry *ask, const struct card *card, rbk_error *error);

#endif
