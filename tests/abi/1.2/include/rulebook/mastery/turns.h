/**
 * @file
 * The phases of a turn, what comes next, and conceding.
 */
#ifndef RULEBOOK_MASTERY_TURNS_H
#define RULEBOOK_MASTERY_TURNS_H

#include <rulebook/mastery/table.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_turns Turns and phases
 * @ingroup mastery_play
 * The host begins each turn and phase with an action. The table keeps track of where the turn is,
 * and of the effects that skip, move or add phases and turns.
 * @{
 */

/** The phases, each with its key. The key is also the `label` of its ::RBK_EVENT_BEGIN_PHASE. */
enum {
    RBK_PHASE_WAKE_UP = 1,      /**< `wake-up` */
    RBK_PHASE_MATERIALIZE = 2,  /**< `materialize` */
    RBK_PHASE_RECOLLECTION = 3, /**< `recollection` */
    RBK_PHASE_DRAW = 4,         /**< `draw` */
    RBK_PHASE_MAIN = 5,         /**< `main`, which takes in the combats that interrupt it. */
    RBK_PHASE_END = 6,          /**< `end`, which is begun with ::RBK_EVENT_END_PHASE. */
    RBK_PHASE_OTHER = 7         /**< `other`: a phase with a label of the host's own. */
};

/** Returns a phase's stable key; `unknown` if it is none. */
RBK_API const char *rbk_phase_key(int32_t phase);

/** Where the turn is. */
typedef struct rbk_turn {
    uint32_t size; /**< `sizeof(rbk_turn)`. */
    /** The phase under way. A turn that has begun no phase counts as in its main phase. */
    uint16_t phase;
    /**
     * The phase for the host to begin next, or 0 after the end phase. If beginning it fails, the
     * phase is skipped, and this then gives the one after it.
     */
    uint16_t next_phase;
    uint16_t next_player;  /**< Whose turn is next, which may be an extra one. */
    uint16_t is_distorted; /**< 1 if the materialize phase comes after the main phase. */
} rbk_turn;

/** Reads where the turn is, on a table or a view. */
RBK_API rbk_status rbk_mastery_get_turn(const rbk_mastery *table, rbk_turn *turn);

/**
 * Has a player concede. This works at every stop, and no effect can forbid or replace it. If one
 * player is left, the game is over at once. A player who has lost gives ::RBK_ILLEGAL_ACTION.
 */
RBK_API rbk_status rbk_mastery_concede(rbk_mastery *table, uint32_t player, rbk_error *error);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
