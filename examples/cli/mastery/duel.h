/* A script's duel: the commands that make its moves, and the questions about them. */
#ifndef CLI_MASTERY_DUEL_H
#define CLI_MASTERY_DUEL_H

#include "items.h"

/* The `pass` command, whose speaker must be the player to move. */
void pass_in_duel(session *game);

/* Passes for whoever is to move. */
void pass_for_mover(session *game);

/* Passes until the duel stops in a later phase of that name. */
void pass_until(session *game, const word *phase);

/* Chooses the options one after another, and then no more if that is allowed. */
void answer_in_duel(session *game, const item_list *chosen);

/* Answers `legal plays`, `legal attacks` and `ending`. */
void about_duel(item_list *value, const word *words);

/* Makes the table that a viewer of the duel sees, which hides another's half-made play. */
bool view_table_of_duel(session *game, uint16_t viewer, rbk_mastery **view);

#endif
