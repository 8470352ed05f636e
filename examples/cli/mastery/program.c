#include "program.h"

#include "questions.h"

#include <stdlib.h>

const chapter CHAPTERS[] = {
    {"Laying out", LAYOUT_FORMS}, {"Playing on", FLOW_FORMS}, {"Checks", CHECK_FORMS}, {0}};

/* Says what is wrong with the line, and is false. */
#define COMPLAIN(error, ...)                                                                       \
    (snprintf((error)->message, sizeof(error)->message, __VA_ARGS__), false)

static bool reject(rbk_error *error, const mismatch *nearest, phrase text) {
    describe_mismatch(nearest, text, error->message, sizeof error->message);
    return false;
}

static bool read_question(rbk_error *error, const word *first, statement *command) {
    phrase text = {command->text.words + (first - command->text.words), 0};
    while (first + text.count < command->text.words + command->text.count &&
           fills(first + text.count, "QUESTION"))
        text.count++;
    question *asked = &command->asked;
    asked->is_counted = text.count > 2 && says(first, "number") && says(first + 1, "of");
    if (asked->is_counted)
        text = (phrase){text.words + 2, text.count - 2};
    const word *end = text.words + text.count;
    if (text.count > 3 && says(end - 3, "seen") && says(end - 2, "by")) {
        asked->viewer = end - 1;
        text.count -= 3;
    }
    asked->text = text;

    mismatch nearest = {0};
    for (asked->topic = TOPICS; asked->topic->pattern; asked->topic++)
        if (match(asked->topic->pattern, text, &nearest))
            return true;
    /* Any first word could be a kind of counter, so getting past it means nothing. */
    if (nearest.at > 1)
        return reject(error, &nearest, text);
    return COMPLAIN(error, "no question starts with '%s%s%s'", text.words[0].text,
                    text.count > 1 ? " " : "", text.count > 1 ? text.words[1].text : "");
}

static bool read_command(rbk_error *error, statement *command) {
    phrase text = command->all_words;
    if (text.count > 2 && says(&text.words[1], ":")) {
        command->speaker = text.words;
        text = (phrase){text.words + 2, text.count - 2};
    }
    command->text = text;
    mismatch nearest = {0};
    for (const chapter *part = CHAPTERS; part->title; part++) {
        for (command->form = part->forms; command->form->pattern; command->form++) {
            if (!match(command->form->pattern, text, &nearest))
                continue;
            const word *asked = find_slot(text, "QUESTION");
            return !asked || read_question(error, asked, command);
        }
    }
    if (nearest.at)
        return reject(error, &nearest, text);
    return COMPLAIN(error, "only one name can stand before this command");
}

static bool check_place(rbk_error *error, const statement *command) {
    unsigned traits = command->form->traits;
    const char *verb = command->text.words[0].text;
    bool has_block = command->info.flags & RBK_STATEMENT_HAS_BLOCK;
    if (traits & STANDS_ALONE && command->info.parent)
        return COMPLAIN(error, "'%s' cannot be inside a block; is an 'end' missing?", verb);
    if (traits & DRIVES_TABLE && command->info.flags & RBK_STATEMENT_INSTRUCTION)
        return COMPLAIN(error, "'%s' cannot be part of a resolution; is an 'end' missing?", verb);
    if (has_block && !(traits & HAS_BLOCK))
        return COMPLAIN(error, "this command takes no 'do'");
    if (!has_block && traits & HAS_BLOCK)
        return COMPLAIN(error, "this command needs 'do' and a block");
    return true;
}

static bool read_statements(program *script, rbk_error *error) {
    rbk_statement info = {.size = sizeof info};
    while (rbk_cards_get_statement(script->compiled, script->count + 1, &info) == RBK_OK)
        script->count++;
    script->statements = calloc(script->count + 1, sizeof *script->statements);
    for (uint32_t number = 1; script->statements && number <= script->count; number++) {
        statement *command = &script->statements[number - 1];
        rbk_cards_get_statement(script->compiled, number, &info);
        *command = (statement){.script = script, .number = number, .info = info};
        command->all_words.words = words_of(script->compiled, number, &command->all_words.count);
        error->line = info.line;
        if (!command->all_words.words)
            return COMPLAIN(error, "the script does not fit in memory");
        if (info.flags & RBK_STATEMENT_HOSTS &&
            !(read_command(error, command) && check_place(error, command)))
            return false;
    }
    return script->statements || COMPLAIN(error, "the script does not fit in memory");
}

program *read_program(const char *text, size_t size, bool is_script, rbk_error *error) {
    program *script = calloc(1, sizeof *script);
    *error = (rbk_error){.size = sizeof *error, .message = "the script does not fit in memory"};
    if (script &&
        rbk_cards_compile(text, size, is_script ? RBK_CARDS_SCRIPT : 0, NULL, &script->compiled,
                          error) == RBK_OK &&
        (!is_script || read_statements(script, error)))
        return script;
    free_program(script);
    return NULL;
}

void free_program(program *script) {
    if (!script)
        return;
    for (uint32_t i = 0; script->statements && i < script->count; i++)
        free(script->statements[i].all_words.words);
    free(script->statements);
    rbk_cards_free(script->compiled);
    free(script);
}
