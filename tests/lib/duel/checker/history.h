/* What the checker remembers of a duel's log: who has Opportunity, and the effects that no zone,
 * stat or counter shows. */
#ifndef TESTS_DUEL_CHECKER_HISTORY_H
#define TESTS_DUEL_CHECKER_HISTORY_H

#include "state.h"

/* What lasts only to the end of the turn. The arrays have a place for each player's number. */
typedef struct turn_facts {
    int attack_tax;
    bool has_materialized, has_attacked, was_ally_suppressed;
    bool was_negated[3], cannot_recover[3];
} turn_facts;

/* What is true of a card only until it changes zone. */
typedef struct card_facts {
    uint32_t card;
    bool is_spent;        /* Its once-only ability has been activated. */
    bool is_charged;      /* Its On Charge has resolved. */
    rbk_name banned_name; /* The name of the ally that a Dream Fairy returned. */
    uint32_t banished_by; /* The object that banished it, while that stays on the field. */
    uint32_t lent_until;  /* The last turn in which its owner may activate it from banishment. */
} card_facts;

typedef struct history {
    uint32_t last_event;
    uint32_t turn, turn_player, phase;
    uint32_t holder;    /* Who is next to have Opportunity. */
    int passes;         /* How many players have passed in a row. */
    int windows;        /* How often both passed on an empty stack in this phase, outside combat. */
    int combat_windows; /* How often they did so in the latest combat. */
    int draws_to_skip[3];
    turn_facts this_turn;
    bool truces[3][3]; /* Whether one player's Peaceful Reunion keeps another from attacking. */
    card_facts cards[1024];
    size_t card_count;
} history;

extern history past;

/* Begins the history of a new duel. */
void watch(const rbk_mastery *new_table);

/* Notes a pass of Opportunity that is about to be played. */
void note_pass(void);

/* Reads the events that are new. Returns null, or the rule of timing that they break. */
const char *catch_up(void);

card_facts *facts_of(uint32_t card);

#endif
