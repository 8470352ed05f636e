#include "definitions.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const rbk_cards *find_definition(const session *game, const char *name) {
    for (const program *each = game->programs; each; each = each->earlier) {
        uint32_t number = rbk_cards_find(each->compiled, name);
        if (number && number <= each->reached)
            return each->compiled;
    }
    return NULL;
}

const rbk_cards *find_card_text(session *game, const word *name) {
    const rbk_cards *text = find_definition(game, name->text);
    /* "Wisp2" is no slip for "Wisp". */
    if (text || isdigit((unsigned char)name->text[strlen(name->text) - 1]))
        return text;
    /* Loading a name that a text lacks fails, and the error's subject tells whether it is a slip.
     */
    for (const program *each = game->programs; each; each = each->earlier)
        if (each->reached && !rbk_cards_find(each->compiled, name->text) &&
            rbk_mastery_load_definition(game->now.table, each->compiled, name->text,
                                        &game->error) == RBK_STALE &&
            game->error.subject > 0)
            fail(game, BAD_SCRIPT, "%s", game->error.message);
    return NULL;
}

static void bring(session *game, const char *name) {
    const rbk_cards *text = find_definition(game, name);
    if (text)
        check(game, rbk_mastery_load_definition(game->now.table, text, name, &game->error));
}

void bring_tokens(session *game, const program *script) {
    for (uint32_t number = 1; number <= script->count; number++)
        for (const word *each = statement_at(script, number)->words; *each->text; each++)
            if (says(each, "summon"))
                bring(game, each[1].text);
}

void bring_definitions(session *game) {
    for (const program *each = game->programs; each; each = each->earlier) {
        if (!each->statements)
            check(game, rbk_mastery_load_masteries(game->now.table, each->compiled, &game->error));
        for (uint32_t number = 1; number <= each->count && number <= each->reached; number++)
            if (statement_at(each, number)->info.flags & RBK_STATEMENT_MASTERY)
                bring(game, statement_at(each, number)->words[2].text);
        bring_tokens(game, each);
    }
}

void run_definition(session *game, const statement *command) {
    command->script->reached = command->number;
    bring_definitions(game);
}

void run_load(session *game, const word *words) {
    const char *path = words[1].text;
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
    bring_definitions(game);
}
