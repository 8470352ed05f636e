/**
 * @file
 * Masteries that the host defines in code.
 */
#ifndef RULEBOOK_MASTERY_BY_HAND_MASTERIES_H
#define RULEBOOK_MASTERY_BY_HAND_MASTERIES_H

#include <rulebook/mastery/names.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_definitions Defining a mastery
 * @ingroup mastery_by_hand
 * A mastery of the host's own, beside the four that are built in. A text can define one too, with
 * no need of these calls.
 * @{
 */

/** What a mastery is, apart from its abilities. */
typedef struct rbk_definition {
    uint32_t size;       /**< `sizeof(rbk_definition)`. */
    rbk_name name;       /**< Its name. */
    rbk_name class_name; /**< Its class, such as ::RBK_NAME_MAGE. */
    rbk_name type;       /**< Its type, such as ::RBK_NAME_SPELL. */
    uint16_t direction;  /**< Where it faces at first; 0 if it has no direction. */
} rbk_definition;

/**
 * Defines a mastery of the host's. Give it abilities with rbk_mastery_add_ability(), and each
 * player who gains it afterwards gets a fresh copy of them. A name that is already a mastery's
 * gives ::RBK_ILLEGAL_ACTION.
 */
RBK_API rbk_status rbk_mastery_define(rbk_mastery *table, const rbk_definition *definition,
                                      rbk_error *error);

/** Reads the definition of a built-in mastery or one of the host's; ::RBK_STALE if it is none. */
RBK_API rbk_status rbk_mastery_get_definition(const rbk_mastery *table, uint32_t name,
                                              rbk_definition *definition);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
