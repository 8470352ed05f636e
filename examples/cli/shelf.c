#include "shelf.h"

#include "errors.h"
#include "games.h"
#include "prompt.h"
#include "terminal.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static known_file *look_up(const shelf *self, const char *path) {
    char resolved[PATH_MAX];
    known_file *file = realpath(path, resolved) ? self->files : NULL;
    while (file && strcmp(file->path, resolved) != 0)
        file = file->next;
    return file;
}

const known_file *find_file(const shelf *self, const char *path) {
    return look_up(self, path);
}

known_file *note_file(shelf *self, const char *path, const contents *file, size_t start,
                      size_t end) {
    known_file *known = look_up(self, path);
    if (!known) {
        char *resolved = realpath(path, NULL);
        if (!resolved || !(known = malloc(sizeof *known))) {
            free(resolved);
            return NULL;
        }
        *known = (known_file){.next = self->files, .path = resolved};
        self->files = known;
    }
    free(known->record);
    known->record = strndup(file->data + start, end - start);
    known->offset = start;
    return known;
}

void note_new_game(shelf *self) {
    for (known_file *file = self->files; file; file = file->next) {
        free(file->record);
        file->record = NULL;
        file->has_spies = false;
    }
}

void free_shelf(shelf *self) {
    note_new_game(self);
    for (known_file *file; (file = self->files); free(file)) {
        self->files = file->next;
        free(file->path);
    }
}

static bool is_binary(const contents *file) {
    return memchr(file->data, '\0', file->size) != NULL;
}

/* Writes `old` with the game in place of the bytes from `start` to `end`. */
static rbk_status splice(shelf *self, const char *path, const contents *old, size_t start,
                         size_t end, const contents *game, rbk_error *error) {
    contents joined = {0};
    FILE *stream = open_memstream(&joined.data, &joined.size);
    if (!stream)
        return explain(error, RBK_OUT_OF_MEMORY);
    fwrite(old->data, 1, start, stream);
    /* A game that is added needs a blank line above it, as our own records have below. */
    if (start == old->size && start > 1 && strcmp(old->data + start - 2, "\n\n") != 0)
        fputs(old->data[start - 1] == '\n' ? "\n" : "\n\n", stream);
    size_t offset = (size_t)ftell(stream);
    fwrite(game->data, 1, game->size, stream);
    end += strspn(old->data + end, "\r\n");
    fwrite(old->data + end, 1, old->size - end, stream);
    bool is_whole = !ferror(stream);
    is_whole &= fclose(stream) == 0;
    rbk_status status = is_whole ? write_file(path, joined.data, joined.size, error)
                                 : explain(error, RBK_OUT_OF_MEMORY);
    if (status == RBK_OK)
        note_file(self, path, &joined, offset, offset + game->size);
    free(joined.data);
    return status;
}

/* A binary save holds one game, so what was there goes to a file beside it. */
static rbk_status set_aside(const char *path, const contents *old, rbk_error *error) {
    char other[PATH_MAX + 16];
    int number = 1;
    do
        snprintf(other, sizeof other, "%s.%d", path, number++);
    while (access(other, F_OK) == 0);
    if (write_file(other, old->data, old->size, error) != RBK_OK)
        return error->status;
    fputs("What the file held before is now in ", stdout);
    print_text(stdout, other);
    puts(".");
    return RBK_OK;
}

static rbk_status write_whole(shelf *self, const char *path, const contents *game,
                              rbk_error *error) {
    if (write_file(path, game->data, game->size, error) != RBK_OK)
        return error->status;
    note_file(self, path, game, 0, game->size);
    return RBK_OK;
}

/* Null unless the game's record is still in the file, which may have been edited meanwhile. */
static const char *find_record(const known_file *known, const contents *old, const contents *game) {
    if (!known || !known->record || is_binary(old) || is_binary(game))
        return NULL;
    const char *record =
        known->offset < old->size ? strstr(old->data + known->offset, known->record) : NULL;
    return record ? record : strstr(old->data, known->record);
}

static rbk_status rewrite(shelf *self, const char *path, const contents *old, const char *record,
                          const contents *game, rbk_error *error) {
    size_t start = (size_t)(record - old->data);
    return splice(self, path, old, start, start + strlen(find_file(self, path)->record), game,
                  error);
}

/* Reading a pipe or a device would take what is meant for someone else. */
static bool has_contents(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && S_ISREG(facts.st_mode) && facts.st_size > 0;
}

rbk_status shelve_silently(shelf *self, const char *path, const contents *game, rbk_error *error) {
    const known_file *known = find_file(self, path);
    contents old = {0};
    if (known && known->record && has_contents(path) && read_file(path, &old, error) != RBK_OK)
        return error->status;
    const char *record = old.data ? find_record(known, &old, game) : NULL;
    rbk_status status = record ? rewrite(self, path, &old, record, game, error)
                               : write_file(path, game->data, game->size, error);
    free(old.data);
    return status;
}

static rbk_status update(shelf *self, const char *path, const contents *old, const contents *game,
                         bool is_automatic, rbk_error *error) {
    const known_file *known = find_file(self, path);
    const char *record = find_record(known, old, game);
    if (record)
        return rewrite(self, path, old, record, game, error);

    bool is_own = known && known->record, can_share = !is_binary(old) && !is_binary(game);
    bool keeps_old = count_games(old) > 1 || (is_own ? can_share : is_automatic && known);
    if (!keeps_old && !is_own) {
        bool may_ask = !(is_automatic && prompt_is_interactive() && prompt_has_ended());
        keeps_old = !may_ask || !prompt_confirm("That file exists. Replace it?");
        if (keeps_old && !(is_automatic && prompt_has_ended()))
            return refuse(error, RBK_ILLEGAL_ACTION, "the game was not saved");
    }
    if (keeps_old && can_share) {
        puts("The file keeps what it held, and this game goes last.");
        return splice(self, path, old, old->size, old->size, game, error);
    }
    if (keeps_old && set_aside(path, old, error) != RBK_OK)
        return error->status;
    return write_whole(self, path, game, error);
}

rbk_status shelve(shelf *self, const char *path, const contents *game, bool is_automatic,
                  rbk_error *error) {
    if (!has_contents(path))
        return write_whole(self, path, game, error);
    contents old;
    if (read_file(path, &old, error) != RBK_OK)
        return error->status;
    rbk_status status = update(self, path, &old, game, is_automatic, error);
    free(old.data);
    return status;
}
