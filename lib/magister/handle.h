/* Magister's table of rules, through which lib/game plays it. */
#ifndef RBKI_MAGISTER_HANDLE_H
#define RBKI_MAGISTER_HANDLE_H

#include "game/rules.h"

extern INTERNAL const game_rules rbki_magister_rules;

#endif
