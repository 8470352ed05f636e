/* The deck rules of the Standard format, checked as a list is read. */
#ifndef RBKI_DUEL_DECK_STANDARD_H
#define RBKI_DUEL_DECK_STANDARD_H

#include "duel/decks/catalogue.h"
#include "duel/decks/deck.h"

/* What the rules need to remember of the lines so far. It starts as all zeros. */
struct deck_tally {
    uint32_t first_line[RBK_DECK_SIDEBOARD + 1]; /* Of each part; 0 until it starts. */
    /* The cards on unreadable lines count, so that one slip does not make a deck too small. */
    uint32_t unread_main_cards;
    uint32_t sideboard_points;
    const char *divine_relic;
    bool has_level_0_champion;
};

/* Adds a line's cards to the deck, with their faults. Only a lack of memory is a failure. */
rbk_status rbki_add_to_deck(rbk_deck *deck, struct deck_tally *tally,
                            const struct catalogue_card *card, rbk_deck_row row);

/* Adds the faults that show only once every line has been read. */
rbk_status rbki_finish_deck(rbk_deck *deck, const struct deck_tally *tally);

#endif
