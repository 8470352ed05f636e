/* A caller's place in a file of games. It remembers the line, so that nothing is counted twice. */
#ifndef RBKI_GAME_RECORDS_BOOKMARK_H
#define RBKI_GAME_RECORDS_BOOKMARK_H

#include "game/records/pgn.h"

/* Takes a copy of the caller's bookmark, and checks it against the file. */
rbk_status rbki_bookmark_read(rbk_bookmark *ours, const rbk_bookmark *theirs, const void *bytes,
                              size_t size, rbk_error *error);

/* A reader at the bookmark. Its places count from there, until rbki_bookmark_place() has them. */
pgn_reader rbki_bookmark_begin(const rbk_bookmark *mark, const char *text, size_t size,
                               rbk_error *error);

/* Makes an error or a warning count from the start of the file, if it has a place. */
void rbki_bookmark_place(const rbk_bookmark *mark, rbk_error *place);

/* Moves the caller's bookmark past a record that has been read, or past a save if `in` is null. */
void rbki_bookmark_advance(rbk_bookmark *theirs, rbk_bookmark ours, const pgn_reader *in,
                           size_t size);

#endif
