/* Any text as a mastery script. Wherever it ends, the table can be shown, saved and loaded. */
#include "input.h"

#include "mastery/story.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_STEPS = 200
};

static void check_save(const rbk_mastery *table) {
    size_t size;
    rbk_mastery *loaded;
    REQUIRE(rbk_mastery_write_save(table, NULL, 0, &size) == RBK_SHORT_BUFFER);
    void *bytes = malloc(size);
    REQUIRE(rbk_mastery_write_save(table, bytes, size, &size) == RBK_OK);
    REQUIRE(rbk_mastery_new(NULL, NULL, &loaded, NULL) == RBK_OK);
    REQUIRE(rbk_mastery_load_save(loaded, bytes, size, NULL) == RBK_OK);
    rbk_mastery_free(loaded);
    free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *told = NULL;
    size_t length;
    FILE *out = open_memstream(&told, &length);
    REQUIRE(out);
    session game;
    open_session(&game, out);
    game.most_steps = MOST_STEPS;
    if (!run_text(&game, (const char *)data, size)) {
        REQUIRE(game.message && *game.message);
        REQUIRE(game.fault_line || strstr(game.message, "no commands"));
        fputs(game.message, out);
        forget_fault(&game);
    }
    tell_table(&game);
    tell_decision(&game);
    REQUIRE(!game.fault || strstr(game.message, "within the limits"));
    check_save(game.now.table);
    close_session(&game);

    /* No script can send an escape to the terminal. */
    REQUIRE(fclose(out) == 0);
    for (size_t i = 0; i < length; i++)
        REQUIRE(told[i] == '\n' || (unsigned char)told[i] >= ' ');
    free(told);
    return 0;
}
