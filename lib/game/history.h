/* The plies played so far. Each keeps its position, so that undoing needs no rules. */
#ifndef RBKI_GAME_HISTORY_H
#define RBKI_GAME_HISTORY_H

#include "game/handle.h"

static inline uint64_t *stored_position(const rbk_game *game, uint32_t ply) {
    return game->history.positions + ply * game->rules->position_words;
}

/* A position has two or four words. Copies of a fixed size are inlined, unlike one of any size. */
static inline void copy_position(const game_rules *rules, uint64_t *to, const uint64_t *from) {
    memcpy(to, from, 2 * sizeof *to);
    if (rules->position_words > 2)
        memcpy(to + 2, from + 2, 2 * sizeof *to);
}

/* The position after the first `ply` plies. */
static inline position position_at(const rbk_game *game, uint32_t ply) {
    position at = game->now.position;
    if (ply < game->history.plies)
        copy_position(game->rules, at.words, stored_position(game, ply));
    return at;
}

static inline int turn_at(const rbk_game *game, uint32_t ply) {
    return game->now.turn ^ (int)((game->history.plies - ply) & 1);
}

static inline void *repetition_index(const rbk_game *game) {
    return game->history.notes + game->history.capacity;
}

rbk_status rbki_history_grow(rbk_game *game, rbk_error *error);

/* Makes room for one more ply. */
static inline rbk_status history_reserve(rbk_game *game, rbk_error *error) {
    return game->history.plies < game->history.capacity ? RBK_OK : rbki_history_grow(game, error);
}

/* Records a move that is about to be made. history_reserve() must have made room for it. */
static inline void history_push(rbk_game *game, rbk_move move) {
    uint32_t ply = game->history.plies++;
    copy_position(game->rules, stored_position(game, ply), game->now.position.words);
    game->history.notes[ply] = (ply_note){.move = (uint16_t)move, .offers = game->offers};
    if (game->rules->repetition)
        game->rules->repetition->remember(game, ply, game->now.turn);
}

/* Returns to the position, turn and offers before the last move. */
void rbki_history_pop(rbk_game *game);

void rbki_history_clear(rbk_game *game);
rbk_status rbki_history_copy(rbk_game *to, const rbk_game *from, rbk_error *error);
void rbki_history_release(rbk_game *game);

#endif
