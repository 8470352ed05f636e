/* A progress bar on standard error. It is for a person, so it shows only on a terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include <stdint.h>

/* Draws `LABEL [###   ] DONE/TOTAL` and the note, over the bar that was drawn before. */
void show_progress(const char *label, uint32_t done, uint32_t total, const char *note);

void wipe_progress(void);

#endif
