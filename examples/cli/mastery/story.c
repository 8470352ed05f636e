#include "story.h"

#include <stdlib.h>

sentence decision_text(const session *game) {
    sentence line = {""};
    rbk_mastery_describe_decision(game->now.table, line.text, sizeof line.text, NULL);
    return line;
}

static void tell_event(const session *game, const rbk_event *event) {
    sentence line;
    if (!game->out || event->kind == RBK_EVENT_FINISH ||
        (event->kind == RBK_EVENT_PASS && game->hides_passes) ||
        rbk_mastery_describe_event(game->now.table, event, line.text, sizeof line.text, NULL))
        return;
    bool is_consequence = event->cause == RBK_CAUSE_RESOLUTION || event->kind == RBK_EVENT_DECLINE;
    fprintf(game->out, "%s%s\n", is_consequence ? "  " : "", line.text);
}

void tell_events(session *game) {
    moment *now = &game->now;
    rbk_event event = {.size = sizeof event};
    uint32_t first = rbk_mastery_count_events(now->table);
    while (first && rbk_mastery_get_event(now->table, first - 1, &event) == RBK_OK &&
           event.id > now->last_told)
        first--;
    while (rbk_mastery_get_event(now->table, first++, &event) == RBK_OK) {
        tell_event(game, &event);
        now->last_told = event.id;
        now->told.all++;
        now->told.of_kind[event.kind % EVENT_KINDS]++;
    }
    /* A failed action is not logged. It is told once no decision that is part of it waits. */
    if (!now->awaits_outcome || current_decision(now->table).kind > RBK_DECISION_OPPORTUNITY)
        return;
    now->awaits_outcome = false;
    if (rbk_mastery_get_outcome(now->table, &event) == RBK_OK && event.flags & RBK_FLAG_FAILED)
        tell_event(game, &event);
}

/* Prints a line of some words and a list, unless the list is empty, and frees it. */
static void flush_items(const char *before, const item_list *list) {
    if (list->count) {
        fputs(before, list->game->out);
        print_items(list->game->out, list, "\n");
    }
    free(list->items);
}

static void tell_moves(const session *game) {
    const rbk_duel *duel = game->now.duel;
    fprintf(game->out, "%s\n", question_line(duel).text);
    if (rbk_duel_turn(duel))
        fputs("  Type 'plays CARD', 'uses NAME on CARD', 'attacks with CARD' or 'pass'.\n"
              "  'show legal plays' and 'show legal attacks' say what can be done.\n",
              game->out);
}

void tell_decision(session *game) {
    rbk_decision decision = current_decision(game->now.table);
    rbk_event hand_off = current_hand_off(game->now.table);
    if (hand_off.kind) {
        tell_event(game, &hand_off);
        fputs("  Type 'answer' and yes, no or the amount done.\n", game->out);
    }
    if (game->now.duel && decision.kind <= RBK_DECISION_OPPORTUNITY) {
        tell_moves(game);
        return;
    }
    if (decision.kind)
        fprintf(game->out, "%s\n", decision_text(game).text);
    if (decision.kind == RBK_DECISION_OPPORTUNITY)
        fputs("  Respond, or type 'pass', 'resolve' or 'resolve all'.\n", game->out);
    if (decision.kind <= RBK_DECISION_OPPORTUNITY)
        return;
    item_list options = new_list(game);
    add_options(&options);
    if (decision.least != decision.most || !decision.most)
        fprintf(game->out,
                "  Type 'answer' and %u to %u of these, where 0 is 'none': ", decision.least,
                decision.most);
    else if (options.count)
        fprintf(game->out, "  Type 'answer' and %s: ",
                decision.least == 1               ? "one of these"
                : decision.least == options.count ? "all of these in order"
                                                  : "that many of these");
    print_items(game->out, &options, "\n");
    free(options.items);
}

static void tell_counters(const session *game, uint32_t place, uint32_t id) {
    const rbk_mastery *table = game->now.table;
    uint32_t kinds[RBK_MASTERY_MAX_COUNTER_KINDS];
    size_t count = 0;
    rbk_mastery_list_counters(table, place, id, kinds, RBK_MASTERY_MAX_COUNTER_KINDS, &count);
    for (size_t i = 0; i < count; i++)
        fprintf(game->out, ", %d %s", rbk_mastery_count_counters(table, place, id, kinds[i]),
                name_text(table, kinds[i]).text);
}

static void tell_card(session *game, uint32_t id) {
    const rbk_mastery *table = game->now.table;
    rbk_card card = card_at(table, id);
    print_name(game->out, card_text(game, table, id).text);
    fputs(" (", game->out);
    for (size_t i = 0; i < sizeof card.subtypes / sizeof *card.subtypes && card.subtypes[i]; i++)
        fprintf(game->out, "%s ", name_text(table, card.subtypes[i]).text);
    fputs(card.types[0] ? name_text(table, card.types[0]).text : "card", game->out);
    rbk_stats now = stats_of(game, table, id);
    if (now.power || now.life)
        fprintf(game->out, ", power %d, life %d", now.power, now.life);
    if (card.flags & RBK_CARD_RESTED)
        fputs(", rested", game->out);
    if (card.damage)
        fprintf(game->out, ", %d damage", card.damage);
    tell_counters(game, RBK_ON_CARD, id);
    fputs(")\n", game->out);
    item_list abilities = new_list(game);
    add_abilities(&abilities, id);
    flush_items("                has ", &abilities);
}

static void tell_zone(session *game, uint32_t player, uint32_t zone) {
    item_list cards = new_list(game);
    add_zone(&cards, player, zone);
    /* Each card on the field has a line of its own, and any other zone has one in all. */
    for (size_t i = 0; i < (zone == RBK_ZONE_FIELD ? cards.count : cards.count > 0); i++) {
        fprintf(game->out, "  %-12s", i ? "" : rbk_zone_key((int32_t)zone));
        if (zone == RBK_ZONE_FIELD)
            tell_card(game, cards.items[i].id);
        else if (zone == RBK_ZONE_DECK)
            fprintf(game->out, "%zu card%s\n", cards.count, cards.count == 1 ? "" : "s");
        else
            print_items(game->out, &cards, "\n");
    }
    free(cards.items);
}

static void tell_player(session *game, uint32_t number) {
    static const uint16_t ZONES[] = {RBK_ZONE_FIELD,      RBK_ZONE_INTENT,   RBK_ZONE_LOADED,
                                     RBK_ZONE_LINEAGE,    RBK_ZONE_HAND,     RBK_ZONE_MEMORY,
                                     RBK_ZONE_MATERIAL,   RBK_ZONE_DECK,     RBK_ZONE_GRAVEYARD,
                                     RBK_ZONE_BANISHMENT, RBK_ZONE_PANTHEON, RBK_ZONE_OUTSIDE};
    const rbk_mastery *table = game->now.table;
    rbk_player player = player_at(table, number);
    fprintf(game->out, "%s%s\n", name_text(table, player.name).text,
            player.has_lost                            ? " has lost"
            : table_state(table).turn_player == number ? " (turn player)"
                                                       : "");
    if (player.mastery) {
        fprintf(game->out, "  mastery     %s", name_text(table, player.mastery).text);
        if (player.direction)
            fprintf(game->out, ", facing %s", rbk_direction_key(player.direction));
        tell_counters(game, RBK_ON_MASTERY, number);
        putc('\n', game->out);
    }
    for (size_t i = 0; i < sizeof ZONES / sizeof *ZONES; i++)
        tell_zone(game, number, ZONES[i]);
    if (rbk_mastery_count_omens(table, number))
        fprintf(game->out, "  omens       %u\n", rbk_mastery_count_omens(table, number));
}

void tell_table(session *game) {
    const rbk_mastery *table = game->now.table;
    for (uint32_t number = 1; number <= table_state(table).players; number++)
        tell_player(game, number);
    rbk_attack attack = {.size = sizeof attack};
    if (check_limit(game, rbk_mastery_get_attack(table, &attack)) && attack.attacker)
        fprintf(game->out, "%s is attacking with %d power.\n",
                card_text(game, table, attack.attacker).text, attack.power);
    item_list stack = new_list(game);
    id_list ids;
    add_each(&stack, add_entry, &ids, rbk_mastery_list_stack(table, INTO(ids)));
    flush_items("The stack, from the top: ", &stack);
}
