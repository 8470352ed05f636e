/* What a move did, or would do. */
#ifndef RBKI_GAME_DESCRIBE_H
#define RBKI_GAME_DESCRIBE_H

#include "game/handle.h"

/* `move` is legal now. */
rbk_status rbki_preview_move(const rbk_game *game, rbk_move move, rbk_move_info *preview,
                             rbk_error *error);

#endif
