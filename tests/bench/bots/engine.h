/* Another program that plays by the Universal Chess Interface. Any fault ends this one. */
#ifndef TESTS_BENCH_BOTS_ENGINE_H
#define TESTS_BENCH_BOTS_ENGINE_H

#include <stdio.h>
#include <sys/types.h>

typedef struct engine {
    const char *command;
    pid_t process;
    clockid_t clock; /* Counts its processor time. */
    FILE *to, *from;
    char *line;
    size_t capacity;
} engine;

/* `argument` is optional. */
engine start_engine(const char *program, const char *argument);

void tell(engine *other, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Skips to the next line that starts with `word`, and returns the rest of it. */
char *await(engine *other, const char *word);

void stop_engine(engine *other);

#endif
