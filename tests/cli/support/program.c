#include "cli/support/program.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_SECONDS = 120
};

static char folder[] = "/tmp/rulebook-test-XXXXXX";

int enter_scratch_folder(void **state) {
    (void)state;
    char path[8192];
    snprintf(path, sizeof path, "%s:%s", PROGRAM_FOLDER, getenv("PATH"));
    return !mkdtemp(folder) || chdir(folder) || setenv("PATH", path, 1) ||
           setenv("TERM", "xterm", 1) || unsetenv("NO_COLOR");
}

int leave_scratch_folder(void **state) {
    (void)state;
    char command[64];
    snprintf(command, sizeof command, "rm -r %s", folder);
    return system(command);
}

void write_text(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

/* Replaces `*text` by all that is left to read, and closes the descriptor. */
static char *drain(int descriptor, char **text) {
    assert_true(descriptor >= 0);
    free(*text);
    size_t size;
    FILE *memory = open_memstream(text, &size);
    char block[4096];
    for (ssize_t count; (count = read(descriptor, block, sizeof block)) > 0;)
        fwrite(block, 1, count, memory);
    fclose(memory);
    close(descriptor);
    return *text;
}

const char *read_text(const char *path) {
    static char *text;
    return drain(open(path, O_RDONLY), &text);
}

static outcome run_into(int reading, int writing, const char *command, const char *input) {
    static outcome last;
    write_text(".input", input);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        dup2(open(".input", O_RDONLY), STDIN_FILENO);
        dup2(writing, STDOUT_FILENO);
        dup2(creat(".errors", 0600), STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    close(writing);
    alarm(MOST_SECONDS);
    drain(reading, &last.out);
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    alarm(0);
    last.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    drain(open(".errors", O_RDONLY), &last.err);
    return last;
}

outcome run_program(const char *command, const char *input) {
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    return run_into(ends[0], ends[1], command, input);
}

outcome run_on_screen(const char *command, const char *input) {
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0);
    return run_into(terminal, open(ptsname(terminal), O_WRONLY | O_NOCTTY), command, input);
}

char *output_of(const char *command, const char *input) {
    outcome run = run_program(command, input);
    assert_string_equal(run.err, "");
    assert_int_equal(run.status, 0);
    return run.out;
}

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line) {
    if (text && (strstr(text, part) != NULL) == wanted)
        return;
    fprintf(stderr, "\"%s\" %s in:\n%s\n", part, wanted ? "is not" : "is", text ? text : "nothing");
    _fail(file, line);
}
