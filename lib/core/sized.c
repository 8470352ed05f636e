#include "core/sized.h"

#include "core/error.h"

#include <string.h>

enum {
    PREFIX = sizeof(uint32_t),
    /* No struct is this large, so a larger size must be a field that was never set. */
    LARGEST = 4096
};

static size_t size_of(const void *theirs) {
    uint32_t size;
    memcpy(&size, theirs, PREFIX);
    return size;
}

bool rbki_sized_is_valid(const void *theirs) {
    if (!theirs)
        return false;
    size_t size = size_of(theirs);
    return size >= PREFIX && size <= LARGEST && size % PREFIX == 0;
}

rbk_status rbki_sized_require(const void *theirs, rbk_error *error) {
    if (!rbki_sized_is_valid(theirs))
        return FAIL(error, RBK_INVALID_ARGUMENT, "struct-size",
                    "a struct is missing, or its size field is not set");
    return RBK_OK;
}

rbk_status rbki_sized_read(void *ours, size_t our_size, const void *theirs, rbk_error *error) {
    TRY(rbki_sized_require(theirs, error));
    size_t size = size_of(theirs);
    for (size_t at = our_size; at < size; at++)
        if (((const unsigned char *)theirs)[at])
            return FAIL(error, RBK_INVALID_ARGUMENT, "unknown-field",
                        "a struct sets a field that this version does not know");
    memset(ours, 0, our_size);
    memcpy(ours, theirs, size < our_size ? size : our_size);
    return RBK_OK;
}

rbk_status rbki_sized_write(void *theirs, const void *ours, size_t our_size) {
    if (!rbki_sized_is_valid(theirs))
        return RBK_INVALID_ARGUMENT;
    size_t size = size_of(theirs), shared = size < our_size ? size : our_size;
    memcpy((char *)theirs + PREFIX, (const char *)ours + PREFIX, shared - PREFIX);
    memset((char *)theirs + shared, 0, size - shared);
    return RBK_OK;
}
