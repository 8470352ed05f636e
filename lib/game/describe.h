/* Filling in an rbk_move_info, for a move that has been played or for a preview. */
#ifndef RBKI_GAME_DESCRIBE_H
#define RBKI_GAME_DESCRIBE_H

#include "game/handle.h"

/* Adds a captured piece to `info`. Callers add the squares in rising order. */
static inline void add_capture(rbk_move_info *info, int square, int side, int piece) {
    uint32_t index = info->capture_count++;
    info->captured |= bit(square);
    info->captured_squares[index] = (uint8_t)square;
    info->captured_sides[index] = (uint8_t)side;
    info->captured_pieces[index] = (uint8_t)piece;
}

/*
 * The outcome that the move which completed `plies` plies brought about. Only the last move can
 * have one, and a resignation or other declared ending is not that move's doing.
 */
static inline outcome outcome_after(const rbk_game *game, uint32_t plies) {
    return plies == game->history.plies && !game->declared ? game->now.outcome : (outcome){0};
}

/*
 * Describes a legal move of `side` from the position `before`, whose outcome is `end`. It does not
 * read the history, so it never sets RBK_MOVE_REPEATS.
 */
rbk_move_info rbki_describe_move(const rbk_game *game, const position *before, int side,
                                 rbk_move move, outcome end);

/* Fills in the caller's `preview` for a move, which must be legal in the present position. */
rbk_status rbki_preview_move(const rbk_game *game, rbk_move move, rbk_move_info *preview,
                             rbk_error *error);

#endif
