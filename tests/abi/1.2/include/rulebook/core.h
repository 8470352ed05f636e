/**
 * @file
 * The statuses, errors, allocators and random numbers that all the games share.
 */
#ifndef RULEBOOK_CORE_H
#define RULEBOOK_CORE_H

#include <stddef.h>
#include <stdint.h>

/** @cond */
#if defined(_WIN32) && defined(RBK_EXPORTS)
#define RBK_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define RBK_API __attribute__((visibility("default")))
#else
#define RBK_API
#endif
/** @endcond */

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup core Core
 * The conventions that every function follows unless its own entry says otherwise.
 *
 * - **Order.** The handle comes first, then inputs, then outputs, then the optional ::rbk_error.
 * - **Failure.** A call that fails neither changes a handle nor creates one. A null pointer that is
 *   not marked optional, or a value out of range, gives ::RBK_INVALID_ARGUMENT. A query that
 *   returns no status answers a null handle with zero or null, unless its entry names another
 *   value.
 * - **Ownership.** A handle from a `new`, `clone` or `view` function is the caller's to free. The
 *   library keeps no pointer to an argument, except an allocator's `user`. A returned
 *   `const char *` is static.
 * - **Buffers.** Text, bytes and lists go to `buffer`, which holds `capacity` items. The optional
 *   `needed` (or `count`) receives the capacity that is enough, the final NUL of a text included. A
 *   smaller buffer gives ::RBK_SHORT_BUFFER. To ask for the size, pass a null buffer of capacity 0.
 * - **Structs.** Set `size` to `sizeof` the struct, for outputs too; zero in any other field means
 *   its default. A struct from newer headers may have fields that the library does not know. In an
 *   input they must be zero, and in an output they are set to zero.
 * - **Threads.** Separate handles work on separate threads, and so do `const` calls on one handle.
 * @{
 */

/** The major version of these headers. It is also the number in the shared library's name. */
#define RBK_VERSION_MAJOR 1
/** The minor version of these headers, which rises when the interface grows. */
#define RBK_VERSION_MINOR 2
/** The patch version of these headers, which rises when a release only corrects faults. */
#define RBK_VERSION_PATCH 0

/** Returns the version of the linked library, such as `1.2.0`. */
RBK_API const char *rbk_version_string(void);

/** ::RBK_OK, or the kind of failure. rbk_error::reason tells failures of one kind apart. */
typedef int32_t rbk_status;

/** The values of ::rbk_status, each with its key. */
enum {
    RBK_OK = 0,               /**< `ok`: the call succeeded. */
    RBK_INVALID_ARGUMENT = 1, /**< `invalid-argument`: a null pointer or a value out of range. */
    RBK_OUT_OF_MEMORY = 2,    /**< `out-of-memory`: the call may be tried again. */
    RBK_SHORT_BUFFER = 3,     /**< `short-buffer`: the size needed has been reported. */
    RBK_LIMIT = 4,            /**< `limit`: one of the library's stated limits was reached. */
    RBK_UNREADABLE = 5,       /**< `unreadable`: text that does not follow its notation. */
    RBK_AMBIGUOUS = 6,        /**< `ambiguous`: text with more than one reading. */
    RBK_CORRUPT_SAVE = 7,     /**< `corrupt-save`: the bytes are a damaged save, or not a save. */
    RBK_NEWER_SAVE = 8, /**< `newer-save`: the save is in a later format than this library reads. */
    RBK_WRONG_SYSTEM = 9, /**< `wrong-system`: the handle, record or save is of another game. */
    RBK_INVALID_POSITION = 10, /**< `invalid-position`: a position or setup against the rules. */
    RBK_ILLEGAL_MOVE = 11,     /**< `illegal-move`: the rules forbid this move. */
    /** `illegal-action`: the call is not allowed at this point of the game. */
    RBK_ILLEGAL_ACTION = 12,
    RBK_ILLEGAL_ANSWER = 13, /**< `illegal-answer`: not one of the decision's options. */
    RBK_WRONG_PLAYER = 14,   /**< `wrong-player`: it is for someone else to act. */
    RBK_GAME_OVER = 15,      /**< `game-over`: the game has ended. */
    RBK_STALE = 16,          /**< `stale`: a revision or id that is no longer current. */
    RBK_SECRET = 17 /**< `secret`: the call needs something that the viewer does not know. */
};

/** Returns a status's stable key, such as `illegal-move`; `unknown` if it is no status. */
RBK_API const char *rbk_status_key(rbk_status status);

/** Returns one English line for a status. An ::rbk_error says more. */
RBK_API const char *rbk_status_message(rbk_status status);

/**
 * Why a call failed. A call fills this in only if it fails, and only if `size` is set. A caller
 * that does not want the details may pass null.
 */
typedef struct rbk_error {
    uint32_t size;     /**< `sizeof(rbk_error)`, set by the caller. */
    rbk_status status; /**< What the call returned. */
    uint32_t line; /**< The line of the fault in a text, from 1; 0 if it has no place in a text. */
    uint32_t column; /**< The fault's column in characters, from 1; 0 if `line` is 0. */
    uint32_t offset; /**< The fault's offset in bytes. It is meaningful only if `line` is not 0. */
    int32_t subject; /**< The square, id or index that the reason is about; -1 if there is none. */
    char reason[32]; /**< A stable key for the cause, such as `blocked`. */
    char message[200]; /**< The cause as one English line in UTF-8. The wording may change. */
} rbk_error;

/**
 * Where a handle and its copies get their memory. A handle that is made without an allocator uses
 * `realloc` and `free`.
 */
typedef struct rbk_allocator {
    uint32_t size;     /**< `sizeof(rbk_allocator)`. */
    uint32_t reserved; /**< Must be zero. */
    /**
     * Allocates (`block` is null), resizes, or frees (`new_size` is 0), aligning as `malloc` does.
     * On failure it returns null and leaves `block` alone. It must not call the library.
     */
    void *(*resize)(void *user, void *block, size_t old_size, size_t new_size);
    void *user; /**< Passed to `resize`. It must outlive every handle that uses the allocator. */
} rbk_allocator;

/** The rule systems. */
enum {
    RBK_SYSTEM_MAGISTER = 1, /**< `magister` */
    RBK_SYSTEM_SASHAY = 2,   /**< `sashay` */
    RBK_SYSTEM_MASTERY = 3,  /**< `mastery` */
    RBK_SYSTEM_DUEL = 4      /**< `duel` */
};

/** Returns a system's stable key, such as `sashay`; `unknown` if it is no system. */
RBK_API const char *rbk_system_key(int32_t system);

/**
 * Returns a uniformly random number below `bound`, or 0 if `bound` is 0, and advances `*state`. Set
 * `*state` to any seed before the first call. The numbers are the same on every platform. They are
 * predictable, so do not use them for cryptography.
 */
RBK_API uint32_t rbk_random_below(uint64_t *state, uint32_t bound);

/**
 * Returns the length in bytes of the space that starts the `size` bytes of `text`, or 0 if they
 * start with something else. This is what the library's readers take for a space: ASCII's spaces
 * and line ends, the no-break, thin and zero-width spaces that pasted text holds, and the
 * byte-order mark. A front end can use it to split typed commands into words in the same way.
 */
RBK_API size_t rbk_space_length(const char *text, size_t size);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
