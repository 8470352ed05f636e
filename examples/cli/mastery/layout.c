/* The commands that lay out a table. Nothing is logged and nothing triggers. */
#include "definitions.h"
#include "names.h"

static uint32_t option_named(const word *option) {
    return says(option, "may-2026")      ? RBK_MASTERY_MAY_2026
           : says(option, "august-2026") ? RBK_MASTERY_AUGUST_2026
           : says(option, "card-rules")  ? RBK_MASTERY_CARD_RULES
           : says(option, "reasons")     ? RBK_MASTERY_REASONS
                                         : 0;
}

static void run_players(session *game, const statement *command) {
    rbk_mastery_options options = {0};
    for (size_t i = 0; i < command->text.count; i++)
        options.players += fills(&command->text.words[i], "NAME");
    for (size_t i = options.players + 1; i < command->text.count; i++)
        options.flags |= option_named(&command->text.words[i]);
    if (options.players < 2 || options.players > RBK_MASTERY_MAX_PLAYERS)
        fail(game, BAD_SCRIPT, "a table has 2 to %d players", RBK_MASTERY_MAX_PLAYERS);
    else
        start_table(game, options, command->text.words + 1);
}

static void add_trait(session *game, rbk_name *traits, size_t most, rbk_name trait) {
    size_t at = 0;
    while (at < most && traits[at] && traits[at] != trait)
        at++;
    if (at < most)
        traits[at] = trait;
    else
        fail(game, BAD_SCRIPT, "a card has room for 4 types and 6 subtypes");
}

static void read_stat(const session *game, const word *clause, rbk_card *card) {
    if (opens(clause, "cost"))
        card->cost = amount_of(game, clause + 1);
    else if (opens(clause, "power"))
        card->power = amount_of(game, clause + 1);
    else if (opens(clause, "life"))
        card->life = amount_of(game, clause + 1);
    else if (opens(clause, "level"))
        card->level = amount_of(game, clause + 1);
    else if (opens(clause, "damage"))
        card->damage = amount_of(game, clause + 1);

    card->flags |= (opens(clause, "power") ? RBK_CARD_HAS_POWER : 0) |
                   (opens(clause, "life") ? RBK_CARD_HAS_LIFE : 0);
}

static void read_flag(const word *clause, rbk_card *card) {
    if (opens(clause, "token"))
        card->flags |= RBK_CARD_TOKEN;
    else if (opens(clause, "ephemeral"))
        card->flags |= RBK_CARD_EPHEMERAL;
    else if (opens(clause, "immortal"))
        card->flags |= RBK_CARD_IMMORTAL;
    else if (says(clause, "rested"))
        card->flags |= RBK_CARD_RESTED;
    else if (says(clause, "awake"))
        card->flags &= ~RBK_CARD_RESTED;
    else if (says(clause, "face-down"))
        card->flags |= RBK_CARD_FACE_DOWN;
    else if (says(clause, "face-up"))
        card->flags &= ~RBK_CARD_FACE_DOWN;
}

static void read_trait(session *game, const word *clause, rbk_card *card) {
    const size_t types = sizeof card->types / sizeof *card->types;
    const size_t subtypes = sizeof card->subtypes / sizeof *card->subtypes;
    if (opens(clause, "champion|ally"))
        add_trait(game, card->types, types, intern(game, clause));
    else if (opens(clause, "type"))
        add_trait(game, card->types, types, intern(game, clause + 1));
    else if (opens(clause, "subtype"))
        add_trait(game, card->subtypes, subtypes, intern(game, clause + 1));
    else if (opens(clause, "element"))
        card->element = intern(game, clause + 1);
    else if (opens(clause, "icon") && direction_named(clause + 1))
        card->direction_icons |= direction_named(clause + 1);
    else if (opens(clause, "icon"))
        card->mastery_icon = find_mastery(game, clause + 1);
}

static void read_card(session *game, phrase text, rbk_card *card) {
    for (const word *each = text.words; each < text.words + text.count; each++) {
        if (fills(each, "ZONE"))
            card->zone = zone_named(each);
        else if (opens(each, "as"))
            card->tag = intern_new(game, each + 1);
        else if (opens(each, "controller"))
            card->controller = find_player(game, each + 1);
        if (each->clause) {
            read_stat(game, each, card);
            read_flag(each, card);
            read_trait(game, each, card);
        }
    }
}

static void lay_counters(session *game, phrase text, uint32_t place, uint32_t id) {
    for (const word *each = text.words; each < text.words + text.count; each++) {
        if (!opens(each, "with"))
            continue;
        rbk_name counter = intern(game, each + 2);
        check(game, rbk_mastery_set_counters(game->now.table, place, id, counter,
                                             amount_of(game, each + 1), &game->error));
    }
}

/* A name that is defined brings its text. `alias`, if it differs, is what the script calls it. */
static void lay_card(session *game, phrase text, const word *name, const word *alias) {
    const rbk_cards *defined = find_definition(game, name->text);
    rbk_card card = {.size = sizeof card, .owner = game->meanings.you, .zone = RBK_ZONE_FIELD};
    if (!defined)
        card.name = intern_new(game, alias);
    else if (alias != name)
        card.tag = intern_new(game, alias);
    read_card(game, text, &card);
    uint32_t id;
    rbk_mastery *table = game->now.table;
    if (check(game, defined ? rbk_mastery_add_defined_card(table, defined, name->text, &card, &id,
                                                           &game->error)
                            : rbk_mastery_add_card(table, &card, &id, &game->error)))
        lay_counters(game, text, RBK_ON_CARD, id);
}

static void run_cards(session *game, const statement *command) {
    const word *end = command->text.words + command->text.count;
    for (const word *name = command->text.words + 1; name < end && fills(name, "NAME"); name++)
        lay_card(game, command->text, name, name);
}

static void run_numbered_cards(session *game, const statement *command) {
    int32_t count = amount_of(game, &command->text.words[1]);
    if (count < 0)
        fail(game, BAD_SCRIPT, "the number of cards cannot be negative");
    for (int32_t number = 1; number <= count && take_step(game); number++) {
        char name[2 * RBK_MASTERY_MAX_NAME_BYTES];
        snprintf(name, sizeof name, "%s%d", command->text.words[2].text, number);
        lay_card(game, command->text, &command->text.words[2], &(word){.text = name});
    }
}

static void run_set(session *game, const statement *command) {
    rbk_card card = card_at(game->now.table, find_card(game, &command->text.words[1]));
    read_card(game, command->text, &card);
    if (check(game, rbk_mastery_set_card(game->now.table, &card, &game->error)))
        lay_counters(game, command->text, RBK_ON_CARD, card.id);
}

static uint16_t facing(phrase text) {
    const word *direction = find_slot(text, "DIRECTION");
    return direction ? direction_named(direction) : 0;
}

static void run_mastery(session *game, const statement *command) {
    const word *name = find_slot(command->text, "MASTERY");
    uint16_t you = game->meanings.you;
    rbk_player player = player_at(game->now.table, you);
    player.mastery = name ? find_mastery(game, name) : 0;
    player.direction = facing(command->text);
    if (check(game, rbk_mastery_set_player(game->now.table, you, &player, &game->error)))
        lay_counters(game, command->text, RBK_ON_MASTERY, you);
}

static void run_define(session *game, const statement *command) {
    const word *class_name = find_clause(command->text, "class");
    const word *type = find_clause(command->text, "type");
    rbk_definition definition = {.size = sizeof definition, .direction = facing(command->text)};
    definition.name = intern_new(game, &command->text.words[1]);
    definition.class_name = class_name ? intern(game, class_name + 1) : 0;
    definition.type = type ? intern(game, type + 1) : 0;
    check(game, rbk_mastery_define(game->now.table, &definition, &game->error));
}

#define DETAILS                                                                                    \
    "[champion|ally] [type NAME]... [subtype NAME]... [element NAME] [cost N] [power N] [life N] " \
    "[level N] [damage N] [with N COUNTER]... [controller PLAYER] [token] [ephemeral] [immortal] " \
    "[rested|awake] [face-down|face-up] [icon DIRECTION|MASTERY]..."

const form LAYOUT_FORMS[] = {
    {"players NAME... under card-rules|reasons|may-2026|august-2026...",
     "start again, with those options", run_players, STANDS_ALONE},
    {"players NAME...", "start again from an empty table", run_players, STANDS_ALONE},
    {"load FILE", "read the definitions of a card file", run_load, STANDS_ALONE},
    {"card NAME [as NAME] [in ZONE] " DETAILS, "lay out a card, by default on the field", run_cards,
     0},
    {"cards N NAME in ZONE " DETAILS, "lay out NAME1, NAME2 and so on", run_numbered_cards, 0},
    {"cards NAME... in ZONE " DETAILS, "lay out several; a deck from the top", run_cards, 0},
    {"set CARD [as NAME] [in ZONE] " DETAILS, "change a card", run_set, 0},
    {"mastery none|MASTERY [with N COUNTER]... [facing DIRECTION]", "lay out your mastery",
     run_mastery, 0},
    {"define NAME [class NAME] [type NAME] [facing DIRECTION]", "a mastery, for abilities to come",
     run_define, 0},
    {0},
};
