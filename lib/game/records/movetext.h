/* Playing a record's moves, and keeping the comments, glyphs and variations among them. */
#ifndef RBKI_GAME_RECORDS_MOVETEXT_H
#define RBKI_GAME_RECORDS_MOVETEXT_H

#include "game/records/pgn.h"

/*
 * Reads the moves and the result after them, whose text it puts in `result`. If a tag or the end of
 * the file comes first, it stops there and `result` is empty.
 */
rbk_status rbki_pgn_read_moves(pgn_reader *in, span *result);

#endif
