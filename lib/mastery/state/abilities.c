#include "mastery/state/abilities.h"
#include "mastery/state/terms.h"
#include "mastery/state/wording.h"

static ability_link link_to(const rbk_mastery *table, const struct ability *ability) {
    return (ability_link)(ability - ability_at(table, 0) + 1);
}

/* Gives the head of the list that an ability listens in, or null if it is no listener. */
static ability_link *listeners_of(rbk_mastery *table, const struct ability_data *ability) {
    struct listeners *lists = &table->listeners;
    switch (ability->kind) {
    case RBK_ABILITY_STATIC:
        if (!attached_to(ability) && !is_given(ability))
            return &lists->statuses;
        if (is_link(table, ability))
            return &lists->links;
        return is_intercept(table, ability) ? &lists->triggers[RBK_EVENT_ATTACK] : NULL;
    case RBK_ABILITY_ACTIVATED: return &lists->activated;
    case RBK_ABILITY_SILENCE: return &lists->silences;
    case RBK_ABILITY_POWER: return &lists->attack_powers;
    case RBK_ABILITY_TRIGGERED:
        if (argument_of(table, ability->statement, ROLE_OR_EVENT))
            return &lists->triggers[SEVERAL_EVENTS];
        break;
    case RBK_ABILITY_ALTER: return &lists->alterations;
    default: break;
    }
    if (is_found_by_card(ability))
        return NULL;
    if (is_cost_rule(ability))
        return &lists->permits;
    if (is_stat_effect(ability))
        return changes_life(ability) ? &lists->life_changes : &lists->other_changes;
    return &(is_replacement(ability) ? lists->replacements : lists->triggers)[ability->event];
}

static void join_listeners(rbk_mastery *table, struct ability *ability, ability_link *first) {
    ability_link *place = first, link = link_to(table, ability);
    ability->previous = 0;
    /* Players get their abilities listed, in an order that must not depend on the game's past. */
    for (; first == &table->listeners.activated && *place > link;
         place = &linked(table, *place)->next)
        ability->previous = *place;
    ability->next = *place;
    *place = link;
    if (ability->next)
        linked(table, ability->next)->previous = link;
    table->listeners.cost_wording |= ability->wording;
    table->listeners.changed_stats |= stats_changed_by(&ability->info);
}

static void leave_listeners(rbk_mastery *table, struct ability *ability, ability_link *first) {
    *(ability->previous ? &linked(table, ability->previous)->next : first) = ability->next;
    if (ability->next)
        linked(table, ability->next)->previous = ability->previous;
    table->may_life_have_fallen |= ability->checked_for && can_raise(&ability->info);
    ability->checked_for = 0;
    if (!table->listeners.life_changes && !table->listeners.other_changes)
        table->listeners.changed_stats = 0;
    if (!ability->wording)
        return;
    table->listeners.cost_wording = 0;
    FOR_EACH_ABILITY(other, table, *first, next)
        table->listeners.cost_wording |= other->wording;
}

static void set_listening(rbk_mastery *table, struct ability *ability, bool listens) {
    struct listeners *lists = &table->listeners;
    bool changes = listens != ability->is_listening;
    if (!listens && !changes)
        return;
    ability_link *first = listeners_of(table, &ability->info);
    ability->is_listening = listens;
    table->must_review_all |= first == &lists->life_changes || first == &lists->silences;
    if (first == &lists->alterations) {
        table->has_layers = true;
        table->layered_at = 0;
    }
    if (changes && ability->info.kind == RBK_ABILITY_STATIC && is_given(&ability->info))
        lists->given_keywords[ability->info.label % SIEVE_BITS] += listens ? 1 : -1;
    if (!changes || !first)
        return;
    /* A new silence may take from a card the ability that keeps it alive. */
    table->may_life_have_fallen |= first == &lists->silences;
    (listens ? join_listeners : leave_listeners)(table, ability, first);
}

static void listen_if_in_zone(rbk_mastery *table, struct ability *ability) {
    const struct card *holder = find_card(table, ability->info.holder);
    set_listening(table, ability,
                  !holder || works_in(&ability->info, holder->info.zone) ||
                      (holder->left.zone && works_in(&ability->info, holder->left.zone)));
}

/* Siblings are the abilities of one card or mastery. Gives the head of their list, or null. */
static ability_link *siblings_of(rbk_mastery *table, const struct ability_data *ability) {
    if (ability->mastery)
        return &player_of(table, ability->controller)->abilities;
    struct card *card = find_card(table, attached_to(ability));
    return card ? &card->abilities : NULL;
}

/* Adds an ability to what the card that it is attached to is known to have. */
static void sift(struct card *card, const struct ability *ability) {
    if (ability->info.kind == RBK_ABILITY_STATIC && !is_given(&ability->info))
        card->keywords |= sieve_of(ability->info.label);
    if (!is_found_by_card(&ability->info))
        return;
    card->cost_wording |= ability->wording;
    card->changed_stats |= stats_changed_by(&ability->info);
    card->events |= sieve_of(ability->info.event);
}

/* A sieve may hold too much, so it is made anew only when its card leaves the field. */
static void sift_afresh(const rbk_mastery *table, struct card *card) {
    card->keywords = card->events = card->cost_wording = card->changed_stats = 0;
    FOR_EACH_ABILITY(ability, table, card->abilities, older)
        sift(card, ability);
}

/* Siblings stay in the order of their ids, however they came together. */
static void join_siblings(rbk_mastery *table, struct ability *ability) {
    ability_link *place = siblings_of(table, &ability->info), link = link_to(table, ability);
    ability->older = ability->newer = 0;
    if (!place)
        return;
    for (; *place > link; place = &linked(table, *place)->older)
        ability->newer = *place;
    ability->older = *place;
    *place = link;
    if (ability->older)
        linked(table, ability->older)->newer = link;
}

static void leave_siblings(rbk_mastery *table, const struct ability *ability) {
    ability_link *place =
        ability->newer ? &linked(table, ability->newer)->older : siblings_of(table, &ability->info);
    if (place)
        *place = ability->older;
    if (ability->older)
        linked(table, ability->older)->newer = ability->newer;
}

static bool is_temporary(const struct ability_data *ability) {
    return ability->duration != RBK_UNTIL_REMOVED && ability->duration != RBK_UNTIL_MOVED;
}

/* Keeps the table's counts of some kinds of ability, which let it skip work when there are none. */
static void count_ability(rbk_mastery *table, const struct ability_data *ability, uint32_t change) {
    table->temporary_abilities += is_temporary(ability) * change;
    table->bounded_abilities += (ability->duration == RBK_UNTIL_CONDITION_FAILS) * change;
    count_replacement(table, ability, (int)change);
    table->silences += (ability->kind == RBK_ABILITY_SILENCE) * change;
    table->are_layers_fresh = false;
}

void rbki_set_duration(rbk_mastery *table, struct ability *ability, uint8_t duration) {
    table->temporary_abilities -= is_temporary(&ability->info);
    ability->info.duration = duration;
    table->temporary_abilities += is_temporary(&ability->info);
}

/* When an effect on the life of one card comes or goes, that card's damage may become lethal. */
static void check_its_card(rbk_mastery *table, const struct ability_data *ability) {
    struct card *card = changes_life(ability) ? find_on_field(table, attached_to(ability)) : NULL;
    if (card)
        rbki_check_later(table, card);
}

void rbki_index_ability(rbk_mastery *table, struct ability *ability) {
    uint32_t id = ability->info.id;
    struct card *card = find_card(table, attached_to(&ability->info));
    if (card)
        sift(card, ability);
    if (ability->wording & IS_PERMIT && is_found_by_card(&ability->info))
        table->own_permit_zones |= zones_permitted_from(&ability->info);
    join_siblings(table, ability);
    listen_if_in_zone(table, ability);
    count_ability(table, &ability->info, 1);
    check_its_card(table, &ability->info);
    if (is_given(&ability->info))
        *(uint32_t *)rbki_insert(table, GIVEN, rbki_lower_bound(table, GIVEN, id), 1) = id;
}

static void unindex(rbk_mastery *table, struct ability *ability) {
    leave_siblings(table, ability);
    set_listening(table, ability, false);
    count_ability(table, &ability->info, (uint32_t)-1);
    check_its_card(table, &ability->info);
    if (is_given(&ability->info))
        rbki_erase(table, GIVEN, rbki_lower_bound(table, GIVEN, ability->info.id), 1);
}

/* A clause needs no evaluating if the ability's own fields have settled what it says. */
static bool is_settled(const struct ability_data *info, const struct node *clause) {
    switch (clause->role) {
    case ROLE_VALUE: return !info->per;
    case ROLE_WHO: return clause->op != SET_GROUP || info->card;
    case ROLE_GIVEN: return !info->given_zone;
    default: return false;
    }
}

/* Gives a trait that every card must have to pass a clause, or 0. It is a cheap first test. */
static rbk_name trait_needed_by(const struct node *clause) {
    if (clause->op == SET_GROUP)
        FOR_EACH_CHILD(test, clause)
            if (test->op == TEST_TRAIT)
                return test->name;
    return clause->op == TEST_TRAIT ? clause->name : 0;
}

void rbki_note_clauses(const rbk_mastery *table, struct ability *ability) {
    struct nodes clauses = clauses_of(table, ability);
    if (is_cost_rule(&ability->info))
        ability->wording = wording_of(table, ability->info.statement) |
                           (ability->info.kind == RBK_ABILITY_PERMIT ? IS_PERMIT : 0);
    FOR_EACH_NODE(clause, clauses) {
        if (is_settled(&ability->info, clause))
            continue;
        ability->roles |= role_bit(clause);
        if (clause->role == ROLE_VALUE)
            ability->is_a_count = clause->op == NUMBER_COUNT || clause->op == NUMBER_DIFFERENT ||
                                  clause->op == NUMBER_COUNTERS;
        if (!ability->trait && (clause->role == ROLE_ONLY || clause->role == ROLE_WHO))
            ability->trait = trait_needed_by(clause);
    }
}

struct ability *rbki_append_ability(rbk_mastery *table, const struct ability_data *info,
                                    struct nodes clauses) {
    struct ability *added = APPEND(struct ability, table, ABILITIES);
    *added = (struct ability){.info = *info, .first_clause = COUNT(table, CLAUSES)};
    for (; !info->statement && clauses.first != clauses.end; added->clause_nodes++)
        *APPEND(struct node, table, CLAUSES) = *clauses.first++;
    rbki_note_clauses(table, added);
    return added;
}

uint32_t rbki_add_ability(rbk_mastery *table, const struct ability_data *info,
                          struct nodes clauses) {
    struct ability *added = rbki_append_ability(table, info, clauses);
    added->timestamp = table->clock;
    added->info.id = ++table->last_ability;
    rbki_index_ability(table, added);
    return added->info.id;
}

void rbki_remove_ability(rbk_mastery *table, struct ability *ability) {
    unindex(table, ability);
    ability->info.kind = 0;
    table->removed_abilities++;
    table->is_sweep_due = true;
    table->are_checks_due = true;
}

void rbki_remove_abilities(rbk_mastery *table, const ability_link *newest) {
    while (*newest)
        rbki_remove_ability(table, linked(table, *newest));
}

/* Closing the gaps only when they are an eighth of the pool keeps each removal cheap. */
void rbki_sweep_abilities(rbk_mastery *table) {
    uint32_t *count = &COUNT(table, ABILITIES), kept = 0;
    table->is_sweep_due = false;
    for (; table->removed_abilities && !ability_at(table, *count - 1)->info.kind; --*count) {
        table->removed_abilities--;
        COUNT(table, CLAUSES) = ability_at(table, *count - 1)->first_clause;
    }
    if (table->removed_abilities <= *count / 8)
        return;
    table->listeners = (struct listeners){0};
    COUNT(table, CLAUSES) = 0;
    FOR_EACH_ITEM(struct ability, ability, table, ABILITIES) {
        if (!ability->info.kind)
            continue;
        ability_link *siblings = siblings_of(table, &ability->info);
        if (siblings)
            *siblings = 0;
        const struct node *clauses = ITEMS(struct node, table, CLAUSES) + ability->first_clause;
        ability->first_clause = COUNT(table, CLAUSES);
        for (uint32_t i = 0; i < ability->clause_nodes; i++)
            *APPEND(struct node, table, CLAUSES) = clauses[i];
        *ability_at(table, kept++) = *ability;
    }
    *count = kept;
    table->removed_abilities = 0;
    /* A link is a place in the pool, so every list is made anew. */
    FOR_EACH_ITEM(struct ability, ability, table, ABILITIES) {
        ability->is_listening = false;
        join_siblings(table, ability);
        listen_if_in_zone(table, ability);
    }
}

void rbki_use_ability(rbk_mastery *table, struct ability *ability) {
    if (is_rule(&ability->info))
        return;
    ability->info.uses++;
    ability->used_on_turn = table->state.turn;
    if (ability->info.flags & RBK_ABILITY_FLAG_ONCE)
        rbki_remove_ability(table, ability);
}

static void expire(rbk_mastery *table, struct ability *ability, uint32_t duration) {
    struct ability_data *info = &ability->info;
    if (duration == RBK_UNTIL_NEXT_TURN && info->whose_turn != table->state.turn_player)
        return;
    /* An effect that has waited for this turn starts to work, which may change a life. */
    bool has_waited =
        duration == RBK_UNTIL_NEXT_TURN && info->duration == RBK_UNTIL_END_OF_AWAITED_TURN;
    if (has_waited)
        table->must_check_all = table->must_review_all = true;
    if (has_waited ||
        (duration == RBK_UNTIL_NEXT_TURN && info->duration == RBK_UNTIL_END_OF_NEXT_TURN))
        info->duration = RBK_UNTIL_END_OF_TURN;
    else if (info->duration == duration ||
             (duration == RBK_UNTIL_END_OF_TURN && info->duration == RBK_UNTIL_END_OF_COMBAT))
        rbki_remove_ability(table, ability);
}

void rbki_expire_abilities(rbk_mastery *table, uint32_t duration) {
    /* Temporary abilities are recent, so the search from the newest is short. */
    uint32_t unseen = table->temporary_abilities;
    for (uint32_t i = COUNT(table, ABILITIES); unseen && i-- > 0;) {
        struct ability *ability = ability_at(table, i);
        if (ability->info.kind && is_temporary(&ability->info)) {
            unseen--;
            expire(table, ability, duration);
        }
    }
}

void rbki_renew_abilities(rbk_mastery *table, struct card *card) {
    FOR_EACH_ABILITY(ability, table, card->abilities, older) {
        if (is_printed(&ability->info)) {
            ability->timestamp = card->info.alias;
            ability->info.uses = ability->used_on_turn = ability->used_modes = 0;
        }
        listen_if_in_zone(table, ability);
    }
}

void rbki_settle_abilities(rbk_mastery *table, struct card *card) {
    FOR_EACH_ABILITY(ability, table, card->abilities, older) {
        if (ability->is_ending)
            rbki_remove_ability(table, ability);
        else
            listen_if_in_zone(table, ability);
    }
    if (card->former_zone == RBK_ZONE_FIELD)
        sift_afresh(table, card);
}

void rbki_reattach(rbk_mastery *table, struct ability *effect, uint32_t card) {
    unindex(table, effect);
    *(effect->info.holder ? &effect->info.holder : &effect->info.card) = card;
    rbki_index_ability(table, effect);
}

void rbki_hand_over_effects(rbk_mastery *table, struct card *covered, struct card *top) {
    for (struct ability *ability = linked(table, covered->abilities), *older; ability;
         ability = older) {
        older = linked(table, ability->older);
        if (!is_printed(&ability->info))
            rbki_reattach(table, ability, top->info.id);
    }
    /* In the effects that the champion has made, `self` is still the champion. */
    FOR_EACH_ITEM(struct ability, effect, table, ABILITIES) {
        if (!effect->info.kind || effect->info.source != covered->info.id)
            continue;
        unindex(table, effect);
        effect->info.source = top->info.id;
        rbki_index_ability(table, effect);
    }
}
