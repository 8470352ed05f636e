/**
 * @file
 * The step loop: running a table until it needs its host.
 */
#ifndef RULEBOOK_MASTERY_STEPS_H
#define RULEBOOK_MASTERY_STEPS_H

#include <rulebook/mastery/events.h>

/* This path also declares the calls that serve a resolution by hand. */
#include <rulebook/mastery/by_hand/resolutions.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_steps Steps
 * @ingroup mastery_play
 * The library never calls the host. It stops and says what it needs.
 *
 * A host whose cards are all text has to serve only ::RBK_STOP_DECISION and ::RBK_STOP_HAND_OFF. It
 * never meets `resolve`, `confirm`, `target`, `replace` or `request`.
 * @{
 */

/** Why a table has stopped, each with its key and what the host does before it steps again. */
enum {
    /** `idle`: nothing is left to do. The host's game goes on. */
    RBK_STOP_IDLE = 1,
    /** `busy`: there is work to do. Just step. */
    RBK_STOP_BUSY = 2,
    /** `decision`: a player must answer: see @ref mastery_decisions. */
    RBK_STOP_DECISION = 3,
    /**
     * `resolve`: an entry that the host serves by hand is resolving: see @ref mastery_resolutions.
     * Propose its actions, then call rbk_mastery_end_resolution().
     */
    RBK_STOP_RESOLVE = 4,
    /**
     * `confirm`: a hand-served ability with ::RBK_ABILITY_FLAG_CONDITIONAL is about to trigger.
     * Call rbk_mastery_confirm().
     */
    RBK_STOP_CONFIRM = 5,
    /**
     * `target`: a hand-served trigger with ::RBK_ABILITY_FLAG_TARGETED is going on the stack. Call
     * rbk_mastery_set_target().
     */
    RBK_STOP_TARGET = 6,
    /**
     * `replace`: a hand-served ability of the kind ::RBK_ABILITY_ASK_HOST applies to an action.
     * Call rbk_mastery_reply().
     */
    RBK_STOP_REPLACE = 7,
    /** `request`: in guest mode, carry out an action. Then call rbk_mastery_reply(). */
    RBK_STOP_REQUEST = 8,
    /**
     * `limit`: the limit named by `cause` was reached. The table has dropped the rest of the
     * resolution, or the triggers that did not fit, or in an endless loop every entry. Play can go
     * on.
     */
    RBK_STOP_LIMIT = 9,
    /** `game-over`: `player` has won; 0 for a draw. */
    RBK_STOP_GAME_OVER = 10,
    /**
     * `hand-off`: a card's text needs something that only the host can do, named by `label`.
     * rbk_mastery_get_stop_event() gives the player, card and amount. Call rbk_mastery_reply() when
     * it is done, or with ::RBK_FLAG_FAILED if it cannot be done.
     */
    RBK_STOP_HAND_OFF = 11
};

/** Returns a stop kind's stable key; `unknown` if it is none. */
RBK_API const char *rbk_stop_key(int32_t kind);

/** Where a table has stopped. */
typedef struct rbk_stop {
    uint32_t size;    /**< `sizeof(rbk_stop)`. */
    uint32_t entry;   /**< The entry that is resolving, or that needs a target. */
    uint32_t ability; /**< The ability of that entry, or the one to confirm or to apply. */
    uint32_t source;  /**< The card that the entry or ability comes from. */
    uint32_t tag;     /**< The tag of the entry or ability. */
    /**
     * How often the table has come back to this stop, so that the host knows how far it has got. It
     * starts at 0, and rises by one after a question from rbk_mastery_ask(). At `resolve` and
     * `target` it also rises whenever the host changes the table and steps.
     */
    uint32_t stage;
    uint16_t kind; /**< ::RBK_STOP_IDLE and the like. */
    /**
     * The controller of the entry or ability. At `decision` it is the player who decides, and at
     * `game-over` the winner.
     */
    uint16_t player;
    uint16_t cause; /**< At `limit`, which limit: ::RBK_CAUSE_ENDLESS_LOOP and the like. */
    rbk_name label; /**< The label of the entry or ability. */
} rbk_stop;

/**
 * Runs the table to its next stop. If the host has not yet done what the last stop asked for, that
 * stop is reported again.
 *
 * When memory runs out before anything is done, it gives ::RBK_OUT_OF_MEMORY. When it runs out
 * later, the work so far stands and the stop is ::RBK_STOP_BUSY. Either way, step again.
 */
RBK_API rbk_status rbk_mastery_step(rbk_mastery *table, rbk_stop *stop, rbk_error *error);

/**
 * Reads where a table stands, without running it. On a view, a stop that waits for the host reads
 * as ::RBK_STOP_BUSY.
 */
RBK_API rbk_status rbk_mastery_get_stop(const rbk_mastery *table, rbk_stop *stop);

/**
 * Reads the event that a stop is about: the action at `replace`, `request` and `hand-off`, and the
 * triggering event at `resolve`, `confirm` and `target`. If there is none, its `kind` is 0.
 */
RBK_API rbk_status rbk_mastery_get_stop_event(const rbk_mastery *table, rbk_event *event);

/**
 * Serves ::RBK_STOP_HAND_OFF, ::RBK_STOP_REQUEST or ::RBK_STOP_REPLACE. Read the action with
 * rbk_mastery_get_stop_event(), and pass it back as it turned out, or for a replacement as it is to
 * be. A null `action` leaves it unchanged.
 *
 * The reply may change `amount`, `to` and ::RBK_FLAG_FAILED, and for a move also `counter` and
 * ::RBK_FLAG_FACE_DOWN. Nothing else is read. Actions that were proposed at this stop happen after
 * the stop's own action.
 */
RBK_API rbk_status rbk_mastery_reply(rbk_mastery *table, const rbk_event *action, rbk_error *error);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
