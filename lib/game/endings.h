/* Draw offers, and the endings that players and hosts declare. */
#ifndef RBKI_GAME_ENDINGS_H
#define RBKI_GAME_ENDINGS_H

#include "game/play.h"

/* The ending that `side` would bring about by accepting, or RBK_ENDING_NONE. */
static inline int draw_to_accept(const rbk_game *game, int side) {
    if (side == game->now.turn && request_is_pending(game))
        return RBK_ENDING_REPETITION;
    return has_bit(game->offers, !side) ? RBK_ENDING_AGREEMENT : RBK_ENDING_NONE;
}

rbk_status rbki_require_draw_to_accept(const rbk_game *game, int side, rbk_error *error);

/* Ends a running game as a record or save says it ended, if it could have. */
rbk_status rbki_replay_ending(rbk_game *game, outcome end, rbk_error *error);

/* Makes the offers that a save or a history says stood at this point, if they could have. */
rbk_status rbki_replay_offers(rbk_game *game, unsigned offers, rbk_error *error);

#endif
