/* Adding an ability: to a card, to a mastery's definition, or as an effect. */
#ifndef RBKI_MASTERY_ACTIONS_ABILITIES_H
#define RBKI_MASTERY_ACTIONS_ABILITIES_H

#include "mastery/state/abilities.h"

/* Checks the limits on that many more abilities, so many of them silences, and reserves them. */
rbk_status rbki_make_room_for_abilities(rbk_mastery *table, uint32_t more, uint32_t silences,
                                        rbk_error *error);

/* Adds an ability whose fields make sense together. `id` receives 0 for a mastery's. */
rbk_status rbki_grant_ability(rbk_mastery *table, struct ability_data ability, uint32_t *id,
                              rbk_error *error);

#endif
