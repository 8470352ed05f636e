/**
 * @file
 * The step loop: running a table until it needs its host.
 */
#ifndef RULEBOOK_MASTERY_STEPS_H
#define RULEBOOK_MASTERY_STEPS_H

#include <rulebook/mastery/events.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_steps Steps
 * @ingroup mastery
 * The library never calls the host. It stops and says what it needs.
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
     * `resolve`: one of the host's entries is resolving. Act, then call
     * rbk_mastery_end_resolution(). To learn an outcome or an answer first, step instead: this stop
     * comes back with the next `stage`.
     */
    RBK_STOP_RESOLVE = 4,
    /** `confirm`: an ::RBK_ABILITY_FLAG_CONDITIONAL would trigger. Call rbk_mastery_confirm(). */
    RBK_STOP_CONFIRM = 5,
    /** `target`: a targeted trigger is being stacked. Ask if need be; call
     * rbk_mastery_set_target(). */
    RBK_STOP_TARGET = 6,
    /** `replace`: an ::RBK_ABILITY_ASK_HOST applies to an action. Call rbk_mastery_reply(). */
    RBK_STOP_REPLACE = 7,
    /** `request`: in guest mode, carry out an action. Then call rbk_mastery_reply(). */
    RBK_STOP_REQUEST = 8,
    /**
     * `limit`: the limit named by `cause` was reached, and what reached it has been dropped: the
     * resolution, the triggers that did not fit, or in an endless loop every entry. Play can go on.
     */
    RBK_STOP_LIMIT = 9,
    /** `game-over`: `player` has won; 0 for a draw. */
    RBK_STOP_GAME_OVER = 10,
    /**
     * `hand-off`: a card's text needs what only the host can do, named by `label`. The stop's event
     * has the numbers. Do it, or not, and call rbk_mastery_reply().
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
    uint32_t source;  /**< Its source. */
    uint32_t tag;     /**< Its tag. */
    /**
     * How far the host has got with this entry or action, from 0. It rises by one when the stop
     * comes back after a question, and at `resolve` and `target` after any change too.
     */
    uint32_t stage;
    uint16_t kind;   /**< ::RBK_STOP_IDLE and the like. */
    uint16_t player; /**< Its controller; or who decides, or has won. */
    uint16_t cause;  /**< At `limit`, which one: ::RBK_CAUSE_ENDLESS_LOOP and the like. */
    rbk_name label;  /**< The label of the entry or ability. */
} rbk_stop;

/**
 * Runs the table to its next stop. If that stop has not been served, it is reported again.
 *
 * When memory runs out before anything is done, it gives ::RBK_OUT_OF_MEMORY. When it runs out
 * later, the work so far stands and the stop is ::RBK_STOP_BUSY. Either way, step again.
 */
RBK_API rbk_status rbk_mastery_step(rbk_mastery *table, rbk_stop *stop, rbk_error *error);

/** Reads where a table stands, without running it. A view shows the host's stops as `busy`. */
RBK_API rbk_status rbk_mastery_get_stop(const rbk_mastery *table, rbk_stop *stop);

/**
 * Reads the event that a stop is about: the action at `replace`, `request` and `hand-off`, and the
 * triggering event at `resolve`, `confirm` and `target`. If there is none, its `kind` is 0.
 */
RBK_API rbk_status rbk_mastery_get_stop_event(const rbk_mastery *table, rbk_event *event);

/** Serves ::RBK_STOP_CONFIRM. With `triggers` 0 the trigger is vetoed and leaves no trace. */
RBK_API rbk_status rbk_mastery_confirm(rbk_mastery *table, int32_t triggers, rbk_error *error);

/** Serves ::RBK_STOP_TARGET. With `card` 0 there is no legal target, and the entry is dropped. */
RBK_API rbk_status rbk_mastery_set_target(rbk_mastery *table, uint32_t card, rbk_error *error);

/**
 * Serves ::RBK_STOP_REPLACE, ::RBK_STOP_REQUEST or ::RBK_STOP_HAND_OFF with the stop's action as it
 * is to be, or as it turned out. Only `amount`, `to` and ::RBK_FLAG_FAILED are read, and of a move
 * also `counter` and
 * ::RBK_FLAG_FACE_DOWN. Null leaves it as it is. Actions proposed before the reply happen after
 * this one.
 */
RBK_API rbk_status rbk_mastery_reply(rbk_mastery *table, const rbk_event *action, rbk_error *error);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
