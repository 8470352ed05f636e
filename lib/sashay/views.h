/* From what a view suspects to a game that it could be. */
#ifndef RBKI_SASHAY_VIEWS_H
#define RBKI_SASHAY_VIEWS_H

#include "game/rules.h"

void rbki_sashay_guess_spies(rbk_game *game, uint64_t *random);

#endif
