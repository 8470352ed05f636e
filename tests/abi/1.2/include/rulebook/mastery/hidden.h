/**
 * @file
 * Chance, and what players know of hidden cards.
 */
#ifndef RULEBOOK_MASTERY_HIDDEN_H
#define RULEBOOK_MASTERY_HIDDEN_H

#include <rulebook/mastery/names.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_hidden Chance and hidden cards
 * @ingroup mastery_play
 * @{
 */

/**
 * Sets the seed of all that the table does at random. Keep it secret from the players. The same
 * seed gives the same results on every platform, and in clones and saves. No view has it.
 *
 * A table that has no seed when it first needs one makes it from the order of the main decks, so
 * its chance is as hard to foresee as those are.
 */
RBK_API rbk_status rbk_mastery_set_seed(rbk_mastery *table, uint64_t seed, rbk_error *error);

/** A hidden card that a viewer has seen, and where they can be sure that it is now. */
typedef struct rbk_known_card {
    uint32_t size; /**< `sizeof(rbk_known_card)`. */
    uint32_t card; /**< Its id in the view if it lies face up in a material deck, and else 0. */
    /** In a deck: the highest place that it can be in, where the top card has place 1. Else 0. */
    uint32_t first_place;
    uint32_t last_place; /**< In a deck: the lowest place that it can be in. Else 0. */
    rbk_name name;       /**< Its name. */
    uint16_t owner;      /**< Whose zone it is in. */
    uint16_t zone;       /**< A deck, material deck, hand or memory, or face down in banishment. */
    /** ::RBK_ZONE_MEMORY if it may be there instead of in the hand, and else 0. */
    uint16_t other_zone;
} rbk_known_card;

/** Returns how many hidden cards a view's viewer keeps track of; 0 for a table that is no view. */
RBK_API uint32_t rbk_mastery_count_known_cards(const rbk_mastery *view);

/**
 * Reads one of those cards, counting from 0. No two of them are the same card. An index past the
 * end gives ::RBK_INVALID_ARGUMENT.
 */
RBK_API rbk_status rbk_mastery_get_known_card(const rbk_mastery *view, uint32_t index,
                                              rbk_known_card *known);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
