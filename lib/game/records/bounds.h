/* Where each game of a file starts and ends: titles, the tags above its moves, and footers. */
#ifndef RBKI_GAME_RECORDS_BOUNDS_H
#define RBKI_GAME_RECORDS_BOUNDS_H

#include "game/records/pgn.h"

/* Reads up to the moves. A game need not have tags. */
rbk_status rbki_pgn_read_heading(pgn_reader *in);

/* Reads what may follow a result, up to the next game. A footer after the last is passed. */
rbk_status rbki_pgn_end_game(pgn_reader *in);

/*
 * Goes from the record's end over the spaces before the next game. A Ctrl-Z is left to that game,
 * whose first line it may make a title.
 */
void rbki_pgn_stop_before_next_game(pgn_reader *in);

/* Goes on to the next game, however faulty this one is. The reader has no game and no error. */
void rbki_pgn_skip_game(pgn_reader *in);

#endif
