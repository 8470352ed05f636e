#include "files.h"

#include "errors.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MOST_FILE_BYTES = 1 << 30
};

static rbk_status cannot_read(rbk_error *error) {
    return refuse(error, RBK_UNREADABLE, "cannot read the file: %s", strerror(errno));
}

static rbk_status read_stream(FILE *stream, contents *file, rbk_error *error) {
    contents read = {0};
    rbk_status status = RBK_OK;
    for (size_t capacity = 4096; status == RBK_OK; capacity *= 2) {
        char *data = realloc(read.data, capacity);
        if (!data) {
            status = explain(error, RBK_OUT_OF_MEMORY);
            break;
        }
        read.data = data;
        read.size += fread(data + read.size, 1, capacity - read.size, stream);
        if (ferror(stream)) {
            status = cannot_read(error);
        } else if (read.size == MOST_FILE_BYTES) {
            status = refuse(error, RBK_LIMIT, "the file holds 1 GiB or more");
        } else if (read.size < capacity) {
            data[read.size] = '\0';
            *file = read;
            return RBK_OK;
        }
    }
    free(read.data);
    return status;
}

rbk_status read_file(const char *path, contents *file, rbk_error *error) {
    FILE *stream = fopen(path, "rb");
    if (!stream)
        return cannot_read(error);
    rbk_status status = read_stream(stream, file, error);
    fclose(stream);
    return status;
}

rbk_status read_input(const char *path, contents *file, rbk_error *error) {
    return strcmp(path, "-") == 0 ? read_stream(stdin, file, error) : read_file(path, file, error);
}

static bool write_and_close(FILE *stream, const void *data, size_t size) {
    if (!stream)
        return false;
    /* Pipes and devices cannot be synchronised, and say so with EINVAL. */
    bool written = fwrite(data, 1, size, stream) == size && fflush(stream) == 0 &&
                   (fsync(fileno(stream)) == 0 || errno == EINVAL);
    return fclose(stream) == 0 && written;
}

bool path_beside(const char *path, const char *name, char beside[PATH_MAX]) {
    const char *slash = strrchr(path, '/');
    int folder_length = slash ? (int)(slash + 1 - path) : 0;
    if (snprintf(beside, PATH_MAX, "%.*s%s", folder_length, path, name) < PATH_MAX)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

/* Writes a file beside `path`, and renames it only once it is whole. */
static bool replace(const char *path, mode_t mode, const void *data, size_t size) {
    char draft[PATH_MAX];
    if (!path_beside(path, ".rulebook-XXXXXX", draft))
        return false;
    int descriptor = mkstemp(draft);
    if (descriptor < 0)
        return false;
    fchmod(descriptor, mode);
    if (write_and_close(fdopen(descriptor, "wb"), data, size) && rename(draft, path) == 0)
        return true;
    int cause = errno;
    unlink(draft);
    errno = cause;
    return false;
}

static bool write_to(const char *path, const void *data, size_t size) {
    struct stat old;
    if (stat(path, &old) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        return replace(path, 0666 & ~mask, data, size);
    }
    if (!S_ISREG(old.st_mode))
        return write_and_close(fopen(path, "wb"), data, size);
    /* A link stays a link, and a read-only file stays protected. */
    char target[PATH_MAX];
    return realpath(path, target) && access(target, W_OK) == 0 &&
           replace(target, old.st_mode & 0777, data, size);
}

static rbk_status cannot_write(rbk_error *error) {
    return refuse(error, RBK_INVALID_ARGUMENT, "cannot write the file: %s", strerror(errno));
}

rbk_status require_writable(const char *path, rbk_error *error) {
    char folder[PATH_MAX];
    bool may_write =
        access(path, W_OK) == 0 ||
        (errno == ENOENT && path_beside(path, ".", folder) && access(folder, W_OK) == 0);
    return may_write ? RBK_OK : cannot_write(error);
}

rbk_status write_file(const char *path, const void *data, size_t size, rbk_error *error) {
    return write_to(path, data, size) ? RBK_OK : cannot_write(error);
}
