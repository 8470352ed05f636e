/* The commands of the referee protocol. */
#ifndef CLI_REFEREE_PROTOCOL_H
#define CLI_REFEREE_PROTOCOL_H

#include "storage/shelf.h"

#include <rulebook/rulebook.h>

#include <stdbool.h>
#include <stdio.h>

typedef struct referee {
    rbk_game *game; /* Null until `new` or `load`. */
    /* For `suspects`: a spectator's view that is brought up to date when it is needed, or null. */
    rbk_game *onlooker;
    uint32_t plies_agreed; /* Those that it still shares with the game. */
    shelf shelf;
    bool done;
    const char *words[2]; /* The command's arguments; "" where one is left out. */
    const char *text;     /* What follows them, for a command that takes text. */
    FILE *value;          /* Collects the answer. */
    rbk_error error;
} referee;

typedef struct protocol_command {
    const char *name;
    /* Brackets mark what is optional, and a final `...` takes the rest of the line as text. */
    const char *arguments;
    const char *summary;
    rbk_status (*run)(referee *self);
    bool needs_game;
} protocol_command;

/* It ends with a row of zeros. */
extern const protocol_command PROTOCOL[];

#endif
