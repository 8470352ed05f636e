/*
 * Perft beside a rival, in alternating rounds.
 * usage: bench_perft magister|sashay POSITION DEPTH RIVAL NODES COMMAND
 * The shell COMMAND counts NODES sequences in all, and prints our count somewhere.
 */
#include "measure.h"

#include <rulebook/rulebook.h>

#include <inttypes.h>
#include <string.h>
#include <sys/resource.h>

enum {
    ROUNDS = 5
};

static double children_seconds(void) {
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return (double)used.ru_utime.tv_sec + (double)used.ru_utime.tv_usec / 1e6;
}

static double time_rival(const char *command, uint64_t count) {
    char expected[32], line[256];
    snprintf(expected, sizeof expected, "%" PRIu64, count);
    double start = children_seconds();
    FILE *rival = popen(command, "r");
    int agrees = 0;
    while (rival && fgets(line, sizeof line, rival))
        agrees |= strstr(line, expected) != NULL;
    if (!rival || pclose(rival) != 0 || !agrees) {
        fprintf(stderr, "this did not count %s: %s\n", expected, command);
        exit(EXIT_FAILURE);
    }
    return children_seconds() - start;
}

static double our_rate(const rbk_game *game, uint32_t depth, uint64_t *count) {
    double start = seconds(), total = 0;
    do {
        must(rbk_game_perft(game, depth, count, NULL));
        total += (double)*count;
    } while (seconds() - start < 0.7);
    return total / (seconds() - start);
}

int main(int argc, char **argv) {
    if (argc != 7)
        return 2;
    int32_t system = strcmp(argv[1], "sashay") == 0 ? RBK_SYSTEM_SASHAY : RBK_SYSTEM_MAGISTER;
    uint32_t depth = (uint32_t)strtoul(argv[3], NULL, 10);
    rbk_game *game;
    must(rbk_game_new(system, NULL, NULL, &game, NULL));
    must(rbk_game_set_position(game, argv[2], NULL));

    double ours[ROUNDS], theirs[ROUNDS], ratios[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        uint64_t count;
        ours[round] = our_rate(game, depth, &count);
        theirs[round] = strtod(argv[5], NULL) / time_rival(argv[6], count);
        ratios[round] = ours[round] / theirs[round];
    }
    double ratio = median(ratios, ROUNDS);
    printf("%s perft %u, the last ply counted without being played: %.0f million a second, %s %.1f "
           "million; %.1f times (%.1f to %.1f)\n",
           argv[1], depth, median(ours, ROUNDS) / 1e6, argv[4], median(theirs, ROUNDS) / 1e6, ratio,
           ratios[0], ratios[ROUNDS - 1]);
    rbk_game_free(game);
    return 0;
}
