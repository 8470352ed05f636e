/* Playing a record's moves, and keeping the comments, glyphs and variations among them. */
#ifndef RBKI_GAME_RECORDS_MOVETEXT_H
#define RBKI_GAME_RECORDS_MOVETEXT_H

#include "game/records/pgn.h"

/* Stops after the result, which it gives as written; or, with that empty, at a tag or the end. */
rbk_status rbki_pgn_read_moves(pgn_reader *in, span *result);

#endif
