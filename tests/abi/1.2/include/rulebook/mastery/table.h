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
 * @ingroup mastery_play
 * The handle, its options and its limits.
 * @{
 */

/** One game of two to eight players, or one player's view of such a game. */
typedef struct rbk_mastery rbk_mastery;

/**
 * The limits of a table. A call that would pass one gives ::RBK_LIMIT. If one is reached in the
 * middle of rbk_mastery_step(), the table stops with ::RBK_STOP_LIMIT.
 */
enum {
    RBK_MASTERY_MAX_PLAYERS = 8,       /**< Players at a table. */
    RBK_MASTERY_MAX_CARDS = 16384,     /**< Cards at once. */
    RBK_MASTERY_MAX_ABILITIES = 16384, /**< Abilities and effects at once. */
    RBK_MASTERY_MAX_SILENCES = 64,     /**< Abilities of the kind ::RBK_ABILITY_SILENCE at once. */
    RBK_MASTERY_MAX_TRAITS = 20,       /**< Types, classes, subtypes and elements of one card. */
    RBK_MASTERY_MAX_NAMES = 16384,     /**< Names, apart from the built-in ones. */
    RBK_MASTERY_MAX_NAME_BYTES = 200,  /**< Bytes in a name, without the NUL. */
    RBK_MASTERY_MAX_DEFINITIONS = 64,  /**< Masteries, apart from the built-in ones. */
    RBK_MASTERY_MAX_DEFINED_ABILITIES = 16, /**< Abilities of one mastery. */
    RBK_MASTERY_MAX_AMOUNT = 1000000,       /**< Counters of a kind in one place, and any amount. */
    RBK_MASTERY_MAX_COUNTER_KINDS = 64,     /**< Kinds of counter in one place. */
    RBK_MASTERY_MAX_DEFENDERS = 256,        /**< Defenders in one attack. */
    RBK_MASTERY_MAX_TARGETS = 255,          /**< Targets of one entry. */
    RBK_MASTERY_MAX_ACTIONS = 4096,         /**< Actions proposed and not yet carried out. */
    RBK_MASTERY_MAX_ENTRIES = 1024,         /**< Stack entries and waiting triggers together. */
    /** Resolutions, and state checks that find something to do, without an idle table. */
    RBK_MASTERY_MAX_CHAIN = 10000,
    /**
     * The work that cards' texts may do before the table is idle again. Each instruction counts as
     * one step, and so does each card that it looks at. Working out stats and abilities is counted
     * apart: one query may take this many steps, and one rbk_mastery_step() ten times as many.
     */
    RBK_MASTERY_MAX_STEPS = 1000000,
    /**
     * The length of a chain of stats and keywords in which each is worked out from the next, as
     * when one card's power is another card's life.
     */
    RBK_MASTERY_MAX_DEPENDENCIES = 16,
    RBK_MASTERY_MAX_COSTS = 8, /**< The `as cost` blocks that apply to one play. */
    /**
     * Events in the log. A full log drops its older half, and counts those events in
     * rbk_mastery_info::dropped_events.
     */
    RBK_MASTERY_MAX_EVENTS = 65536
};

/** The bits of rbk_mastery_options::flags. */
enum {
    /** The host has its own zones, stack, combat and state checks: see @ref mastery_guest. */
    RBK_MASTERY_GUEST = 1,
    /**
     * Follow the rules of May 2026, in which Phantasmagoria returns the graveyard to the deck and
     * mills in one resolution. In the rules before, which are the default, the mill is a trigger of
     * its own that players can respond to.
     */
    RBK_MASTERY_MAY_2026 = 2,
    /** Everyone passes Opportunity, the chance to respond, without being asked. */
    RBK_MASTERY_AUTO_PASS = 4,
    /** Accepted, and has no effect: every table works out stats and checks targets. */
    RBK_MASTERY_CARD_RULES = 8,
    /**
     * Follow the rules of August 2026. They are those of May, except that a stack entry fizzles if
     * its ability needs a Bonus, Sheen X+ or Level N+ that no longer holds.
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
    uint32_t flags;       /**< The rbk_mastery_options::flags that the table was made with. */
    uint32_t turn;        /**< Starts at 1 and rises with each ::RBK_EVENT_BEGIN_TURN. */
    uint16_t players;     /**< The number of players, including those who have lost. */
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

/**
 * The viewer of a table who is not one of its players. Do not pass the board games' `RBK_SPECTATOR`
 * to a table, where its value is the number of player 2.
 */
enum {
    RBK_MASTERY_SPECTATOR = 0 /**< Sees only what is public. */
};

/**
 * Builds a view: a table that holds only what `viewer` may know, and that can be read, cloned and
 * saved but not changed. `viewer` is a player or ::RBK_MASTERY_SPECTATOR. Free the view with
 * rbk_mastery_free(). It has the log so far, and a decision's options if the viewer is to decide.
 *
 * A view has ids of its own, so that they give nothing away. A card's id there is its
 * rbk_card::alias, or 0 where the viewer cannot see the card. Abilities and names that are not
 * built in are numbered afresh in each view. Options keep their order, so a remote player can
 * answer by position.
 *
 * Asking a view for another player's view gives ::RBK_SECRET.
 */
RBK_API rbk_status rbk_mastery_view(const rbk_mastery *table, uint32_t viewer, rbk_mastery **view,
                                    rbk_error *error);

/**
 * Says whether a caller who names no viewer may be given all that `table` holds, for interfaces
 * whose viewer is optional. A full table with a card that a spectator cannot see fails with
 * ::RBK_INVALID_ARGUMENT and the reason `no-viewer`.
 */
RBK_API rbk_status rbk_mastery_check_no_viewer(const rbk_mastery *table, rbk_error *error);

/**
 * Writes a table or view, at any stop, as bytes that are the same on every platform. A table's save
 * holds every hidden card, so what a player is sent is the save of their view.
 */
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
