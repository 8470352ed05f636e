/* Makes a copy of a text file of games in which some records are changed, and nothing else. */
#ifndef CLI_STORAGE_EDITOR_H
#define CLI_STORAGE_EDITOR_H

#include "storage/collection.h"

/* Records are changed in the file's order, and added after that. An editor must not be moved. */
typedef struct editor {
    const collection *old;
    contents result;      /* Complete after finish_editing(). The caller frees it in any case. */
    FILE *stream;         /* Writes to `result`. */
    size_t copied;        /* How much of the old file has been dealt with. */
    size_t games;         /* How many the result should have. */
    const char *line_end; /* The kind that the old file has. */
} editor;

/* If it succeeds, finish_editing() must follow. */
rbk_status start_editing(editor *self, const collection *old, rbk_error *error);

/*
 * Puts a record, as the library writes it, in the place of an old one, and returns its place in the
 * result. The old record's stray lines go above it if it `keeps_lines`: see stray_lines.h.
 */
extent replace_record(editor *self, extent old, const contents *record, bool keeps_lines);

void remove_record(editor *self, extent old);

/* Adds a record at the end, and returns its place in the result. */
extent add_record(editor *self, const contents *record);

rbk_status finish_editing(editor *self, rbk_error *error);

/*
 * Fails unless the finished result has all its games. One can go missing because a faulty game
 * above it, such as one with an unclosed comment, runs on into it.
 */
rbk_status check_editing(const editor *self, rbk_error *error);

#endif
