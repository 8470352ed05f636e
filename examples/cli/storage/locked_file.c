#include "storage/locked_file.h"

#include "errors.h"
#include "terminal.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* The functions below that return false leave the cause in errno. */

static rbk_status cannot_write(rbk_error *error) {
    return refuse(error, RBK_INVALID_ARGUMENT, "cannot write the file: %s", strerror(errno));
}

/* Locking */

/* Opening a pipe would wait for its reader, so that is left until there is something to write. */
static bool is_pipe_or_device(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && !S_ISREG(facts.st_mode) && !S_ISDIR(facts.st_mode);
}

static bool open_and_lock(const char *path, locked_file *file) {
    for (;; close(file->descriptor)) {
        file->descriptor = open(path, O_RDWR);
        bool is_new = file->descriptor < 0 && errno == ENOENT;
        if (is_new)
            file->descriptor = open(path, O_RDWR | O_CREAT, 0666);
        if (file->descriptor < 0)
            return false;
        if (flock(file->descriptor, LOCK_EX) != 0 || fstat(file->descriptor, &file->facts) != 0)
            return false;
        /* Whoever had the lock before may have replaced the file or removed it. Then try again. */
        struct stat named;
        if (stat(path, &named) == 0 && named.st_dev == file->facts.st_dev &&
            named.st_ino == file->facts.st_ino) {
            file->is_placeholder = is_new && file->facts.st_size == 0;
            return realpath(path, file->path) != NULL;
        }
    }
}

rbk_status lock_file(const char *path, locked_file *file, rbk_error *error) {
    *file = (locked_file){.descriptor = -1};
    if (is_pipe_or_device(path)) {
        snprintf(file->path, sizeof file->path, "%s", path);
        return access(path, W_OK) == 0 ? RBK_OK : cannot_write(error);
    }
    rbk_status status = open_and_lock(path, file)
                            ? read_descriptor(file->descriptor, &file->old, error)
                            : cannot_write(error);
    if (status != RBK_OK)
        unlock_file(file);
    return status;
}

void unlock_file(locked_file *file) {
    if (file->is_placeholder)
        unlink(file->path);
    if (file->descriptor >= 0)
        close(file->descriptor);
    free(file->old.data);
    *file = (locked_file){.descriptor = -1};
}

/* Writing */

static bool write_all(int descriptor, const char *data, size_t size) {
    for (ssize_t count; size; data += count, size -= (size_t)count)
        if ((count = write(descriptor, data, size)) < 0)
            return false;
    return true;
}

/* Writes the bytes from `start` to `end` at that same place in the file. */
static bool write_part(int descriptor, const contents *bytes, size_t start, size_t end) {
    return lseek(descriptor, (off_t)start, SEEK_SET) >= 0 &&
           write_all(descriptor, bytes->data + start, end - start) && fsync(descriptor) == 0;
}

/* Closes a file that has just been made, and removes it unless it `is_wanted`. */
static bool close_new_file(int descriptor, const char *path, bool is_wanted) {
    int cause = errno;
    close(descriptor);
    if (!is_wanted)
        unlink(path);
    errno = cause;
    return is_wanted;
}

/* Writes a draft beside the file and renames it, so that not even a crash leaves half a file. */
static bool replace_by_draft(const locked_file *file, const contents *new) {
    char draft[PATH_MAX];
    int descriptor = path_beside(file->path, ".rulebook-XXXXXX", draft) ? mkstemp(draft) : -1;
    return descriptor >= 0 &&
           close_new_file(descriptor, draft,
                          fchown(descriptor, file->facts.st_uid, file->facts.st_gid) == 0 &&
                              fchmod(descriptor, file->facts.st_mode & 0777) == 0 &&
                              write_part(descriptor, new, 0, new->size) &&
                              rename(draft, file->path) == 0);
}

/* The part that makes the file longer goes first, so that a full disk is met before any change. */
static bool overwrite(const locked_file *file, const contents *new) {
    int descriptor = file->descriptor;
    size_t shared = new->size < file->old.size ? new->size : file->old.size;
    bool has_grown = write_part(descriptor, new, shared, new->size);
    if (has_grown && write_part(descriptor, new, 0, shared) &&
        ftruncate(descriptor, (off_t) new->size) == 0)
        return true;
    int cause = errno;
    if (has_grown)
        write_part(descriptor, &file->old, 0, shared);
    if (ftruncate(descriptor, (off_t)file->old.size) == 0)
        errno = cause;
    return false;
}

/*
 * A draft cannot take the place of a file that has other hard links, that belongs to someone else,
 * or that is in a folder which may not be changed. Such a file is overwritten.
 */
static bool write_regular_file(const locked_file *file, const contents *new) {
    if (file->facts.st_nlink > 1)
        return overwrite(file, new);
    return replace_by_draft(file, new) ||
           ((errno == EPERM || errno == EACCES || errno == EBUSY) && overwrite(file, new));
}

static rbk_status write_to_device(const char *path, const contents *new, rbk_error *error) {
    int descriptor = open(path, O_WRONLY);
    if (descriptor < 0)
        return cannot_write(error);
    rbk_status status = write_all(descriptor, new->data, new->size) ? RBK_OK : cannot_write(error);
    close(descriptor);
    return status;
}

rbk_status rewrite_file(locked_file *file, const contents *new, rbk_error *error) {
    if (file->descriptor < 0)
        return write_to_device(file->path, new, error);
    if (new->size >= MOST_FILE_BYTES)
        return refuse(error, RBK_LIMIT, "the file would hold 1 GiB or more");
    /* Ctrl-C waits until the file is whole. */
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    rbk_status status = write_regular_file(file, new) ? RBK_OK : cannot_write(error);
    sigprocmask(SIG_SETMASK, &before, NULL);
    file->is_placeholder &= status != RBK_OK;
    return status;
}

static bool copy_aside(const locked_file *file, char copy[PATH_MAX]) {
    for (unsigned number = 1;; number++) {
        errno = ENAMETOOLONG;
        if (snprintf(copy, PATH_MAX, "%s.%u", file->path, number) >= PATH_MAX)
            return false;
        /* The copy may hold Spies, so it is no easier to read than the file. */
        int descriptor = open(copy, O_WRONLY | O_CREAT | O_EXCL, file->facts.st_mode & 0777);
        if (descriptor >= 0)
            return close_new_file(descriptor, copy,
                                  write_part(descriptor, &file->old, 0, file->old.size));
        if (errno != EEXIST)
            return false;
    }
}

rbk_status set_aside_and_replace(locked_file *file, const contents *new, FILE *out,
                                 rbk_error *error) {
    char copy[PATH_MAX];
    if (!copy_aside(file, copy))
        return cannot_write(error);
    rbk_status status = rewrite_file(file, new, error);
    if (status != RBK_OK) {
        unlink(copy);
    } else if (out) {
        fputs("What the file held before is now in ", out);
        print_text(out, copy);
        fputs(".\n", out);
    }
    return status;
}
