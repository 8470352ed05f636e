/*
 * House rules are draws that the rule texts lack, but that players may agree on: `quiet-limit` in
 * either game, and `bare-magisters` in Magister. Callers test game_options::has_house_rules first,
 * so that a game without them loses no time.
 */
#ifndef RBKI_GAME_HOUSE_RULES_H
#define RBKI_GAME_HOUSE_RULES_H

#include "game/handle.h"

/* Draws the game if a house rule says so and nothing else has ended it. */
void rbki_apply_house_rules(rbk_game *game);

/*
 * Applies the house rules to `after`, for a move from `before` that is not in the game's history,
 * as in a playout or a preview. `quiet_plies` is the number of quiet plies that led up to `before`.
 * Returns the number that lead up to `after`.
 */
uint32_t rbki_follow_house_rules(const rbk_game *game, const position *before, state *after,
                                 uint32_t quiet_plies);

#endif
