/* What a move does, or why it cannot be made, judged on the visible board alone. */
#ifndef RBKI_SASHAY_DESCRIBE_H
#define RBKI_SASHAY_DESCRIBE_H

#include "sashay/position.h"

void rbki_sashay_describe(const rbk_game *game, const position *before, rbk_move_info *info);
rbk_status rbki_sashay_refuse(const rbk_game *game, int from, int to, rbk_error *error);

#endif
