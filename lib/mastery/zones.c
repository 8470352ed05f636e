#include "mastery/abilities.h"
#include "mastery/cards.h"
#include "mastery/combat.h"
#include "mastery/counters.h"

struct card *rbki_search_card(const rbk_mastery *table, uint32_t id) {
    uint32_t index = rbki_lower_bound(table, CARDS, id);
    struct card *card = &ITEMS(struct card, table, CARDS)[index];
    return index < COUNT(table, CARDS) && card->info.id == id ? card : NULL;
}

audience rbki_zone_audience(uint32_t player, uint32_t zone) {
    switch (zone) {
    case RBK_ZONE_DECK:
    case RBK_ZONE_OUTSIDE:
    case RBK_ZONE_GONE: return 0;
    case RBK_ZONE_MATERIAL:
    case RBK_ZONE_HAND:
    case RBK_ZONE_MEMORY: return (audience)(1U << player);
    default: return EVERYONE;
    }
}

struct sighting rbki_sight(const struct card *card) {
    if (!card)
        return (struct sighting){0};
    audience sees = rbki_zone_audience(card->info.controller, card->info.zone);
    audience may_look = is_face_down(card) ? (audience)(1U << card->info.controller) : EVERYONE;
    return (struct sighting){card->info.alias, sees, sees & may_look};
}

static struct zone *zone_holding(const rbk_mastery *table, const struct card *card) {
    return zone_of(table, card->info.controller, card->info.zone);
}

static void join(rbk_mastery *table, struct zone *zone, uint32_t before, uint32_t after) {
    struct card *first = find_card(table, before), *second = find_card(table, after);
    *(first ? &first->next : &zone->first) = after;
    *(second ? &second->previous : &zone->last) = before;
}

void rbki_link_card(rbk_mastery *table, struct card *card, bool on_top) {
    struct zone *zone = zone_holding(table, card);
    uint32_t before = on_top ? 0 : zone->last, after = on_top ? zone->first : 0;
    join(table, zone, before, card->info.id);
    join(table, zone, card->info.id, after);
    zone->count++;
    table->has_gone_cards |= card->info.zone == RBK_ZONE_GONE;
}

void rbki_unlink_card(rbk_mastery *table, struct card *card) {
    struct zone *zone = zone_holding(table, card);
    join(table, zone, card->previous, card->next);
    zone->count--;
}

/* The bare change of place, with a new alias so that nobody can follow it through a hidden zone. */
static void relocate(rbk_mastery *table, struct card *card, uint16_t zone, uint16_t controller,
                     bool on_top) {
    rbki_unlink_card(table, card);
    card->info.zone = zone;
    card->info.controller = controller;
    card->info.alias = next_id(&table->clock);
    rbki_link_card(table, card, on_top);
    rbki_renew_abilities(table, card);
}

static void follow(uint32_t *reference, const struct card *covered, const struct card *top) {
    if (*reference == covered->info.id)
        *reference = top->info.id;
}

static void follow_in_event(rbk_event *event, const struct card *covered, const struct card *top) {
    follow(&event->card, covered, top);
    follow(&event->source, covered, top);
    follow(&event->target, covered, top);
}

static void follow_in_entry(struct entry *entry, const struct card *covered,
                            const struct card *top) {
    follow(&entry->info.source, covered, top);
    follow(&entry->info.target, covered, top);
    follow_in_event(&entry->trigger.info, covered, top);
}

/* A champion stays the same object as it levels, so whatever meant the old card means the new. */
static void inherit(rbk_mastery *table, struct card *covered, struct card *top) {
    if (covered->info.damage)
        rbki_set_damage(table, top, covered->info.damage);
    covered->info.damage = 0;
    rbki_hand_over_counters(table, covered->info.id, top->info.id);
    rbki_hand_over_effects(table, covered, top);
    follow(&table->attack.attacker, covered, top);
    for (uint32_t i = 0; i < COUNT(table, DEFENDERS); i++)
        follow(&ITEMS(struct defender, table, DEFENDERS)[i].card, covered, top);
    for (uint32_t i = table->applied; i < COUNT(table, QUEUE); i++) {
        rbk_event *action = &ITEMS(struct action, table, QUEUE)[i].info;
        if (action->kind != RBK_EVENT_LEVEL_UP)
            follow_in_event(action, covered, top);
    }
    for (uint32_t i = 0; i < COUNT(table, ENTRIES); i++)
        follow_in_entry(&ITEMS(struct entry, table, ENTRIES)[i], covered, top);
    follow_in_entry(&table->resolving, covered, top);
}

void rbki_crown(rbk_mastery *table, struct card *card) {
    uint16_t owner = card->info.owner;
    struct player *player = player_of(table, owner);
    struct card *covered = find_card(table, player->info.champion);
    if (card->info.zone != RBK_ZONE_FIELD)
        relocate(table, card, RBK_ZONE_FIELD, owner, false);
    rbki_set_controller(table, card, owner);
    if (covered && covered != card) {
        inherit(table, covered, card);
        rbki_leave_combat(table, covered->info.id);
        relocate(table, covered, RBK_ZONE_LINEAGE, owner, false);
    }
    player->info.champion = card->info.id;
    player->needs_champion = true;
}

static void lose_target(rbk_entry *entry, const struct card *moved) {
    if (entry->target == moved->info.id)
        entry->flags |= RBK_ENTRY_FLAG_TARGET_MOVED;
}

void rbki_move_card(rbk_mastery *table, struct card *card, struct stance to, bool on_top) {
    rbk_player *owner = &player_of(table, card->info.owner)->info;
    card->left = stance_of(card, false);
    if (card->left.zone == RBK_ZONE_FIELD) {
        card->info.flags &= RBK_CARD_TOKEN;
        rbki_leave_combat(table, card->info.id);
    }
    if (owner->champion == card->info.id)
        owner->champion = 0;
    for (uint32_t i = 0; i < COUNT(table, ENTRIES); i++)
        lose_target(&ITEMS(struct entry, table, ENTRIES)[i].info, card);
    lose_target(&table->resolving.info, card);
    card->info.flags &= ~RBK_CARD_FACE_DOWN;
    card->info.flags |= to.is_face_down ? RBK_CARD_FACE_DOWN : 0;
    card->info.damage = 0;
    card->killer = 0;
    rbki_retire_counters(table, card->info.id);
    rbki_end_effects_on(table, card);

    bool enters = to.zone == RBK_ZONE_FIELD;
    relocate(table, card, to.zone, enters && to.controller ? to.controller : card->info.owner,
             on_top);
    if (enters && card_is(card, RBK_NAME_CHAMPION))
        rbki_crown(table, card);
}

void rbki_settle_card(rbk_mastery *table, struct card *card) {
    bool ceases = card->info.flags & RBK_CARD_TOKEN && card->left.zone &&
                  card->info.zone != RBK_ZONE_FIELD && card->info.zone != RBK_ZONE_STACK;
    card->left = (struct stance){0};
    rbki_settle_abilities(table, card);
    if (ceases)
        relocate(table, card, RBK_ZONE_GONE, card->info.owner, false);
}

void rbki_set_controller(rbk_mastery *table, struct card *card, uint16_t controller) {
    if (card->info.controller == controller)
        return;
    rbki_unlink_card(table, card);
    card->info.controller = controller;
    rbki_link_card(table, card, false);
}

void rbki_set_damage(rbk_mastery *table, struct card *card, int32_t damage) {
    card->info.damage = damage;
    if (damage && !card->is_wounded) {
        card->is_wounded = true;
        *APPEND(uint32_t, table, WOUNDED) = card->info.id;
    }
}

void rbki_prune_wounded(rbk_mastery *table) {
    uint32_t *wounded = ITEMS(uint32_t, table, WOUNDED), kept = 0;
    for (uint32_t i = 0; i < COUNT(table, WOUNDED); i++) {
        struct card *card = find_card(table, wounded[i]);
        card->is_wounded = card->info.damage && card->info.zone == RBK_ZONE_FIELD;
        if (card->is_wounded)
            wounded[kept++] = wounded[i];
    }
    COUNT(table, WOUNDED) = kept;
}

void rbki_forget_gone_cards(rbk_mastery *table) {
    uint32_t oldest = UINT32_MAX;
    for (uint32_t player = 1; player <= table->state.players; player++) {
        FOR_EACH_CARD(card, table, player, RBK_ZONE_GONE) {
            rbki_remove_abilities(table, &card->abilities);
            rbki_forget_card_counters(table, card->info.id);
            oldest = card->info.id < oldest ? card->info.id : oldest;
        }
        *zone_of(table, player, RBK_ZONE_GONE) = (struct zone){0};
    }
    if (oldest == UINT32_MAX)
        return;
    rbki_prune_wounded(table);
    struct card *cards = ITEMS(struct card, table, CARDS);
    uint32_t kept = rbki_lower_bound(table, CARDS, oldest);
    for (uint32_t i = kept; i < COUNT(table, CARDS); i++)
        if (cards[i].info.zone != RBK_ZONE_GONE)
            cards[kept++] = cards[i];
    COUNT(table, CARDS) = kept;
}
