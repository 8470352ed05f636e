/* What the benchmarks share. They use processor time, which other programs disturb less. */
#ifndef TESTS_BENCH_MEASURE_H
#define TESTS_BENCH_MEASURE_H

#include <rulebook/core.h>

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#ifndef __wasi__ /* Which has no such clock. */
static inline double seconds(void) {
    return (double)clock() / CLOCKS_PER_SEC;
}
#endif

static inline int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Sorts the values. */
static inline double median(double *values, size_t count) {
    qsort(values, count, sizeof *values, by_value);
    return values[count / 2];
}

static inline void must(rbk_status status) {
    if (status != RBK_OK) {
        fprintf(stderr, "the benchmark failed: %s\n", rbk_status_message(status));
        exit(EXIT_FAILURE);
    }
}

#endif
