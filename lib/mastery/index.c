#include "mastery/abilities.h"
#include "mastery/cards.h"

struct ability *rbki_search_ability(const rbk_mastery *table, uint32_t id) {
    uint32_t index = rbki_lower_bound(table, ABILITIES, id);
    struct ability *ability = &ITEMS(struct ability, table, ABILITIES)[index];
    bool is_found = index < COUNT(table, ABILITIES) && ability->info.id == id && ability->info.kind;
    return is_found ? ability : NULL;
}

bool rbki_is_found_by_anchor(const struct terms *ability) {
    if (!ability->holder)
        return anchor_of(ability);
    return !(ability->flags & RBK_ABILITY_FLAG_GRANTED) &&
           (ability->subject == RBK_WHO_SELF || ability->agent == RBK_WHO_SELF);
}

/* The head of the list that it listens in; null if it never does. */
static uint32_t *listeners_of(rbk_mastery *table, const struct terms *ability) {
    switch (ability->kind) {
    case RBK_ABILITY_STATIC:
    case RBK_ABILITY_ACTIVATED: return NULL;
    case RBK_ABILITY_SILENCE: return &table->listeners[SILENCE_LISTENERS];
    case RBK_ABILITY_POWER: return &table->listeners[POWER_LISTENERS];
    default: break;
    }
    if (rbki_is_found_by_anchor(ability))
        return NULL;
    return &table
                ->listeners[ability->event + (is_replacement(ability) ? REPLACEMENT_LISTENERS : 0)];
}

static void set_listening(rbk_mastery *table, struct ability *ability, bool listens) {
    uint32_t *first = listeners_of(table, &ability->info), id = ability->info.id;
    if (!first || listens == (ability->previous || *first == id))
        return;
    if (listens)
        ability->next = *first;
    struct ability *before = find_ability(table, ability->previous);
    struct ability *after = find_ability(table, ability->next);
    *(before ? &before->next : first) = listens ? id : ability->next;
    if (after)
        after->previous = listens ? id : ability->previous;
    ability->previous = 0;
}

static void listen_if_in_zone(rbk_mastery *table, struct ability *ability) {
    const struct card *holder = find_card(table, ability->info.holder);
    set_listening(table, ability,
                  !holder || works_in(&ability->info, holder->info.zone) ||
                      (holder->left.zone && works_in(&ability->info, holder->left.zone)));
}

/* The head of the list of its card or its mastery; null if it has neither. */
static uint32_t *siblings_of(rbk_mastery *table, const struct terms *ability) {
    if (ability->mastery)
        return &player_of(table, ability->controller)->abilities;
    struct card *anchor = find_card(table, anchor_of(ability));
    return anchor ? &anchor->abilities : NULL;
}

/* Siblings stay in the order of their ids, however they came together. */
static uint32_t *place_among_siblings(rbk_mastery *table, const struct ability *ability) {
    uint32_t *link = siblings_of(table, &ability->info);
    while (link && *link > ability->info.id)
        link = &find_ability(table, *link)->older;
    return link;
}

static bool is_temporary(const struct terms *ability) {
    return ability->duration == RBK_UNTIL_END_OF_COMBAT ||
           ability->duration == RBK_UNTIL_END_OF_TURN;
}

void rbki_index_ability(rbk_mastery *table, struct ability *ability) {
    uint32_t *link = place_among_siblings(table, ability);
    if (link) {
        ability->older = *link;
        *link = ability->info.id;
    }
    listen_if_in_zone(table, ability);
    table->temporary_abilities += is_temporary(&ability->info);
    table->silences += ability->info.kind == RBK_ABILITY_SILENCE;
}

static void unindex(rbk_mastery *table, struct ability *ability) {
    uint32_t *link = place_among_siblings(table, ability);
    if (link)
        *link = ability->older;
    set_listening(table, ability, false);
    table->temporary_abilities -= is_temporary(&ability->info);
    table->silences -= ability->info.kind == RBK_ABILITY_SILENCE;
}

uint32_t rbki_add_ability(rbk_mastery *table, const struct terms *ability) {
    struct ability *added = APPEND(struct ability, table, ABILITIES);
    *added = (struct ability){.info = *ability, .timestamp = table->clock};
    added->info.id = ++table->last_ability;
    rbki_index_ability(table, added);
    return added->info.id;
}

void rbki_remove_ability(rbk_mastery *table, struct ability *ability) {
    unindex(table, ability);
    ability->info.kind = 0;
    table->removed_abilities++;
    table->are_checks_due = true;
}

void rbki_remove_abilities(rbk_mastery *table, const uint32_t *newest) {
    while (*newest)
        rbki_remove_ability(table, find_ability(table, *newest));
}

void rbki_sweep_abilities(rbk_mastery *table) {
    struct ability *abilities = ITEMS(struct ability, table, ABILITIES);
    uint32_t *count = &COUNT(table, ABILITIES);
    for (; table->removed_abilities && !abilities[*count - 1].info.kind; --*count)
        table->removed_abilities--;
    if (table->removed_abilities <= *count / 8)
        return;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < *count; i++)
        if (abilities[i].info.kind)
            abilities[kept++] = abilities[i];
    *count = kept;
    table->removed_abilities = 0;
}

void rbki_use_ability(rbk_mastery *table, struct ability *ability) {
    ability->info.uses++;
    ability->used_on_turn = table->state.turn;
    if (ability->info.flags & RBK_ABILITY_FLAG_ONCE)
        rbki_remove_ability(table, ability);
}

void rbki_expire_abilities(rbk_mastery *table, uint32_t duration) {
    /* Temporary abilities are recent, so the search from the newest is short. */
    uint32_t unseen = table->temporary_abilities;
    for (uint32_t i = COUNT(table, ABILITIES); unseen && i-- > 0;) {
        struct ability *ability = &ITEMS(struct ability, table, ABILITIES)[i];
        if (!ability->info.kind || !is_temporary(&ability->info))
            continue;
        unseen--;
        if (ability->info.duration <= duration)
            rbki_remove_ability(table, ability);
    }
}

void rbki_end_effects_on(rbk_mastery *table, struct card *card) {
    FOR_EACH_ABILITY(ability, table, card->abilities, older)
        ability->is_ending = !is_printed(&ability->info);
}

void rbki_renew_abilities(rbk_mastery *table, struct card *card) {
    FOR_EACH_ABILITY(ability, table, card->abilities, older) {
        if (is_printed(&ability->info)) {
            ability->timestamp = card->info.alias;
            ability->info.uses = ability->used_on_turn = 0;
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
}

void rbki_hand_over_effects(rbk_mastery *table, struct card *covered, struct card *top) {
    for (uint32_t id = covered->abilities; id;) {
        struct ability *ability = find_ability(table, id);
        id = ability->older;
        if (is_printed(&ability->info))
            continue;
        unindex(table, ability);
        *(ability->info.holder ? &ability->info.holder : &ability->info.card) = top->info.id;
        rbki_index_ability(table, ability);
    }
}
