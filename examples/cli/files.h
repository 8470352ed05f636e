/* Reading whole files. Writing them is in storage/. */
#ifndef CLI_FILES_H
#define CLI_FILES_H

#include <rulebook/core.h>

#include <limits.h>
#include <stdbool.h>
#include <stdio.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum {
    MOST_FILE_BYTES = 1 << 30 /* A file must be smaller than this. */
};

/* The caller frees `data`. What is read has a NUL after its `size` bytes. */
typedef struct contents {
    char *data;
    size_t size;
} contents;

/* Fails with RBK_UNREADABLE, RBK_LIMIT or RBK_OUT_OF_MEMORY. */
rbk_status read_file(const char *path, contents *file, rbk_error *error);

/* The same, for a name on the command line, where `-` is standard input. */
rbk_status read_input(const char *path, contents *file, rbk_error *error);

/* The same, for a file that is open. */
rbk_status read_descriptor(int descriptor, contents *file, rbk_error *error);

bool same_contents(const contents *one, const contents *other);

/* Closes what open_memstream() gave. Fails if that was null, or if anything did not fit. */
rbk_status close_memory(FILE *stream, rbk_error *error);

/* Gives the path of `name` in the folder that holds `path`, or false if that is too long. */
bool path_beside(const char *path, const char *name, char beside[PATH_MAX]);

/* Whether both paths lead to one existing file, once symbolic links are followed. */
bool same_path(const char *one, const char *other);

#endif
