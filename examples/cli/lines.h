/* Lines and words as people type and save them. */
#ifndef CLI_LINES_H
#define CLI_LINES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/*
 * Reads standard input. It does not go through stdio, whose buffer would hide from poll_line() a
 * line that has already come. Start with all zero, and free `text` at the end.
 */
typedef struct line_reader {
    char *text;        /* The latest line, after tidy_line(). */
    const char *fault; /* Why that line cannot be used, or null. */
    bool has_ended;    /* The end of input has been met. */

    size_t length, capacity; /* Of `text`. */
    bool is_unfinished;      /* `text` holds the start of a line whose end has not come yet. */
    bool after_return;       /* The last byte was a CR. */
    char chunk[4096];        /* It holds `filled` bytes of input, of which `taken` are used up. */
    size_t filled, taken;
} line_reader;

/*
 * Reads a line of any length that ends in LF, CRLF, CR or the end of input. Returns false after the
 * last.
 */
bool read_line(line_reader *reader);

/* Does the same without waiting, and so returns false too while a whole line has not come. */
bool poll_line(line_reader *reader);

/* Counts line ends as the library does, for which CR LF is one. */
uint32_t count_line_ends(const char *text, size_t size);

/* Outside double quotes, makes each run of blanks of any kind one space, and trims both ends. */
void tidy_line(char *line);

/* Cuts a tidy line at the first word that starts with `#` outside double quotes. */
void strip_comment(char *line);

/*
 * Cuts the first word off a tidy line, and leaves `*rest` at the next. Double quotes hold a word
 * together. Gives "" at the end of the line, and null for a quote that is never closed.
 */
char *take_word(char **rest);

/* Compares without regard to case. */
bool same_word(const char *one, const char *other);

/* Reads decimal digits, and nothing else, up to `most`. */
bool read_number(const char *word, uint64_t most, uint64_t *number);

/* Returns the value from `first` to `last` whose key is `word`, or -1. */
int32_t find_key(const char *word, const char *(*key_of)(int32_t), int32_t first, int32_t last);

#endif
