/*
 * rbki_check_play has the last word on every play. This file only spares it the cards that their
 * zone and the moment rule out, which at most moments is nearly all of them.
 */
#include "mastery/actions/listing.h"

#include "core/bits.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/elements.h"
#include "mastery/rules/phases.h"
#include "mastery/state/entries.h"
#include "mastery/state/wording.h"

enum {
    ZONES_TO_PLAY_FROM = (HIDDEN_ZONES & ~(1 << RBK_ZONE_OUTSIDE)) | 1 << RBK_ZONE_GRAVEYARD |
                         1 << RBK_ZONE_BANISHMENT | 1 << RBK_ZONE_LINEAGE
};

static void add_if_legal(const struct listing *listing, uint32_t card, uint32_t ability) {
    struct play play = {.card = card, .ability = ability, .player = listing->player};
    if (rbki_check_play(listing->ask, &play, NULL) == RBK_OK)
        listing->add(listing->list, &play);
}

/* Where a permission might let a player play a card from. */
struct reach {
    zone_set zones;    /* Any card of these zones, whoever has it. */
    zone_set searched; /* The player's zones in which a card's own text or keyword may let it. */
    sieve keywords;    /* The keywords and counters that can permit a play. */
    bool is_keyword_given; /* One of those is given to a set of cards. */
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
    struct reach reach = {.searched = table->own_permit_zones};
    FOR_EACH_ABILITY(permit, table, table->listeners.permits, next)
        reach.zones |= permit->wording & IS_PERMIT ? zones_permitted(table, permit) : 0;
    if (!(table->cost_wording & IS_PERMIT))
        return reach;
    FOR_EACH_ITEM(struct ability, rule, table, RULES) {
        if (rule->wording & IS_PERMIT) {
            rbk_name keyword = term_of(table, rule)->name;
            reach.keywords |= sieve_of(keyword);
            reach.searched |= zones_permitted_from(&rule->info);
            reach.is_keyword_given |= table->listeners.given_keywords[keyword % SIEVE_BITS] != 0;
        }
    }
    return reach;
}

static bool may_have_own_permit(const struct card *card, const struct reach *reach) {
    return reach->is_keyword_given || card->cost_wording & IS_PERMIT ||
           (card->keywords | card->counter_kinds) & reach->keywords;
}

/* Any way to play a card goes through these two tests, unless its wording waives them. */
static bool may_pass_tests(const struct listing *listing, const struct card *card, bool is_timely) {
    const rbk_mastery *table = listing->ask->table;
    uint32_t wording = wording_about(table, card);
    return (is_timely || card->info.speed == RBK_SPEED_FAST || wording & SAYS_FAST ||
            may_have_keyword(table, card, table->words[WORD_FAST_ACTIVATION])) &&
           (wording & SAYS_ANY_ELEMENT ||
            !rbki_missing_element(listing->ask, listing->player, card));
}

static bool may_be_materialized(const rbk_mastery *table, const struct card *card) {
    return card->info.zone == RBK_ZONE_MATERIAL ||
           wording_about(table, card) & (SAYS_MATERIALIZE | SAYS_PLAY);
}

/* `phase` is the player's own phase if the stack is empty and there is no combat, or else 0. */
static void list_zone(const struct listing *listing, uint32_t player, uint32_t zone,
                      const struct reach *reach, uint16_t phase) {
    bool needs_permit = !(reach->zones & zone_bit(zone)) && zone != RBK_ZONE_HAND &&
                        zone != RBK_ZONE_PANTHEON &&
                        (zone != RBK_ZONE_MATERIAL || phase != RBK_PHASE_MATERIALIZE);
    if (needs_permit && !(reach->searched & zone_bit(zone)))
        return;
    FOR_EACH_CARD(card, listing->ask->table, player, zone)
        if ((!needs_permit || may_have_own_permit(card, reach)) &&
            may_pass_tests(listing, card,
                           phase == RBK_PHASE_MAIN ||
                               (phase == RBK_PHASE_MATERIALIZE &&
                                may_be_materialized(listing->ask->table, card))))
            add_if_legal(listing, card->info.id, 0);
}

/* Only an effect that is not on the card itself can reach a deck, or another player's cards. */
void rbki_list_card_plays(const struct listing *listing) {
    const rbk_mastery *table = listing->ask->table;
    struct reach reach = reach_of_permits(table);
    uint16_t phase = current_phase(table);
    phase = rbki_is_own_phase(table, listing->player, phase) ? phase : 0;
    zone_set own = (reach.searched & ~zone_bit(RBK_ZONE_DECK)) | zone_bit(RBK_ZONE_HAND) |
                   zone_bit(RBK_ZONE_MATERIAL);
    for (uint32_t player = 1; player <= table->state.players; player++) {
        uint32_t zones = (reach.zones | (player == listing->player ? own : 0)) & ZONES_TO_PLAY_FROM;
        for (; zones; zones &= zones - 1)
            list_zone(listing, player, (uint32_t)lowest_bit(zones), &reach, phase);
    }
    if (zone_of(table, listing->player, RBK_ZONE_PANTHEON)->count)
        list_zone(listing, listing->player, RBK_ZONE_PANTHEON, &reach, phase);
}

/* Whether the first thing that an ability costs is to rest its own card, as it most often is. */
static bool rests_itself(const rbk_mastery *table, uint32_t text) {
    if (!text || after_block(table, text) < text + 3 ||
        statement_at(table, text + 1)->op != DO_COST)
        return false;
    const struct statement *first = statement_at(table, text + 2);
    return first->parent == 1 && first->op == DO_ACTION && first->kind == RBK_EVENT_REST &&
           first->node_count == 1 && node_at(table, first->first_node)->op == SET_SELF;
}

static bool may_be_usable(struct inquiry *ask, const struct ability *ability, uint32_t source) {
    const struct card *card = find_card(ask->table, source);
    if (card && card->info.flags & RBK_CARD_RESTED &&
        rests_itself(ask->table, ability->info.statement))
        return false;
    if (ability->info.flags & RBK_ABILITY_FLAG_SLOW && !allows_slow_speed(ask->table))
        return false;
    return !(ability->roles & ITS_CONDITIONS) ||
           rbki_unlocked_actor(ask, ability, false).controller;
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
        bool is_theirs = actor.controller == listing->player ||
                         (actor.controller && wording_of(table, info->statement) & SAYS_ANYONE);
        if (is_theirs && may_be_usable(listing->ask, ability, actor.source))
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
