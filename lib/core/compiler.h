/* The few compiler extensions the library uses, each with a plain equivalent. */
#ifndef RBKI_CORE_COMPILER_H
#define RBKI_CORE_COMPILER_H

#ifdef __GNUC__
#define CHECK_FORMAT(at) __attribute__((format(__printf__, at, (at) + 1)))
#define ALWAYS_INLINE static inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
#else
#define CHECK_FORMAT(at)
#define ALWAYS_INLINE static inline
#define NEVER_INLINE
#define UNLIKELY(condition) (condition)
#endif

/* Data shared between our own files, which then reach it directly. */
#if defined(__GNUC__) && !defined(_WIN32)
#define INTERNAL __attribute__((visibility("hidden")))
#else
#define INTERNAL
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#endif
