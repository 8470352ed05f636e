/* Any sequence of calls on a game of either system, and on its clones, views and samples. */
#include "games.h"

#include <rulebook/bots.h>

#include <stdlib.h>

typedef struct scene {
    input in;
    rbk_game *game, *other;
    rbk_error error;
} scene;

/* Mostly in range, and sometimes just outside it. */
static int32_t take_near(scene *s, uint32_t bound) {
    return (int32_t)take_below(&s->in, bound + 2) - 1;
}

static rbk_move take_listed_move(scene *s) {
    rbk_move moves[RBK_MAX_MOVES];
    size_t count = 0;
    REQUIRE(rbk_game_list_moves(s->game, moves, RBK_MAX_MOVES, &count) == RBK_OK);
    return count ? moves[take_below(&s->in, count)] : 0;
}

static rbk_status play_listed(scene *s) {
    return rbk_game_play(s->game, take_listed_move(s), &s->error);
}

static rbk_status play_any(scene *s) {
    rbk_move move = take_below(&s->in, 5000);
    rbk_status verdict = rbk_game_check(s->game, move, NULL, NULL);
    rbk_status status = rbk_game_play(s->game, move, &s->error);
    REQUIRE(status == verdict || (verdict == RBK_OK && status == RBK_SECRET));
    return status;
}

/* Random moves hardly ever repeat a board, so this one reverses the mover's last. */
static rbk_status go_back(scene *s) {
    rbk_move_info last = {.size = sizeof last};
    rbk_game_get_move(s->game, rbk_game_plies(s->game) - 2, &last);
    uint32_t flags = take_below(&s->in, 2) ? RBK_MOVE_REQUESTS : 0;
    return rbk_game_play(s->game, rbk_game_make_move(s->game, last.to, last.from, flags),
                         &s->error);
}

static rbk_status play_many(scene *s) {
    uint32_t seed = take_below(&s->in, 256);
    play_randomly(s->game, seed, rbk_game_plies(s->game) < 200 ? seed % 40 : 0);
    return RBK_OK;
}

static rbk_status submit(scene *s) {
    int32_t side = take_near(s, 2);
    uint64_t revision = rbk_game_revision(s->game) + (uint64_t)take_near(s, 1);
    return rbk_game_submit(s->game, side, take_listed_move(s), revision, &s->error);
}

static rbk_status undo(scene *s) {
    return rbk_game_undo(s->game, &s->error);
}

static rbk_status offer(scene *s) {
    return rbk_game_offer_draw(s->game, take_near(s, 2), &s->error);
}

static rbk_status accept(scene *s) {
    return rbk_game_accept_draw(s->game, take_near(s, 2), &s->error);
}

static rbk_status resign(scene *s) {
    return rbk_game_resign(s->game, take_near(s, 2), &s->error);
}

static rbk_status end(scene *s) {
    int32_t result = take_near(s, 4);
    return rbk_game_end(s->game, result, RBK_ENDING_TIMEOUT + take_near(s, 3), &s->error);
}

static rbk_status set_up(scene *s) {
    int32_t side = (int32_t)take_below(&s->in, 2);
    char setup[32];
    REQUIRE(rbk_sashay_write_random_setup(side, take_below(&s->in, 256), setup, sizeof setup,
                                          NULL) == RBK_OK);
    return rbk_sashay_set_up(rbk_sashay_of(s->game), side, setup, &s->error);
}

static rbk_status restart_here(scene *s) {
    char position[80];
    int32_t viewer = (int32_t)take_below(&s->in, RBK_REFEREE + 1);
    REQUIRE(rbk_game_write_position(s->other, viewer, position, sizeof position, NULL) == RBK_OK);
    return rbk_game_set_position(s->game, position, &s->error);
}

static rbk_status reset(scene *s) {
    uint64_t random = take_below(&s->in, 256);
    rbk_status status = rbk_game_reset(s->game, random % 2 ? &random : NULL);
    s->error = (rbk_error){sizeof s->error, status, .reason = "reset", .message = "no detail"};
    return status;
}

static rbk_status tag(scene *s) {
    static const char *const names[] = {"White", "white", "Event", "X", "Result", ""};
    const char *name = names[take_below(&s->in, sizeof names / sizeof *names)];
    /* The value may be one that the game itself owns. */
    const char *values[] = {NULL, "", "a \"quoted\" \\ value", rbk_game_tag(s->game, "White")};
    return rbk_game_set_tag(s->game, name, values[take_below(&s->in, 4)], &s->error);
}

static rbk_status annotate(scene *s) {
    static const char *const comments[] = {NULL, " Good\r\n", "}\n;", "\xff"};
    int32_t node = take_node(s->game, &s->in), place = (int32_t)take_below(&s->in, 2);
    for (uint32_t moves = take_below(&s->in, 4); moves; moves--)
        add_any_move(s->game, &s->in, &node);
    rbk_game_set_comment(s->game, node, place, comments[take_below(&s->in, 4)], NULL);
    return RBK_OK;
}

static rbk_status rearrange(scene *s) {
    int32_t node = take_node(s->game, &s->in);
    return take_below(&s->in, 3) ? rbk_game_promote_variation(s->game, node, NULL, &s->error)
                                 : rbk_game_delete_variation(s->game, node, &s->error);
}

static rbk_status swap(scene *s) {
    rbk_game *held = s->game;
    s->game = s->other;
    s->other = held;
    return RBK_OK;
}

static rbk_status copy(scene *s) {
    int32_t viewer = take_near(s, RBK_REFEREE + 1);
    rbk_game *made = NULL;
    rbk_status status = viewer == RBK_NONE ? rbk_game_clone(s->game, &made, &s->error)
                                           : rbk_game_view(s->game, viewer, &made, &s->error);
    if (status != RBK_OK)
        return status;
    rbk_game_free(s->other);
    s->other = made;
    return swap(s);
}

static rbk_status sample(scene *s) {
    return rbk_game_sample(s->other, take_below(&s->in, 256), s->game, &s->error);
}

static rbk_status load(scene *s) {
    snapshot save = snapshot_save(s->other, (int32_t)take_below(&s->in, RBK_REFEREE + 1));
    rbk_status status = rbk_game_load_save(s->game, save.bytes, save.size, &s->error);
    free(save.bytes);
    return status;
}

static rbk_status step_both(scene *s) {
    uint64_t random[] = {take_below(&s->in, 256), 1};
    rbk_move moves[] = {take_listed_move(s), take_listed_move(s)};
    rbk_game *games[] = {s->game, s->other};
    rbk_batch batch = {.size = sizeof batch, .flags = take_below(&s->in, 4), .random = random};
    uint8_t planes[2][9 * 48];
    batch.moves = random[0] % 2 ? moves : NULL;
    batch.planes = *planes;
    batch.plane_flags = random[0] / 2 % 4;
    snapshot before = snapshot_save(s->other, RBK_REFEREE);
    rbk_status status = rbk_game_step_batch(games, 2, &batch, &s->error);
    REQUIRE(snapshots_match(before, snapshot_save(s->other, RBK_REFEREE)) || status == RBK_OK);
    return status;
}

static rbk_status look_ahead(scene *s) {
    uint64_t random = take_below(&s->in, 256), count = 0;
    rbk_playout playout = {.size = sizeof playout};
    rbk_status status = rbk_game_playout(s->game, &random, 30, &playout, &s->error);
    REQUIRE(rbk_game_perft(s->game, random % 3, &count, NULL) == status);
    REQUIRE(playout.plies <= 30);
    return status;
}

static rbk_status ask_bot(scene *s) {
    rbk_bot_options options = {sizeof options, RBK_BOT_BEGINNER, take_below(&s->in, 256), 1};
    rbk_move move = 0;
    rbk_status status = rbk_bot_choose_move(s->game, &options, &move, &s->error);
    REQUIRE(status != RBK_OK || rbk_game_check(s->game, move, NULL, NULL) == RBK_OK);
    return status;
}

static rbk_status audit(scene *s) {
    require_sound(s->game);
    return RBK_OK;
}

static rbk_status (*const CALLS[])(scene *) = {
    play_listed, play_any, go_back, go_back,  play_many,    submit,    undo,
    offer,       accept,   resign,  end,      restart_here, set_up,    reset,
    tag,         swap,     copy,    sample,   load,         step_both, undo,
    look_ahead,  ask_bot,  audit,   annotate, annotate,     rearrange,
};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    scene s = {.in = {data, size}};
    s.game = take_game(&s.in);
    s.other = take_game(&s.in);
    for (int calls = 0; calls < 64 && s.in.left; calls++) {
        s.error = (rbk_error){.size = sizeof s.error};
        snapshot before = snapshot_save(s.game, RBK_REFEREE);
        if (succeeded(CALLS[take_below(&s.in, sizeof CALLS / sizeof *CALLS)](&s), &s.error))
            free(before.bytes);
        else
            require_unchanged(s.game, before);
    }
    require_playable(s.game);
    require_sound(s.other);
    rbk_game_free(s.game);
    rbk_game_free(s.other);
    return 0;
}
