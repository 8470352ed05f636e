/* The cards and masteries that a script has defined or loaded so far. */
#ifndef CLI_MASTERY_DEFINITIONS_H
#define CLI_MASTERY_DEFINITIONS_H

#include "session.h"

/*
 * Returns the newest text that defines a card, or null for a card that is to be blank. A name that
 * is a slip for a defined one is a fault.
 */
const rbk_cards *find_card_text(session *game, const word *name);

/* Gives the table the tokens that a script summons, since another text may define them. */
void bring_tokens(session *game, const program *script);

/* Gives the table every mastery that has been defined, and every script's tokens. */
void bring_definitions(session *game);

void run_definition(session *game, const statement *command);
void run_load(session *game, const word *words);

#endif
