/*
 * Reading and writing public structs, each of which starts with its own size. A caller that was
 * compiled against another release has a shorter or longer struct than the library's. Below,
 * `theirs` is the caller's struct and `ours` is the library's.
 */
#ifndef RBKI_CORE_SIZED_H
#define RBKI_CORE_SIZED_H

#include <rulebook/core.h>

#include <stdbool.h>

/* Whether `theirs` is not null and has a size that a struct of any release could have. */
bool rbki_sized_is_valid(const void *theirs);

/* Fails with RBK_INVALID_ARGUMENT unless rbki_sized_is_valid() holds. */
rbk_status rbki_sized_require(const void *theirs, rbk_error *error);

/*
 * Copies the caller's struct into ours, with zero for the fields that it lacks. Fails if it is not
 * valid, or if it sets a field that this release does not know.
 */
rbk_status rbki_sized_read(void *ours, size_t our_size, const void *theirs, rbk_error *error);

/*
 * Copies our struct into the caller's, whose size field stays. Any fields that only the caller's
 * has are set to zero.
 */
rbk_status rbki_sized_write(void *theirs, const void *ours, size_t our_size);

#endif
