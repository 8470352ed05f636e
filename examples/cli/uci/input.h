/* Lines of standard input, without waiting for them. stdio would hide what it has buffered. */
#ifndef CLI_UCI_INPUT_H
#define CLI_UCI_INPUT_H

#include <stdbool.h>
#include <stddef.h>

/* Start with all zero, and free `bytes` at the end. */
typedef struct input {
    char *bytes;
    size_t capacity, filled;
    size_t taken;   /* The line in hand and its ending. */
    bool has_ended; /* No more bytes will come. */
} input;

/*
 * Drops the line in hand and returns the next, after tidy_line(). Returns null at the end of input,
 * and unless it `waits`, whenever a whole line has not come yet.
 */
char *next_line(input *in, bool waits);

#endif
