/**
 * @file
 * Deck lists, read as players export and type them.
 */
#ifndef RULEBOOK_DECKS_H
#define RULEBOOK_DECKS_H

#include <rulebook/mastery.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup decks Deck lists
 * A list has a card on each line, as `4 Heavy Swing`, `4x Heavy Swing` or `Heavy Swing x4`. It may
 * have a title, comments, and the headings `Main Deck`, `Material Deck` and `Sideboard`. Reading a
 * list finds all its faults at once, so that an editor can show them together.
 * @{
 */

/** A list that has been read. It never changes, so threads may share it. */
typedef struct rbk_deck rbk_deck;

/** The limits on a list. */
enum {
    RBK_LIST_MAX_LINES = 1000, /**< Lines in the text. More give ::RBK_LIMIT. */
    RBK_LIST_MAX_COPIES = 999  /**< The count on one line. A greater one is a fault. */
};

/**
 * Reads `size` bytes of a list, finds its names in `cards`, and checks it against the Standard
 * format. Free the result with rbk_deck_free(). `allocator` is optional.
 *
 * A list with faults is still read, so follow this call with rbk_deck_check(). Only bytes that are
 * not text give ::RBK_UNREADABLE.
 */
RBK_API rbk_status rbk_deck_read(const rbk_cards *cards, const char *text, size_t size,
                                 const rbk_allocator *allocator, rbk_deck **deck, rbk_error *error);

/** Frees a deck. Null is allowed. */
RBK_API void rbk_deck_free(rbk_deck *deck);

/** Succeeds if the list has no fault. Otherwise it fails with the first one. */
RBK_API rbk_status rbk_deck_check(const rbk_deck *deck, rbk_error *error);

/** Returns how many faults the list has. */
RBK_API uint32_t rbk_deck_count_faults(const rbk_deck *deck);

/**
 * Reads a fault, counting from 0 in the order of their lines. Its status is ::RBK_UNREADABLE if the
 * line names nothing that a deck can hold, and ::RBK_INVALID_POSITION if the list breaks a rule of
 * the format. Faults of a whole part, such as too few cards, come last and have that part's first
 * line. The subject of `unknown-card` is the statement that defines the likely card, or -1.
 */
RBK_API rbk_status rbk_deck_get_fault(const rbk_deck *deck, uint32_t index, rbk_error *fault);

/** Writes the list's title, which may be empty. */
RBK_API rbk_status rbk_deck_write_title(const rbk_deck *deck, char *buffer, size_t capacity,
                                        size_t *needed);

/** Returns how many cards are in a part, such as ::RBK_DECK_MAIN. Every copy counts. */
RBK_API uint32_t rbk_deck_count_cards(const rbk_deck *deck, uint32_t part);

/** The copies of one card in one part of a deck. */
typedef struct rbk_deck_row {
    uint32_t size;   /**< `sizeof(rbk_deck_row)`. */
    uint32_t part;   /**< ::RBK_DECK_MAIN, ::RBK_DECK_MATERIAL or ::RBK_DECK_SIDEBOARD. */
    uint32_t copies; /**< The sum of all the lines that name the card in that part. */
    uint32_t line;   /**< The first of those lines, from 1. */
    /** The card's statement in the ::rbk_cards that the list was read with. */
    uint32_t definition;
} rbk_deck_row;

/** Returns how many rows the deck has. A line that is ::RBK_UNREADABLE makes no row. */
RBK_API uint32_t rbk_deck_count_rows(const rbk_deck *deck);

/** Reads a row, counting from 0 in the order of the list. */
RBK_API rbk_status rbk_deck_get_row(const rbk_deck *deck, uint32_t index, rbk_deck_row *row);

/** Writes the name of a row's card, spelled as its definition spells it. */
RBK_API rbk_status rbk_deck_write_name(const rbk_deck *deck, uint32_t index, char *buffer,
                                       size_t capacity, size_t *needed);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
