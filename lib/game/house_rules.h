/*
 * The draws that the rule texts lack and players may agree on: `quiet-limit` in either game, and
 * `bare-magisters`. Callers test game_options.has_house_rules first, so other games pay nothing.
 */
#ifndef RBKI_GAME_HOUSE_RULES_H
#define RBKI_GAME_HOUSE_RULES_H

#include "game/handle.h"

/* Draws the game if a house rule says so and nothing else has ended it. */
void rbki_apply_house_rules(rbk_game *game);

/*
 * The same for a move that was made outside the history, from `before` to `after`. It takes the
 * number of quiet plies that led up to `before`, and returns the number that lead up to `after`.
 */
uint32_t rbki_follow_house_rules(const rbk_game *game, const position *before, state *after,
                                 uint32_t quiet_plies);

#endif
