/* The state of `rulebook uci`, and its commands. Each takes the rest of its line. */
#ifndef CLI_UCI_ENGINE_H
#define CLI_UCI_ENGINE_H

#include "games.h"
#include "uci/inbox.h"

enum {
    USUAL_MEBIBYTES = 16,
    USUAL_OVERHEAD = 10 /* Milliseconds kept back from a clock, for the GUI to pass the move on. */
};

typedef struct engine {
    inbox inbox;
    rbk_search *search;
    char *position; /* What followed the last `position`, or null before the first. */
    int32_t system, level;
    char rules[LONGEST_TEXT]; /* Words such as `mate=draws`. Some may be the other variant's. */
    uint64_t lines, overhead;
    rbk_error error;
} engine;

/* A mate in plies, as the number of the winner's moves. The sign stays. */
static inline int32_t moves_to_mate(int32_t plies) {
    return (plies + (plies > 0 ? 1 : -1)) / 2;
}

void report_to_gui(const rbk_error *error);

/* Carries out a request, reports any fault, and frees it. The caller handles `quit`. */
void obey(engine *self, request *next);

/* Whether a word in a list of moves must be a legal move. Any other word is skipped. */
bool is_meant_as_move(const char *word);

/* Makes the game that the position and options describe. The caller frees it, even on failure. */
rbk_status make_game(const engine *self, rbk_game **game, rbk_error *error);

void print_options(void);
rbk_status set_option(engine *self, char *rest);
rbk_status set_position(engine *self, const char *rest);
void go(engine *self, char *rest);

#endif
