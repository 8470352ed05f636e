#include "words.h"

#include "lines.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

/* Word processors curl quotes and apostrophes: U+2018 to U+201F. */
static void straighten_quotes(char *line) {
    char *out = line;
    for (const char *in = line; *in; out++) {
        unsigned last = strncmp(in, "\xE2\x80", 2) == 0 ? (unsigned char)in[2] : 0;
        if (last >= 0x98 && last <= 0x9F) {
            *out = last >= 0x9C ? '"' : '\'';
            in += 3;
        } else {
            *out = *in++;
        }
    }
    *out = '\0';
}

/* Copies the words of `line` into `text`, each with its own NUL. */
static const char *copy_words(const char *line, word *words, char *text, size_t *count) {
    for (line += strspn(line, " ,"); *line && *line != '#'; line += strspn(line, " ,")) {
        bool is_quoted = *line == '"';
        line += is_quoted;
        size_t length = is_quoted ? strcspn(line, "\"") : *line == ':' ? 1 : strcspn(line, " ,:\"");
        if (is_quoted && !line[length])
            return "a double quote is never closed";
        memcpy(text, line, length);
        text[length] = '\0';
        tidy_line(text);
        if (!*text)
            return "a name is empty";
        if (!is_printable(text))
            return "the line is not UTF-8 text, or holds a control character";
        words[(*count)++] = (word){.text = text, .is_quoted = is_quoted};
        text += length + 1;
        line += length + is_quoted;
    }
    return NULL;
}

const char *split_words(const char *line, word **words, size_t *count) {
    size_t most = strlen(line) + 1;
    char *tidy = strdup(line);
    *words = malloc(most * (sizeof **words + 2));
    *count = 0;
    const char *fault = "the line does not fit in memory";
    if (tidy && *words) {
        straighten_quotes(tidy);
        tidy_line(tidy);
        fault = copy_words(tidy, *words, (char *)(*words + most), count);
    }
    free(tidy);
    return fault;
}

bool says(const word *one, const char *keyword) {
    return !one->is_quoted && same_word(one->text, keyword);
}

bool read_integer(const char *text, const char *suffix, int32_t *number) {
    char *end;
    long long value = strtoll(text, &end, 10);
    if (end == text || strcmp(end, suffix) != 0 || value < -INT32_MAX || value > INT32_MAX)
        return false;
    *number = (int32_t)value;
    return true;
}
