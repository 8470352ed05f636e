/*
 * Runs a text. All that a resolution has done so far is data: its entry's `stage` is the next
 * statement and its `amount` is X, and the pools CHOSEN and LOOPS hold the rest.
 */
#ifndef RBKI_MASTERY_RUNNER_H
#define RBKI_MASTERY_RUNNER_H

#include "mastery/state/table.h"

/* Carries out the resolving entry's next statement. Only a script's can be at fault. */
rbk_status rbki_run_instruction(rbk_mastery *table, rbk_error *error);

/* Carries out a script's statement that is no part of a resolution. */
rbk_status rbki_run_command(rbk_mastery *table, uint32_t statement, int32_t x, rbk_error *error);

/* While a script's own statement is with the host: what its words mean, as text.h says. */
rbk_event rbki_meanings_in_script(const rbk_mastery *table);

/* Goes on after that statement. `amount` is the host's reply, or null. */
void rbki_resume_script(rbk_mastery *table, const int32_t *amount);

#endif
