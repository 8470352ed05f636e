/*
 * Which Dancers a viewer must suspect of being Spies, and guessing among them to turn a view into a
 * full game. These are the `suspects` and `guess_secrets` that game/rules.h describes.
 */
#ifndef RBKI_SASHAY_VIEWS_H
#define RBKI_SASHAY_VIEWS_H

#include "game/rules.h"

uint64_t rbki_sashay_suspects(const rbk_game *game, int side, unsigned known);
void rbki_sashay_guess_spies(rbk_game *game, uint64_t *random);

#endif
