/*
 * The envelope around every save:
 *
 *     "\x89RBK"   system (1 byte)   format (1 byte)   contents   CRC-32 of all that (little-endian)
 *
 * Contents are bytes and base-128 numbers, so nothing depends on byte order or struct layout.
 */
#ifndef RBKI_CORE_SAVE_H
#define RBKI_CORE_SAVE_H

#include "core/writer.h"

#include <stdbool.h>

enum {
    SAVE_CHECKSUM_SIZE = 4,
    LONGEST_32_BIT_NUMBER = 5
};

/*
 * A place in a save's contents. A read that is past the end or out of range sets `failed`, and from
 * then on every read gives zero. So a loader can read many fields and check once.
 */
typedef struct reader {
    const unsigned char *at, *end;
    bool failed;
    unsigned format;
} reader;

/* Writes the start of the envelope. `out` must be empty. */
void rbki_save_begin(writer *out, int32_t system, unsigned format);

/*
 * Stores seven bits a byte, the lowest first, and returns where they end. A byte's top bit says
 * that another follows.
 */
static inline unsigned char *put_number(unsigned char *at, uint64_t number) {
    for (; number >= 0x80; number >>= 7)
        *at++ = (unsigned char)(number | 0x80);
    *at++ = (unsigned char)number;
    return at;
}

void rbki_write_number(writer *out, uint64_t number);
/* Adds the checksum, and reports the size as rbki_finish_bytes() does. */
rbk_status rbki_save_finish(writer *out, size_t *needed);

/* Whether the bytes begin as a save does, damaged or not. */
bool rbki_looks_like_save(const void *bytes, size_t size);

/* Checks the signature and the checksum, and gives the system that the save belongs to. */
rbk_status rbki_save_peek(const void *bytes, size_t size, int32_t *system, rbk_error *error);

/*
 * Checks that the bytes are a sound save of `system`, in a format no later than `newest`, and
 * points `in` at the contents.
 */
rbk_status rbki_save_open(const void *bytes, size_t size, int32_t system, unsigned newest,
                          reader *in, rbk_error *error);

/* Reads what rbki_write_number() wrote. A number above `largest` is a failure. */
uint64_t rbki_read_number(reader *in, uint64_t largest);

/* Steps over `size` bytes and returns where they are, or returns null on failure. */
const void *rbki_read_bytes(reader *in, size_t size);

/* Fails unless every read succeeded and nothing is left over. */
rbk_status rbki_save_close(const reader *in, rbk_error *error);

#endif
