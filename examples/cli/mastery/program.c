#include "program.h"

#include "questions.h"

#include <stdlib.h>

const chapter CHAPTERS[] = {
    {"Laying out", LAYOUT_FORMS}, {"Abilities", ABILITY_FORMS}, {"Actions", ACTION_FORMS},
    {"The stack", FLOW_FORMS},    {"Checks", CHECK_FORMS},      {0},
};

/* Says what is wrong with the line, and is false. */
#define COMPLAIN(script, ...)                                                                      \
    (snprintf((script)->complaint, sizeof(script)->complaint, __VA_ARGS__), false)

static bool reject(program *script, const mismatch *nearest, phrase text) {
    describe_mismatch(nearest, text, script->complaint, sizeof script->complaint);
    return false;
}

static bool read_question(program *script, const word *first, statement *command) {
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
        return reject(script, &nearest, text);
    return COMPLAIN(script, "no question starts with '%s%s%s'", text.words[0].text,
                    text.count > 1 ? " " : "", text.count > 1 ? text.words[1].text : "");
}

static bool read_command(program *script, phrase text, statement *command) {
    if (text.count > 1 && says(&text.words[1], ":")) {
        command->speaker = text.words;
        text = (phrase){text.words + 2, text.count - 2};
    }
    if (!text.count)
        return COMPLAIN(script, "a command is missing");
    command->text = text;
    mismatch nearest = {0};
    for (const chapter *part = CHAPTERS; part->title; part++) {
        for (command->form = part->forms; command->form->pattern; command->form++) {
            if (!match(command->form->pattern, text, &nearest))
                continue;
            const word *asked = find_slot(text, "QUESTION");
            return !asked || read_question(script, asked, command);
        }
    }
    if (nearest.at)
        return reject(script, &nearest, text);
    return COMPLAIN(script, "unknown command '%s'", text.words[0].text);
}

static bool check_place(program *script, const statement *command, bool has_block) {
    unsigned traits = command->form->traits, around = 0;
    const char *verb = command->text.words[0].text;
    for (size_t i = 0; i < script->depth; i++)
        around |= script->statements[script->open[i].owner].form->traits;
    if (traits & STANDS_ALONE && script->depth)
        return COMPLAIN(script, "'%s' cannot be inside a block; is an 'end' missing?", verb);
    if (traits & DRIVES_TABLE && around & TAKES_INSTRUCTIONS)
        return COMPLAIN(script, "'%s' cannot be part of a resolution; is an 'end' missing?", verb);
    if (!(traits & IS_ACTION) && around & TAKES_ACTIONS)
        return COMPLAIN(script, "only actions can happen together, and '%s' is none", verb);
    if (has_block && !(traits & (TAKES_INSTRUCTIONS | TAKES_COMMANDS | TAKES_ACTIONS)))
        return COMPLAIN(script, "this command takes no 'do'");
    if (!has_block && traits & NEEDS_BLOCK)
        return COMPLAIN(script, "this command needs 'do' and a block");
    if (has_block && script->depth == MOST_DEPTH)
        return COMPLAIN(script, "blocks nest at most %d deep", MOST_DEPTH);
    return true;
}

static bool append(program *script, statement command) {
    if (script->count == script->capacity) {
        size_t capacity = 2 * script->capacity + 64;
        statement *grown = realloc(script->statements, capacity * sizeof *grown);
        if (!grown)
            return COMPLAIN(script, "the script does not fit in memory");
        script->statements = grown;
        script->capacity = capacity;
    }
    command.end = script->count + 1;
    script->statements[script->count++] = command;
    return true;
}

static void close_block(program *script) {
    script->statements[script->open[--script->depth].owner].end = script->count;
}

static void close_inline_blocks(program *script) {
    while (script->depth && script->open[script->depth - 1].is_inline)
        close_block(script);
}

/* Adds the command that `text` starts with, and whatever follows its `do`. */
static bool add_commands(program *script, phrase text, size_t number) {
    size_t length = 0;
    while (length < text.count && !says(&text.words[length], "do"))
        length++;
    bool has_block = length < text.count, is_inline = length + 1 < text.count;
    statement command = {.line = number};
    if (!read_command(script, (phrase){text.words, length}, &command) ||
        !check_place(script, &command, has_block) || !append(script, command))
        return false;
    if (has_block)
        script->open[script->depth++] = (struct open_block){script->count - 1, is_inline};
    if (is_inline)
        return add_commands(script, (phrase){text.words + length + 1, text.count - length - 1},
                            number);
    close_inline_blocks(script);
    return true;
}

static bool add_words(program *script, phrase text, size_t number) {
    if (text.count != 1 || !says(text.words, "end"))
        return !text.count || add_commands(script, text, number);
    if (!script->depth)
        return COMPLAIN(script, "this 'end' has no 'do' before it");
    close_block(script);
    close_inline_blocks(script);
    return true;
}

bool add_line(program *script, const char *line, size_t number) {
    size_t count = script->count, depth = script->depth;
    phrase text;
    const char *flaw = split_words(line, &text.words, &text.count);
    bool is_good = flaw ? COMPLAIN(script, "%s", flaw) : add_words(script, text, number);
    if (!is_good) {
        script->count = count;
        script->depth = depth;
    }
    if (script->count > count)
        script->statements[count].line_words = text.words;
    else
        free(text.words);
    return is_good;
}

void cut_program(program *script, size_t count) {
    while (script->count > count)
        free(script->statements[--script->count].line_words);
    script->depth = 0;
}

void free_program(program *script) {
    cut_program(script, 0);
    free(script->statements);
}
