/* The state of `rulebook uci`, and its commands. Each takes the rest of its line. */
#ifndef CLI_UCI_ENGINE_H
#define CLI_UCI_ENGINE_H

#include "games.h"
#include "uci/input.h"

enum {
    USUAL_MEBIBYTES = 16,
    USUAL_OVERHEAD = 10 /* Milliseconds kept back from a clock, for the GUI to pass the move on. */
};

typedef struct engine {
    input input;
    char *postponed; /* A line that came during a search, and waits for its end. */
    rbk_search *search;
    rbk_game *game; /* Null after a bad `position`: a move for the one before would be worse. */
    int32_t system, level;
    char rules[LONGEST_TEXT];
    uint64_t lines, overhead;
    rbk_error error;
} engine;

/* The next word, or "". A quote that is never closed is part of no command. */
char *next_word(char **rest);

/* A mate in plies, as the number of the winner's moves. The sign stays. */
static inline int32_t moves_to_mate(int32_t plies) {
    return (plies + (plies > 0 ? 1 : -1)) / 2;
}

void report_to_gui(const rbk_error *error);

/* Carries out a line, and reports its fault if it has one. `quit` is left to the caller. */
void obey(engine *self, char *line);

/* Whether the line's first word is that one. */
bool is_command(const char *line, const char *word);

void print_options(void);
rbk_status set_option(engine *self, char *rest);
void go(engine *self, char *rest);

#endif
