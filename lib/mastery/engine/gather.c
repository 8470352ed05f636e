/* Finding the abilities that an event concerns. */
#include "mastery/engine/engine.h"
#include "mastery/rules/activity.h"
#include "mastery/state/attack.h"
#include "mastery/state/entries.h"

struct search {
    struct inquiry *ask;
    const rbk_event *event;
    enum gathering wanted;
    uint32_t found; /* This goes on counting when SCRATCH is full. */
};

static void keep(struct search *search, struct sorted item) {
    const rbk_mastery *table = search->ask->table;
    if (search->found < table->pools.of[SCRATCH].capacity)
        *sorted_at(table, search->found) = item;
    search->found++;
}

static void consider(struct search *search, const struct ability *ability, uint32_t bearer) {
    struct sorted item = {.key = age_of(ability)};
    take_step(search->ask);
    if (search->wanted != GATHER_WITHHELD) {
        struct actor actor = rbki_match(search->ask, ability, bearer, search->event);
        item.value = actor.source;
        item.extra = actor.controller;
    } else if (ability->info.kind != RBK_ABILITY_REPEAT &&
               !rbki_match(search->ask, ability, bearer, search->event).controller) {
        item.extra = rbki_why_withheld(search->ask, ability, search->event);
    }
    if (item.extra)
        keep(search, item);
}

/* The unit whose weapons and attack cards share in the event, or 0. */
static uint32_t fighter_in(const rbk_event *event) {
    if (event->kind == RBK_EVENT_ATTACK)
        return event->card;
    return event->kind == RBK_EVENT_HIT || event->kind == RBK_EVENT_KILL ? event->source : 0;
}

/* A card that has just left the set still has the ability for simultaneous events. */
static void consider_leavers(struct search *search, const struct ability *ability, zone_set zones) {
    const rbk_mastery *table = search->ask->table;
    for (uint32_t i = 0; i < COUNT(table, UNMATCHED); i++) {
        const rbk_event *move = &ITEMS(struct logged, table, UNMATCHED)[i].info;
        const struct card *card =
            move->kind == RBK_EVENT_MOVE ? find_card(table, move->card) : NULL;
        if (card && card->left.zone == move->from && !(zones & zone_bit(card->info.zone)))
            consider(search, ability, card->info.id);
    }
}

static void consider_attached(struct search *search, const struct card *card) {
    bool wants_replacements = search->wanted == GATHER_REPLACEMENTS;
    if (!card || !may_hold(card->events, search->event->kind))
        return;
    FOR_EACH_ABILITY(ability, search->ask->table, card->abilities, older)
        if (ability->info.event == search->event->kind &&
            is_replacement(&ability->info) == wants_replacements &&
            is_found_by_card(&ability->info))
            consider(search, ability, 0);
}

/* Considers `given` with that card as its bearer, or if it is null the card's own abilities. */
static void consider_armament(struct search *search, const struct ability *given,
                              const struct card *armament) {
    if (given)
        consider(search, given, armament->info.id);
    else
        consider_attached(search, armament);
}

/* A killer is parted from a weapon or attack card if either of them leaves with the victim. */
static NEVER_INLINE void consider_parted_armaments(struct search *search,
                                                   const struct ability *given) {
    const rbk_mastery *table = search->ask->table;
    const struct card *killer = find_card(table, search->event->source);
    if (killer && killer->marks & CARD_LEFT_ATTACK)
        FOR_EACH_CARD_IN(card, table, zone_bit(RBK_ZONE_FIELD) | zone_bit(RBK_ZONE_INTENT))
            if (rbki_has_killed_with(table, killer, card))
                consider_armament(search, given, card);
    FOR_EACH_ITEM(struct logged, event, table, UNMATCHED) {
        bool has_left = event->info.kind == RBK_EVENT_MOVE && event->info.from == RBK_ZONE_FIELD;
        const struct card *card = has_left ? find_card(table, event->info.card) : NULL;
        if (card != killer && rbki_has_killed_with(table, killer, card))
            consider_armament(search, given, card);
    }
}

/* Considers an ability that is given to a set, for each card that might use it on this event. */
static void consider_bearers(struct search *search, const struct ability *ability) {
    const rbk_mastery *table = search->ask->table;
    const rbk_event *event = search->event;
    if (!is_about_self(&ability->info)) {
        zone_set zones = zones_meant(ability->info.given_zone);
        FOR_EACH_CARD_IN(card, table, zones)
            consider(search, ability, card->info.id);
        consider_leavers(search, ability, zones);
        return;
    }
    uint32_t self = ability->info.filter.subject == RBK_WHO_SELF ? event->card : event->source;
    consider(search, ability, self);
    FOR_EACH_ARMAMENT(armament, table, fighter_in(event))
        if (armament->info.id != self)
            consider(search, ability, armament->info.id);
    if (event->kind == RBK_EVENT_KILL)
        consider_parted_armaments(search, ability);
}

ALWAYS_INLINE void consider_listener(struct search *search, const struct ability *ability) {
    if (ability->info.given_zone)
        consider_bearers(search, ability);
    else
        consider(search, ability, 0);
}

static void consider_listeners(struct search *search, ability_link first) {
    FOR_EACH_ABILITY(ability, search->ask->table, first, next) {
        if (search->ask->limit)
            break;
        consider_listener(search, ability);
    }
}

/* A trigger that is found through its card has been considered for its first kind of event. */
static bool listens_for(const rbk_mastery *table, const struct ability *ability, uint32_t kind) {
    struct nodes clauses = clauses_of(table, ability);
    if (ability->info.event == kind)
        return !is_found_by_card(&ability->info);
    FOR_EACH_NODE(clause, clauses)
        if (clause->role == ROLE_OR_EVENT && (uint32_t)clause->value == kind)
            return true;
    return false;
}

static NEVER_INLINE void consider_several_events(struct search *search) {
    const rbk_mastery *table = search->ask->table;
    FOR_EACH_ABILITY(ability, table, table->listeners.triggers[SEVERAL_EVENTS], next)
        if (take_step(search->ask) && listens_for(table, ability, search->event->kind))
            consider_listener(search, ability);
}

/* A card that is activated or materialized is also played, though only one event is logged. */
static NEVER_INLINE void consider_as_play(struct search *search) {
    const rbk_mastery *table = search->ask->table;
    const rbk_event *logged = search->event;
    rbk_event play = *logged;
    play.kind = RBK_EVENT_PLAY;
    search->event = &play;
    consider_listeners(search, table->listeners.triggers[RBK_EVENT_PLAY]);
    consider_attached(search, find_card(table, play.card));
    consider_several_events(search);
    search->event = logged;
}

/* With `one-or-more`, a rule triggers once for all of a player's cards, and has no source. */
static void consider_together(struct search *search, const struct ability *rule) {
    const rbk_mastery *table = search->ask->table;
    uint32_t players = 0;
    FOR_EACH_BEARER(bearer, table, rule)
        players |= 1U << rbki_match(search->ask, rule, bearer, search->event).controller;
    for (uint32_t player = 1; player <= table->state.players; player++)
        if (players >> player & 1)
            keep(search, (struct sorted){age_of(rule), 0, player});
}

static NEVER_INLINE void consider_rules(struct search *search) {
    const rbk_mastery *table = search->ask->table;
    FOR_EACH_RULE(rule, table, table->rules_on[search->event->kind]) {
        if (search->wanted == GATHER_WITHHELD ||
            is_replacement(&rule->info) != (search->wanted == GATHER_REPLACEMENTS))
            continue;
        if (rule->info.flags & RBK_ABILITY_FLAG_ONE_OR_MORE)
            consider_together(search, rule);
        else if (term_of(table, rule)->kind != TERM_STATUS)
            consider_bearers(search, rule);
        else
            FOR_EACH_BEARER(player, table, rule)
                consider(search, rule, player);
    }
}

rbk_status rbki_gather(rbk_mastery *table, const rbk_event *event, enum gathering wanted) {
    struct search search = {inquiry_of(table), event, wanted, 0};
    const struct listeners *lists = &table->listeners;
    ability_link first =
        (wanted == GATHER_REPLACEMENTS ? lists->replacements : lists->triggers)[event->kind];
    COUNT(table, SCRATCH) = 0;
    if (first)
        consider_listeners(&search, first);
    if (UNLIKELY(table->rules_on[event->kind]))
        consider_rules(&search);
    consider_attached(&search, find_card(table, event->card));
    if (event->source != event->card)
        consider_attached(&search, find_card(table, event->source));
    if (fighter_in(event))
        FOR_EACH_ARMAMENT(armament, table, fighter_in(event))
            if (armament->info.id != event->card && armament->info.id != event->source)
                consider_attached(&search, armament);
    if (UNLIKELY(event->kind == RBK_EVENT_KILL))
        consider_parted_armaments(&search, NULL);
    if (UNLIKELY(lists->triggers[SEVERAL_EVENTS]) && wanted != GATHER_REPLACEMENTS)
        consider_several_events(&search);
    if (UNLIKELY(is_card_played(event)) && wanted != GATHER_REPLACEMENTS)
        consider_as_play(&search);
    /* What was found may be wrong, and the limit is reported in its place. */
    if (search.ask->limit)
        search.found = 0;
    if (search.found > table->pools.of[SCRATCH].capacity) {
        TRY(rbki_reserve(table, SCRATCH, search.found, NULL));
        return rbki_gather(table, event, wanted);
    }
    COUNT(table, SCRATCH) = search.found;
    if (search.found > 1)
        rbki_sort(sorted_at(table, 0), search.found);
    return RBK_OK;
}
