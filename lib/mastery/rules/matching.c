/* Whether an event fits a trigger or a replacement effect. */
#include "mastery/rules/activity.h"
#include "mastery/rules/expressions.h"
#include "mastery/state/attack.h"
#include "mastery/state/entries.h"

/*
 * As who_fits. With `is_fighting`, "self" also fits if the ability is on an attack card or weapon
 * of that unit, since their On Attack, On Hit and On Kill go by what the unit does.
 */
static bool unit_fits(const rbk_mastery *table, uint32_t who, struct actor actor, uint32_t unit,
                      uint32_t player, bool is_fighting) {
    if (who == RBK_WHO_SELF && is_fighting && unit != actor.source)
        FOR_EACH_ARMAMENT(armament, table, unit)
            if (armament->info.id == actor.source)
                return true;
    return who_fits(who, actor, unit, player);
}

/* The player by whom an event was brought about. */
static uint32_t agent_of(const rbk_mastery *table, const struct card *source,
                         const rbk_event *event) {
    const rbk_entry *resolving = &table->resolving.info;
    if (is_players_own_deed(event))
        return event->player;
    /* A source that has left play is its owner's again, but its ability is not. */
    if (!source || (source->info.id == resolving->source && !is_in_play(source->info.zone)))
        return resolving->controller;
    return position_of(source, true).controller;
}

static bool agent_fits(const rbk_mastery *table, uint32_t who, struct actor actor,
                       const rbk_event *event) {
    const struct card *source = find_card(table, event->source);
    uint32_t player = agent_of(table, source, event);
    if (who == RBK_WHO_SELF && event->kind == RBK_EVENT_KILL &&
        rbki_has_killed_with(table, source, find_card(table, actor.source)))
        return true;
    return unit_fits(table, who, actor, event->source, player, event->kind == RBK_EVENT_HIT);
}

static bool cards_fit(struct inquiry *ask, const struct ability *ability, struct actor actor,
                      const rbk_event *event) {
    const rbk_mastery *table = ask->table;
    uint32_t roles = ability->roles & (ITS_SUBJECTS | ITS_OCCASIONS);
    if (!actor.controller)
        return false;
    /* The only keyword that listens for an event is Intercept. */
    if (ability->info.kind == RBK_ABILITY_STATIC) {
        const struct card *ally = find_on_field(table, actor.source);
        return ally && card_is(ally, RBK_NAME_ALLY) && !(ally->info.flags & RBK_CARD_RESTED) &&
               event->target &&
               rbki_find_defender(table, player_of(table, actor.controller)->info.champion);
    }
    const struct filter *filter = &ability->info.filter;
    bool is_attack = event->kind == RBK_EVENT_ATTACK;
    if (!unit_fits(table, filter->subject, actor, event->card, event->player, is_attack) ||
        (filter->agent && !agent_fits(table, filter->agent, actor, event)))
        return false;
    if (!roles)
        return true;
    const struct card *card = find_card(table, event->card);
    struct scope scope = scope_of(ask, ability, actor, event);
    /* A card that leaves the field is judged as it was there. */
    bool was = card && card->left.zone == RBK_ZONE_FIELD;
    struct nodes clauses = clauses_of(table, ability);
    /* An effect's group keeps the X of the resolution that made it. Only `when` has the event's. */
    if (UNLIKELY(ability->info.origin) && roles & ITS_SUBJECTS) {
        scope.x = ability->info.x;
        if (!ask->evaluator->clauses_hold(&scope, clauses, roles & ITS_SUBJECTS, card, was))
            return false;
        scope.x = event->amount;
        roles &= ITS_OCCASIONS;
    }
    return ask->evaluator->clauses_hold(&scope, clauses, roles, card, was);
}

static bool has_just_moved(const rbk_mastery *table, uint32_t id) {
    const struct card *card = find_card(table, id);
    return card && card->left.zone;
}

struct actor rbki_match(struct inquiry *ask, const struct ability *ability, uint32_t bearer,
                        const rbk_event *event) {
    struct actor actor = {0};
    if (!details_fit(&ability->info, event) || is_used_up(ask->table, ability))
        return actor;
    if (has_just_moved(ask->table, attached_to(&ability->info)) ||
        (bearer && has_just_moved(ask->table, bearer)))
        actor = rbki_actor_for(ask, ability, bearer, true);
    if (!actor.controller)
        actor = rbki_actor_for(ask, ability, bearer, false);
    return cards_fit(ask, ability, actor, event) ? actor : (struct actor){0};
}

uint16_t rbki_why_withheld(struct inquiry *ask, const struct ability *ability,
                           const rbk_event *event) {
    bool looks_back = rbki_actor_in_place(ask->table, ability, true).controller;
    struct actor actor = rbki_actor_in_place(ask->table, ability, looks_back);
    if (ability->info.given_zone || !details_fit(&ability->info, event) ||
        !cards_fit(ask, ability, actor, event))
        return 0;
    if (!rbki_unlocked_actor(ask, ability, looks_back).controller)
        return RBK_CAUSE_LOCKED;
    if (!rbki_actor(ask, ability, looks_back).controller)
        return RBK_CAUSE_SILENCED;
    return is_used_up(ask->table, ability) ? RBK_CAUSE_USED_UP : 0;
}
