/* Why a move is not lawful. */
#ifndef RBKI_MAGISTER_REFUSALS_H
#define RBKI_MAGISTER_REFUSALS_H

#include "magister/position.h"

/* Where a piece could go with nothing in its way, and a foe wherever it needs one. */
squares rbki_magister_pattern(int piece, int side, int from);

rbk_status rbki_magister_refuse(const rbk_game *game, int from, int to, rbk_error *error);

#endif
