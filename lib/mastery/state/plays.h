/* The pool PLAYS: cards and abilities on their way through the steps of being played. */
#ifndef RBKI_MASTERY_PLAYS_H
#define RBKI_MASTERY_PLAYS_H

#include "mastery/state/cards.h"

enum {
    MOST_COSTS = RBK_MASTERY_MAX_COSTS
};

/* What a play does next. Its modes and targets are settled by the stack, as any entry's are. */
enum play_stage {
    PLAY_WAY,
    PLAY_X,
    PLAY_PRICE, /* The play has an entry in this stage and the later ones. */
    PLAY_PERFORMER,
    PLAY_COSTS,
    PLAY_PREPARE,
    PLAY_IMBUE,
    PLAY_PAID, /* Paying may have opened more modes. */
    PLAY_AIMED
};

struct play {
    uint32_t card, ability; /* For a card, `ability` is 0. A mastery's ability has no card. */
    uint32_t way;           /* The ability that permits it or waives its price, or 0. */
    uint32_t entry;
    uint32_t wording; /* What the instruction to play it allows, and from PLAY_PRICE its way too. */
    int32_t x;
    int32_t price;              /* What is still to pay. Until PLAY_PRICE it may be negative. */
    uint32_t costs[MOST_COSTS]; /* The `as cost` blocks that have yet to run, up to a 0. */
    uint8_t player, stage, from;
    uint8_t is_memory;
    uint8_t is_price_first; /* Paying its price cannot hinder its other costs. */
    uint8_t reveals_payment;
    uint8_t interrupts; /* The resolution that began it has yet to be put aside. */
    uint32_t target;    /* One that a script has named for its first group of targets, or 0. */
};

/* The play that has that entry, or with 0 the one that is being declared; or null. */
static inline struct play *play_of(const rbk_mastery *table, uint32_t entry) {
    FOR_EACH_ITEM(struct play, play, table, PLAYS)
        if (play->entry == entry)
            return play;
    return NULL;
}

/* The card that is played. It is null for the play of an ability. */
static inline const struct card *played_card(const rbk_mastery *table, const struct play *play) {
    return play->ability ? NULL : find_card(table, play->card);
}

static inline void forget_play(rbk_mastery *table, const struct play *play) {
    rbki_erase(table, PLAYS, (uint32_t)(play - ITEMS(struct play, table, PLAYS)), 1);
}

#endif
