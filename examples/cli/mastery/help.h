/* The language's own description, printed from its patterns. */
#ifndef CLI_MASTERY_HELP_H
#define CLI_MASTERY_HELP_H

#include <stdbool.h>

/* Lists every command and question. */
void print_language(void);

/* Explains a verb, `phrases`, `questions`, `events` or `zones`. Returns false for anything else. */
bool print_help_on(const char *subject);

/* Lists the words that commands start with. */
void print_verbs(void);

#endif
