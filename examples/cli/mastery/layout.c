/* The commands that lay out a table. Nothing is logged and nothing triggers. */
#include "definitions.h"
#include "names.h"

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

/* Applies the running command's clauses to a card, apart from its counters. */
static bool fill_card(session *game, rbk_card *card) {
    const statement *command = game->running;
    const word *alias = find_slot(command->words, "ALIAS");
    if (alias)
        card->tag = intern_new(game, alias);
    return check(game,
                 rbk_mastery_fill_card(game->now.table, command->script->compiled, command->number,
                                       &game->meanings, card, card, &game->error));
}

static void lay_counters(session *game, uint32_t place, uint32_t id) {
    FOR_EACH_IN_SLOT(counter, game->running->words, "COUNTER") {
        rbk_name kind = intern(game, counter);
        check(game, rbk_mastery_set_counters(game->now.table, place, id, kind,
                                             amount_of(game, counter - 1), &game->error));
    }
}

/* `text` defines the card, or is null. `alias`, if it differs, is what the script calls it. */
static void lay_card(session *game, const rbk_cards *text, const word *name, const word *alias) {
    rbk_mastery *table = game->now.table;
    rbk_card card = {.size = sizeof card, .owner = game->meanings.player, .zone = RBK_ZONE_FIELD};
    uint32_t id;
    if (!text)
        card.name = intern_new(game, alias);
    else if (alias != name)
        card.tag = intern_new(game, alias);
    if (fill_card(game, &card) &&
        check(game,
              text ? rbk_mastery_add_defined_card(table, text, name->text, &card, &id, &game->error)
                   : rbk_mastery_add_card(table, &card, &id, &game->error)))
        lay_counters(game, RBK_ON_CARD, id);
}

static void lay_numbered_cards(session *game, int32_t count, const word *name) {
    const rbk_cards *text = find_card_text(game, name);
    if (count < 0)
        fail(game, BAD_SCRIPT, "the number of cards cannot be negative");
    for (int32_t number = 1; number <= count && take_step(game); number++) {
        char alias[2 * RBK_MASTERY_MAX_NAME_BYTES];
        snprintf(alias, sizeof alias, "%s%d", name->text, number);
        lay_card(game, text, name, &(word){.text = alias});
    }
}

static void run_cards(session *game, const word *words) {
    if (fills(&words[1], "N"))
        lay_numbered_cards(game, amount_of(game, &words[1]), &words[2]);
    else
        FOR_EACH_IN_SLOT(name, words, "NAME")
            lay_card(game, find_card_text(game, name), name, name);
}

static void run_set(session *game, const word *words) {
    rbk_card card = card_at(game->now.table, find_card(game, &words[1]));
    if (fill_card(game, &card) &&
        check(game, rbk_mastery_set_card(game->now.table, &card, &game->error)))
        lay_counters(game, RBK_ON_CARD, card.id);
}

static void run_mastery(session *game, const word *words) {
    uint16_t you = game->meanings.player;
    rbk_player player = player_at(game->now.table, you);
    player.mastery = fills(&words[1], "MASTERY") ? find_mastery(game, &words[1]) : 0;
    player.direction = direction_named(find_slot(words, "DIRECTION"));
    if (check(game, rbk_mastery_set_player(game->now.table, you, &player, &game->error)))
        lay_counters(game, RBK_ON_MASTERY, you);
}

static void run_define(session *game, const word *words) {
    rbk_definition definition = {.size = sizeof definition, .name = intern_new(game, &words[1])};
    definition.class_name = intern(game, find_slot(words, "CLASS"));
    definition.type = intern(game, find_slot(words, "TYPE"));
    definition.direction = direction_named(find_slot(words, "DIRECTION"));
    check(game, rbk_mastery_define(game->now.table, &definition, &game->error));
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
