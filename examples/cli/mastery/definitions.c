#include "definitions.h"

#include "names.h"

#include <stdlib.h>

const rbk_cards *find_definition(const session *game, const char *name) {
    for (const program *each = game->programs; each; each = each->earlier) {
        uint32_t number = rbk_cards_find(each->compiled, name);
        if (number && number <= each->reached)
            return each->compiled;
    }
    return NULL;
}

static void bring(session *game, const char *name) {
    const rbk_cards *text = find_definition(game, name);
    if (text)
        check(game, rbk_mastery_load_definition(game->now.table, text, name, &game->error));
}

/* A token may be defined in another text than the statement that summons it. */
static void bring_tokens(session *game, const statement *command) {
    phrase text = command->all_words;
    for (size_t i = 0; i + 1 < text.count; i++)
        if (says(&text.words[i], "summon"))
            bring(game, text.words[i + 1].text);
}

void bring_tokens_for(session *game, const program *script) {
    for (uint32_t number = 1; game->has_definitions && number <= script->count; number++)
        bring_tokens(game, statement_at(script, number));
}

void bring_definitions(session *game) {
    for (const program *each = game->programs; game->has_definitions && each;
         each = each->earlier) {
        if (!each->statements)
            check(game, rbk_mastery_load_masteries(game->now.table, each->compiled, &game->error));
        for (uint32_t number = 1; number <= each->count && number <= each->reached; number++)
            if (statement_at(each, number)->info.flags & RBK_STATEMENT_MASTERY)
                bring(game, statement_at(each, number)->all_words.words[2].text);
        bring_tokens_for(game, each);
    }
}

/* Defined cards need the card rules. A script that starts with them need not say so. */
static void take_effect(session *game) {
    game->has_definitions = true;
    if (game->is_untouched)
        start_plain_table(game);
    else
        bring_definitions(game);
}

void run_definition(session *game, const statement *command) {
    command->script->reached = command->number;
    take_effect(game);
}

void run_load(session *game, const statement *command) {
    const char *path = command->text.words[1].text;
    contents file = {0};
    program *cards = NULL;
    game->error = (rbk_error){.size = sizeof game->error, .message = "no file can be read here"};
    if (game->read_cards && game->read_cards(game, path, &file) == RBK_OK)
        cards = read_program(file.data, file.size, false, &game->error);
    free(file.data);
    if (!cards && game->error.line)
        fail(game, BAD_SCRIPT, "%s: line %u, column %u: %s", path, game->error.line,
             game->error.column, game->error.message);
    if (!cards) {
        fail(game, BAD_SCRIPT, "%s: %s", path, game->error.message);
        return;
    }
    size_t count = 0;
    rbk_cards_list_definitions(cards->compiled, NULL, 0, &count);
    if (game->out)
        fprintf(game->out, "%s has %zu definition%s.\n", path, count, count == 1 ? "" : "s");
    cards->reached = UINT32_MAX;
    add_program(game, cards);
    take_effect(game);
}
