/**
 * @file
 * Playing cards that are written as text, with no code of the host's for any card.
 */
#ifndef RULEBOOK_MASTERY_TEXT_H
#define RULEBOOK_MASTERY_TEXT_H

#include <rulebook/mastery/cards.h>
#include <rulebook/mastery/compiler.h>
#include <rulebook/mastery/stack.h>

/* This path also declares the calls that run scripts. */
#include <rulebook/mastery/scripts.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_text Cards as text
 * @ingroup mastery_play
 * Compile a text with rbk_cards_compile(), lay out its cards by name, and push them. The host then
 * only answers decisions and serves ::RBK_STOP_HAND_OFF.
 *
 * A table copies a definition when it first needs it. So its clones, views and saves need no
 * ::rbk_cards, and do not grow with the cards that it never uses.
 * @{
 */

/**
 * Defines the text's masteries on a table, so that players can gain them and
 * rbk_mastery_check_deck_card() refuses them. Laying out a card that grants a mastery defines that
 * one without this call.
 */
RBK_API rbk_status rbk_mastery_load_masteries(rbk_mastery *table, const rbk_cards *cards,
                                              rbk_error *error);

/**
 * Lays out the card that the text defines as `name`, with its abilities, as rbk_mastery_add_card()
 * does. `details` gives its owner and zone. Any other field that is set there replaces the text's
 * value, and flags are added to the text's. To replace a stat with 0, give ::RBK_ZERO_STAT. `id` is
 * optional.
 *
 * A name that the text does not define gives ::RBK_STALE. If it looks like a misspelling of one
 * that it does, the error's `subject` is the statement that defines that one. If the table already
 * has a different definition of the name, it gives ::RBK_ILLEGAL_ACTION.
 *
 * When the card is pushed with no tag, the table resolves it by its text. An Action then goes to
 * the graveyard, an Attack to the intent, and any other card to the field.
 */
RBK_API rbk_status rbk_mastery_add_defined_card(rbk_mastery *table, const rbk_cards *cards,
                                                const char *name, const rbk_card *details,
                                                uint32_t *id, rbk_error *error);

/**
 * Writes what the card or mastery called `name` `says` for players, as rbk_cards_write_summary()
 * does. The four built-in masteries have such a text too. It is empty for any other name of which
 * the table or view has no definition.
 */
RBK_API rbk_status rbk_mastery_write_summary(const rbk_mastery *table, uint32_t name, char *buffer,
                                             size_t capacity, size_t *needed);

/**
 * Says whether a card or ability may be activated now, and what the host should charge for it. It
 * makes the checks of rbk_mastery_check_push(). A card must also be in its player's hand or
 * material deck, unless an ability permits activating it from where it is.
 *
 * `price` is optional. It receives a card's ::RBK_STAT_PRICE or the cost that the permitting
 * ability sets, and for an ability its rbk_ability::amount.
 */
RBK_API rbk_status rbk_mastery_quote(const rbk_mastery *table, const rbk_entry *entry,
                                     int32_t *price, rbk_error *error);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
