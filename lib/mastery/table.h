/*
 * All that a table holds. Things refer to each other by id, never by pointer or index, and every
 * look-up may find nothing. Fields marked "derived" are not saved.
 */
#ifndef RBKI_MASTERY_TABLE_H
#define RBKI_MASTERY_TABLE_H

#include "core/error.h"
#include "mastery/pools.h"

enum {
    MAX_AMOUNT = RBK_MASTERY_MAX_AMOUNT,
    LAST_ID = INT32_MAX,
    LAST_ACTION = RBK_EVENT_CUSTOM,
    LAST_TRIGGERING_EVENT = RBK_EVENT_ACTIVATE,
    ALL_DIRECTIONS = RBK_NORTH | RBK_EAST | RBK_SOUTH | RBK_WEST,
    MAX_MODES = 16,
    NAME_BUCKETS = 128,
    /* Abilities listen for a kind of event, or for a kind of action, or are continuous. */
    REPLACEMENT_LISTENERS = LAST_TRIGGERING_EVENT,
    SILENCE_LISTENERS = REPLACEMENT_LISTENERS + LAST_ACTION + 1,
    POWER_LISTENERS,
    LISTENER_LISTS
};

struct name {
    uint32_t offset; /* In TEXT. */
    rbk_name next;   /* In its bucket. */
};

/* What the rules ask about a card, now or as it was before its latest move. */
struct stance {
    uint8_t zone, controller, is_face_down;
};

struct card {
    rbk_card info;
    uint32_t killer;         /* Whose combat damage made its damage lethal. */
    uint32_t previous, next; /* Derived: its neighbours in its zone. */
    uint32_t abilities;      /* Derived: the newest ability on it or about it. */
    struct stance left;      /* Set from a move until that move has triggered what it will. */
    uint8_t is_wounded;      /* Derived: it is in WOUNDED. */
};

/* An rbk_ability in narrower fields, since abilities are the bulk of a table. */
struct terms {
    uint32_t id, holder, card, tag, uses;
    int32_t amount, needs_count;
    uint16_t flags, with_flags, without_flags;
    rbk_name label, mastery, type, subtype, except, about, card_counter;
    rbk_name needs_bonus, needs_mastery, needs_counter, needs_marker;
    uint8_t kind, controller, zone, duration, event, subject, agent, from, to;
    uint8_t needs_facing, destination, modes;
};

struct ability {
    struct terms info; /* Of kind 0 once it is removed. */
    uint32_t timestamp;
    uint32_t used_on_turn;
    uint32_t older;          /* Derived: the next one of the same card or mastery. */
    uint32_t previous, next; /* Derived: its neighbours among the listeners. */
    uint8_t is_ending;       /* Its card has moved, and it lasts only for looking back. */
};

struct counters {
    uint32_t holder;
    int32_t count;
    uint16_t place; /* Never RBK_ON_MASTERY: a mastery's counters go by its id. */
    rbk_name kind;
};

/* Bit 0 is the spectator, and bit n player n. */
typedef uint16_t audience;
enum {
    EVERYONE = (2 << RBK_MASTERY_MAX_PLAYERS) - 1
};

/* What could be seen of a card at one moment. Views are made from these, never from ids. */
struct sighting {
    uint32_t alias;
    audience sees_card, sees_face;
};

struct logged {
    rbk_event info;
    struct sighting card, source, target;
    audience saw_former_alias;
};

enum action_mark {
    ACTION_JOINED = 1,     /* Simultaneous with the one before. */
    ACTION_BEGUN = 2,      /* Its defaults and choices are settled. */
    ACTION_FINAL = 4,      /* No further replacement applies. */
    ACTION_REPORTED = 8,   /* It has happened in a guest's host. */
    ACTION_PART = 16,      /* Not proposed by anyone, so it has no outcome. */
    ACTION_SUMMARY = 32,   /* Its parts come before it, and it only sums them up. */
    ACTION_ARRANGING = 64, /* Puts a card in its secretly chosen place in the deck. */
    ACTION_WITH_HOST = 128,
    ACTION_SERVED = 256 /* A request that the host has carried out. */
};

struct action {
    rbk_event info;
    uint16_t marks;
    uint16_t stage; /* Questions that the host has asked about it. */
};

enum entry_mark {
    ENTRY_UNCONFIRMED = 1,
    ENTRY_EARLY = 2, /* From the damage step, so stacked before what the state checks cause. */
    ENTRY_ORDERED = 4,
    ENTRY_ACCEPTED = 8,
    ENTRY_STAGE_SPENT = 16,
    ENTRY_ENDING = 32,
    ENTRY_ABANDONED = 64
};

struct entry {
    rbk_entry info;
    struct logged trigger;
    struct sighting source, target;
    uint32_t stage;
    uint16_t marks;
};

struct defender {
    uint32_t card, retaliates;
};

struct attack {
    uint32_t id, attacker;
    int32_t added_power;
    uint16_t is_dealt;
};

/* In a view, a hidden zone has a count and no cards. */
struct zone {
    uint32_t first, last, count;
};

struct player {
    rbk_player info;
    uint8_t needs_champion, drew_from_nothing, has_left;
    uint32_t abilities;               /* Derived: the newest ability of the mastery. */
    struct zone zones[RBK_ZONE_GONE]; /* Derived. See zone_of. */
};

struct rbk_mastery {
    rbk_mastery_info state;
    struct player players[RBK_MASTERY_MAX_PLAYERS];
    struct attack attack;

    uint32_t last_card, last_ability, last_mastery, last_entry, last_attack, last_event,
        last_decision;
    uint32_t clock; /* The latest alias, which is also the time for timestamps. */

    uint32_t applied, ready; /* How far QUEUE has happened, and has been replaced. */
    uint32_t scanned;        /* How far FRESH has been matched with abilities. */
    int32_t tally;           /* The parts that have happened since the last summary. */
    rbk_event outcome;

    uint32_t stacked, candidates; /* The sizes of the first and last stretch of ENTRIES. */
    struct entry resolving;       /* With id 0 if there is none. */
    uint32_t chain;               /* Resolutions since the table was idle. */
    uint16_t opportunity;         /* Who has it; 0 for the turn player. */
    uint16_t passes;
    uint8_t is_window_open, are_checks_due, was_unit_hit;

    rbk_stop stop;
    rbk_decision decision;
    uint16_t answered; /* The kind of the table's own decision whose answer is still to be used. */
    uint16_t limit;    /* The cause of a limit that the host has yet to hear of. */

    /* The rest is derived. */
    uint32_t listeners[LISTENER_LISTS];
    uint32_t removed_abilities, temporary_abilities, silences;
    rbk_name name_buckets[NAME_BUCKETS];
    bool has_gone_cards, has_lost_masteries; /* Hints for rbki_tidy. */
    bool is_room_made; /* A built-in mastery is making its calls, all in one step. */
    struct pools pools;
    rbk_allocator allocator;
};

#define COUNT(table, pool) ((table)->pools.of[pool].count)
#define ITEMS(type, table, pool) ((type *)(table)->pools.of[pool].items)
#define APPEND(type, table, pool) (&ITEMS(type, table, pool)[COUNT(table, pool)++])

/* Takes a const table and gives a plain pointer, as strchr does. `number` is a player. */
static inline struct player *player_of(const rbk_mastery *table, uint32_t number) {
    return (struct player *)&table->players[number - 1];
}

static inline struct zone *zone_of(const rbk_mastery *table, uint32_t player, uint32_t zone) {
    return &player_of(table, player)->zones[zone - 1];
}

static inline bool is_player(const rbk_mastery *table, uint32_t number) {
    return table && number >= 1 && number <= table->state.players;
}

static inline bool is_playing(const rbk_mastery *table, uint32_t number) {
    return is_player(table, number) && !player_of(table, number)->info.has_lost;
}

static inline bool is_zone(uint32_t zone) {
    return zone >= RBK_ZONE_DECK && zone <= RBK_ZONE_GONE;
}

static inline bool is_guest(const rbk_mastery *table) {
    return table->state.flags & RBK_MASTERY_GUEST;
}

static inline bool has_actions(const rbk_mastery *table) {
    return table->applied < COUNT(table, QUEUE);
}

/* For ids that are never sorted, and so may wrap around. */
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

/* Refuses a null table, a view and a finished game. */
rbk_status rbki_check_live(const rbk_mastery *table, rbk_error *error);

rbk_status rbki_check_stop_allows_change(const rbk_mastery *table, rbk_error *error);

/* Starts a call that changes the game: makes both of those checks, and makes room. */
rbk_status rbki_begin_change(rbk_mastery *table, rbk_error *error);

/* Refuses a call that would overtake actions already proposed. */
rbk_status rbki_check_no_actions(const rbk_mastery *table, rbk_error *error);

/* Ends a call that changes the game, once it has succeeded. */
rbk_status rbki_end_change(rbk_mastery *table);

/* Forgets gone cards and lost masteries, if nothing can still ask about them. */
void rbki_tidy(rbk_mastery *table);

#define FAIL_STALE(error, what, id)                                                                \
    FAIL_ABOUT(error, RBK_STALE, id, "no-such-" what, "there is no " what " %u", (unsigned)(id))
#define FAIL_PLAYER(error, number)                                                                 \
    FAIL(error, RBK_INVALID_ARGUMENT, "no-such-player", "there is no player %u", (unsigned)(number))
#define FAIL_LIMIT(error, what, most)                                                              \
    FAIL(error, RBK_LIMIT, "too-many-" what, "the limit on " what " is %d", most)

/* A list of numbers on its way to the caller's buffer. It keeps counting when that is full. */
struct list {
    uint32_t *buffer;
    size_t capacity, count;
};

static inline struct list list_to(uint32_t *buffer, size_t capacity) {
    return (struct list){.buffer = buffer, .capacity = capacity};
}

static inline void list_add(struct list *list, uint32_t item) {
    if (list->buffer && list->count < list->capacity)
        list->buffer[list->count] = item;
    list->count++;
}

rbk_status rbki_finish_list(const struct list *list, size_t *count);

#endif
