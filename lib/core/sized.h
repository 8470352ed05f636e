/* Structs that start with their size, so that callers may be older or newer than the library. */
#ifndef RBKI_CORE_SIZED_H
#define RBKI_CORE_SIZED_H

#include <rulebook/core.h>

#include <stdbool.h>

/* Whether `theirs` is not null and has a size that a struct of any release could have. */
bool rbki_sized_is_valid(const void *theirs);

/* Refuses a struct that is not valid in that sense. */
rbk_status rbki_sized_require(const void *theirs, rbk_error *error);

/* Copies the caller's struct into ours. What it lacks becomes zero. Null is refused. */
rbk_status rbki_sized_read(void *ours, size_t our_size, const void *theirs, rbk_error *error);

/* Copies ours into the caller's, keeping its size. What we lack becomes zero. */
rbk_status rbki_sized_write(void *theirs, const void *ours, size_t our_size);

#endif
