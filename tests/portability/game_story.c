#include "stories.h"

#include <rulebook/bots.h>

#include <string.h>

enum {
    ROOM = 8192
};

rbk_game *play_game(int32_t system, uint64_t seed) {
    rbk_game *game;
    insist(rbk_game_new(system, "move-limit=150", NULL, &game, NULL));
    insist(rbk_game_set_tag(game, "Event", "Caf\xc3\xa9 \"open\"", NULL));
    insist(rbk_game_reset(game, &seed));
    rbk_batch batch = {.size = sizeof batch, .random = &seed};
    for (uint32_t plies = rbk_random_below(&seed, 120); plies > 0; plies--)
        insist(rbk_game_step_batch(&game, 1, &batch, NULL));
    return game;
}

static void add_history(uint64_t *digest, const rbk_game *game) {
    for (uint32_t ply = 0; ply < rbk_game_plies(game); ply++) {
        rbk_move_info info = {.size = sizeof info};
        insist(rbk_game_get_move(game, ply, &info));
        add_number(digest, info.captured);
        add_number(digest, info.flags);
        add_bytes(digest, info.path, info.path_length);
    }
}

static void add_future(uint64_t *digest, const rbk_game *game) {
    rbk_move moves[RBK_MAX_MOVES], choice;
    size_t count;
    insist(rbk_game_list_moves(game, moves, RBK_MAX_MOVES, &count));
    for (size_t i = 0; i < count; i++) {
        rbk_move_info preview = {.size = sizeof preview};
        insist(rbk_game_check(game, moves[i], &preview, NULL));
        add_bytes(digest, preview.notation, strlen(preview.notation));
    }
    if (count == 0)
        return;
    uint64_t random = *digest, sequences;
    rbk_playout playout = {.size = sizeof playout};
    rbk_bot_options options = {sizeof options, RBK_BOT_MEDIUM, *digest, 1000};
    insist(rbk_game_playout(game, &random, 100, &playout, NULL));
    insist(rbk_game_perft(game, rbk_magister_of(game) ? 4 : 2, &sequences, NULL));
    insist(rbk_bot_choose_move(game, &options, &choice, NULL));
    add_number(digest, playout.plies);
    add_number(digest, random);
    add_number(digest, sequences);
    add_number(digest, choice);
}

/* Enough games that the generator takes several at once. */
static void add_batch(uint64_t *digest, const rbk_game *game) {
    enum {
        GAMES = 11
    };
    rbk_game *games[GAMES];
    uint64_t random[GAMES];
    uint8_t planes[GAMES][9 * 48] = {{0}};
    for (int i = 0; i < GAMES; i++) {
        insist(rbk_game_clone(game, &games[i], NULL));
        random[i] = *digest + (uint64_t)i;
    }
    rbk_batch batch = {.size = sizeof batch,
                       .flags = RBK_BATCH_RESET,
                       .random = random,
                       .planes = *planes,
                       .plane_flags = RBK_PLANES_TURNED | RBK_PLANES_SUSPECTS};
    for (int step = 0; step < 5; step++)
        insist(rbk_game_step_batch(games, GAMES, &batch, NULL));
    add_bytes(digest, planes, sizeof planes);
    for (int i = 0; i < GAMES; i++) {
        uint8_t mask[ROOM];
        size_t size;
        insist(rbk_game_write_turned_mask(games[i], mask, ROOM, &size));
        add_bytes(digest, mask, size);
        rbk_game_free(games[i]);
    }
}

static void add_view(uint64_t *digest, const rbk_game *game, int32_t viewer) {
    char bytes[ROOM];
    size_t size;
    rbk_game *view, *world;
    insist(rbk_game_view(game, viewer, &view, NULL));
    insist(rbk_game_clone(game, &world, NULL));
    insist(rbk_game_write_record(game, viewer, bytes, ROOM, &size, NULL));
    add_bytes(digest, bytes, size);
    insist(rbk_game_load_record(world, bytes, size - 1, NULL, NULL));
    add_number(digest, rbk_game_hash(world));
    insist(rbk_game_write_save(game, viewer, bytes, ROOM, &size));
    add_bytes(digest, bytes, size);
    insist(rbk_game_load_save(view, bytes, size, NULL));
    insist(rbk_game_sample(view, *digest, world, NULL));
    add_number(digest, rbk_game_hash(world));
    rbk_game_free(view);
    rbk_game_free(world);
}

uint64_t digest_game(const rbk_game *game) {
    uint64_t digest = rbk_game_hash(game);
    add_history(&digest, game);
    add_future(&digest, game);
    add_batch(&digest, game);
    for (int32_t viewer = RBK_WHITE; viewer <= RBK_REFEREE; viewer++)
        add_view(&digest, game, viewer);
    return digest;
}

uint64_t digest_story(int32_t system, uint64_t seed) {
    rbk_mastery *table = system == RBK_SYSTEM_MASTERY ? play_table(seed) : NULL;
    rbk_game *game = table ? NULL : play_game(system, seed);
    uint64_t digest = table ? digest_table(table) : digest_game(game);
    rbk_mastery_free(table);
    rbk_game_free(game);
    return digest;
}
