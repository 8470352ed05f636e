#include "storage/shelf.h"

#include "errors.h"
#include "prompt.h"
#include "storage/editor.h"

#include <stdlib.h>
#include <string.h>

/* What the sitting knows */

known_file *find_file(const shelf *self, const char *path) {
    char resolved[PATH_MAX];
    known_file *file = realpath(path, resolved) ? self->files : NULL;
    while (file && strcmp(file->path, resolved) != 0)
        file = file->next;
    return file;
}

static void forget_record(known_file *file) {
    free(file->record.data);
    file->record = (contents){0};
    file->format = 0;
}

/* Whether the text at `own` is anywhere else in the file too, even as part of a longer record. */
static bool has_twin(const contents *file, const known_file *known, extent own) {
    const char *first = strstr(file->data, known->record.data);
    return first != file->data + own.start || strstr(file->data + own.end, known->record.data);
}

static known_file *note_record(shelf *self, const char *path, const contents *file, size_t index,
                               extent own) {
    known_file *known = find_file(self, path);
    if (!known) {
        char *resolved = realpath(path, NULL);
        if (!resolved || !(known = malloc(sizeof *known))) {
            free(resolved);
            return NULL;
        }
        *known = (known_file){.next = self->files, .path = resolved};
        self->files = known;
    }
    forget_record(known);
    contents text = text_at(file, own);
    if (!(known->record.data = calloc(text.size + 1, 1)))
        return NULL;
    memcpy(known->record.data, text.data, known->record.size = text.size);
    known->index = index;
    known->format = format_of_contents(file);
    known->has_twin = known->format == RBK_FORMAT_RECORD && has_twin(file, known, own);
    return known;
}

known_file *note_loading(shelf *self, const char *path, const contents *file,
                         const rbk_bookmark *mark) {
    return note_record(self, path, file, mark->games - 1, extent_of(mark));
}

void note_loading_whole(shelf *self, const char *path, const contents *file) {
    note_record(self, path, file, 0, (extent){0, file->size});
}

void note_new_game(shelf *self) {
    for (known_file *file = self->files; file; file = file->next) {
        forget_record(file);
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

/* Deciding what to do */

typedef struct saving {
    const contents *game;
    int32_t format;
    saver by;
    locked_file file;
    collection old;
    enum {
        WRITE,    /* The file is empty, or is the save of this very game. */
        REWRITE,  /* The game's own record is there. */
        ADD,      /* The game goes after what the file holds. */
        REPLACE,  /* What the file holds is given up. */
        SET_ASIDE /* What it holds is kept, but cannot share a file with the game. */
    } way;
    size_t index; /* The game's number in the file, from 0. */
    extent own;   /* Where the game's own record is. */
} saving;

/*
 * Whether the record at `index` is the game in hand, as it was last seen. The reader counts a
 * comment above the tags as part of a record, but one that the game never had is someone else's.
 */
static bool is_own(const known_file *known, const collection *old, size_t index, extent *own) {
    extent whole = old->records[index];
    if (whole.end - whole.start < known->record.size)
        return false;
    *own = (extent){whole.end - known->record.size, whole.end};
    contents text = text_at(old->file, *own);
    char opening = old->file->data[whole.start];
    return same_contents(&text, &known->record) &&
           (own->start == whole.start || (*text.data == '[' && (opening == '{' || opening == ';')));
}

static bool find_own_record(saving *job, const known_file *known) {
    job->index = known->index;
    if (job->index < job->old.count && is_own(known, &job->old, job->index, &job->own))
        return true;
    for (job->index = 0; !known->has_twin && job->index < job->old.count; job->index++)
        if (is_own(known, &job->old, job->index, &job->own))
            return true;
    return false;
}

rbk_status require_replaceable(const collection *old, rbk_error *error) {
    if (!old->holds_several)
        return RBK_OK;
    return refuse(error, RBK_INVALID_ARGUMENT, "cannot write the file: %s; name another",
                  old->is_text ? "it holds several games, and only a record can join them"
                               : "it is neither a save nor UTF-8 text, and may hold games");
}

/* Locks the file and chooses the way. end_saving() must follow, even after a failure. */
static rbk_status start_saving(saving *job, const shelf *self, const char *path, bool may_replace,
                               rbk_error *error) {
    job->old = (collection){0};
    if (lock_file(path, &job->file, error) != RBK_OK ||
        list_games(&job->file.old, &job->old, error) != RBK_OK)
        return error->status;
    const known_file *known = find_file(self, path);
    bool had_record = known && known->record.size;
    bool has_record = had_record && find_own_record(job, known);
    bool can_share = job->old.is_text && job->format == RBK_FORMAT_RECORD;
    /* If the game's record has gone, someone else has saved in its place, and that must stay. */
    bool keeps_old = job->old.holds_several || !may_replace || (had_record && !has_record);
    if (!job->file.old.size || (has_record && !job->old.is_text))
        job->way = WRITE;
    else if (can_share && (has_record || keeps_old))
        job->way = has_record ? REWRITE : ADD;
    else
        job->way = keeps_old ? SET_ASIDE : REPLACE;
    return job->way == SET_ASIDE ? require_replaceable(&job->old, error) : RBK_OK;
}

static void end_saving(saving *job) {
    free(job->old.records);
    unlock_file(&job->file);
}

/* The lock is given up while the person thinks, so a yes holds only if the file is unchanged. */
static rbk_status ask_to_replace(saving *job, const shelf *self, const char *path,
                                 rbk_error *error) {
    contents seen = job->file.old;
    job->file.old.data = NULL;
    end_saving(job);
    job->old = (collection){0};
    rbk_status status = prompt_confirm("That file exists. Replace it?")
                            ? start_saving(job, self, path, true, error)
                            : refuse(error, RBK_ILLEGAL_ACTION, "nothing was saved");
    if (status == RBK_OK && !same_contents(&seen, &job->file.old)) {
        end_saving(job);
        status = start_saving(job, self, path, false, error);
    }
    free(seen.data);
    return status;
}

/* Doing it */

/* Gives the file's new text, which the caller frees, and moves `own` to the game's place in it. */
static rbk_status edit(saving *job, contents *result, rbk_error *error) {
    editor text;
    rbk_status status = start_editing(&text, &job->old, error);
    if (status != RBK_OK)
        return status;
    job->index = job->way == ADD ? job->old.count : job->index;
    job->own = job->way == ADD ? add_record(&text, job->game)
                               : replace_record(&text, job->own, job->game, true);
    status = finish_editing(&text, error);
    if (status == RBK_OK)
        status = check_editing(&text, error);
    *result = text.result;
    return status;
}

static rbk_status write_among_others(saving *job, shelf *self, const char *path, rbk_error *error) {
    contents result = {0};
    rbk_status status = edit(job, &result, error);
    if (status == RBK_OK)
        status = rewrite_file(&job->file, &result, error);
    if (status == RBK_OK)
        note_record(self, path, &result, job->index, job->own);
    if (status == RBK_OK && job->way == ADD && job->by != BY_PROGRAM)
        printf("The file keeps what it held, and this is its game %zu.\n", job->index + 1);
    free(result.data);
    return status;
}

static rbk_status write_alone(saving *job, shelf *self, const char *path, rbk_error *error) {
    FILE *out = job->by == BY_PROGRAM ? NULL : stdout;
    if ((job->way == SET_ASIDE ? set_aside_and_replace(&job->file, job->game, out, error)
                               : rewrite_file(&job->file, job->game, error)) != RBK_OK)
        return error->status;
    /* The blank line below a record is no part of it. */
    size_t below = job->format == RBK_FORMAT_RECORD ? strlen("\n\n") : 0;
    note_record(self, path, job->game, 0, (extent){0, job->game->size - below});
    return RBK_OK;
}

rbk_status shelve(shelf *self, const char *path, const contents *game, int32_t format, saver by,
                  rbk_error *error) {
    saving job = {.game = game, .format = format, .by = by};
    rbk_status status = start_saving(&job, self, path, by != BY_NOBODY, error);
    if (status == RBK_OK && job.way == REPLACE && by == BY_PERSON && prompt_is_interactive())
        status = ask_to_replace(&job, self, path, error);
    if (status == RBK_OK)
        status = job.way == ADD || job.way == REWRITE ? write_among_others(&job, self, path, error)
                                                      : write_alone(&job, self, path, error);
    end_saving(&job);
    return status;
}

rbk_status check_shelving(const shelf *self, const char *path, int32_t format, rbk_error *error) {
    char any_record[] = "[Event \"?\"]\n[Variant \"magister\"]\n\n*\n\n";
    contents stand_in = {any_record, strlen(any_record)}, result = {0};
    saving job = {.game = &stand_in, .format = format, .by = BY_NOBODY};
    rbk_status status = start_saving(&job, self, path, false, error);
    if (status == RBK_OK && job.way == ADD)
        status = edit(&job, &result, error);
    free(result.data);
    end_saving(&job);
    return status;
}
