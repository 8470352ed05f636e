/**
 * @file
 * Players and their masteries, and the rules that need no table.
 */
#ifndef RULEBOOK_MASTERY_MASTERIES_H
#define RULEBOOK_MASTERY_MASTERIES_H

#include <rulebook/mastery/names.h>

/* This path also declares the calls that define a mastery by hand. */
#include <rulebook/mastery/by_hand/masteries.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_masteries Players and masteries
 * @ingroup mastery_play
 * Who has which mastery, and what cards ask about it.
 * @{
 */

/** The directions, each with its key. They are bits, so that several make a set. */
enum {
    RBK_NORTH = 1, /**< `north` */
    RBK_EAST = 2,  /**< `east` */
    RBK_SOUTH = 4, /**< `south` */
    RBK_WEST = 8   /**< `west` */
};

/** A player. */
typedef struct rbk_player {
    uint32_t size;     /**< `sizeof(rbk_player)`. */
    uint32_t champion; /**< *Out:* The player's champion, which tops the lineage; or 0. */
    /**
     * *Out:* An id for the player's mastery, which is new each time that one is gained; 0 without
     * one.
     */
    uint32_t mastery_id;
    rbk_name name;      /**< What descriptions call the player; by default `Player 1` and so on. */
    rbk_name mastery;   /**< The player's mastery, or 0. */
    uint16_t direction; /**< Where the mastery faces; 0 if it has no direction. */
    uint16_t has_lost;  /**< *Out:* 1 once the player has lost. */
} rbk_player;

/** Reads a player; for a number that is not at the table, ::RBK_INVALID_ARGUMENT. */
RBK_API rbk_status rbk_mastery_get_player(const rbk_mastery *table, uint32_t number,
                                          rbk_player *player);

/**
 * Lays out a player's name, mastery and direction, and logs nothing. If the mastery is not the one
 * that the player has, it starts with no counters. A `direction` of 0 means the one that the
 * mastery faces at first. A mastery that has no directions ignores `direction`.
 */
RBK_API rbk_status rbk_mastery_set_player(rbk_mastery *table, uint32_t number,
                                          const rbk_player *player, rbk_error *error);

/**
 * Returns 1 if the player has a Name Bonus, such as Ciel Bonus for ::RBK_NAME_CIEL. They have it
 * while their champion's name, up to its comma, is `bonus`.
 */
RBK_API int32_t rbk_mastery_has_bonus(const rbk_mastery *table, uint32_t player, uint32_t bonus);

/** Returns the sheen counters on the player's Fractured Memories; 0 without that mastery. */
RBK_API int32_t rbk_mastery_count_sheen(const rbk_mastery *table, uint32_t player);

/** Returns the number of cards with an omen counter in the player's banishment. */
RBK_API uint32_t rbk_mastery_count_omens(const rbk_mastery *table, uint32_t player);

/**
 * Lists a player's omens. Unless `trait` is 0, it lists only those with that type, subtype or
 * element.
 */
RBK_API rbk_status rbk_mastery_list_omens(const rbk_mastery *table, uint32_t player, uint32_t trait,
                                          uint32_t *buffer, size_t capacity, size_t *count);

/** The parts of a deck list. */
enum {
    RBK_DECK_MAIN = 1,     /**< The main deck. */
    RBK_DECK_MATERIAL = 2, /**< The material deck. */
    RBK_DECK_SIDEBOARD = 3 /**< The sideboard. */
};

/**
 * Checks one line of a deck list, in the part `deck`. The card that pictures a mastery is illegal
 * in every part, and gives ::RBK_ILLEGAL_ACTION. `table` is optional: with it, the masteries that
 * are defined there are refused as well as the built-in ones.
 */
RBK_API rbk_status rbk_mastery_check_deck_card(const rbk_mastery *table, uint32_t deck,
                                               const char *card_name, rbk_error *error);

/**
 * Returns 1 if a champion of that full name gives that Name Bonus. For example, `Ciel, Loyal Valet`
 * gives `Ciel`.
 */
RBK_API int32_t rbk_name_has_bonus(const char *champion_name, const char *bonus);

/** Returns the power that Servile Possessions adds for a number of omens: 0 to 3. */
RBK_API int32_t rbk_omen_power(uint32_t omens);

/** Returns the cards that Servile Possessions draws for a number of omens: 0 or 1. */
RBK_API int32_t rbk_omen_draws(uint32_t omens);

/** Returns a direction's stable key; `none` for 0, and `unknown` for anything else. */
RBK_API const char *rbk_direction_key(int32_t direction);

/** Returns the next direction clockwise; 0 if `direction` is not one direction. */
RBK_API int32_t rbk_direction_clockwise(int32_t direction);

/** Returns the opposite direction; 0 if `direction` is not one direction. */
RBK_API int32_t rbk_direction_opposite(int32_t direction);

/** Returns 1 if two directions are adjacent. */
RBK_API int32_t rbk_direction_is_adjacent(int32_t direction, int32_t other);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
