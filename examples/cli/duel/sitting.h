/* One sitting of `rulebook play duel`: who plays, the duel in hand, and what has been shown. */
#ifndef CLI_DUEL_SITTING_H
#define CLI_DUEL_SITTING_H

#include "duel/keeping.h"
#include "duel/stock.h"

#include <rulebook/duel_bots.h>

typedef struct duel_settings {
    int people;      /* How many of the two players are people. */
    uint32_t person; /* Which player the person is, if there is just one. */
    int32_t level;   /* That of every bot. */
    uint64_t seed;
    rbk_duel_options options;
    const char *decks[2];    /* The seed picks a shipped deck for one that is null. */
    const char *load, *save; /* Each is optional. */
    name_list own_cards;
} duel_settings;

/* What a person has told the program to pass for them. Each rests on public facts alone. */
typedef struct standing_orders {
    bool passes_routinely; /* `auto` */
    uint32_t ended_turn;   /* The number of the turn in which they typed `end`, or 0. */
} standing_orders;

/* The arrays are indexed by the players' numbers. */
typedef struct duel_sitting {
    duel_settings settings;
    rbk_cards *cards;
    rbk_duel *duel;
    uint64_t random;
    uint32_t seated; /* The player at the screen, or 0. */
    bool quit;
    standing_orders orders[3];

    uint32_t told[3];    /* The last event that each has been told; at 0, the watcher. */
    uint32_t shown_turn; /* The turn in which the whole position was last shown, or 0. */
    uint64_t asked;      /* The revision whose moves are on the screen, or 0. */

    uint32_t played;   /* The moves made in this sitting that have not been taken back. */
    uint32_t *choices; /* What `played` was before each move that the person typed. */
    size_t choice_count;

    shelf shelf;
    rbk_error error;
} duel_sitting;

/* settings.c. Returns false, with the exit status, if there is to be no duel. */
bool read_duel_settings(int argc, char **argv, duel_settings *chosen, int *exit_status);

/* asking.c. `view` is that of the seated person, who is to move unless the duel is over. */
void ask_person(duel_sitting *self, const rbk_duel *view);
void print_duel_moves(const rbk_duel *view);

/* turn.c. Carries out a line that this person has typed. */
rbk_status obey_in_duel(duel_sitting *self, const rbk_duel *view, char *line);

/* bot.c. Both are for the player who is to move. */
rbk_status let_bot_move(duel_sitting *self);
rbk_status print_hint(duel_sitting *self, const rbk_duel *view);

static inline rbk_status make_move(duel_sitting *self, rbk_duel_move move) {
    rbk_status status = rbk_duel_play(self->duel, move, &self->error);
    self->played += status == RBK_OK;
    return status;
}

#endif
