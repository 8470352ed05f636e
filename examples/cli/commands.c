#include "commands.h"

#include "errors.h"
#include "lines.h"

#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

int run_as_main(int (*command)(int argc, char **argv), int argc, char **argv) {
    setlocale(LC_CTYPE, "");
    /* A file that may not grow is a failed save, not the end of the game. */
    signal(SIGXFSZ, SIG_IGN);
    int status = command(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fputs("rulebook: the output could not be written\n", stderr);
        return EXIT_FAILURE;
    }
    return status;
}

bool asks_for_help(const char *word) {
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

int read_seed(const char *word, uint64_t *seed) {
    return read_number(word, UINT64_MAX, seed)
               ? EXIT_SUCCESS
               : report_usage("a seed is a whole number, not", word);
}

uint64_t fresh_seed(void) {
    uint64_t seed = 0;
    if (getentropy(&seed, sizeof seed) != 0) {
        perror("rulebook: no random seed; give one with --seed");
        exit(EXIT_FAILURE);
    }
    return seed;
}
