/* The commands that lay out a table. Nothing is logged and nothing triggers. */
#include "names.h"

#include <stdlib.h>

static void run_players(session *game, const word *words) {
    rbk_mastery_options options = {0};
    FOR_EACH_IN_SLOT(name, words, "NAME")
        options.players++;
    for (const word *option = words + 1 + options.players; *option->text; option++)
        options.flags |= says(option, "may-2026")      ? RBK_MASTERY_MAY_2026
                         : says(option, "august-2026") ? RBK_MASTERY_AUGUST_2026
                         : says(option, "reasons")     ? RBK_MASTERY_REASONS
                                                       : 0;
    if (options.players < 2 || options.players > RBK_MASTERY_MAX_PLAYERS)
        fail(game, BAD_SCRIPT, "a table has 2 to %d players", RBK_MASTERY_MAX_PLAYERS);
    else
        start_table(game, options, words + 1);
}

static void run_load(session *game, const word *words) {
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
    TELL(game, "%s has %zu definition%s.\n", path, count, count == 1 ? "" : "s");
    cards->reached = UINT32_MAX;
    add_program(game, cards);
    bring_definitions(game);
}

/* Applies the running command's clauses to a card, apart from its counters. */
static bool fill_card(session *game, rbk_card *card) {
    const statement *command = game->running;
    const word *alias = find_slot(command->words, "ALIAS");
    if (alias)
        card->tag = intern_new(game, alias);
    return CALL(game, rbk_mastery_fill_card, command->script->compiled, command->number,
                &game->meanings, card, card);
}

static void lay_counters(session *game, uint32_t place, uint32_t id) {
    FOR_EACH_IN_SLOT(counter, game->running->words, "COUNTER")
        CALL(game, rbk_mastery_set_counters, place, id, intern(game, counter),
             amount_of(game, counter - 1));
}

/* `text` defines the card, or is null. `alias`, if it differs, is what the script calls it. */
static void lay_card(session *game, const rbk_cards *text, const word *name, const word *alias) {
    rbk_card card = {.size = sizeof card, .owner = game->meanings.player, .zone = RBK_ZONE_FIELD};
    uint32_t id;
    if (!text)
        card.name = intern_new(game, alias);
    else if (alias != name)
        card.tag = intern_new(game, alias);
    if (fill_card(game, &card) &&
        (text ? CALL(game, rbk_mastery_add_defined_card, text, name->text, &card, &id)
              : CALL(game, rbk_mastery_add_card, &card, &id)))
        lay_counters(game, RBK_ON_CARD, id);
}

static void run_cards(session *game, const word *words) {
    bool is_numbered = fills(&words[1], "N");
    int32_t count = is_numbered ? amount_of(game, &words[1]) : 0;
    FOR_EACH_IN_SLOT(name, words, "NAME") {
        const rbk_cards *text = find_card_text(game, name);
        if (!is_numbered)
            lay_card(game, text, name, name);
        for (int32_t number = 1; number <= count && take_step(game); number++) {
            char alias[2 * RBK_MASTERY_MAX_NAME_BYTES];
            snprintf(alias, sizeof alias, "%s%d", name->text, number);
            lay_card(game, text, name, &(word){.text = alias});
        }
    }
    if (count < 0)
        fail(game, BAD_SCRIPT, "the number of cards cannot be negative");
}

static void run_set(session *game, const word *words) {
    rbk_card card = card_at(game->now.table, find_card(game, &words[1]));
    if (fill_card(game, &card) && CALL(game, rbk_mastery_set_card, &card))
        lay_counters(game, RBK_ON_CARD, card.id);
}

static void run_mastery(session *game, const word *words) {
    uint16_t you = game->meanings.player;
    rbk_player player = player_at(game->now.table, you);
    player.mastery = fills(&words[1], "MASTERY") ? find_mastery(game, &words[1]).name : 0;
    player.direction = direction_named(find_slot(words, "DIRECTION"));
    if (CALL(game, rbk_mastery_set_player, you, &player))
        lay_counters(game, RBK_ON_MASTERY, you);
}

static void run_define(session *game, const word *words) {
    rbk_definition definition = {.size = sizeof definition, .name = intern_new(game, &words[1])};
    definition.class_name = intern(game, find_slot(words, "CLASS"));
    definition.type = intern(game, find_slot(words, "TYPE"));
    definition.direction = direction_named(find_slot(words, "DIRECTION"));
    CALL(game, rbk_mastery_define, &definition);
}

const handler LAYOUT_HANDLERS[] = {
    {"players", run_players},
    {"load", run_load},
    {"card|cards", run_cards},
    {"set", run_set},
    {"mastery", run_mastery},
    {"define", run_define},
    {0},
};
