/* The Termination tag: an ending's key, or one of the PGN standard's words, which is then kept. */
#ifndef RBKI_GAME_RECORDS_TERMINATION_H
#define RBKI_GAME_RECORDS_TERMINATION_H

#include "game/handle.h"

/* Someone's own words for the ending are kept in this tag. */
#define DETAILS_TAG "TerminationDetails"

enum {
    LAST_TERMINATION_WORD = 7 /* The most that rbk_game.termination_word can be. */
};

/* Gives the ending that the tag's value names, if any. The game has played all its moves. */
rbk_status rbki_read_termination(rbk_game *game, span value, int *ending, rbk_error *error);

/* The value to write, or null. */
const char *rbki_termination_of(const rbk_game *game);

/* Whether reading that value would bring back the game's DETAILS_TAG, so that it need not be
 * written. */
bool rbki_termination_has_details(const rbk_game *game);

#endif
