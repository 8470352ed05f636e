/* How time and memory grow with a game's length: each task at some plies, and at ten times more. */
#include "measure.h"
#include "support/allocator.h"

#include <rulebook/rulebook.h>

enum {
    ROUNDS = 15,
    WORK = 100000 /* The plies handled in each timing. */
};

typedef struct sample {
    rbk_game *game, *scratch;
    char *record, *save;
    size_t record_size, save_size;
    rbk_move *moves;
    uint32_t plies;
} sample;

/* Random moves, of which any that ends the game is taken back. */
static void wander(sample *made) {
    uint64_t random = 1;
    must(rbk_game_reset(made->game, &random));
    while (rbk_game_plies(made->game) < made->plies) {
        rbk_move moves[RBK_MAX_MOVES];
        size_t count;
        must(rbk_game_list_moves(made->game, moves, RBK_MAX_MOVES, &count));
        rbk_move move = moves[rbk_random_below(&random, (uint32_t)count)];
        made->moves[rbk_game_plies(made->game)] = move;
        must(rbk_game_play(made->game, move, NULL));
        for (int back = rbk_game_result(made->game) ? 3 : 0; back; back--)
            rbk_game_undo(made->game, NULL);
    }
}

static sample make_sample(int32_t system, uint32_t plies) {
    size_t room = 1000 + 20 * (size_t)plies;
    sample made = {.plies = plies,
                   .moves = malloc(plies * sizeof(rbk_move)),
                   .record = malloc(room),
                   .save = malloc(room)};
    must(rbk_game_new(system, NULL, NULL, &made.game, NULL));
    must(rbk_game_new(system, NULL, NULL, &made.scratch, NULL));
    wander(&made);
    must(rbk_game_write_record(made.game, RBK_REFEREE, made.record, room, &made.record_size, NULL));
    must(rbk_game_write_save(made.game, RBK_REFEREE, made.save, room, &made.save_size));
    return made;
}

static void free_sample(sample *made) {
    rbk_game_free(made->game);
    rbk_game_free(made->scratch);
    free(made->record);
    free(made->save);
    free(made->moves);
}

static void load_record(sample *of) {
    must(rbk_game_load_record(of->scratch, of->record, of->record_size - 1, NULL, NULL));
}

static void load_save(sample *of) {
    must(rbk_game_load_save(of->scratch, of->save, of->save_size, NULL));
}

static void write_record(sample *of) {
    must(rbk_game_write_record(of->game, RBK_REFEREE, of->record, of->record_size, NULL, NULL));
}

/* Listing is what looks for repetitions. */
static void undo_list_and_play(sample *of) {
    while (rbk_game_undo(of->game, NULL) == RBK_OK)
        continue;
    for (uint32_t ply = 0; ply < of->plies; ply++) {
        rbk_move moves[RBK_MAX_MOVES];
        must(rbk_game_list_moves(of->game, moves, RBK_MAX_MOVES, NULL));
        must(rbk_game_play(of->game, of->moves[ply], NULL));
    }
}

static double time_once(void (*task)(sample *), sample *of) {
    uint32_t repeats = WORK / of->plies;
    double start = seconds();
    for (uint32_t i = 0; i < repeats; i++)
        task(of);
    return (seconds() - start) / repeats;
}

static void compare(const char *name, void (*task)(sample *), sample *small, sample *large) {
    double ratios[ROUNDS], times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        times[round] = time_once(task, large);
        ratios[round] = times[round] / time_once(task, small);
    }
    printf("  %s: %.1f times as long, %.0f ns a ply\n", name, median(ratios, ROUNDS),
           median(times, ROUNDS) / large->plies * 1e9);
}

static void report_memory(int32_t system, const sample *model) {
    heap counts = {0};
    rbk_allocator allocator = heap_allocator(&counts);
    rbk_game *game;
    uint64_t random = 1;
    must(rbk_game_new(system, NULL, &allocator, &game, NULL));
    must(rbk_game_reset(game, &random));
    size_t empty = counts.bytes;
    double most = 0;
    for (uint32_t ply = 1; ply <= model->plies; ply++) {
        must(rbk_game_play(game, model->moves[ply - 1], NULL));
        double each = (double)(counts.bytes - empty) / ply;
        most = ply >= 32 && each > most ? each : most;
    }
    printf("  memory: %zu bytes when new, and from ply 32 at most %.1f bytes a ply\n", empty, most);
    rbk_game_free(game);
}

int main(void) {
    for (int32_t system = RBK_SYSTEM_MAGISTER; system <= RBK_SYSTEM_SASHAY; system++) {
        for (uint32_t plies = 100; plies <= 10000; plies *= 100) {
            sample small = make_sample(system, plies), large = make_sample(system, 10 * plies);
            printf("%s, %u plies against %u:\n", rbk_system_key(system), large.plies, small.plies);
            compare("loading a record", load_record, &small, &large);
            compare("loading a save", load_save, &small, &large);
            compare("writing a record", write_record, &small, &large);
            compare("undoing, listing and playing", undo_list_and_play, &small, &large);
            report_memory(system, &large);
            free_sample(&small);
            free_sample(&large);
        }
    }
    return 0;
}
