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

/* The ending that the first `plies` moves brought about, if any. */
static inline outcome outcome_after(const rbk_game *game, uint32_t plies) {
    return plies == game->history.plies && !game->declared ? game->now.outcome : (outcome){0};
}

/* All that can be said of a legal move without the history, and so not RBK_MOVE_REPEATS. */
rbk_move_info rbki_describe_move(const rbk_game *game, const position *before, int side,
                                 rbk_move move, outcome end);

/* `move` is legal now. */
rbk_status rbki_preview_move(const rbk_game *game, rbk_move move, rbk_move_info *preview,
                             rbk_error *error);

#endif
