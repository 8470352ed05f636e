/* A view starts empty and is given what its viewer may know, in an order that tells nothing more.
 */
#include "mastery/cards.h"
#include "mastery/counters.h"
#include "mastery/decisions.h"
#include "mastery/masteries.h"
#include "mastery/names.h"
#include "mastery/schema.h"
#include "mastery/stack.h"

struct viewing {
    const rbk_mastery *table;
    rbk_mastery *view;
};

static bool is_in(struct viewing v, audience people) {
    return people >> v.view->state.viewer & 1;
}

static uint32_t alias_in(struct viewing v, struct sighting sighting) {
    return is_in(v, sighting.sees_card) ? sighting.alias : 0;
}

static rbk_name name_in(struct viewing v, struct sighting sighting, rbk_name name) {
    return is_in(v, sighting.sees_face) ? name : 0;
}

static uint32_t alias_now(struct viewing v, uint32_t card) {
    return alias_in(v, rbki_sight(find_card(v.table, card)));
}

/* The table's own numbers would tell how many names the hidden cards have. */
static rbk_name renumber(struct viewing v, uint32_t name) {
    if (name < FIRST_HOST_NAME)
        return (rbk_name)name;
    span text = span_of(rbki_name_text(v.table, name));
    rbk_name known = rbki_find_name(v.view, text);
    return known ? known : rbki_add_name(v.view, text);
}

static void renumber_all(struct viewing v, const struct schema *schema, void *record) {
    for (size_t f = 0; f < schema->count; f++) {
        const struct field *field = &schema->fields[f];
        for (size_t i = 0; field->type == FIELD_NAME && i < field->count; i++)
            rbki_set_field(record, field, i, renumber(v, rbki_get_field(record, field, i)));
    }
}

static void show_counters(struct viewing v, uint32_t place, uint32_t id, uint32_t shown_id) {
    const struct counters *all = ITEMS(struct counters, v.table, COUNTERS);
    for (uint32_t i = rbki_lower_bound(v.table, COUNTERS, id);
         i < COUNT(v.table, COUNTERS) && all[i].holder == id; i++)
        if (all[i].place == place)
            rbki_change_counters(v.view, (struct holder){shown_id, place}, renumber(v, all[i].kind),
                                 all[i].count);
}

static void show_card(struct viewing v, const struct card *card) {
    const rbk_card *real = &card->info;
    rbk_card shown = {.alias = real->alias,
                      .damage = real->damage,
                      .owner = real->owner,
                      .controller = real->controller,
                      .flags = RBK_CARD_FACE_DOWN};
    if (is_in(v, rbki_sight(card).sees_face))
        shown = *real;
    shown.id = real->alias;
    shown.zone = 0; /* Until it is listed in one. */
    renumber_all(v, &rbki_card_schema, &shown);
    *APPEND(struct card, v.view, CARDS) = (struct card){.info = shown};
    show_counters(v, RBK_ON_CARD, real->id, shown.id);
    show_counters(v, RBK_ON_LAST_KNOWN, real->id, shown.id);
}

static void show_zone(struct viewing v, uint32_t player, uint16_t zone) {
    if (is_zone_hidden(v.view, player, zone)) {
        zone_of(v.view, player, zone)->count = zone_of(v.table, player, zone)->count;
        return;
    }
    FOR_EACH_CARD(card, v.table, player, zone) {
        struct card *shown = find_card(v.view, card->info.alias);
        /* Two cards share an alias only if the clock has gone all the way round. */
        if (shown && !shown->info.zone && shown->info.controller == player) {
            shown->info.zone = zone;
            rbki_link_card(v.view, shown, false);
        }
    }
}

static void show_cards(struct viewing v) {
    uint64_t *keys = ITEMS(uint64_t, v.view, SCRATCH);
    uint32_t count = 0;
    for (uint32_t i = 0; i < COUNT(v.table, CARDS); i++) {
        const struct card *card = &ITEMS(struct card, v.table, CARDS)[i];
        if (alias_in(v, rbki_sight(card)))
            keys[count++] = (uint64_t)card->info.alias << 32 | card->info.id;
    }
    rbki_sort(keys, count);
    for (uint32_t i = 0; i < count; i++)
        if (!i || keys[i] >> 32 != keys[i - 1] >> 32)
            show_card(v, find_card(v.table, (uint32_t)keys[i]));
    for (uint32_t player = 1; player <= v.table->state.players; player++)
        for (uint32_t zone = RBK_ZONE_DECK; zone <= RBK_ZONE_GONE; zone++)
            show_zone(v, player, (uint16_t)zone);
}

static void show_player(struct viewing v, uint32_t number) {
    rbk_player shown = player_of(v.table, number)->info;
    const rbk_definition *definition = rbki_find_definition(v.table, shown.mastery);
    shown.champion = alias_now(v, shown.champion);
    renumber_all(v, &rbki_player_schema, &shown);
    player_of(v.view, number)->info = shown;
    if (shown.mastery_id)
        show_counters(v, RBK_ON_MASTERY_ID, shown.mastery_id, shown.mastery_id);
    if (definition && !rbki_find_definition(v.view, shown.mastery)) {
        rbk_definition *copy = APPEND(rbk_definition, v.view, DEFINITIONS);
        *copy = *definition;
        renumber_all(v, &rbki_definition_schema, copy);
    }
}

static bool can_see_ability(struct viewing v, const struct ability *ability) {
    const struct card *anchor = find_card(v.table, anchor_of(&ability->info));
    if (!ability->info.kind || ability->is_ending)
        return false;
    if (!anchor)
        return true;
    struct sighting sighting = rbki_sight(anchor);
    return alias_in(v, sighting) && (!ability->info.holder || is_in(v, sighting.sees_face));
}

/* Leaves in the view's SCRATCH the real ability behind each one shown. */
static void show_abilities(struct viewing v) {
    uint64_t *keys = ITEMS(uint64_t, v.view, SCRATCH);
    uint32_t count = 0;
    for (uint32_t i = 0; i < COUNT(v.table, ABILITIES); i++) {
        const struct ability *ability = &ITEMS(struct ability, v.table, ABILITIES)[i];
        if (can_see_ability(v, ability))
            keys[count++] = age_of(ability);
    }
    rbki_sort(keys, count);
    for (uint32_t i = 0; i < count; i++) {
        const struct ability *real = find_ability(v.table, (uint32_t)keys[i]);
        struct ability *shown = APPEND(struct ability, v.view, ABILITIES);
        *shown = (struct ability){
            .info = real->info, .timestamp = real->timestamp, .used_on_turn = real->used_on_turn};
        shown->info.id = i + 1;
        shown->info.holder = alias_now(v, real->info.holder);
        shown->info.card = alias_now(v, real->info.card);
        /* A filter would follow a card that has moved since, even through a hidden zone. */
        if (anchor_of(&real->info) != real->info.card && shown->info.card > real->timestamp)
            shown->info.card = 0;
        renumber_all(v, &rbki_terms_schema, &shown->info);
        rbki_index_ability(v.view, shown);
    }
}

static struct logged shown_event(struct viewing v, const struct logged *real) {
    rbk_event shown = real->info;
    shown.card = alias_in(v, real->card);
    shown.source = alias_in(v, real->source);
    shown.target = alias_in(v, real->target);
    shown.card_name = name_in(v, real->card, shown.card_name);
    shown.source_name = name_in(v, real->source, shown.source_name);
    shown.target_name = name_in(v, real->target, shown.target_name);
    shown.former_alias = is_in(v, real->saw_former_alias) ? shown.former_alias : 0;
    shown.ability = 0;
    renumber_all(v, &rbki_event_schema, &shown);
    return (struct logged){.info = shown};
}

static struct entry shown_entry(struct viewing v, const struct entry *real) {
    rbk_entry shown = real->info;
    shown.source = alias_in(v, real->source);
    shown.target = alias_in(v, real->target);
    shown.source_name = name_in(v, real->source, shown.source_name);
    shown.ability = 0;
    renumber_all(v, &rbki_entry_schema, &shown);
    return (struct entry){.info = shown, .trigger = shown_event(v, &real->trigger)};
}

static void show_play(struct viewing v) {
    v.view->attack = v.table->attack;
    v.view->attack.attacker = alias_now(v, v.table->attack.attacker);
    for (uint32_t i = 0; i < COUNT(v.table, DEFENDERS); i++) {
        struct defender defender = ITEMS(struct defender, v.table, DEFENDERS)[i];
        defender.card = alias_now(v, defender.card);
        *APPEND(struct defender, v.view, DEFENDERS) = defender;
    }
    for (uint32_t i = 0; i < end_of_waiting(v.table); i++)
        *APPEND(struct entry, v.view, ENTRIES) = shown_entry(v, entry_at(v.table, i));
    v.view->stacked = v.table->stacked;
    v.view->resolving = shown_entry(v, &v.table->resolving);
    for (uint32_t i = 0; i < COUNT(v.table, LOG); i++)
        *APPEND(struct logged, v.view, LOG) =
            shown_event(v, &ITEMS(struct logged, v.table, LOG)[i]);
}

static uint32_t shown_option(struct viewing v, uint32_t option) {
    if (is_about_cards(v.table->decision.kind))
        return alias_now(v, option);
    if (v.table->decision.kind != RBK_DECISION_REPLACEMENT)
        return option;
    for (uint32_t i = 0; i < COUNT(v.view, ABILITIES); i++)
        if ((uint32_t)ITEMS(uint64_t, v.view, SCRATCH)[i] == option)
            return i + 1;
    return 0;
}

static void show_stop(struct viewing v) {
    const rbk_stop *stop = &v.table->stop;
    const rbk_decision *decision = &v.table->decision;
    bool is_hosts = stop->kind >= RBK_STOP_RESOLVE && stop->kind <= RBK_STOP_REQUEST;
    v.view->stop = is_hosts ? (rbk_stop){.kind = RBK_STOP_BUSY}
                            : (rbk_stop){.kind = stop->kind,
                                         .player = stop->player,
                                         .entry = stop->entry,
                                         .cause = stop->cause};
    v.view->decision = (rbk_decision){.id = decision->id,
                                      .kind = decision->kind,
                                      .player = decision->player,
                                      .entry = decision->entry};
    if (!decision->kind || are_options_hidden(v.view))
        return;
    v.view->decision = *decision;
    v.view->decision.label = renumber(v, decision->label);
    for (uint32_t i = 0; i < COUNT(v.table, OPTIONS); i++)
        add_option(v.view, shown_option(v, option_at(v.table, i)));
}

static rbk_status make_room_for_view(struct viewing v, rbk_error *error) {
    size_t most[POOL_COUNT];
    for (pool_name pool = 0; pool < POOL_COUNT; pool++)
        most[pool] = COUNT(v.table, pool) + 1;
    most[SCRATCH] = most[CARDS] + most[ABILITIES];
    most[QUEUE] = most[FRESH] = most[TEMPLATES] = 0;
    return rbki_reserve_all(v.view, most, error);
}

rbk_status rbk_mastery_view(const rbk_mastery *table, uint32_t viewer, rbk_mastery **view,
                            rbk_error *error) {
    if (!table || !view)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (viewer > table->state.players)
        return FAIL_PLAYER(error, viewer);
    if (table->state.is_view && viewer != table->state.viewer)
        return FAIL(error, RBK_SECRET, "view", "a view does not hold anyone else's");
    if (table->state.is_view)
        return rbk_mastery_clone(table, view, error);
    struct viewing v = {.table = table};
    TRY(rbki_new_table(&table->allocator, &v.view, error));
    rbk_status status = make_room_for_view(v, error);
    if (status != RBK_OK) {
        rbk_mastery_free(v.view);
        return status;
    }
    v.view->state = table->state;
    v.view->state.is_view = true;
    v.view->state.viewer = (uint16_t)viewer;
    show_cards(v);
    for (uint32_t player = 1; player <= table->state.players; player++)
        show_player(v, player);
    show_abilities(v);
    show_play(v);
    show_stop(v);
    *view = v.view;
    return RBK_OK;
}
