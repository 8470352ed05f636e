/* A view starts empty, and is given what its viewer may know in an order that tells no more. */
#include "mastery/effects/effects.h"
#include "mastery/language/carried.h"
#include "mastery/state/attack.h"
#include "mastery/state/counters.h"
#include "mastery/state/decisions.h"
#include "mastery/state/entries.h"
#include "mastery/state/knowledge.h"
#include "mastery/state/masteries.h"
#include "mastery/state/schema.h"
#include "mastery/state/terms.h"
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

/* A view numbers names afresh, since the table's numbers would betray hidden cards' names. */
static rbk_name renumber(struct viewing v, uint32_t name) {
    if (name < FIRST_HOST_NAME)
        return (rbk_name)name;
    span text = span_of(rbki_name_text(v.table, name));
    rbk_name known = rbki_find_name(v.view, text);
    return known ? known : rbki_add_name(v.view, text);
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

static void translate_record(struct viewing v, const struct schema *schema, void *record);

/* Changes the names, cards and statements in a field to the view's own numbers for them. */
static void translate_field(struct viewing v, const struct field *field, void *record) {
    for (size_t i = 0; i < field->count; i++) {
        if (field->record) {
            translate_record(v, field->record, (char *)record + field->offset + i * field->width);
            continue;
        }
        uint32_t real = rbki_get_field(record, field, i);
        if (real)
            rbki_set_field(record, field, i,
                           field->type == FIELD_NAME   ? renumber(v, real)
                           : field->type == FIELD_CARD ? alias_now(v, real)
                                                       : show_statement(v, real));
    }
}

static void translate_record(struct viewing v, const struct schema *schema, void *record) {
    FOR_EACH_FIELD(field, schema)
        if (field->type >= FIELD_NAME)
            translate_field(v, field, record);
}

/* Copies and translates the fields that the schema marks as SHOWN, and leaves the others alone. */
static void show_fields(struct viewing v, const struct schema *schema, void *shown,
                        const void *real) {
    bool is_shown = false;
    FOR_EACH_FIELD(field, schema) {
        if (field->type == FIELD_SHOWN) {
            is_shown = field->most;
        } else if (is_shown) {
            memcpy((char *)shown + field->offset, (const char *)real + field->offset,
                   (size_t)field->width * field->count);
            if (field->type >= FIELD_NAME)
                translate_field(v, field, shown);
        }
    }
}

/* Appends an item to a pool of the view, with only its SHOWN fields. */
static void *show_item(struct viewing v, pool_name pool, const void *real) {
    const struct schema *schema = rbki_saved_pools[pool].items;
    void *shown = memset(rbki_insert(v.view, pool, COUNT(v.view, pool), 1), 0, schema->size);
    show_fields(v, schema, shown, real);
    return shown;
}

/* A player gets to look at the hidden cards that they choose among, and at those in their hands. */
static bool is_offered(struct viewing v, const struct card *card) {
    const rbk_decision *decision = &v.table->decision;
    return decision->player == v.view->state.viewer && !decision->is_host &&
           (decision->kind == RBK_DECISION_CARDS ||
            (is_about_cards(decision->kind) && is_in(v, card->sight.shown))) &&
           pool_has(v.table, OPTIONS, card->info.id);
}

static void show_counters(struct viewing v, uint32_t place, uint32_t id, uint32_t shown_id) {
    struct holder real = {id, place}, shown = {shown_id, place};
    FOR_EACH_COUNTER(counters, v.table, real)
        rbki_change_counters(v.view, shown, renumber(v, counters->kind), counters->count);
}

static void show_card(struct viewing v, const struct card *card) {
    const rbk_card *real = &card->info;
    struct card back = {.info = {.alias = real->alias,
                                 .damage = real->damage,
                                 .owner = real->owner,
                                 .controller = real->controller,
                                 .zone = real->zone,
                                 .flags = RBK_CARD_FACE_DOWN | (real->flags & RBK_CARD_RESTED)}};
    struct visibility visibility = rbki_visibility(card);
    /* A card that is here though its zone is hidden has been offered, and so shows its face. */
    bool shows_face = is_in(v, visibility.sees_face) || !is_in(v, visibility.sees_card);
    struct card *shown = show_item(v, CARDS, shows_face ? card : &back);
    shown->info.id = real->alias;
    if (shows_face && card->altered.is_set) {
        shown->altered = card->altered;
        translate_record(v, &rbki_traits_schema, &shown->altered);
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
        if (alias_in(v, rbki_visibility(card)) || is_offered(v, card))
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
    show_fields(v, &rbki_seat_schema, shown, real);
    rbki_find_bonus(v.view, number);
    if (real->info.mastery_id)
        show_counters(v, RBK_ON_MASTERY_ID, real->info.mastery_id, real->info.mastery_id);
    if (definition && !rbki_find_mastery(v.view, shown->info.mastery)) {
        rbk_definition *copy = APPEND(rbk_definition, v.view, MASTERIES);
        *copy = *definition;
        translate_record(v, &rbki_definition_schema, copy);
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

/* A card that moved after the ability was made may have been hidden, so its alias is secret. */
static uint32_t alias_if_unmoved(struct viewing v, uint32_t card, const struct ability *ability) {
    return alias_now(v, card) <= ability->timestamp ? alias_now(v, card) : 0;
}

/* `info` has the view's numbers for its cards and its text, but still the table's for its names. */
static struct ability *add_to_view(struct viewing v, struct ability_data info,
                                   struct nodes clauses) {
    info.id = COUNT(v.view, ABILITIES) + 1;
    translate_record(v, &rbki_ability_data_schema, &info);
    struct ability *added = rbki_append_ability(v.view, &info, clauses);
    struct node *own_clauses = ITEMS(struct node, v.view, CLAUSES) + added->first_clause;
    added->trait = info.statement ? added->trait : renumber(v, added->trait);
    for (uint32_t i = 0; i < added->clause_nodes; i++)
        own_clauses[i].name = renumber(v, own_clauses[i].name);
    rbki_index_ability(v.view, added);
    return added;
}

/* The X of the resolution that made an ability may be a secret, unless its clauses go by it. */
static bool uses_x(struct nodes clauses, uint32_t roles) {
    FOR_EACH_NODE(clause, clauses)
        if (role_bit(clause) & roles && has_node(clause, NUMBER_X))
            return true;
    return false;
}

static uint32_t show_ability(struct viewing v, const struct ability *real) {
    struct ability_data shown = real->info;
    shown.statement = show_statement(v, real->info.statement);
    shown.hidden_from = 0;
    shown.holder = alias_now(v, real->info.holder);
    shown.card = attached_to(&real->info) == real->info.card
                     ? alias_now(v, real->info.card)
                     : alias_if_unmoved(v, real->info.card, real);
    shown.source = alias_if_unmoved(v, real->info.source, real);
    /* Without its source, an effect's "self" is a card that the view does not have. */
    if (real->info.source && !shown.source && is_about_self(&real->info))
        shown.source = UINT32_MAX;
    struct nodes clauses = clauses_of(v.table, real);
    shown.x = uses_x(clauses, real->roles) ? real->info.x : 0;
    /* A trigger's amount is only the X of its entries, and may have been worked out in secret. */
    if (real->info.kind == RBK_ABILITY_TRIGGERED && real->info.statement && !real->info.per)
        shown.amount = 0;
    struct ability *added = add_to_view(v, shown, clauses);
    added->timestamp = real->timestamp;
    added->used_on_turn = real->used_on_turn;
    added->used_modes = real->used_modes;
    return added->info.id;
}

/* While a view is made, its SCRATCH holds the id that it has given to each real ability. */
static uint32_t *shown_id_of(struct viewing v, const struct ability *real) {
    return &sorted_at(v.view, (uint32_t)(real - ability_at(v.table, 0)))->extra;
}

static void show_abilities(struct viewing v) {
    struct sorted *seen = sorted_at(v.view, 0);
    uint32_t count = 0;
    FOR_EACH_ITEM(struct ability, real, v.table, ABILITIES)
        if (can_see_ability(v, real))
            seen[count++] = (struct sorted){.key = age_of(real)};
    rbki_sort(seen, count);
    for (uint32_t i = 0; i < count; i++) {
        const struct ability *real = find_ability(v.table, (uint32_t)seen[i].key);
        *shown_id_of(v, real) = show_ability(v, real);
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
    show_fields(v, rbki_saved_pools[ENTRIES].items, shown, &known);
}

static void show_play(struct viewing v) {
    FOR_EACH_ITEM(struct defender, defender, v.table, DEFENDERS)
        show_item(v, DEFENDERS, defender);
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
        translate_record(v, &rbki_event_schema, &shown->info);
    }
}

/* A view has no other record of who saw a card, so it keeps just enough for its own questions. */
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
        show_item(v, HISTORY, &known);
    }
}

/* No note may follow a card through a hidden zone, so one is shown only while its cards are
 * unmoved. */
static void show_notes(struct viewing v) {
    FOR_EACH_ITEM(struct note, real, v.table, NOTES) {
        bool is_kept = !real->keeper_card || alias_now(v, real->keeper_card) == real->keeper;
        bool is_in_sight = !real->card || (real->alias && alias_now(v, real->card) == real->alias);
        if (is_kept && is_in_sight && !is_in(v, real->hidden_from))
            show_item(v, NOTES, real);
    }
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
    struct ability *added = add_to_view(v, outline, (struct nodes){0});
    added->is_ending = true;
    return added->info.id;
}

/* A view has the terms whose names its viewer has seen, in an order that tells nothing more. */
static void show_terms(struct viewing v) {
    for (uint32_t name = 1; COUNT(v.table, TERMS) && name < FIRST_HOST_NAME + COUNT(v.view, NAMES);
         name++) {
        if (!is_name(v.view, name))
            continue;
        const char *word = rbki_name_text(v.view, name);
        rbk_name real = rbki_find_name(v.table, span_of(word));
        /* The view has room for all of the table's text and rules, so neither call can fail. */
        if (rbki_find_term(v.table, 0, real) && rbki_has_names_for(v.view, word))
            rbki_import_terms(v.view, v.table, real, NULL);
    }
    rbki_install_rules(v.view, NULL);
}

static uint32_t shown_rule(struct viewing v, const struct ability *real) {
    FOR_EACH_ITEM(struct ability, rule, v.view, RULES)
        if (rbki_is_same_statement(v.view, rule->info.statement, v.table, real->info.statement))
            return rule->info.id;
    return show_hidden_replacement(v, &real->info);
}

static uint32_t shown_option(struct viewing v, uint32_t option) {
    if (is_about_names(v.table->decision.kind))
        return is_name(v.table, option) ? renumber(v, option) : 0;
    const struct card *card = find_card(v.table, option);
    bool is_in_sight =
        v.table->decision.kind == RBK_DECISION_CARDS ||
        (is_about_cards(v.table->decision.kind) && card && is_in(v, card->sight.shown));
    if (is_in_sight && !v.table->decision.is_host)
        return card ? card->info.alias : 0;
    if (is_about_cards(v.table->decision.kind))
        return alias_now(v, option);
    if (v.table->decision.kind != RBK_DECISION_REPLACEMENT &&
        v.table->decision.kind != RBK_DECISION_WAY)
        return option;
    const struct ability *real = find_ability(v.table, option);
    if (!real)
        return 0;
    if (is_rule(&real->info))
        return shown_rule(v, real);
    return can_see_ability(v, real) ? *shown_id_of(v, real)
                                    : show_hidden_replacement(v, &real->info);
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
    v.view->decision.label = renumber(v, decision->label);
    v.view->decision.card = alias_now(v, decision->card);
    /* Whoever chooses a mode gets the text that names the modes. */
    const struct entry *real = rbki_find_entry(v.table, decision->entry);
    struct entry *shown = (struct entry *)rbki_find_entry(v.view, decision->entry);
    if (decision->kind == RBK_DECISION_MODE && shown && !is_in(v, real->hidden_from) &&
        rbki_mode_statement(v.table, real->statement, 1))
        shown->statement = show_statement(v, real->statement);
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
        show_item(v, KNOWN, &facts[order[i].value]);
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
    show_fields(v, &rbki_table_schema, v.view, table);
    show_cards(v);
    for (uint32_t player = 1; player <= table->state.players; player++)
        show_player(v, player);
    show_abilities(v);
    show_play(v);
    show_history(v);
    show_notes(v);
    show_terms(v);
    show_stop(v);
    show_facts(v);
    *view = v.view;
    return RBK_OK;
}
