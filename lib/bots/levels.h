/* The five levels: how hard each thinks, and when it takes a draw. */
#ifndef RBKI_BOTS_LEVELS_H
#define RBKI_BOTS_LEVELS_H

#include "bots/root.h"

static inline bool is_level(int32_t number) {
    return number >= RBK_BOT_BEGINNER && number <= RBK_BOT_EXPERT;
}

/*
 * Sets how hard the search thinks, and whether it follows captures past its full depth. The options
 * must already have been checked.
 */
void rbki_bot_set_effort(root *r, const rbk_game *game, const rbk_search_options *options);

/* The most positions that a search with these options could look at. */
uint64_t rbki_bot_most_nodes(const rbk_game *game, const rbk_search_options *options);

/* A side takes a draw if its score is no higher than this. */
int rbki_bot_draw_threshold(const rbk_game *game);

#endif
