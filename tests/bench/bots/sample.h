/* What self_play writes and fit reads. The files are scratch, and differ between platforms. */
#ifndef TESTS_BENCH_BOTS_SAMPLE_H
#define TESTS_BENCH_BOTS_SAMPLE_H

#include "bots/judge.h"

typedef struct sample {
    node at;
    float worth; /* To the side to move, from -1 for a loss to 1 for a win. */
} sample;

#endif
