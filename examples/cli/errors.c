#include "errors.h"

#include "terminal.h"

#include <getopt.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

rbk_status refuse(rbk_error *error, rbk_status status, const char *format, ...) {
    *error = (rbk_error){.size = sizeof *error, .status = status, .subject = -1};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    return status;
}

rbk_status explain(rbk_error *error, rbk_status status) {
    if (status != RBK_OK)
        refuse(error, status, "%s", rbk_status_message(status));
    return status;
}

void print_error(FILE *stream, const rbk_error *error) {
    if (error->line && error->column)
        fprintf(stream, "line %u, column %u: ", error->line, error->column);
    else if (error->line)
        fprintf(stream, "line %u: ", error->line);
    print_text(stream, error->message);
    putc('\n', stream);
}

int report_error(const char *file, const rbk_error *error) {
    fflush(stdout);
    fputs("rulebook: ", stderr);
    if (file) {
        print_text(stderr, file);
        fputs(": ", stderr);
    }
    print_error(stderr, error);
    return EXIT_FAILURE;
}

int report_usage(const char *complaint, const char *argument) {
    fprintf(stderr, "rulebook: %s", complaint);
    if (argument) {
        fputs(" '", stderr);
        print_text(stderr, argument);
        putc('\'', stderr);
    }
    fputs("\nTry 'rulebook --help'.\n", stderr);
    return EXIT_USAGE;
}

int report_bad_option(int option, char **argv) {
    if (option == ':')
        return report_usage("a value must follow", argv[optind - 1]);
    /* Within a cluster of letters, optind has not moved on yet. */
    char letter[] = {'-', (char)optopt, '\0'};
    bool is_long = strncmp(argv[optind - 1], "--", 2) == 0;
    return report_usage("unknown option", is_long ? argv[optind - 1] : letter);
}
