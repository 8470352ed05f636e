/* The rules of playing and attacking, written for plainness and apart from the library's own. */
#ifndef TESTS_DUEL_CHECKER_RULES_H
#define TESTS_DUEL_CHECKER_RULES_H

#include "history.h"

#include <rulebook/duel.h>

/* Something that a player can do. A card with two usable abilities makes two like options. */
typedef struct option {
    uint32_t kind; /* RBK_DUEL_KIND_ACTIVATE and the like. */
    uint32_t card;
    /* The rest is for a whole declaration of attack. Cleave makes an option for each defender. */
    uint32_t weapon, target, tax;
} option;

typedef struct options {
    size_t count;
    option items[1024];
} options;

void add_option(options *list, option one);

/* Returns who chooses now, where the duel stops for Opportunity or for a materialization. It is 0
 * if the rules give nobody that choice. */
uint32_t expected_mover(void);

/* Whether this is the choice of the materialize phase, and so no Opportunity. */
bool is_materializing(void);

/* Adds every pass, play and attacker that the player has at such a stop. */
void expect_moves(uint32_t you, options *list);

/* Adds every way to declare an attack with a unit, by the Attack card `intent` if that is not 0. */
void expect_declarations(uint32_t unit, uint32_t intent, options *list);

#endif
