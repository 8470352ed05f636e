#include "core/memory.h"

#include "core/error.h"
#include "core/sized.h"

#include <stdlib.h>

static void *libc_resize(void *user, void *block, size_t old_size, size_t new_size) {
    (void)user, (void)old_size;
    if (new_size)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

rbk_status rbki_allocator_adopt(rbk_allocator *ours, const rbk_allocator *theirs,
                                rbk_error *error) {
    if (!theirs) {
        *ours = (rbk_allocator){.size = sizeof *ours, .resize = libc_resize};
        return RBK_OK;
    }
    TRY(rbki_sized_read(ours, sizeof *ours, theirs, error));
    size_t smallest = offsetof(rbk_allocator, user) + sizeof ours->user;
    if (ours->size < smallest || !ours->resize || ours->reserved)
        return FAIL(error, RBK_INVALID_ARGUMENT, "allocator", "the allocator is incomplete");
    ours->size = sizeof *ours;
    return RBK_OK;
}
