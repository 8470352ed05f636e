/*
 * Programs written against release 1.0, which every later library must run unchanged. They assert
 * only what is promised: nothing about the order of lists, seeded play or the wording of messages.
 */
#ifndef CHECK_H
#define CHECK_H

#include <rulebook/core.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static inline void check(int holds, const char *claim, const char *file, int line) {
    if (holds)
        return;
    fprintf(stderr, "%s:%d: not true: %s\n", file, line, claim);
    exit(EXIT_FAILURE);
}

#define CHECK(claim) check(!!(claim), #claim, __FILE__, __LINE__)
#define OK(call) check((call) == RBK_OK, #call " succeeds", __FILE__, __LINE__)
#define SAME(text, expected) CHECK(strcmp(text, expected) == 0)
#define COUNT(array) (sizeof(array) / sizeof *(array))
#define SQUARE_SET(square) (UINT64_C(1) << (square))

#endif
