/* Random actions, abilities and entries. Most can be meant, and some cannot. */
#ifndef TESTS_MASTERY_RANDOM_STRUCTS_H
#define TESTS_MASTERY_RANDOM_STRUCTS_H

#include "random_values.h"

rbk_event random_action(const rbk_mastery *table, dice *d);
rbk_ability random_ability(const rbk_mastery *table, dice *d);
rbk_entry random_entry(const rbk_mastery *table, dice *d);

#endif
