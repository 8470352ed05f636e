/* Finding cards, reading them, and the lists that they are in. Nothing here logs an event. */
#ifndef RBKI_MASTERY_CARDS_H
#define RBKI_MASTERY_CARDS_H

#include "mastery/state/table.h"

/* Until forgotten cards are swept out of the pool, each card's id gives its place. */
static inline struct card *find_card(const rbk_mastery *table, uint32_t id) {
    struct card *cards = ITEMS(struct card, table, CARDS);
    if (id - 1 < COUNT(table, CARDS) && cards[id - 1].info.id == id)
        return cards[id - 1].info.zone ? &cards[id - 1] : NULL;
    return id ? rbki_search(table, CARDS, id) : NULL;
}

static inline struct card *find_in(const rbk_mastery *table, uint32_t id, uint32_t zone) {
    struct card *card = find_card(table, id);
    return card && card->info.zone == zone ? card : NULL;
}

static inline struct card *find_on_field(const rbk_mastery *table, uint32_t id) {
    return find_in(table, id, RBK_ZONE_FIELD);
}

static inline struct card *champion_of(const rbk_mastery *table, uint32_t player) {
    return find_card(table, player_of(table, player)->info.champion);
}

static inline bool is_champion(const rbk_mastery *table, const struct card *card) {
    return player_of(table, card->info.owner)->info.champion == card->info.id;
}

static inline int32_t influence_of(const rbk_mastery *table, uint32_t player) {
    return (int32_t)(zone_of(table, player, RBK_ZONE_HAND)->count +
                     zone_of(table, player, RBK_ZONE_MEMORY)->count);
}

static inline uint32_t count_objects(const rbk_mastery *table) {
    uint32_t count = 0;
    for (uint32_t player = 1; player <= table->state.players; player++)
        count += zone_of(table, player, RBK_ZONE_FIELD)->count;
    return count;
}

#define FAIL_OFF_FIELD(error, id)                                                                  \
    FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, id, "not-on-field", "that card is not on the field")

#define FOR_EACH_CARD(each, table, player, zone)                                                   \
    for (struct card * (each) = find_card(table, zone_of(table, player, zone)->first); (each);     \
         (each) = find_card(table, (each)->next))

/* A set of zones has bit n for zone n. */
typedef uint16_t zone_set;
enum {
    ALL_ZONES = ((2 << LAST_ZONE) - 2) & ~(1 << RBK_ZONE_GONE | 1 << RBK_ZONE_ANY),
    /* These are the zones whose cards some player cannot see. */
    HIDDEN_ZONES = 1 << RBK_ZONE_DECK | 1 << RBK_ZONE_MATERIAL | 1 << RBK_ZONE_HAND |
                   1 << RBK_ZONE_MEMORY | 1 << RBK_ZONE_OUTSIDE
};

static inline zone_set zone_bit(uint32_t zone) {
    return (zone_set)(1U << zone);
}

/* The first card in some zones, leaving out earlier players and that player's earlier zones. */
struct card *rbki_first_card_from(const rbk_mastery *table, zone_set zones, uint32_t player,
                                  uint32_t zone);

/* Steps through every player's cards in some zones. Start with a null `after`. */
static inline struct card *next_card(const rbk_mastery *table, zone_set zones,
                                     const struct card *after) {
    if (after && after->next)
        return find_card(table, after->next);
    return after ? rbki_first_card_from(table, zones, after->info.controller, after->info.zone + 1U)
                 : rbki_first_card_from(table, zones, 1, RBK_ZONE_DECK);
}

#define FOR_EACH_CARD_IN(each, table, zones)                                                       \
    for (struct card * (each) = next_card(table, zones, NULL); (each);                             \
         (each) = next_card(table, zones, each))

static inline bool is_face_down(const struct card *card) {
    return card->info.flags & RBK_CARD_FACE_DOWN;
}

/* Such a Boon is a secret, but unlike a face-down card it has its costs and keywords. */
static inline bool is_unbestowed(const struct card *card) {
    return card->info.zone == RBK_ZONE_PANTHEON && !(card->info.states & RBK_STATE_BESTOWED);
}

/* With `looks_back`, a card that has just moved is taken as it was before. */
static inline struct position position_of(const struct card *card, bool looks_back) {
    if (looks_back && card->left.zone)
        return card->left;
    return (struct position){(uint8_t)card->info.zone, (uint8_t)card->info.controller,
                             is_face_down(card)};
}

bool rbki_is_printed_with(const rbk_card *info, uint32_t trait);

/* Works out `unprinted`. It must be called whenever a card gets other printed traits. */
void rbki_sift_traits(struct card *card);

/* These say whether it now has that type, class, subtype or element, face up or not. */
bool rbki_find_trait(const struct card *card, uint32_t trait);

static inline bool has_trait(const struct card *card, uint32_t trait) {
    return (card->altered.is_set || !may_hold(card->unprinted, trait)) &&
           rbki_find_trait(card, trait);
}

static inline bool card_is(const struct card *card, uint32_t trait) {
    return !is_face_down(card) && has_trait(card, trait);
}

static inline bool has_unit_type(const struct card *card) {
    return has_trait(card, RBK_NAME_ALLY) || has_trait(card, RBK_NAME_CHAMPION);
}

static inline bool has_element(const struct card *card) {
    const uint8_t *ends = card->altered.ends;
    return card->altered.is_set ? ends[ELEMENT_TRAIT] > ends[SUBTYPE_TRAIT] : card->info.element;
}

/*
 * As has_trait, for a filter. There "Unit" covers allies and champions, and "Norm" whatever
 * has no element.
 */
static inline bool answers_to_trait(const rbk_mastery *table, const struct card *card,
                                    uint32_t trait) {
    return has_trait(card, trait) ||
           (trait == table->words[WORD_UNIT] && trait && has_unit_type(card)) ||
           (trait == table->words[WORD_NORM] && trait && !has_element(card));
}

/* Whether it is printed as a Champion or Regalia, and so belongs in a material deck. */
bool rbki_is_material_card(const rbk_mastery *table, const struct card *card);

/* Gives RBK_STAT_RESERVE or RBK_STAT_MEMORY for the kind of a card's cost, or 0 if it has none. */
uint32_t rbki_cost_kind(const rbk_mastery *table, const struct card *card);

/* Gives the viewers who see the cards in one player's zone. */
audience rbki_zone_audience(uint32_t player, uint32_t zone);

static inline bool is_zone_hidden(const rbk_mastery *table, uint32_t player, uint32_t zone) {
    return table->state.is_view && !(rbki_zone_audience(player, zone) >> table->state.viewer & 1);
}

/* Says who can see a card now. The card may be null, and then nobody can. */
struct visibility rbki_visibility(const struct card *card);

/* These put a card into its zone's list, and take it out. A deck's first card is its top. */
void rbki_link_card(rbk_mastery *table, struct card *card, bool is_first);
void rbki_unlink_card(rbk_mastery *table, struct card *card);

/* Rebuilds a zone's list by one card. It refuses one that is listed already, or is not there. */
bool rbki_relist_card(rbk_mastery *table, uint32_t id, uint32_t player, uint32_t zone);

void rbki_set_damage(rbk_mastery *table, struct card *card, int32_t damage);

/*
 * Has the next state check look at a card whose damage, life or immortality may have changed. It
 * needs no room: if TO_CHECK is full, that check looks at every card.
 */
void rbki_check_later(rbk_mastery *table, struct card *card);

#endif
