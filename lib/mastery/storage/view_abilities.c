/* The abilities, keywords, counters and statuses that a view has. */
#include "mastery/effects/effects.h"
#include "mastery/language/carried.h"
#include "mastery/state/abilities.h"
#include "mastery/state/terms.h"
#include "mastery/storage/viewing.h"

bool rbki_can_see_ability(const rbk_mastery *table, const struct ability *ability,
                          uint32_t viewer) {
    const struct card *card = find_card(table, attached_to(&ability->info));
    if (!ability->info.kind || ability->is_ending || ability->info.hidden_from >> viewer & 1)
        return false;
    if (!card)
        return true;
    struct visibility visibility = rbki_visibility(card);
    return visibility.sees_card >> viewer & 1 &&
           (!ability->info.holder || visibility.sees_face >> viewer & 1);
}

/* A card that moved after the ability was made may have been hidden, so its alias is secret. */
static uint32_t alias_if_unmoved(struct viewing v, uint32_t card, const struct ability *ability) {
    return alias_now(v, card) <= ability->timestamp ? alias_now(v, card) : 0;
}

/* `info` has the view's numbers for its cards and its text, but still the table's for its names. */
static struct ability *add_to_view(struct viewing v, struct ability_data info,
                                   struct nodes clauses) {
    info.id = COUNT(v.view, ABILITIES) + 1;
    rbki_translate_record(v, &rbki_ability_data_schema, &info);
    struct ability *added = rbki_append_ability(v.view, &info, clauses);
    struct node *own_clauses = ITEMS(struct node, v.view, CLAUSES) + added->first_clause;
    added->trait = info.statement ? added->trait : rbki_renumber(v, added->trait);
    for (uint32_t i = 0; i < added->clause_nodes; i++)
        own_clauses[i].name = rbki_renumber(v, own_clauses[i].name);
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
    shown.statement = rbki_show_statement(v, real->info.statement);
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

void rbki_show_abilities(struct viewing v) {
    struct sorted *seen = sorted_at(v.view, 0);
    uint32_t count = 0;
    FOR_EACH_ITEM(struct ability, real, v.table, ABILITIES)
        if (rbki_can_see_ability(v.table, real, v.view->state.viewer))
            seen[count++] = (struct sorted){.key = age_of(real)};
    rbki_sort(seen, count);
    for (uint32_t i = 0; i < count; i++) {
        const struct ability *real = find_ability(v.table, (uint32_t)seen[i].key);
        *shown_id_of(v, real) = show_ability(v, real);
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

void rbki_show_terms(struct viewing v) {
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

uint32_t rbki_shown_ability(struct viewing v, uint32_t id) {
    const struct ability *real = find_ability(v.table, id);
    if (!real)
        return 0;
    if (is_rule(&real->info))
        return shown_rule(v, real);
    return rbki_can_see_ability(v.table, real, v.view->state.viewer)
               ? *shown_id_of(v, real)
               : show_hidden_replacement(v, &real->info);
}
