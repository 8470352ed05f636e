/* Finding repetitions in constant time. */
#ifndef RBKI_SASHAY_REPETITION_H
#define RBKI_SASHAY_REPETITION_H

#include "game/rules.h"

extern INTERNAL const repetition_rules rbki_sashay_repetition;

#endif
