/* The definitions of masteries, built in and the host's, and the one that each player has. */
#ifndef RBKI_MASTERY_MASTERIES_H
#define RBKI_MASTERY_MASTERIES_H

#include "mastery/state/names.h"
#include "mastery/state/translation.h"

static inline bool is_direction(uint32_t direction) {
    return direction && direction <= RBK_WEST && !(direction & (direction - 1));
}

/* Gives 0 unless `direction` is exactly one direction. */
static inline uint32_t clockwise_from(uint32_t direction) {
    return !is_direction(direction) ? 0 : direction == RBK_WEST ? RBK_NORTH : 2 * direction;
}

enum {
    TURN_FLAGS = RBK_FLAG_ADJACENT | RBK_FLAG_CLOCKWISE | RBK_FLAG_OPPOSITE
};

/* Gives those of TURN_FLAGS that describe a turn between two directions. */
uint32_t rbki_turn_flags(uint32_t from, uint32_t to);

/* This says when a built-in mastery's abilities apply. What they then do is in effects/. */
struct built_in_mastery {
    const char *says;  /* What it does, for players. */
    const char *offer; /* What its optional trigger lets a player do, in words that follow "to". */
    rbk_definition definition;
    struct template abilities[3];
};

const struct built_in_mastery *rbki_find_built_in(uint32_t name);

/* With a null table it knows the built-in ones alone. */
const rbk_definition *rbki_find_mastery(const rbk_mastery *table, uint32_t name);

#define FAIL_MASTERY(error, table, name)                                                           \
    FAIL(error, RBK_STALE, "no-such-mastery", "'%s' is not a mastery", rbki_name_text(table, name))

/* The abilities of a definition, of which each player who gains it gets copies. */
struct templates {
    const struct template *of[RBK_MASTERY_MAX_DEFINED_ABILITIES];
    uint32_t count;
};

struct templates rbki_templates_of(const rbk_mastery *table, uint32_t name);

/* Replaces the player's mastery with a new copy of that one, or with none for 0. */
void rbki_set_mastery(rbk_mastery *table, uint32_t player, rbk_name name);

#endif
