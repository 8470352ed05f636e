/* The one-line parsers. An input's lines are options, a position, a setup, a tag, then moves. */
#include "games.h"

#include <stdlib.h>
#include <string.h>

static rbk_game *read_options(int32_t system, const char *options) {
    rbk_error error = {.size = sizeof error};
    rbk_game *game = NULL, *again = NULL;
    if (!succeeded(rbk_game_new(system, options, NULL, &game, &error), &error))
        REQUIRE(rbk_game_new(system, NULL, NULL, &game, NULL) == RBK_OK);
    char written[128];
    REQUIRE(rbk_game_write_options(game, written, sizeof written, NULL) == RBK_OK);
    REQUIRE(rbk_game_new(system, written, NULL, &again, NULL) == RBK_OK);
    require_unchanged(again, snapshot_save(game, RBK_REFEREE));
    rbk_game_free(again);
    return game;
}

static void read_setup(rbk_sashay *sashay, const char *setup) {
    for (int32_t side = RBK_WHITE; side <= RBK_BLACK; side++) {
        rbk_error error = {.size = sizeof error};
        rbk_sashay_advice advice = {.size = sizeof advice};
        rbk_status status = rbk_sashay_check_setup(side, setup, &advice, &error);
        REQUIRE(rbk_sashay_set_up(sashay, side, setup, NULL) == status);
        succeeded(status, &error);
    }
}

static void read_tag(rbk_game *game, char *line) {
    rbk_error error = {.size = sizeof error};
    char *value = strchr(line, ' ');
    if (value)
        *value++ = '\0';
    if (succeeded(rbk_game_set_tag(game, line, value, &error), &error))
        REQUIRE(value ? strcmp(rbk_game_tag(game, line), value) == 0 : !rbk_game_tag(game, line));
}

static void apply(rbk_game *game, rbk_status (*call)(rbk_game *, const char *, rbk_error *),
                  const char *text) {
    rbk_error error = {.size = sizeof error};
    snapshot before = snapshot_save(game, RBK_REFEREE);
    if (succeeded(call(game, text, &error), &error)) {
        free(before.bytes);
        return;
    }
    REQUIRE(error.offset <= strlen(text));
    require_unchanged(game, before);
}

static void read_lines(int32_t system, input in) {
    char *options = take_line(&in), *position = take_line(&in);
    char *setup = take_line(&in), *tag = take_line(&in);
    rbk_game *game = read_options(system, options);
    if (system == RBK_SYSTEM_SASHAY)
        read_setup(rbk_sashay_of(game), setup);
    apply(game, rbk_game_set_position, position);
    read_tag(game, tag);
    for (int moves = 0; moves < 16 && in.left; moves++) {
        char *move = take_line(&in);
        apply(game, rbk_game_play_text, move);
        free(move);
    }
    if (rbk_game_revision(game) > 1)
        require_playable(game);
    rbk_game_free(game);
    free(options);
    free(position);
    free(setup);
    free(tag);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    read_lines(RBK_SYSTEM_MAGISTER, (input){data, size});
    read_lines(RBK_SYSTEM_SASHAY, (input){data, size});
    return 0;
}
