/* The words between a record's moves: move numbers, results and glyphs, as people type them. */
#ifndef RBKI_GAME_RECORDS_WORDS_H
#define RBKI_GAME_RECORDS_WORDS_H

#include "core/text.h"

#include <rulebook/game.h>

#define TIMES_SIGN "\xc3\x97"

/* Consumes one character and the rest of its word. `text` is not empty. */
span rbki_take_pgn_word(span *text);

/* Consumes a result such as 1-0, 1 - 0, 1/2 or *, and returns it; else RBK_NONE. */
int rbki_take_result(span *text);

/* Consumes 12 or 12. or 12... from the start of a word, and says whether there was one. */
bool rbki_take_move_number(span *word);

/* Removes marks such as `+` and `!?` from the end of a word, and returns them. */
span rbki_split_marks(span *word);

/*
 * Consumes marks that rbki_split_marks() gave, until one stands for a glyph. Returns that glyph, or
 * 0 if none does.
 */
int rbki_take_glyph(span *marks);

/*
 * The glyph that a whole word such as `$14` or `+-` stands for, or RBK_NONE. After `$` the number
 * may be 0 or above 255, which no real glyph is.
 */
int rbki_glyph_of(span word);

/* Whether a word has the shape of a move in either game. */
bool rbki_is_like_move(span word);

#endif
