/* Bringing defined cards and masteries to a table. */
#ifndef RBKI_MASTERY_DEFINITIONS_H
#define RBKI_MASTERY_DEFINITIONS_H

#include "mastery/state/text.h"

/*
 * Copies a statement from a compiled text, with every token and mastery that it can reach there.
 * A definition that the table has already is kept. After a failure, return to a text_mark.
 */
rbk_status rbki_import(rbk_mastery *table, const rbk_mastery *text, uint32_t statement,
                       uint32_t *copy, rbk_error *error);

/* Adds the card of one of the table's definitions. `details` has its owner, zone and changes. */
rbk_status rbki_lay_defined_card(rbk_mastery *table, uint32_t definition, const rbk_card *details,
                                 uint32_t *id, rbk_error *error);

#endif
