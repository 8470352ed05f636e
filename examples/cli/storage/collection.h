/* The games that a file holds, and where each of them stands. */
#ifndef CLI_STORAGE_COLLECTION_H
#define CLI_STORAGE_COLLECTION_H

#include "files.h"

#include <rulebook/rulebook.h>

/* A record's bytes in its file, without the title above it or the footer below. */
typedef struct extent {
    size_t start, end;
} extent;

typedef struct collection {
    const contents *file;
    extent *records; /* Those of faulty games too. The caller frees the array. */
    size_t count;
    bool is_text;       /* Records can be added to it. Otherwise it is a save, or foreign. */
    bool holds_several; /* It has more than one game, or it may have. Then it is never replaced. */
} collection;

/* Fails only with RBK_OUT_OF_MEMORY, and then too the caller frees `records`. */
rbk_status list_games(const contents *file, collection *games, rbk_error *error);

/* RBK_FORMAT_SAVE if the bytes begin as a save does, even a damaged one; else RBK_FORMAT_RECORD. */
int32_t format_of_contents(const contents *file);

/* RBK_FORMAT_SAVE if the name ends in `.rbk`; else RBK_FORMAT_RECORD. */
int32_t format_of_name(const char *path);

/* The record that the bookmark has just passed. */
static inline extent extent_of(const rbk_bookmark *mark) {
    return (extent){(size_t)mark->record_start, (size_t)mark->record_end};
}

/* The bytes at a place. They stay the file's, and no NUL follows them. */
static inline contents text_at(const contents *file, extent where) {
    return (contents){file->data + where.start, where.end - where.start};
}

/*
 * Makes a new game from a file's game `number`, counted from 1, and leaves `mark` after it.
 * `system` is the one to assume for a record that names none, or 0.
 */
rbk_status pick_game(const contents *file, uint32_t number, int32_t system, rbk_bookmark *mark,
                     rbk_game **game, rbk_error *error);

#endif
