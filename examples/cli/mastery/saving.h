/* Saving the commands of a sitting as a script. */
#ifndef CLI_MASTERY_SAVING_H
#define CLI_MASTERY_SAVING_H

#include "files.h"

/* The card file that `load NAME` means in the script at `script`, which may be null. */
const char *find_card_file(const char *script, const char *name, char beside[PATH_MAX]);

/*
 * Writes `commands` to `path`. They began as the script at `source`, which may be null. Each `load`
 * among them is changed, if need be, so that it finds the same card file from its new folder.
 */
rbk_status save_script(const char *path, const contents *commands, const char *source,
                       rbk_error *error);

#endif
