/**
 * @file
 * Names of cards, types, elements, counters, masteries and abilities.
 */
#ifndef RULEBOOK_MASTERY_NAMES_H
#define RULEBOOK_MASTERY_NAMES_H

#include <rulebook/mastery/table.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_names Names
 * @ingroup mastery_play
 * A table stores each name once, and calls and structs refer to it by number. To *intern* a name is
 * to store it and get that number.
 * @{
 */

/**
 * The number that stands for a name; 0 for none. It is valid on the table that gave it, and on that
 * table's clones and saves. Arguments and lists carry it as a `uint32_t`.
 */
typedef uint16_t rbk_name;

/** The names that every table and view has, each with its text. */
enum {
    RBK_NAME_CHAMPION = 1,            /**< The type `Champion`. */
    RBK_NAME_ALLY = 2,                /**< The type `Ally`. */
    RBK_NAME_SPECTER = 3,             /**< The subtype `Specter`. */
    RBK_NAME_SHEEN = 4,               /**< The counter `sheen`. */
    RBK_NAME_HAUNT = 5,               /**< The counter `haunt`. */
    RBK_NAME_OMEN = 6,                /**< The counter `omen`. */
    RBK_NAME_FRACTURED_MEMORIES = 7,  /**< The mastery `Fractured Memories`. */
    RBK_NAME_PHANTASMAGORIA = 8,      /**< The mastery `Phantasmagoria`. */
    RBK_NAME_SERVILE_POSSESSIONS = 9, /**< The mastery `Servile Possessions`. */
    RBK_NAME_SHIFTING_CURRENTS = 10,  /**< The mastery `Shifting Currents`. */
    RBK_NAME_MERLIN = 11,             /**< The Bonus `Merlin`. */
    RBK_NAME_ALICE = 12,              /**< The Bonus `Alice`. */
    RBK_NAME_CIEL = 13,               /**< The Bonus `Ciel`. */
    RBK_NAME_KONGMING = 14,           /**< The Bonus `Kongming`. */
    RBK_NAME_ASSASSIN = 15,           /**< The class `Assassin`. */
    RBK_NAME_CLERIC = 16,             /**< The class `Cleric`. */
    RBK_NAME_GUARDIAN = 17,           /**< The class `Guardian`. */
    RBK_NAME_MAGE = 18,               /**< The class `Mage`. */
    RBK_NAME_SKILL = 19,              /**< The mastery type `Skill`. */
    RBK_NAME_SPELL = 20,              /**< The type `Spell`, of a mastery or a card. */
    RBK_NAME_ON_ALLY_KILL = 21,       /**< `On Ally Kill`, which Fractured Memories grants. */
    RBK_NAME_ON_CHAMPION_HIT = 22,    /**< `On Champion Hit`, which Fractured Memories grants. */
    RBK_NAME_SHEEN_DAMAGE = 23, /**< `Sheen Damage`, the trigger that follows On Champion Hit. */
    RBK_NAME_GRAVEYARD_SILENCE = 24, /**< `Graveyard Silence`, Phantasmagoria's first ability. */
    RBK_NAME_SPECTER_DEATH = 25,     /**< `Specter Death`, Phantasmagoria's second ability. */
    RBK_NAME_RECYCLE = 26,           /**< `Recycle`, Phantasmagoria's third ability. */
    RBK_NAME_HAUNT_MILL = 27,        /**< `Haunt Mill`, the trigger that follows Recycle. */
    RBK_NAME_OMEN_ATTACK = 28,       /**< `Omen Attack`, the trigger of Servile Possessions. */
    RBK_NAME_CHANGE_DIRECTION = 29,  /**< `Change Direction`, the trigger of Shifting Currents. */
    /** `End Of Suppression`, the trigger that returns a suppressed card. */
    RBK_NAME_END_OF_SUPPRESSION = 30
};

/**
 * Gives the number of a name, and adds the name to the table if it is new. Two texts are the same
 * name if they differ only in the case of ASCII letters, in spaces at either end, or in how many
 * spaces part their words. Text that is empty, is not UTF-8 or has control characters gives
 * ::RBK_UNREADABLE. This works at every stop.
 */
RBK_API rbk_status rbk_mastery_intern(rbk_mastery *table, const char *text, rbk_name *name,
                                      rbk_error *error);

/** Returns the number of a name, or 0 if the table does not know it. */
RBK_API rbk_name rbk_mastery_find_name(const rbk_mastery *table, const char *text);

/** Writes a name as it was first spelled; for 0, the empty text. */
RBK_API rbk_status rbk_mastery_write_name(const rbk_mastery *table, uint32_t name, char *buffer,
                                          size_t capacity, size_t *needed);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
