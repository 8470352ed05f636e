/* The ways to write a statement. Those of the actions are in their rows: actions/kinds.c. */
#ifndef RBKI_MASTERY_FORMS_H
#define RBKI_MASTERY_FORMS_H

#include "mastery/language/matcher.h"

/* Reads the rest of a command, and sets the statement's `op` and `kind`. */
bool rbki_read_form(struct reading *reading, struct statement *statement);

/* The record whose fields are the roles of a statement's arguments. */
const struct schema *rbki_schema_of(uint32_t op);

void rbki_write_forms(writer *out);

#endif
