/* Reading a statement's arguments into the fields of a card, an ability, an entry or an event. */
#ifndef RBKI_MASTERY_ARGUMENTS_H
#define RBKI_MASTERY_ARGUMENTS_H

#include "mastery/rules/expressions.h"
#include "mastery/state/schema.h"

/* Sets a field. A number that is out of range is a fault in a script, and on a card is clamped. */
rbk_status rbki_fill_field(const struct scope *scope, const struct field *field, void *record,
                           int32_t value, rbk_error *error);

/* Sets each field that is the role of an argument. */
rbk_status rbki_fill_record(struct scope *scope, uint32_t statement, const struct schema *schema,
                            void *record, rbk_error *error);

#endif
