/*
 * Describing Magister's moves, and reading and writing them in chess's short notation, as in Kxc3+.
 */
#ifndef RBKI_MAGISTER_NOTATION_H
#define RBKI_MAGISTER_NOTATION_H

#include "magister/position.h"

void rbki_magister_describe(const rbk_game *game, const position *before, rbk_move_info *info);
rbk_status rbki_magister_read_short(const rbk_game *game, span text, rbk_move *move,
                                    rbk_error *error);

#endif
