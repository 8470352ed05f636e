/* The built-in masteries. They are declared as a host's are, and use only the public interface. */
#ifndef RBKI_MASTERY_BUILTIN_H
#define RBKI_MASTERY_BUILTIN_H

#include "core/error.h"

#include <rulebook/mastery.h>

/* An entry at one stage of its resolution. */
struct resolution {
    rbk_entry entry;
    rbk_event trigger;
    rbk_event outcome; /* Of the stage before. */
    uint32_t stage;
    rbk_error *error;
};

struct builtin {
    rbk_definition definition;
    const rbk_ability *abilities;
    size_t ability_count;
    const char *offer; /* What its optional trigger lets a player do, in words that follow "to". */
    /*
     * Carries out one stage, with at most one action, one entry and one effect: the room for those
     * is made beforehand. The first stage that does nothing ends the resolution.
     */
    rbk_status (*resolve)(rbk_mastery *table, const struct resolution *now);
};

extern const struct builtin rbki_fractured_memories, rbki_phantasmagoria, rbki_servile_possessions,
    rbki_shifting_currents;

/* The text of each RBK_NAME_, and the empty text for 0. */
extern const char *const rbki_standing_names[];

const struct builtin *rbki_find_builtin(uint32_t name);

static inline rbk_status act(rbk_mastery *table, const struct resolution *now, rbk_event action) {
    action.size = sizeof action;
    return rbk_mastery_act(table, &action, now->error);
}

static inline rbk_status add_reflexive(rbk_mastery *table, const struct resolution *now,
                                       rbk_name label) {
    rbk_entry entry = {.size = sizeof entry, .kind = RBK_ENTRY_REFLEXIVE, .label = label};
    return rbk_mastery_push(table, &entry, NULL, now->error);
}

/* A player who is not at the table has nothing. */
static inline rbk_player read_player(const rbk_mastery *table, uint32_t number) {
    rbk_player player = {.size = sizeof player};
    rbk_mastery_get_player(table, number, &player);
    return player;
}

#endif
