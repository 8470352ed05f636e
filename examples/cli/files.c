#include "files.h"

#include "errors.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static rbk_status cannot_read(rbk_error *error) {
    return refuse(error, RBK_UNREADABLE, "cannot read the file: %s", strerror(errno));
}

/* Reads until `capacity` bytes are there, or the input ends. */
static bool fill(int descriptor, contents *file, size_t capacity) {
    for (ssize_t count = 1; count && file->size < capacity; file->size += (size_t)count)
        if ((count = read(descriptor, file->data + file->size, capacity - file->size)) < 0)
            return false;
    return true;
}

rbk_status read_descriptor(int descriptor, contents *file, rbk_error *error) {
    contents so_far = {0};
    rbk_status status = RBK_OK;
    for (size_t capacity = 4096; status == RBK_OK; capacity *= 2) {
        char *data = realloc(so_far.data, capacity);
        if (!data) {
            status = explain(error, RBK_OUT_OF_MEMORY);
            break;
        }
        so_far.data = data;
        if (!fill(descriptor, &so_far, capacity)) {
            status = cannot_read(error);
        } else if (so_far.size == MOST_FILE_BYTES) {
            status = refuse(error, RBK_LIMIT, "the file holds 1 GiB or more");
        } else if (so_far.size < capacity) {
            data[so_far.size] = '\0';
            *file = so_far;
            return RBK_OK;
        }
    }
    free(so_far.data);
    return status;
}

rbk_status read_file(const char *path, contents *file, rbk_error *error) {
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0)
        return cannot_read(error);
    rbk_status status = read_descriptor(descriptor, file, error);
    close(descriptor);
    return status;
}

rbk_status read_input(const char *path, contents *file, rbk_error *error) {
    return strcmp(path, "-") == 0 ? read_descriptor(STDIN_FILENO, file, error)
                                  : read_file(path, file, error);
}

bool same_contents(const contents *one, const contents *other) {
    return one->size == other->size && (!one->size || !memcmp(one->data, other->data, one->size));
}

rbk_status close_memory(FILE *stream, rbk_error *error) {
    bool is_whole = stream && !ferror(stream);
    is_whole &= stream && fclose(stream) == 0;
    return explain(error, is_whole ? RBK_OK : RBK_OUT_OF_MEMORY);
}

bool path_beside(const char *path, const char *name, char beside[PATH_MAX]) {
    const char *slash = strrchr(path, '/');
    int folder_length = slash ? (int)(slash + 1 - path) : 0;
    if (snprintf(beside, PATH_MAX, "%.*s%s", folder_length, path, name) < PATH_MAX)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

bool same_path(const char *one, const char *other) {
    char first[PATH_MAX], second[PATH_MAX];
    return realpath(one, first) && realpath(other, second) && strcmp(first, second) == 0;
}
