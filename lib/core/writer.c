#include "core/writer.h"

#include <string.h>

void rbki_write_bytes(writer *out, const void *bytes, size_t size) {
    if (size && out->buffer && out->length < out->capacity) {
        size_t room = out->capacity - out->length;
        memcpy(out->buffer + out->length, bytes, size < room ? size : room);
    }
    out->length += size;
}

void rbki_write_text(writer *out, const char *text) {
    rbki_write_bytes(out, text, strlen(text));
}

static void write_decimal(writer *out, unsigned number) {
    if (number >= 10)
        write_decimal(out, number / 10);
    write_byte(out, '0' + number % 10);
}

static void write_signed(writer *out, int number) {
    if (number < 0)
        write_byte(out, '-');
    write_decimal(out, number < 0 ? 0U - (unsigned)number : (unsigned)number);
}

void rbki_write_arguments(writer *out, const char *format, va_list arguments) {
    for (const char *at = format; *at; at++) {
        if (*at != '%' || *++at == '%') {
            write_byte(out, (unsigned char)*at);
        } else if (*at == 's') {
            rbki_write_text(out, va_arg(arguments, const char *));
        } else if (*at == 'c') {
            write_byte(out, (unsigned)va_arg(arguments, int));
        } else if (*at == 'd') {
            write_signed(out, va_arg(arguments, int));
        } else if (*at == 'u') {
            write_decimal(out, va_arg(arguments, unsigned));
        } else if (at[0] == '.' && at[1] == '*' && at[2] == 's') {
            size_t length = (size_t)va_arg(arguments, int);
            rbki_write_bytes(out, va_arg(arguments, const char *), length);
            at += strlen("*s");
        } else {
            /* This argument's type is unknown, so neither it nor any later one can be read. */
            rbki_write_text(out, at - 1);
            return;
        }
    }
}

void rbki_write_format(writer *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    rbki_write_arguments(out, format, arguments);
    va_end(arguments);
}

rbk_status rbki_finish_bytes(const writer *out, size_t *needed) {
    if (!out->buffer && out->capacity)
        return RBK_INVALID_ARGUMENT;
    if (needed)
        *needed = out->length;
    return out->length <= out->capacity ? RBK_OK : RBK_SHORT_BUFFER;
}

rbk_status rbki_finish_text(writer *out, size_t *needed) {
    write_byte(out, '\0');
    if (out->buffer && out->capacity && out->length > out->capacity)
        out->buffer[0] = '\0';
    return rbki_finish_bytes(out, needed);
}
