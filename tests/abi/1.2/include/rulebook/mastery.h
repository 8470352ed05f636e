/**
 * @file
 * The mastery system of Grand Archive. This header includes all of its parts.
 */
#ifndef RULEBOOK_MASTERY_H
#define RULEBOOK_MASTERY_H

/**
 * @defgroup mastery Masteries
 * A table that runs masteries and cards inside a card game. The program that uses it is its *host*.
 *
 * The host lays out cards, proposes actions with rbk_mastery_act(), and calls rbk_mastery_step()
 * until the table is idle. On the way the table *stops* whenever it needs something, such as a
 * player's answer, and the host *serves* the stop by giving it that.
 *
 * | To | Read | In `rulebook/mastery/` |
 * |---|---|---|
 * | Play cards that are written as text | @ref mastery_play | All but those below |
 * | Write abilities in your own code | Also @ref mastery_by_hand | `by_hand/` |
 * | Keep your own zones and stack | Also @ref mastery_guest | `guest.h` |
 * | Write a program that runs scripts | Also @ref mastery_scripts | `scripts.h` |
 *
 * - **Numbers.** Players count from 1, in turn order. Cards, abilities, stack entries, attacks,
 *   events and gained masteries have ids, each kind counting from 1. Zero always means none.
 * - **Errors.** Beyond those of @ref core, an id that names nothing gives ::RBK_STALE. A call that
 *   changes the table may give ::RBK_OUT_OF_MEMORY or ::RBK_LIMIT. It gives ::RBK_SECRET on a view,
 *   ::RBK_GAME_OVER after the end, and ::RBK_ILLEGAL_ACTION while a stop waits for something else.
 * - **Fields** marked *out* are ignored on input, so a struct that was read can be passed back.
 */

/**
 * @defgroup mastery_play Playing cards
 * @ingroup mastery
 * What every host uses, and all that one needs whose cards are written as text.
 *
 * Start with @ref mastery_table, @ref mastery_text and @ref mastery_steps.
 */

#include <rulebook/mastery/abilities.h>
#include <rulebook/mastery/cards.h>
#include <rulebook/mastery/combat.h>
#include <rulebook/mastery/compiler.h>
#include <rulebook/mastery/decisions.h>
#include <rulebook/mastery/entries.h>
#include <rulebook/mastery/events.h>
#include <rulebook/mastery/masteries.h>
#include <rulebook/mastery/names.h>
#include <rulebook/mastery/plays.h>
#include <rulebook/mastery/stack.h>
#include <rulebook/mastery/stats.h>
#include <rulebook/mastery/steps.h>
#include <rulebook/mastery/table.h>
#include <rulebook/mastery/text.h>
#include <rulebook/mastery/turns.h>

/**
 * @defgroup mastery_by_hand Serving cards by hand
 * @ingroup mastery
 * For a host that writes abilities as structs, and carries out their effects in its own code. A
 * host whose cards are all text can skip this.
 */

#include <rulebook/mastery/by_hand/abilities.h>
#include <rulebook/mastery/by_hand/masteries.h>
#include <rulebook/mastery/by_hand/resolutions.h>

/* Each of these serves one special kind of host. */
#include <rulebook/mastery/guest.h>
#include <rulebook/mastery/hidden.h>
#include <rulebook/mastery/scripts.h>

#endif
