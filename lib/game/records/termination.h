/*
 * The Termination tag. Its value is the key of an ending, such as `resignation`, or one of the PGN
 * standard's words, such as `time forfeit`. The game remembers such a word, and writes it back.
 */
#ifndef RBKI_GAME_RECORDS_TERMINATION_H
#define RBKI_GAME_RECORDS_TERMINATION_H

#include "game/handle.h"

/* The tag that keeps a Termination value which says more than an ending can. */
#define DETAILS_TAG "TerminationDetails"

enum {
    LAST_TERMINATION_WORD = 7 /* The most that rbk_game.termination_word can be. */
};

/*
 * Gives the ending that the tag's value names, or RBK_ENDING_NONE, and notes the value in the game.
 * Call it after all the moves have been played.
 */
rbk_status rbki_read_termination(rbk_game *game, span value, int *ending, rbk_error *error);

/* The value to write for the Termination tag, or null if the record gets none. */
const char *rbki_termination_of(const rbk_game *game);

/*
 * Whether the game's DETAILS_TAG only repeats the Termination value. Loading then makes that tag
 * again, so it need not be written.
 */
bool rbki_termination_has_details(const rbk_game *game);

#endif
