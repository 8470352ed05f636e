/*
 * One row for each kind of event. Checking, applying and describing all work from it, so a new
 * action takes a constant in events.h, a row in kinds.c with its functions, and a test.
 */
#ifndef RBKI_MASTERY_KINDS_H
#define RBKI_MASTERY_KINDS_H

#include "mastery/state/queue.h"

/* Each role includes those before it. */
enum event_role {
    IS_LOGGED = 1,
    CAN_TRIGGER,
    IS_ACTION
};

/* The fields of rbk_event, as a set. Every action reads `source`, `tag` and `player`. */
enum event_field {
    ITS_CARD = 1,
    ITS_TARGET = 2,
    ITS_ENTRY = 4,
    ITS_AMOUNT = 8,
    ITS_FROM = 16,
    ITS_TO = 32,
    ITS_COUNTER = 64,
    ITS_MASTERY = 128,
    ITS_LABEL = 256,
    ITS_PLAYER = 512,
    ITS_CARD_ON_FIELD = 1024, /* A need: the card must be there. */
    ITS_SIGN = 2048           /* The amount may be negative. */
};

/* The life of an action, in order. Each is optional: without `happen` it is only announced. */
struct action_steps {
    /* As it is proposed: fills in defaults, and names what it still lacks to mean anything. */
    void (*fill_in)(const rbk_mastery *table, rbk_event *action);
    const char *(*lacks)(const rbk_event *action);
    /* Refuses an action that the rules forbid as things stand. */
    rbk_status (*check)(const rbk_mastery *table, const rbk_event *action, rbk_error *error);
    /* Why an allowed action would do nothing: an RBK_CAUSE_, NO_EFFECT, or else 0. */
    uint16_t (*obstacle)(const rbk_mastery *table, const rbk_event *action);
    /* Settles what replacement effects will ask about, and may post a decision for that. */
    rbk_status (*begin)(rbk_mastery *table, struct action *action, uint16_t player_given);
    /* If it has parts, splits the action at `ready` once `is_split`, or else once it is final. */
    bool (*is_split)(const struct action *action);
    rbk_status (*split)(rbk_mastery *table);
    /* Reserves what it adds beyond a step's usual room. It may fail with RBK_LIMIT. */
    rbk_status (*reserve)(rbk_mastery *table, const rbk_event *action);
    /* These say whether it happened. The second follows the parts, `done` of which happened. */
    bool (*happen)(rbk_mastery *table, rbk_event *action);
    bool (*sum_up)(rbk_mastery *table, rbk_event *whole, int32_t done);
};

enum {
    NO_EFFECT = RBK_CAUSE_RULES /* An obstacle that the log does not give as a reason. */
};

/* One way to write an action in a card or a script: see language/matcher.h. */
struct command {
    const char *pattern, *summary;
};

struct event_kind {
    const char *key;
    const char *sentence; /* With slots in braces: see language/describe.c. */
    uint8_t role;
    uint8_t from, to; /* RBK_HOLDS_ZONE and the like. */
    bool is_request;  /* In guest mode the host carries it out. */
    uint16_t needs;   /* The fields without which it means nothing, or does nothing. */
    uint16_t reads;   /* The others that it reads. The rest are cleared. */
    uint32_t flags;   /* Those that it reads. */
    const struct action_steps *steps;
    const struct command *commands; /* Up to one without a pattern. */
};

extern INTERNAL const struct event_kind rbki_event_kinds[EVENT_KINDS];

/* A number that is no kind has a row of zeros. */
static inline const struct event_kind *kind_of(uint32_t kind) {
    return &rbki_event_kinds[kind < EVENT_KINDS ? kind : 0];
}

static inline const char *event_key(uint32_t kind) {
    return kind_of(kind)->key ? kind_of(kind)->key : "unknown";
}

/* Each is defined in the file for its family. */
extern INTERNAL const struct action_steps rbki_move, rbki_move_all, rbki_draw, rbki_mill;
extern INTERNAL const struct action_steps rbki_level_up, rbki_delevel;
extern INTERNAL const struct action_steps rbki_damage, rbki_recover, rbki_rest, rbki_wake,
    rbki_make_ephemeral;
extern INTERNAL const struct action_steps rbki_add_counters, rbki_remove_counters,
    rbki_move_counters;
extern INTERNAL const struct action_steps rbki_gain_mastery, rbki_lose_mastery,
    rbki_change_direction;
extern INTERNAL const struct action_steps rbki_wield, rbki_attack, rbki_defend, rbki_retarget,
    rbki_retaliate, rbki_combat_damage, rbki_end_combat;
extern INTERNAL const struct action_steps rbki_begin_turn, rbki_begin_phase, rbki_end_turn,
    rbki_open_window, rbki_lose, rbki_custom;
extern INTERNAL const struct action_steps rbki_negate, rbki_copy;

#endif
