#include "engine.h"

#include <err.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

engine start_engine(const char *program, const char *argument) {
    int commands[2], answers[2];
    if (pipe(commands) != 0 || pipe(answers) != 0)
        err(EXIT_FAILURE, "no pipe");
    fcntl(commands[1], F_SETFD, FD_CLOEXEC);
    fcntl(answers[0], F_SETFD, FD_CLOEXEC);
    pid_t process = fork();
    if (process < 0)
        err(EXIT_FAILURE, "no process");
    if (process == 0) {
        dup2(commands[0], STDIN_FILENO);
        dup2(answers[1], STDOUT_FILENO);
        execlp(program, program, argument, (char *)NULL);
        warn("%s", program);
        _exit(EXIT_FAILURE);
    }
    /* An engine that has gone is noticed when its answer is missing. */
    signal(SIGPIPE, SIG_IGN);
    close(commands[0]);
    close(answers[1]);
    engine started = {.command = program,
                      .process = process,
                      .to = fdopen(commands[1], "w"),
                      .from = fdopen(answers[0], "r")};
    clock_getcpuclockid(process, &started.clock);
    return started;
}

void tell(engine *other, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(other->to, format, arguments);
    va_end(arguments);
}

char *await(engine *other, const char *word) {
    fflush(other->to);
    do {
        if (getline(&other->line, &other->capacity, other->from) < 0)
            errx(EXIT_FAILURE, "%s ended before it said '%s'", other->command, word);
    } while (strncmp(other->line, word, strlen(word)) != 0);
    return other->line + strlen(word);
}

void stop_engine(engine *other) {
    tell(other, "quit\n");
    fclose(other->to);
    waitpid(other->process, NULL, 0);
    fclose(other->from);
    free(other->line);
}
