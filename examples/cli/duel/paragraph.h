/* Printing text that is wrapped to the terminal's width, under a hanging label. */
#ifndef CLI_DUEL_PARAGRAPH_H
#define CLI_DUEL_PARAGRAPH_H

#include <stdio.h>

/* Write to `text` with stdio between start_paragraph() and print_paragraph(). It must not move. */
typedef struct paragraph {
    FILE *text;
    char *buffer;
    size_t size;
} paragraph;

void start_paragraph(paragraph *self);

/* Adds an item, after `separator` unless it is the first. */
void add_item(paragraph *self, const char *separator, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/*
 * Prints `label` and then the text, whose lines all start at the column `indent`. An empty
 * paragraph prints nothing. Either way it is freed.
 */
void print_paragraph(paragraph *self, const char *label, int indent);

/* Does all of that for one piece of text. */
void print_labelled(const char *label, int indent, const char *text);

#endif
