/*
 * Does one kind of work on a board game, and prints how many sequences or plies that made. It reads
 * no clock, so it runs on any platform.
 *
 * usage: bench_work magister|sashay perft DEPTH TIMES
 *        bench_work magister|sashay playouts|checked PLIES
 *        bench_work magister|sashay random-loop|random-batch|given-loop|given-batch GAMES PLIES
 */
#include "measure.h"

#include <rulebook/rulebook.h>

#include <inttypes.h>
#include <stdbool.h>
#include <string.h>

enum {
    MOST_GAMES = 4096,
    LEAST_STEPS = 400,
    LEAST_PLIES = 1 << 18
};

/* The steps after which a set of games starts over: too many for a processor to learn by heart. */
static size_t round_length(size_t games) {
    return LEAST_PLIES / games > LEAST_STEPS ? LEAST_PLIES / games : LEAST_STEPS;
}

/* Neither game's rules force an end. */
static rbk_game *new_game(int32_t system, uint64_t *random) {
    rbk_game *game;
    must(rbk_game_new(system, "move-limit=200", NULL, &game, NULL));
    must(rbk_game_reset(game, random));
    return game;
}

static rbk_move random_move(const rbk_game *game, uint64_t *random) {
    rbk_move moves[RBK_MAX_MOVES];
    size_t count;
    must(rbk_game_list_moves(game, moves, RBK_MAX_MOVES, &count));
    return moves[rbk_random_below(random, (uint32_t)count)];
}

static uint64_t perft(int32_t system, size_t depth, size_t times) {
    uint64_t total = 0, count;
    rbk_game *game = new_game(system, NULL);
    if (system == RBK_SYSTEM_SASHAY)
        must(rbk_game_set_position(game, "m4m/1d2d1/ddsddd/6/6/DDDSDD/1D2D1/M4M w", NULL));
    for (; times; times--, total += count)
        must(rbk_game_perft(game, (uint32_t)depth, &count, NULL));
    rbk_game_free(game);
    return total;
}

static uint32_t play_out(rbk_game *game, uint64_t *random) {
    rbk_playout playout = {.size = sizeof playout};
    must(rbk_game_playout(game, random, RBK_MAX_PLIES, &playout, NULL));
    return playout.plies;
}

static uint32_t play_checked(rbk_game *game, uint64_t *random) {
    while (rbk_game_result(game) == RBK_ONGOING)
        must(rbk_game_play(game, random_move(game, random), NULL));
    return rbk_game_plies(game);
}

static uint64_t whole_games(int32_t system, size_t plies,
                            uint32_t (*play)(rbk_game *game, uint64_t *random)) {
    uint64_t random = 1, total = 0;
    rbk_game *game = new_game(system, &random);
    while (total < plies) {
        total += play(game, &random);
        must(rbk_game_reset(game, &random));
    }
    rbk_game_free(game);
    return total;
}

/* What rbk_game_step_batch() does, by single calls. */
static void step_each(rbk_game *const *games, size_t count, const rbk_batch *batch) {
    for (size_t i = 0; i < count; i++) {
        rbk_move move = batch->moves ? batch->moves[i] : random_move(games[i], &batch->random[i]);
        must(rbk_game_play(games[i], move, NULL));
        batch->results[i] = rbk_game_result(games[i]);
        if (batch->results[i] != RBK_ONGOING)
            must(rbk_game_reset(games[i], &batch->random[i]));
        batch->turns[i] = rbk_game_turn(games[i]);
    }
}

static void step_batch(rbk_game *const *games, size_t count, const rbk_batch *batch) {
    must(rbk_game_step_batch(games, count, batch, NULL));
}

static void start_over(rbk_game *const *games, size_t count, uint64_t *random) {
    for (size_t i = 0; i < count; i++) {
        random[i] = i;
        must(rbk_game_reset(games[i], &random[i]));
    }
}

/* Plays a round at random, and returns its moves. Choosing leaves the resets' numbers alone. */
static rbk_move *record_round(rbk_game *const *games, size_t count, rbk_batch batch) {
    uint64_t random = 1;
    rbk_move *moves = malloc(round_length(count) * count * sizeof *moves);
    must(moves ? RBK_OK : RBK_OUT_OF_MEMORY);
    start_over(games, count, batch.random);
    for (size_t step = 0; step < round_length(count); step++) {
        for (size_t i = 0; i < count; i++)
            moves[step * count + i] = random_move(games[i], &random);
        batch.moves = moves + step * count;
        step_batch(games, count, &batch);
    }
    return moves;
}

static uint64_t side_by_side(int32_t system, size_t plies, size_t count, const char *work) {
    static rbk_game *games[MOST_GAMES];
    static uint64_t random[MOST_GAMES];
    static int32_t results[MOST_GAMES], turns[MOST_GAMES];
    must(count >= 1 && count <= MOST_GAMES ? RBK_OK : RBK_LIMIT);
    rbk_batch batch = {.size = offsetof(rbk_batch, masks),
                       .flags = RBK_BATCH_RESET,
                       .random = random,
                       .results = results,
                       .turns = turns};
    for (size_t i = 0; i < count; i++)
        games[i] = new_game(system, NULL);
    rbk_move *given = strstr(work, "given") ? record_round(games, count, batch) : NULL;
    bool is_batched = strstr(work, "batch") != NULL;

    size_t step = 0, round = round_length(count);
    for (; step * count < plies; step++) {
        if (step % round == 0)
            start_over(games, count, random);
        batch.moves = given ? given + step % round * count : NULL;
        (is_batched ? step_batch : step_each)(games, count, &batch);
    }
    free(given);
    for (size_t i = 0; i < count; i++)
        rbk_game_free(games[i]);
    return step * count;
}

static uint64_t run(int32_t system, const char *work, size_t size, size_t amount) {
    if (strcmp(work, "perft") == 0)
        return perft(system, size, amount);
    if (strcmp(work, "playouts") == 0)
        return whole_games(system, amount, play_out);
    if (strcmp(work, "checked") == 0)
        return whole_games(system, amount, play_checked);
    must(strstr(work, "-loop") || strstr(work, "-batch") ? RBK_OK : RBK_INVALID_ARGUMENT);
    return side_by_side(system, amount, size, work);
}

int main(int argc, char **argv) {
    must(argc == 4 || argc == 5 ? RBK_OK : RBK_INVALID_ARGUMENT);
    int32_t system = strcmp(argv[1], "sashay") == 0 ? RBK_SYSTEM_SASHAY : RBK_SYSTEM_MAGISTER;
    size_t size = strtoul(argv[3], NULL, 10), amount = strtoul(argv[argc - 1], NULL, 10);
    printf("%" PRIu64 "\n", run(system, argv[2], size, amount));
    return 0;
}
