/*
 * Saves with a right checksum and wrong contents. The input chooses a game and a viewer, then
 * damages that save, so the target needs no seeds and knows nothing of the format.
 */
#include "games.h"
#include "support/files.h"

#include <stdlib.h>

static rbk_game *take_story(input *in) {
    rbk_game *game = take_game(in);
    uint32_t extras = take_below(in, 32), seed = take_below(in, 256);
    int32_t side = (int32_t)(extras & 1);
    char setup[32];
    REQUIRE(rbk_sashay_write_random_setup(side, seed, setup, sizeof setup, NULL) == RBK_OK);
    /* Each of these is refused in some games, which then go without. */
    if (extras & 2)
        rbk_sashay_set_up(rbk_sashay_of(game), side, setup, NULL);
    play_randomly(game, seed, take_below(in, 32));
    if (extras & 4)
        rbk_game_set_tag(game, "Event", "Caf\xc3\xa9 \"final\"", NULL);
    if (extras & 8)
        rbk_game_offer_draw(game, side, NULL);
    if (extras & 16)
        rbk_game_resign(game, side, NULL);
    return game;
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
        require_playable(game);
    } else {
        require_unchanged(game, before);
    }
    free(forged);
    free(save.bytes);
    rbk_game_free(game);
    return 0;
}
