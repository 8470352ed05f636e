/* What a viewer suspects, and from that a game that it could be. */
#ifndef RBKI_SASHAY_VIEWS_H
#define RBKI_SASHAY_VIEWS_H

#include "game/rules.h"

uint64_t rbki_sashay_suspects(const rbk_game *game, int side, unsigned known);
void rbki_sashay_guess_spies(rbk_game *game, uint64_t *random);

#endif
