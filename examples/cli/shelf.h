/* The files that a sitting has loaded or saved, and how to put a game in one without losing
 * another. */
#ifndef CLI_SHELF_H
#define CLI_SHELF_H

#include "files.h"

#include <stdbool.h>

typedef struct known_file {
    struct known_file *next;
    char *path;     /* Resolved, so that two names for one file are equal. */
    char *record;   /* The game in hand as this file has it; null if it has only other games. */
    size_t offset;  /* Where that text was last seen. */
    bool has_spies; /* It was loaded from here with both Spies, so they need not be kept back. */
} known_file;

typedef struct shelf {
    known_file *files;
} shelf;

/* Null if the sitting has not used the file. */
const known_file *find_file(const shelf *self, const char *path);

/* Notes that the game in hand is these bytes of a file. Returns null if memory runs out. */
known_file *note_file(shelf *self, const char *path, const contents *file, size_t start,
                      size_t end);

/* Notes that another game has been taken in hand. */
void note_new_game(shelf *self);

/* Writes the game in hand over its own earlier record if the file still has that, and else over
 * all. */
rbk_status shelve_silently(shelf *self, const char *path, const contents *game, rbk_error *error);

/*
 * Writes the game in hand over its own earlier record, or else adds it to the file's games. A file
 * that has just one other game is replaced instead, after asking. `is_automatic` marks a save that
 * nobody typed, which replaces no game of this sitting, and none that it could not ask about.
 */
rbk_status shelve(shelf *self, const char *path, const contents *game, bool is_automatic,
                  rbk_error *error);

void free_shelf(shelf *self);

#endif
