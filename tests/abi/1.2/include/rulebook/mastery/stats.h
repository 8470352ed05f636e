/**
 * @file
 * Stats and keywords, as continuous effects leave them.
 */
#ifndef RULEBOOK_MASTERY_STATS_H
#define RULEBOOK_MASTERY_STATS_H

#include <rulebook/mastery/names.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_stats Stats and keywords
 * @ingroup mastery_play
 * An ::rbk_card holds base values. The table applies counters and effects to them whenever it is
 * asked.
 *
 * The table's rules also give a meaning to these names, which have no constants. Intern them like
 * any other.
 *
 * | Names | Are |
 * |---|---|
 * | `buff`, `debuff`, `durability` | Counters |
 * | `Unit` | In a filter: an Ally or a Champion |
 * | `Action`, `Attack`, `Regalia`, `Spell` | Types |
 * | `Weapon`, `Gun`, `Bow`, `Aetherwing`, `Siegeable` | Types that matter in combat |
 * | `Intercept`, `Cleave`, `Taunt`, `Stealth` and the like | Keywords of combat |
 * | `Spellshroud`, `Omnishroud` | Keywords that limit what can target a card |
 *
 * @{
 */

/** The stats, each with its key. They are bits, so that several make a set. */
enum {
    RBK_STAT_POWER = 1, /**< `power` */
    RBK_STAT_LIFE = 2,  /**< `life` */
    RBK_STAT_COST = 4,  /**< `cost`: its reserve cost or memory cost, and 0 if it has neither. */
    RBK_STAT_LEVEL = 8, /**< `level` */
    /** `price`: its cost, with what makes it cost more or less to activate. */
    RBK_STAT_PRICE = 16,
    RBK_STAT_RESERVE = 32,    /**< `reserve`: its cost, if that is a reserve cost. */
    RBK_STAT_MEMORY = 64,     /**< `memory`: its cost, if that is a memory cost. */
    RBK_STAT_DURABILITY = 128 /**< `durability`: the stat, which its counters do not change. */
};

/** Returns a stat's stable key; `unknown` if it is none. */
RBK_API const char *rbk_stat_key(int32_t stat);

/** A card's stats as they are now. A face-down card has none. */
typedef struct rbk_stats {
    uint32_t size; /**< `sizeof(rbk_stats)`. */
    /**
     * The set of stats that it has, such as ::RBK_STAT_LIFE. A card without a life stat cannot die
     * of damage, whereas one with life 0 dies at once.
     */
    uint32_t stats;
    int32_t power;      /**< Its power, which may be negative. */
    int32_t life;       /**< Its life, which may be negative. */
    int32_t cost;       /**< Its reserve cost or memory cost, which is never negative. */
    int32_t level;      /**< Its level, which is never negative. */
    int32_t price;      /**< What it costs to activate, which is never negative. */
    int32_t reserve;    /**< Its reserve cost. */
    int32_t memory;     /**< Its memory cost. */
    int32_t durability; /**< How many durability counters it enters the field with. */
} rbk_stats;

/**
 * Works out a card's stats, or gives ::RBK_STALE. The newest effect that sets a base value comes
 * first. Then come the effects that add or subtract, the buff and debuff counters, and the effects
 * that swap power and life. If that would pass a limit, such as ::RBK_MASTERY_MAX_STEPS, it
 * gives ::RBK_LIMIT.
 */
RBK_API rbk_status rbk_mastery_get_stats(const rbk_mastery *table, uint32_t card, rbk_stats *stats);

/**
 * Returns 1 if a card has a keyword now, whether printed or given, and 0 if not. A keyword is an
 * active static ability whose label is the name `keyword`. `amount` is optional, and receives the
 * keyword's number, such as the 2 of Retort 2, with several instances combined as
 * that keyword has them: most add up.
 *
 * It returns -1 if working that out would pass a limit, such as ::RBK_MASTERY_MAX_STEPS.
 */
RBK_API int32_t rbk_mastery_has_keyword(const rbk_mastery *table, uint32_t card, uint32_t keyword,
                                        int32_t *amount);

/**
 * Returns 1 if an element is enabled for a player, and 0 if not. Norm always is. So are the
 * elements of the Champion cards in their lineage, Exalted if one of those is advanced, and those
 * that an effect enables. It returns -1 as rbk_mastery_has_keyword() does.
 */
RBK_API int32_t rbk_mastery_is_enabled(const rbk_mastery *table, uint32_t player, uint32_t element);

/**
 * Says whether a card's elements let a player play it. Each must be enabled, unless it is a
 * Champion. If one is not, it gives ::RBK_ILLEGAL_ACTION with the reason `element-not-enabled`.
 */
RBK_API rbk_status rbk_mastery_check_elements(const rbk_mastery *table, uint32_t player,
                                              uint32_t card, rbk_error *error);

/** Returns the object that a card with Link is linked to, or 0 if there is none. */
RBK_API uint32_t rbk_mastery_linked_object(const rbk_mastery *table, uint32_t card);

/**
 * Returns how many more levels the next Spell card that a player activates this turn will have,
 * from all that they have empowered. It is 0 for a number that is no player.
 */
RBK_API int32_t rbk_mastery_empowerment(const rbk_mastery *table, uint32_t player);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
