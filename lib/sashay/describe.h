/* What a move does, judged on the visible board alone. */
#ifndef RBKI_SASHAY_DESCRIBE_H
#define RBKI_SASHAY_DESCRIBE_H

#include "sashay/position.h"

void rbki_sashay_describe(const rbk_game *game, const position *before, rbk_move_info *info);

#endif
