/* Stepping many games in one call, so that a slow caller pays for one call. */
#include "core/random.h"
#include "core/sized.h"
#include "game/history.h"
#include "game/play.h"
#include "game/view.h"

static bool must_move(const rbk_game *game, const rbk_batch *batch) {
    return !(batch->flags & RBK_BATCH_LOOK) && !is_over(game);
}

/* After this nothing can fail. */
static rbk_status prepare(rbk_game *const *games, size_t index, const rbk_batch *batch,
                          rbk_error *error) {
    rbk_game *game = games[index];
    if (!game)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (game->in_batch)
        return FAIL(error, RBK_INVALID_ARGUMENT, "game-twice", "a game is in the batch twice");
    if (game->rules != games[0]->rules)
        return FAIL_PLAINLY(error, RBK_WRONG_SYSTEM);
    TRY(rbki_require_full_game(game, error));
    if (!must_move(game, batch))
        return RBK_OK;
    TRY(batch->moves ? rbk_game_check(game, batch->moves[index], NULL, error)
                     : rbki_require_setups(game, error));
    return history_reserve(game, error);
}

static rbk_status prepare_all(rbk_game *const *games, size_t count, const rbk_batch *batch,
                              rbk_error *error) {
    rbk_status status = RBK_OK;
    size_t ready = 0;
    while (ready < count && (status = prepare(games, ready, batch, error)) == RBK_OK)
        games[ready++]->in_batch = true;
    if (status != RBK_OK)
        rbki_error_blame(error, (int32_t)ready);
    while (ready)
        games[--ready]->in_batch = false;
    return status;
}

static rbk_move random_move(const rbk_game *game, uint64_t *random) {
    rbk_move moves[RBK_MAX_MOVES];
    return moves[random_below(random, (uint32_t)rbki_list_moves(game, moves))];
}

static void prefetch(const void *block, size_t size) {
    enum {
        CACHE_LINE = 64
    };
    for (size_t at = 0; at < size; at += CACHE_LINE)
        PREFETCH((const char *)block + at);
}

static void prefetch_history(const rbk_game *game) {
    enum {
        SMALL_INDEX = 4096
    };
    const history *past = &game->history;
    if (!past->capacity)
        return;
    PREFETCH(stored_position(game, past->plies));
    PREFETCH(&past->notes[past->plies]);
    const repetition_rules *repetition = game->rules->repetition;
    size_t index_size = repetition ? repetition->index_size(past->capacity) : 0;
    if (index_size <= SMALL_INDEX)
        prefetch(repetition_index(game), index_size);
}

static void step(rbk_game *game, size_t index, const rbk_batch *batch) {
    uint64_t *random = batch->random ? &batch->random[index] : NULL;
    if (must_move(game, batch))
        rbk_game_play(game, batch->moves ? batch->moves[index] : random_move(game, random), NULL);
    if (batch->results)
        batch->results[index] = game->now.outcome.result;
    if (batch->flags & RBK_BATCH_RESET && is_over(game))
        rbk_game_reset(game, random);
    if (batch->turns)
        batch->turns[index] = game->now.turn;

    size_t actions = (size_t)accepting_move(game->rules) + 1;
    if (batch->masks)
        rbk_game_write_mask(game, batch->masks + index * actions, actions, NULL);
    size_t sets = 2 * (size_t)game->rules->piece_count;
    if (batch->pieces)
        rbk_game_list_pieces(game, game->now.turn, batch->pieces + index * sets, sets, NULL);
}

rbk_status rbk_game_step_batch(rbk_game *const *games, size_t count, const rbk_batch *batch,
                               rbk_error *error) {
    rbk_batch ours;
    TRY(rbki_sized_read(&ours, sizeof ours, batch, error));
    bool ends_within_pointer = ours.size > offsetof(rbk_batch, moves) && ours.size % sizeof(void *);
    if ((!games && count) || count > INT32_MAX || ends_within_pointer ||
        ours.flags > (RBK_BATCH_RESET | RBK_BATCH_LOOK))
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    bool plays_at_random = !ours.moves && !(ours.flags & RBK_BATCH_LOOK);
    if ((plays_at_random || ours.flags & RBK_BATCH_RESET) && !ours.random)
        return FAIL(error, RBK_INVALID_ARGUMENT, "no-random",
                    "random moves and resets need a random state for each game");
    TRY(prepare_all(games, count, &ours, error));
    for (size_t index = 0; index < count; index++) {
        /* A large batch outgrows the cache, so games are fetched while earlier ones move. */
        if (index + 2 < count)
            prefetch(games[index + 2], sizeof(rbk_game));
        if (index + 1 < count)
            prefetch_history(games[index + 1]);
        step(games[index], index, &ours);
    }
    return RBK_OK;
}
