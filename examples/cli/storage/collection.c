#include "storage/collection.h"

#include "errors.h"
#include "lines.h"

#include <stdlib.h>
#include <string.h>

int32_t format_of_contents(const contents *file) {
    static const char SIGNATURE[] = "\x89RBK";
    bool is_save = file->size && strncmp(file->data, SIGNATURE, strlen(SIGNATURE)) == 0;
    return is_save ? RBK_FORMAT_SAVE : RBK_FORMAT_RECORD;
}

int32_t format_of_name(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending && same_word(ending, ".rbk") ? RBK_FORMAT_SAVE : RBK_FORMAT_RECORD;
}

/* Whether the reader has skipped something that may be another game. */
static bool may_hide_game(const rbk_game *game) {
    rbk_error warning = {.size = sizeof warning};
    for (uint32_t i = 0; rbk_game_get_warning(game, i, &warning) == RBK_OK; i++)
        if (!strcmp(warning.reason, "swallowed-tags") || !strcmp(warning.reason, "mistyped-tag") ||
            !strcmp(warning.reason, "skipped-moves") || !strcmp(warning.reason, "more-warnings"))
            return true;
    return false;
}

/*
 * Moves `mark` past a game, and returns false if there was only other text. A sound game has to be
 * loaded to find its end, because its comments may quote tags.
 */
static bool pass_game(const contents *file, rbk_bookmark *mark, bool *may_hide_another) {
    rbk_game *game;
    rbk_error fault = {.size = sizeof fault};
    if (rbk_read_game(file->data, file->size, mark, RBK_SYSTEM_MAGISTER, NULL, &game, &fault) !=
        RBK_OK) {
        rbk_skip_game(file->data, file->size, mark, NULL);
        return strcmp(fault.reason, "no-game") != 0;
    }
    *may_hide_another |= may_hide_game(game);
    rbk_game_free(game);
    return true;
}

rbk_status list_games(const contents *file, collection *games, rbk_error *error) {
    *games = (collection){.file = file};
    rbk_bookmark mark = {.size = sizeof mark};
    for (size_t capacity = 0; mark.offset < file->size;) {
        if (games->count == capacity) {
            capacity = 2 * capacity + 16;
            extent *records = realloc(games->records, capacity * sizeof *records);
            if (!records)
                return explain(error, RBK_OUT_OF_MEMORY);
            games->records = records;
        }
        if (pass_game(file, &mark, &games->holds_several))
            games->records[games->count++] = extent_of(&mark);
    }
    /* Nothing can be read of a UTF-16 or compressed file, so it may hold any number of games. */
    bool is_save = format_of_contents(file) == RBK_FORMAT_SAVE;
    bool is_foreign = !is_save && games->count < 2 && file->size && strlen(file->data) < file->size;
    games->is_text = !is_save && !is_foreign;
    games->holds_several |= games->count > 1 || is_foreign;
    return RBK_OK;
}

rbk_status pick_game(const contents *file, uint32_t number, int32_t system, rbk_bookmark *mark,
                     rbk_game **game, rbk_error *error) {
    *mark = (rbk_bookmark){.size = sizeof *mark};
    for (bool unused = false; mark->games + 1 < number && mark->offset < file->size;)
        pass_game(file, mark, &unused);
    if (number > 1 && mark->offset == file->size)
        return refuse(error, RBK_UNREADABLE, "there is no game %u: the file has %u", number,
                      mark->games);
    return rbk_read_game(file->data, file->size, mark, system, NULL, game, error);
}
