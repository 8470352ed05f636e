/* What a move did, or would do. */
#ifndef RBKI_GAME_DESCRIBE_H
#define RBKI_GAME_DESCRIBE_H

#include "game/handle.h"

/* For a game's own `describe`. Squares are added in rising order. */
static inline void add_capture(rbk_move_info *info, int square, int side, int piece) {
    uint32_t index = info->capture_count++;
    info->captured |= bit(square);
    info->captured_squares[index] = (uint8_t)square;
    info->captured_sides[index] = (uint8_t)side;
    info->captured_pieces[index] = (uint8_t)piece;
}

/* `move` is legal now. */
rbk_status rbki_preview_move(const rbk_game *game, rbk_move move, rbk_move_info *preview,
                             rbk_error *error);

#endif
