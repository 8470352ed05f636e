/* What the exported functions know of a compiled text. */
#ifndef RBKI_MASTERY_API_TEXT_H
#define RBKI_MASTERY_API_TEXT_H

#include "mastery/state/text.h"

/* A compiled text is a table with only text in it, so the same code reads and copies both. */
struct rbk_cards {
    rbk_mastery text;
};

/* Returns the statement that defines a name, whatever its case and spacing, or 0. */
uint32_t rbki_find_definition(const rbk_cards *cards, const char *name);

rbk_status rbki_check_statement(const rbk_cards *cards, uint32_t statement);

#endif
