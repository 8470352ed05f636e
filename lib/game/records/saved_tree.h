/* Annotations in a save: entries after the start and after each ply. See doc/formats.md. */
#ifndef RBKI_GAME_RECORDS_SAVED_TREE_H
#define RBKI_GAME_RECORDS_SAVED_TREE_H

#include "core/save.h"
#include "game/handle.h"

/* Writes the remarks on a ply of the main line, and the variations that replace its move. */
void rbki_write_saved_notes(writer *out, const rbk_game *game, uint32_t ply);

/* Reads what rbki_write_saved_notes() wrote, for the ply that the game has just played. */
rbk_status rbki_read_saved_notes(reader *in, rbk_game *game);

#endif
