/* A plain deck, so that tests of the program do not depend on what the shipped cards do. */
#ifndef TESTS_CLI_SUPPORT_DUELS_H
#define TESTS_CLI_SUPPORT_DUELS_H

#include "cli/support/program.h"

/*
 * Enters a scratch folder that holds plain.cards and plain.txt. The champion draws four cards and
 * gains Shifting Currents, and every other card is an ally that costs 2.
 */
int enter_folder_with_plain_deck(void **state);

#endif
