#include "terminal.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

bool terminal_is_screen(void) {
    const char *term = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(term && strcmp(term, "dumb") == 0);
}

bool terminal_has_colour(void) {
    const char *refusal = getenv("NO_COLOR");
    return terminal_is_screen() && !(refusal && *refusal);
}

int terminal_width(void) {
    struct winsize size;
    return terminal_is_screen() && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

const char *style(const char *escape) {
    return terminal_has_colour() ? escape : "";
}

void terminal_clear(void) {
    /* The scrollback goes last, since some terminals move a cleared screen into it. */
    if (terminal_is_screen())
        fputs("\033[H\033[2J\033[3J", stdout);
    fflush(stdout);
}

/* Returns the length of the printable UTF-8 character at `text`, or 0. */
static size_t printable_length(const unsigned char *text) {
    if (text[0] < 0x80)
        return text[0] >= ' ' && text[0] != 0x7F;
    size_t length = text[0] >= 0xF0 ? 4 : text[0] >= 0xE0 ? 3 : 2;
    unsigned long code = text[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80)
            return 0;
        code = code << 6 | (text[i] & 0x3FU);
    }
    /* Below these lie the C1 controls, and overlong forms of any control. */
    static const unsigned long LEAST[] = {[2] = 0xA0, [3] = 0x800, [4] = 0x10000};
    return text[0] >= 0xC0 && text[0] <= 0xF4 && code >= LEAST[length] ? length : 0;
}

void print_text(FILE *stream, const char *text) {
    while (*text) {
        size_t length = printable_length((const unsigned char *)text);
        if (length)
            fwrite(text, 1, length, stream);
        else
            putc('?', stream);
        text += length ? length : 1;
    }
}

void print_lines_of(char *text) {
    for (; text && *text; putchar('\n'))
        print_text(stdout, strsep(&text, "\n"));
}
