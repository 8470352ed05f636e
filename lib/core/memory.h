/* Allocation through a handle's allocator. */
#ifndef RBKI_CORE_MEMORY_H
#define RBKI_CORE_MEMORY_H

#include <rulebook/core.h>

/* Checks the caller's allocator and copies it to `ours`. If `theirs` is null, `ours` uses libc. */
rbk_status rbki_allocator_adopt(rbk_allocator *ours, const rbk_allocator *theirs, rbk_error *error);

/*
 * Resizes a block. `new_size` must not be 0. On failure it returns null and leaves `block` alone.
 */
static inline void *reallocate(const rbk_allocator *allocator, void *block, size_t old_size,
                               size_t new_size) {
    return allocator->resize(allocator->user, block, old_size, new_size);
}

static inline void *allocate(const rbk_allocator *allocator, size_t size) {
    return reallocate(allocator, NULL, 0, size);
}

static inline void release(const rbk_allocator *allocator, void *block, size_t size) {
    if (block)
        allocator->resize(allocator->user, block, size, 0);
}

#endif
