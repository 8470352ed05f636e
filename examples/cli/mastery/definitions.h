/* The cards and masteries that a script has defined or loaded so far. */
#ifndef CLI_MASTERY_DEFINITIONS_H
#define CLI_MASTERY_DEFINITIONS_H

#include "session.h"

/* Returns the newest text that defines a name, or null. */
const rbk_cards *find_definition(const session *game, const char *name);

/* Gives the table the masteries, and the tokens that scripts summon. */
void bring_definitions(session *game);

/* The same, if a script that is about to run needs any. */
void bring_tokens_for(session *game, const program *script);

void run_definition(session *game, const statement *command);
void run_load(session *game, const statement *command);

#endif
