/* The language's own description, printed from its patterns. */
#ifndef CLI_MASTERY_HELP_H
#define CLI_MASTERY_HELP_H

#include <stdbool.h>

/* Explains a verb, `all`, `phrases`, `questions`, `events` or `zones`; for anything else, false. */
bool print_help_on(const char *subject);

/* Lists the words that commands start with. */
void print_verbs(void);

#endif
