#include "core/random.h"

#include <rulebook/core.h>

uint32_t rbk_random_below(uint64_t *state, uint32_t bound) {
    return state ? random_below(state, bound) : 0;
}
