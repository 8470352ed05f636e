#include "lines.h"

#include <rulebook/core.h>

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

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

/* Gives the next byte. False at the end of input, and unless it `waits`, if none has come yet. */
static bool take_byte(line_reader *reader, bool waits, char *byte) {
    while (reader->taken == reader->filled) {
        struct pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
        if (reader->has_ended || (!waits && poll(&input, 1, 0) <= 0))
            return false;
        ssize_t count = read(STDIN_FILENO, reader->chunk, sizeof reader->chunk);
        reader->has_ended = count == 0 || (count < 0 && errno != EINTR);
        reader->filled = count > 0 ? (size_t)count : 0;
        reader->taken = 0;
    }
    *byte = reader->chunk[reader->taken++];
    return true;
}

static void add_byte(line_reader *reader, char byte) {
    if (byte == '\0')
        reader->fault = "the line holds a NUL byte: the text must be UTF-8, not UTF-16";
    else if (!reader->fault && !reserve(reader, reader->length + 2))
        reader->fault = "the line does not fit in memory";
    else if (!reader->fault)
        reader->text[reader->length++] = byte;
}

static bool finish_line(line_reader *reader) {
    reader->is_unfinished = false;
    if (!reserve(reader, 1))
        return false;
    reader->text[reader->length] = '\0';
    tidy_line(reader->text);
    return true;
}

static bool gather_line(line_reader *reader, bool waits) {
    if (!reader->is_unfinished) {
        reader->length = 0;
        reader->fault = NULL;
    }
    for (char byte; take_byte(reader, waits, &byte);) {
        /* A CR ends its line at once, because waiting to see an LF would hold up the answer. */
        bool completes_crlf = byte == '\n' && reader->after_return;
        reader->after_return = byte == '\r';
        if (completes_crlf)
            continue;
        if (byte == '\n' || byte == '\r')
            return finish_line(reader);
        reader->is_unfinished = true;
        add_byte(reader, byte);
    }
    return reader->has_ended && reader->is_unfinished && finish_line(reader);
}

bool read_line(line_reader *reader) {
    return gather_line(reader, true);
}

bool poll_line(line_reader *reader) {
    return gather_line(reader, false);
}

void tidy_line(char *line) {
    char *out = line;
    bool quoted = false, spaced = false;
    for (const char *in = line, *end = line + strlen(line); in < end;) {
        size_t blank = quoted ? 0 : rbk_space_length(in, (size_t)(end - in));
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

uint32_t count_line_ends(const char *text, size_t size) {
    uint32_t count = 0;
    for (size_t i = 0; i < size; i++)
        count += text[i] == '\r' || (text[i] == '\n' && (!i || text[i - 1] != '\r'));
    return count;
}
