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

/* The steps of an action, in order. Any may be null. Without `happen` it is only announced. */
struct action_steps {
    bool is_for_turn_player; /* Whoever proposed it, its player is the turn player. */
    bool keeps_player;       /* A player that it names stands, even if its card is another's. */
    /* Refuses an action that the rules forbid as things stand. */
    rbk_status (*check)(const rbk_mastery *table, const rbk_event *action, rbk_error *error);
    /* Why an allowed action would do nothing: an RBK_CAUSE_, NO_EFFECT, or else 0. */
    uint16_t (*obstacle)(const rbk_mastery *table, const rbk_event *action);
    /* Fills in what replacement effects will look at, and may post a decision for that. */
    rbk_status (*begin)(rbk_mastery *table, struct action *action, uint16_t player_given);
    /* Splits the action at `ready` into parts when `is_split` says so, by default when final. */
    bool (*is_split)(const struct action *action);
    rbk_status (*split)(rbk_mastery *table);
    /* Reserves what it adds beyond a step's usual room. It may fail with RBK_LIMIT. */
    rbk_status (*reserve)(rbk_mastery *table, const rbk_event *action);
    /* Both say whether it happened. `sum_up` follows the parts, of which `tally` happened. */
    bool (*happen)(rbk_mastery *table, rbk_event *action);
    bool (*sum_up)(rbk_mastery *table, rbk_event *whole);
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

#endif
