/*
 * Abilities, and the index that finds them. One that is about a particular card is found through
 * that card. Any other listens for its kind of event, and only while it is in its zone.
 */
#ifndef RBKI_MASTERY_ABILITIES_H
#define RBKI_MASTERY_ABILITIES_H

#include "mastery/table.h"

struct ability *rbki_search_ability(const rbk_mastery *table, uint32_t id);

static inline struct ability *find_ability(const rbk_mastery *table, uint32_t id) {
    struct ability *abilities = ITEMS(struct ability, table, ABILITIES);
    if (id - 1 < COUNT(table, ABILITIES) && abilities[id - 1].info.id == id)
        return abilities[id - 1].info.kind ? &abilities[id - 1] : NULL;
    return id ? rbki_search_ability(table, id) : NULL;
}

/* `link` is `older` along a card's or a mastery's abilities, and `next` along listeners. */
#define FOR_EACH_ABILITY(each, table, first, link)                                                 \
    for (struct ability * (each) = find_ability(table, first); (each);                             \
         (each) = find_ability(table, (each)->link))

static inline bool is_replacement(const struct terms *ability) {
    return ability->kind >= RBK_ABILITY_FORBID;
}

static inline bool is_printed(const struct terms *ability) {
    return ability->holder && ability->duration == RBK_UNTIL_REMOVED;
}

static inline bool works_in(const struct terms *ability, uint32_t zone) {
    return ability->zone == RBK_ZONE_ANY ? zone != RBK_ZONE_GONE : ability->zone == zone;
}

/* Sorts by timestamp, and has the id in its low word. */
static inline uint64_t age_of(const struct ability *ability) {
    return (uint64_t)ability->timestamp << 32 | ability->info.id;
}

/* The card whose list it is in: the one that has it, or that an effect is about. */
static inline uint32_t anchor_of(const struct terms *ability) {
    return ability->holder ? ability->holder : ability->mastery ? 0 : ability->card;
}

/* Whether only an event of its anchor can concern it, so that it need not listen. */
bool rbki_is_found_by_anchor(const struct terms *ability);

/* Whether its fields make sense together, and the cards that it names exist. */
rbk_status rbki_check_ability(const rbk_mastery *table, const struct terms *ability,
                              rbk_error *error);

/* Whether that many more abilities, so many of them silences, are within the limits. */
rbk_status rbki_check_ability_limits(const rbk_mastery *table, uint32_t more, uint32_t silences,
                                     rbk_error *error);

/* Adds a checked ability, for which there is room. */
uint32_t rbki_add_ability(rbk_mastery *table, const struct terms *ability);
void rbki_index_ability(rbk_mastery *table, struct ability *ability);

/* A removed ability stays where it is until a sweep, so pointers hold and its links can be read. */
void rbki_remove_ability(rbk_mastery *table, struct ability *ability);
void rbki_remove_abilities(rbk_mastery *table, const uint32_t *newest);
void rbki_sweep_abilities(rbk_mastery *table);

/* Counts a use, which may be its last. */
void rbki_use_ability(rbk_mastery *table, struct ability *ability);

/* Removes those that end with the combat, or with the turn as well. */
void rbki_expire_abilities(rbk_mastery *table, uint32_t duration);

/* What happens to a card's abilities as it leaves a zone, arrives, and is settled. */
void rbki_end_effects_on(rbk_mastery *table, struct card *card);
void rbki_renew_abilities(rbk_mastery *table, struct card *card);
void rbki_settle_abilities(rbk_mastery *table, struct card *card);
void rbki_hand_over_effects(rbk_mastery *table, struct card *covered, struct card *top);

#endif
