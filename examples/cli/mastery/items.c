#include "items.h"

#include "errors.h"
#include "lines.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static void add_item(item_list *list, const item *one) {
    if (list->count == list->capacity) {
        list->capacity = 2 * list->capacity + 4;
        list->items = need_memory(realloc(list->items, list->capacity * sizeof *one));
    }
    list->items[list->count++] = *one;
}

void add_text(item_list *list, const char *text, uint32_t id) {
    item one = {.id = id};
    snprintf(one.name.text, sizeof one.name.text, "%s", text);
    add_item(list, &one);
}

void add_number(item_list *list, int64_t number) {
    char text[24];
    snprintf(text, sizeof text, "%" PRId64, number);
    add_text(list, text, (uint32_t)number);
}

void add_name(item_list *list, uint32_t name) {
    if (name)
        add_text(list, name_text(list->table, name).text, name);
}

void add_player(item_list *list, uint32_t player) {
    add_name(list, player_at(list->table, player).name);
}

void add_directions(item_list *list, uint32_t directions) {
    for (int32_t direction = RBK_NORTH; direction <= RBK_WEST; direction *= 2)
        if (directions & (uint32_t)direction)
            add_text(list, rbk_direction_key(direction), (uint32_t)direction);
}

void add_card(item_list *list, uint32_t card) {
    rbk_name name = card_at(list->table, card).name;
    if (name)
        add_item(list, &(item){.name = card_text(list->game, list->table, card),
                               .other_name = name_text(list->table, name),
                               .id = card});
    else if (card)
        add_text(list, "secret", card);
}

/* An entry or ability goes by its label, and by its card's name as well. */
static void add_labelled(item_list *list, uint32_t id, rbk_name label, uint32_t card) {
    spelling source = card_text(list->game, list->table, card);
    add_item(list, &(item){.name = label ? name_text(list->table, label) : source,
                           .other_name = source,
                           .id = id});
}

void add_entry(item_list *list, uint32_t entry) {
    rbk_entry found = entry_at(list->table, entry);
    bool has_card = card_at(list->table, found.source).name;
    add_labelled(list, entry, found.label || has_card ? found.label : found.source_name,
                 found.source);
}

void add_ability(item_list *list, uint32_t ability, bool answers_to_holder) {
    rbk_ability found = {.size = sizeof found};
    if (rbk_mastery_get_ability(list->table, ability, &found) == RBK_OK)
        add_labelled(list, ability, found.label, answers_to_holder ? found.holder : 0);
}

void add_each(item_list *list, void (*add)(item_list *list, uint32_t id), const id_list *ids,
              rbk_status status) {
    if (status == RBK_SECRET)
        add_text(list, "secret", 0);
    for (size_t i = 0; check_limit(list->game, status) && i < ids->count; i++)
        add(list, ids->of[i]);
}

void add_zone(item_list *list, uint32_t player, uint32_t zone) {
    id_list ids;
    add_each(list, add_card, &ids, rbk_mastery_list_cards(list->table, player, zone, INTO(ids)));
}

bool is_about_cards(uint16_t kind) {
    return kind == RBK_DECISION_ORDER_CARDS || kind == RBK_DECISION_CARDS ||
           kind == RBK_DECISION_GLIMPSE || kind == RBK_DECISION_CALLING ||
           kind == RBK_DECISION_PAYMENT || kind == RBK_DECISION_TARGETS ||
           kind == RBK_DECISION_ORDER_RETALIATORS || kind == RBK_DECISION_WEAPON ||
           kind == RBK_DECISION_ATTACK_TARGET || kind == RBK_DECISION_RETALIATORS;
}

static void add_option(item_list *list, uint32_t option) {
    uint16_t kind = current_decision(list->table).kind;
    switch (kind) {
    case RBK_DECISION_OPPORTUNITY: add_text(list, "pass", option); break;
    case RBK_DECISION_YES_NO: add_text(list, option ? "yes" : "no", option); break;
    case RBK_DECISION_DIRECTION:
        add_text(list, option ? rbk_direction_key((int32_t)option) : "no", option);
        break;
    case RBK_DECISION_NAMES:
    case RBK_DECISION_CARD_NAME: add_name(list, option); break;
    case RBK_DECISION_ENTRY_TARGETS:
    case RBK_DECISION_ORDER_TRIGGERS: add_entry(list, option); break;
    case RBK_DECISION_REPLACEMENT: add_ability(list, option, true); break;
    case RBK_DECISION_WAY:
        if (option)
            add_ability(list, option, true);
        else
            add_text(list, "usual", 0);
        break;
    default:
        if (is_about_cards(kind))
            add_card(list, option);
        else
            add_number(list, option);
    }
}

void add_options(item_list *list) {
    id_list ids;
    rbk_status status = rbk_mastery_list_options(list->table, INTO(ids));
    /* A duel takes an answer a piece at a time, and keeps those chosen at the front. */
    uint32_t picks = status == RBK_OK ? duel_state(list->game->now.duel).picks : 0;
    if (picks && picks <= ids.count) {
        ids.count -= picks;
        memmove(ids.of, ids.of + picks, ids.count * sizeof *ids.of);
    }
    add_each(list, add_option, &ids, status);
}

void add_abilities(item_list *list, uint32_t card) {
    id_list ids;
    rbk_status status = rbk_mastery_list_card_abilities(list->table, card, INTO(ids));
    for (size_t i = 0; check_limit(list->game, status) && i < ids.count; i++)
        add_ability(list, ids.of[i], false);
}

/* A name may be cut short at its comma. */
static bool is_called(const char *name, const char *given) {
    size_t length = strlen(given);
    return strncasecmp(given, name, length) == 0 && (!name[length] || length == strcspn(name, ","));
}

bool answers_to(const item *one, const char *name) {
    return is_called(one->name.text, name) || is_called(one->other_name.text, name);
}

const item *take_item(item_list *list, const char *name) {
    item *found = NULL;
    for (size_t i = 0; i < list->count && !(found && same_word(name, found->name.text)); i++) {
        item *one = &list->items[i];
        if (!one->is_taken && (found ? same_word(name, one->name.text) : answers_to(one, name)))
            found = one;
    }
    if (found)
        found->is_taken = true;
    return found;
}

void print_name(FILE *stream, const char *name) {
    const char *quote = strpbrk(name, " ,:#") ? "\"" : "";
    fprintf(stream, "%s%s%s", quote, name, quote);
}

void print_items(FILE *stream, const item_list *list, const char *after) {
    for (size_t i = 0; i < list->count; i++) {
        fputs(i ? ", " : "", stream);
        print_name(stream, list->items[i].name.text);
    }
    fprintf(stream, "%s%s", list->count ? "" : "none", after);
}
