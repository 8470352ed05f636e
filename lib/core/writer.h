/*
 * Output to the caller's buffer. When the buffer is full a writer stores no more but keeps
 * counting, so one pass also finds the size that is needed.
 */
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

/* An empty writer for the room that another has left. Add its length to that one's afterwards. */
static inline writer rest_of(const writer *out) {
    return out->buffer && out->length < out->capacity
               ? writer_to(out->buffer + out->length, out->capacity - out->length)
               : writer_to(NULL, 0);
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

/*
 * Sets the optional `needed` to the size of all the output. Fails with RBK_SHORT_BUFFER if that did
 * not fit.
 */
rbk_status rbki_finish_bytes(const writer *out, size_t *needed);

/*
 * Adds a NUL, and then finishes as rbki_finish_bytes() does. A text that did not fit is left empty,
 * so that nobody takes a part for the whole.
 */
rbk_status rbki_finish_text(writer *out, size_t *needed);

#endif
