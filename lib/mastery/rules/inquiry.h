/*
 * One question about the table, such as a card's life. Answering it may raise others, since an
 * effect can depend on a stat that another effect changes. An inquiry bounds that work.
 */
#ifndef RBKI_MASTERY_INQUIRY_H
#define RBKI_MASTERY_INQUIRY_H

#include "mastery/state/abilities.h"
#include "mastery/state/cards.h"

enum {
    /* An effect sees the stats that others give, but those others see only base values. */
    DEEPEST_INQUIRY = 2,
    INQUIRY_STEPS = 100000,
    MOST_EFFORT = 10 * RBK_MASTERY_MAX_STEPS
};

struct inquiry {
    const rbk_mastery *table;
    uint32_t depth;      /* How many stats are being worked out, one inside another. */
    uint32_t steps_left; /* When they run out, what remains to be counted counts as nothing. */
};

#define INQUIRY(table) (&(struct inquiry){table, 0, INQUIRY_STEPS})

static inline bool take_step(struct inquiry *ask) {
    if (!ask->steps_left)
        return false;
    ask->steps_left--;
    return true;
}

/*
 * Each inquiry is bounded, but texts can make the table ask any number of them. So the engine adds
 * up what one call spends, and takes too much for an endless loop.
 */
static inline uint32_t steps_taken(const struct inquiry *ask) {
    return INQUIRY_STEPS - ask->steps_left;
}

static inline bool is_exhausted(const rbk_mastery *table) {
    return table->effort > MOST_EFFORT && COUNT(table, STATEMENTS);
}

/* For whom a working ability acts: its "self" and its "you". With controller 0 it does not work. */
struct actor {
    uint32_t source;
    uint16_t controller;
};

/* Whether a card, or the player who controls it, is the RBK_WHO_ that an actor means. */
static inline bool who_fits(uint32_t who, struct actor actor, uint32_t card, uint32_t player) {
    switch (who) {
    case RBK_WHO_SELF: return card && card == actor.source;
    case RBK_WHO_YOU: return player == actor.controller;
    case RBK_WHO_OPPONENT: return player && player != actor.controller;
    default: return true;
    }
}

/* `face` is the card, or null if there is none or it shows nothing. A name of 0 asks nothing. */
static inline bool traits_fit(const rbk_mastery *table, const struct card *face, uint32_t type,
                              uint32_t subtype, uint32_t except) {
    if (!face)
        return !type && !subtype;
    return (!type || answers_to_trait(table, face, type)) &&
           (!subtype || answers_to_trait(table, face, subtype)) &&
           (!except || !answers_to_trait(table, face, except));
}

static inline const struct card *face_of(const struct card *card) {
    return is_face_down(card) ? NULL : card;
}

#endif
