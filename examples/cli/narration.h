/* Moves and results in words, on standard output. Nothing here tells a secret. */
#ifndef CLI_NARRATION_H
#define CLI_NARRATION_H

#include <rulebook/game.h>

/* `White` or `Black`. */
const char *side_name(int32_t side);

/* Prints `Kc3: Griffin-Knight moves from b1 to c3.` for a move played or previewed. */
void describe_move(const rbk_game *game, const rbk_move_info *move);

/* Prints a move that was played, with its number and side. */
void narrate_move(const rbk_game *game, uint32_t ply);

/* Prints all the moves played, numbered and wrapped. */
void print_moves(const rbk_game *game);

/* Prints the result, or whose turn it is. */
void print_result(const rbk_game *game);

/* Prints `word` after a space, or on a new line once `*column` is near the edge. */
void print_wrapped(const char *word, int *column);

#endif
