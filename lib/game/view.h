/*
 * What a viewer may know. Every output that could reveal a secret is built from these functions. A
 * set of sides called `known` holds the sides whose secrets may be shown.
 */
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

/* The viewer who is entitled to the secrets of exactly these sides. */
static inline int32_t viewer_with(unsigned secrets) {
    return secrets == BOTH_SIDES ? RBK_REFEREE : secrets ? lowest_bit(secrets) : RBK_SPECTATOR;
}

/* The sides whose secrets this game may show to a viewer. */
static inline unsigned known_to(const rbk_game *game, int32_t viewer) {
    bool is_open = !has_secrets(game->rules) || is_over(game);
    return is_open ? game->known : game->known & secrets_of(viewer);
}

/* Fails with RBK_SECRET if the game is a view that lacks a side's secrets. */
rbk_status rbki_require_full_game(const rbk_game *game, rbk_error *error);

/* The board after the first `ply` plies, as seen by someone who knows the secrets of `known`. */
layout rbki_layout_seen(const rbk_game *game, uint32_t ply, unsigned known);

enum {
    LONGEST_START_TEXT = 96 /* Enough for any position as text, and also for any options as text. */
};

/*
 * Writes the game's starting position as a FEN of six fields, with the secrets of the sides in
 * `known`.
 */
void rbki_write_start(const rbk_game *game, unsigned known, char text[LONGEST_START_TEXT]);

#endif
