/* Listing, checking, playing and undoing moves. */
#ifndef RBKI_GAME_PLAY_H
#define RBKI_GAME_PLAY_H

#include "game/endings.h"
#include "game/history.h"
#include "game/house_rules.h"

/* A move number taken apart. */
typedef struct action {
    int from, to;
    uint32_t flags;
} action;

/*
 * Takes apart a piece's move. It must not be the move that accepts a draw, which no history holds.
 */
static inline action pieces_action_of(const game_rules *rules, rbk_move move) {
    bool requests = move >= first_request(rules);
    rbk_move plain = requests ? move - first_request(rules) : move;
    rbk_move count = (rbk_move)square_count(rules);
    return (action){(int)(plain / count), (int)(plain % count), requests ? RBK_MOVE_REQUESTS : 0};
}

/* Takes apart any move number of the game, up to and including accepting_move(rules). */
static inline action action_of(const game_rules *rules, rbk_move move) {
    return move == accepting_move(rules) ? (action){RBK_NONE, RBK_NONE, RBK_MOVE_ACCEPTS}
                                         : pieces_action_of(rules, move);
}

static inline rbk_move move_between(const game_rules *rules, int from, int to) {
    return (rbk_move)(from * square_count(rules) + to);
}

/* Whether the side to move can accept a draw as its move. */
static inline bool may_accept(const rbk_game *game) {
    return UNLIKELY(draw_to_accept(game, game->now.turn)) && !is_over(game) && !game->awaited;
}

/*
 * Call this before the generator plays a legal move. It records the move in the history, which must
 * have room, and lets the other side's draw offer lapse.
 */
static inline void begin_move(rbk_game *game, rbk_move move) {
    history_push(game, move);
    game->offers &= 1U << game->now.turn;
}

/*
 * Call this after the generator has played a move. It applies the draws that the generator ignores.
 */
static inline void finish_move(rbk_game *game) {
    if (UNLIKELY(game->options.has_house_rules))
        rbki_apply_house_rules(game);
    apply_move_limit(&game->now, &game->options, game->history.plies);
    game->revision++;
}

/* Finds the outcome and legal moves again, after a change that was not a move, such as an undo. */
void rbki_game_survey(rbk_game *game);

rbk_status rbki_require_setups(const rbk_game *game, rbk_error *error);

/* Says why a piece's move is not legal. */
rbk_status rbki_refuse_move(const rbk_game *game, int from, int to, rbk_error *error);

/* Lists every legal move, and returns how many there are. `list` has room for RBK_MAX_MOVES. */
size_t rbki_list_moves(const rbk_game *game, rbk_move *list);

#endif
