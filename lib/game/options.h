/* Options, checked and as text. */
#ifndef RBKI_GAME_OPTIONS_H
#define RBKI_GAME_OPTIONS_H

#include "game/handle.h"

/* From the numbers of a typed options struct, with the choices in the rules' order. */
rbk_status rbki_make_options(const game_rules *rules, uint32_t move_limit, uint32_t quiet_limit,
                             const int32_t choices[MAX_CHOICES], game_options *options,
                             rbk_error *error);

/* An error's line and column count from `source`, of which `text` is part. */
rbk_status rbki_read_options(const game_rules *rules, const char *source, span text,
                             game_options *options, rbk_error *error);

#endif
