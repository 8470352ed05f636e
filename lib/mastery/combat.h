/* Attacks, as far as needed to tell a hit, a kill and a death apart. */
#ifndef RBKI_MASTERY_COMBAT_H
#define RBKI_MASTERY_COMBAT_H

#include "mastery/table.h"

/* Refuses a step of combat that is out of place. Other actions pass. */
rbk_status rbki_check_combat(const rbk_mastery *table, const rbk_event *action, rbk_error *error);

/* Says whether the step happened. */
bool rbki_carry_out_combat(rbk_mastery *table, rbk_event *action);

/* Counts the damage actions of the damage step, and makes `parts` into them unless it is null. */
uint32_t rbki_list_blows(const rbk_mastery *table, struct action *parts);

void rbki_leave_combat(rbk_mastery *table, uint32_t card);

#endif
