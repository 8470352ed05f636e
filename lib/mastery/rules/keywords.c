#include "mastery/rules/keywords.h"

#include "mastery/rules/activity.h"
#include "mastery/rules/expressions.h"
#include "mastery/state/attack.h"
#include "mastery/state/counters.h"
#include "mastery/state/entries.h"
#include "mastery/state/names.h"

/* A search for the instances of a keyword or status. */
struct tally {
    struct inquiry *ask;
    uint32_t kind, label;
    bool looks_back;
    uint32_t only; /* If this is not 0, the amount is that of this instance alone, from 1. */
    struct keyword sum;
};

static void count(struct tally *tally, int32_t amount) {
    struct keyword *sum = &tally->sum;
    uint32_t traits =
        sum->is_there ? traits_of_term(tally->ask->table, tally->kind, tally->label) : 0;
    sum->is_there = true;
    sum->instances++;
    if (tally->only)
        sum->amount = sum->instances == tally->only ? amount : sum->amount;
    else if (traits & TERM_HIGHEST)
        sum->amount = amount > sum->amount ? amount : sum->amount;
    else if (traits & TERM_LOWEST)
        sum->amount = amount < sum->amount ? amount : sum->amount;
    else
        sum->amount = as_number(tally->ask, (int64_t)sum->amount + amount);
}

static bool is_instance(const struct tally *tally, const struct ability *ability) {
    return ability->info.kind == RBK_ABILITY_STATIC && ability->info.label == tally->label;
}

/* Keywords such as "Rai Lineage" and "Tera Imbue" are too many to have a definition each. */
static bool is_about_playing(const struct tally *tally) {
    const rbk_mastery *table = tally->ask->table;
    span kind;
    return (rbki_name_ends_in(table, tally->label, "Lineage", &kind) ||
            rbki_name_ends_in(table, tally->label, "Imbue", &kind)) &&
           !span_is_empty(kind);
}

/* Some keywords are had in every zone, although the ability that names them says no zone. */
static bool is_had_anywhere(const struct tally *tally, const struct card *card,
                            const struct ability *ability) {
    return card->info.zone != RBK_ZONE_FIELD && ability->info.zone == RBK_ZONE_FIELD &&
           !is_given(&ability->info) &&
           (traits_of_term(tally->ask->table, TERM_KEYWORD, tally->label) & TERM_ANYWHERE ||
            is_about_playing(tally)) &&
           rbki_card_has_ability(tally->ask, card, ability);
}

static void count_on_card(struct tally *tally, const struct card *card,
                          const struct ability *ability) {
    struct actor actor = rbki_actor_for(tally->ask, ability, card->info.id, tally->looks_back);
    if (!actor.controller && is_had_anywhere(tally, card, ability))
        actor = (struct actor){card->info.id, card->info.controller};
    if (actor.controller && actor.source == card->info.id)
        count(tally, rbki_amount_of(tally->ask, ability, actor, card, NULL));
}

static struct keyword tally_card(struct tally tally, const struct card *card) {
    const rbk_mastery *table = tally.ask->table;
    if (position_of(card, tally.looks_back).is_face_down)
        return tally.sum;
    FOR_EACH_ABILITY(ability, table, card->abilities, older)
        if (is_instance(&tally, ability) && !is_given(&ability->info))
            count_on_card(&tally, card, ability);
    if (table->listeners.given_keywords[tally.label % SIEVE_BITS])
        for (uint32_t i = 0; i < COUNT(table, GIVEN); i++)
            if (is_instance(&tally, given_at(table, i)))
                count_on_card(&tally, card, given_at(table, i));
    return tally.sum;
}

static struct keyword tally_player(struct tally tally, uint32_t player) {
    const rbk_mastery *table = tally.ask->table;
    FOR_EACH_ABILITY(ability, table, table->listeners.statuses, next) {
        if (!is_instance(&tally, ability) || ability->info.controller != player)
            continue;
        struct actor actor = rbki_actor(tally.ask, ability, false);
        if (actor.controller)
            count(&tally, rbki_amount_of(tally.ask, ability, actor, NULL, NULL));
    }
    return tally.sum;
}

struct keyword rbki_tally_keyword(struct inquiry *ask, const struct card *card, uint32_t label) {
    return tally_card((struct tally){.ask = ask, .kind = TERM_KEYWORD, .label = label}, card);
}

struct keyword rbki_status(struct inquiry *ask, uint32_t player, uint32_t label) {
    return tally_player((struct tally){.ask = ask, .kind = TERM_STATUS, .label = label}, player);
}

struct keyword rbki_keyword_of_party(struct inquiry *ask, uint32_t card, uint32_t player,
                                     uint32_t label) {
    const struct card *found = find_card(ask->table, card);
    struct question question = {.subject = found ? card : player,
                                .about = (found ? ABOUT_KEYWORD : ABOUT_STATUS) + label};
    struct keyword keyword;
    do
        keyword = !begin_question(ask, &question) ? (struct keyword){0}
                  : found                         ? keyword_of(ask, found, label)
                                                  : rbki_status(ask, player, label);
    while (must_ask_again(ask, &question));
    return keyword;
}

uint32_t rbki_next_bearer(const rbk_mastery *table, const struct ability *rule, uint32_t after) {
    if (term_of(table, rule)->kind == TERM_STATUS)
        return after < table->state.players ? after + 1 : 0;
    const struct card *next = find_card(table, after);
    do
        next = next_card(table, zones_meant(rule->info.given_zone), next);
    while (next && !may_bear(table, next, rule));
    return next ? next->info.id : 0;
}

/* What an actor has of a rule's term. A kind of counter counts as one instance. */
static struct keyword tally_term(struct inquiry *ask, const struct ability *rule,
                                 struct actor actor, bool looks_back, uint32_t only) {
    const struct term *term = term_of(ask->table, rule);
    const struct card *card = find_card(ask->table, actor.source);
    struct tally tally = {ask, term->kind, term->name, looks_back, only, {0}};
    if (term->kind == TERM_STATUS)
        return tally_player(tally, actor.controller);
    if (!card)
        return tally.sum;
    if (term->kind == TERM_KEYWORD)
        return tally_card(tally, card);
    uint32_t place = looks_back && card->left.zone ? RBK_ON_LAST_KNOWN : RBK_ON_CARD;
    int32_t counters =
        rbki_count_counters(ask->table, (struct holder){actor.source, place}, term->name);
    return (struct keyword){counters > 0, counters, counters > 0};
}

struct actor rbki_rule_actor(struct inquiry *ask, const struct ability *rule, uint32_t bearer,
                             bool looks_back) {
    const rbk_mastery *table = ask->table;
    const struct card *card = find_card(table, bearer);
    struct actor actor = {0};
    if (term_of(table, rule)->kind == TERM_STATUS)
        actor.controller = is_player(table, bearer) ? (uint16_t)bearer : 0;
    else if (card && may_bear(table, card, rule) &&
             zone_fits(rule->info.given_zone, position_of(card, looks_back).zone))
        actor = (struct actor){bearer, position_of(card, looks_back).controller};
    if (actor.source && is_borrowed(ask, bearer))
        actor.controller = ask->borrower;
    bool works = do_abilities_work_for(table, actor.controller) &&
                 tally_term(ask, rule, actor, looks_back, 0).is_there &&
                 clauses_allow(ask, rule, actor, ITS_CONDITIONS, NULL, false);
    return works ? actor : (struct actor){0};
}

/* A card that has just moved triggers with what it had before, or else with what it has now. */
static struct keyword tally_triggered(struct inquiry *ask, const struct ability *rule,
                                      struct actor actor, uint32_t only) {
    struct keyword before = tally_term(ask, rule, actor, true, only);
    return before.is_there ? before : tally_term(ask, rule, actor, false, only);
}

static bool triggers_separately(const rbk_mastery *table, const struct ability *rule) {
    return term_of(table, rule)->traits & TERM_SEPARATE &&
           !(rule->info.flags & RBK_ABILITY_FLAG_ONE_OR_MORE);
}

uint32_t rbki_times_rule_triggers(struct inquiry *ask, const struct ability *rule,
                                  struct actor actor) {
    return triggers_separately(ask->table, rule) ? tally_triggered(ask, rule, actor, 0).instances
                                                 : 1;
}

int32_t rbki_x_of_rule(struct inquiry *ask, const struct ability *rule, struct actor actor,
                       uint32_t number) {
    uint32_t instances = rbki_times_rule_triggers(ask, rule, actor);
    uint32_t only = instances > 1 ? 1 + number % instances : 0;
    return as_signed_amount(ask, tally_triggered(ask, rule, actor, only).amount);
}

struct keyword rbki_fighting_keyword(struct inquiry *ask, uint32_t unit, enum known_word word) {
    const rbk_mastery *table = ask->table;
    const struct card *fighter = table->words[word] ? find_on_field(table, unit) : NULL;
    if (!fighter)
        return (struct keyword){0};
    struct keyword sum = keyword_of(ask, fighter, table->words[word]);
    FOR_EACH_ARMAMENT(armament, table, unit)
        add_keyword(ask, &sum, keyword_of(ask, armament, table->words[word]));
    return sum;
}

bool rbki_find_interdiction(struct inquiry *ask) {
    const rbk_mastery *table = ask->table;
    FOR_EACH_CARD_IN(card, table, is_guest(table) ? 0 : zone_bit(RBK_ZONE_STACK))
        if ((card->info.states & RBK_STATE_BESTOWED || has_word(ask, card, WORD_INTERDICTION)) &&
            has_stacked_activation(table, card))
            return true;
    return false;
}
