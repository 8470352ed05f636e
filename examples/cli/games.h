/* What the commands do alike with a board game: look at it, load it and save it. */
#ifndef CLI_GAMES_H
#define CLI_GAMES_H

#include "files.h"

#include <rulebook/rulebook.h>

#include <stdbool.h>

enum {
    LONGEST_TEXT = 256 /* Room for any position, setup, options, move or result. */
};

rbk_game_info info_of(const rbk_game *game);

/* The set of one square. */
uint64_t square_set(int32_t square);

/* Reads a square such as `c3`; RBK_NONE if it is not on the board. */
int32_t read_square(const rbk_game *game, const char *word);

/* Prints a set of squares as `a1 c3`. */
void print_squares(FILE *stream, const rbk_game *game, uint64_t squares);

/* Makes a new game from a save, or from the record at `*offset`, which moves past it. */
rbk_status load_next_game(const contents *file, size_t *offset, rbk_game **game, rbk_error *error);

/* Makes a new game from the first one in a file. */
rbk_status load_game(const char *path, rbk_game **game, rbk_error *error);

/* Writes what `viewer` may know as RBK_FORMAT_RECORD or RBK_FORMAT_SAVE. */
rbk_status save_game(const rbk_game *game, int32_t viewer, int32_t format, const char *path,
                     rbk_error *error);

#endif
