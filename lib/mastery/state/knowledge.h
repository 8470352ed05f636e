/*
 * What each viewer can tell of the cards that they do not see. The pool KNOWN holds facts such as
 * "a card of this name is among the top three of that deck". A fact is about a name and never about
 * one card, and it changes only with what its viewer sees happen, so it gives nothing else away.
 *
 * A fact lies in a pile, between two places. A deck's places count from 1 at its top. Hand and
 * memory are one pile with two places, since cards pass between them unseen all the time. Of one
 * viewer's facts in a pile, any two are apart, or one lies within the other.
 *
 * A guest's host keeps the zones, so a guest table keeps no facts.
 */
#ifndef RBKI_MASTERY_KNOWLEDGE_H
#define RBKI_MASTERY_KNOWLEDGE_H

#include "mastery/state/cards.h"

enum {
    IN_HAND = 1,
    IN_MEMORY = 2
};

/* A run of places in one player's pile. `pile` is a zone, or 0 where no facts are kept. */
struct stretch {
    uint32_t player, pile, first, last;
};

static inline audience viewer_bit(uint32_t viewer) {
    return (audience)(1U << viewer);
}

/*
 * A hidden card is *handled* from when an instruction shows or picks it up until players next have
 * a chance to act. The first lists a card in HANDLED, for which there must be room. The second ends
 * all handling, and clears who was shown those cards.
 */
void rbki_handle(rbk_mastery *table, struct card *card);
void rbki_put_down_cards(rbk_mastery *table);

/* Shows a card that is being handled to some viewers, who remember it. */
void rbki_show(rbk_mastery *table, struct card *card, audience viewers);

/*
 * Call the first of these before, and the second after, any change to where a card is or who sees
 * it. `will_see` are those who will see its face in the zone `to`. The first gives the viewers who
 * will know which card it is that arrives, and the second takes them as `knowers`.
 */
audience rbki_follow_departure(rbk_mastery *table, struct card *card, audience will_see,
                               uint32_t to);
void rbki_follow_arrival(rbk_mastery *table, struct card *card, audience knowers, bool is_on_top);

/* The viewers who would see the face of a card that arrives somewhere. */
static inline audience audience_at(struct position to, bool is_unseen) {
    audience sees = rbki_zone_audience(to.controller, to.zone);
    return !to.is_face_down ? sees : is_unseen ? 0 : sees & viewer_bit(to.controller);
}

/* Some cards at one end of a deck have a new order, which only `arranger`, if any, knows. */
void rbki_follow_arranging(rbk_mastery *table, uint32_t player, uint32_t count, bool is_bottom,
                           uint32_t arranger);

/* Nobody can tell any longer what is in a player's zone, as after a shuffle. */
void rbki_forget_zone(rbk_mastery *table, uint32_t player, uint32_t zone);

/*
 * In a view, the list of a hidden zone has the cards that lie face up there, but counts them all.
 */
void rbki_list_face_up_cards(rbk_mastery *view);

#endif
