/* A view starts empty, and is given what its viewer may know in an order that tells no more. */
#include "mastery/state/attack.h"
#include "mastery/state/counters.h"
#include "mastery/state/decisions.h"
#include "mastery/state/entries.h"
#include "mastery/state/knowledge.h"
#include "mastery/state/masteries.h"
#include "mastery/state/text.h"
#include "mastery/storage/storage.h"
#include "mastery/storage/viewing.h"

static void show_counters(struct viewing v, uint32_t place, uint32_t id, uint32_t shown_id) {
    struct holder real = {id, place}, shown = {shown_id, place};
    FOR_EACH_COUNTER(counters, v.table, real)
        rbki_change_counters(v.view, shown, rbki_renumber(v, counters->kind), counters->count);
}

static void show_card(struct viewing v, const struct card *card) {
    const rbk_card *real = &card->info;
    struct card back = {.info = {.alias = real->alias,
                                 .damage = real->damage,
                                 .owner = real->owner,
                                 .controller = real->controller,
                                 .zone = real->zone,
                                 .flags = RBK_CARD_FACE_DOWN | (real->flags & RBK_CARD_RESTED)}};
    bool shows_face = shows_face_to(card, v.view->state.viewer);
    struct card *shown = rbki_show_item(v, CARDS, shows_face ? card : &back);
    shown->info.id = real->alias;
    if (shows_face && card->altered.is_set) {
        shown->altered = card->altered;
        rbki_translate_record(v, &rbki_traits_schema, &shown->altered);
    }
    shown->sight.seen_by &= viewer_bit(v.view->state.viewer);
    shown->banisher = card->banisher;
    show_counters(v, RBK_ON_CARD, real->id, real->alias);
    show_counters(v, RBK_ON_LAST_KNOWN, real->id, real->alias);
}

static void show_cards(struct viewing v) {
    struct sorted *seen = sorted_at(v.view, 0);
    uint32_t count = 0;
    FOR_EACH_CARD_IN(card, v.table, ALL_ZONES)
        if (is_shown_to(v.table, card, v.view->state.viewer))
            seen[count++] = (struct sorted){card->info.alias, card->info.id, 0};
    rbki_sort(seen, count);
    /* Two cards share an alias only if the clock has gone all the way round. One is left out. */
    for (uint32_t i = 0; i < count; i++)
        if (!i || seen[i].key != seen[i - 1].key)
            show_card(v, find_card(v.table, seen[i].value));
    FOR_EACH_ZONE(player, zone, v.table) {
        if (is_zone_hidden(v.view, player, zone))
            zone_of(v.view, player, zone)->count = zone_of(v.table, player, zone)->count;
        else
            FOR_EACH_CARD(card, v.table, player, zone)
                rbki_relist_card(v.view, card->info.alias, player, zone);
    }
    rbki_list_face_up_cards(v.view);
}

static void show_player(struct viewing v, uint32_t number) {
    struct player *real = player_of(v.table, number), *shown = player_of(v.view, number);
    const rbk_definition *definition = rbki_find_mastery(v.table, real->info.mastery);
    rbki_show_fields(v, &rbki_seat_schema, shown, real);
    rbki_find_bonus(v.view, number);
    if (real->info.mastery_id)
        show_counters(v, RBK_ON_MASTERY_ID, real->info.mastery_id, real->info.mastery_id);
    if (definition && !rbki_find_mastery(v.view, shown->info.mastery)) {
        rbk_definition *copy = APPEND(rbk_definition, v.view, MASTERIES);
        *copy = *definition;
        rbki_translate_record(v, &rbki_definition_schema, copy);
    }
}

/* Takes out of an event what the viewer could not see as it happened. Its names are the table's. */
static struct logged known_event(struct viewing v, const struct logged *real) {
    rbk_event known = real->info;
    known.card = alias_in(v, real->card);
    known.source = alias_in(v, real->source);
    known.target = alias_in(v, real->target);
    known.card_name = name_in(v, real->card, known.card_name);
    known.source_name = name_in(v, real->source, known.source_name);
    known.target_name = name_in(v, real->target, known.target_name);
    known.former_alias = is_in(v, real->saw_former_alias) ? known.former_alias : 0;
    known.ability = 0;
    return (struct logged){.info = known};
}

static void show_entry(struct viewing v, struct entry *shown, struct entry known) {
    known.info.source = alias_in(v, known.source);
    known.info.target = alias_in(v, known.target);
    known.info.source_name = name_in(v, known.source, known.info.source_name);
    known.info.ability = 0;
    known.info.amount = known.marks & ENTRY_HAS_SECRET_X ? 0 : known.info.amount;
    known.trigger = known_event(v, &known.trigger);
    *shown = (struct entry){0};
    rbki_show_fields(v, rbki_saved_pools[ENTRIES].items, shown, &known);
}

static void show_play(struct viewing v) {
    FOR_EACH_ITEM(struct defender, defender, v.table, DEFENDERS)
        rbki_show_item(v, DEFENDERS, defender);
    for (uint32_t i = 0; i < COUNT(v.table, WEAPONS); i++)
        *APPEND(uint32_t, v.view, WEAPONS) = weapon_at(v.table, i)->info.alias;
    for (uint32_t i = 0; i < COUNT(v.table, TARGETS); i++) {
        struct target target = *target_item(v.table, i);
        const struct entry *entry = rbki_find_entry(v.table, target.list);
        /* A resolving entry keeps a target that has moved, but no alias may follow that card. */
        bool is_first = entry && entry->info.target == target.card;
        target.card = is_first && entry->info.flags & RBK_ENTRY_FLAG_TARGET_MOVED
                          ? alias_in(v, entry->target)
                          : alias_now(v, target.card);
        if (target.entry) {
            const struct entry *aimed_at = rbki_find_entry(v.table, target.entry);
            target.card = aimed_at ? alias_in(v, aimed_at->source) : 0;
        }
        *APPEND(struct target, v.view, TARGETS) = target;
    }
    for (uint32_t i = 0; i < end_of_waiting(v.table); i++)
        show_entry(v, APPEND(struct entry, v.view, ENTRIES), *entry_at(v.table, i));
    show_entry(v, &v.view->resolving, v.table->resolving);
    FOR_EACH_ITEM(struct logged, real, v.table, LOG) {
        struct logged *shown = APPEND(struct logged, v.view, LOG);
        *shown = known_event(v, real);
        rbki_translate_record(v, &rbki_event_schema, &shown->info);
    }
}

/*
 * A view does not keep who else saw a card. Questions about the history ask only whether everyone
 * did, so that much is kept.
 */
static struct visibility as_known(struct viewing v, struct visibility real) {
    return alias_in(v, real)
               ? (struct visibility){real.alias, real.sees_card == EVERYONE ? EVERYONE : 0, 0}
               : (struct visibility){0};
}

static void show_history(struct viewing v) {
    FOR_EACH_ITEM(struct happening, real, v.table, HISTORY) {
        struct happening known = *real;
        known.event = known_event(v, &real->event);
        known.event.card = as_known(v, real->event.card);
        known.event.source = as_known(v, real->event.source);
        known.event.target = as_known(v, real->event.target);
        rbki_show_item(v, HISTORY, &known);
    }
}

/*
 * No note may follow a card through a hidden zone, so one is shown only while its cards are
 * unmoved.
 */
static void show_notes(struct viewing v) {
    FOR_EACH_ITEM(struct note, real, v.table, NOTES) {
        bool is_kept = !real->keeper_card || alias_now(v, real->keeper_card) == real->keeper;
        bool is_in_sight = !real->card || (real->alias && alias_now(v, real->card) == real->alias);
        if (is_kept && is_in_sight && !is_in(v, real->hidden_from))
            rbki_show_item(v, NOTES, real);
    }
}

static uint32_t shown_option(struct viewing v, uint32_t option) {
    if (is_about_names(v.table->decision.kind))
        return is_name(v.table, option) ? rbki_renumber(v, option) : 0;
    const struct card *card = find_card(v.table, option);
    bool is_in_sight =
        v.table->decision.kind == RBK_DECISION_CARDS ||
        (is_about_cards(v.table->decision.kind) && card && is_in(v, card->sight.shown));
    if (is_in_sight && !v.table->decision.is_host)
        return card ? card->info.alias : 0;
    if (is_about_cards(v.table->decision.kind))
        return alias_now(v, option);
    return is_about_abilities(v.table->decision.kind) ? rbki_shown_ability(v, option) : option;
}

static void show_stop(struct viewing v) {
    const rbk_stop *stop = &v.table->stop;
    const rbk_decision *decision = &v.table->decision;
    bool is_hosts = (stop->kind >= RBK_STOP_RESOLVE && stop->kind <= RBK_STOP_REQUEST) ||
                    stop->kind == RBK_STOP_HAND_OFF;
    /* To a player, a table that waits for its host is only busy. */
    if (is_hosts)
        v.view->stop = (rbk_stop){.kind = RBK_STOP_BUSY};
    v.view->decision = (rbk_decision){.id = decision->id,
                                      .kind = decision->kind,
                                      .player = decision->player,
                                      .entry = decision->entry};
    /* That a glimpsed card could be called is a secret. */
    if (decision->kind == RBK_DECISION_CALLING)
        v.view->decision.kind = RBK_DECISION_GLIMPSE;
    if (!decision->kind || are_options_hidden(v.view))
        return;
    v.view->decision = *decision;
    v.view->decision.label = rbki_renumber(v, decision->label);
    v.view->decision.card = alias_now(v, decision->card);
    /* Whoever chooses a mode gets the text that names the modes. */
    const struct entry *real = rbki_find_entry(v.table, decision->entry);
    struct entry *shown = (struct entry *)rbki_find_entry(v.view, decision->entry);
    if (decision->kind == RBK_DECISION_MODE && shown && !is_in(v, real->hidden_from) &&
        rbki_mode_statement(v.table, real->statement, 1))
        shown->statement = rbki_show_statement(v, real->statement);
    for (uint32_t i = 0; i < COUNT(v.table, OPTIONS); i++)
        add_option(v.view, shown_option(v, option_at(v.table, i)));
}

/* The facts go by pile and place. A card that lies face up in a hidden zone counts among them. */
static void show_facts(struct viewing v) {
    const struct fact *facts = ITEMS(struct fact, v.table, KNOWN);
    struct sorted *order = sorted_at(v.view, 0);
    uint32_t count = 0;
    for (uint32_t i = 0; i < COUNT(v.table, KNOWN); i++) {
        uint64_t pile = (uint64_t)facts[i].player << 8 | facts[i].pile;
        if (facts[i].viewer == v.view->state.viewer)
            order[count++] = (struct sorted){pile << 16 | facts[i].first, i, 0};
    }
    rbki_sort(order, count);
    for (uint32_t i = 0; i < count; i++)
        rbki_show_item(v, KNOWN, &facts[order[i].value]);
    FOR_EACH_ITEM(struct card, card, v.view, CARDS)
        if (card->sight.seen_by && is_zone_hidden(v.view, card->info.owner, card->info.zone))
            *APPEND(struct fact, v.view, KNOWN) = (struct fact){.card = card->info.id,
                                                                .first = 1,
                                                                .last = 1,
                                                                .name = card->info.name,
                                                                .player = (uint8_t)card->info.owner,
                                                                .pile = RBK_ZONE_MATERIAL};
}

static size_t zone_sizes(const rbk_mastery *table, uint32_t zone) {
    size_t count = 0;
    for (uint32_t player = 1; player <= table->state.players; player++)
        count += zone_of(table, player, zone)->count;
    return count;
}

static rbk_status make_room_for_view(struct viewing v, rbk_error *error) {
    size_t most[POOL_COUNT];
    for (pool_name pool = 0; pool < POOL_COUNT; pool++)
        most[pool] = COUNT(v.table, pool) + 1;
    most[SCRATCH] = most[CARDS] + most[ABILITIES] + most[KNOWN];
    most[KNOWN] += zone_sizes(v.table, RBK_ZONE_MATERIAL);
    most[ABILITIES] += most[OPTIONS];
    most[QUEUE] = most[UNMATCHED] = most[TEMPLATES] = most[NAME_INDEX] = 0;
    TRY(rbki_reserve_all(v.view, most, error));
    return rbki_reserve_names(v.view, COUNT(v.table, NAMES), COUNT(v.table, TEXT), error);
}

rbk_status rbki_make_view(const rbk_mastery *table, uint32_t viewer, rbk_mastery **view,
                          rbk_error *error) {
    struct viewing v = {.table = table};
    TRY(rbki_new_table(&table->allocator, &v.view, error));
    rbk_status status = make_room_for_view(v, error);
    if (status != RBK_OK) {
        rbki_free_table(v.view);
        return status;
    }
    v.view->state.is_view = true;
    v.view->state.viewer = (uint16_t)viewer;
    rbki_show_fields(v, &rbki_table_schema, v.view, table);
    show_cards(v);
    for (uint32_t player = 1; player <= table->state.players; player++)
        show_player(v, player);
    rbki_show_abilities(v);
    show_play(v);
    show_history(v);
    show_notes(v);
    rbki_show_terms(v);
    show_stop(v);
    show_facts(v);
    *view = v.view;
    return RBK_OK;
}
