/* Defining, gaining and losing masteries. Nothing here logs an event. */
#ifndef RBKI_MASTERY_MASTERIES_H
#define RBKI_MASTERY_MASTERIES_H

#include "mastery/table.h"

static inline bool is_direction(uint32_t direction) {
    return direction && direction <= RBK_WEST && !(direction & (direction - 1));
}

/* With a null table it knows the built-in ones alone. */
const rbk_definition *rbki_find_definition(const rbk_mastery *table, uint32_t name);

/* Refuses a card that has a mastery's name. */
rbk_status rbki_check_not_mastery(const rbk_mastery *table, uint32_t name, rbk_error *error);

#define FAIL_MASTERY(error, table, name)                                                           \
    FAIL(error, RBK_STALE, "no-such-mastery", "'%s' is not a mastery", rbki_name_text(table, name))

rbk_status rbki_add_template(rbk_mastery *table, const struct terms *ability, rbk_error *error);

/* Checks the limits on what gaining a defined mastery adds, and reserves it. */
rbk_status rbki_make_room_for_mastery(rbk_mastery *table, uint32_t name, rbk_error *error);

/* Replaces the player's mastery with a fresh one, or with none for 0. */
void rbki_set_mastery(rbk_mastery *table, uint32_t player, rbk_name name);

#endif
