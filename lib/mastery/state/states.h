/*
 * A card's states, such as distant and imbued. Texts and events call a state by its name, which is
 * a known word, so it is an adjective wherever a type is. Nothing here logs an event.
 */
#ifndef RBKI_MASTERY_STATES_H
#define RBKI_MASTERY_STATES_H

#include "mastery/state/cards.h"

enum {
    ALL_STATES = 2 * RBK_STATE_BESTOWED - 1,
    ACTIVATION_STATES = RBK_STATE_IMBUED | RBK_STATE_PREPARED | RBK_STATE_BREWED |
                        RBK_STATE_EMPOWERED | RBK_STATE_STARCALLED,
    /* With these a card shows a face other than its own front, so no host or `make` sets them. */
    FACE_STATES = RBK_STATE_TRANSFORMED | RBK_STATE_COPIED
};

/* The states that `make` can give, as the choices of a pattern. */
#define STATE_WORDS                                                                                \
    "distant|fostered|imbued|prepared|brewed|empowered|starcalled|preserved|bestowed"

/* Gives the RBK_STATE_ that has a name, or 0. */
uint16_t rbki_state_named(const rbk_mastery *table, uint32_t name);

/* Whether an adjective fits a card, as a trait or a state. `was` asks for its former states. */
static inline bool is_described_as(const rbk_mastery *table, const struct card *card, uint32_t name,
                                   bool was) {
    uint32_t states = was ? card->former_states : card->info.states;
    return answers_to_trait(table, card, name) ||
           (states && states & rbki_state_named(table, name));
}

/* Whether a card is where it can have a state. */
bool rbki_can_have_state(const struct card *card, uint32_t state);

/* Gives those of a card's states that go with it from one zone to another. */
static inline uint16_t states_carried(uint32_t states, uint32_t from, uint32_t to) {
    if (to == RBK_ZONE_PANTHEON)
        return states & RBK_STATE_BESTOWED;
    bool goes_on =
        from == RBK_ZONE_STACK ? is_in_play(to) : to == RBK_ZONE_STACK && !is_in_play(from);
    return goes_on ? states & ACTIVATION_STATES : 0;
}

#endif
