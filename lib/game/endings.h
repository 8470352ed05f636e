/* Draw offers, and the endings that do not follow from the board alone. */
#ifndef RBKI_GAME_ENDINGS_H
#define RBKI_GAME_ENDINGS_H

#include "game/handle.h"

/* Whether the last move requested a draw. */
static inline bool request_is_pending(const rbk_game *game) {
    uint32_t plies = game->history.plies;
    return plies && game->history.notes[plies - 1].move >= first_request(game->rules);
}

/* Draws a game that is still running when its last allowed ply has been played. */
static inline void apply_move_limit(state *now, const game_options *options, uint32_t plies) {
    if (options->move_limit && plies >= options->move_limit && !now->outcome.result)
        end_with(now, draw_by(RBK_ENDING_MOVE_LIMIT));
}

rbk_status rbki_require_running(const rbk_game *game, rbk_error *error);

/* The ending that `side` would bring about by accepting, or RBK_ENDING_NONE. */
static inline int draw_to_accept(const rbk_game *game, int side) {
    if (side == game->now.turn && request_is_pending(game))
        return RBK_ENDING_REPETITION;
    return has_bit(game->offers, !side) ? RBK_ENDING_AGREEMENT : RBK_ENDING_NONE;
}

rbk_status rbki_require_draw_to_accept(const rbk_game *game, int side, rbk_error *error);

/*
 * Ends a running game as a record or save says that it ended. It fails if neither the players nor
 * the host could have declared that outcome here.
 */
rbk_status rbki_replay_ending(rbk_game *game, outcome end, rbk_error *error);

/*
 * Offers draws for the set of sides `offers`, which a save or history says stood at this point. It
 * fails if an offer that stands now is not among them, since offers cannot be withdrawn.
 */
rbk_status rbki_replay_offers(rbk_game *game, unsigned offers, rbk_error *error);

#endif
