/* A deck list that has been read. It holds its own names, and so outlives its rbk_cards. */
#ifndef RBKI_DUEL_DECK_H
#define RBKI_DUEL_DECK_H

#include "core/error.h"
#include "core/text.h"

#include <rulebook/decks.h>

struct deck_row {
    rbk_deck_row info;
    char name[RBK_MASTERY_MAX_NAME_BYTES + 1];
};

struct rbk_deck {
    rbk_allocator allocator;
    struct deck_row *rows;
    rbk_error *faults;
    char *title; /* It has no NUL, and is null for a list without a title. */
    size_t title_length;
    uint64_t cards_hash; /* Of the card text that the list was read with. */
    uint32_t row_count, row_room, fault_count, fault_room;
    uint32_t cards[RBK_DECK_SIDEBOARD + 1]; /* The copies in each part. */
};

/* Both of these fail only for lack of memory, and leave that to their caller to report. */
rbk_status rbki_add_deck_fault(rbk_deck *deck, const rbk_error *fault, uint32_t line);

/* Adds copies to the card's row in that part, or starts the row, and gives the row's new total. */
rbk_status rbki_add_deck_row(rbk_deck *deck, rbk_deck_row row, const char *name, uint32_t *total);

#endif
