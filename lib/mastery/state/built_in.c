/* The four masteries of the rules page, declared with the same data as a host's. */
#include "mastery/state/masteries.h"

static const struct built_in_mastery FRACTURED_MEMORIES = {
    .definition = {.name = RBK_NAME_FRACTURED_MEMORIES,
                   .class_name = RBK_NAME_ASSASSIN,
                   .type = RBK_NAME_SKILL},
    .offer = "move all sheen from the hit champion to Fractured Memories",
    .abilities = {{
                      .kind = RBK_ABILITY_TRIGGERED,
                      .label = RBK_NAME_ON_ALLY_KILL,
                      .flags = RBK_ABILITY_FLAG_GRANTED,
                      .needs_bonus = RBK_NAME_MERLIN,
                      .event = RBK_EVENT_KILL,
                      .agent = RBK_WHO_SELF,
                      .type = RBK_NAME_ALLY,
                      .card_counter = RBK_NAME_SHEEN,
                  },
                  {
                      .kind = RBK_ABILITY_TRIGGERED,
                      .label = RBK_NAME_ON_CHAMPION_HIT,
                      .flags = RBK_ABILITY_FLAG_GRANTED | RBK_ABILITY_FLAG_OPTIONAL,
                      .needs_bonus = RBK_NAME_MERLIN,
                      .event = RBK_EVENT_HIT,
                      .agent = RBK_WHO_SELF,
                      .type = RBK_NAME_CHAMPION,
                  }},
};

static const struct built_in_mastery PHANTASMAGORIA = {
    .definition = {.name = RBK_NAME_PHANTASMAGORIA,
                   .class_name = RBK_NAME_CLERIC,
                   .type = RBK_NAME_SPELL},
    .offer = "put the whole graveyard under the deck",
    .abilities = {{
                      .kind = RBK_ABILITY_SILENCE,
                      .label = RBK_NAME_GRAVEYARD_SILENCE,
                      .subject = RBK_WHO_YOU,
                      .from = RBK_ZONE_GRAVEYARD,
                      .except = RBK_NAME_SPECTER,
                  },
                  {
                      .kind = RBK_ABILITY_TRIGGERED,
                      .label = RBK_NAME_SPECTER_DEATH,
                      .needs_bonus = RBK_NAME_ALICE,
                      .event = RBK_EVENT_DIE,
                      .subject = RBK_WHO_YOU,
                      .type = RBK_NAME_ALLY,
                      .subtype = RBK_NAME_SPECTER,
                  },
                  {
                      .kind = RBK_ABILITY_TRIGGERED,
                      .label = RBK_NAME_RECYCLE,
                      .flags = RBK_ABILITY_FLAG_OPTIONAL,
                      .needs_bonus = RBK_NAME_ALICE,
                      .event = RBK_EVENT_END_PHASE,
                      .subject = RBK_WHO_YOU,
                  }},
};

/* It triggers however many omens there are: they are counted as it resolves. */
static const struct built_in_mastery SERVILE_POSSESSIONS = {
    .definition = {.name = RBK_NAME_SERVILE_POSSESSIONS,
                   .class_name = RBK_NAME_GUARDIAN,
                   .type = RBK_NAME_SKILL},
    .abilities = {{
        .kind = RBK_ABILITY_TRIGGERED,
        .label = RBK_NAME_OMEN_ATTACK,
        .needs_bonus = RBK_NAME_CIEL,
        .event = RBK_EVENT_ATTACK,
        .subject = RBK_WHO_YOU,
        .type = RBK_NAME_CHAMPION,
    }},
};

/* The "may" is part of the choice of direction, so that the player is asked once. */
static const struct built_in_mastery SHIFTING_CURRENTS = {
    .definition = {.name = RBK_NAME_SHIFTING_CURRENTS,
                   .class_name = RBK_NAME_MAGE,
                   .type = RBK_NAME_SPELL,
                   .direction = RBK_NORTH},
    .abilities = {{
        .kind = RBK_ABILITY_TRIGGERED,
        .label = RBK_NAME_CHANGE_DIRECTION,
        .needs_bonus = RBK_NAME_KONGMING,
        .event = RBK_EVENT_END_PHASE,
        .subject = RBK_WHO_YOU,
    }},
};

const struct built_in_mastery *rbki_find_built_in(uint32_t name) {
    switch (name) {
    case RBK_NAME_FRACTURED_MEMORIES: return &FRACTURED_MEMORIES;
    case RBK_NAME_PHANTASMAGORIA: return &PHANTASMAGORIA;
    case RBK_NAME_SERVILE_POSSESSIONS: return &SERVILE_POSSESSIONS;
    case RBK_NAME_SHIFTING_CURRENTS: return &SHIFTING_CURRENTS;
    default: return NULL;
    }
}
