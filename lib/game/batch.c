/*
 * rbk_game_step_batch(), which plays a move in each of many games. A caller in a slow language then
 * pays for one call instead of many, and the generator can work on a group of games at once.
 */
#include "core/random.h"
#include "core/sized.h"
#include "game/planes.h"
#include "game/play.h"
#include "game/view.h"

/*
 * The caller's request, with the facts that are the same for all its games. The loops below take it
 * by value, so the compiler knows that writing to a game cannot change it.
 */
typedef struct batch_call {
    rbk_batch batch;
    rbk_game *const *games;
    const game_rules *rules;
    rbk_move squares, first_request;
    /* Whether moves are played at all, and whether they are given as on a turned board. */
    bool plays, turns_moves;
} batch_call;

ALWAYS_INLINE rbk_move given_move(const batch_call *all, size_t index) {
    rbk_move move = all->batch.moves[index];
    return all->turns_moves ? rbk_game_turned_move(all->games[index], move) : move;
}

/*
 * Checks a move. A piece's legal move with no draw request is by far the commonest case, and takes
 * only the test of one bit.
 */
ALWAYS_INLINE rbk_status check(const batch_call *all, const rbk_game *game, rbk_move move,
                               rbk_error *error) {
    if (move < all->first_request &&
        has_bit(targets_of(&game->now.moves, (int)(move / all->squares)),
                (int)(move % all->squares)))
        return RBK_OK;
    return rbk_game_check(game, move, NULL, error);
}

/*
 * Checks one game and its move, and makes room in its history. Every game is prepared before any
 * move is played, so that a failure changes none of them.
 */
ALWAYS_INLINE rbk_status prepare(const batch_call *all, size_t index, rbk_error *error) {
    rbk_game *game = all->games[index];
    if (!game)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (game->in_batch)
        return FAIL(error, RBK_INVALID_ARGUMENT, "game-twice", "a game is in the batch twice");
    if (game->rules != all->rules)
        return FAIL_PLAINLY(error, RBK_WRONG_SYSTEM);
    if (UNLIKELY(game->known != BOTH_SIDES))
        return rbki_require_full_game(game, error);
    if (!all->plays || is_over(game))
        return RBK_OK;
    if (all->batch.moves)
        TRY(check(all, game, given_move(all, index), error));
    else if (UNLIKELY(game->awaited))
        return rbki_require_setups(game, error);
    return history_reserve(game, error);
}

/* Prepares every game and sets its `in_batch`. On failure no game is left with that mark. */
static rbk_status prepare_all(batch_call all, size_t count, rbk_error *error) {
    rbk_status status = RBK_OK;
    size_t ready = 0;
    while (ready < count && (status = prepare(&all, ready, error)) == RBK_OK)
        all.games[ready++]->in_batch = true;
    if (status == RBK_OK)
        return RBK_OK;
    rbki_error_blame(error, (int32_t)ready);
    while (ready)
        all.games[--ready]->in_batch = false;
    return status;
}

static bool may_request(const rbk_game *game) {
    if (!game->rules->repetition)
        return false;
    move_set repeats;
    game->rules->repetition->find_repeats(game, &repeats);
    return repeats.movers != 0;
}

/*
 * Picks the move that the same random number would pick from the list of legal moves. The list
 * itself is made only in the rare case that a draw can be requested or accepted.
 */
static rbk_move random_move(const rbk_game *game, uint64_t *random) {
    if (UNLIKELY(may_request(game) || may_accept(game))) {
        rbk_move moves[RBK_MAX_MOVES];
        return moves[random_below(random, (uint32_t)rbki_list_moves(game, moves))];
    }
    rbk_move move = game->generator->choose(&game->now.moves, random);
    return move_between(game->rules, packed_from(move), packed_to(move));
}

/*
 * A large batch does not fit in the processor's cache. So this asks for all the memory that a
 * group's moves will touch, before the first of them is played.
 */
static void prefetch_group(rbk_game *const *games, size_t count) {
    enum {
        CACHE_LINE = 64
    };
    for (size_t i = 0; i < count; i++)
        UNROLLED_FOR(size_t at = 0; at < offsetof(rbk_game, now) + sizeof(state); at += CACHE_LINE)
            PREFETCH((const char *)games[i] + at);
    for (size_t i = 0; i < count; i++) {
        const rbk_game *game = games[i];
        if (is_over(game))
            continue;
        PREFETCH(stored_position(game, game->history.plies));
        PREFETCH(&game->history.notes[game->history.plies]);
        if (game->rules->repetition)
            game->rules->repetition->prefetch(game);
    }
}

/* Plays a move in each game from index `first` to before `end`: at most MOST_PENDING games. */
static void play_group(batch_call all, size_t first, size_t end) {
    pending_move pending[MOST_PENDING];
    rbk_game *moving[MOST_PENDING];
    size_t count = 0;
    for (size_t index = first; index < end; index++) {
        rbk_game *game = all.games[index];
        if (is_over(game))
            continue;
        rbk_move move =
            all.batch.moves ? given_move(&all, index) : random_move(game, &all.batch.random[index]);
        if (UNLIKELY(move >= all.first_request)) {
            rbk_game_play(game, move, NULL);
            continue;
        }
        pending[count] = (pending_move){&game->now, &game->options, (int)(move / all.squares),
                                        (int)(move % all.squares)};
        moving[count++] = game;
        begin_move(game, move);
    }
    if (count)
        moving[0]->generator->advance_all(pending, count);
    for (size_t i = 0; i < count; i++)
        finish_move(moving[i]);
}

static void report_results(batch_call all, size_t first, size_t end) {
    for (size_t index = first; index < end; index++) {
        rbk_game *game = all.games[index];
        game->in_batch = false;
        if (all.batch.results)
            all.batch.results[index] = game->now.outcome.result;
        if (is_over(game) && all.batch.flags & RBK_BATCH_RESET)
            rbk_game_reset(game, &all.batch.random[index]);
        if (all.batch.turns)
            all.batch.turns[index] = game->now.turn;
    }
}

static void report_boards(const batch_call *all, size_t first, size_t end) {
    const rbk_batch *batch = &all->batch;
    uint32_t flags = batch->plane_flags;
    size_t sets = 2 * (size_t)all->rules->piece_count;
    for (size_t index = first; batch->masks && index < end; index++)
        rbki_write_mask(all->games[index], flags, batch->masks + index * mask_size(all->rules));
    for (size_t index = first; batch->pieces && index < end; index++)
        rbki_write_pieces(all->games[index], all->games[index]->now.turn, flags,
                          batch->pieces + index * sets);
    for (size_t index = first; batch->planes && index < end; index++)
        rbki_write_planes(all->games[index], all->games[index]->now.turn, flags,
                          batch->planes + index * planes_size(all->rules, flags));
}

static rbk_status read_batch(rbk_batch *ours, const rbk_batch *theirs, rbk_error *error) {
    TRY(rbki_sized_read(ours, sizeof *ours, theirs, error));
    bool ends_within_pointer =
        ours->size > offsetof(rbk_batch, moves) && ours->size % sizeof(void *);
    if (ends_within_pointer || ours->flags > (RBK_BATCH_RESET | RBK_BATCH_LOOK) ||
        ours->plane_flags > PLANE_FLAGS || ours->reserved)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    bool plays_at_random = !ours->moves && !(ours->flags & RBK_BATCH_LOOK);
    if ((plays_at_random || ours->flags & RBK_BATCH_RESET) && !ours->random)
        return FAIL(error, RBK_INVALID_ARGUMENT, "no-random",
                    "random moves and resets need a random state for each game");
    return RBK_OK;
}

rbk_status rbk_game_step_batch(rbk_game *const *games, size_t count, const rbk_batch *batch,
                               rbk_error *error) {
    if ((!games && count) || count > INT32_MAX)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    batch_call all = {.games = games};
    TRY(read_batch(&all.batch, batch, error));
    all.plays = !(all.batch.flags & RBK_BATCH_LOOK);
    all.turns_moves = all.batch.plane_flags & RBK_PLANES_TURNED;
    if (count && games[0]) {
        all.rules = games[0]->rules;
        all.squares = (rbk_move)square_count(all.rules);
        all.first_request = first_request(all.rules);
    }
    TRY(prepare_all(all, count, error));
    for (size_t first = 0; first < count; first += MOST_PENDING) {
        size_t end = first + MOST_PENDING < count ? first + MOST_PENDING : count;
        if (all.plays && count > MOST_PENDING)
            prefetch_group(games + first, end - first);
        if (all.plays)
            play_group(all, first, end);
        report_results(all, first, end);
        report_boards(&all, first, end);
    }
    return RBK_OK;
}
