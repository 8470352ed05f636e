/* What the table keeps about its work: events, actions, entries, and what running texts hold. */
#ifndef RBKI_MASTERY_WORK_RECORDS_H
#define RBKI_MASTERY_WORK_RECORDS_H

#include "mastery/state/card_records.h"

/* A set of viewers. Bit 0 is the spectator, and bit n player n. */
typedef uint16_t audience;
enum {
    EVERYONE = (2 << RBK_MASTERY_MAX_PLAYERS) - 1
};

/* Who could see a card at one moment, and under which alias. Views are made from these alone. */
struct visibility {
    uint32_t alias;
    audience sees_card, sees_face;
};

struct logged {
    rbk_event info;
    struct visibility card, source, target;
    audience saw_former_alias;
};

enum action_mark {
    ACTION_JOINED = 1,      /* Simultaneous with the one before. */
    ACTION_BEGUN = 2,       /* Its defaults and choices are settled. */
    ACTION_FINAL = 4,       /* No further replacement applies. */
    ACTION_REPORTED = 8,    /* It has already happened, in a guest table's host. */
    ACTION_PART = 16,       /* A piece of a larger action, such as one card of a mill. */
    ACTION_SUMMARY = 32,    /* The larger action: its parts come before it, and it sums them up. */
    ACTION_ARRANGING = 64,  /* It only puts a card in its secretly chosen place in the deck. */
    ACTION_WITH_HOST = 128, /* The host is being asked to replace it. */
    ACTION_SERVED = 256,    /* A request that the host has carried out. */
    ACTION_OWN = 512,       /* An instruction of an entry that the library resolves. */
    ACTION_ADDS_UP = 1024,  /* The same instruction for one more card, with one outcome for all. */
    ACTION_SPENT = 2048     /* It takes a card that has no entry left off the stack. */
};

struct action {
    rbk_event info;
    uint16_t marks;
    uint16_t stage;      /* How many questions the host has asked about it. */
    uint32_t cleared_at; /* Derived: the table's `moment` when it last met no obstacle, or 0. */
};

enum entry_mark {
    ENTRY_UNCONFIRMED = 1,  /* The host has yet to allow or veto this trigger. */
    ENTRY_EARLY = 2,        /* From combat damage, so stacked before what the state checks cause. */
    ENTRY_ORDERED = 4,      /* Its controller has given it its place among waiting triggers. */
    ENTRY_ACCEPTED = 8,     /* Its controller has said yes to "you may". */
    ENTRY_STAGE_SPENT = 16, /* The host has done something, so its next stop is a new stage. */
    ENTRY_ENDING = 32,      /* Its resolution ends once the queued actions have happened. */
    ENTRY_ABANDONED = 64,   /* It ends because a limit was reached. */
    ENTRY_LACKS_TARGETS = 128,  /* Its controller has yet to choose them. */
    ENTRY_OWES_COST = 256,      /* The `as cost` block of its text has yet to run. */
    ENTRY_IS_STARTED = 512,     /* Its text is running, and `stage` is the next statement. */
    ENTRY_LOST_SELF = 1024,     /* Its source changed zone while it waited, so is a new object. */
    ENTRY_LOST_IT = 2048,       /* So did the card of the event that triggered it. */
    ENTRY_HAS_SECRET_X = 4096,  /* Its X may have come from a hidden card, so views leave it out. */
    ENTRY_IS_UNANNOUNCED = 8192 /* It counts as played only once it has its modes and targets. */
};

/* What "Merlin Bonus", "Sheen 8+", "Level 2+", "Class Bonus" and "Element Bonus" ask for. */
struct restrictions {
    int32_t count;
    rbk_name bonus, mastery, counter;
    uint8_t level, shared;
};

struct entry {
    rbk_entry info;
    struct logged trigger;
    struct visibility source, target;
    struct restrictions needs; /* Those of its ability, which may be gone when they are tested. */
    uint32_t statement;        /* The text whose block it runs, or 0. */
    uint32_t origin;           /* The resolution that it continues, whose notes it shares; or 0. */
    uint32_t stage;
    /*
     * For an Attack card that was played with all its steps, the unit that will attack with it. If
     * that unit leaves the field, this becomes the Attack card itself, which cannot attack.
     */
    uint32_t attacker;
    uint16_t marks;
    audience hidden_from;  /* The viewers who could not see the card that has that text. */
    uint8_t played_from;   /* The zone that its card left for the stack, or 0 if it is no card. */
    uint8_t may_add_modes; /* Its text may call for more modes than have been chosen. */
    uint8_t is_retested;   /* As it resolves it must pass a test again: see rules/retests.h. */
    uint8_t next_group;    /* How many groups of the first mode not in `aimed_modes` are chosen. */
    uint32_t aimed_modes;  /* The modes whose targets are all chosen. Bit 0 is for its own line. */
    uint8_t afterwards, goes_to_bottom; /* Where its permission sends its card as it resolves. */
};

/* An event that some text may ask about later: see history.h. */
struct happening {
    struct logged event;
    rbk_card card; /* The event's card as it was, with no face unless everyone saw that. */
    struct traits traits;
    uint32_t turn;
    uint8_t source_player; /* Who controlled its source, or the entry that caused it. */
    uint8_t is_play;       /* A card was activated or materialized, and not an ability. */
    uint8_t is_cost;       /* It was part of paying for the entry that caused it. */
};

/* One card of a set that a text has remembered, or else a number: see notes.h. */
struct note {
    uint32_t keeper;      /* The id of an entry, or with `keeper_card` that card's alias. */
    uint32_t keeper_card; /* The card that remembers, or 0. */
    uint32_t card, alias; /* An alias of 0 follows the card until the resolution ends. */
    int32_t number;
    rbk_name chosen; /* A name that a player has chosen. Such a note has no label. */
    rbk_name label;
    audience hidden_from;
};

/*
 * The block of a replacement that waits to run, or else the work that such a block has interrupted.
 * What that work had in other pools lies at the end of HELD and HELD_ACTIONS.
 */
struct interruption {
    struct entry entry;
    uint32_t play; /* The entry of the play that it waits for, or 0 if it waits for a block. */
    rbk_event outcome, own_outcome;
    uint32_t chosen, answers, answered, loops, actions;
    uint8_t is_suspended;
};

/* One card of a list. */
struct listed_card {
    uint32_t list, card;
};

/* One target of the entry `list`. If it is another entry, `card` is that entry's source, or 0. */
struct target {
    uint32_t list, card, entry;
    uint8_t mode, group; /* The `targets` clause that it is for. Mode 0 is the entry's own line. */
    uint8_t is_optional; /* Its clause says "up to", so the entry can do without it. */
};

/* One turn of the loop whose statement is `list`. `card` is its card, player or count. */
struct loop_turn {
    uint32_t list, card, entry;
};

#endif
