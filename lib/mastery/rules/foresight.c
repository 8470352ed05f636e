#include "mastery/rules/foresight.h"

static const struct ability *first_on(const rbk_mastery *table, uint32_t id, uint32_t event) {
    const struct card *card = find_card(table, id);
    return card && may_hold(card->events, event) ? linked(table, card->abilities) : NULL;
}

static const struct ability *next_in_list(const rbk_mastery *table, const rbk_event *action,
                                          struct effect_cursor at) {
    switch (at.list) {
    case LISTENING:
        return linked(table,
                      at.effect ? at.effect->next : table->listeners.replacements[action->kind]);
    case AMONG_RULES:
        return rule_at(table, at.effect ? at.effect->next : table->rules_on[action->kind]);
    default:
        return at.effect ? linked(table, at.effect->older)
                         : first_on(table, at.list == ON_ITS_CARD ? action->card : action->source,
                                    action->kind);
    }
}

bool rbki_next_effect(const rbk_mastery *table, uint32_t kind, const rbk_event *action,
                      struct effect_cursor *at) {
    while (at->list <= AMONG_RULES) {
        at->effect = next_in_list(table, action, *at);
        if (!at->effect) {
            at->list++;
            continue;
        }
        /* A card's list also has the abilities that listen, and those have been visited. */
        const struct ability_data *info = &at->effect->info;
        bool is_new = at->list == LISTENING || at->list == AMONG_RULES || is_found_by_card(info);
        if (info->kind == kind && info->event == action->kind && is_new)
            return true;
    }
    return false;
}

struct actor rbki_actor_meeting(struct inquiry *ask, const struct ability *effect,
                                const rbk_event *action) {
    if (is_shared_rule(effect)) {
        struct actor actor = {0};
        FOR_EACH_BEARER(bearer, ask->table, effect)
            actor = actor.controller ? actor : rbki_match(ask, effect, bearer, action);
        return actor;
    }
    bool is_of_source = effect->info.filter.agent == RBK_WHO_SELF && action->source;
    return rbki_match(ask, effect, is_of_source ? action->source : action->card, action);
}

bool rbki_would_meet(struct inquiry *ask, uint32_t kind, const rbk_event *action) {
    FOR_EACH_EFFECT(each, ask->table, kind, action)
        if (rbki_actor_meeting(ask, each.effect, action).controller)
            return true;
    return false;
}
