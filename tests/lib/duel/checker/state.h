/* What the checker may know of a duel by looking at its table.
 * Nothing here asks the library what is allowed. */
#ifndef TESTS_DUEL_CHECKER_STATE_H
#define TESTS_DUEL_CHECKER_STATE_H

#include <rulebook/mastery.h>

#include <stdbool.h>

enum {
    MOST_CARDS = 128 /* In one zone, or entries on the stack. */
};

typedef struct pile {
    size_t count;
    uint32_t cards[MOST_CARDS];
} pile;

/* Runs the next statement with `card` set to each card of a pile. Leave it by `return`, not
 * `break`. */
#define FOR_EACH_OF(card, cards_)                                                                  \
    for (pile card##_left = (cards_); card##_left.count; card##_left.count = 0)                    \
        for (uint32_t card##_at = 0, (card) = 0;                                                   \
             card##_at < card##_left.count && ((card) = card##_left.cards[card##_at], true);       \
             card##_at++)

typedef struct spelling {
    char text[RBK_MASTERY_MAX_NAME_BYTES + 1];
} spelling;

/* The table that all the functions below read. */
extern const rbk_mastery *table;

uint32_t opponent(uint32_t player);
uint32_t turn_number(void);
uint32_t turn_player(void);
uint32_t phase(void);
rbk_player player_of(uint32_t player);
uint32_t champion(uint32_t player);
bool is_in_combat(void);

/* Both roles are cleared once the damage is dealt, before its triggers resolve. */
uint32_t attacker(void);
pile defenders(void);

pile stack(void); /* Its entries, from the top. */
rbk_entry entry_of(uint32_t id);
pile zone(uint32_t player, uint32_t which);
bool holds(pile cards, uint32_t card);

rbk_card card_of(uint32_t card);
rbk_stats stats_of(uint32_t card);
bool spells(rbk_name name, const char *text);
spelling spell(rbk_name name);
bool is_named(uint32_t card, const char *name);
bool is(uint32_t card, const char *trait);
bool has(uint32_t card, const char *keyword);
int keyword_number(uint32_t card, const char *keyword);
int counters(uint32_t card, const char *kind);
bool is_awake(uint32_t card);
bool is_unit(uint32_t card);
bool is_loaded(uint32_t card);
bool is_preserved(uint32_t card);
int level(uint32_t player);
int count_named(uint32_t player, const char *name); /* Among the player's objects. */
int count_with(uint32_t player, uint32_t which_zone, const char *trait);
bool has_printed_element(uint32_t card, const char *element);

/* Whether a Champion card of the player's lineage has an element printed on it. */
bool lineage_has(uint32_t player, const char *element);

#endif
