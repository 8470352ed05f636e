/* The arguments of swept calls. Each picks among sound values and some that must be refused. */
#ifndef TESTS_SAFETY_ARGUMENTS_H
#define TESTS_SAFETY_ARGUMENTS_H

#include "sweep.h"

/* Either game at each stage, a view, or null. `wheel` tells two in one call apart. */
rbk_game *any_game(const char *wheel);

/* A number from `first` to `last`, or just outside them, or extreme. */
int32_t between(const char *wheel, int32_t first, int32_t last);

/* `good`, or null, empty or not UTF-8. */
const char *text(const char *good);

rbk_move any_move(void);

/* Somewhere to write to, or null. */
void *required(const char *wheel, size_t size);
void *optional(const char *wheel, size_t size);
#define OUT(type) required(#type, sizeof(type))

/* A struct of this release, an older or a newer one, or with a size that none has; or null. */
void *output_struct(size_t size, bool is_optional);

/* Likewise, holding `contents`. A newer one may also set a field that this release lacks. */
const void *input_struct(const char *wheel, const void *contents, bool is_optional);

/* Null, or of any size: an error that cannot be filled in must not matter. */
rbk_error *any_error(void);
#define ERROR any_error()

/* One that checks for leaks, null, or one with a fault. */
const rbk_allocator *any_allocator(void);

/* The three arguments of a caller's buffer: roomy, short, or null with a capacity. */
#define BUFFER(item_size) buffer(item_size), capacity(), optional("needed", sizeof(size_t))
void *buffer(size_t item_size);
size_t capacity(void);

#endif
