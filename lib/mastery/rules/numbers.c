/* The evaluator's numbers. */

#include "mastery/rules/comparisons.h"
#include "mastery/rules/entry_sets.h"
#include "mastery/rules/funds.h"
#include "mastery/rules/last_known.h"
#include "mastery/rules/recall.h"
#include "mastery/rules/sets.h"
#include "mastery/rules/spell_levels.h"

static int32_t count_cards(struct scope *scope, const struct node *set) {
    const rbk_mastery *table = scope->ask->table;
    if (set->op == SET_ENTRIES)
        return rbki_count_entries(scope, set);
    int32_t count = 0;
    FOR_EACH_IN_SET(each, scope, set)
        count++;
    if (!table->state.is_view || set->op != SET_GROUP)
        return count;
    /* A view lacks the cards of hidden zones, but knows their number. A blank stands for each. */
    for (uint32_t player = 1; player <= table->state.players; player++) {
        for (uint32_t zone = RBK_ZONE_DECK; zone <= RBK_ZONE_MEMORY; zone++) {
            struct card blank = {.info = {.owner = (uint16_t)player,
                                          .controller = (uint16_t)player,
                                          .zone = (uint16_t)zone,
                                          .flags = RBK_CARD_FACE_DOWN}};
            if (!is_zone_hidden(table, player, zone) ||
                !rbki_is_in_group(scope, set, &blank, false))
                continue;
            count += (int32_t)zone_of(table, player, zone)->count;
            FOR_EACH_CARD(face_up, table, player, zone)
                count--;
        }
    }
    return count;
}

static int32_t count_counters(struct scope *scope, const struct node *number) {
    const rbk_mastery *table = scope->ask->table;
    const struct node *holder = number + 1;
    int64_t sum = 0;
    if (holder->op >= SET_SELF && holder->op != SET_NAMED) {
        FOR_EACH_IN_SET(each, scope, holder)
            sum += counters_of(table, each.card, number->name,
                               holder->op != SET_GROUP &&
                                   rbki_is_last_known(scope, holder, each.card));
        return as_number(scope->ask, sum);
    }
    struct party party = rbki_party(scope, holder);
    if (party.card)
        return counters_on(table, party.card, number->name);
    bool has_mastery =
        is_player(table, party.player) &&
        (!party.mastery || party.mastery == player_of(table, party.player)->info.mastery);
    return has_mastery ? counters_on_mastery(table, party.player, number->name) : 0;
}

static int32_t count_influence(struct scope *scope, const struct node *whose) {
    uint16_t player = rbki_party(scope, whose).player;
    return is_player(scope->ask->table, player) ? influence_of(scope->ask->table, player) : 0;
}

/* Revealing a face-down card shows its face, so `the revealed` is read from a face-up stand-in. */
static const struct card *as_shown(const struct node *set, const struct card *card,
                                   struct card *stand_in) {
    if (set->op != SET_HANDLED || set->value != IS_REVEALED || !is_face_down(card))
        return card;
    *stand_in = *card;
    stand_in->info.flags &= ~RBK_CARD_FACE_DOWN;
    return stand_in;
}

/* The total, least and greatest of a stat over a set, counting only values above a floor. */
struct spread {
    int64_t total, least, greatest;
    sieve values;
    bool is_empty;
};

static struct spread spread_of(struct scope *scope, const struct node *number, int64_t floor) {
    struct spread spread = {.is_empty = true};
    FOR_EACH_IN_SET(each, scope, number + 1) {
        bool was = number[1].op != SET_GROUP && rbki_is_last_known(scope, number + 1, each.card);
        struct card stand_in;
        struct stat stat = rbki_read_stat(scope->ask, as_shown(number + 1, each.card, &stand_in),
                                          (uint32_t)number->value, was);
        if (number->value == RBK_STAT_LEVEL && is_champion(scope->ask->table, each.card))
            stat.value =
                as_number(scope->ask, (int64_t)stat.value +
                                          rbki_spell_levels(scope, each.card->info.controller));
        if (!stat.is_there || stat.value <= floor)
            continue;
        spread.total += stat.value;
        spread.values |= sieve_of((uint32_t)stat.value);
        if (spread.is_empty || stat.value < spread.least)
            spread.least = stat.value;
        if (spread.is_empty || stat.value > spread.greatest)
            spread.greatest = stat.value;
        spread.is_empty = false;
    }
    return spread;
}

/* One pass counts the values from 0 to 63, as nearly all are. Each other value takes another. */
static int32_t count_different(struct scope *scope, const struct node *number) {
    if (number->value >= ASPECT_NAME)
        return rbki_count_different_names(scope, number);
    struct spread rest = spread_of(scope, number, INT64_MIN);
    int32_t count = 0;
    if (rest.least >= 0 && rest.greatest < SIEVE_BITS) {
        for (; rest.values; count++)
            rest.values &= rest.values - 1;
        return count;
    }
    for (; !rest.is_empty; count++)
        rest = spread_of(scope, number, rest.least);
    return count;
}

static int32_t chain_value(struct scope *scope, const struct node *chain) {
    int64_t value = 0;
    bool has_held = false;
    FOR_EACH_CHILD(term, chain) {
        int64_t next = term->role == BY_IF ? scope->ask->evaluator->holds(scope, term)
                                           : rbki_number(scope, term);
        switch (term->role) {
        case BY_ELSE: value = has_held ? value : next; break;
        case BY_IF: has_held = next; /* fall through */
        case BY_TIMES: value *= next; break;
        case BY_MINUS: value -= next; break;
        case BY_PER: value = next ? value / next : 0; break;
        case BY_UP_TO: value = value < next ? value : next; break;
        default: value += next; break;
        }
        value = as_number(scope->ask, value);
    }
    return (int32_t)value;
}

static struct keyword keyword_meant(struct scope *scope, const struct node *phrase) {
    struct party party = rbki_party(scope, phrase + 1);
    const struct card *card = find_card(scope->ask->table, party.card);
    struct keyword former;
    if (card && rbki_is_last_known(scope, phrase + 1, card) &&
        rbki_recall_keyword(scope->ask->table, card, phrase->name, &former))
        return former;
    return rbki_keyword_of_party(scope->ask, party.card, party.player, phrase->name);
}

int32_t rbki_level_seen(struct scope *scope) {
    return as_number(scope->ask, (int64_t)rbki_lv(scope->ask, scope->you) +
                                     rbki_spell_levels(scope, scope->you));
}

int32_t rbki_number(struct scope *scope, const struct node *number) {
    take_step(scope->ask);
    switch (number->op) {
    case NUMBER_X: return scope->x;
    case NUMBER_AMOUNT: return scope->entry ? scope->ask->table->own_outcome.amount : 0;
    case NUMBER_USES:
        return as_number(scope->ask, scope->entry     ? scope->entry->uses
                                     : scope->ability ? scope->ability->uses
                                                      : 0);
    case NUMBER_MODE: return scope->entry ? scope->entry->mode : 0;
    case NUMBER_FUNDS: return rbki_funds_in_text(scope);
    case NUMBER_CHAIN: return chain_value(scope, number);
    case NUMBER_COUNT: return count_cards(scope, number + 1);
    case NUMBER_TOTAL: return as_number(scope->ask, spread_of(scope, number, INT64_MIN).total);
    case NUMBER_LEAST: return (int32_t)spread_of(scope, number, INT64_MIN).least;
    case NUMBER_GREATEST: return (int32_t)spread_of(scope, number, INT64_MIN).greatest;
    case NUMBER_DIFFERENT: return count_different(scope, number);
    case NUMBER_COUNTERS: return count_counters(scope, number);
    case NUMBER_OF_EVENTS: return rbki_tally_events(scope, number + 1).count;
    case NUMBER_IN_EVENTS: return rbki_tally_events(scope, number + 1).amount;
    case NUMBER_OF_OBJECTS: return rbki_count_objects_in_events(scope, number + 1);
    case NUMBER_REMEMBERED: return rbki_remembered_number(scope, number->name);
    case NUMBER_INFLUENCE: return count_influence(scope, number + 1);
    case NUMBER_LV: return is_player(scope->ask->table, scope->you) ? rbki_level_seen(scope) : 0;
    case NUMBER_KEYWORD: return keyword_meant(scope, number).amount;
    case NUMBER_INSTANCES: return (int32_t)keyword_meant(scope, number).instances;
    default: return number->value;
    }
}
