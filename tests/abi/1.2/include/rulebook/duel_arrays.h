/**
 * @file
 * A duel as arrays of numbers, for learning agents.
 */
#ifndef RULEBOOK_DUEL_ARRAYS_H
#define RULEBOOK_DUEL_ARRAYS_H

#include <rulebook/duel.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup duel_arrays Duels as arrays
 * An observation is four arrays: the state, the players, the items and the moves. The constants
 * here number their columns, and a column that does not apply holds 0.
 *
 * A *code* is a name's rbk_duel_name_code(). An *item* is the number of a row of the items, whose
 * row 0 is all zero and stands for none. A *side* is 1 for the viewer and -1 for the opponent.
 * @{
 */

/** The sizes of the items and the moves, in rows. */
enum {
    RBK_DUEL_MAX_ROWS = 65536,  /**< The most rows that an observation's items or moves may have. */
    RBK_DUEL_USUAL_ITEMS = 256, /**< Rows of items that are ample for decks of 60 cards. */
    RBK_DUEL_USUAL_MOVES = 128  /**< Rows of moves that are ample for decks of 60 cards. */
};

/** The columns of an observation's state, which is one row. */
enum {
    RBK_DUEL_STATE_ITEMS = 0,     /**< How many rows of the items are in use, with row 0. */
    RBK_DUEL_STATE_MOVES = 1,     /**< How many moves the viewer has; 0 out of turn. */
    RBK_DUEL_STATE_TURN = 2,      /**< The number of the turn. */
    RBK_DUEL_STATE_TURN_SIDE = 3, /**< The side whose turn it is. */
    RBK_DUEL_STATE_PHASE = 4,     /**< The phase, such as ::RBK_PHASE_MAIN. */
    RBK_DUEL_STATE_TO_MOVE = 5,   /**< The side that is to move; 0 after the end. */
    RBK_DUEL_STATE_WINNER = 6,    /**< The side that has won. */
    /** The decision, such as ::RBK_DECISION_PAYMENT; 0 for the chance to materialize. */
    RBK_DUEL_STATE_DECISION = 7,
    RBK_DUEL_STATE_ENTRY = 8,   /**< The item of the entry that the decision is about. */
    RBK_DUEL_STATE_CARD = 9,    /**< The item of the card that the viewer's decision is about. */
    RBK_DUEL_STATE_LABEL = 10,  /**< The code of the wording of the viewer's decision. */
    RBK_DUEL_STATE_LEAST = 11,  /**< The fewest options that the viewer has to choose. */
    RBK_DUEL_STATE_MOST = 12,   /**< The most options that the viewer may choose. */
    RBK_DUEL_STATE_PICKS = 13,  /**< How many options the viewer has chosen so far. */
    RBK_DUEL_STATE_COMBAT = 14, /**< In combat: 1 before retaliation, 2 before damage, 3 after. */
    RBK_DUEL_STATE_POWER = 15,  /**< The power of the attack. */
    RBK_DUEL_STATE_COLUMNS = 16 /**< How many columns there are. */
};

/** The columns of an observation's players, which are two rows: the viewer's, then the other. */
enum {
    RBK_DUEL_PLAYER_DECK = 0,         /**< How many cards are in the main deck. */
    RBK_DUEL_PLAYER_MATERIAL = 1,     /**< How many cards are in the material deck. */
    RBK_DUEL_PLAYER_HAND = 2,         /**< How many cards are in the hand. */
    RBK_DUEL_PLAYER_MEMORY = 3,       /**< How many cards are in memory. */
    RBK_DUEL_PLAYER_FIELD = 4,        /**< How many objects are on the field. */
    RBK_DUEL_PLAYER_GRAVEYARD = 5,    /**< How many cards are in the graveyard. */
    RBK_DUEL_PLAYER_BANISHMENT = 6,   /**< How many cards are in banishment. */
    RBK_DUEL_PLAYER_CHAMPION = 7,     /**< The item of the champion. */
    RBK_DUEL_PLAYER_MASTERY = 8,      /**< The code of the mastery. */
    RBK_DUEL_PLAYER_DIRECTION = 9,    /**< Where the mastery faces, such as ::RBK_NORTH. */
    RBK_DUEL_PLAYER_EMPOWERMENT = 10, /**< The levels that Empower adds to the next Spell card. */
    RBK_DUEL_PLAYER_COLUMNS = 11      /**< How many columns there are. */
};

/** The kinds of item. The rows come in this order of kinds. */
enum {
    RBK_DUEL_ITEM_KIND_CARD = 1,     /**< A card that the viewer sees, if only from the back. */
    RBK_DUEL_ITEM_KIND_ENTRY = 2,    /**< An entry that is stacked, waiting or resolving. */
    RBK_DUEL_ITEM_KIND_TARGET = 3,   /**< One target of an entry. */
    RBK_DUEL_ITEM_KIND_COUNTERS = 4, /**< A mastery's counters, or a card's further kind. */
    RBK_DUEL_ITEM_KIND_EFFECT = 5,   /**< A lasting effect that a resolution has left. */
    RBK_DUEL_ITEM_KIND_KNOWN = 6     /**< A hidden card that the viewer remembers. */
};

/** The columns of an observation's items. */
enum {
    RBK_DUEL_ITEM_KIND = 0, /**< ::RBK_DUEL_ITEM_KIND_CARD and the like; 0 in an unused row. */
    RBK_DUEL_ITEM_SIDE = 1, /**< The side that controls it. */
    /** The zone of a card or a known card. An entry has the stack's, unless it is still waiting. */
    RBK_DUEL_ITEM_ZONE = 2,
    /** The code of a card, or of the source of an entry or an effect. */
    RBK_DUEL_ITEM_NAME = 3,
    /**
     * The code of the label of an entry or an effect, or of a kind of counter. A card has the
     * oldest kind that is on it.
     */
    RBK_DUEL_ITEM_LABEL = 4,
    /**
     * The item that it belongs to: what a card is loaded into or linked to, the source of an entry
     * or an effect, the entry of a target, or the card that counters are on.
     */
    RBK_DUEL_ITEM_PARENT = 5,
    RBK_DUEL_ITEM_TARGET = 6, /**< The item that is targeted, or that an effect is on. */
    /** An entry's kind, such as ::RBK_ENTRY_TRIGGER, or an effect's kind of ability. */
    RBK_DUEL_ITEM_DETAIL = 7,
    RBK_DUEL_ITEM_AMOUNT = 8, /**< An entry's X, an effect's amount, or how many counters. */
    RBK_DUEL_ITEM_MODES = 9,  /**< An entry's chosen modes, with bit `n` for mode `n`. */
    /**
     * From 1 at the top: an entry's place on the stack, or the highest place that a known card can
     * have in its deck. A known card in the hand has 1, and one in memory 2.
     */
    RBK_DUEL_ITEM_PLACE = 10,
    RBK_DUEL_ITEM_LAST_PLACE = 11,  /**< The lowest place that a known card can have. */
    RBK_DUEL_ITEM_PICK = 12,        /**< Its place, from 1, in the viewer's answer so far. */
    RBK_DUEL_ITEM_COST = 13,        /**< A card's printed cost. */
    RBK_DUEL_ITEM_LEVEL = 14,       /**< A card's level: on the field as it is, else as printed. */
    RBK_DUEL_ITEM_POWER = 15,       /**< A card's power: on the field as it is, else as printed. */
    RBK_DUEL_ITEM_LIFE = 16,        /**< A card's life: on the field as it is, else as printed. */
    RBK_DUEL_ITEM_DAMAGE = 17,      /**< The damage on a card. */
    RBK_DUEL_ITEM_STATES = 18,      /**< The sum of a card's states, such as ::RBK_STATE_DISTANT. */
    RBK_DUEL_ITEM_RESTED = 19,      /**< 1 for a rested card. */
    RBK_DUEL_ITEM_FACE_DOWN = 20,   /**< 1 for a face-down card. */
    RBK_DUEL_ITEM_TOKEN = 21,       /**< 1 for a token. */
    RBK_DUEL_ITEM_EPHEMERAL = 22,   /**< 1 for an ephemeral card. */
    RBK_DUEL_ITEM_ATTACKING = 23,   /**< 1 for the attacker and the weapons that it wields. */
    RBK_DUEL_ITEM_DEFENDING = 24,   /**< 1 for a defender. */
    RBK_DUEL_ITEM_RETALIATING = 25, /**< 1 for a unit that retaliates. */
    RBK_DUEL_ITEM_COLUMNS = 26      /**< How many columns there are. */
};

/** The columns of an observation's moves, whose rows are in the order of rbk_duel_list_moves(). */
enum {
    RBK_DUEL_MOVE_KIND = 0,  /**< ::RBK_DUEL_KIND_PASS and the like; 0 in an unused row. */
    RBK_DUEL_MOVE_ITEM = 1,  /**< The item of the card or entry that it plays, uses or chooses. */
    RBK_DUEL_MOVE_NAME = 2,  /**< The code of that item's name, or of the name that it chooses. */
    RBK_DUEL_MOVE_LABEL = 3, /**< The code of the label of the ability that it uses or chooses. */
    /** The number in its word: a number, mode, direction or option, or which ability of a card. */
    RBK_DUEL_MOVE_NUMBER = 4,
    RBK_DUEL_MOVE_COLUMNS = 5 /**< How many columns there are. */
};

/**
 * Writes what `viewer` knows of a duel, which is the same as on that viewer's view. `viewer` is 1,
 * 2, or ::RBK_MASTERY_SPECTATOR, who takes the side of player 1. A view gives ::RBK_SECRET for any
 * viewer but its own.
 *
 * The buffer receives the state, the players, `item_rows` rows of items and `move_rows` rows of
 * moves, one after another, with 0 in the unused rows. So the size, which `capacity` and `needed`
 * count in numbers, depends on those two alone. If there are more items or moves than rows it fails
 * with ::RBK_LIMIT, and rbk_error::subject says how many rows it needs.
 */
RBK_API rbk_status rbk_duel_write_observation(const rbk_duel *duel, uint32_t viewer,
                                              uint32_t item_rows, uint32_t move_rows,
                                              int32_t *buffer, size_t capacity, size_t *needed,
                                              rbk_error *error);

/**
 * Returns the number that stands for a name in observations, or 0 for null or the empty text. It is
 * a hash that ignores case and is the same in every duel and release. It is below 2 to the power of
 * 24, so a `float` holds it exactly.
 */
RBK_API int32_t rbk_duel_name_code(const char *name);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
