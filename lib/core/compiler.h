/* The few compiler extensions the library uses, each with a plain equivalent. */
#ifndef RBKI_CORE_COMPILER_H
#define RBKI_CORE_COMPILER_H

/* Defining RBKI_PLAIN leaves out built-in functions and vectors, as on an unknown compiler. */
#if defined(__GNUC__) && !defined(RBKI_PLAIN)
#define HAS_EXTENSIONS 1
#else
#define HAS_EXTENSIONS 0
#endif

#ifdef __GNUC__
/* Has the compiler check the arguments against the printf format that is parameter `at`. */
#define CHECK_FORMAT(at) __attribute__((format(__printf__, at, (at) + 1)))
#define NEVER_INLINE __attribute__((noinline))
#define PREFETCH(address) __builtin_prefetch(address)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#else
#define CHECK_FORMAT(at)
#define NEVER_INLINE
#define PREFETCH(address) (void)(address)
#define UNLIKELY(condition) (condition)
#endif

/*
 * Inlining and unrolling are left out under a sanitizer, where they would make the move generators
 * take minutes to compile.
 */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define IS_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer) ||                         \
    __has_feature(undefined_behavior_sanitizer)
#define IS_SANITIZED
#endif
#endif

#if defined(__GNUC__) && defined(__OPTIMIZE__) && !defined(IS_SANITIZED)
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#else
#define ALWAYS_INLINE static inline
#endif

/*
 * A `for` loop of a few rounds. It is unrolled, so that the arrays that it indexes can stay in
 * registers.
 */
#if defined(__clang__) && defined(__OPTIMIZE__) && !defined(IS_SANITIZED)
#define UNROLLED_FOR(...) _Pragma("clang loop unroll(full)") for (__VA_ARGS__)
#elif defined(__GNUC__) && __GNUC__ >= 8
#define UNROLLED_FOR(...) _Pragma("GCC unroll 16") for (__VA_ARGS__)
#else
#define UNROLLED_FOR(...) for (__VA_ARGS__)
#endif

/*
 * Marks data that only the library's own files share. A shared library can then reach it directly,
 * and not through its table of symbols.
 */
#if defined(__GNUC__) && !defined(_WIN32)
#define INTERNAL __attribute__((visibility("hidden")))
#else
#define INTERNAL
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
