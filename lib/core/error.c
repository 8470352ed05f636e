#include "core/error.h"

#include "core/sized.h"
#include "core/text.h"
#include "core/writer.h"

#include <string.h>

/* Messages quote the caller's text, and must stay one line of UTF-8 whatever it holds. */
static void make_printable(char *message, size_t length) {
    for (size_t at = 0; at < length;) {
        size_t width = rbki_utf8_width(message + at, message + length);
        if (width == 0 || (unsigned char)message[at] < ' ' || message[at] == 0x7f)
            message[at++] = '?';
        else
            at += width;
    }
}

void rbki_report_arguments(rbk_error *error, rbk_status status, int32_t subject, const char *reason,
                           const char *format, va_list arguments) {
    if (!error)
        return;
    rbk_error report = {.status = status, .subject = subject};
    writer key = writer_to(report.reason, sizeof report.reason - 1);
    rbki_write_text(&key, reason);

    writer message = writer_to(report.message, sizeof report.message - 1);
    rbki_write_arguments(&message, format, arguments);
    make_printable(report.message, strlen(report.message));
    rbki_sized_write(error, &report, sizeof report);
}

void rbki_report(rbk_error *error, rbk_status status, int32_t subject, const char *reason,
                 const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    rbki_report_arguments(error, status, subject, reason, format, arguments);
    va_end(arguments);
}

void rbki_error_set_line(rbk_error *error, uint32_t line) {
    if (rbki_sized_is_valid(error) && error->size >= offsetof(rbk_error, subject))
        error->line = line;
}

void rbki_error_locate(rbk_error *error, const char *text, const char *fault) {
    if (!rbki_sized_is_valid(error) || error->size < offsetof(rbk_error, subject))
        return;
    error->offset = (uint32_t)(fault - text);
    error->line = error->column = 1;
    for (const char *at = rbki_skip_mark(text, fault); at < fault; at++) {
        if (*at == '\r' || *at == '\n') {
            error->line += *at == '\r' || at == text || at[-1] != '\r';
            error->column = 1;
        } else {
            error->column += !is_continuation_byte(*at);
        }
    }
}

void rbki_error_blame(rbk_error *error, int32_t subject) {
    if (rbki_sized_is_valid(error) && error->size > offsetof(rbk_error, subject))
        error->subject = subject;
}
