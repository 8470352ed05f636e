/* Varied starts for games between bots. */
#ifndef TESTS_BOTS_OPENINGS_H
#define TESTS_BOTS_OPENINGS_H

#include <rulebook/rulebook.h>

/* Aborts on a refusal from the library. */
void insist(rbk_status status);

/* Returns 0 unless the word is `magister` or `sashay`. */
int32_t system_named(const char *word);

rbk_move random_move(const rbk_game *game, uint64_t *random);

/* Resets a game, gives it bots' setups if it needs any, and plays random moves that do not end it.
 */
void open_game(rbk_game *game, uint32_t plies, uint64_t *random);

#endif
