/* Sashay's handle, and its table of rules, through which lib/game plays it. */
#ifndef RBKI_SASHAY_HANDLE_H
#define RBKI_SASHAY_HANDLE_H

#include "game/handle.h"

struct rbk_sashay {
    rbk_game game;
};

extern INTERNAL const game_rules rbki_sashay_rules;

#endif
