/*
 * Finding where each game of a file starts and ends. A title is any other text above a game, and a
 * footer is any other text below the last one.
 */
#ifndef RBKI_GAME_RECORDS_BOUNDS_H
#define RBKI_GAME_RECORDS_BOUNDS_H

#include "game/records/pgn.h"

/* Reads any title, comments and tags, and stops at the moves. A game need not have tags. */
rbk_status rbki_pgn_read_heading(pgn_reader *in);

/*
 * Reads the comments after a result, and stops at the next game. After the last game it skips the
 * footer too.
 */
rbk_status rbki_pgn_end_game(pgn_reader *in);

/*
 * Moves the reader to the end of the record, and then over the spaces after it. It stops at a
 * Ctrl-Z, because reading the next game depends on that: see rbki_pgn_read().
 */
void rbki_pgn_stop_before_next_game(pgn_reader *in);

/*
 * Moves the reader to the next game, however faulty this one is. The reader's `game` and `error`
 * must be null.
 */
void rbki_pgn_skip_game(pgn_reader *in);

#endif
