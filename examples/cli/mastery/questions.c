#include "questions.h"

#include "lines.h"

#include <ctype.h>
#include <stdlib.h>

static void add_either(item_list *value, bool is_first, const char *first, const char *second) {
    add_text(value, is_first ? first : second, 0);
}

/* Returns the card as the table in hand knows it; if it does not, the value is `secret`. */
static rbk_card known_card(item_list *value, uint32_t id) {
    if (table_state(value->table).is_view)
        id = card_at(value->game->now.table, id).alias;
    rbk_card card = card_at(value->table, id);
    if (!card.name)
        add_text(value, "secret", 0);
    return card;
}

static void about_player(item_list *value, const word *words) {
    uint16_t number = find_player(value->game, &words[2]);
    rbk_player player = player_at(value->table, number);
    if (says(words, "mastery"))
        add_name(value, player.mastery);
    else if (says(words, "direction"))
        add_directions(value, player.direction);
    else if (says(words, "champion"))
        add_card(value, player.champion);
    else
        add_number(value, rbk_mastery_count_omens(value->table, number));
}

static void about_definition(item_list *value, const word *words) {
    const rbk_mastery *table = value->game->now.table;
    rbk_definition definition = {.size = sizeof definition};
    rbk_mastery_get_definition(table, find_mastery(value->game, &words[2]), &definition);
    rbk_name name = says(words, "class") ? definition.class_name : definition.type;
    if (name)
        add_text(value, name_text(table, name).text, 0);
}

static void about_card(item_list *value, const word *words) {
    rbk_card card = known_card(value, find_card(value->game, &words[2]));
    if (!card.name)
        return;
    value->is_unordered = true;
    if (says(words, "zone")) {
        add_text(value, rbk_zone_key(card.zone), 0);
    } else if (says(words, "controller")) {
        add_player(value, card.controller);
    } else if (says(words, "abilities")) {
        add_abilities(value, card.id);
    } else if (says(words, "icons")) {
        add_name(value, card.mastery_icon);
        add_directions(value, card.direction_icons);
    } else if (says(words, "state")) {
        add_either(value, card.flags & RBK_CARD_RESTED, "rested", "awake");
    } else {
        add_number(value, card.damage);
    }
}

static void about_stat(item_list *value, const word *words) {
    rbk_card card = known_card(value, find_card(value->game, &words[2]));
    rbk_stats now = stats_of(value->game, value->table, card.id);
    const int32_t values[] = {now.power, now.life, now.cost, now.level};
    for (int32_t i = 0; card.name && i < 4; i++)
        if (says(words, rbk_stat_key(1 << i)) && now.stats >> i & 1)
            add_number(value, values[i]);
}

static void about_keyword(item_list *value, const word *words) {
    rbk_card card = known_card(value, find_card(value->game, &words[3]));
    int32_t amount;
    int32_t has = rbk_mastery_has_keyword(
        value->table, card.id, rbk_mastery_find_name(value->table, words[1].text), &amount);
    if (check_limit(value->game, has < 0 ? RBK_LIMIT : RBK_OK) && has)
        add_number(value, amount);
}

/* The entry for "CARD" or "NAME on CARD", as the card's controller or the speaker would push it. */
static rbk_entry entry_for(item_list *value, const word *words, bool is_ability) {
    session *game = value->game;
    rbk_card card = known_card(value, find_card(game, is_ability ? &words[2] : words));
    rbk_entry entry = {.size = sizeof entry,
                       .kind = is_ability ? RBK_ENTRY_ABILITY : RBK_ENTRY_CARD,
                       .source = card.id,
                       .amount = game->meanings.amount,
                       .controller = game->running->speaker ? game->meanings.player : 0};
    item_list abilities = {.game = game, .table = value->table};
    if (is_ability)
        add_abilities(&abilities, card.id);
    const item *ability = take_item(&abilities, words->text);
    entry.ability = ability ? ability->id : is_ability ? UINT32_MAX : 0;
    free(abilities.items);
    return entry;
}

static void about_price(item_list *value, const word *words) {
    rbk_entry entry = entry_for(value, &words[2], fills(&words[2], "NAME"));
    int32_t price;
    if (check_limit(value->game, rbk_mastery_quote(value->table, &entry, &price, NULL)))
        add_number(value, price);
}

static void add_cards(item_list *value, const uint32_t *ids, size_t count) {
    value->is_unordered = true;
    for (size_t i = 0; i < count; i++)
        add_card(value, ids[i]);
}

static void about_legal_targets(item_list *value, const word *words) {
    rbk_entry entry = entry_for(value, &words[3], fills(&words[3], "NAME"));
    uint32_t ids[RBK_MASTERY_MAX_CARDS];
    size_t count;
    if (check_limit(value->game, rbk_mastery_list_legal_targets(value->table, &entry, ids,
                                                                RBK_MASTERY_MAX_CARDS, &count)))
        add_cards(value, ids, count);
}

static void about_targets(item_list *value, const word *words) {
    uint32_t ids[RBK_MASTERY_MAX_DEFENDERS];
    size_t count;
    rbk_status status =
        says(words, "defenders")
            ? rbk_mastery_list_defenders(value->table, ids, RBK_MASTERY_MAX_DEFENDERS, &count)
            : rbk_mastery_list_targets(value->table, current_decision(value->table).entry, ids,
                                       RBK_MASTERY_MAX_DEFENDERS, &count);
    if (status == RBK_OK)
        add_cards(value, ids, count);
}

static void about_hand_off(item_list *value, const word *words) {
    (void)words;
    add_name(value, current_hand_off(value->table).label);
}

static uint16_t zone_named(const word *name) {
    return (uint16_t)find_key(name->text, rbk_zone_key, RBK_ZONE_DECK, RBK_ZONE_INTENT);
}

static void about_zone(item_list *value, const word *words) {
    uint16_t zone = zone_named(words), player = find_player(value->game, &words[2]);
    value->is_unordered = zone != RBK_ZONE_DECK && zone != RBK_ZONE_LINEAGE;
    add_zone(value, player, zone);
}

static void about_counters(item_list *value, const word *words) {
    /* A misspelt kind would count 0 for ever, and its expectation could never fail. */
    if (!rbk_mastery_find_name(value->game->now.table, words->text))
        fail(value->game, BAD_SCRIPT, "no counter has been called '%s' so far", words->text);
    rbk_name counter = rbk_mastery_find_name(value->table, words->text);
    party holder = find_party(value->game, &words[2]);
    if (holder.card) {
        rbk_card card = known_card(value, holder.card);
        if (card.name)
            add_number(value,
                       rbk_mastery_count_counters(value->table, RBK_ON_CARD, card.id, counter));
        return;
    }
    bool is_held = !holder.mastery ||
                   holder.mastery == player_at(value->game->now.table, holder.player).mastery;
    add_number(value, is_held ? rbk_mastery_count_counters(value->table, RBK_ON_MASTERY,
                                                           holder.player, counter)
                              : 0);
}

static void about_bonus(item_list *value, const word *words) {
    session *game = value->game;
    rbk_name bonus = intern(game, words);
    uint16_t player = find_player(game, &words[3]);
    add_either(value, rbk_mastery_has_bonus(game->now.table, player, bonus), "open", "locked");
}

static void about_sheen(item_list *value, const word *words) {
    int32_t sheen = rbk_mastery_count_sheen(value->table, find_player(value->game, &words[3]));
    add_either(value, sheen >= amount_of(value->game, &words[1]), "open", "locked");
}

static rbk_entry entry_at(const item_list *value, uint32_t id) {
    rbk_entry entry = {.size = sizeof entry};
    rbk_mastery_get_entry(value->table, id, &entry);
    return entry;
}

static void add_entry_kind(item_list *value, uint32_t id) {
    add_text(value, rbk_entry_key(entry_at(value, id).kind), id);
}

static void add_entry_controller(item_list *value, uint32_t id) {
    add_player(value, entry_at(value, id).controller);
}

static void about_stack(item_list *value, const word *words) {
    add_stack(value, says(words, "stack")   ? add_entry
                     : says(words, "kinds") ? add_entry_kind
                                            : add_entry_controller);
}

static void about_attack(item_list *value, const word *words) {
    rbk_attack attack = {.size = sizeof attack};
    if (check_limit(value->game, rbk_mastery_get_attack(value->table, &attack)) && attack.id)
        add_number(value, says(&words[1], "power") ? attack.power : attack.bonus);
}

static void about_decision(item_list *value, const word *words) {
    rbk_decision decision = current_decision(value->table);
    value->is_unordered = true;
    if (says(words, "options"))
        add_options(value);
    else if (says(words, "decider"))
        add_player(value, decision.player);
    else if (decision.kind)
        add_text(value, rbk_decision_key(decision.kind), 0);
}

static void about_game(item_list *value, const word *words) {
    rbk_mastery_info state = table_state(value->table);
    value->is_unordered = true;
    if (says(words, "turn"))
        add_player(value, state.turn_player);
    else if (says(words, "winner"))
        add_player(value, state.winner);
    else
        for (uint32_t player = 1; player <= state.players; player++)
            add_player(value, player_at(value->table, player).has_lost ? player : 0);
}

static void add_logged(item_list *value, const rbk_event *event) {
    if (event->label || event->card_name)
        add_name(value, event->label ? event->label : event->card_name);
    else if (event->kind == RBK_EVENT_MOVE)
        add_text(value, "secret", 0);
    else if (event->player)
        add_player(value, event->player);
    else
        add_text(value, rbk_event_key(event->kind), 0);
}

static void about_log(item_list *value, const word *words) {
    int32_t kind = find_key(words[2].text, rbk_event_key, 1, EVENT_KINDS - 1);
    rbk_event event = {.size = sizeof event};
    for (uint32_t i = 0; rbk_mastery_get_event(value->table, i, &event) == RBK_OK; i++)
        if (event.kind == kind && says(words, "log"))
            add_logged(value, &event);
        else if (event.kind == kind && says(words, "amounts"))
            add_number(value, event.amount);
        else if (event.kind == kind)
            add_text(value, rbk_cause_key(event.cause), 0);

    /* A full log drops its oldest events. The answer stands only if none was of this kind. */
    const moment *now = &value->game->now;
    uint32_t dropped = table_state(now->table).dropped_events;
    if (dropped && (now->told.all != dropped + rbk_mastery_count_events(now->table) ||
                    now->told.of_kind[kind] != value->count))
        fail(value->game, BAD_SCRIPT, "the log has dropped its oldest events; it holds at most %d",
             RBK_MASTERY_MAX_EVENTS);
}

static void about_outcome(item_list *value, const word *words) {
    rbk_event outcome = {.size = sizeof outcome};
    rbk_mastery_get_outcome(value->table, &outcome);
    if (outcome.kind && says(words, "outcome"))
        add_either(value, outcome.flags & RBK_FLAG_FAILED, "failed", "done");
    else if (outcome.kind)
        add_number(value, outcome.amount);
}

static void about_answer(item_list *value, const word *words) {
    (void)words;
    uint32_t answer;
    size_t count;
    if (rbk_mastery_list_answer(value->table, &answer, 1, &count) == RBK_OK && count)
        add_either(value, answer != RBK_NO, "yes", "no");
}

static void about_resolution(item_list *value, const word *words) {
    const session *game = value->game;
    rbk_entry entry = entry_at(value, game->resolving);
    if (says(words, "x"))
        add_number(value, game->meanings.amount);
    else if (game->resolving)
        add_number(value, says(words, "mode") ? entry.mode : entry.uses);
}

static void about_compass(item_list *value, const word *words) {
    int32_t from = direction_named(&words[2]);
    value->is_unordered = true;
    if (says(words, "clockwise"))
        add_directions(value, (uint32_t)rbk_direction_clockwise(from));
    else if (says(words, "opposite"))
        add_directions(value, (uint32_t)rbk_direction_opposite(from));
    else
        for (int32_t to = RBK_NORTH; to <= RBK_WEST; to *= 2)
            add_directions(value, rbk_direction_is_adjacent(from, to) ? (uint32_t)to : 0);
}

static void about_deck_list(item_list *value, const word *words) {
    uint32_t deck = says(&words[2], "main")       ? RBK_DECK_MAIN
                    : says(&words[2], "material") ? RBK_DECK_MATERIAL
                                                  : RBK_DECK_SIDEBOARD;
    session *game = value->game;
    rbk_status status =
        rbk_mastery_check_deck_card(game->now.table, deck, words->text, &game->error);
    if (status == RBK_ILLEGAL_ACTION || check(game, status))
        add_either(value, status == RBK_OK, "legal", "illegal");
}

/* A question is known by the slot that its first word fills, or else by that word. */
static const struct topic {
    const char *start;
    void (*answer)(item_list *value, const word *words);
} TOPICS[] = {
    {"mastery|direction|champion|omens", about_player},
    {"class|type", about_definition},
    {"power|life|cost|level", about_stat},
    {"damage|state|zone|controller|abilities|icons", about_card},
    {"keyword", about_keyword},
    {"price", about_price},
    {"legal", about_legal_targets},
    {"targets|defenders", about_targets},
    {"hand-off", about_hand_off},
    {"stack|kinds|controllers", about_stack},
    {"attack", about_attack},
    {"sheen", about_sheen},
    {"decision|decider|options", about_decision},
    {"answer", about_answer},
    {"outcome|amount", about_outcome},
    {"x|mode|uses", about_resolution},
    {"turn|winner|losers", about_game},
    {"log|amounts|causes", about_log},
    {"adjacent|opposite|clockwise", about_compass},
    {"ZONE", about_zone},
    {"COUNTER", about_counters},
    {"BONUS", about_bonus},
    {"NAME", about_deck_list},
};

static void ask(item_list *value, const word *words) {
    for (size_t i = 0; i < sizeof TOPICS / sizeof *TOPICS; i++) {
        const char *start = TOPICS[i].start;
        if (*words->slot ? fills(words, start) : islower(*start) && says(words, start))
            TOPICS[i].answer(value, words);
    }
}

static void count_answer(item_list *value, const word *words) {
    ask(value, words);
    /* Everyone can count the cards of a hidden zone. */
    size_t count = fills(words, "ZONE")
                       ? rbk_mastery_count_cards(value->table, find_player(value->game, &words[2]),
                                                 zone_named(words))
                       : value->count;
    value->count = 0;
    add_number(value, (int64_t)count);
}

item_list answer_question(session *game, const word *words) {
    item_list value = {.game = game, .table = game->now.table};
    const word *viewer = find_slot(words, "VIEWER");
    rbk_mastery *view = NULL;
    if (viewer) {
        uint16_t player = says(viewer, "spectator") ? 0 : find_player(game, viewer);
        if (check(game, rbk_mastery_view(game->now.table, player, &view, &game->error)))
            value.table = view;
    }
    if (says(words, "number") && !*words->slot)
        count_answer(&value, &words[2]);
    else
        ask(&value, words);
    rbk_mastery_free(view);
    value.table = game->now.table;
    return value;
}
