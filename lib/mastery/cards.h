/* Cards and the zones that they move between. Nothing here logs an event. */
#ifndef RBKI_MASTERY_CARDS_H
#define RBKI_MASTERY_CARDS_H

#include "mastery/table.h"

struct card *rbki_search_card(const rbk_mastery *table, uint32_t id);

/* Until a card is forgotten, each one's id gives its place. */
static inline struct card *find_card(const rbk_mastery *table, uint32_t id) {
    struct card *cards = ITEMS(struct card, table, CARDS);
    if (id - 1 < COUNT(table, CARDS) && cards[id - 1].info.id == id)
        return &cards[id - 1];
    return id ? rbki_search_card(table, id) : NULL;
}

static inline struct card *find_on_field(const rbk_mastery *table, uint32_t id) {
    struct card *card = find_card(table, id);
    return card && card->info.zone == RBK_ZONE_FIELD ? card : NULL;
}

#define FAIL_OFF_FIELD(error, id)                                                                  \
    FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, id, "not-on-field", "that card is not on the field")

#define FOR_EACH_CARD(each, table, player, zone)                                                   \
    for (struct card * (each) = find_card(table, zone_of(table, player, zone)->first); (each);     \
         (each) = find_card(table, (each)->next))

static inline bool is_face_down(const struct card *card) {
    return card->info.flags & RBK_CARD_FACE_DOWN;
}

/* With `looks_back`, a card that has just moved is taken as it was before. */
static inline struct stance stance_of(const struct card *card, bool looks_back) {
    if (looks_back && card->left.zone)
        return card->left;
    return (struct stance){(uint8_t)card->info.zone, (uint8_t)card->info.controller,
                           is_face_down(card)};
}

/* Whether it is printed with the trait, face up or not. */
bool rbki_has_trait(const struct card *card, uint32_t trait);

static inline bool card_is(const struct card *card, uint32_t trait) {
    return !is_face_down(card) && rbki_has_trait(card, trait);
}

static inline bool has_lethal_damage(const struct card *card) {
    return card->info.life > 0 && card->info.damage >= card->info.life;
}

/* Who sees the cards in one player's zone. */
audience rbki_zone_audience(uint32_t player, uint32_t zone);

static inline bool is_zone_hidden(const rbk_mastery *table, uint32_t player, uint32_t zone) {
    return table->state.is_view && !(rbki_zone_audience(player, zone) >> table->state.viewer & 1);
}

/* Of a null card, nothing. */
struct sighting rbki_sight(const struct card *card);

/* Into or out of the list that its zone and controller name. */
void rbki_link_card(rbk_mastery *table, struct card *card, bool on_top);
void rbki_unlink_card(rbk_mastery *table, struct card *card);

/*
 * Makes a card a new object in `to.zone`. Until it is settled, abilities can look back at what it
 * was. `on_top` puts it first in that zone.
 */
void rbki_move_card(rbk_mastery *table, struct card *card, struct stance to, bool on_top);
void rbki_settle_card(rbk_mastery *table, struct card *card);

/* Makes a card of the field or the lineage its owner's champion, covering any other. */
void rbki_crown(rbk_mastery *table, struct card *card);

void rbki_set_controller(rbk_mastery *table, struct card *card, uint16_t controller);
void rbki_set_damage(rbk_mastery *table, struct card *card, int32_t damage);

/* Drops from WOUNDED what no longer belongs there. */
void rbki_prune_wounded(rbk_mastery *table);
void rbki_forget_gone_cards(rbk_mastery *table);

#endif
