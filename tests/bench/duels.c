/*
 * usage: bench_duels TASK DECKS DUELS
 * Plays random duels among the `starter` decks or the `tournament` decks, and prints how many times
 * the task was done. Valgrind counts the instructions of the functions whose names start with
 * `measured_`.
 */
#include "counted.h"
#include "support/shipped.h"

#include <rulebook/duel_arrays.h>

#include <stdbool.h>

enum {
    SPACING = 25 /* Copies are made at every so many moves. */
};

static rbk_duel *new_duel(const rbk_deck *first, const rbk_deck *second, uint64_t seed) {
    rbk_duel *duel;
    must(rbk_duel_new(shipped_cards(), first, second, seed, NULL, NULL, &duel, NULL));
    return duel;
}

/* Returns whether the move was a decision, which is a choice among more than one. */
static uint32_t play_at_random(rbk_duel *duel, uint64_t *random) {
    uint32_t count = rbk_duel_count_moves(duel);
    must(rbk_duel_play(duel, rbk_duel_move_at(duel, rbk_random_below(random, count)), NULL));
    return count > 1;
}

MEASURED uint64_t measured_duel(const rbk_deck *first, const rbk_deck *second, uint64_t seed) {
    rbk_duel *duel = new_duel(first, second, seed);
    uint64_t decisions = 0;
    while (!rbk_duel_result(duel))
        decisions += play_at_random(duel, &seed);
    rbk_duel_free(duel);
    return decisions;
}

MEASURED void measured_clone(const rbk_duel *duel, rbk_duel *other) {
    must(rbk_duel_clone(duel, &other, NULL));
    rbk_duel_free(other);
}

MEASURED void measured_copy(const rbk_duel *duel, rbk_duel *other) {
    must(rbk_duel_copy(duel, other, NULL));
}

MEASURED void measured_sample(const rbk_duel *duel, rbk_duel *other) {
    must(rbk_duel_sample(duel, rbk_duel_turn(duel), rbk_duel_revision(duel), other, NULL));
}

MEASURED void measured_view(const rbk_duel *duel, rbk_duel *other) {
    must(rbk_duel_view(duel, rbk_duel_turn(duel), &other, NULL));
    rbk_duel_free(other);
}

MEASURED void measured_observation(const rbk_duel *duel, rbk_duel *other) {
    static int32_t numbers[1 << 13];
    (void)other;
    must(rbk_duel_write_observation(duel, rbk_duel_turn(duel), RBK_DUEL_USUAL_ITEMS,
                                    RBK_DUEL_USUAL_MOVES, numbers, sizeof numbers / sizeof *numbers,
                                    NULL, NULL));
}

static const struct task {
    const char *name;
    void (*copy)(const rbk_duel *duel, rbk_duel *other);
} TASKS[] = {{"decision", NULL},      {"clone", measured_clone},
             {"copy", measured_copy}, {"sample", measured_sample},
             {"view", measured_view}, {"observation", measured_observation}};

static uint64_t copy_along_duel(const struct task *task, const rbk_deck *first,
                                const rbk_deck *second, uint64_t seed) {
    rbk_duel *duel = new_duel(first, second, seed), *other = new_duel(first, second, seed);
    uint64_t copies = 0;
    for (uint32_t move = 1; !rbk_duel_result(duel); move++) {
        if (move % SPACING == 0) {
            task->copy(duel, other);
            copies++;
        }
        play_at_random(duel, &seed);
    }
    rbk_duel_free(duel);
    rbk_duel_free(other);
    return copies;
}

int main(int argc, char **argv) {
    enum {
        GROUP = 4
    };
    const struct task *task;
    const rbk_deck *decks[GROUP];
    must(argc == 4 ? RBK_OK : RBK_INVALID_ARGUMENT);
    FIND_ROW(task, TASKS, argv[1]);
    uint32_t found = 0;
    for (uint32_t i = 0; i < count_shipped_decks(); i++) {
        bool is_tournament = strstr(shipped_deck_path(i), "-tournament.txt");
        if (found < GROUP && is_tournament == (strcmp(argv[2], "tournament") == 0))
            decks[found++] = shipped_deck(i);
    }
    must(found == GROUP ? RBK_OK : RBK_INVALID_ARGUMENT);
    uint64_t done = 0;
    for (uint64_t seed = 0; seed < strtoull(argv[3], NULL, 10); seed++) {
        const rbk_deck *first = decks[seed % GROUP], *second = decks[seed / GROUP % GROUP];
        done += task->copy ? copy_along_duel(task, first, second, seed)
                           : measured_duel(first, second, seed);
    }
    printf("%llu\n", (unsigned long long)done);
    return 0;
}
