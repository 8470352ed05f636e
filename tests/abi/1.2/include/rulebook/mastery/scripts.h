/**
 * @file
 * Running scripts, which set up a situation on a table and play it through.
 */
#ifndef RULEBOOK_MASTERY_SCRIPTS_H
#define RULEBOOK_MASTERY_SCRIPTS_H

#include <rulebook/mastery/cards.h>
#include <rulebook/mastery/compiler.h>
#include <rulebook/mastery/events.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_scripts Running scripts
 * @ingroup mastery
 * Only a program that runs scripts, as `rulebook script` does, needs these calls.
 *
 * Compile a script with ::RBK_CARDS_SCRIPT, which checks every statement, and then run its
 * statements one by one. Pass those that act, add abilities or use the stack to
 * rbk_mastery_run_command(). The rest, such as laying out and `expect`, have ::RBK_STATEMENT_HOSTS:
 * the host runs them itself, from what rbk_cards_write_slots() gives. When one of those is inside a
 * resolution, it reaches the host as ::RBK_STOP_HAND_OFF.
 *
 * A script calls a card by its name, or by a nickname, which the host interns and stores as the
 * card's `tag`. If several cards have the name, `Servant#2` means the second oldest.
 * @{
 */

/** The bits of rbk_statement::flags. */
enum {
    RBK_STATEMENT_DEFINITION = 1, /**< It defines a card or mastery, and is not run. */
    RBK_STATEMENT_HOSTS = 2,      /**< The host runs it, not rbk_mastery_run_command(). */
    /** It is in the block of an ability or resolution, which runs it. */
    RBK_STATEMENT_INSTRUCTION = 4,
    RBK_STATEMENT_HAS_BLOCK = 8, /**< It ends in `do`, and has a block of statements. */
    RBK_STATEMENT_ACTION = 16,   /**< It proposes actions, and so has an outcome. */
    RBK_STATEMENT_MASTERY = 32   /**< What it defines is a mastery. */
};

/**
 * One statement of a text. Statements are numbered from 1 in the order of the text, so those of a
 * block follow the statement that opens it.
 */
typedef struct rbk_statement {
    uint32_t size;   /**< `sizeof(rbk_statement)`. */
    uint32_t line;   /**< Its line in the text. */
    uint32_t parent; /**< The statement whose block it is in, or 0. */
    uint32_t next;   /**< The statement after its block, which may be one past the last. */
    uint32_t flags;  /**< ::RBK_STATEMENT_HOSTS and the like. */
} rbk_statement;

/** Reads a statement. A number past the last gives ::RBK_STALE. */
RBK_API rbk_status rbk_cards_get_statement(const rbk_cards *cards, uint32_t statement,
                                           rbk_statement *info);

/** Writes a statement's words, each on a line. One that was in quotes starts with `"`. */
RBK_API rbk_status rbk_cards_write_words(const rbk_cards *cards, uint32_t statement, char *buffer,
                                         size_t capacity, size_t *needed);

/**
 * Writes a statement's words with the part that each plays, so that the host need not parse it.
 * Each line has the name of a slot, a tab, and a word as rbk_cards_write_words() writes it. For
 * example, `expect hand of A is none` fills the slots `ZONE`, `PLAYER` and `VALUE`.
 * rbk_cards_write_forms() shows the slots of every form.
 *
 * The slot's name is empty for a fixed word of the form, such as `expect`, for the player or card
 * before a colon, and for a word of a phrase that the library evaluates itself.
 */
RBK_API rbk_status rbk_cards_write_slots(const rbk_cards *cards, uint32_t statement, char *buffer,
                                         size_t capacity, size_t *needed);

/**
 * Writes each form that a statement can take on a line of its own: the form's group, its pattern
 * and a summary, parted by tabs.
 */
RBK_API rbk_status rbk_cards_write_forms(char *buffer, size_t capacity, size_t *needed);

/**
 * Runs a statement that has neither ::RBK_STATEMENT_HOSTS nor ::RBK_STATEMENT_INSTRUCTION. In it,
 * `you` is the turn player and X is `x`. Step next. It fails as the call that the command stands
 * for would. A name that means nothing on the table gives ::RBK_UNREADABLE, here or, if it is in
 * the command's block, from a later rbk_mastery_step().
 *
 * The block may hold statements that the host runs. On reaching one, the table stops with an
 * ::RBK_STOP_HAND_OFF that has no label, and whose `tag` is `first_tag` plus the statement's
 * number. The stop's event says what the statement's pronouns mean: `player` is `you`, `source` is
 * `self`, `card` is `it`, `target` is `target`, and `amount` is X. For a `let`, reply with the new
 * X as `amount`. For an `if`, reply with an `amount` of 1 to run its block, or 0 to skip it.
 */
RBK_API rbk_status rbk_mastery_run_command(rbk_mastery *table, const rbk_cards *script,
                                           uint32_t statement, int32_t x, uint32_t first_tag,
                                           rbk_error *error);

/**
 * Applies the clauses of a `card`, `cards` or `set` statement to `*card`, and gives the result in
 * `*filled` for the host to lay out. The two may be the same struct. A stat that a clause sets to 0
 * becomes ::RBK_ZERO_STAT. The clauses `as` and `with` are left to the host.
 *
 * `meanings` says what `you`, X and the other pronouns mean, in the fields that
 * rbk_mastery_run_command() describes. The names in the clauses are interned, and the table changes
 * in no other way. A name that means nothing gives ::RBK_UNREADABLE, and any other kind of
 * statement gives ::RBK_INVALID_ARGUMENT.
 */
RBK_API rbk_status rbk_mastery_fill_card(rbk_mastery *table, const rbk_cards *script,
                                         uint32_t statement, const rbk_event *meanings,
                                         const rbk_card *card, rbk_card *filled, rbk_error *error);

/** Finds the card that a script means by a name. If none or several fit, ::RBK_UNREADABLE. */
RBK_API rbk_status rbk_mastery_find_named_card(const rbk_mastery *table, const char *name,
                                               uint32_t *card, rbk_error *error);

/**
 * Copies the definition of `name` to a table and lays out nothing, so that a script can summon a
 * token that another text defines. It fails as rbk_mastery_add_defined_card() does.
 */
RBK_API rbk_status rbk_mastery_load_definition(rbk_mastery *table, const rbk_cards *cards,
                                               const char *name, rbk_error *error);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
