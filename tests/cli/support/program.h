/* Running the rulebook program in a scratch folder, as a user would. */
#ifndef TESTS_CLI_SUPPORT_PROGRAM_H
#define TESTS_CLI_SUPPORT_PROGRAM_H

#include "support/test.h"

/* It lasts until the next run. */
typedef struct outcome {
    int status;
    char *out, *err;
} outcome;

/* The setup and teardown of a group of tests. */
int enter_scratch_folder(void **state);
int leave_scratch_folder(void **state);

/* Runs a shell command, in which `rulebook` is the program under test. */
outcome run_program(const char *command, const char *input);

/* The same, with a terminal for its output. */
outcome run_on_screen(const char *command, const char *input);

/* Returns the output of a command that must succeed, and write nothing on standard error. */
char *output_of(const char *command, const char *input);

void write_text(const char *path, const char *text);

/* The text lasts until the next call. */
const char *read_text(const char *path);

#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);

#endif
