/* The words with which a text says how something is paid for or played. */
#ifndef RBKI_MASTERY_WORDING_H
#define RBKI_MASTERY_WORDING_H

#include "mastery/state/text.h"

enum wording {
    /* What an ability of the kind RBK_ABILITY_COST does. */
    SAYS_PAYS = 1,
    SAYS_LIMITS = 1 << 1,
    SAYS_WAIVES = 1 << 2,
    SAYS_ADDS = 1 << 3,
    SAYS_ABILITIES = 1 << 4,
    /* How a card pays a part, and of which cost. */
    SAYS_RESTING = 1 << 5,
    SAYS_BANISHING = 1 << 6,
    SAYS_SACRIFICING = 1 << 7,
    SAYS_REMOVING = 1 << 8,
    SAYS_MEMORY = 1 << 9,
    /* What a permission or an instruction to play allows. */
    SAYS_FREE = 1 << 10,
    SAYS_ANY_ELEMENT = 1 << 11,
    SAYS_FAST = 1 << 12,
    SAYS_ANYONE = 1 << 13, /* On a sacrifice, each object's own controller makes it. */
    SAYS_BOTTOM = 1 << 14,
    SAYS_ACTIVATE = 1 << 15,
    SAYS_MATERIALIZE = 1 << 16,
    SAYS_PLAY = 1 << 17,
    SAYS_NO_COSTS = 1 << 18,
    SAYS_NOW = 1 << 19,        /* An instruction plays the card, from any zone and at any speed. */
    SAYS_STARCALLED = 1 << 20, /* A glimpse plays it, for its Starcalling cost. */
    ALL_WORDING = 2 * SAYS_STARCALLED - 1,
    IS_PERMIT = ALL_WORDING + 1, /* The `wording` of an RBK_ABILITY_PERMIT also has this. */
    /* These are read from the ability each time. A play, which is saved, never holds them. */
    SAYS_INCLUDING = IS_PERMIT << 1,
    SAYS_SPARES = IS_PERMIT << 2,
    SAYS_BARS = IS_PERMIT << 3,
    SAYS_RANDOM = IS_PERMIT << 4
};

/* This flag marks an action that is only being tried out as a cost. No real event has it. */
enum {
    FLAG_FORESEEN_COST = 1 << 30
};

/* The SAYS_ bits of a statement. There are none if `statement` is 0. */
static inline uint32_t wording_of(const rbk_mastery *table, uint32_t statement) {
    struct nodes arguments = arguments_of(table, statement);
    uint32_t wording = 0;
    FOR_EACH_NODE(argument, arguments)
        wording |= argument->role == ROLE_WORDING ? (uint32_t)argument->value : 0;
    return wording;
}

/* The `kind` of a DO_FULL_PLAY statement. */
enum full_play {
    PLAY_IF_POSSIBLE,
    PLAY_IF_WANTED,
    PLAY_AS_HOST /* A script's command, which stands for rbk_mastery_play(). */
};

/* The `kind` of a DO_MAY statement. */
enum offer {
    OFFER_QUESTION,
    OFFER_TO_PAY, /* Its block runs if the player pays. */
    OFFER_UNLESS  /* Its block runs if they do not. */
};

#endif
