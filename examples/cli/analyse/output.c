#include "analyse/output.h"

#include "analyse/review.h"
#include "errors.h"
#include "games.h"
#include "storage/editor.h"
#include "storage/shelf.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool can_merge(const output *self, const collection *old) {
    return old->is_text && self->format == RBK_FORMAT_RECORD;
}

rbk_status open_output(output *self, const char *path, const char *input_path,
                       const collection *input, rbk_error *error) {
    *self = (output){.path = path, .input = input, .format = RBK_FORMAT_RECORD};
    locked_file file;
    if (!path)
        return RBK_OK;
    if (lock_file(path, &file, error) != RBK_OK)
        return error->status;
    self->before = file.old;
    file.old.data = NULL;
    unlock_file(&file);
    /* The same contents cover a hard link, and an input that is piped from the file. */
    self->is_in_place = self->before.size &&
                        (same_path(path, input_path) || same_contents(&self->before, input->file));
    self->format = self->is_in_place ? format_of_contents(input->file) : format_of_name(path);
    if (self->format == RBK_FORMAT_SAVE && input->count > 1)
        return refuse(error, RBK_INVALID_ARGUMENT, "a save holds one game, and there are %zu",
                      input->count);
    if (self->is_in_place)
        return RBK_OK;
    collection old;
    rbk_status status = list_games(&self->before, &old, error);
    if (status == RBK_OK && !can_merge(self, &old))
        status = require_replaceable(&old, error);
    free(old.records);
    return status;
}

/* The whole input, annotated */

/* Titles, footers and faulty games are copied as they are. The caller frees the result. */
static rbk_status annotate_input(const output *self, const verdict *verdicts, size_t count,
                                 contents *result, rbk_error *error) {
    editor text;
    if (start_editing(&text, self->input, error) != RBK_OK)
        return error->status;
    for (const verdict *each = verdicts; each < verdicts + count; each++)
        if (each->record.size)
            replace_record(&text, each->source, &each->record, !each->is_hidden);
        else if (each->is_hidden)
            remove_record(&text, each->source);
    rbk_status status = finish_editing(&text, error);
    *result = text.result;
    return status;
}

static rbk_status print_all(const output *self, const verdict *verdicts, size_t count,
                            rbk_error *error) {
    contents result = {0};
    rbk_status status = annotate_input(self, verdicts, count, &result, error);
    /* A record's comments could hold escapes. */
    if (status == RBK_OK && isatty(STDOUT_FILENO))
        print_lines_of(result.data);
    else if (status == RBK_OK)
        fwrite(result.data, 1, result.size, stdout);
    free(result.data);
    return status;
}

static rbk_status replace_file(const output *self, locked_file *file, bool keeps_old,
                               const verdict *verdicts, size_t count, rbk_error *error) {
    contents text = {0};
    bool is_save = self->format == RBK_FORMAT_SAVE;
    rbk_status status = is_save ? RBK_OK : annotate_input(self, verdicts, count, &text, error);
    const contents *new = is_save ? &verdicts->record : &text;
    if (status == RBK_OK)
        status = keeps_old ? set_aside_and_replace(file, new, stderr, error)
                           : rewrite_file(file, new, error);
    free(text.data);
    return status;
}

/* Merging the annotated games into a file that keeps its own */

/* Keys are sorted, so that each of the file's records finds its verdict quickly. */
typedef struct key {
    contents text;
    size_t verdict;
    size_t used; /* In the first of some equal keys: how many of them have found their record. */
} key;

/* Annotations without a single score come from a person, and not from an earlier analysis. */
static bool has_only_own_notes(const rbk_game *game) {
    bool has_score = false;
    for (uint32_t ply = 1; ply <= rbk_game_plies(game) && !has_score; ply++) {
        char *comment = need_memory(comment_of(game, (int32_t)ply, RBK_COMMENT_AFTER));
        has_score = strstr(comment, SCORE_COMMAND) != NULL;
        free(comment);
    }
    return !has_score && rbk_game_plies(game) && rbk_game_has_annotations(game);
}

/*
 * Gives the text by which a game is known. In place that is its record, so that a game which has
 * been changed meanwhile is left alone. In another file it is the game without its annotations, so
 * that a second analysis takes the place of the first. It is empty for a game that must not
 * be replaced: a faulty one, or one with a person's notes.
 */
static contents key_text(const output *self, contents record) {
    contents text = {0};
    if (self->is_in_place) {
        text = (contents){need_memory(malloc(record.size + 1)), record.size};
        memcpy(text.data, record.data, record.size);
        return text;
    }
    rbk_bookmark mark;
    rbk_game *game;
    rbk_error ignored = {.size = sizeof ignored};
    if (pick_game(&record, 1, RBK_SYSTEM_MAGISTER, &mark, &game, &ignored) == RBK_OK) {
        if (!has_only_own_notes(game) && rbk_game_clear_annotations(game) == RBK_OK)
            encode_game(game, RBK_REFEREE, RBK_FORMAT_RECORD, &text, &ignored);
        rbk_game_free(game);
    }
    return text.data ? text : (contents){0};
}

static int compare_texts(const contents *one, const contents *other) {
    if (one->size != other->size || !one->size)
        return (one->size > other->size) - (one->size < other->size);
    return memcmp(one->data, other->data, one->size);
}

static int compare_keys(const void *one, const void *other) {
    const key *first = one, *second = other;
    int order = compare_texts(&first->text, &second->text);
    return order ? order : (first->verdict > second->verdict) - (first->verdict < second->verdict);
}

/* The first key with this text that has no record yet, or null. */
static const key *take_key(key *keys, size_t count, const contents *text) {
    size_t first = 0;
    for (size_t end = count; first < end;) {
        size_t middle = first + (end - first) / 2;
        if (compare_texts(&keys[middle].text, text) < 0)
            first = middle + 1;
        else
            end = middle;
    }
    size_t next = first < count ? first + keys[first].used : count;
    if (!text->size || next >= count || !same_contents(&keys[next].text, text))
        return NULL;
    keys[first].used++;
    return &keys[next];
}

/* Puts each verdict in the place of the same game, and marks those that have found one. */
static void replace_same_games(const output *self, editor *text, const verdict *verdicts,
                               size_t count, bool *is_placed) {
    key *keys = need_memory(calloc(count, sizeof *keys));
    for (size_t i = 0; i < count; i++) {
        keys[i].verdict = i;
        if (verdicts[i].record.size)
            keys[i].text =
                key_text(self, self->is_in_place ? text_at(self->input->file, verdicts[i].source)
                                                 : verdicts[i].record);
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 0; i < text->old->count; i++) {
        extent old = text->old->records[i];
        contents wanted = key_text(self, text_at(text->old->file, old));
        const key *found = take_key(keys, count, &wanted);
        free(wanted.data);
        if (found) {
            replace_record(text, old, &verdicts[found->verdict].record, true);
            is_placed[found->verdict] = true;
        }
    }
    for (size_t i = 0; i < count; i++)
        free(keys[i].text.data);
    free(keys);
}

static rbk_status refuse_changed(size_t number, size_t others, rbk_error *error) {
    char more[64] = "";
    if (others)
        snprintf(more, sizeof more, ", and so are %zu more", others);
    return refuse(error, RBK_STALE,
                  "game %zu was changed during the analysis, and is left as it is%s", number, more);
}

static rbk_status merge(const output *self, locked_file *file, const collection *old,
                        const verdict *verdicts, size_t count, rbk_error *error) {
    editor text;
    if (start_editing(&text, old, error) != RBK_OK)
        return error->status;
    bool *is_placed = need_memory(calloc(count, sizeof *is_placed));
    replace_same_games(self, &text, verdicts, count, is_placed);
    size_t changed = 0, first_changed = 0;
    for (size_t i = 0; i < count; i++) {
        if (is_placed[i] || !verdicts[i].record.size)
            continue;
        if (!self->is_in_place)
            add_record(&text, &verdicts[i].record);
        else if (changed++ == 0)
            first_changed = i;
    }
    free(is_placed);
    rbk_status status = finish_editing(&text, error);
    if (status == RBK_OK)
        status = check_editing(&text, error);
    if (status == RBK_OK)
        status = rewrite_file(file, &text.result, error);
    free(text.result.data);
    return status == RBK_OK && changed ? refuse_changed(first_changed + 1, changed - 1, error)
                                       : status;
}

static rbk_status write_into(const output *self, locked_file *file, const collection *old,
                             const verdict *verdicts, size_t count, rbk_error *error) {
    const contents *expected = self->is_in_place ? self->input->file : &self->before;
    bool has_changed = file->old.size && !same_contents(&file->old, expected);
    bool has_games_to_keep = has_changed || old->holds_several;
    if (can_merge(self, old) && (has_games_to_keep || (self->is_in_place && file->old.size)))
        return merge(self, file, old, verdicts, count, error);
    if (self->is_in_place && has_changed)
        return refuse_changed(1, count - 1, error);
    if (require_replaceable(old, error) != RBK_OK)
        return error->status;
    return replace_file(self, file, has_changed, verdicts, count, error);
}

rbk_status deliver(const output *self, const verdict *verdicts, size_t count, rbk_error *error) {
    if (!self->path)
        return print_all(self, verdicts, count, error);
    locked_file file;
    if (lock_file(self->path, &file, error) != RBK_OK)
        return error->status;
    collection old;
    rbk_status status = list_games(&file.old, &old, error);
    if (status == RBK_OK)
        status = write_into(self, &file, &old, verdicts, count, error);
    free(old.records);
    unlock_file(&file);
    return status;
}
