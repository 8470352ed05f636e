/*
 * Most questions about a card, such as whether it has Taunt, have the answer no. A sieve gives that
 * answer in one step. It stands for a set of names, with a bit that each shares with a few others.
 * So a name that it lacks is certainly not in the set, and any other must be looked for.
 */
#ifndef RBKI_MASTERY_SIEVES_H
#define RBKI_MASTERY_SIEVES_H

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t sieve;

enum {
    SIEVE_BITS = 64
};

static inline sieve sieve_of(uint32_t name) {
    return (sieve)1 << name % SIEVE_BITS;
}

static inline bool may_hold(sieve names, uint32_t name) {
    return names >> name % SIEVE_BITS & 1;
}

#endif
