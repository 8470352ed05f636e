/* The items of an observation: a row for each card, entry and so on that the viewer knows of. */
#include "duel/arrays/observer.h"
#include "mastery/rules/stats.h"
#include "mastery/state/counters.h"
#include "mastery/state/entries.h"
#include "mastery/state/knowledge.h"
#include "mastery/storage/viewing.h"

/* This is FNV-1a. Trained models depend on it, so it must never change. */
int32_t rbk_duel_name_code(const char *name) {
    if (!name || !*name)
        return 0;
    uint32_t hash = 2166136261U;
    for (; *name; name++)
        hash = (hash ^ (unsigned char)to_lower(*name)) * 16777619U;
    return (int32_t)(hash % 0xFFFFFF + 1);
}

int32_t rbki_name_code(const struct observer *seen, uint32_t name) {
    return name ? rbk_duel_name_code(rbki_name_text(seen->table, name)) : 0;
}

static bool is_among(const struct observer *seen, audience people) {
    return people >> seen->viewer & 1;
}

static int32_t *add_item(struct observer *seen, int32_t kind, uint32_t player) {
    int32_t *row = row_of(seen, (int32_t)seen->item_count++);
    row[RBK_DUEL_ITEM_KIND] = kind;
    row[RBK_DUEL_ITEM_SIDE] = side_of(seen, player);
    return row;
}

static uint32_t *item_slot(const struct observer *seen, const struct card *card) {
    return &seen->card_items[card - ITEMS(struct card, seen->table, CARDS)];
}

int32_t rbki_item_of_card(const struct observer *seen, uint32_t id) {
    const struct card *card = find_card(seen->table, id);
    return card ? (int32_t)*item_slot(seen, card) : 0;
}

int32_t rbki_item_of_entry(const struct observer *seen, uint32_t id) {
    const rbk_mastery *table = seen->table;
    uint32_t index = 0;
    while (index < end_of_waiting(table) && entry_at(table, index)->info.id != id)
        index++;
    bool is_found = index < end_of_waiting(table) || (id && table->resolving.info.id == id);
    return is_found ? (int32_t)(seen->first_entry + index) : 0;
}

int32_t rbki_item_in_sight(const struct observer *seen, uint32_t id) {
    return is_among(seen, rbki_visibility(find_card(seen->table, id)).sees_card)
               ? rbki_item_of_card(seen, id)
               : 0;
}

/*
 * A source must not be followed once it has moved, perhaps through a hidden zone. Nor is one that
 * lies face down, since a sample may put another card in its place.
 */
static int32_t item_of_source(const struct observer *seen, uint32_t id, uint32_t since) {
    const struct card *card = find_card(seen->table, id);
    return card && card->info.alias <= since && !is_face_down(card) && !is_unbestowed(card)
               ? rbki_item_in_sight(seen, id)
               : 0;
}

static int32_t stat_of(struct observer *seen, const struct card *card, uint32_t stat,
                       int32_t printed) {
    return card->info.zone == RBK_ZONE_FIELD ? rbki_stat(seen->ask, card, stat).value : printed;
}

static void add_card(struct observer *seen, const struct card *card) {
    const rbk_card *info = &card->info;
    bool has_face = seen->table->state.is_view || shows_face_to(card, seen->viewer);
    int32_t *row = add_item(seen, RBK_DUEL_ITEM_KIND_CARD, info->controller);
    row[RBK_DUEL_ITEM_ZONE] = info->zone;
    row[RBK_DUEL_ITEM_DAMAGE] = info->damage;
    row[RBK_DUEL_ITEM_RESTED] = !!(info->flags & RBK_CARD_RESTED);
    row[RBK_DUEL_ITEM_FACE_DOWN] = !has_face || is_face_down(card);
    if (!has_face)
        return;
    row[RBK_DUEL_ITEM_NAME] = rbki_name_code(seen, info->name);
    row[RBK_DUEL_ITEM_PARENT] =
        rbki_item_in_sight(seen, card->loaded_into ? card->loaded_into : card->link);
    row[RBK_DUEL_ITEM_COST] = info->cost;
    row[RBK_DUEL_ITEM_LEVEL] = stat_of(seen, card, RBK_STAT_LEVEL, info->level);
    row[RBK_DUEL_ITEM_POWER] = stat_of(seen, card, RBK_STAT_POWER, info->power);
    row[RBK_DUEL_ITEM_LIFE] = stat_of(seen, card, RBK_STAT_LIFE, info->life);
    row[RBK_DUEL_ITEM_STATES] = info->states;
    row[RBK_DUEL_ITEM_TOKEN] = !!(info->flags & RBK_CARD_TOKEN);
    row[RBK_DUEL_ITEM_EPHEMERAL] = !!(info->flags & RBK_CARD_EPHEMERAL);
}

/* The cards go by side, zone and alias, since the table's own order could tell a secret. */
static uint32_t sort_cards(struct observer *seen) {
    const rbk_mastery *table = seen->table;
    uint32_t count = 0;
    for (uint64_t seat = 0; seat < 2; seat++) {
        uint32_t player = seat ? 3 - own_player(seen) : own_player(seen);
        FOR_EACH_ITEM(struct card, card, table, CARDS)
            if (card->info.controller == player && ALL_ZONES >> card->info.zone & 1 &&
                (table->state.is_view || is_shown_to(table, card, seen->viewer)))
                seen->order[count++] =
                    (struct sorted){seat << 40 | (uint64_t)card->info.zone << 32 | card->info.alias,
                                    card->info.id, 0};
    }
    rbki_sort(seen->order, count);
    for (uint32_t i = 0; i < count; i++)
        *item_slot(seen, find_card(table, seen->order[i].value)) = i + 1;
    return count;
}

static void mark(struct observer *seen, uint32_t card, size_t column, bool is_so) {
    row_of(seen, rbki_item_in_sight(seen, card))[column] = is_so;
}

static void mark_combat(struct observer *seen) {
    const rbk_mastery *table = seen->table;
    mark(seen, table->attack.attacker, RBK_DUEL_ITEM_ATTACKING, true);
    FOR_EACH_ITEM(uint32_t, weapon, table, WEAPONS)
        mark(seen, *weapon, RBK_DUEL_ITEM_ATTACKING, true);
    FOR_EACH_ITEM(struct defender, role, table, DEFENDERS) {
        mark(seen, role->card, RBK_DUEL_ITEM_DEFENDING, !role->is_aside);
        mark(seen, role->card, RBK_DUEL_ITEM_RETALIATING, role->retaliates);
    }
}

/* A view has taken out of its entries all that its viewer did not see. */
static void add_entry(struct observer *seen, const struct entry *entry, uint32_t zone,
                      uint32_t place) {
    const rbk_entry *info = &entry->info;
    bool is_view = seen->table->state.is_view;
    bool is_named = info->source_name && (is_view || is_among(seen, entry->source.sees_face));
    int32_t *row = add_item(seen, RBK_DUEL_ITEM_KIND_ENTRY, info->controller);
    row[RBK_DUEL_ITEM_ZONE] = (int32_t)zone;
    row[RBK_DUEL_ITEM_NAME] = rbki_name_code(seen, is_named ? info->source_name : info->mastery);
    row[RBK_DUEL_ITEM_LABEL] = rbki_name_code(seen, info->label);
    if (is_view || is_among(seen, entry->source.sees_card))
        row[RBK_DUEL_ITEM_PARENT] =
            item_of_source(seen, info->source, is_view ? info->source : entry->source.alias);
    row[RBK_DUEL_ITEM_DETAIL] = info->kind;
    row[RBK_DUEL_ITEM_AMOUNT] = entry->marks & ENTRY_HAS_SECRET_X ? 0 : info->amount;
    row[RBK_DUEL_ITEM_MODES] = (int32_t)info->chosen_modes;
    row[RBK_DUEL_ITEM_PLACE] = (int32_t)place;
}

static void add_target(struct observer *seen, const struct target *target) {
    int32_t parent = rbki_item_of_entry(seen, target->list);
    if (!parent)
        return;
    const rbk_entry *entry = &rbki_find_entry(seen->table, target->list)->info;
    bool has_moved = entry->target == target->card && entry->flags & RBK_ENTRY_FLAG_TARGET_MOVED;
    int32_t *row = add_item(seen, RBK_DUEL_ITEM_KIND_TARGET, entry->controller);
    row[RBK_DUEL_ITEM_PARENT] = parent;
    row[RBK_DUEL_ITEM_TARGET] = target->entry ? rbki_item_of_entry(seen, target->entry)
                                : has_moved   ? 0
                                              : rbki_item_in_sight(seen, target->card);
}

static void add_entries(struct observer *seen) {
    const rbk_mastery *table = seen->table;
    seen->first_entry = seen->item_count;
    for (uint32_t i = 0; i < end_of_waiting(table); i++)
        add_entry(seen, entry_at(table, i), i < table->stacked ? RBK_ZONE_STACK : 0,
                  i < table->stacked ? table->stacked - i : 0);
    if (is_resolving(table))
        add_entry(seen, &table->resolving, RBK_ZONE_STACK, 0);
    FOR_EACH_ITEM(struct target, target, table, TARGETS)
        add_target(seen, target);
}

/* Most cards have one kind at most, so the oldest kind goes in the card's own row. */
static void add_counters(struct observer *seen, struct holder holder, uint32_t player,
                         uint32_t parent) {
    int32_t *row = parent ? row_of(seen, (int32_t)parent) : NULL;
    FOR_EACH_COUNTER(counters, seen->table, holder) {
        if (!row) {
            row = add_item(seen, RBK_DUEL_ITEM_KIND_COUNTERS, player);
            row[RBK_DUEL_ITEM_PARENT] = (int32_t)parent;
        }
        row[RBK_DUEL_ITEM_LABEL] = rbki_name_code(seen, counters->kind);
        row[RBK_DUEL_ITEM_AMOUNT] = counters->count;
        row = NULL;
    }
}

/* The effects go by age, as in a view. What a card or a mastery says follows from its name. */
static void add_effects(struct observer *seen) {
    const rbk_mastery *table = seen->table;
    uint32_t count = 0;
    FOR_EACH_ITEM(struct ability, effect, table, ABILITIES)
        if (!is_printed(&effect->info) && !effect->info.mastery &&
            rbki_can_see_ability(table, effect, seen->viewer))
            seen->order[count++] = (struct sorted){.key = age_of(effect)};
    rbki_sort(seen->order, count);
    for (uint32_t i = 0; i < count; i++) {
        const struct ability *effect = find_ability(table, (uint32_t)seen->order[i].key);
        const struct ability_data *info = &effect->info;
        int32_t source = item_of_source(seen, info->source, effect->timestamp);
        int32_t *row = add_item(seen, RBK_DUEL_ITEM_KIND_EFFECT, info->controller);
        row[RBK_DUEL_ITEM_NAME] = source ? row_of(seen, source)[RBK_DUEL_ITEM_NAME] : 0;
        row[RBK_DUEL_ITEM_LABEL] = rbki_name_code(seen, info->label);
        row[RBK_DUEL_ITEM_PARENT] = source;
        row[RBK_DUEL_ITEM_TARGET] = rbki_item_in_sight(seen, attached_to(info));
        row[RBK_DUEL_ITEM_DETAIL] = info->kind;
        /* A trigger's amount is only the X of its entries, which may be a secret. */
        row[RBK_DUEL_ITEM_AMOUNT] = info->kind == RBK_ABILITY_TRIGGERED ? 0 : info->amount;
    }
}

/* A view also has facts about face-up cards in hidden zones, but those are items already. */
static void add_known_cards(struct observer *seen) {
    const struct fact *facts = ITEMS(struct fact, seen->table, KNOWN);
    uint32_t count = 0;
    for (uint32_t i = 0; i < COUNT(seen->table, KNOWN); i++) {
        uint64_t pile = (uint64_t)(facts[i].player != own_player(seen)) << 8 | facts[i].pile;
        if (facts[i].viewer == seen->viewer && !facts[i].card)
            seen->order[count++] = (struct sorted){pile << 16 | facts[i].first, i, 0};
    }
    rbki_sort(seen->order, count);
    for (uint32_t i = 0; i < count; i++) {
        const struct fact *fact = &facts[seen->order[i].value];
        int32_t *row = add_item(seen, RBK_DUEL_ITEM_KIND_KNOWN, fact->player);
        bool is_in_memory = fact->pile == RBK_ZONE_HAND && fact->first == IN_MEMORY;
        row[RBK_DUEL_ITEM_ZONE] = is_in_memory ? RBK_ZONE_MEMORY : fact->pile;
        row[RBK_DUEL_ITEM_NAME] = rbki_name_code(seen, fact->name);
        row[RBK_DUEL_ITEM_PLACE] = fact->first;
        row[RBK_DUEL_ITEM_LAST_PLACE] = fact->last;
    }
}

void rbki_write_items(struct observer *seen) {
    const rbk_mastery *table = seen->table;
    uint32_t cards = sort_cards(seen);
    seen->item_count = 1;
    for (uint32_t i = 0; i < cards; i++)
        add_card(seen, find_card(table, seen->order[i].value));
    mark_combat(seen);
    add_entries(seen);
    for (uint32_t i = 0; i < cards; i++) {
        const rbk_card *card = &find_card(table, seen->order[i].value)->info;
        add_counters(seen, (struct holder){card->id, RBK_ON_CARD}, card->controller, i + 1);
    }
    for (uint32_t seat = 0, player = own_player(seen); seat < 2; seat++, player = 3 - player)
        add_counters(seen, rbki_holder(table, RBK_ON_MASTERY, player), player, 0);
    add_effects(seen);
    add_known_cards(seen);
}
