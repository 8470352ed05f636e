/* An allocator that counts, checks the sizes it is told, and fails on demand. */
#ifndef TESTS_SUPPORT_ALLOCATOR_H
#define TESTS_SUPPORT_ALLOCATOR_H

#include <rulebook/core.h>

typedef struct heap {
    size_t bytes;    /* In use now. */
    size_t peak;     /* The most that was ever in use. */
    size_t requests; /* Allocations and resizes so far, failed ones included. */
    size_t fail_at;  /* The request to refuse, counting from 1; 0 for none. */
} heap;

rbk_allocator heap_allocator(heap *counts);

#endif
