/* Reading a statement's arguments into the fields of a card, an ability, an entry or an event. */
#ifndef RBKI_MASTERY_ARGUMENTS_H
#define RBKI_MASTERY_ARGUMENTS_H

#include "mastery/rules/expressions.h"
#include "mastery/state/schema.h"

/* Sets each field that is the role of an argument. */
rbk_status rbki_fill_record(struct scope *scope, uint32_t statement, const struct schema *schema,
                            void *record, rbk_error *error);

#endif
