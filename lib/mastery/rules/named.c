/* What a name in a script stands for. Card files name nothing but masteries. */
#include "mastery/rules/activity.h"
#include "mastery/rules/expressions.h"
#include "mastery/state/entries.h"
#include "mastery/state/names.h"

enum likeness {
    UNLIKE,
    BY_SHORT_NAME,
    BY_FULL_NAME
};

static enum likeness likeness_of(const rbk_mastery *table, const char *given, uint32_t name) {
    const char *text = rbki_name_text(table, name);
    if (*text && span_matches(span_of(given), text))
        return BY_FULL_NAME;
    return rbki_is_short_name(given, text) ? BY_SHORT_NAME : UNLIKE;
}

/* A script tells two copies apart by giving one another name, which is kept in its tag. */
static uint32_t name_in_scripts(const struct card *card) {
    return card->info.tag ? card->info.tag : card->info.name;
}

/* "Servant#2" is the second oldest Servant. Cuts the number off `name` and gives it, or 0. */
static uint32_t place_in_name(span *name) {
    const char *mark = strrchr(name->at, '#');
    uint32_t place = 0;
    for (const char *at = mark; at && *++at;)
        place =
            is_digit(*at) && place < LAST_ID / 10 ? 10 * place + (uint32_t)(*at - '0') : LAST_ID;
    name->end = mark ? mark : name->end;
    return place;
}

rbk_status rbki_card_named(const rbk_mastery *table, const char *name, uint32_t *card,
                           rbk_error *error) {
    enum likeness best = BY_SHORT_NAME;
    unsigned count = 0;
    *card = 0;
    FOR_EACH_CARD_IN(each, table, ALL_ZONES) {
        enum likeness likeness = likeness_of(table, name, name_in_scripts(each));
        if (likeness < best)
            continue;
        count = likeness > best ? 1 : count + 1;
        best = likeness;
        *card = each->info.id;
    }
    span stem = span_of(name);
    uint32_t place = count ? 0 : place_in_name(&stem);
    for (uint32_t i = 0; place && i < COUNT(table, CARDS); i++) {
        const struct card *each = &ITEMS(struct card, table, CARDS)[i];
        if (zone_bit(each->info.zone) & ALL_ZONES &&
            span_matches(stem, rbki_name_text(table, name_in_scripts(each))) && !--place)
            *card = each->info.id;
    }
    if (count > 1)
        return FAIL_NAME(error, "%u cards are called '%.*s'; tell them apart with 'as'", count,
                         QUOTED(span_of(name)));
    return RBK_OK;
}

static uint32_t name_of_source(const rbk_mastery *table, const rbk_entry *entry) {
    const struct card *source = find_card(table, entry->source);
    return source ? name_in_scripts(source) : entry->source_name;
}

uint32_t rbki_entry_named(const rbk_mastery *table, const char *name) {
    uint32_t found = 0;
    for (uint32_t i = table->stacked; i-- > 0;) {
        const rbk_entry *entry = &entry_at(table, i)->info;
        uint32_t card_name = name_of_source(table, entry);
        enum likeness own = likeness_of(table, name, entry->label ? entry->label : card_name);
        if (own == BY_FULL_NAME)
            return entry->id;
        if (!found && (own || likeness_of(table, name, card_name)))
            found = entry->id;
    }
    span stem = span_of(name);
    uint32_t place = found ? 0 : place_in_name(&stem);
    for (uint32_t i = 0; place && i < table->stacked; i++) {
        const rbk_entry *entry = &entry_at(table, i)->info;
        uint32_t own = entry->label ? entry->label : name_of_source(table, entry);
        if (span_matches(stem, rbki_name_text(table, own)) && !--place)
            return entry->id;
    }
    return found;
}

uint32_t rbki_ability_named(struct inquiry *ask, uint32_t label, uint32_t card, uint32_t player) {
    const rbk_mastery *table = ask->table;
    uint32_t found = 0;
    if (!card)
        FOR_EACH_ABILITY(ability, table, player_of(table, player)->abilities, older)
            found = ability->info.label == label ? ability->info.id : found;
    for (uint32_t i = COUNT(table, ABILITIES); !found && i-- > 0;) {
        const struct ability_data *ability = &ability_at(table, i)->info;
        const struct card *holder = find_card(table, ability->holder);
        uint32_t controller = holder ? holder->info.controller : ability->controller;
        if (ability->kind && ability->label == label &&
            (card ? ability->holder == card : controller == player))
            found = ability->id;
    }
    FOR_EACH_ABILITY(given, table, card ? table->listeners.activated : 0, next)
        if (!found && given->info.label == label && is_given(&given->info) &&
            rbki_actor_for(ask, given, card, false).source == card)
            found = given->info.id;
    FOR_EACH_ITEM(struct ability, rule, table, RULES)
        if (!found && card && rule->info.kind == RBK_ABILITY_ACTIVATED && rule->info.label == label)
            found = rule->info.id;
    return found;
}
