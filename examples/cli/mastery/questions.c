/* What `expect`, `if`, `let` and `show` can ask about. */
#include "duel.h"
#include "lines.h"

#include <stdlib.h>

static void add_either(item_list *value, bool is_first, const char *first, const char *second) {
    add_text(value, is_first ? first : second, 0);
}

static uint16_t zone_named(const word *name) {
    return (uint16_t)find_key(name->text, rbk_zone_key, RBK_ZONE_DECK, RBK_ZONE_PANTHEON);
}

/* A card in a deck has its places after an `@`. One that may be in hand or memory has a `?`. */
static void add_known(item_list *value, uint16_t owner, uint16_t zone) {
    rbk_known_card known = {.size = sizeof known};
    for (uint32_t i = 0; rbk_mastery_get_known_card(value->table, i, &known) == RBK_OK; i++) {
        char text[RBK_MASTERY_MAX_NAME_BYTES + 32];
        spelling name = name_text(value->table, known.name);
        unsigned first = known.first_place, last = known.last_place;
        if (known.owner != owner || (known.zone != zone && known.other_zone != zone))
            continue;
        if (!first)
            snprintf(text, sizeof text, "%.200s%s", name.text, known.other_zone ? "?" : "");
        else if (first == last)
            snprintf(text, sizeof text, "%.200s@%u", name.text, first);
        else
            snprintf(text, sizeof text, "%.200s@%u-%u", name.text, first, last);
        add_text(value, text, 0);
    }
}

static void about_player(item_list *value, const word *words, uint16_t number) {
    session *game = value->game;
    rbk_player player = player_at(value->table, number);
    if (says(words, "known") && fills(&words[1], "ZONE")) {
        add_known(value, number, zone_named(&words[1]));
    } else if (fills(words, "ZONE")) {
        value->is_ordered = says(words, "deck|lineage");
        add_zone(value, number, zone_named(words));
    } else if (fills(words, "BONUS")) {
        rbk_name bonus = intern(game, words);
        add_either(value, rbk_mastery_has_bonus(game->now.table, number, bonus), "open", "locked");
    } else if (says(words, "sheen")) {
        int32_t sheen = rbk_mastery_count_sheen(value->table, number);
        add_either(value, sheen >= amount_of(game, &words[1]), "open", "locked");
    } else if (says(words, "mastery")) {
        add_name(value, player.mastery);
    } else if (says(words, "direction")) {
        add_directions(value, player.direction);
    } else if (says(words, "champion")) {
        add_card(value, player.champion);
    } else {
        add_number(value, rbk_mastery_count_omens(value->table, number));
    }
}

static void about_mastery(item_list *value, const word *words, rbk_definition mastery) {
    rbk_name name = says(words, "class") ? mastery.class_name : mastery.type;
    if (name)
        add_text(value, name_text(value->game->now.table, name).text, 0);
}

static void add_stat(item_list *value, const word *stat, uint32_t card) {
    rbk_stats now = stats_of(value->game, value->table, card);
    const int32_t values[] = {now.power, now.life, now.cost, now.level};
    for (int32_t i = 0; i < 4; i++)
        if (says(stat, rbk_stat_key(1 << i)) && now.stats >> i & 1)
            add_number(value, values[i]);
}

static void add_keyword(item_list *value, const word *keyword, uint32_t card) {
    rbk_name name = rbk_mastery_find_name(value->table, keyword->text);
    int32_t amount, has = rbk_mastery_has_keyword(value->table, card, name, &amount);
    if (check_limit(value->game, has < 0 ? RBK_LIMIT : RBK_OK) && has)
        add_number(value, amount);
}

/* The price or legal targets of a card or its ability, if its controller or the speaker used it. */
static void about_activating(item_list *value, const word *words, uint32_t card) {
    session *game = value->game;
    const word *label = find_slot(words, "NAME");
    rbk_entry entry = {.size = sizeof entry,
                       .kind = label ? RBK_ENTRY_ABILITY : RBK_ENTRY_CARD,
                       .source = card,
                       .amount = game->meanings.amount,
                       .controller = game->running->speaker ? game->meanings.player : 0};
    if (label) {
        item_list abilities = {.game = game, .table = value->table};
        add_abilities(&abilities, card);
        const item *ability = take_item(&abilities, label->text);
        entry.ability = ability ? ability->id : UINT32_MAX;
        free(abilities.items);
    }
    id_list ids;
    int32_t price;
    if (says(words, "legal"))
        add_each(value, add_card, &ids,
                 rbk_mastery_list_legal_targets(value->table, &entry, INTO(ids)));
    else if (check_limit(game, rbk_mastery_quote(value->table, &entry, &price, NULL)))
        add_number(value, price);
}

static void about_fighter(item_list *value, const word *words, uint32_t card) {
    const rbk_mastery *table = value->table;
    rbk_error error = {.size = sizeof error};
    id_list ids;
    int32_t tax = 0;
    if (says(words, "weapons")) {
        add_each(value, add_card, &ids, rbk_mastery_list_weapons(table, card, INTO(ids)));
    } else if (says(words, "victims")) {
        add_each(value, add_card, &ids, rbk_mastery_list_attack_targets(table, card, 0, INTO(ids)));
    } else if (says(words, "cards")) {
        add_each(value, add_card, &ids, rbk_mastery_list_loaded(table, card, INTO(ids)));
    } else if (says(words, "attack")) {
        check_limit(value->game, rbk_mastery_check_attack(table, card, 0, 0, &tax, NULL));
        add_number(value, tax);
    } else {
        rbk_status status = rbk_mastery_check_retaliation(table, card, &error);
        add_either(value, check_limit(value->game, status), "legal", error.reason);
    }
}

static void about_card(item_list *value, const word *words, uint32_t id) {
    const rbk_mastery *table = value->table;
    /* A view knows a card by its alias, if it knows the card at all. */
    rbk_card card =
        card_at(table, table_state(table).is_view ? card_at(value->game->now.table, id).alias : id);
    if (!card.name) {
        add_text(value, "secret", 0);
    } else if (fills(words, "COUNTER")) {
        rbk_name counter = rbk_mastery_find_name(table, words->text);
        add_number(value, rbk_mastery_count_counters(table, RBK_ON_CARD, card.id, counter));
    } else if (says(words, "zone")) {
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
    } else if (says(words, "damage")) {
        add_number(value, card.damage);
    } else if (says(words, "keyword")) {
        add_keyword(value, &words[1], card.id);
    } else if (says(words, "weapons|victims|cards|attack|retaliation")) {
        about_fighter(value, words, card.id);
    } else if (says(words, "price|legal")) {
        about_activating(value, words, card.id);
    } else {
        add_stat(value, words, card.id);
    }
}

static void about_counters(item_list *value, const word *words) {
    session *game = value->game;
    /* A misspelt kind would count 0 for ever, and its expectation could never fail. */
    if (!rbk_mastery_find_name(game->now.table, words->text))
        fail(game, BAD_SCRIPT, "no counter has been called '%s' so far", words->text);
    rbk_name counter = rbk_mastery_find_name(value->table, words->text);
    party holder = find_party(game, &words[2]);
    if (holder.card)
        about_card(value, words, holder.card);
    else if (holder.mastery && holder.mastery != player_at(game->now.table, holder.player).mastery)
        add_number(value, 0);
    else
        add_number(value, rbk_mastery_count_counters(value->table, RBK_ON_MASTERY, holder.player,
                                                     counter));
}

static void add_logged(item_list *value, const word *words, const rbk_event *event) {
    if (says(words, "amounts"))
        add_number(value, event->amount);
    else if (says(words, "causes"))
        add_text(value, rbk_cause_key(event->cause), 0);
    else if (event->label || event->card_name)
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
    value->is_ordered = true;
    for (uint32_t i = 0; rbk_mastery_get_event(value->table, i, &event) == RBK_OK; i++)
        if (event.kind == kind)
            add_logged(value, words, &event);

    /* A full log drops its oldest events. The answer stands only if none was of this kind. */
    const moment *now = &value->game->now;
    uint32_t dropped = table_state(now->table).dropped_events;
    if (dropped && (now->told.all != dropped + rbk_mastery_count_events(now->table) ||
                    now->told.of_kind[kind] != value->count))
        fail(value->game, BAD_SCRIPT, "the log has dropped its oldest events; it holds at most %d",
             RBK_MASTERY_MAX_EVENTS);
}

static void about_compass(item_list *value, const word *words) {
    int32_t from = direction_named(&words[2]);
    for (int32_t to = RBK_NORTH; to <= RBK_WEST; to *= 2)
        if (says(words, "clockwise")  ? to == rbk_direction_clockwise(from)
            : says(words, "opposite") ? to == rbk_direction_opposite(from)
                                      : rbk_direction_is_adjacent(from, to))
            add_directions(value, (uint32_t)to);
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

static void add_entry_kind(item_list *value, uint32_t id) {
    add_text(value, rbk_entry_key(entry_at(value->table, id).kind), id);
}

static void add_entry_controller(item_list *value, uint32_t id) {
    add_player(value, entry_at(value->table, id).controller);
}

/* The questions that take no argument. Those that have no answer just now get the value `none`. */
static void about_table(item_list *value, const word *words) {
    const rbk_mastery *table = value->table;
    session *game = value->game;
    rbk_decision decision = current_decision(table);
    rbk_attack attack = {.size = sizeof attack};
    rbk_event outcome = {.size = sizeof outcome};
    rbk_mastery_get_outcome(table, &outcome);
    id_list ids;
    value->is_ordered = says(words, "stack|kinds|controllers");
    if (says(words, "stack"))
        add_each(value, add_entry, &ids, rbk_mastery_list_stack(table, INTO(ids)));
    else if (says(words, "kinds"))
        add_each(value, add_entry_kind, &ids, rbk_mastery_list_stack(table, INTO(ids)));
    else if (says(words, "controllers"))
        add_each(value, add_entry_controller, &ids, rbk_mastery_list_stack(table, INTO(ids)));
    else if (says(words, "targets"))
        add_each(value, add_card, &ids, rbk_mastery_list_targets(table, decision.entry, INTO(ids)));
    else if (says(words, "attackers"))
        add_each(value, add_card, &ids, rbk_mastery_list_attackers(table, INTO(ids)));
    else if (says(words, "compelled"))
        add_each(value, add_card, &ids, rbk_mastery_list_compelled(table, INTO(ids)));
    else if (says(words, "defenders"))
        add_each(value, add_card, &ids, rbk_mastery_list_defenders(table, INTO(ids)));
    else if (says(words, "attack") && check_limit(game, rbk_mastery_get_attack(table, &attack)) &&
             attack.id)
        add_number(value, says(&words[1], "power") ? attack.power : attack.bonus);
    else if (says(words, "hand-off"))
        add_name(value, current_hand_off(table).label);
    else if (says(words, "decision") && decision.kind)
        add_text(value, rbk_decision_key(decision.kind), 0);
    else if (says(words, "decider"))
        add_player(value, game->now.duel ? rbk_duel_turn(game->now.duel) : decision.player);
    else if (says(words, "options"))
        add_options(value);
    else if (says(words, "answer") && rbk_mastery_list_answer(table, INTO(ids)) == RBK_OK &&
             ids.count == 1)
        add_either(value, ids.of[0] != RBK_NO, "yes", "no");
    else if (says(words, "outcome") && outcome.kind)
        add_either(value, outcome.flags & RBK_FLAG_FAILED, "failed", "done");
    else if (says(words, "amount") && outcome.kind)
        add_number(value, outcome.amount);
    else if (says(words, "x"))
        add_number(value, game->meanings.amount);
    else if (says(words, "mode") && game->resolving)
        add_number(value, entry_at(table, game->resolving).mode);
    else if (says(words, "uses") && game->resolving)
        add_number(value, entry_at(table, game->resolving).uses);
    else if (says(words, "subject"))
        add_card(value, decision.card);
    else if (says(words, "phase"))
        add_text(value, rbk_phase_key(current_turn(table).phase), 0);
    else if (says(words, "turn") && says(&words[1], "number"))
        add_number(value, table_state(table).turn);
    else if (says(words, "turn"))
        add_player(value, table_state(table).turn_player);
    else if (says(words, "winner"))
        add_player(value, table_state(table).winner);
    else if (says(words, "losers"))
        for (uint32_t player = 1; player <= table_state(table).players; player++)
            add_player(value, player_at(table, player).has_lost ? player : 0);
}

/* The slot that a question has tells what it is about. */
static void ask(item_list *value, const word *words) {
    session *game = value->game;
    if (find_slot(words, "CARD"))
        about_card(value, words, find_card(game, find_slot(words, "CARD")));
    else if (find_slot(words, "PLAYER"))
        about_player(value, words, find_player(game, find_slot(words, "PLAYER")));
    else if (find_slot(words, "MASTERY"))
        about_mastery(value, words, find_mastery(game, find_slot(words, "MASTERY")));
    else if (find_slot(words, "HOLDER"))
        about_counters(value, words);
    else if (find_slot(words, "EVENT"))
        about_log(value, words);
    else if (find_slot(words, "DIRECTION"))
        about_compass(value, words);
    else if (find_slot(words, "NAME"))
        about_deck_list(value, words);
    else if (says(words, "legal|ending"))
        about_duel(value, words);
    else
        about_table(value, words);
}

item_list answer_question(session *game, const word *words) {
    item_list value = new_list(game);
    const word *viewer = find_slot(words, "VIEWER");
    rbk_mastery *view = NULL;
    if (viewer) {
        uint16_t player = says(viewer, "spectator") ? 0 : find_player(game, viewer);
        if (game->now.duel ? view_table_of_duel(game, player, &view)
                           : CALL(game, rbk_mastery_view, player, &view))
            value.table = view;
    }
    bool is_count = says(words, "number") && !*words->slot;
    ask(&value, is_count ? words + 2 : words);
    if (is_count) {
        size_t count = value.count;
        /* Everyone can count the cards of a hidden zone. */
        if (fills(&words[2], "ZONE"))
            count = rbk_mastery_count_cards(value.table, find_player(game, &words[4]),
                                            zone_named(&words[2]));
        value.count = 0;
        add_number(&value, (int64_t)count);
    }
    rbk_mastery_free(view);
    value.table = game->now.table;
    return value;
}
