/* A host that does anything at all, for the property tests and the fuzz targets. */
#ifndef TESTS_MASTERY_RANDOM_HOST_H
#define TESTS_MASTERY_RANDOM_HOST_H

#include "random_values.h"

/* A table with random options, champions, masteries and cards. */
rbk_mastery *deal_table(dice *d, const rbk_allocator *allocator);

/* Makes one call that changes the table or is refused, mostly one that suits the stop. */
rbk_status call_at_random(rbk_mastery *table, dice *d, rbk_error *error);

bool is_over(const rbk_mastery *table);

#endif
