/* What the mastery benchmarks share. They read no clock: Valgrind counts their instructions. */
#ifndef TESTS_BENCH_COUNTED_H
#define TESTS_BENCH_COUNTED_H

#include "measure.h"

#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* A function that stays a function, so that Valgrind can find it by its name. */
#define MEASURED __attribute__((noinline)) static

/* Points `row` at the one of `rows` that has that name. */
#define FIND_ROW(row, rows, wanted)                                                                \
    for ((row) = (rows); strcmp((row)->name, wanted) != 0; (row)++)                                \
    must((row) + 1 < (rows) + COUNT_OF(rows) ? RBK_OK : RBK_INVALID_ARGUMENT)

#endif
