/* The random host's dice, and the values that it picks with them. */
#ifndef TESTS_MASTERY_RANDOM_VALUES_H
#define TESTS_MASTERY_RANDOM_VALUES_H

#include <rulebook/mastery.h>

#include <stdbool.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Choices come from the bytes while they last, and then from the seed. A copy of the dice makes the
 * same choices again. */
typedef struct dice {
    uint64_t seed;
    const uint8_t *bytes;
    size_t left;
    bool is_discreet;       /* The host sets up no rule that depends on a hidden card. */
    bool is_contrary;       /* It reverses the secret orders that player 2 chooses. */
    uint32_t always, never; /* Options that the table it deals must have, and must lack. */
    const rbk_cards *cards; /* If set, most of its cards are laid out from this text. */
    /* What the host last made or named. It comes back to these, even after they have gone. */
    uint32_t recent_card, recent_ability, recent_entry;
    bool wants_to_activate; /* It has just added an activated ability. */
} dice;

/* Roll once in a statement, since C does not fix the order of calls within an expression. */
uint32_t roll(dice *d, uint32_t bound);
bool one_in(dice *d, uint32_t odds);
uint32_t some_of(dice *d, uint32_t flags);
#define ONE_OF(d, ...)                                                                             \
    ((const uint16_t[]){__VA_ARGS__})[roll(d, sizeof((uint16_t[]){__VA_ARGS__}) / sizeof(uint16_t))]

/* Picks a row of an array whose rows begin with an `int weight`. */
const void *pick_row(dice *d, const void *rows, size_t count, size_t row_size);
#define PICK_ROW(d, rows) pick_row(d, rows, COUNT_OF(rows), sizeof *(rows))

rbk_mastery_info info_of(const rbk_mastery *table);
bool has_gone_cards(const rbk_mastery *table);

#define OWN_MASTERY "Divine Comedy"

/* Lays out a card that the dice's text defines. With no such card, ::RBK_STALE. */
rbk_status add_any_defined_card(rbk_mastery *table, dice *d, const rbk_card *details,
                                rbk_error *error);

/* Interns the keywords, counters and traits that the pickers choose among. */
void intern_words(rbk_mastery *table);

/* Picks a value for a field or an argument. An id is 0 if there is nothing to pick. */
typedef uint32_t picker(const rbk_mastery *table, dice *d);

picker any_card, card_on_field, card_in_hand, card_in_material, card_to_move, any_defender;
picker any_attacker;
picker any_ability, any_entry, any_player, any_mastery, any_status;
picker any_state;
picker any_keyword, any_trait, any_zone, any_counter, any_direction, any_amount, small_amount,
    signed_amount;

#endif
