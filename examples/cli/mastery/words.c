#include "words.h"

#include "lines.h"

#include <stdlib.h>
#include <string.h>

word *words_of(const rbk_cards *script, uint32_t statement, size_t *count) {
    size_t size = 0;
    rbk_cards_write_words(script, statement, NULL, 0, &size);
    /* Each word takes at least two of those bytes. */
    word *words = malloc(size / 2 * sizeof *words + size);
    if (!words)
        return NULL;
    char *text = (char *)(words + size / 2);
    rbk_cards_write_words(script, statement, text, size, NULL);
    *count = 0;
    for (char *end; (end = strchr(text, '\n')); text = end + 1) {
        *end = '\0';
        words[(*count)++] = (word){.text = text + (*text == '"'), .is_quoted = *text == '"'};
    }
    return words;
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
