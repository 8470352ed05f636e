#include "duel/paragraph.h"

#include "errors.h"
#include "terminal.h"

#include <stdarg.h>
#include <string.h>

void start_paragraph(paragraph *self) {
    *self = (paragraph){0};
    self->text = need_memory(open_memstream(&self->buffer, &self->size));
}

void add_item(paragraph *self, const char *separator, const char *format, ...) {
    if (ftell(self->text) > 0)
        fputs(separator, self->text);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(self->text, format, arguments);
    va_end(arguments);
}

static int count_characters(const char *text) {
    int count = 0;
    for (; *text; text++)
        count += ((unsigned char)*text & 0xC0) != 0x80;
    return count;
}

void print_paragraph(paragraph *self, const char *label, int indent) {
    fclose(self->text);
    int width = terminal_width(), column = indent;
    if (self->size)
        printf("%-*s", indent, label);
    for (char *rest = self->size ? self->buffer : NULL; rest;) {
        const char *word = strsep(&rest, " ");
        int length = count_characters(word);
        if (column > indent && width && column + 1 + length >= width)
            column = printf("\n%*s", indent, "") - 1;
        else if (column > indent)
            column += printf(" ");
        print_text(stdout, word);
        column += length;
        if (!rest)
            putchar('\n');
    }
    free(self->buffer);
}

void print_labelled(const char *label, int indent, const char *text) {
    paragraph whole;
    start_paragraph(&whole);
    fputs(text, whole.text);
    print_paragraph(&whole, label, indent);
}
