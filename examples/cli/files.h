/* Whole files, in and out. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include <rulebook/core.h>

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

/* The caller frees `data`. What is read has a NUL after its `size` bytes. */
typedef struct contents {
    char *data;
    size_t size;
} contents;

/* Fails with RBK_UNREADABLE, RBK_LIMIT (past 1 GiB) or RBK_OUT_OF_MEMORY. */
rbk_status read_file(const char *path, contents *file, rbk_error *error);

/* The same, for a name on the command line, where `-` is standard input. */
rbk_status read_input(const char *path, contents *file, rbk_error *error);

/* Gives the path of `name` in the folder that holds `path`, or false if that is too long. */
bool path_beside(const char *path, const char *name, char beside[PATH_MAX]);

/* Catches a missing folder or a read-only file early. write_file() may still fail later. */
rbk_status require_writable(const char *path, rbk_error *error);

/* Replaces the file all at once, or fails with RBK_INVALID_ARGUMENT and leaves it as it was. */
rbk_status write_file(const char *path, const void *data, size_t size, rbk_error *error);

#endif
