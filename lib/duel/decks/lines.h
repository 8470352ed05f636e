/* The forms that a line of a deck list can have. Nothing here knows which cards exist. */
#ifndef RBKI_DUEL_DECK_LINES_H
#define RBKI_DUEL_DECK_LINES_H

#include "core/text.h"

enum list_line_kind {
    LINE_IS_BLANK,
    LINE_IS_COMMENT,
    LINE_IS_HEADING,
    LINE_IS_CARD
};

struct list_line {
    enum list_line_kind kind;
    span whole; /* Without the spaces around it. */
    span name;  /* A card's name, or the words of a heading or comment without their marks. */
    /* The part that a heading starts. On another line, the one whose heading it nearly spells. */
    uint32_t part;
    uint32_t copies; /* A card without a count has 1. */
    bool has_count;
};

/* Consumes one line and its line end. */
struct list_line rbki_take_list_line(span *text);

/* Returns a part's name, such as "main deck". */
const char *rbki_deck_part_name(uint32_t part);

#endif
