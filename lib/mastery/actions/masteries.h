/* Defining a mastery, and making room for a player to gain one. */
#ifndef RBKI_MASTERY_ACTIONS_MASTERIES_H
#define RBKI_MASTERY_ACTIONS_MASTERIES_H

#include "mastery/state/masteries.h"

rbk_status rbki_define_mastery(rbk_mastery *table, const rbk_definition *definition,
                               rbk_error *error);

/* Refuses a card that has a mastery's name. */
rbk_status rbki_check_not_mastery(const rbk_mastery *table, uint32_t name, rbk_error *error);

/* Checks the limits on what gaining a mastery adds, and reserves it. */
rbk_status rbki_make_room_for_mastery(rbk_mastery *table, uint32_t name, rbk_error *error);

#endif
