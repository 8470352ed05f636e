/**
 * @file
 * The mastery table: making, copying, viewing and saving one.
 */
#ifndef RULEBOOK_MASTERY_TABLE_H
#define RULEBOOK_MASTERY_TABLE_H

#include <rulebook/core.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_table Table
 * @ingroup mastery
 * The handle, its options and its limits.
 * @{
 */

/** One game of two to eight players, or one player's view of such a game. */
typedef struct rbk_mastery rbk_mastery;

/** The limits. A call that would pass one gives ::RBK_LIMIT; see also ::RBK_STOP_LIMIT. */
enum {
    RBK_MASTERY_MAX_PLAYERS = 8,            /**< Players at a table. */
    RBK_MASTERY_MAX_CARDS = 16384,          /**< Cards at once. */
    RBK_MASTERY_MAX_ABILITIES = 16384,      /**< Abilities and effects at once. */
    RBK_MASTERY_MAX_SILENCES = 64,          /**< Of those, the ones of ::RBK_ABILITY_SILENCE. */
    RBK_MASTERY_MAX_NAMES = 16384,          /**< Names that the host interns. */
    RBK_MASTERY_MAX_NAME_BYTES = 200,       /**< Bytes in a name, without the NUL. */
    RBK_MASTERY_MAX_DEFINITIONS = 64,       /**< Masteries that the host defines. */
    RBK_MASTERY_MAX_DEFINED_ABILITIES = 16, /**< Abilities of one mastery. */
    RBK_MASTERY_MAX_AMOUNT = 1000000,       /**< Counters of a kind in one place, and any amount. */
    RBK_MASTERY_MAX_COUNTER_KINDS = 64,     /**< Kinds of counter in one place. */
    RBK_MASTERY_MAX_DEFENDERS = 256,        /**< Defenders in one attack. */
    RBK_MASTERY_MAX_TARGETS = 255,          /**< Targets of one entry. */
    RBK_MASTERY_MAX_ACTIONS = 4096,         /**< Actions proposed and not yet carried out. */
    RBK_MASTERY_MAX_ENTRIES = 1024,         /**< Stack entries and waiting triggers together. */
    RBK_MASTERY_MAX_CHAIN = 10000,          /**< Resolutions in a row without an idle table. */
    /**
     * The instructions that cards' texts run in those, and the cards that they look at. One query
     * may take as many steps, and one rbk_mastery_step() ten times as many.
     */
    RBK_MASTERY_MAX_STEPS = 1000000,
    /** Stats and keywords in a chain, each of which is needed to work out the one before. */
    RBK_MASTERY_MAX_DEPENDENCIES = 16,
    RBK_MASTERY_MAX_EVENTS = 65536 /**< Events in the log; see rbk_mastery_info::dropped_events. */
};

/** The bits of rbk_mastery_options::flags. */
enum {
    /** The host has its own zones, stack, combat and state checks: see @ref mastery_guest. */
    RBK_MASTERY_GUEST = 1,
    /**
     * Phantasmagoria recycles and mills in one resolution, as it has since May 2026. By default the
     * mill is a reflexive trigger, as it was before.
     */
    RBK_MASTERY_MAY_2026 = 2,
    /** Everyone passes Opportunity without being asked. */
    RBK_MASTERY_AUTO_PASS = 4,
    /** It changes nothing: every table works out stats and checks targets. */
    RBK_MASTERY_CARD_RULES = 8,
    /**
     * The rules of August 2026: those of May, and an entry fizzles if a Bonus, Sheen X+ or
     * Level N+ that its ability needs has closed.
     */
    RBK_MASTERY_AUGUST_2026 = 16,
    /** The log also says why things did not happen: see ::RBK_EVENT_BONUS_LOCKED and onwards. */
    RBK_MASTERY_REASONS = 32
};

/** How a table starts. */
typedef struct rbk_mastery_options {
    uint32_t size;         /**< `sizeof(rbk_mastery_options)`. */
    uint32_t flags;        /**< ::RBK_MASTERY_GUEST and the like. */
    uint32_t players;      /**< 2 to 8; 2 by default. */
    uint32_t first_player; /**< The first turn player; 1 by default. */
} rbk_mastery_options;

/** What is true of the table as a whole. */
typedef struct rbk_mastery_info {
    uint32_t size;        /**< `sizeof(rbk_mastery_info)`. */
    uint32_t flags;       /**< The options' flags. */
    uint32_t turn;        /**< Starts at 1 and rises with each ::RBK_EVENT_BEGIN_TURN. */
    uint16_t players;     /**< How many there are, those who have lost included. */
    uint16_t turn_player; /**< Whose turn it is. */
    uint16_t is_over;     /**< 1 once the game has ended. */
    uint16_t winner;      /**< Who won; 0 for a draw or a game that goes on. */
    uint16_t is_view;     /**< 1 for a view. */
    uint16_t viewer;      /**< Whose view it is; 0 for a spectator's. */
    /** How many events the log has dropped for want of room, since it was last cleared. */
    uint32_t dropped_events;
} rbk_mastery_info;

/** Makes an empty, idle table. `options` and `allocator` are optional. */
RBK_API rbk_status rbk_mastery_new(const rbk_mastery_options *options,
                                   const rbk_allocator *allocator, rbk_mastery **table,
                                   rbk_error *error);

/** Copies a table or view at any stop. Fails with ::RBK_OUT_OF_MEMORY. */
RBK_API rbk_status rbk_mastery_clone(const rbk_mastery *table, rbk_mastery **copy,
                                     rbk_error *error);

/** Frees a table or view. Null is allowed. */
RBK_API void rbk_mastery_free(rbk_mastery *table);

/** Reads what is true of the table as a whole. */
RBK_API rbk_status rbk_mastery_get_info(const rbk_mastery *table, rbk_mastery_info *info);

/** The viewer who is no player. The board games' `RBK_SPECTATOR` would mean player 2 here. */
enum {
    RBK_MASTERY_SPECTATOR = 0 /**< Sees only what is public. */
};

/**
 * Builds what `viewer`, a player or ::RBK_MASTERY_SPECTATOR, may know, as a table that can be read,
 * cloned and saved but not changed. It holds the log so far, and a decision's options if they are
 * the viewer's.
 *
 * In a view a card's id is its rbk_card::alias, and a card that the viewer cannot see is 0.
 * Abilities and the host's names are numbered afresh in each view. Options keep their order, so a
 * remote player can answer by position. A view yields no other player's view: ::RBK_SECRET.
 */
RBK_API rbk_status rbk_mastery_view(const rbk_mastery *table, uint32_t viewer, rbk_mastery **view,
                                    rbk_error *error);

/** Writes a table or view, at any stop, as bytes that are the same on every platform. */
RBK_API rbk_status rbk_mastery_write_save(const rbk_mastery *table, void *buffer, size_t capacity,
                                          size_t *needed);

/**
 * Replaces all that `table` holds, options included, with a saved table or view. Fails with
 * ::RBK_CORRUPT_SAVE, ::RBK_NEWER_SAVE, ::RBK_WRONG_SYSTEM or ::RBK_OUT_OF_MEMORY.
 */
RBK_API rbk_status rbk_mastery_load_save(rbk_mastery *table, const void *bytes, size_t size,
                                         rbk_error *error);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
