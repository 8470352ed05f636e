/* What the printed text of each card in the example decks adds to the rules of playing and
 * attacking. This is a second reading of those texts, which shares nothing with examples/cards. */
#ifndef TESTS_DUEL_CHECKER_TEXTS_H
#define TESTS_DUEL_CHECKER_TEXTS_H

#include "history.h"

/* `you` would play `self`, or use its ability. */
typedef bool condition(uint32_t you, uint32_t self);
typedef int amount(uint32_t you, uint32_t self);
typedef bool filter(uint32_t you, uint32_t card);

/* A way to play a card other than from the hand for its cost, or else an activated ability. */
typedef struct way {
    uint32_t zone;    /* Where the card must be. A list of ways ends at one without a zone. */
    condition *needs; /* Its restrictions, and its costs that have no field here. */
    int reserve;      /* Its reserve cost. */
    amount *discount; /* What comes off that cost. */
    int discards;     /* The cards of the hand that it costs as well. */
    bool is_free;     /* It waives the reserve cost, so nothing can raise that. */
    bool rests;       /* An ability's cost rests its card. */
    bool is_slow;     /* An ability is only for slow speed. */
    bool is_spell;    /* An ability is used as a Spell. */
    filter *target;   /* The object that an ability must target. */
} way;

typedef struct text {
    const char *name;
    const char *lineage; /* The champion that it must level up from. */
    filter *target;      /* The object that it must target. */
    condition *needs;    /* Its restrictions, its other targets, and its additional costs. */
    int discards;        /* The cards of the hand that it costs as well. */
    int less;            /* It costs this much less for each that `per` counts. */
    amount *per;
    amount *kindle;       /* How much of its price the graveyard can pay. */
    amount *memory_funds; /* What can pay its memory cost, if that is not as usual. */
    int attack_tax;       /* The cost to attack with it, or to wield it. */
    bool wields_awake;    /* It cannot be wielded while it is rested. */
    way ways[2];
    way abilities[2];
} text;

/* Fails the test if the card has no row, so that none is skipped in silence. */
const text *text_of(uint32_t card);

bool has_name_bonus(uint32_t player, const char *name);
bool has_target(uint32_t you, filter *fits, bool is_spell);
int floating_memory(uint32_t you, uint32_t self);

/* Whether an Attack card on the stack gains Unblockable as it reaches the intent. */
bool will_be_unblockable(uint32_t card);

/* These are what the texts of other cards do to a play or an attack. */
bool has_lost_abilities(uint32_t card);
bool is_activation_banned(uint32_t you, uint32_t card);
bool is_material_locked(uint32_t you);
bool is_attack_banned(uint32_t you);
int card_surcharge(uint32_t you, uint32_t card);
int ability_surcharge(uint32_t you, uint32_t card);

#endif
