/*
 * A caller's place in a file of games. It holds the line number too, so that reading a game never
 * counts the lines above it again.
 */
#ifndef RBKI_GAME_RECORDS_BOOKMARK_H
#define RBKI_GAME_RECORDS_BOOKMARK_H

#include "game/records/pgn.h"

/* Takes a copy of the caller's bookmark, and checks it against the file. */
rbk_status rbki_bookmark_read(rbk_bookmark *ours, const rbk_bookmark *theirs, const void *bytes,
                              size_t size, rbk_error *error);

/*
 * Makes a reader that starts at the bookmark. The lines and columns of its errors and warnings
 * count from there, and rbki_bookmark_place() corrects them.
 */
pgn_reader rbki_bookmark_begin(const rbk_bookmark *mark, const char *text, size_t size,
                               rbk_error *error);

/*
 * Makes the line, column and offset of an error or warning count from the start of the file. One
 * that has no line is left alone.
 */
void rbki_bookmark_place(const rbk_bookmark *mark, rbk_error *place);

/*
 * Moves the caller's bookmark, of which `ours` is the copy, past the record that `in` has read. If
 * `in` is null the game was a save, which takes up the rest of the file.
 */
void rbki_bookmark_advance(rbk_bookmark *theirs, rbk_bookmark ours, const pgn_reader *in,
                           size_t size);

#endif
