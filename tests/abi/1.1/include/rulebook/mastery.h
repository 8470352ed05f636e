/**
 * @file
 * The mastery system of Grand Archive. This header includes all of its parts.
 */
#ifndef RULEBOOK_MASTERY_H
#define RULEBOOK_MASTERY_H

/**
 * @defgroup mastery Masteries
 * A table that runs masteries inside a host's card game.
 *
 * The host lays out cards and abilities, proposes actions with rbk_mastery_act(), and calls
 * rbk_mastery_step() until the table is idle, serving each stop on the way.
 *
 * - **Numbers.** Players count from 1, in turn order. Cards, abilities, stack entries, attacks,
 *   events and gained masteries have ids, each kind counting from 1. Zero always means none.
 * - **Errors.** Beyond those of @ref core, an id that names nothing gives ::RBK_STALE. A call that
 *   changes the table may give ::RBK_OUT_OF_MEMORY or ::RBK_LIMIT; it gives ::RBK_SECRET on a view,
 *   ::RBK_GAME_OVER after the end, and ::RBK_ILLEGAL_ACTION while a stop waits for something else.
 * - **Fields** marked *out* are ignored on input, so a struct that was read can be passed back.
 */

#include <rulebook/mastery/abilities.h>
#include <rulebook/mastery/cards.h>
#include <rulebook/mastery/decisions.h>
#include <rulebook/mastery/events.h>
#include <rulebook/mastery/guest.h>
#include <rulebook/mastery/masteries.h>
#include <rulebook/mastery/names.h>
#include <rulebook/mastery/stack.h>
#include <rulebook/mastery/stats.h>
#include <rulebook/mastery/steps.h>
#include <rulebook/mastery/table.h>
#include <rulebook/mastery/text.h>

#endif
