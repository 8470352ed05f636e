/* A duel's options as people write them, and its save in a file. */
#ifndef CLI_DUEL_KEEPING_H
#define CLI_DUEL_KEEPING_H

#include "duels.h"
#include "storage/shelf.h"

#define RULE_ADVICE "first=1, first=2, edition=may-2026 or edition=august-2026"

/* Reads one of the options in RULE_ADVICE. Returns false if `text` is none of them. */
bool read_duel_rule(const char *text, rbk_duel_options *options);

/* Reads a word of a command line as such an option or as the next deck. Returns an exit status. */
int read_deck_or_rule(const char *word, const char *decks[2], rbk_duel_options *options);

/* Writes the save of a duel or a view, with the care that shelve() takes. */
rbk_status shelve_duel(shelf *files, const char *path, const rbk_duel *duel, saver by,
                       rbk_error *error);

#endif
