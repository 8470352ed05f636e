/* What the commands do alike with a duel: read it by value, and view it. */
#ifndef CLI_DUELS_H
#define CLI_DUELS_H

#include <rulebook/duel.h>

/* A viewer is player 1, player 2, or one of these. */
enum {
    DUEL_SPECTATOR = 0,
    DUEL_REFEREE = 3
};

/* Room for any move, question or result. */
typedef struct duel_line {
    char text[8 * RBK_MASTERY_MAX_NAME_BYTES];
} duel_line;

rbk_duel_info duel_state(const rbk_duel *duel);

/* The move at `index` in the list. Past the end of the list it is all zeros. */
rbk_duel_move_info listed_move(const rbk_duel *duel, uint32_t index);

/* Returns the first listed move of a kind, or 0. */
rbk_duel_move move_of_kind(const rbk_duel *duel, uint32_t kind);

/* The move that passes, whether or not it is legal now. */
rbk_duel_move pass_move(void);

duel_line move_line(const rbk_duel *duel, rbk_duel_move move);

/* What the player to move is asked, or after the end the result. */
duel_line question_line(const rbk_duel *duel);

/* Makes what a viewer may see, which the caller frees. The referee gets a clone. */
rbk_status view_duel(const rbk_duel *duel, uint32_t viewer, rbk_duel **view, rbk_error *error);

/* Returns the lines of the log after the event `after`. The caller frees them. */
char *log_after(const rbk_duel *duel, uint32_t after);

#endif
