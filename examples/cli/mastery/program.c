#include "program.h"

#include "errors.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Gives a statement's words in one block for the caller to free. */
static word *read_words(const rbk_cards *script, uint32_t number) {
    size_t size = 0;
    rbk_cards_write_slots(script, number, NULL, 0, &size);
    size_t most = size / 3 + 1; /* A word's line has at least a tab, a letter and its end. */
    word *words = need_memory(malloc(most * sizeof *words + size)), *next = words;
    char *lines = (char *)(words + most);
    rbk_cards_write_slots(script, number, lines, size, NULL);
    for (; *lines; next++) {
        next->slot = strsep(&lines, "\t");
        next->is_quoted = *lines == '"';
        next->text = strsep(&lines, "\n") + next->is_quoted;
    }
    *next = (word){"", "", false};
    return words;
}

static void read_statements(program *script) {
    rbk_statement info = {.size = sizeof info};
    while (rbk_cards_get_statement(script->compiled, script->count + 1, &info) == RBK_OK)
        script->count++;
    script->statements = need_memory(calloc(script->count + 1, sizeof *script->statements));
    for (uint32_t number = 1; number <= script->count; number++) {
        word *words = read_words(script->compiled, number);
        rbk_cards_get_statement(script->compiled, number, &info);
        if (info.flags & (RBK_STATEMENT_DEFINITION | RBK_STATEMENT_INSTRUCTION))
            script->is_needed_later = true;
        const word *speaker =
            info.flags & RBK_STATEMENT_HOSTS && says(words + 1, ":") ? words : NULL;
        script->statements[number - 1] =
            (statement){script, number, info, words, speaker, speaker ? words + 2 : words};
    }
}

program *read_program(const char *text, size_t size, bool is_script, rbk_error *error) {
    rbk_cards *compiled;
    uint32_t flags = is_script ? RBK_CARDS_SCRIPT : 0;
    if (rbk_cards_compile(text, size, flags, NULL, &compiled, error) != RBK_OK)
        return NULL;
    program *script = need_memory(calloc(1, sizeof *script));
    script->compiled = compiled;
    if (is_script)
        read_statements(script);
    return script;
}

program *free_program(program *script) {
    program *earlier = script->earlier;
    for (uint32_t i = 0; i < script->count; i++)
        free(script->statements[i].all_words);
    free(script->statements);
    rbk_cards_free(script->compiled);
    free(script);
    return earlier;
}

bool says(const word *one, const char *keywords) {
    for (size_t length; !one->is_quoted && *keywords; keywords += length + !!keywords[length]) {
        length = strcspn(keywords, "|");
        if (strncasecmp(one->text, keywords, length) == 0 && !one->text[length])
            return true;
    }
    return false;
}

bool fills(const word *one, const char *slot) {
    return strcmp(one->slot, slot) == 0;
}

const word *find_slot(const word *words, const char *slot) {
    for (; *words->text; words++)
        if (fills(words, slot))
            return words;
    return NULL;
}

bool read_integer(const char *text, int32_t *number) {
    char *end;
    long long value = strtoll(text, &end, 10);
    if (end == text || *end || value < -INT32_MAX || value > INT32_MAX)
        return false;
    *number = (int32_t)value;
    return true;
}
