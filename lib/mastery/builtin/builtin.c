#include "mastery/builtin/builtin.h"

const char *const rbki_standing_names[] = {
    "",
    [RBK_NAME_CHAMPION] = "Champion",
    [RBK_NAME_ALLY] = "Ally",
    [RBK_NAME_SPECTER] = "Specter",
    [RBK_NAME_SHEEN] = "sheen",
    [RBK_NAME_HAUNT] = "haunt",
    [RBK_NAME_OMEN] = "omen",
    [RBK_NAME_FRACTURED_MEMORIES] = "Fractured Memories",
    [RBK_NAME_PHANTASMAGORIA] = "Phantasmagoria",
    [RBK_NAME_SERVILE_POSSESSIONS] = "Servile Possessions",
    [RBK_NAME_SHIFTING_CURRENTS] = "Shifting Currents",
    [RBK_NAME_MERLIN] = "Merlin",
    [RBK_NAME_ALICE] = "Alice",
    [RBK_NAME_CIEL] = "Ciel",
    [RBK_NAME_KONGMING] = "Kongming",
    [RBK_NAME_ASSASSIN] = "Assassin",
    [RBK_NAME_CLERIC] = "Cleric",
    [RBK_NAME_GUARDIAN] = "Guardian",
    [RBK_NAME_MAGE] = "Mage",
    [RBK_NAME_SKILL] = "Skill",
    [RBK_NAME_SPELL] = "Spell",
    [RBK_NAME_ON_ALLY_KILL] = "On Ally Kill",
    [RBK_NAME_ON_CHAMPION_HIT] = "On Champion Hit",
    [RBK_NAME_SHEEN_DAMAGE] = "Sheen Damage",
    [RBK_NAME_GRAVEYARD_SILENCE] = "Graveyard Silence",
    [RBK_NAME_SPECTER_DEATH] = "Specter Death",
    [RBK_NAME_RECYCLE] = "Recycle",
    [RBK_NAME_HAUNT_MILL] = "Haunt Mill",
    [RBK_NAME_OMEN_ATTACK] = "Omen Attack",
    [RBK_NAME_CHANGE_DIRECTION] = "Change Direction",
};

const struct builtin *rbki_find_builtin(uint32_t name) {
    switch (name) {
    case RBK_NAME_FRACTURED_MEMORIES: return &rbki_fractured_memories;
    case RBK_NAME_PHANTASMAGORIA: return &rbki_phantasmagoria;
    case RBK_NAME_SERVILE_POSSESSIONS: return &rbki_servile_possessions;
    case RBK_NAME_SHIFTING_CURRENTS: return &rbki_shifting_currents;
    default: return NULL;
    }
}
