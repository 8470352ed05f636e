/* Why a move is not lawful. */
#ifndef RBKI_MAGISTER_REFUSALS_H
#define RBKI_MAGISTER_REFUSALS_H

#include "magister/position.h"

/*
 * The squares that a piece could reach if nothing were in its way. An Acolyte's diagonal captures
 * are included.
 */
squares rbki_magister_pattern(int piece, int side, int from);

rbk_status rbki_magister_refuse(const rbk_game *game, int from, int to, rbk_error *error);

#endif
