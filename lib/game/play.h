/* Listing, checking, playing and undoing. */
#ifndef RBKI_GAME_PLAY_H
#define RBKI_GAME_PLAY_H

#include "game/endings.h"

/* A move number taken apart. */
typedef struct action {
    int from, to;
    uint32_t flags;
} action;

/* `move` is at most accepting_move(rules). */
static inline action action_of(const game_rules *rules, rbk_move move) {
    if (move == accepting_move(rules))
        return (action){RBK_NONE, RBK_NONE, RBK_MOVE_ACCEPTS};
    bool requests = move >= first_request(rules);
    rbk_move plain = requests ? move - first_request(rules) : move;
    rbk_move count = (rbk_move)square_count(rules);
    return (action){(int)(plain / count), (int)(plain % count), requests ? RBK_MOVE_REQUESTS : 0};
}

static inline rbk_move move_between(const game_rules *rules, int from, int to) {
    return (rbk_move)(from * square_count(rules) + to);
}

/* Finds the outcome and legal moves again, after any change but a move. */
void rbki_game_survey(rbk_game *game);

rbk_status rbki_require_setups(const rbk_game *game, rbk_error *error);

/* Says why a piece's move is not legal. */
rbk_status rbki_refuse_move(const rbk_game *game, int from, int to, rbk_error *error);

/* `list` has room for RBK_MAX_MOVES. */
size_t rbki_list_moves(const rbk_game *game, rbk_move *list);

#endif
