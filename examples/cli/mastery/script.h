/* Scripts as a person uses them: running them from files, saving them, and help on them. */
#ifndef CLI_MASTERY_SCRIPT_H
#define CLI_MASTERY_SCRIPT_H

#include "session.h"

/* Opens a session that can load card files: beside the script at `path`, or in this folder. */
void open_script(session *game, const char *path, FILE *out);

/* Reads a file into `*file`, runs it, reports what goes wrong, and returns an exit status. */
int run_file(session *game, const char *path, contents *file);

/* Prints the session's fault after the script's name and the line, and returns an exit status. */
int report_fault(const session *game, const char *name);

/* The card file that `load NAME` means in the script at `script`, which may be null. */
const char *find_card_file(const char *script, const char *name, char beside[PATH_MAX]);

/*
 * Writes `commands` to `path`. They began as the script at `source`, which may be null. Each `load`
 * among them is changed, if need be, so that it finds the same card file from its new folder.
 */
rbk_status save_script(const char *path, const contents *commands, const char *source,
                       rbk_error *error);

/* The script that lays out the table which `rulebook play mastery` starts from. */
extern const char READY_TABLE[];

/* Explains a verb, `all`, `phrases`, `questions`, `events` or `zones`; for anything else, false. */
bool print_help_on(const char *subject);

/* Lists the words that commands start with. */
void print_verbs(void);

#endif
