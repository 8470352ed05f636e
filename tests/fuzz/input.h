/* What every fuzz target shares: reading choices from its input, and stating what must hold. */
#ifndef TESTS_FUZZ_INPUT_H
#define TESTS_FUZZ_INPUT_H

#include <rulebook/core.h>

#include <stdbool.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Once it is used up, every choice is zero. */
typedef struct input {
    const uint8_t *at;
    size_t left;
} input;

/* Takes one byte for a bound of up to 256, and more for larger ones. */
uint32_t take_below(input *in, uint32_t bound);

/* Takes a line without its end, in a block of exactly its size for the caller to free. */
char *take_line(input *in);

/* Copies bytes into a block of exactly their size, so that reading past them is caught. */
void *copy_exactly(const void *bytes, size_t size);

/* Uses up the input on changing, adding and dropping bytes. Returns an exact block, to be freed. */
uint8_t *take_damage(input *in, const void *bytes, size_t *size);

_Noreturn void violated(const char *claim, const char *file, int line);

#define REQUIRE(claim) ((claim) ? (void)0 : violated(#claim, __FILE__, __LINE__))

/* Requires that a failure was explained in whole, printable UTF-8. Returns whether it was RBK_OK.
 */
bool succeeded(rbk_status status, const rbk_error *error);

#endif
