#include "lines.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool reserve(line_reader *reader, size_t size) {
    if (size <= reader->capacity)
        return true;
    char *text = realloc(reader->text, 2 * size);
    if (!text)
        return false;
    reader->text = text;
    reader->capacity = 2 * size;
    return true;
}

bool read_line(line_reader *reader) {
    /* The LF of a CRLF is skipped now: waiting for it earlier would hold up the answer. */
    int byte = getc(reader->stream);
    if (byte == '\n' && reader->after_return)
        byte = getc(reader->stream);
    if (byte == EOF || !reserve(reader, 1))
        return false;

    size_t length = 0;
    reader->fault = NULL;
    for (; byte != EOF && byte != '\n' && byte != '\r'; byte = getc(reader->stream)) {
        if (byte == '\0')
            reader->fault = "the line holds a NUL byte: the text must be UTF-8, not UTF-16";
        else if (!reader->fault && !reserve(reader, length + 2))
            reader->fault = "the line does not fit in memory";
        else if (!reader->fault)
            reader->text[length++] = (char)byte;
    }
    reader->text[length] = '\0';
    reader->after_return = byte == '\r';
    reader->number++;
    tidy_line(reader->text);
    return true;
}

/* Returns the length of the blank that starts `text`, or 0. */
static size_t blank_length(const char *text) {
    static const char *const BLANKS[] = {
        "\xC2\xA0",     /* no-break space */
        "\xE2\x80\x87", /* figure space */
        "\xE2\x80\x89", /* thin space */
        "\xE2\x80\x8B", /* zero-width space */
        "\xE2\x80\xAF", /* narrow no-break space */
        "\xE3\x80\x80", /* ideographic space */
        "\xEF\xBB\xBF", /* byte-order mark */
    };
    if ((unsigned char)*text < 0x80)
        return strspn(text, " \t\n\v\f\r");
    for (size_t i = 0; i < sizeof BLANKS / sizeof *BLANKS; i++)
        if (strncmp(text, BLANKS[i], strlen(BLANKS[i])) == 0)
            return strlen(BLANKS[i]);
    return 0;
}

void tidy_line(char *line) {
    char *out = line;
    bool quoted = false, spaced = false;
    for (const char *in = line; *in;) {
        size_t blank = quoted ? 0 : blank_length(in);
        if (blank) {
            in += blank;
            spaced = out > line;
            continue;
        }
        if (spaced)
            *out++ = ' ';
        spaced = false;
        quoted ^= *in == '"';
        *out++ = *in++;
    }
    *out = '\0';
}

void strip_comment(char *line) {
    bool quoted = false;
    for (char *at = line; *at; at++) {
        quoted ^= *at == '"';
        if (!quoted && (at == line ? at[0] == '#' : at[0] == ' ' && at[1] == '#')) {
            *at = '\0';
            return;
        }
    }
}

char *take_word(char **rest) {
    bool quoted = **rest == '"';
    char *word = *rest + quoted;
    char *end = word + strcspn(word, quoted ? "\"" : " ");
    if (quoted && !*end)
        return NULL;
    if (*end)
        *end++ = '\0';
    *rest = end + (*end == ' ');
    return word;
}

bool same_word(const char *one, const char *other) {
    return strcasecmp(one, other) == 0;
}

bool read_number(const char *word, uint64_t most, uint64_t *number) {
    if (!*word || word[strspn(word, "0123456789")])
        return false;
    errno = 0;
    unsigned long long value = strtoull(word, NULL, 10);
    if (errno || value > most)
        return false;
    *number = value;
    return true;
}

int32_t find_key(const char *word, const char *(*key_of)(int32_t), int32_t first, int32_t last) {
    for (int32_t value = first; value <= last; value++)
        if (same_word(word, key_of(value)))
            return value;
    return -1;
}
