/* A host that does anything at all, for the property tests and the fuzz targets. */
#ifndef TESTS_MASTERY_RANDOM_HOST_H
#define TESTS_MASTERY_RANDOM_HOST_H

#include <rulebook/mastery.h>

#include <stdbool.h>

/* Where its choices come from: the bytes while they last, and then the seed. */
typedef struct dice {
    uint64_t seed;
    const uint8_t *bytes;
    size_t left;
    bool is_discreet; /* It sets up no rule that depends on a hidden card. */
    bool is_contrary; /* It reverses the secret orders that player 2 chooses. */
} dice;

uint32_t roll(dice *d, uint32_t bound);

/* A table with random options, champions, masteries and cards. */
rbk_mastery *deal_table(dice *d, const rbk_allocator *allocator);

/* Makes one call that changes the table or is refused, mostly one that suits the stop. */
rbk_status call_at_random(rbk_mastery *table, dice *d, rbk_error *error);

bool is_over(const rbk_mastery *table);

#endif
