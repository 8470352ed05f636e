#include "games.h"

#include "errors.h"
#include "lines.h"
#include "terminal.h"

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

bool is_unknown(const char *value) {
    return !value || strcmp(value, "?") == 0 || strcmp(value, "????.??.??") == 0;
}

char *comment_of(const rbk_game *game, int32_t node, int32_t place) {
    size_t size = 1;
    rbk_game_write_comment(game, node, place, NULL, 0, &size);
    char *comment = calloc(size, 1);
    rbk_game_write_comment(game, node, place, comment, size, NULL);
    return comment;
}

void report_warnings(const char *path, const rbk_game *game) {
    rbk_error warning = {.size = sizeof warning};
    for (uint32_t i = 0; rbk_game_get_warning(game, i, &warning) == RBK_OK; i++) {
        fflush(stdout);
        fputs("rulebook: ", stderr);
        print_text(stderr, path);
        fprintf(stderr, ": line %u, column %u: warning (%s): ", warning.line, warning.column,
                warning.reason);
        print_text(stderr, warning.message);
        putc('\n', stderr);
    }
}

bool read_game_number(const char *word, uint32_t *number) {
    uint64_t read;
    if (!read_number(word, UINT32_MAX, &read) || read == 0)
        return false;
    *number = (uint32_t)read;
    return true;
}

int32_t read_variant(const char *word) {
    int32_t system = find_key(word, rbk_system_key, RBK_SYSTEM_MAGISTER, RBK_SYSTEM_SASHAY);
    if (system == RBK_NONE)
        report_usage("a variant is magister or sashay, not", word);
    return system;
}

int32_t read_viewer_option(const char *word) {
    int32_t viewer = find_key(word, rbk_side_key, RBK_WHITE, RBK_REFEREE);
    if (viewer == RBK_NONE)
        report_usage("a viewer is white, black, spectator or referee, not", word);
    return viewer;
}

int32_t viewer_to_show(const rbk_game *game, int32_t asked) {
    bool has_secrets =
        info_of(game).system == RBK_SYSTEM_SASHAY && rbk_game_result(game) == RBK_ONGOING;
    return has_secrets ? asked : RBK_REFEREE;
}

rbk_game *next_game(const char *path, const contents *file, int32_t variant, rbk_bookmark *mark) {
    rbk_error error = {.size = sizeof error};
    rbk_game *game;
    if (rbk_read_game(file->data, file->size, mark, variant, NULL, &game, &error) == RBK_OK) {
        report_warnings(path, game);
        return game;
    }
    size_t length = strlen(error.message);
    if (strcmp(error.reason, "no-variant") == 0 || strcmp(error.reason, "no-tags") == 0)
        snprintf(error.message + length, sizeof error.message - length, " (or give --variant)");
    report_error(path, &error);
    rbk_skip_game(file->data, file->size, mark, NULL);
    return NULL;
}

static rbk_status write_game(const rbk_game *game, int32_t viewer, int32_t format, contents *file,
                             rbk_error *error) {
    if (format == RBK_FORMAT_RECORD)
        return rbk_game_write_record(game, viewer, file->data, file->size, &file->size, error);
    return explain(error, rbk_game_write_save(game, viewer, file->data, file->size, &file->size));
}

rbk_status encode_game(const rbk_game *game, int32_t viewer, int32_t format, contents *encoded,
                       rbk_error *error) {
    *encoded = (contents){0};
    rbk_status status = write_game(game, viewer, format, encoded, error);
    if (status != RBK_OK && status != RBK_SHORT_BUFFER)
        return status;
    encoded->data = malloc(encoded->size);
    if (!encoded->data)
        return explain(error, RBK_OUT_OF_MEMORY);
    write_game(game, viewer, format, encoded, error);
    /* A record's NUL is no part of a file. */
    encoded->size -= format == RBK_FORMAT_RECORD;
    return RBK_OK;
}
