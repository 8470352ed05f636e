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

/* With a sanitizer, an inlined move generator takes minutes to compile. */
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

/* A loop of a few rounds, written out so that its arrays can stay in registers. */
#if defined(__clang__) && defined(__OPTIMIZE__) && !defined(IS_SANITIZED)
#define UNROLLED_FOR(...) _Pragma("clang loop unroll(full)") for (__VA_ARGS__)
#elif defined(__GNUC__) && __GNUC__ >= 8
#define UNROLLED_FOR(...) _Pragma("GCC unroll 16") for (__VA_ARGS__)
#else
#define UNROLLED_FOR(...) for (__VA_ARGS__)
#endif

/* Data shared between our own files, which then reach it directly. */
#if defined(__GNUC__) && !defined(_WIN32)
#define INTERNAL __attribute__((visibility("hidden")))
#else
#define INTERNAL
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
