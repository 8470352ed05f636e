/* Running a script for a person. Both functions return an exit status. */
#ifndef CLI_MASTERY_SCRIPT_H
#define CLI_MASTERY_SCRIPT_H

#include "files.h"
#include "session.h"

/* Opens a session that can load card files: beside the script at `path`, or in this folder. */
void open_script(session *game, const char *path, FILE *out);

/* Reads a file into `*file`, runs it, and reports what goes wrong. */
int run_file(session *game, const char *path, contents *file);

/* Prints the session's fault on standard error, after the script's name and the line. */
int report_fault(const session *game, const char *name);

#endif
