/* A table, and the script that runs on it. */
#ifndef CLI_MASTERY_SESSION_H
#define CLI_MASTERY_SESSION_H

#include "program.h"

#include <rulebook/mastery.h>

#include <stdio.h>

/* What the words `you`, `self`, `it`, `target` and `X` mean. */
typedef struct scope {
    uint16_t you;
    uint32_t self, it, target;
    int32_t x;
} scope;

/* All that a command can change. */
typedef struct moment {
    rbk_mastery *table;
    int32_t x;             /* X outside resolutions. */
    uint32_t last_ability; /* The newest that the script has added. */
    uint32_t last_told;    /* The newest event that has been printed. */
    bool awaits_outcome;   /* An action has been proposed, and may yet come to nothing. */
    struct resolution {
        rbk_entry entry;
        scope meanings;
        size_t next, end; /* The statements that remain. */
    } resolution;         /* The latest of the script's own. */
} moment;

typedef enum fault {
    NO_FAULT,
    UNMET,   /* An expectation. */
    REFUSED, /* By the library. */
    BAD_SCRIPT
} fault;

/*
 * The first fault sticks, and the rest of the command may then do anything: whoever wants to go on
 * afterwards returns to an earlier moment. So lookups simply give 0 when they fail.
 */
struct session {
    FILE *out; /* Null to print nothing. */
    program script;
    moment now;
    moment before_cases; /* Without a table until the first `case`. */
    size_t most_steps;   /* For one command. */
    size_t steps_left;
    size_t expectations; /* Those that have held. */

    const statement *running;
    scope meanings;
    bool is_resolving;  /* The command is an instruction. */
    bool is_together;   /* Actions are gathered, ... */
    bool has_companion; /* ... and the first of them has been proposed. */
    bool hides_passes;

    rbk_error error; /* For the library to write to. */
    fault fault;
    size_t fault_line;
    char reason[32]; /* The library's key for a refusal. */
    char *message;
};

/* Starts with an empty table for the players A and B. */
void open_session(session *game, FILE *out);
void close_session(session *game);

/* Replaces the table with an empty one. */
void start_table(session *game, rbk_mastery_options options, const word *player_names);

/* Makes `to`, which holds a table or none, a copy of `from`. */
void copy_moment(session *game, moment *to, const moment *from);

/* Reads a whole script, runs it if all its lines are sound, and returns whether all went well. */
bool run_text(session *game, const char *text, size_t size);

/* Runs the script's statements from `first` on, which must be outside any block. */
bool run_from(session *game, size_t first);

/* Runs the block of a command now. */
void run_block(session *game, const statement *command);

/* Returns the tag by which the table hands the command's block back for resolution. */
uint32_t tag_of(const session *game, const statement *command);

/* Counts one step of the running command. Returns false after a fault, or too many steps. */
bool take_step(session *game);

/* Runs the table until it is idle, over, or needs a decision. */
void settle(session *game);

rbk_decision current_decision(const rbk_mastery *table);
rbk_mastery_info table_state(const rbk_mastery *table);

/* Records a fault of the running command, unless there is one already. */
void fail(session *game, fault kind, const char *format, ...) __attribute__((format(printf, 3, 4)));

/* Records a refusal, which the library has explained in `game->error`. Returns true if none. */
bool check(session *game, rbk_status status);

/* The same, for calls that take no rbk_error. */
bool check_plainly(session *game, rbk_status status);

void forget_fault(session *game);

/* Prints the fault's message and ends the line. */
void print_fault(const session *game, FILE *stream);

#endif
