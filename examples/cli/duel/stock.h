/* The cards and decks that a duel is made from: those that are shipped, and a user's own. */
#ifndef CLI_DUEL_STOCK_H
#define CLI_DUEL_STOCK_H

#include <rulebook/decks.h>

#include <stdbool.h>
#include <stdio.h>

/* The names of some files or decks. free_names() frees them. */
typedef struct name_list {
    char **names;
    size_t count;
} name_list;

void add_to_names(name_list *list, const char *name);
void free_names(name_list *list);

/* Lists the shipped decks in alphabetical order. The list is empty if they are not installed. */
name_list list_shipped_decks(void);

/*
 * Compiles the shipped cards together with the card files in `own`. On failure `*culprit` is the
 * file that the error and its line are about.
 */
rbk_status load_cards(const name_list *own, rbk_cards **cards, const char **culprit,
                      rbk_error *error);

/* Reads the file of that name, or else the shipped deck. The deck may still have faults. */
rbk_status load_deck(const rbk_cards *cards, const char *name, rbk_deck **deck, rbk_error *error);

/* Does the same, but reports every fault on standard error, and returns null if there is any. */
rbk_deck *load_legal_deck(const rbk_cards *cards, const char *name);

#endif
