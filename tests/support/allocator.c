#include "support/allocator.h"

#include <stdlib.h>

typedef union header {
    size_t size;
    max_align_t alignment;
} header;

static void *resize(void *user, void *block, size_t old_size, size_t new_size) {
    heap *counts = user;
    header *old = block ? (header *)block - 1 : NULL;
    if (old_size != (old ? old->size : 0))
        abort();
    if (new_size == 0) {
        counts->bytes -= old_size;
        free(old);
        return NULL;
    }
    if (++counts->requests == counts->fail_at)
        return NULL;
    header *grown = realloc(old, sizeof *grown + new_size);
    if (!grown)
        return NULL;
    grown->size = new_size;
    counts->bytes += new_size - old_size;
    if (counts->bytes > counts->peak)
        counts->peak = counts->bytes;
    return grown + 1;
}

rbk_allocator heap_allocator(heap *counts) {
    return (rbk_allocator){.size = sizeof(rbk_allocator), .resize = resize, .user = counts};
}
