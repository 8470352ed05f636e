/* What a viewer may know. Every output that could hold a secret starts from here. */
#ifndef RBKI_GAME_VIEW_H
#define RBKI_GAME_VIEW_H

#include "game/handle.h"

static inline bool is_viewer(int32_t viewer) {
    return viewer >= RBK_WHITE && viewer <= RBK_REFEREE;
}

/* The sides whose secrets a viewer is entitled to. */
static inline unsigned secrets_of(int32_t viewer) {
    return is_side(viewer) ? 1U << viewer : viewer == RBK_REFEREE ? BOTH_SIDES : 0;
}

static inline int32_t viewer_with(unsigned secrets) {
    return secrets == BOTH_SIDES ? RBK_REFEREE : secrets ? lowest_bit(secrets) : RBK_SPECTATOR;
}

/* The sides whose secrets this game may show to a viewer. */
static inline unsigned known_to(const rbk_game *game, int32_t viewer) {
    bool is_open = !has_secrets(game->rules) || is_over(game);
    return is_open ? game->known : game->known & secrets_of(viewer);
}

rbk_status rbki_require_full_game(const rbk_game *game, rbk_error *error);

/* The board after the first `ply` plies, to someone who knows the secrets of `known`. */
layout rbki_layout_seen(const rbk_game *game, uint32_t ply, unsigned known);

enum {
    LONGEST_START_TEXT = 96 /* Enough for any position, and for any options. */
};

void rbki_write_start(const rbk_game *game, unsigned known, char text[LONGEST_START_TEXT]);

#endif
