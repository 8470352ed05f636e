/* Chance. Its state is part of the table, so clones and saves repeat it, and no view has it. */
#ifndef RBKI_MASTERY_CHANCE_H
#define RBKI_MASTERY_CHANCE_H

#include "mastery/state/table.h"

void rbki_set_seed(rbk_mastery *table, uint64_t seed);

/*
 * Gives a number below `bound`, each as likely as any other. This changes the table, so a step must
 * reserve all its room first.
 */
uint32_t rbki_random_below(rbk_mastery *table, uint32_t bound);

/* Brings `count` of the items in SCRATCH, picked at random, to its front in a random order. */
void rbki_pick_at_random(rbk_mastery *table, uint32_t count);

#endif
