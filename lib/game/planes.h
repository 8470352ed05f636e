/*
 * A game as arrays of bytes, for machine learning. A mask has a byte for each move number, and a
 * plane has a byte for each square. Either can be turned, so that Black too plays up the board.
 */
#ifndef RBKI_GAME_PLANES_H
#define RBKI_GAME_PLANES_H

#include "game/handle.h"

enum {
    PLANE_FLAGS = RBK_PLANES_TURNED | RBK_PLANES_SUSPECTS
};

static inline size_t mask_size(const game_rules *rules) {
    return (size_t)accepting_move(rules) + 1;
}

static inline size_t planes_size(const game_rules *rules, uint32_t flags) {
    int suspects = flags & RBK_PLANES_SUSPECTS && has_secrets(rules) ? 2 : 0;
    return (size_t)(2 * rules->piece_count + 1 + suspects) * (size_t)square_count(rules);
}

/* These do not check their arguments. Each fills the whole of `mask`, `planes` or `pieces`. */
void rbki_write_mask(const rbk_game *game, uint32_t flags, uint8_t *mask);
void rbki_write_planes(const rbk_game *game, int32_t viewer, uint32_t flags, uint8_t *planes);
void rbki_write_pieces(const rbk_game *game, int32_t viewer, uint32_t flags, uint64_t *pieces);

#endif
