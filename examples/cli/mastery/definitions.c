/* The cards and masteries that a script has defined or loaded so far. */
#include "session.h"

#include <ctype.h>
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
    /* Loading a name that a text lacks fails, and the error's subject tells if it is a slip. */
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
        CALL(game, rbk_mastery_load_definition, text, name);
}

/* `gather` does not name the tokens that it may summon. */
static void bring_herbs(session *game) {
    static const char *const HERBS[] = {"Blightroot", "Fraysia",     "Manaroot",
                                        "Razorvine",  "Silvershine", "Springleaf"};
    for (size_t i = 0; i < sizeof HERBS / sizeof *HERBS; i++)
        bring(game, HERBS[i]);
}

/* A number of any length may stand before the name, as in `summon X plus 1 Drone`. */
static void bring_any_of(session *game, const word *words) {
    for (; *words->text; words++)
        bring(game, words->text);
}

void bring_tokens(session *game, const program *script) {
    for (uint32_t number = 1; number <= script->count; number++)
        for (const word *each = statement_at(script, number)->words; *each->text; each++)
            if (says(each, "summon") || says(each, "generate"))
                bring_any_of(game, each + 1);
            else if (says(each, "gather"))
                bring_herbs(game);
}

void bring_definitions(session *game) {
    for (const program *each = game->programs; each; each = each->earlier) {
        if (!each->statements)
            CALL(game, rbk_mastery_load_masteries, each->compiled);
        for (uint32_t number = 1; number <= each->count && number <= each->reached; number++)
            if (statement_at(each, number)->info.flags & RBK_STATEMENT_DEFINITION &&
                !says(&statement_at(each, number)->words[1], "card"))
                bring(game, statement_at(each, number)->words[2].text);
        bring_tokens(game, each);
    }
}
