/*
 * Each game's move generator is compiled twice from one source: plainly, and with FOR_FAST_CPU
 * defined. A new game takes the second if cpu_is_fast(). Defining RBKI_PLAIN leaves only the first,
 * and so does Windows, where GCC cannot align the stack for AVX2.
 */
#ifndef RBKI_GAME_CPU_H
#define RBKI_GAME_CPU_H

#include "core/compiler.h"

#include <stdbool.h>

#if defined(__GNUC__) && defined(__x86_64__) && !defined(_WIN32) && !defined(RBKI_PLAIN)
#define HAS_FAST_CPU 1
#define IF_FAST_CPU(pointer) (pointer)

static inline bool cpu_is_fast(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}
#else
#define HAS_FAST_CPU 0
#define IF_FAST_CPU(pointer) NULL

static inline bool cpu_is_fast(void) {
    return false;
}
#endif

#if HAS_FAST_CPU && defined(FOR_FAST_CPU)
#define USES_AVX2 1
#define FOR_CPU __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define USES_AVX2 0
#define FOR_CPU
#endif

#define HOT FOR_CPU ALWAYS_INLINE

#endif
