/**
 * @file
 * Compiling a text of cards, and finding what it defines.
 */
#ifndef RULEBOOK_MASTERY_COMPILER_H
#define RULEBOOK_MASTERY_COMPILER_H

#include <rulebook/mastery/cards.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_compiler Compiling a text
 * @ingroup mastery_play
 * A text is compiled once, apart from any table, and then serves any number of them.
 * @{
 */

/** A compiled text. It never changes, so threads may share it. */
typedef struct rbk_cards rbk_cards;

/** The limits on a text. One that passes them gives ::RBK_LIMIT. */
enum {
    RBK_CARDS_MAX_BYTES = 16777216, /**< Bytes in the text. */
    RBK_CARDS_MAX_DEPTH = 32,       /**< Blocks inside blocks. */
    /** Keywords, counters and statuses that a text or table defines. */
    RBK_CARDS_MAX_KEYWORDS = 512,
    RBK_CARDS_MAX_NESTING = 12 /**< Sets and conditions inside one another, on one line. */
};

/** The flags of rbk_cards_compile(). */
enum {
    /** The text is a script: it may hold commands as well as definitions, and name any card. */
    RBK_CARDS_SCRIPT = 1
};

/**
 * Compiles `size` bytes of text. Free the result with rbk_cards_free(). `flags` is 0 for a text of
 * cards, and `allocator` is optional. A fault gives ::RBK_UNREADABLE, with its line, column and
 * cause, and the word that was probably meant.
 */
RBK_API rbk_status rbk_cards_compile(const char *text, size_t size, uint32_t flags,
                                     const rbk_allocator *allocator, rbk_cards **cards,
                                     rbk_error *error);

/** Frees a compiled text. Null is allowed. */
RBK_API void rbk_cards_free(rbk_cards *cards);

/**
 * Lists the numbers of the statements that define cards and masteries, in the order of the text.
 */
RBK_API rbk_status rbk_cards_list_definitions(const rbk_cards *cards, uint32_t *buffer,
                                              size_t capacity, size_t *count);

/** Returns the number of the statement that defines a name, or 0. */
RBK_API uint32_t rbk_cards_find(const rbk_cards *cards, const char *name);

/** Writes the name that a statement defines; for any other statement, the empty text. */
RBK_API rbk_status rbk_cards_write_name(const rbk_cards *cards, uint32_t statement, char *buffer,
                                        size_t capacity, size_t *needed);

/** Writes a statement with its block, as it stands in the text. */
RBK_API rbk_status rbk_cards_write_text(const rbk_cards *cards, uint32_t statement, char *buffer,
                                        size_t capacity, size_t *needed);

/**
 * Reads the card that a `define card` statement prints; any other statement gives
 * ::RBK_INVALID_ARGUMENT. It has no id, owner or zone, and its names are numbers of the text's own.
 */
RBK_API rbk_status rbk_cards_get_card(const rbk_cards *cards, uint32_t statement, rbk_card *card);

/** Writes one of the names that rbk_cards_get_card() gives; for 0, the empty text. */
RBK_API rbk_status rbk_cards_spell_name(const rbk_cards *cards, uint32_t name, char *buffer,
                                        size_t capacity, size_t *needed);

/**
 * Writes what a definition `says` for players, with a newline between its lines. It may be empty.
 */
RBK_API rbk_status rbk_cards_write_summary(const rbk_cards *cards, uint32_t statement, char *buffer,
                                           size_t capacity, size_t *needed);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
