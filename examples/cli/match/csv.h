/* A match as CSV, with a line for each game. The lines are kept in memory until the match ends. */
#ifndef CLI_MATCH_CSV_H
#define CLI_MATCH_CSV_H

#include "files.h"
#include "match/game.h"

typedef struct csv_file {
    FILE *lines;
    contents text; /* The memory behind `lines`. */
} csv_file;

/* Whether `--csv` with this name means standard output. */
bool is_standard_output(const char *path);

/* Fails if the file cannot be written, or holds something other than an earlier match. */
rbk_status check_csv_path(const char *path, rbk_error *error);

/* `self` must not move from here until finish_csv(). */
void start_csv(csv_file *self);

void add_csv_line(csv_file *self, const match_settings *chosen, const game_summary *game);

/*
 * Writes the file, unless `path` is null, and frees the lines. What the file held before is kept in
 * a copy, whose name goes to standard error.
 */
rbk_status finish_csv(csv_file *self, const char *path, rbk_error *error);

#endif
