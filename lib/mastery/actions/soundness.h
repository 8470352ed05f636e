/* Whether an ability's fields make sense together. */
#ifndef RBKI_MASTERY_SOUNDNESS_H
#define RBKI_MASTERY_SOUNDNESS_H

#include "mastery/state/abilities.h"

/* What is wrong with them, on any table; or null. */
const char *rbki_ability_fault(const struct ability_data *ability);

/* The card that it is attached to must exist, too. */
rbk_status rbki_check_ability(const rbk_mastery *table, const struct ability_data *ability,
                              rbk_error *error);

#endif
