/* Filling in the caller's optional rbk_error. */
#ifndef RBKI_CORE_ERROR_H
#define RBKI_CORE_ERROR_H

#include "core/compiler.h"

#include <rulebook/core.h>

#include <stdarg.h>
#include <stdbool.h>

/*
 * Fills in `error`, unless it is null. `reason` is the stable key, and `subject` is the square or
 * id that the fault is about, or -1. The message has the format of rbki_write_format().
 */
void rbki_report(rbk_error *error, rbk_status status, int32_t subject, const char *reason,
                 const char *format, ...) CHECK_FORMAT(5);
void rbki_report_arguments(rbk_error *error, rbk_status status, int32_t subject, const char *reason,
                           const char *format, va_list arguments);

/*
 * These report a failure and evaluate to its status, as in `return FAIL(error, status, reason,
 * format, ...)`. They are macros so that compilers and analysers can see which status comes back.
 * FAIL_PLAINLY uses the status's own key and message.
 */
#define FAIL_ABOUT(error, status, subject, ...)                                                    \
    (rbki_report(error, status, (int32_t)(subject), __VA_ARGS__), (rbk_status)(status))
#define FAIL(error, status, ...) FAIL_ABOUT(error, status, -1, __VA_ARGS__)
#define FAIL_PLAINLY(error, status)                                                                \
    FAIL(error, status, rbk_status_key(status), "%s", rbk_status_message(status))

/* Whether an error has room for a message, so that it is worth some work to make a good one. */
static inline bool wants_message(const rbk_error *error) {
    return error && error->size > offsetof(rbk_error, message);
}

/* If `call` fails, returns its status from the enclosing function. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        rbk_status tried_ = (call);                                                                \
        if (tried_ != RBK_OK)                                                                      \
            return tried_;                                                                         \
    } while (0)

/* Replaces the subject of an error already reported. */
void rbki_error_blame(rbk_error *error, int32_t subject);

/* Adds the line and column of `fault`, a place in `text`, to an error already reported. */
void rbki_error_locate(rbk_error *error, const char *text, const char *fault);

/* Adds a line number, with no column, to an error already reported. */
void rbki_error_set_line(rbk_error *error, uint32_t line);

/* Works like FAIL, and also gives the line and column of `fault`, which points into `text`. */
#define FAIL_AT(error, text, fault, status, ...)                                                   \
    (rbki_report(error, status, -1, __VA_ARGS__), rbki_error_locate(error, text, fault),           \
     (rbk_status)(status))

/*
 * Returns `status`. If that is a failure, it first adds the place of `fault` in `text` to the
 * error.
 */
static inline rbk_status located(rbk_status status, rbk_error *error, const char *text,
                                 const char *fault) {
    if (status != RBK_OK)
        rbki_error_locate(error, text, fault);
    return status;
}

#endif
