/* The command line of `rulebook match`. */
#ifndef CLI_MATCH_SETTINGS_H
#define CLI_MATCH_SETTINGS_H

#include "duel/stock.h"

#include <rulebook/duel.h>

enum {
    AT_RANDOM = 0 /* In place of a bot's level. */
};

typedef struct match_settings {
    const char *decks[2];
    name_list own_cards;
    rbk_duel_options options;
    int32_t level;
    uint64_t seed;
    uint32_t games, threads;
    uint32_t told_game; /* The number of the one game to tell, or 0 to play the match. */
    const char *csv;    /* Optional. */
} match_settings;

/* Returns false, with the exit status, if there is to be no match. Either way, free `own_cards`. */
bool read_match_settings(int argc, char **argv, match_settings *chosen, int *exit_status);

/* The word that `--level` takes for a level. */
const char *match_level_key(int32_t level);

#endif
