/* Why a move cannot be made, judged on the visible board alone. */
#ifndef RBKI_SASHAY_REFUSALS_H
#define RBKI_SASHAY_REFUSALS_H

#include "game/rules.h"

rbk_status rbki_sashay_refuse(const rbk_game *game, int from, int to, rbk_error *error);

#endif
