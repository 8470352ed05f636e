/* What the commands do alike with a board game: look at it, load it and save it. */
#ifndef CLI_GAMES_H
#define CLI_GAMES_H

#include "files.h"

#include <rulebook/rulebook.h>

#include <stdbool.h>

enum {
    LONGEST_TEXT = 512 /* Room for any position, setup, options, move or result. */
};

rbk_game_info info_of(const rbk_game *game);

/* The set of one square. */
uint64_t square_set(int32_t square);

/* Reads a square such as `c3`; RBK_NONE if it is not on the board. */
int32_t read_square(const rbk_game *game, const char *word);

/* Prints a set of squares as `a1 c3`. */
void print_squares(FILE *stream, const rbk_game *game, uint64_t squares);

/* Whether a tag is missing, or has PGN's value for what is not known. */
bool is_unknown(const char *value);

/* A node's comment, which the caller frees; null if there is no memory for it. */
char *comment_of(const rbk_game *game, int32_t node, int32_t place);

/* Prints the warnings from loading a game on standard error. */
void report_warnings(const char *path, const rbk_game *game);

/* Reads the number of a game in a file, which is from 1. */
bool read_game_number(const char *word, uint32_t *number);

/* Reads the value of `--variant`. Returns RBK_NONE after a complaint, if it names no game. */
int32_t read_variant(const char *word);

/* Reads the value of `--viewer`. Returns RBK_NONE after a complaint, if it names no viewer. */
int32_t read_viewer_option(const char *word);

/* A finished game has no secrets, so it is shown in full whichever viewer was asked for. */
int32_t viewer_to_show(const rbk_game *game, int32_t asked);

/*
 * Makes the game at `mark`, and reports its warnings. For a faulty game it reports the fault and
 * returns null. Either way `mark` moves on. `variant` is what `--variant` gave, or 0.
 */
rbk_game *next_game(const char *path, const contents *file, int32_t variant, rbk_bookmark *mark);

/* What `viewer` may know as RBK_FORMAT_RECORD or RBK_FORMAT_SAVE. The caller frees it, if any. */
rbk_status encode_game(const rbk_game *game, int32_t viewer, int32_t format, contents *encoded,
                       rbk_error *error);

#endif
