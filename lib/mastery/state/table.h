/*
 * All that a table holds. Things refer to each other by id, never by pointer, and every look-up
 * may find nothing. Fields marked "derived" are not saved: loading works them out again.
 * Any other field needs an entry in schema.c, which saves it and says whether views show it.
 */
#ifndef RBKI_MASTERY_TABLE_H
#define RBKI_MASTERY_TABLE_H

#include "core/error.h"
#include "mastery/state/known_words.h"
#include "mastery/state/pools.h"
#include "mastery/state/work_records.h"

enum {
    MAX_AMOUNT = RBK_MASTERY_MAX_AMOUNT,
    MAX_MODES = 16,
    LAST_ID = INT32_MAX,
    LAST_ZONE = RBK_ZONE_PANTHEON,
    LAST_BUILT_IN_NAME = RBK_NAME_END_OF_SUPPRESSION,
    EVENT_KINDS = 128, /* Every kind of event has a number below this. */
    ALL_DIRECTIONS = RBK_NORTH | RBK_EAST | RBK_SOUTH | RBK_WEST,
    ALL_TABLE_FLAGS = 2 * RBK_MASTERY_REASONS - 1
};

struct name {
    uint32_t offset;     /* In TEXT. */
    uint32_t definition; /* Derived: the statement that defines it, or 0. */
    uint32_t hash;       /* Derived. */
    rbk_name next;       /* In its hash bucket. */
    uint8_t word;        /* Derived: the known word that it is, or else KNOWN_WORDS. */
};

/*
 * What the engine must know of an ability without evaluating anything: whose it is, which list of
 * the index holds it, and what it does. Everything else is in its clauses: see abilities.h. A field
 * that has the name of one in rbk_ability means the same.
 */
struct ability_data {
    uint32_t id, holder, card, source, tag, uses;
    int32_t amount;       /* With `per`, it is multiplied by the clause of ROLE_VALUE. */
    int32_t x;            /* What X was in the resolution that made it. */
    uint32_t statement;   /* Its text, or 0 for an ability that the host serves. */
    uint32_t origin;      /* The resolution that made it, whose notes it reads; or 0. */
    uint16_t hidden_from; /* The viewers who could not see the card whose text made it. */
    uint16_t flags;
    rbk_name label, mastery, counter, card_counter;
    uint8_t kind, event, controller, zone, given_zone, duration, whose_turn;
    uint8_t stats, per, destination, modes;
    /* These are compared with the numbers in an event, which rules out most abilities cheaply. */
    struct filter {
        uint32_t with_flags, without_flags;
        rbk_name about;
        uint8_t subject, agent, from, to;
    } filter;
    /* The entries that it makes get this rule for their targets. */
    struct target_rule {
        rbk_name type, except;
        uint8_t least, most, who, zone;
    } targets;
};

struct ability {
    struct ability_data info; /* Of kind 0 once it is removed. */
    uint32_t timestamp;
    uint32_t used_on_turn;
    uint32_t used_modes; /* The modes that its entries have had, with bit n for mode n. */
    /*
     * Derived: where its nodes start in CLAUSES, if it has no text. For a rule, its term's index.
     */
    uint32_t first_clause;
    uint32_t wording;     /* Derived: for an effect on costs, what its text says. See wording.h. */
    uint16_t roles;       /* Derived: the role_set of the clauses that must be evaluated. */
    rbk_name trait;       /* Derived: one that every card it covers must have, or 0. */
    uint8_t clause_nodes; /* Derived: how many nodes it has in CLAUSES. */
    ability_link older, newer;   /* Derived: its neighbours on the same card or mastery. */
    ability_link previous, next; /* Derived: its neighbours among the listeners. */
    uint8_t is_ending;           /* Its card has moved, and it lasts only for looking back. */
    unsigned is_listening : 1;   /* Derived: its card, if any, is in a zone where it works. */
    unsigned is_a_count : 1;   /* Derived: its amount is a count of things, so is never negative. */
    unsigned is_batched : 1;   /* Derived: it is in BATCHED. */
    unsigned has_replaced : 1; /* Derived: it is in REPLACED. */
    /* Derived: the players for whom an effect on life worked at the last state check. */
    unsigned checked_for : 4;
    unsigned is_steady : 1; /* Derived: `checked_for` holds until the table's `must_review_all`. */
    unsigned depends_on_others : 1; /* Derived: see engine/doomed.c. */
    unsigned is_unapplied : 1;      /* Derived: see engine/layers.c. */
    int16_t checked_amount;         /* Derived: what its amount came to at that check. */
};

/* A keyword, counter or status that a text defines: see terms.h. */
struct term {
    uint32_t statement;
    rbk_name name;
    uint8_t kind, traits;
    bool has_rules; /* Its abilities have been put in RULES. */
};

struct counters {
    uint32_t holder;
    int32_t count;
    uint16_t place; /* Never RBK_ON_MASTERY: a mastery's counters go by its id. */
    rbk_name kind;
};

/* The kinds of event that history keeps, as bits: for two turns, and for the whole game. */
struct watched {
    uint32_t lately[EVENT_KINDS / 32], always[EVENT_KINDS / 32];
};

/* A unit on the defending side of the combat. */
struct defender {
    uint32_t card, retaliates;
    uint8_t is_aside;      /* It only retaliates: it has Ambush, or has stopped defending. */
    uint8_t is_untargeted; /* It defends without being a target, as against Cleave. */
};

struct attack {
    uint32_t id, attacker;
    int32_t added_power;
    uint8_t is_dealt, is_unpreventable;
    uint8_t has_spent_intents; /* The roles have ended, and the intents have been sent away. */
    uint8_t defending_player;
    uint32_t deserter; /* The attacker that has changed sides, which retaliators still strike. */
};

/* Where the turn is. The phases are RBK_PHASE_ constants, or 0 before the turn's first. */
struct turn {
    uint8_t phase;
    uint8_t phase_reached;  /* The latest of the six that the host began, even if it was skipped. */
    uint8_t is_past_main;   /* The main phase has been reached in this turn. */
    uint8_t is_distorted;   /* This lasts for the rest of the game. */
    uint8_t is_cleaned_up;  /* The turn has ended, whether by the host or by an effect. */
    uint8_t regular_player; /* In an extra turn, the player who had the latest regular one. */
};

/* In a view, a hidden zone has its full count, and lists only its face-up cards. */
struct zone {
    uint32_t first, last, count;
};

struct player {
    rbk_player info;
    uint32_t champion_timestamp; /* That of the lineage's first card, which leveling keeps. */
    uint32_t progression;   /* How many cards with Aenean Progression the player has resolved. */
    uint32_t previous_turn; /* The number of their latest turn that is over, or 0. */
    int32_t empowerment;    /* The levels that their next Spell card this turn will have. */
    uint8_t needs_champion, drew_from_nothing, has_left;
    uint8_t has_won;               /* An effect has said so, and the next state check judges it. */
    uint16_t skips[RBK_PHASE_END]; /* How often each phase is still to be skipped. */
    uint16_t extra_turns;
    rbk_name bonus;               /* Derived: the Bonus that the champion's name unlocks, or 0. */
    ability_link abilities;       /* Derived: the newest ability of the mastery. */
    struct zone zones[LAST_ZONE]; /* Derived. See zone_of. */
};

/* The heads of the lists of abilities that are not found through a card: see abilities.h. */
struct listeners {
    ability_link triggers[EVENT_KINDS], replacements[EVENT_KINDS];
    ability_link silences, attack_powers, permits;
    ability_link statuses; /* The keywords that players have. */
    ability_link alterations;
    ability_link activated;                   /* This list is in order, with the newest first. */
    ability_link links;                       /* The keywords Link and Link Shield. */
    ability_link life_changes, other_changes; /* Effects on stats, with and without life. */
    uint32_t cost_wording;                    /* The `wording` of all the `permits`. */
    uint8_t changed_stats;               /* No effect in those two lists is about any other stat. */
    uint16_t given_keywords[SIEVE_BITS]; /* How many are given to sets, for each bit of a sieve. */
};

/* The work that one call has done on questions about the table: see rules/inquiry.h. */
struct inquiry {
    const rbk_mastery *table;
    const struct evaluator *evaluator;
    const struct question *innermost;
    uint64_t steps, most_steps;
    uint16_t limit; /* The RBK_CAUSE_ of a limit that it has met. Its answers are then worthless. */
    uint8_t circle; /* An `enum circle`. */
    bool has_met_circle;
    /*
     * While a price is worked out, `verb` is the kind of play, and the card `aimer` is supposed to
     * target `aim`. The flag says that some effect has asked about that target.
     */
    bool price_reads_target;
    uint16_t verb;
    uint32_t aimer, aim;
    /* A card that is not `borrower`'s, while the price or legality of their playing it is asked. */
    uint32_t borrowed;
    uint16_t borrower;
};

struct rbk_mastery {
    rbk_mastery_info state;
    struct player players[RBK_MASTERY_MAX_PLAYERS];
    struct attack attack;
    struct turn turn;
    struct watched watched;
    uint8_t may_have_twins; /* The field has changed since the Unique rule was last applied. */

    uint32_t last_card, last_ability, last_mastery, last_entry, last_attack, last_event,
        last_decision;
    uint32_t clock; /* The latest alias, which is also the time for timestamps. */

    uint32_t applied, ready; /* How far QUEUE has happened, and how far it has been replaced. */
    uint32_t matched;        /* How far UNMATCHED has been matched with triggers. */
    int32_t tally;           /* The parts that have happened since the last summary. */
    int32_t paid;            /* What the cards in PAYMENT are worth. */
    uint16_t picks_left;     /* How many cards a choice still takes, if it goes card by card. */
    rbk_event outcome;       /* Of the latest action that anyone proposed. */
    rbk_event own_outcome;   /* Of the latest ACTION_OWN, whatever the host has done since. */

    uint32_t stacked, candidates; /* The sizes of the first and last stretch of ENTRIES. */
    struct entry resolving;       /* With id 0 if there is none. */
    uint32_t chain;               /* How many entries have resolved since the table was idle. */
    uint32_t steps;               /* How many steps cards' texts have taken in that time. */
    uint16_t opportunity;         /* The player who has Opportunity, or 0 for the turn player. */
    uint16_t passes;
    uint8_t is_window_open, are_checks_due, was_unit_hit;
    uint8_t has_new_activations; /* A pushed entry may still lack targets or owe a cost. */

    uint8_t choices_made; /* The choices that the running instruction has completed. */
    struct chance {
        uint32_t low, high;
        uint8_t is_seeded;
    } chance; /* See chance.h. */

    rbk_stop stop;
    rbk_decision decision;
    uint16_t answered; /* The kind of the table's own decision whose answer is still to be used. */
    uint16_t limit;    /* The cause of a limit that the host has yet to hear of. */

    /* The rest is derived. */
    struct inquiry inquiry; /* That of the call which is changing the table. */
    uint32_t moment; /* It changes with each event, and each call that can change the table. */
    struct listeners listeners;
    uint16_t replacements_of[EVENT_KINDS]; /* How many there are for each kind, listening or not. */
    uint32_t replacement_kinds[EVENT_KINDS]; /* See replacement_bit. No bit is ever cleared. */
    ability_link rules_on[EVENT_KINDS], stat_rules; /* The lists of rules: see terms.h. */
    uint32_t cost_wording;                          /* The `wording` of all the rules. */
    uint8_t ruled_stats;                            /* No rule is an effect on any other stat. */
    uint16_t life_rules;                            /* How many rules are effects on life. */
    uint32_t removed_abilities, temporary_abilities, silences;
    bool is_sweep_due;          /* An ability has been removed since the last sweep. */
    uint32_t bounded_abilities; /* Those that last as long as a condition holds. */
    /* What the next state check must look at besides TO_CHECK: see engine/doomed.c. */
    bool must_check_all, must_review_all, may_life_have_fallen, has_lowered_cards;
    bool may_have_worn_or_stranded; /* An object may be worn out, or a loaded card be stranded. */
    /* Whether an effect may be altering a card, and whether that is up to date: see layers.c. */
    bool has_layers, are_layers_fresh;
    bool has_altered_objects;  /* Since the Unique rule was last applied. */
    uint32_t layered_at;       /* A time since which only moves can have made a difference, or 0. */
    uint16_t own_permit_zones; /* The zones from which a card's own text may let it be played. */
    bool has_had_states; /* Without it no card is distant or bestowed, so nothing need look. */
    /* Of the first `surveyed` entries of the stack, only the first `testable` could ever fizzle. */
    uint32_t surveyed, testable;
    bool has_spent_cards; /* Whether any card on the stack may have a `leaves_for`. */
    /* The empty places in CARDS, WOUNDED and COUNTERS. */
    uint32_t forgotten_cards, healed_cards, counter_gaps;
    rbk_name words[KNOWN_WORDS];             /* 0 for one that has not been interned. */
    bool has_gone_cards, has_lost_masteries; /* Whether there may be any to forget. */
    uint32_t built_in_definitions[LAST_BUILT_IN_NAME + 1]; /* As in struct name. */
    /*
     * Only a compiled text has this: the library's definitions of the words that it uses, or null.
     */
    rbk_mastery *carried;
    struct pools pools;
    rbk_allocator allocator;
};

/* Takes a const table and gives a plain pointer, as strchr does. `number` is a player. */
static inline struct player *player_of(const rbk_mastery *table, uint32_t number) {
    return (struct player *)&table->players[number - 1];
}

static inline struct zone *zone_of(const rbk_mastery *table, uint32_t player, uint32_t zone) {
    return &player_of(table, player)->zones[zone - 1];
}

static inline struct sorted *sorted_at(const rbk_mastery *table, uint32_t index) {
    return &ITEMS(struct sorted, table, SCRATCH)[index];
}

/* Gives the index of a number in a pool of bare numbers, or the pool's count if it is not there. */
static inline uint32_t place_in(const rbk_mastery *table, pool_name pool, uint32_t number) {
    uint32_t index = 0;
    while (index < COUNT(table, pool) && ITEMS(uint32_t, table, pool)[index] != number)
        index++;
    return index;
}

static inline bool pool_has(const rbk_mastery *table, pool_name pool, uint32_t number) {
    return place_in(table, pool, number) < COUNT(table, pool);
}

static inline bool is_player(const rbk_mastery *table, uint32_t number) {
    return table && number >= 1 && number <= table->state.players;
}

static inline bool is_playing(const rbk_mastery *table, uint32_t number) {
    return is_player(table, number) && !player_of(table, number)->info.has_lost;
}

static inline bool is_zone(uint32_t zone) {
    return zone >= RBK_ZONE_DECK && zone <= LAST_ZONE && zone != RBK_ZONE_ANY;
}

static inline bool is_destination(uint32_t zone) {
    return is_zone(zone) && zone != RBK_ZONE_GONE && zone != RBK_ZONE_LOADED;
}

static inline bool is_in_play(uint32_t zone) {
    return zone == RBK_ZONE_FIELD || zone == RBK_ZONE_STACK || zone == RBK_ZONE_INTENT;
}

/* In any other zone a card is controlled by its owner. */
static inline bool can_be_anothers(uint32_t zone) {
    return is_in_play(zone) || zone == RBK_ZONE_LINEAGE;
}

static inline bool is_guest(const rbk_mastery *table) {
    return table->state.flags & RBK_MASTERY_GUEST;
}

static inline bool gives_reasons(const rbk_mastery *table) {
    return table->state.flags & RBK_MASTERY_REASONS;
}

/* Gives the next id of a kind that is never sorted, and so may wrap around. */
static inline uint32_t next_id(uint32_t *last) {
    return *last = *last == UINT32_MAX ? 1 : *last + 1;
}

static inline int32_t clamp_amount(int64_t amount) {
    return amount < 0 ? 0 : amount > MAX_AMOUNT ? MAX_AMOUNT : (int32_t)amount;
}

/* The player `steps` places after the turn player. */
static inline uint16_t in_turn_order(const rbk_mastery *table, uint32_t steps) {
    return (uint16_t)((table->state.turn_player - 1 + steps) % table->state.players + 1);
}

/* The first player from `number` onwards who has not lost, if there is one. */
uint16_t rbki_playing_from(const rbk_mastery *table, uint32_t number);
uint32_t rbki_count_playing(const rbk_mastery *table);

rbk_status rbki_new_table(const rbk_allocator *allocator, rbk_mastery **table, rbk_error *error);
rbk_status rbki_clone_table(const rbk_mastery *table, rbk_mastery **copy, rbk_error *error);

/* Overwrites a table, which keeps its allocator. It needs memory only if a pool has to grow. */
rbk_status rbki_copy_table(const rbk_mastery *table, rbk_mastery *into, bool with_log,
                           rbk_error *error);
void rbki_free_table(rbk_mastery *table);

#define FAIL_STALE(error, what, id)                                                                \
    FAIL_ABOUT(error, RBK_STALE, id, "no-such-" what, "there is no " what " %u", (unsigned)(id))
#define FAIL_PLAYER(error, number)                                                                 \
    FAIL(error, RBK_INVALID_ARGUMENT, "no-such-player", "there is no player %u", (unsigned)(number))
#define FAIL_LIMIT(error, what, most)                                                              \
    FAIL(error, RBK_LIMIT, "too-many-" what, "the limit on " what " is %d", most)
#define FAIL_LOST(error, player)                                                                   \
    FAIL(error, RBK_ILLEGAL_ACTION, "player-lost", "player %d has lost", (int)(player))

#endif
