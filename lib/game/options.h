/* Checking a game's options, and reading them from text such as `mate=draws move-limit=200`. */
#ifndef RBKI_GAME_OPTIONS_H
#define RBKI_GAME_OPTIONS_H

#include "game/handle.h"

/*
 * Checks and packs the numbers from a public struct such as rbk_magister_options. `choices` is in
 * the order of game_rules::choices.
 */
rbk_status rbki_make_options(const game_rules *rules, uint32_t move_limit, uint32_t quiet_limit,
                             const int32_t choices[MAX_CHOICES], game_options *options,
                             rbk_error *error);

/*
 * Reads options from `text`. An error's line and column count from `source`, of which `text` is
 * part.
 */
rbk_status rbki_read_options(const game_rules *rules, const char *source, span text,
                             game_options *options, rbk_error *error);

#endif
