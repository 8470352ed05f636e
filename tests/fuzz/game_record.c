/* A file of PGN records, views' records among them. */
#include "games.h"

#include <stdlib.h>

static void read_file(int32_t system, const char *text, size_t size) {
    rbk_game *game = NULL;
    REQUIRE(rbk_game_new(system, NULL, NULL, &game, NULL) == RBK_OK);
    size_t offset = 0;
    for (int games = 0; games < 4 && (games == 0 || offset < size); games++) {
        rbk_error error = {.size = sizeof error};
        int32_t peeked = 0, format = 0;
        size_t start = offset;
        bool is_named = succeeded(rbk_peek(text, size, start, &peeked, &format, &error), &error);
        snapshot before = snapshot_save(game, RBK_REFEREE);
        if (!succeeded(rbk_game_load_record(game, text, size, &offset, &error), &error)) {
            REQUIRE(offset == start && error.offset <= size);
            require_unchanged(game, before);
            break;
        }
        free(before.bytes);
        REQUIRE(offset > start && offset <= size);
        REQUIRE(!is_named || (peeked == system && format == RBK_FORMAT_RECORD));
        require_playable(game);
    }
    rbk_game_free(game);
}

/* Whatever is wrong with a game, the next is found, and every place is inside the file. */
static void go_through(const char *text, size_t size) {
    rbk_bookmark mark = {.size = sizeof mark};
    while (mark.offset < size) {
        rbk_error error = {.size = sizeof error};
        rbk_game *game = NULL;
        uint64_t start = mark.offset;
        if (!succeeded(rbk_read_game(text, size, &mark, RBK_SYSTEM_MAGISTER, NULL, &game, &error),
                       &error))
            REQUIRE(mark.offset == start && rbk_skip_game(text, size, &mark, NULL) == RBK_OK);
        REQUIRE(start < mark.offset && start <= mark.record_start &&
                mark.record_start <= mark.record_end);
        REQUIRE(mark.record_end <= mark.offset && mark.offset <= size);
        for (uint32_t i = 0; rbk_game_get_warning(game, i, &error) == RBK_OK; i++)
            REQUIRE(error.line > 0 && start <= error.offset && error.offset <= mark.offset);
        rbk_game_free(game);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    read_file(RBK_SYSTEM_MAGISTER, (const char *)data, size);
    read_file(RBK_SYSTEM_SASHAY, (const char *)data, size);
    go_through((const char *)data, size);
    return 0;
}
