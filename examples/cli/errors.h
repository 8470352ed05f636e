/* The program's own failures travel in an rbk_error, as the library's do. */
#ifndef CLI_ERRORS_H
#define CLI_ERRORS_H

#include <rulebook/core.h>

#include <stdio.h>
#include <stdlib.h>

enum {
    EXIT_USAGE = 2
};

/* Fills in `error` and returns `status`. */
rbk_status refuse(rbk_error *error, rbk_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* For calls that take no rbk_error: fills it in if `status` is a failure, and returns `status`. */
rbk_status explain(rbk_error *error, rbk_status status);

/* Returns a block that has just been allocated. If it is null, ends the program instead. */
static inline void *need_memory(void *block) {
    if (!block) {
        fprintf(stderr, "rulebook: %s\n", rbk_status_message(RBK_OUT_OF_MEMORY));
        exit(EXIT_FAILURE);
    }
    return block;
}

/* Prints the message, after its line and column if it has them, and ends the line. */
void print_error(FILE *stream, const rbk_error *error);

/* Prints the error on standard error, and returns EXIT_FAILURE. `file` is optional. */
int report_error(const char *file, const rbk_error *error);

/* Prints a complaint about the command line, and returns EXIT_USAGE. `argument` is optional. */
int report_usage(const char *complaint, const char *argument);

/* The same, for the `?` or `:` that getopt_long() has just returned. */
int report_bad_option(int option, char **argv);

#endif
