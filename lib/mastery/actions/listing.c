/*
 * rbki_check_play has the last word on every play. This file only spares it the cards that their
 * zone and the moment rule out, which at most moments is nearly all of them.
 */
#include "mastery/actions/listing.h"

#include "mastery/rules/activity.h"
#include "mastery/state/wording.h"

static void add_if_legal(const struct listing *listing, uint32_t card, uint32_t ability) {
    struct play play = {.card = card, .ability = ability, .player = listing->player};
    if (rbki_check_play(listing->ask, &play, NULL) == RBK_OK)
        listing->add(listing->list, &play);
}

/* The cards that a permission might let a player play, besides those that have one of their own. */
struct reach {
    zone_set zones;     /* Any card of these zones, whoever has it. */
    zone_set own_zones; /* Any card of these zones of the player's own. */
    sieve keywords;     /* A card that has one of these keywords or counters. */
};

static zone_set zones_permitted(const rbk_mastery *table, const struct ability *permit) {
    const struct ability_data *info = &permit->info;
    const struct card *card = find_card(table, info->card);
    const struct node *who = argument_of(table, info->statement, ROLE_WHO);
    if (card)
        return zone_bit(card->info.zone);
    if (info->given_zone)
        return zones_meant(info->given_zone);
    /* A card whose move has yet to trigger anything also counts as where it was. */
    return who && who->op == SET_GROUP && !COUNT(table, UNMATCHED) ? zones_of_group(who)
                                                                   : ALL_ZONES;
}

static struct reach reach_of_permits(const rbk_mastery *table) {
    struct reach reach = {0};
    FOR_EACH_ABILITY(permit, table, table->listeners.permits, next)
        reach.zones |= permit->wording & IS_PERMIT ? zones_permitted(table, permit) : 0;
    if (table->cost_wording & IS_PERMIT) {
        FOR_EACH_ITEM(struct ability, rule, table, RULES) {
            if (!(rule->wording & IS_PERMIT))
                continue;
            rbk_name keyword = term_of(table, rule)->name;
            reach.keywords |= sieve_of(keyword);
            if (table->listeners.given_keywords[keyword % SIEVE_BITS])
                reach.own_zones |=
                    rule->info.filter.from ? zones_meant(rule->info.filter.from) : ALL_ZONES;
        }
    }
    return reach;
}

static bool may_be_fast(const rbk_mastery *table, const struct card *card) {
    return card->info.speed == RBK_SPEED_FAST ||
           may_have_keyword(table, card, table->words[WORD_FAST_ACTIVATION]) ||
           next_cost_rule(table, card, SAYS_FAST, NULL);
}

static void list_zone(const struct listing *listing, uint32_t player, uint32_t zone,
                      const struct reach *reach) {
    const rbk_mastery *table = listing->ask->table;
    bool is_open =
        (reach->zones | reach->own_zones) & zone_bit(zone) || zone == RBK_ZONE_PANTHEON ||
        (zone == RBK_ZONE_HAND && rbki_is_own_phase(table, player, RBK_PHASE_MAIN)) ||
        (zone == RBK_ZONE_MATERIAL && rbki_is_own_phase(table, player, RBK_PHASE_MATERIALIZE));
    FOR_EACH_CARD(card, table, player, zone)
        if (is_open || (zone == RBK_ZONE_HAND && may_be_fast(table, card)) ||
            card->cost_wording & IS_PERMIT ||
            (card->keywords | card->counter_kinds) & reach->keywords)
            add_if_legal(listing, card->info.id, 0);
}

/* Only an effect that is not on the card itself can reach a deck, or another player's cards. */
void rbki_list_card_plays(const struct listing *listing) {
    const rbk_mastery *table = listing->ask->table;
    struct reach reach = reach_of_permits(table);
    zone_set own = zone_bit(RBK_ZONE_HAND) | zone_bit(RBK_ZONE_MATERIAL);
    if (reach.keywords || table->has_had_own_permits)
        own = ALL_ZONES & ~zone_bit(RBK_ZONE_DECK);
    for (uint32_t player = 1; player <= table->state.players; player++) {
        zone_set zones = reach.zones | (player == listing->player ? own : 0);
        for (uint32_t zone = RBK_ZONE_DECK; zone <= RBK_ZONE_LINEAGE && zones >> zone; zone++)
            if (zones >> zone & 1 && !is_in_play(zone))
                list_zone(listing, player, zone, &reach);
    }
    if (zone_of(table, listing->player, RBK_ZONE_PANTHEON)->count)
        list_zone(listing, listing->player, RBK_ZONE_PANTHEON, &reach);
}

static void list_ability(const struct listing *listing, const struct ability *ability) {
    const rbk_mastery *table = listing->ask->table;
    const struct ability_data *info = &ability->info;
    if (is_rule(info)) {
        FOR_EACH_BEARER(bearer, table, ability)
            add_if_legal(listing, bearer, info->id);
    } else if (info->given_zone) {
        FOR_EACH_CARD_IN(card, table, zones_meant(info->given_zone))
            if (rbki_actor_for(listing->ask, ability, card->info.id, false).controller)
                add_if_legal(listing, card->info.id, info->id);
    } else {
        struct actor actor = rbki_actor_in_place(table, ability, false);
        if (actor.controller == listing->player ||
            (actor.controller && wording_of(table, info->statement) & SAYS_ANYONE))
            add_if_legal(listing, actor.source, info->id);
    }
}

void rbki_list_ability_plays(const struct listing *listing) {
    const rbk_mastery *table = listing->ask->table;
    const struct ability *oldest = NULL;
    FOR_EACH_ABILITY(ability, table, table->listeners.activated, next)
        oldest = ability;
    for (const struct ability *each = oldest; each; each = linked(table, each->previous))
        list_ability(listing, each);
    FOR_EACH_ITEM(struct ability, rule, table, RULES)
        if (rule->info.kind == RBK_ABILITY_ACTIVATED)
            list_ability(listing, rule);
}
