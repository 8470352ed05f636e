/* A game as arrays for a learner: masks and planes, as they lie or turned to one side. */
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

/* These take their arguments on trust, and fill the whole of `mask`, `planes` or `pieces`. */
void rbki_write_mask(const rbk_game *game, uint32_t flags, uint8_t *mask);
void rbki_write_planes(const rbk_game *game, int32_t viewer, uint32_t flags, uint8_t *planes);
void rbki_write_pieces(const rbk_game *game, int32_t viewer, uint32_t flags, uint64_t *pieces);

#endif
