/* Stands in for libFuzzer in ordinary builds: runs the files it is given, then seeded noise. */
#include "input.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    NOISE_INPUTS = 300
};

static uint8_t bytes[1 << 16];

static void run(size_t size) {
    uint8_t *exact = copy_exactly(bytes, size);
    LLVMFuzzerTestOneInput(exact, size);
    free(exact);
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        (void)fprintf(stderr, "%s\n", argv[i]);
        FILE *file = fopen(argv[i], "rb");
        REQUIRE(file);
        size_t size = fread(bytes, 1, sizeof bytes, file);
        REQUIRE(feof(file));
        (void)fclose(file);
        run(size);
    }
    uint64_t random = 1;
    for (size_t size = 0; size < NOISE_INPUTS; size++) {
        for (size_t at = 0; at < size; at++)
            bytes[at] = (uint8_t)rbk_random_below(&random, 256);
        run(size);
    }
    return 0;
}
