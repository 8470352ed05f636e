/* Colour, clearing the screen, and printing other people's text. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include <stdbool.h>
#include <stdio.h>

#define STYLE_PLAIN "\033[0m"
#define STYLE_BOLD "\033[1m"
#define STYLE_FAINT "\033[2m"
#define STYLE_WARNING "\033[33m"

/* Whether standard output is a terminal that understands escapes. */
bool terminal_is_screen(void);

/* The same, unless NO_COLOR is set. */
bool terminal_has_colour(void);

/* The number of columns on the screen, or 0 if there is no screen or its size is not known. */
int terminal_width(void);

/* Returns `escape` where there is colour, else "". */
const char *style(const char *escape);

/* Wipes the screen and its scrollback, if there is a screen. */
void terminal_clear(void);

/* Prints text from a file or a person, with `?` for whatever could act as an escape. */
void print_text(FILE *stream, const char *text);

/* The same on standard output, for text of several lines, which it cuts up. It ends the last. */
void print_lines_of(char *text);

#endif
