/* The files that a sitting has loaded or saved, and how a game goes into one and loses no other. */
#ifndef CLI_STORAGE_SHELF_H
#define CLI_STORAGE_SHELF_H

#include "storage/collection.h"
#include "storage/locked_file.h"

typedef struct known_file {
    struct known_file *next;
    char *path;      /* Resolved, so that two names for one file are equal. */
    contents record; /* The game in hand as this file had it. Empty if it has only other games. */
    size_t index;    /* Which of the file's games that was, from 0. */
    bool has_twin;   /* Another record there had the same text, so only `index` tells them apart. */
    int32_t format;  /* That of the record, or 0 if there is none. */
    bool has_spies;  /* It was loaded from here with both Spies, so they need not be kept back. */
} known_file;

typedef struct shelf {
    known_file *files;
} shelf;

/* Who wants the save. That decides what becomes of a file that holds one other game, or no game. */
typedef enum saver {
    BY_PERSON,  /* It is replaced, and at a terminal the person is asked first. */
    BY_PROGRAM, /* It is replaced, and nothing is printed. */
    BY_NOBODY   /* It is kept, because the save was not typed but follows from `--save`. */
} saver;

/* Null if the sitting has not used the file. */
known_file *find_file(const shelf *self, const char *path);

/* Notes that the game in hand is the one that `mark` has just passed. Null if memory runs out. */
known_file *note_loading(shelf *self, const char *path, const contents *file,
                         const rbk_bookmark *mark);

/* Notes that the game in hand is all that the file holds, as a duel's save is. */
void note_loading_whole(shelf *self, const char *path, const contents *file);

/* Notes that another game has been taken in hand. */
void note_new_game(shelf *self);

/*
 * Writes the game in hand over its own earlier record, if the file still has that. Otherwise it
 * joins the file's games, or replaces a single one as `by` allows. `format` is RBK_FORMAT_RECORD,
 * or another value for bytes that must have the file to themselves.
 */
rbk_status shelve(shelf *self, const char *path, const contents *game, int32_t format, saver by,
                  rbk_error *error);

/* Fails now if a later save BY_NOBODY would fail with the file as it is. Changes nothing. */
rbk_status check_shelving(const shelf *self, const char *path, int32_t format, rbk_error *error);

/* Fails if the file holds several games, which nothing may replace. */
rbk_status require_replaceable(const collection *old, rbk_error *error);

void free_shelf(shelf *self);

#endif
