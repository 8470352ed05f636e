/* Asking the person at the keyboard, with line editing where libedit is installed. */
#ifndef CLI_PROMPT_H
#define CLI_PROMPT_H

#include <stdbool.h>

/* Whether standard input is a terminal. Piped input is echoed, and never asked to confirm. */
bool prompt_is_interactive(void);

/* Returns a tidy line, which lasts until the next call, or null at the end of input. */
char *prompt_read(const char *prompt);

/* Makes Ctrl-C, a hangup or a request to terminate end the input, and not yet the program. */
void prompt_catch_signals(void);

bool prompt_was_interrupted(void);

/* Lets a signal that was caught end the program after all. */
void prompt_release_signal(void);

/* Asks a question that takes yes or no. */
bool prompt_confirm(const char *question);

/* Forgets the lines typed so far, so that the next person cannot call them back. */
void prompt_forget(void);

#endif
