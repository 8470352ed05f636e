/* A view starts empty, and is given what its viewer may know in an order that tells no more. */
#include "mastery/state/abilities.h"
#include "mastery/state/attack.h"
#include "mastery/state/counters.h"
#include "mastery/state/decisions.h"
#include "mastery/state/entries.h"
#include "mastery/state/masteries.h"
#include "mastery/state/schema.h"
#include "mastery/state/sort.h"
#include "mastery/state/text.h"
#include "mastery/storage/storage.h"

struct viewing {
    const rbk_mastery *table;
    rbk_mastery *view;
};

static bool is_in(struct viewing v, audience people) {
    return people >> v.view->state.viewer & 1;
}

static uint32_t alias_in(struct viewing v, struct visibility visibility) {
    return is_in(v, visibility.sees_card) ? visibility.alias : 0;
}

static rbk_name name_in(struct viewing v, struct visibility visibility, rbk_name name) {
    return is_in(v, visibility.sees_face) ? name : 0;
}

static uint32_t alias_now(struct viewing v, uint32_t card) {
    return alias_in(v, rbki_visibility(find_card(v.table, card)));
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

/* The view's copy of a script's command, or 0. Unlike a definition it has no name to go by. */
static uint32_t find_command(struct viewing v, uint32_t command) {
    FOR_EACH_OUTERMOST(each, v.view)
        if (rbki_is_same_statement(v.view, each, v.table, command))
            return each;
    return 0;
}

/* Gives the view the whole text that a statement is part of, and gives its number there. */
static uint32_t show_statement(struct viewing v, uint32_t statement) {
    uint32_t root = statement;
    if (!statement)
        return 0;
    while (parent_of(v.table, root))
        root = parent_of(v.table, root);
    rbk_name name = defined_name(v.table, root);
    uint32_t copy = name ? *definition_of(v.view, renumber(v, name)) : find_command(v, root);
    /* The view has room for all of the table's text, so this cannot fail. */
    if (!copy)
        rbki_copy_statement(v.view, v.table, root, &copy, NULL);
    return copy + (statement - root);
}

/* A player who is told to choose among hidden cards gets to look at them. */
static bool is_offered(struct viewing v, const struct card *card) {
    const rbk_decision *decision = &v.table->decision;
    bool is_looking = decision->player == v.view->state.viewer && !decision->is_host &&
                      decision->kind == RBK_DECISION_CARDS;
    for (uint32_t i = 0; is_looking && i < COUNT(v.table, OPTIONS); i++)
        if (option_at(v.table, i) == card->info.id)
            return true;
    return false;
}

static void show_counters(struct viewing v, uint32_t place, uint32_t id, uint32_t shown_id) {
    struct holder real = {id, place}, shown = {shown_id, place};
    FOR_EACH_COUNTER(counters, v.table, real)
        rbki_change_counters(v.view, shown, renumber(v, counters->kind), counters->count);
}

static void show_card(struct viewing v, const struct card *card) {
    const rbk_card *real = &card->info;
    rbk_card shown = {.alias = real->alias,
                      .damage = real->damage,
                      .owner = real->owner,
                      .controller = real->controller,
                      .zone = real->zone,
                      .flags = RBK_CARD_FACE_DOWN | (real->flags & RBK_CARD_RESTED)};
    struct visibility visibility = rbki_visibility(card);
    bool shows_face = is_in(v, visibility.sees_face) || !is_in(v, visibility.sees_card);
    if (shows_face)
        shown = *real;
    shown.id = real->alias;

    renumber_all(v, &rbki_card_schema, &shown);
    *APPEND(struct card, v.view, CARDS) = (struct card){
        .info = shown, .definition = shows_face ? show_statement(v, card->definition) : 0};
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
        if (shown && shown->info.zone == zone && shown->info.controller == player &&
            !shown->previous && zone_of(v.view, player, zone)->first != shown->info.id)
            rbki_link_card(v.view, shown, false);
    }
}

static void show_cards(struct viewing v) {
    struct sorted *seen = sorted_at(v.view, 0);
    uint32_t count = 0;
    FOR_EACH_CARD_IN(card, v.table, ALL_ZONES)
        if (alias_in(v, rbki_visibility(card)) || is_offered(v, card))
            seen[count++] = (struct sorted){card->info.alias, card->info.id, 0};
    rbki_sort(seen, count);
    for (uint32_t i = 0; i < count; i++)
        if (!i || seen[i].key != seen[i - 1].key)
            show_card(v, find_card(v.table, seen[i].value));
    for (uint32_t player = 1; player <= v.table->state.players; player++)
        for (uint32_t zone = RBK_ZONE_DECK; zone <= LAST_ZONE; zone++)
            if (is_zone(zone))
                show_zone(v, player, (uint16_t)zone);
}

static void show_player(struct viewing v, uint32_t number) {
    rbk_player shown = player_of(v.table, number)->info;
    const rbk_definition *definition = rbki_find_mastery(v.table, shown.mastery);
    shown.champion = alias_now(v, shown.champion);
    renumber_all(v, &rbki_player_schema, &shown);
    player_of(v.view, number)->info = shown;
    rbki_find_bonus(v.view, number);
    if (shown.mastery_id)
        show_counters(v, RBK_ON_MASTERY_ID, shown.mastery_id, shown.mastery_id);
    if (definition && !rbki_find_mastery(v.view, shown.mastery)) {
        rbk_definition *copy = APPEND(rbk_definition, v.view, MASTERIES);
        *copy = *definition;
        renumber_all(v, &rbki_definition_schema, copy);
    }
}

static bool can_see_ability(struct viewing v, const struct ability *ability) {
    const struct card *card = find_card(v.table, attached_to(&ability->info));
    if (!ability->info.kind || ability->is_ending || is_in(v, ability->info.hidden_from))
        return false;
    if (!card)
        return true;
    struct visibility visibility = rbki_visibility(card);
    return alias_in(v, visibility) && (!ability->info.holder || is_in(v, visibility.sees_face));
}

/* An ability must not follow a card that has moved since, perhaps through a hidden zone. */
static uint32_t alias_if_unmoved(struct viewing v, uint32_t card, const struct ability *ability) {
    return alias_now(v, card) <= ability->timestamp ? alias_now(v, card) : 0;
}

static uint32_t add_to_view(struct viewing v, struct ability shown, struct nodes clauses) {
    struct ability *added = rbki_append_ability(v.view, &shown.info, clauses);
    struct node *own_clauses = ITEMS(struct node, v.view, CLAUSES) + added->first_clause;
    added->info.id = COUNT(v.view, ABILITIES);
    added->timestamp = shown.timestamp;
    added->used_on_turn = shown.used_on_turn;
    added->is_ending = shown.is_ending;
    renumber_all(v, &rbki_ability_data_schema, &added->info);
    added->trait = added->info.statement ? added->trait : renumber(v, added->trait);
    for (uint32_t i = 0; i < added->clause_nodes; i++)
        own_clauses[i].name = renumber(v, own_clauses[i].name);
    rbki_index_ability(v.view, added);
    return added->info.id;
}

/* The X of the resolution that made an ability may be a secret, unless its clauses go by it. */
static bool uses_x(struct nodes clauses, uint32_t roles) {
    FOR_EACH_NODE(clause, clauses)
        if (role_bit(clause) & roles && has_node(clause, NUMBER_X))
            return true;
    return false;
}

static void show_ability(struct viewing v, const struct ability *real) {
    struct ability shown = {
        .info = real->info, .timestamp = real->timestamp, .used_on_turn = real->used_on_turn};
    shown.info.statement = show_statement(v, real->info.statement);
    shown.info.hidden_from = 0;
    shown.info.holder = alias_now(v, real->info.holder);
    shown.info.card = attached_to(&real->info) == real->info.card
                          ? alias_now(v, real->info.card)
                          : alias_if_unmoved(v, real->info.card, real);
    shown.info.source = alias_if_unmoved(v, real->info.source, real);
    /* Without its source, an effect's "self" is a card that the view does not have. */
    if (real->info.source && !shown.info.source && is_about_self(&real->info))
        shown.info.source = UINT32_MAX;
    struct nodes clauses = clauses_of(v.table, real);
    shown.info.x = uses_x(clauses, real->roles) ? real->info.x : 0;
    /* A trigger's amount is only the X of its entries, and may have been worked out in secret. */
    if (real->info.kind == RBK_ABILITY_TRIGGERED && real->info.statement && !real->info.per)
        shown.info.amount = 0;
    add_to_view(v, shown, clauses);
}

/* Leaves in the view's SCRATCH the age of the real ability behind each one shown. */
static uint32_t show_abilities(struct viewing v) {
    struct sorted *seen = sorted_at(v.view, 0);
    uint32_t count = 0;
    for (uint32_t i = 0; i < COUNT(v.table, ABILITIES); i++)
        if (can_see_ability(v, ability_at(v.table, i)))
            seen[count++] = (struct sorted){.key = age_of(ability_at(v.table, i))};
    rbki_sort(seen, count);
    for (uint32_t i = 0; i < count; i++)
        show_ability(v, find_ability(v.table, (uint32_t)seen[i].key));
    return count;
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
    shown.amount = real->marks & ENTRY_HAS_SECRET_X ? 0 : shown.amount;
    renumber_all(v, &rbki_entry_schema, &shown);
    return (struct entry){.info = shown, .trigger = shown_event(v, &real->trigger)};
}

static void show_play(struct viewing v) {
    v.view->attack = v.table->attack;
    v.view->attack.attacker = alias_now(v, v.table->attack.attacker);
    for (uint32_t i = 0; i < COUNT(v.table, DEFENDERS); i++) {
        struct defender defender = *defender_at(v.table, i);
        defender.card = alias_now(v, defender.card);
        *APPEND(struct defender, v.view, DEFENDERS) = defender;
    }
    for (uint32_t i = 0; i < COUNT(v.table, WEAPONS); i++)
        *APPEND(uint32_t, v.view, WEAPONS) = weapon_at(v.table, i)->info.alias;
    for (uint32_t i = 0; i < COUNT(v.table, TARGETS); i++) {
        struct listed_card target = ITEMS(struct listed_card, v.table, TARGETS)[i];
        const struct entry *entry = rbki_find_entry(v.table, target.list);
        /* A resolving entry keeps a target that has moved, but no alias may follow that card. */
        bool is_first = entry && entry->info.target == target.card;
        target.card = is_first && entry->info.flags & RBK_ENTRY_FLAG_TARGET_MOVED
                          ? alias_in(v, entry->target)
                          : alias_now(v, target.card);
        *APPEND(struct listed_card, v.view, TARGETS) = target;
    }
    for (uint32_t i = 0; i < end_of_waiting(v.table); i++)
        *APPEND(struct entry, v.view, ENTRIES) = shown_entry(v, entry_at(v.table, i));
    v.view->stacked = v.table->stacked;
    v.view->resolving = shown_entry(v, &v.table->resolving);
    for (uint32_t i = 0; i < COUNT(v.table, LOG); i++)
        *APPEND(struct logged, v.view, LOG) =
            shown_event(v, &ITEMS(struct logged, v.table, LOG)[i]);
}

/*
 * A replacement on a hidden card must still be offered. The chooser learns what it would do to the
 * action, but not whose it is: it stands in the view as an effect of their own that does not work.
 */
static uint32_t show_hidden_replacement(struct viewing v, const struct ability_data *real) {
    struct ability_data outline = {.kind = real->kind,
                                   .event = real->event,
                                   .amount = real->amount,
                                   .counter =
                                       real->kind == RBK_ABILITY_ENTER_WITH ? real->counter : 0,
                                   .destination = real->destination,
                                   .controller = (uint8_t)v.view->state.viewer,
                                   .zone = RBK_ZONE_FIELD};
    return add_to_view(v, (struct ability){.info = outline, .is_ending = true}, (struct nodes){0});
}

/* `shown` is how many abilities show_abilities has left in SCRATCH. */
static uint32_t shown_option(struct viewing v, uint32_t option, uint32_t shown) {
    const struct card *card = find_card(v.table, option);
    if (v.table->decision.kind == RBK_DECISION_CARDS && !v.table->decision.is_host)
        return card ? card->info.alias : 0;
    if (is_about_cards(v.table->decision.kind))
        return alias_now(v, option);
    if (v.table->decision.kind != RBK_DECISION_REPLACEMENT)
        return option;
    const struct ability *real = find_ability(v.table, option);
    if (!real)
        return 0;
    if (!can_see_ability(v, real))
        return show_hidden_replacement(v, &real->info);
    uint32_t low = 0;
    for (uint32_t high = shown; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (sorted_at(v.view, middle)->key < age_of(real))
            low = middle + 1;
        else
            high = middle;
    }
    return low + 1;
}

static void show_stop(struct viewing v, uint32_t shown_abilities) {
    const rbk_stop *stop = &v.table->stop;
    const rbk_decision *decision = &v.table->decision;
    bool is_hosts = (stop->kind >= RBK_STOP_RESOLVE && stop->kind <= RBK_STOP_REQUEST) ||
                    stop->kind == RBK_STOP_HAND_OFF;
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
        add_option(v.view, shown_option(v, option_at(v.table, i), shown_abilities));
}

static rbk_status make_room_for_view(struct viewing v, rbk_error *error) {
    size_t most[POOL_COUNT];
    for (pool_name pool = 0; pool < POOL_COUNT; pool++)
        most[pool] = COUNT(v.table, pool) + 1;
    most[SCRATCH] = most[CARDS] + most[ABILITIES];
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
    v.view->state = table->state;
    v.view->state.is_view = true;
    v.view->state.viewer = (uint16_t)viewer;
    show_cards(v);
    for (uint32_t player = 1; player <= table->state.players; player++)
        show_player(v, player);
    uint32_t shown_abilities = show_abilities(v);
    show_play(v);
    show_stop(v, shown_abilities);
    *view = v.view;
    return RBK_OK;
}
