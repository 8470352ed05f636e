/* The public calls: their checks, the levels, draws and setups. */
#include <rulebook/bots.h>

#include "search.h"
#include "squares.h"
#include "worlds.h"

#include <rulebook/sashay.h>

#include <string.h>

enum {
    ENDING_PIECES = 6,
    ENDING_NODES = 100000
};

typedef struct level {
    const char *key;
    skill magister, sashay;
} level;

/* Sashay needs more nodes: it has five times the moves, in up to eight worlds. */
static const level LEVELS[] = {
    [RBK_BOT_BEGINNER] = {"beginner", {1000, 1, 250, false}, {1000, 1, 120, false}},
    [RBK_BOT_EASY] = {"easy", {1000, 2, 80, true}, {5000, 1, 50, true}},
    [RBK_BOT_MEDIUM] = {"medium", {8000, MOST_DEPTH, 20, true}, {100000, MOST_DEPTH, 10, true}},
    [RBK_BOT_HARD] = {"hard", {200000, MOST_DEPTH, 6, true}, {600000, MOST_DEPTH, 3, true}},
    [RBK_BOT_EXPERT] = {"expert", {4000000, MOST_DEPTH, 0, true}, {3000000, MOST_DEPTH, 0, true}},
};

static bool is_level(int32_t number) {
    return number >= RBK_BOT_BEGINNER && number <= RBK_BOT_EXPERT;
}

const char *rbk_bot_level_key(int32_t number) {
    return is_level(number) ? LEVELS[number].key : "unknown";
}

/* The library's test of a struct's size field: anything else was never set. */
static bool is_struct_size(uint32_t size) {
    return size >= sizeof size && size <= 4096 && size % sizeof size == 0;
}

static rbk_status refuse(rbk_error *error, rbk_status status, const char *reason,
                         const char *message) {
    if (error && is_struct_size(error->size)) {
        rbk_error ours = {.size = error->size, .status = status, .subject = RBK_NONE};
        memcpy(ours.reason, reason, strlen(reason) + 1);
        memcpy(ours.message, message, strlen(message) + 1);
        memset(error, 0, ours.size);
        memcpy(error, &ours, ours.size < sizeof ours ? ours.size : sizeof ours);
    }
    return status;
}

static rbk_status refuse_plainly(rbk_error *error, rbk_status status) {
    return refuse(error, status, rbk_status_key(status), rbk_status_message(status));
}

/* Takes an older caller's struct as far as it goes, and a newer one's if the rest is zero. */
static bool read_options(const rbk_bot_options *theirs, rbk_bot_options *ours) {
    *ours = (rbk_bot_options){0};
    if (theirs) {
        if (!is_struct_size(theirs->size))
            return false;
        for (size_t at = sizeof *ours; at < theirs->size; at++)
            if (((const unsigned char *)theirs)[at])
                return false;
        memcpy(ours, theirs, theirs->size < sizeof *ours ? theirs->size : sizeof *ours);
    }
    if (ours->level == 0)
        ours->level = RBK_BOT_MEDIUM;
    return is_level(ours->level);
}

static int count_pieces(const rbk_game *game) {
    uint64_t sets[2 * MOST_KINDS] = {0}, occupied = 0;
    rbk_game_list_pieces(game, RBK_SPECTATOR, sets, sizeof sets / sizeof *sets, NULL);
    for (size_t i = 0; i < sizeof sets / sizeof *sets; i++)
        occupied |= sets[i];
    return count_squares(occupied);
}

/* Finds the best move of the side to move, as far as `side` can tell. */
static rbk_status consider(const rbk_game *game, int32_t side, const rbk_bot_options *options,
                           verdict *found, rbk_error *error) {
    rbk_game_info info = {.size = sizeof info};
    rbk_bot_options chosen;
    if (rbk_game_get_info(game, &info) != RBK_OK || (side != RBK_WHITE && side != RBK_BLACK))
        return refuse_plainly(error, RBK_INVALID_ARGUMENT);
    if (!read_options(options, &chosen))
        return refuse(error, RBK_INVALID_ARGUMENT, "bot-options",
                      "the bot's options have a wrong size or level");
    if (rbk_game_result(game) != RBK_ONGOING)
        return refuse_plainly(error, RBK_GAME_OVER);
    if (info.awaited)
        return refuse(error, RBK_ILLEGAL_ACTION, "setup-awaited", "a setup is still awaited");
    bool is_sashay = info.system == RBK_SYSTEM_SASHAY;
    if (is_sashay && info.viewer != RBK_REFEREE && info.viewer != side)
        return refuse(error, RBK_SECRET, "wrong-view", "a bot needs its own side's view");

    skill player = is_sashay ? LEVELS[chosen.level].sashay : LEVELS[chosen.level].magister;
    /* Mating a Magister, which flees along whole lines, takes a deeper search than the rest. */
    if (!is_sashay && player.nodes < ENDING_NODES && count_pieces(game) <= ENDING_PIECES)
        player.nodes = ENDING_NODES;
    if (chosen.nodes)
        player.nodes = chosen.nodes;
    rbk_game *view = NULL;
    rbk_status status = rbk_game_view(game, side, &view, NULL);
    if (status == RBK_OK)
        status = rbki_bot_think(view, &player, chosen.seed, found);
    rbk_game_free(view);
    return status == RBK_OK ? RBK_OK : refuse_plainly(error, status);
}

/* A level game is played on while it has life in it. */
static bool wants_draw(const rbk_game *game, int score) {
    bool is_spent = rbk_game_plies(game) >= 100 || count_pieces(game) <= 4;
    return score <= (is_spent ? 60 : -120);
}

static bool is_legal(const rbk_game *game, rbk_move move) {
    return rbk_game_check(game, move, NULL, NULL) == RBK_OK;
}

rbk_status rbk_bot_choose_move(const rbk_game *game, const rbk_bot_options *options, rbk_move *move,
                               rbk_error *error) {
    if (!move)
        return refuse_plainly(error, RBK_INVALID_ARGUMENT);
    verdict found = {0};
    rbk_status status = consider(game, rbk_game_turn(game), options, &found, error);
    if (status != RBK_OK)
        return status;
    *move = found.move;
    if (!found.has_move || wants_draw(game, found.score)) {
        int32_t from = 0, to = 0;
        rbk_game_split_move(game, found.move, &from, &to, NULL);
        rbk_move accept = rbk_game_make_move(game, from, to, RBK_MOVE_ACCEPTS);
        rbk_move request = rbk_game_make_move(game, from, to, RBK_MOVE_REQUESTS);
        if (is_legal(game, accept))
            *move = accept;
        else if (is_legal(game, request))
            *move = request;
    }
    return RBK_OK;
}

rbk_status rbk_bot_answer_offer(const rbk_game *game, int32_t side, const rbk_bot_options *options,
                                int32_t *accepts, rbk_error *error) {
    if (!accepts)
        return refuse_plainly(error, RBK_INVALID_ARGUMENT);
    verdict found = {0};
    rbk_status status = consider(game, side, options, &found, error);
    if (status == RBK_OK)
        *accepts = !found.has_move ||
                   wants_draw(game, side == rbk_game_turn(game) ? found.score : -found.score);
    return status;
}

rbk_status rbk_bot_write_setup(int32_t side, uint64_t seed, char *buffer, size_t capacity,
                               size_t *needed) {
    for (;;) {
        uint64_t tried = (uint64_t)rbk_random_below(&seed, UINT32_MAX) << 32;
        tried |= rbk_random_below(&seed, UINT32_MAX);
        char setup[32];
        rbk_sashay_advice advice = {.size = sizeof advice};
        rbk_status status = rbk_sashay_write_random_setup(side, tried, setup, sizeof setup, NULL);
        if (status == RBK_OK)
            status = rbk_sashay_check_setup(side, setup, &advice, NULL);
        if (status != RBK_OK)
            return status;
        if (!advice.open_files && !advice.exposed && !rbki_bot_setup_has_trap(side, setup))
            return rbk_sashay_write_random_setup(side, tried, buffer, capacity, needed);
    }
}
