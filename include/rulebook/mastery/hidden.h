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

/** @} */

#ifdef __cplusplus
}
#endif
#endif
