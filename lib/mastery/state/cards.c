#include "mastery/state/cards.h"
#include "core/bits.h"
#include "mastery/state/traits.h"

#include <string.h>

struct card *rbki_first_card_from(const rbk_mastery *table, zone_set zones, uint32_t player,
                                  uint32_t zone) {
    for (uint32_t rest = zones >> zone << zone; player <= table->state.players;
         player++, rest = zones) {
        for (; rest; rest &= rest - 1) {
            uint32_t first = zone_of(table, player, (uint32_t)lowest_bit(rest))->first;
            if (first)
                return find_card(table, first);
        }
    }
    return NULL;
}

bool rbki_is_printed_with(const rbk_card *info, uint32_t trait) {
    if (!trait)
        return false;
    for (size_t i = 0; i < COUNT_OF(info->types); i++)
        if (info->types[i] == trait)
            return true;
    for (size_t i = 0; i < COUNT_OF(info->subtypes); i++)
        if (info->subtypes[i] == trait)
            return true;
    /* Most hosts leave these two lists empty, which is quicker to see than to search them. */
    static const rbk_name NONE[COUNT_OF(info->classes)];
    bool has_more = memcmp(info->classes, NONE, sizeof NONE) != 0 ||
                    memcmp(info->more_elements, NONE, sizeof NONE) != 0;
    for (size_t i = 0; has_more && i < COUNT_OF(info->classes); i++)
        if (info->classes[i] == trait || info->more_elements[i] == trait)
            return true;
    return info->element == trait;
}

static sieve sieve_of_all(const rbk_name *names, size_t count) {
    sieve all = 0;
    for (size_t i = 0; i < count; i++)
        all |= names[i] ? sieve_of(names[i]) : 0;
    return all;
}

void rbki_sift_traits(struct card *card) {
    const rbk_card *info = &card->info;
    card->unprinted =
        ~(sieve_of_all(info->types, COUNT_OF(info->types)) |
          sieve_of_all(info->subtypes, COUNT_OF(info->subtypes)) |
          sieve_of_all(info->classes, COUNT_OF(info->classes)) | sieve_of_all(&info->element, 1) |
          sieve_of_all(info->more_elements, COUNT_OF(info->more_elements)));
}

bool rbki_find_trait(const struct card *card, uint32_t trait) {
    return UNLIKELY(card->altered.is_set) ? rbki_is_among_traits(&card->altered, trait)
                                          : rbki_is_printed_with(&card->info, trait);
}

static bool has_printed_trait(const struct card *card, uint32_t trait) {
    return !may_hold(card->unprinted, trait) && rbki_is_printed_with(&card->info, trait);
}

bool rbki_is_material_card(const rbk_mastery *table, const struct card *card) {
    return has_printed_trait(card, RBK_NAME_CHAMPION) ||
           has_printed_trait(card, table->words[WORD_REGALIA]);
}

uint32_t rbki_cost_kind(const rbk_mastery *table, const struct card *card) {
    uint32_t printed = card->info.printed;
    if (printed & (RBK_PRINTED_RESERVE | RBK_PRINTED_MEMORY))
        return printed & RBK_PRINTED_MEMORY ? RBK_STAT_MEMORY : RBK_STAT_RESERVE;
    if (!card->info.cost && !(printed & (RBK_PRINTED_COST | RBK_PRINTED_X)))
        return 0;
    return rbki_is_material_card(table, card) ? RBK_STAT_MEMORY : RBK_STAT_RESERVE;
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

struct visibility rbki_visibility(const struct card *card) {
    if (!card)
        return (struct visibility){0};
    audience sees = rbki_zone_audience(card->info.controller, card->info.zone), may_look = EVERYONE;
    if (is_face_down(card) || is_unbestowed(card))
        may_look = card->marks & CARD_UNSEEN ? 0 : (audience)(1U << card->info.controller);
    return (struct visibility){card->info.alias, sees | card->sight.seen_by,
                               (sees & may_look) | card->sight.seen_by | card->sight.shown};
}

static struct zone *zone_holding(const rbk_mastery *table, const struct card *card) {
    return zone_of(table, card->info.controller, card->info.zone);
}

static void join(rbk_mastery *table, struct zone *zone, uint32_t before, uint32_t after) {
    struct card *first = find_card(table, before), *second = find_card(table, after);
    *(first ? &first->next : &zone->first) = after;
    *(second ? &second->previous : &zone->last) = before;
}

void rbki_link_card(rbk_mastery *table, struct card *card, bool is_first) {
    struct zone *zone = zone_holding(table, card);
    uint32_t before = is_first ? 0 : zone->last, after = is_first ? zone->first : 0;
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

bool rbki_relist_card(rbk_mastery *table, uint32_t id, uint32_t player, uint32_t zone) {
    struct card *card = find_in(table, id, zone);
    if (!card || card->info.controller != player || card->previous ||
        zone_of(table, player, zone)->first == id)
        return false;
    rbki_link_card(table, card, false);
    return true;
}

void rbki_check_later(rbk_mastery *table, struct card *card) {
    if (card->is_to_check || is_guest(table))
        return;
    card->is_to_check = COUNT(table, TO_CHECK) < table->pools.of[TO_CHECK].capacity;
    if (card->is_to_check)
        *APPEND(uint32_t, table, TO_CHECK) = card->info.id;
    else
        table->must_check_all = true;
}

static void unlist_wound(rbk_mastery *table, struct card *card) {
    uint32_t *wounded = ITEMS(uint32_t, table, WOUNDED), kept = 0;
    wounded[card->wound - 1] = 0;
    card->wound = 0;
    /* Closing the gaps only when they are half of the list keeps each removal cheap. */
    if (2 * ++table->healed_cards < COUNT(table, WOUNDED))
        return;
    for (uint32_t i = 0; i < COUNT(table, WOUNDED); i++) {
        if (wounded[i]) {
            wounded[kept++] = wounded[i];
            find_card(table, wounded[i])->wound = kept;
        }
    }
    COUNT(table, WOUNDED) = kept;
    table->healed_cards = 0;
}

void rbki_set_damage(rbk_mastery *table, struct card *card, int32_t damage) {
    card->info.damage = damage;
    if (damage && !card->wound) {
        *APPEND(uint32_t, table, WOUNDED) = card->info.id;
        card->wound = COUNT(table, WOUNDED);
    }
    if (damage)
        rbki_check_later(table, card);
    else if (card->wound)
        unlist_wound(table, card);
}
