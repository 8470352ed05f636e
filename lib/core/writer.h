/* Output to the caller's buffer. A writer keeps counting when the buffer is full. */
#ifndef RBKI_CORE_WRITER_H
#define RBKI_CORE_WRITER_H

#include "core/compiler.h"

#include <rulebook/core.h>

#include <stdarg.h>

typedef struct writer {
    unsigned char *buffer;
    size_t capacity;
    size_t length;
} writer;

static inline writer writer_to(void *buffer, size_t capacity) {
    return (writer){.buffer = buffer, .capacity = capacity};
}

static inline void write_byte(writer *out, unsigned byte) {
    if (out->buffer && out->length < out->capacity)
        out->buffer[out->length] = (unsigned char)byte;
    out->length++;
}

void rbki_write_bytes(writer *out, const void *bytes, size_t size);
void rbki_write_text(writer *out, const char *text);

/*
 * Stands in for printf, which the library does not import because it reads the locale. It knows
 * only %s, %.*s, %c, %d, %u and %%. At any other conversion it reads no more arguments, and copies
 * the rest of the format as it is. The test core.conversions fails if the library's source has one.
 */
void rbki_write_format(writer *out, const char *format, ...) CHECK_FORMAT(2);
void rbki_write_arguments(writer *out, const char *format, va_list arguments);

/* Reports the size needed, and whether it all fitted. */
rbk_status rbki_finish_bytes(const writer *out, size_t *needed);

/* Adds the NUL first. A text that did not fit is left empty, never cut short. */
rbk_status rbki_finish_text(writer *out, size_t *needed);

#endif
