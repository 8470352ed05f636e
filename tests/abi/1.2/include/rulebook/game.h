/**
 * @file
 * All that the board games share.
 */
#ifndef RULEBOOK_GAME_H
#define RULEBOOK_GAME_H

#include <rulebook/game/annotations.h>
#include <rulebook/game/harness.h>
#include <rulebook/game/play.h>
#include <rulebook/game/records.h>

#endif
