/* What the exported functions know of a compiled text. */
#ifndef RBKI_MASTERY_API_TEXT_H
#define RBKI_MASTERY_API_TEXT_H

#include "mastery/state/text.h"

/* A compiled text is a table that holds nothing else, so one reader and one copier serve both. */
struct rbk_cards {
    rbk_mastery text;
};

/* Finds a name however it is typed. */
uint32_t rbki_find_definition(const rbk_cards *cards, const char *name);

rbk_status rbki_check_statement(const rbk_cards *cards, uint32_t statement);

#endif
