/*
 * The one way in which the program changes a file: lock it, read it again, and write it whole.
 * While the lock is held, every other rulebook program that would change the file waits.
 */
#ifndef CLI_STORAGE_LOCKED_FILE_H
#define CLI_STORAGE_LOCKED_FILE_H

#include "files.h"

#include <sys/stat.h>

typedef struct locked_file {
    contents old;        /* What the file holds. It is empty for a new file, a pipe or a device. */
    char path[PATH_MAX]; /* With symbolic links followed, so that they stay links. */
    int descriptor;      /* It holds the lock. It is -1 for a pipe or a device, which has none. */
    struct stat facts;
    bool is_placeholder; /* The file was made only to be locked, and nothing is written yet. */
} locked_file;

/*
 * Waits for the lock and reads the file, which need not exist. Fails with RBK_INVALID_ARGUMENT if
 * the file cannot be written. Nobody may be asked a question until unlock_file() has been called.
 */
rbk_status lock_file(const char *path, locked_file *file, rbk_error *error);

/* Gives the file new contents, or fails and leaves it as it was. Call it once for each lock. */
rbk_status rewrite_file(locked_file *file, const contents *new, rbk_error *error);

/*
 * Does the same, and keeps the old contents in the first of FILE.1, FILE.2... that is free. Unless
 * `out` is null, it says there which one that is.
 */
rbk_status set_aside_and_replace(locked_file *file, const contents *new, FILE *out,
                                 rbk_error *error);

/* Frees `old` too. */
void unlock_file(locked_file *file);

#endif
