/* The commands of the referee protocol. */
#ifndef CLI_REFEREE_PROTOCOL_H
#define CLI_REFEREE_PROTOCOL_H

#include "storage/shelf.h"

#include <rulebook/rulebook.h>

#include <stdbool.h>
#include <stdio.h>

typedef struct referee {
    /* Both are null until `new` or `load`, and then one of them is in hand. */
    rbk_game *game;
    rbk_duel *duel;
    rbk_cards *shipped_cards; /* Compiled for the first duel that needs them. */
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
    /* One for the board games and one for a duel. Either is null if the command is not for it. */
    rbk_status (*run)(referee *self);
    rbk_status (*run_in_duel)(referee *self);
    bool needs_game;
} protocol_command;

/* Frees the game or duel in hand, so that another can take its place. */
void put_game_away(referee *self);

/* Adds a word to the answer. */
void answer_word(referee *self, const char *word);

/* It ends with a row of zeros. */
extern const protocol_command PROTOCOL[];

#endif
