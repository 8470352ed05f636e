#include "names.h"

#include "lines.h"

#include <stdlib.h>
#include <string.h>

rbk_stats stats_of(session *game, const rbk_mastery *table, uint32_t card) {
    rbk_stats stats = {.size = sizeof stats};
    check_limit(game, rbk_mastery_get_stats(table, card, &stats));
    return stats;
}

spelling card_text(const session *game, const rbk_mastery *table, uint32_t id) {
    rbk_card card = card_at(table, id);
    return card.tag ? name_text(game->now.table, card.tag) : name_text(table, card.name);
}

rbk_name intern(session *game, const word *name) {
    rbk_name number = 0;
    if (name)
        CALL(game, rbk_mastery_intern, name->text, &number);
    return number;
}

uint16_t direction_named(const word *name) {
    int32_t direction = name ? find_key(name->text, rbk_direction_key, RBK_NORTH, RBK_WEST) : 0;
    return direction > 0 ? (uint16_t)direction : 0;
}

static uint16_t player_named(const session *game, const word *name) {
    if (says(name, "you"))
        return game->meanings.player;
    rbk_name wanted = rbk_mastery_find_name(game->now.table, name->text);
    for (uint16_t number = table_state(game->now.table).players; wanted && number; number--)
        if (player_at(game->now.table, number).name == wanted)
            return number;
    return 0;
}

rbk_name intern_new(session *game, const word *name) {
    if (says(name, "you|self|it|target|opponent|any|none|x"))
        fail(game, BAD_SCRIPT, "'%s' has a meaning of its own; as a name it needs quotes",
             name->text);
    if (player_named(game, name))
        fail(game, BAD_SCRIPT, "'%s' is the name of a player already", name->text);
    return intern(game, name);
}

bool is_amount(const word *amount) {
    int32_t number;
    return says(amount, "x") || (!amount->is_quoted && read_integer(amount->text, &number));
}

int32_t amount_of(const session *game, const word *amount) {
    return says(amount, "x") ? game->meanings.amount : (int32_t)strtol(amount->text, NULL, 10);
}

uint16_t find_player(session *game, const word *name) {
    uint16_t player = player_named(game, name);
    if (!player)
        fail(game, BAD_SCRIPT, "no player is called '%s'", name->text);
    return player;
}

static uint32_t card_named(session *game, const word *name) {
    const rbk_event *meanings = &game->meanings;
    if (says(name, "self|it|target")) {
        uint32_t card = says(name, "self") ? meanings->source
                        : says(name, "it") ? meanings->card
                                           : meanings->target;
        if (!card)
            fail(game, BAD_SCRIPT, "'%s' stands for no card here", name->text);
        return card;
    }
    uint32_t card = 0;
    rbk_status status =
        rbk_mastery_find_named_card(game->now.table, name->text, &card, &game->error);
    if (status != RBK_OK && strcmp(game->error.reason, "no-such-card") != 0)
        fail(game, BAD_SCRIPT, "%s", game->error.message);
    return card;
}

uint32_t find_card(session *game, const word *name) {
    uint32_t card = card_named(game, name);
    if (!card)
        fail(game, BAD_SCRIPT, "no card in the game is called '%s'", name->text);
    return card;
}

static rbk_definition mastery_named(const session *game, const word *name) {
    rbk_definition definition = {.size = sizeof definition};
    rbk_mastery_get_definition(game->now.table, rbk_mastery_find_name(game->now.table, name->text),
                               &definition);
    return definition;
}

rbk_definition find_mastery(session *game, const word *name) {
    rbk_definition mastery = mastery_named(game, name);
    if (!mastery.name)
        fail(game, BAD_SCRIPT, "no mastery is called '%s'", name->text);
    return mastery;
}

party find_party(session *game, const word *name) {
    party found = {.player = player_named(game, name)};
    if (found.player)
        return found;
    found = (party){.player = game->meanings.player, .mastery = mastery_named(game, name).name};
    if (found.mastery)
        return found;
    found.card = card_named(game, name);
    if (!found.card)
        fail(game, BAD_SCRIPT, "no player, card or mastery is called '%s'", name->text);
    found.player = card_at(game->now.table, found.card).controller;
    return found;
}
