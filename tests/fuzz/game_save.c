/*
 * Saves with a right checksum and wrong contents. The input chooses a game and a viewer, then
 * damages that save, so the target needs no seeds and knows nothing of the format.
 */
#include "games.h"
#include "support/files.h"

#include <stdlib.h>

static rbk_game *take_story(input *in) {
    rbk_game *game = take_game(in);
    uint32_t extras = take_below(in, 64), seed = take_below(in, 256);
    int32_t side = (int32_t)(extras & 1);
    char setup[32];
    REQUIRE(rbk_sashay_write_random_setup(side, seed, setup, sizeof setup, NULL) == RBK_OK);
    /* Each of these is refused in some games, which then go without. */
    if (extras & 2)
        rbk_sashay_set_up(rbk_sashay_of(game), side, setup, NULL);
    play_randomly(game, seed, take_below(in, 32));
    for (int32_t node = 0, tries = 0; extras & 32 && tries < 8; tries++) {
        rbk_game_set_comment(game, node, tries % 2, tries % 3 ? "Caf\xc3\xa9" : "}", NULL);
        add_any_move(game, in, &node);
        node = take_below(in, 3) ? node : take_node(game, in);
    }
    if (extras & 4)
        rbk_game_set_tag(game, "Event", "Caf\xc3\xa9 \"final\"", NULL);
    if (extras & 8)
        rbk_game_offer_draw(game, side, NULL);
    if (extras & 16)
        rbk_game_resign(game, side, NULL);
    return game;
}

/* A forgery may pass off a legal variation as unplayable, which its record then makes playable. */
static void require_record_loads(rbk_game *game) {
    snapshot record = snapshot_record(game, RBK_REFEREE);
    uint32_t plies = rbk_game_plies(game);
    REQUIRE(rbk_game_load_record(game, record.bytes, record.size, NULL, NULL) == RBK_OK);
    REQUIRE(rbk_game_plies(game) == plies);
    free(record.bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {data, size};
    rbk_game *game = take_story(&in);
    snapshot save = snapshot_save(game, (int32_t)take_below(&in, RBK_REFEREE + 1));
    uint8_t *forged = take_damage(&in, save.bytes, &save.size);
    reseal_save(forged, save.size);

    rbk_error error = {.size = sizeof error};
    int32_t system = 0;
    succeeded(rbk_peek(forged, save.size, 0, &system, NULL, &error), &error);
    snapshot before = snapshot_save(game, RBK_REFEREE);
    if (succeeded(rbk_game_load_save(game, forged, save.size, &error), &error)) {
        free(before.bytes);
        REQUIRE(system == (rbk_sashay_of(game) ? RBK_SYSTEM_SASHAY : RBK_SYSTEM_MAGISTER));
        if (rbk_game_has_annotations(game) && rbk_game_plies(game))
            require_record_loads(game);
        require_playable(game);
    } else {
        require_unchanged(game, before);
    }
    free(forged);
    free(save.bytes);
    rbk_game_free(game);
    return 0;
}
