/**
 * @file
 * Cards written as text, which the table runs with no code of the host's.
 */
#ifndef RULEBOOK_MASTERY_TEXT_H
#define RULEBOOK_MASTERY_TEXT_H

#include <rulebook/mastery/cards.h>
#include <rulebook/mastery/stack.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_text Cards as text
 * @ingroup mastery
 * Compile a text once, lay out its cards by name and push them.
 * The host then only answers decisions and serves ::RBK_STOP_HAND_OFF.
 *
 * A table copies each definition that it comes to need. So its clones, views and saves need no
 * ::rbk_cards, and do not grow with the cards that it never uses.
 * @{
 */

/** A compiled text. It never changes, so threads may share it. */
typedef struct rbk_cards rbk_cards;

/** The limits on a text. One that passes them gives ::RBK_LIMIT. */
enum {
    RBK_CARDS_MAX_BYTES = 16777216, /**< Its size. */
    RBK_CARDS_MAX_DEPTH = 32,       /**< Blocks inside blocks. */
    RBK_CARDS_MAX_NESTING = 12      /**< Sets and conditions inside one another, on one line. */
};

/** The flags of rbk_cards_compile(). */
enum {
    /** The text is a script: it may hold commands as well as definitions, and name any card. */
    RBK_CARDS_SCRIPT = 1
};

/**
 * Compiles `size` bytes of text. `allocator` is optional. A fault gives ::RBK_UNREADABLE, with its
 * line, column and cause, and the word that was probably meant.
 */
RBK_API rbk_status rbk_cards_compile(const char *text, size_t size, uint32_t flags,
                                     const rbk_allocator *allocator, rbk_cards **cards,
                                     rbk_error *error);

/** Frees a compiled text. Null is allowed. */
RBK_API void rbk_cards_free(rbk_cards *cards);

/** Lists the statements that define cards and masteries, in the order of the text. */
RBK_API rbk_status rbk_cards_list_definitions(const rbk_cards *cards, uint32_t *buffer,
                                              size_t capacity, size_t *count);

/** Returns the statement that defines a name, or 0. */
RBK_API uint32_t rbk_cards_find(const rbk_cards *cards, const char *name);

/** Writes the name that a statement defines; for any other statement, the empty text. */
RBK_API rbk_status rbk_cards_write_name(const rbk_cards *cards, uint32_t statement, char *buffer,
                                        size_t capacity, size_t *needed);

/** Writes a statement with its block, as it stands in the text. */
RBK_API rbk_status rbk_cards_write_text(const rbk_cards *cards, uint32_t statement, char *buffer,
                                        size_t capacity, size_t *needed);

/**
 * Defines the text's masteries on a table, so that players can gain them and deck lists refuse
 * them. A card that grants one brings it along anyway.
 */
RBK_API rbk_status rbk_mastery_load_masteries(rbk_mastery *table, const rbk_cards *cards,
                                              rbk_error *error);

/**
 * Brings one definition to a table and lays out nothing, so that a script can summon a token from
 * another text. It fails as rbk_mastery_add_defined_card() does.
 */
RBK_API rbk_status rbk_mastery_load_definition(rbk_mastery *table, const rbk_cards *cards,
                                               const char *name, rbk_error *error);

/**
 * Lays out the card that the text defines as `name`, with its abilities, as rbk_mastery_add_card()
 * does. `details` gives its owner and zone; any other field that it sets replaces the text's, and
 * its flags are added. To replace a stat with 0, give ::RBK_ZERO_STAT. `id` is optional.
 *
 * An unknown name gives ::RBK_STALE. If it is a slip for a defined name, the error's `subject` is
 * that definition. A name that the table knows by another text gives ::RBK_ILLEGAL_ACTION.
 *
 * When such a card is pushed with no tag, the table resolves it. An Action then goes to the
 * graveyard, an Attack to the intent, and any other card to the field.
 */
RBK_API rbk_status rbk_mastery_add_defined_card(rbk_mastery *table, const rbk_cards *cards,
                                                const char *name, const rbk_card *details,
                                                uint32_t *id, rbk_error *error);

/**
 * Says whether a card or ability may be activated, and what the host should charge. It makes the
 * checks of rbk_mastery_check_push(). A card must also be in its player's hand or material deck,
 * or have an ::RBK_ABILITY_PERMIT. An ability's price is its `amount`. `price` is optional.
 */
RBK_API rbk_status rbk_mastery_quote(const rbk_mastery *table, const rbk_entry *entry,
                                     int32_t *price, rbk_error *error);

/** @} */

/**
 * @defgroup mastery_scripts Scripts
 * @ingroup mastery
 * The library reads and checks every statement of a script, and the host runs them one by one. It
 * passes to rbk_mastery_run_command() those that act, add abilities or use the stack. The rest,
 * such as laying out and `expect`, have ::RBK_STATEMENT_HOSTS: the host runs them itself, from what
 * rbk_cards_write_slots() gives. Inside a resolution they reach it as ::RBK_STOP_HAND_OFF.
 *
 * A script calls a card by its name, or by the name whose number is the card's `tag`. `Servant#2`
 * is the second oldest of several.
 * @{
 */

/** The bits of rbk_statement::flags. */
enum {
    RBK_STATEMENT_DEFINITION = 1,  /**< It defines a card or mastery, and is not run. */
    RBK_STATEMENT_HOSTS = 2,       /**< The host runs it. */
    RBK_STATEMENT_INSTRUCTION = 4, /**< It is part of a resolution. */
    RBK_STATEMENT_HAS_BLOCK = 8,   /**< It has a `do`. */
    RBK_STATEMENT_ACTION = 16,     /**< It proposes actions, and so has an outcome. */
    RBK_STATEMENT_MASTERY = 32     /**< What it defines is a mastery. */
};

/** One statement of a text. They count from 1, and each is followed by those of its block. */
typedef struct rbk_statement {
    uint32_t size;   /**< `sizeof(rbk_statement)`. */
    uint32_t line;   /**< Its line in the text. */
    uint32_t parent; /**< The statement whose block it is in, or 0. */
    uint32_t next;   /**< The statement after its block, which may be one past the last. */
    uint32_t flags;  /**< ::RBK_STATEMENT_HOSTS and the like. */
} rbk_statement;

/** Reads a statement; past the last, ::RBK_STALE. */
RBK_API rbk_status rbk_cards_get_statement(const rbk_cards *cards, uint32_t statement,
                                           rbk_statement *info);

/** Writes a statement's words, each on a line. One that was in quotes starts with `"`. */
RBK_API rbk_status rbk_cards_write_words(const rbk_cards *cards, uint32_t statement, char *buffer,
                                         size_t capacity, size_t *needed);

/**
 * Writes what a statement says, for the host that runs it. Each word has a line, as from
 * rbk_cards_write_words(), but after the name of the slot that it fills and a tab. The slot is
 * empty for a word that stands for itself, for a speaker, and for a word that the library
 * evaluates.
 *
 * So `expect hand of A is none` has the slots `ZONE`, `PLAYER` and `VALUE`. The library has checked
 * the statement against its form, and rbk_cards_write_forms() shows each form with its slots.
 */
RBK_API rbk_status rbk_cards_write_slots(const rbk_cards *cards, uint32_t statement, char *buffer,
                                         size_t capacity, size_t *needed);

/** Writes each form of the language on a line: its group, pattern and summary, parted by tabs. */
RBK_API rbk_status rbk_cards_write_forms(char *buffer, size_t capacity, size_t *needed);

/**
 * Runs a command that is neither the host's nor an instruction, as the turn player and with `x`
 * for X. Step next. It fails as the call that it stands for would; a name that means nothing gives
 * ::RBK_UNREADABLE. So may rbk_mastery_step(), for a script's instruction.
 *
 * When one of the host's statements in its block is handed off, the stop has no label, and its
 * `tag` is `first_tag` plus that statement's number. The stop's event has what `you`, `self`, `it`,
 * `target` and X mean in `player`, `source`, `card`, `target` and `amount`. The reply's `amount` is
 * the new X for `let`, and for `if` whether to run the block.
 */
RBK_API rbk_status rbk_mastery_run_command(rbk_mastery *table, const rbk_cards *script,
                                           uint32_t statement, int32_t x, uint32_t first_tag,
                                           rbk_error *error);

/**
 * Applies the clauses of a `card`, `cards` or `set` statement to `*card`, and gives the result in
 * `*filled` for the host to lay out. The two may be the same. `as` and `with` are left to the host.
 * A stat that a clause sets to 0 becomes ::RBK_ZERO_STAT.
 *
 * `meanings` says what `you`, X and the like mean, in the fields that a hand-off's event uses for
 * them. The table only gains the names in the clauses. A name that means nothing gives
 * ::RBK_UNREADABLE, and any other kind of statement ::RBK_INVALID_ARGUMENT.
 */
RBK_API rbk_status rbk_mastery_fill_card(rbk_mastery *table, const rbk_cards *script,
                                         uint32_t statement, const rbk_event *meanings,
                                         const rbk_card *card, rbk_card *filled, rbk_error *error);

/** Finds the card that a script means by a name. If none or several fit, ::RBK_UNREADABLE. */
RBK_API rbk_status rbk_mastery_find_named_card(const rbk_mastery *table, const char *name,
                                               uint32_t *card, rbk_error *error);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
