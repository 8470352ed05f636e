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
 * @ingroup mastery
 * An ::rbk_card holds base values, and the table works out the rest
 * whenever it is asked. It also acts on these names, which a host interns like any other:
 *
 * | Names | Are |
 * |---|---|
 * | `buff`, `debuff`, `durability` | Counters |
 * | `Unit` | In a filter: an Ally or a Champion |
 * | `Action`, `Attack`, `Regalia`, `Spell` | Types |
 * | `Intercept`, `Cleave`, `Unblockable`, `Retort`, `Stealth`, `True Sight`, `Spellshroud`,
 * `Omnishroud` | Keywords: labels of ::RBK_ABILITY_STATIC |
 * @{
 */

/** The stats, each with its key. They are bits, so that several make a set. */
enum {
    RBK_STAT_POWER = 1, /**< `power` */
    RBK_STAT_LIFE = 2,  /**< `life` */
    RBK_STAT_COST = 4,  /**< `cost` */
    RBK_STAT_LEVEL = 8, /**< `level` */
    RBK_STAT_PRICE = 16 /**< `price`: its cost, with what makes it cost more or less to activate. */
};

/** Returns a stat's stable key; `unknown` if it is none. */
RBK_API const char *rbk_stat_key(int32_t stat);

/** A card's stats as they are now. A face-down card has none. */
typedef struct rbk_stats {
    uint32_t size;  /**< `sizeof(rbk_stats)`. */
    uint32_t stats; /**< Those that it has. No life stat is not life 0: nothing is lethal to it. */
    int32_t power;  /**< Its power, which may be negative. */
    int32_t life;   /**< Its life, which may be negative. */
    int32_t cost;   /**< Its reserve cost, from 0. */
    int32_t level;  /**< Its level, from 0. */
    int32_t price;  /**< Its price, from 0. */
} rbk_stats;

/**
 * Works out a card's stats, or gives ::RBK_STALE. The newest ::RBK_ABILITY_SET_BASE replaces a base
 * value; then come each ::RBK_ABILITY_CHANGE, buff and debuff counters, and ::RBK_ABILITY_SWAP.
 * Past ::RBK_MASTERY_MAX_STEPS or ::RBK_MASTERY_MAX_DEPENDENCIES it gives ::RBK_LIMIT.
 */
RBK_API rbk_status rbk_mastery_get_stats(const rbk_mastery *table, uint32_t card, rbk_stats *stats);

/**
 * Returns 1 if a card has a working ::RBK_ABILITY_STATIC labelled `keyword`, printed or given.
 * `amount` is optional, and receives the sum of their amounts, as for Retort 2. If working
 * that out would pass [a limit](@ref RBK_MASTERY_MAX_STEPS), it returns -1.
 */
RBK_API int32_t rbk_mastery_has_keyword(const rbk_mastery *table, uint32_t card, uint32_t keyword,
                                        int32_t *amount);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
