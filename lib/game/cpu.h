/*
 * Decides which vector instructions the move generators and the bots may use.
 *
 * Whether there is NEON or WebAssembly SIMD is known when compiling. Whether there is AVX2 is known
 * only at run time. So on x86-64 the same source is compiled twice: once plainly, and once with
 * FOR_FAST_CPU defined. A new game uses the second version if cpu_is_fast().
 */
#ifndef RBKI_GAME_CPU_H
#define RBKI_GAME_CPU_H

#include "core/compiler.h"

#include <stdbool.h>

/* GCC misaligns the stack for AVX2 on Windows, unless the build asks for unaligned moves. */
#if HAS_EXTENSIONS && defined(__x86_64__) &&                                                       \
    (!defined(_WIN32) || defined(__clang__) || defined(RBKI_UNALIGNED_MOVES))
#define HAS_FAST_CPU 1
#define IF_FAST_CPU(pointer) (pointer)

/* LZCNT is used but not tested for. Some compilers cannot, and every processor with BMI2 has it. */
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

/*
 * FOR_CPU lets a function use the instructions that this file is being compiled for. NAMED_FOR_CPU
 * gives the two versions of a function different names.
 */
#if HAS_FAST_CPU && defined(FOR_FAST_CPU)
#define USES_AVX2 1
#define FOR_CPU __attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt")))
#define NAMED_FOR_CPU(name) name##_fast
#else
#define USES_AVX2 0
#define FOR_CPU
#define NAMED_FOR_CPU(name) name##_plain
#endif

#if HAS_EXTENSIONS && defined(__AARCH64EL__) && defined(__ARM_NEON)
#define USES_NEON 1
#else
#define USES_NEON 0
#endif

#if HAS_EXTENSIONS && defined(__wasm_simd128__)
#define USES_WASM_SIMD 1
#else
#define USES_WASM_SIMD 0
#endif

#define USES_VECTORS (USES_AVX2 || USES_NEON || USES_WASM_SIMD)

/* A function that is always inlined, and may use this processor's instructions. */
#define HOT FOR_CPU ALWAYS_INLINE

#endif
