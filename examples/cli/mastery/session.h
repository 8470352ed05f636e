/* A table, and the script that runs on it. */
#ifndef CLI_MASTERY_SESSION_H
#define CLI_MASTERY_SESSION_H

#include "duels.h"
#include "files.h"
#include "program.h"
#include "tables.h"

#include <rulebook/mastery.h>

#include <stdio.h>

enum {
    EVENT_KINDS = 128 /* Every kind of event has a number below this. */
};

/* How many events have been told since the log was cleared: in all, and of each kind. */
typedef struct tally {
    uint32_t all, of_kind[EVENT_KINDS];
} tally;

/* All that a command can change. */
typedef struct moment {
    rbk_mastery *table;
    /* Null until `start duel`. Then `table` is a copy of the duel's, made anew after each move. */
    rbk_duel *duel;
    int32_t x;          /* X outside resolutions. */
    uint32_t last_told; /* The newest event that has been printed. */
    tally told;
    bool awaits_outcome;  /* An action has been proposed, and may yet come to nothing. */
    bool holds_hand_offs; /* Hand-offs wait for `answer`, and do not count as done. */
} moment;

typedef enum fault {
    NO_FAULT,
    UNMET,   /* An expectation has failed. */
    REFUSED, /* The rules have refused a command. */
    BAD_SCRIPT
} fault;

typedef struct session session;

/*
 * Only a command's first fault is kept. The rest of that command may then do anything to the table,
 * so a caller that wants to go on must start again. That lets a lookup simply give 0 when it fails.
 */
struct session {
    FILE *out;         /* Null to print nothing. */
    program *programs; /* The scripts and card files that are still needed, newest first. */
    uint32_t last_tag; /* The highest that a hand-off from those programs can have. */
    const char *path;  /* The script's file, or null. */
    /* Reads a card file. Null forbids `load`. */
    rbk_status (*read_cards)(session *game, const char *path, contents *file);
    moment now;
    moment before_cases; /* Without a table until the first `case`. */
    size_t most_steps;   /* The most that one command may take. */
    size_t steps_left;
    size_t expectations; /* How many have been met. */

    const statement *running;
    rbk_event meanings; /* What `you`, `self`, `it`, `target` and X mean, as in a hand-off. */
    uint32_t resolving; /* The entry whose instruction is running, or 0. */
    int32_t reply;      /* What the table is told afterwards: a new X, or whether to run a block. */
    bool hides_passes;

    rbk_error error; /* For the library to write to. */
    fault fault;
    uint32_t fault_line, fault_column;
    char reason[32]; /* The library's key for a refusal. */
    char *message;   /* It is printable, as every word of a script is. */
};

/* How the commands that start with some words, parted by `|`, are run. */
typedef struct handler {
    const char *words;
    void (*run)(session *game, const word *words);
} handler;

/* Each list ends with one that has no words. */
extern const handler LAYOUT_HANDLERS[], FLOW_HANDLERS[], DUEL_HANDLERS[], CHECK_HANDLERS[];

/* Starts with an empty table for the players A and B. */
void open_session(session *game, FILE *out);
void close_session(session *game);

void free_moment(moment *self);

/* Replaces the table with an empty one. */
void start_table(session *game, rbk_mastery_options options, const word *player_names);

/* Adds a program to the session, which will free it. */
void add_program(session *game, program *script);

/* Reads a whole script, runs it if all its lines are sound, and returns whether all went well. */
bool run_text(session *game, const char *text, size_t size);

/* Runs a script that has been read, and takes it over. */
bool run_program(session *game, program *script);

/*
 * Returns the newest text that defines a card, or null for a card that is to be blank. A name that
 * is a slip for a defined one is a fault.
 */
const rbk_cards *find_card_text(session *game, const word *name);

/* Gives the table the tokens and cards that a script makes, since another text may define them. */
void bring_tokens(session *game, const program *script);

/* Gives the table every mastery that has been defined, and every script's tokens. */
void bring_definitions(session *game);

/* Runs the block of the running command. */
void run_block(session *game);

/* Counts one step of the running command. Returns false after a fault, or too many steps. */
bool take_step(session *game);

/* Runs the table until it is idle, over, or needs an answer. */
void settle(session *game);

/* The `hand off` instruction that waits for an answer. If there is none, `kind` is 0. */
rbk_event current_hand_off(const rbk_mastery *table);

/* Records a fault of the running command, unless there is one already. */
void fail(session *game, fault kind, const char *format, ...) __attribute__((format(printf, 3, 4)));

/* Adds a line to the message of the fault that has been recorded. */
void add_to_fault(session *game, const char *line);

/* Records a refusal, which the library has explained in `game->error`. Returns true if none. */
bool check(session *game, rbk_status status);

/* Calls a function that takes the table first and an error last, and checks it in that way. */
#define CALL(game, function, ...)                                                                  \
    check(game, function((game)->now.table, __VA_ARGS__, &(game)->error))

/* Records a fault if a question passed one of the library's limits. True for RBK_OK. */
bool check_limit(session *game, rbk_status status);

void forget_fault(session *game);

/* Prints, unless the session is quiet. */
#define TELL(game, ...) ((game)->out ? (void)fprintf((game)->out, __VA_ARGS__) : (void)0)

#endif
