/* Asking the person at the keyboard, with line editing where libedit is installed. */
#ifndef CLI_PROMPT_H
#define CLI_PROMPT_H

#include <stdbool.h>

/* Whether standard input is a terminal. Piped input is echoed, and never asked to confirm. */
bool prompt_is_interactive(void);

/* Returns a tidy line, which lasts until the next call, or null at the end of input. */
char *prompt_read(const char *prompt);

/* Asks a question that takes yes or no. */
bool prompt_confirm(const char *question);

/* Forgets the lines typed so far, so that the next person cannot call them back. */
void prompt_forget(void);

#endif
