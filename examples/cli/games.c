#include "games.h"

#include "errors.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

rbk_game_info info_of(const rbk_game *game) {
    rbk_game_info info = {.size = sizeof info};
    rbk_game_get_info(game, &info);
    return info;
}

uint64_t square_set(int32_t square) {
    return square == RBK_NONE ? 0 : UINT64_C(1) << square;
}

int32_t read_square(const rbk_game *game, const char *word) {
    if (strlen(word) != 2)
        return RBK_NONE;
    rbk_game_info info = info_of(game);
    int32_t file = tolower((unsigned char)word[0]) - 'a', rank = word[1] - '1';
    bool on_board = file >= 0 && file < info.files && rank >= 0 && rank < info.ranks;
    return on_board ? rank * info.files + file : RBK_NONE;
}

void print_squares(FILE *stream, const rbk_game *game, uint64_t squares) {
    int32_t files = info_of(game).files;
    for (int32_t square = 0; squares; square++, squares >>= 1)
        if (squares & 1)
            fprintf(stream, "%c%d%s", 'a' + square % files, 1 + square / files,
                    squares > 1 ? " " : "");
}

rbk_status load_next_game(const contents *file, size_t *offset, rbk_game **game, rbk_error *error) {
    int32_t system, format;
    rbk_status status = rbk_peek(file->data, file->size, *offset, &system, &format, error);
    if (status != RBK_OK)
        return status;
    if (system == RBK_SYSTEM_MASTERY)
        return refuse(error, RBK_WRONG_SYSTEM, "this is a mastery table, not a board game");

    rbk_game *loaded;
    status = rbk_game_new(system, NULL, NULL, &loaded, error);
    if (status != RBK_OK)
        return status;
    if (format == RBK_FORMAT_SAVE) {
        status = rbk_game_load_save(loaded, file->data, file->size, error);
        *offset = file->size;
    } else {
        status = rbk_game_load_record(loaded, file->data, file->size, offset, error);
    }
    if (status == RBK_OK)
        *game = loaded;
    else
        rbk_game_free(loaded);
    return status;
}

rbk_status load_game(const char *path, rbk_game **game, rbk_error *error) {
    contents file;
    rbk_status status = read_file(path, &file, error);
    if (status != RBK_OK)
        return status;
    size_t offset = 0;
    status = load_next_game(&file, &offset, game, error);
    free(file.data);
    return status;
}

static rbk_status write_game(const rbk_game *game, int32_t viewer, int32_t format, contents *file,
                             rbk_error *error) {
    if (format == RBK_FORMAT_RECORD)
        return rbk_game_write_record(game, viewer, file->data, file->size, &file->size, error);
    return explain(error, rbk_game_write_save(game, viewer, file->data, file->size, &file->size));
}

rbk_status save_game(const rbk_game *game, int32_t viewer, int32_t format, const char *path,
                     rbk_error *error) {
    contents file = {0};
    rbk_status status = write_game(game, viewer, format, &file, error);
    if (status != RBK_OK && status != RBK_SHORT_BUFFER)
        return status;
    file.data = malloc(file.size);
    if (!file.data)
        return explain(error, RBK_OUT_OF_MEMORY);
    status = write_game(game, viewer, format, &file, error);
    if (status == RBK_OK) {
        size_t size = format == RBK_FORMAT_RECORD ? strlen(file.data) : file.size;
        status = write_file(path, file.data, size, error);
    }
    free(file.data);
    return status;
}
