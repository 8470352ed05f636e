#include "games.h"

#include <stdlib.h>
#include <string.h>

static rbk_game_info info_of(const rbk_game *game) {
    rbk_game_info info = {.size = sizeof info};
    REQUIRE(rbk_game_get_info(game, &info) == RBK_OK);
    return info;
}

static rbk_game *blank_like(const rbk_game *game) {
    rbk_game *blank = NULL;
    REQUIRE(rbk_game_new(info_of(game).system, NULL, NULL, &blank, NULL) == RBK_OK);
    return blank;
}

rbk_game *take_game(input *in) {
    uint32_t shape = take_below(in, 16), choices = take_below(in, 12);
    uint32_t move_limit = shape & 4 ? take_below(in, 64) : 0;
    uint32_t quiet_limit = shape & 8 ? take_below(in, 16) : 0;
    if (!(shape & 1)) {
        rbk_magister_options options = {sizeof options, move_limit, choices % 3, quiet_limit,
                                        choices / 6};
        rbk_magister *magister = NULL;
        REQUIRE(rbk_magister_new(&options, NULL, &magister, NULL) == RBK_OK);
        return rbk_magister_game(magister);
    }
    rbk_sashay_options options = {sizeof options, move_limit,  choices / 6,
                                  choices % 3,    choices % 2, quiet_limit};
    rbk_sashay *sashay = NULL;
    REQUIRE(rbk_sashay_new(&options, NULL, &sashay, NULL) == RBK_OK);
    uint64_t random = take_below(in, 256);
    REQUIRE(rbk_game_reset(rbk_sashay_game(sashay), shape & 2 ? &random : NULL) == RBK_OK);
    return rbk_sashay_game(sashay);
}

void play_randomly(rbk_game *game, uint64_t random, uint32_t plies) {
    for (; plies > 0; plies--) {
        rbk_move moves[RBK_MAX_MOVES];
        size_t count = 0;
        REQUIRE(rbk_game_list_moves(game, moves, RBK_MAX_MOVES, &count) == RBK_OK);
        if (count == 0)
            return;
        rbk_status status = rbk_game_play(game, moves[rbk_random_below(&random, count)], NULL);
        REQUIRE(status == RBK_OK || (status == RBK_SECRET && info_of(game).viewer != RBK_REFEREE));
    }
}

int32_t take_node(const rbk_game *game, input *in) {
    int32_t node = 0;
    for (uint32_t turns = take_below(in, 256) + 1; turns > 1; turns /= 2) {
        rbk_node_info info = {.size = sizeof info};
        REQUIRE(rbk_game_get_node(game, node, &info) == RBK_OK);
        int32_t next = turns % 2 && info.alternative != RBK_NONE ? info.alternative : info.next;
        node = next == RBK_NONE ? node : next;
    }
    return node;
}

void add_any_move(rbk_game *game, input *in, int32_t *node) {
    rbk_game *there = NULL;
    rbk_move moves[RBK_MAX_MOVES];
    size_t count = 0;
    REQUIRE(rbk_game_clone_at(game, *node, &there, NULL) == RBK_OK);
    REQUIRE(rbk_game_list_moves(there, moves, RBK_MAX_MOVES, &count) == RBK_OK);
    rbk_move move = count ? moves[take_below(in, count)] : 0;
    bool accepts = move + 1 == info_of(game).action_count;
    rbk_status status = rbk_game_add_move(game, *node, move, node, NULL);
    REQUIRE(accepts || status == rbk_game_play(there, move, NULL));
    rbk_game_free(there);
}

void require_unchanged(const rbk_game *game, snapshot before) {
    REQUIRE(snapshots_match(before, snapshot_save(game, RBK_REFEREE)));
}

static void require_moves_sound(const rbk_game *game, uint64_t *random) {
    rbk_game_info info = info_of(game);
    rbk_move moves[RBK_MAX_MOVES];
    size_t count = 0;
    REQUIRE(rbk_game_list_moves(game, moves, RBK_MAX_MOVES, &count) == RBK_OK);
    REQUIRE((count == 0) == (info.awaited || rbk_game_result(game) != RBK_ONGOING));
    uint8_t *mask = malloc(info.action_count);
    REQUIRE(rbk_game_write_mask(game, mask, info.action_count, NULL) == RBK_OK);
    for (int tries = 0; tries < 8; tries++) {
        rbk_move move = rbk_random_below(random, info.action_count);
        REQUIRE(mask[move] == (rbk_game_check(game, move, NULL, NULL) == RBK_OK));
    }
    for (size_t i = 0; i < count; i++)
        REQUIRE(mask[moves[i]] == 1);
    free(mask);
    for (int tries = 0; tries < 4 && count > 0; tries++) {
        rbk_move move = moves[rbk_random_below(random, count)], read = 0;
        rbk_move_info preview = {.size = sizeof preview};
        REQUIRE(rbk_game_check(game, move, &preview, NULL) == RBK_OK);
        REQUIRE(rbk_game_read_move(game, preview.notation, &read, NULL) == RBK_OK && read == move);
    }
}

static void require_position_round_trips(const rbk_game *game) {
    char position[80], again[80];
    REQUIRE(rbk_game_write_position(game, RBK_REFEREE, position, sizeof position, NULL) == RBK_OK);
    rbk_game_info info = info_of(game);
    if (info.awaited || info.viewer != RBK_REFEREE || rbk_game_result(game) != RBK_ONGOING)
        return;
    rbk_game *copy = blank_like(game);
    REQUIRE(rbk_game_set_position(copy, position, NULL) == RBK_OK);
    REQUIRE(rbk_game_write_position(copy, RBK_REFEREE, again, sizeof again, NULL) == RBK_OK);
    REQUIRE(strcmp(position, again) == 0 && rbk_game_hash(copy) == rbk_game_hash(game));
    rbk_game_free(copy);
}

static void require_storage_round_trips(const rbk_game *game, int32_t viewer) {
    rbk_game *copy = blank_like(game);
    snapshot save = snapshot_save(game, viewer);
    REQUIRE(rbk_game_load_save(copy, save.bytes, save.size, NULL) == RBK_OK);
    REQUIRE(snapshots_match(save, snapshot_save(copy, RBK_REFEREE)));
    if (!info_of(game).awaited) {
        snapshot record = snapshot_record(game, viewer);
        REQUIRE(rbk_game_load_record(copy, record.bytes, record.size, NULL, NULL) == RBK_OK);
        REQUIRE(snapshots_match(record, snapshot_record(copy, RBK_REFEREE)));
    }
    rbk_game_free(copy);
}

/* A sampled world is a twin with another Spy, so the viewer must not be able to tell them apart. */
static void require_view_sound(const rbk_game *game, int32_t viewer, uint64_t seed) {
    rbk_game *view = NULL, *world = blank_like(game);
    REQUIRE(rbk_game_view(game, viewer, &view, NULL) == RBK_OK);
    REQUIRE(snapshots_match(snapshot_save(game, viewer), snapshot_save(view, RBK_REFEREE)));
    REQUIRE(rbk_game_sample(view, seed, world, NULL) == RBK_OK);
    REQUIRE(info_of(world).viewer == RBK_REFEREE);
    REQUIRE(rbk_game_result(world) == rbk_game_result(view));
    if (!info_of(game).awaited && rbk_game_result(game) == RBK_ONGOING) {
        /* A sample leaves a view's annotations behind. */
        if (info_of(view).viewer != RBK_REFEREE)
            REQUIRE(rbk_game_clear_annotations(view) == RBK_OK);
        int32_t knower = info_of(view).viewer;
        REQUIRE(snapshots_match(snapshot_record(view, knower), snapshot_record(world, knower)));
    }
    require_position_round_trips(world);
    require_storage_round_trips(world, RBK_REFEREE);
    rbk_game_free(world);
    rbk_game_free(view);
}

void require_sound(const rbk_game *game) {
    uint64_t random = rbk_game_hash(game) + rbk_game_plies(game);
    require_moves_sound(game, &random);
    require_position_round_trips(game);
    require_storage_round_trips(game, RBK_REFEREE);
    if (rbk_sashay_of(game)) {
        int32_t viewer = (int32_t)rbk_random_below(&random, RBK_REFEREE);
        require_storage_round_trips(game, viewer);
        require_view_sound(game, viewer, random);
    }
}

void require_playable(rbk_game *game) {
    require_sound(game);
    play_randomly(game, rbk_game_hash(game), 6);
    require_sound(game);
    uint64_t revision = rbk_game_revision(game);
    while (rbk_game_undo(game, NULL) == RBK_OK) {
        REQUIRE(rbk_game_revision(game) > revision);
        revision = rbk_game_revision(game);
    }
    REQUIRE(rbk_game_plies(game) == 0);
    require_sound(game);
}
