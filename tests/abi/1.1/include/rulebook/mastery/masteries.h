/**
 * @file
 * Players and their masteries, and the rules that need no table.
 */
#ifndef RULEBOOK_MASTERY_MASTERIES_H
#define RULEBOOK_MASTERY_MASTERIES_H

#include <rulebook/mastery/names.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_masteries Players and masteries
 * @ingroup mastery
 * Who has which mastery, what cards ask about it, and how a host defines its own.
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
    uint32_t size;       /**< `sizeof(rbk_player)`. */
    uint32_t champion;   /**< *Out:* The top card of the lineage, or 0. */
    uint32_t mastery_id; /**< *Out:* New each time a mastery is gained; 0 without one. */
    rbk_name name;       /**< What descriptions call the player; by default `Player 1` and so on. */
    rbk_name mastery;    /**< The player's mastery, or 0. */
    uint16_t direction;  /**< Where it faces; 0 if it has no direction. */
    uint16_t has_lost;   /**< *Out:* 1 once the player has lost. */
} rbk_player;

/** Reads a player; for a number that is not at the table, ::RBK_INVALID_ARGUMENT. */
RBK_API rbk_status rbk_mastery_get_player(const rbk_mastery *table, uint32_t number,
                                          rbk_player *player);

/**
 * Lays out a player's name, mastery and direction, without events. A different mastery starts
 * afresh. A direction of 0 is the starting one, and a mastery without directions ignores it.
 */
RBK_API rbk_status rbk_mastery_set_player(rbk_mastery *table, uint32_t number,
                                          const rbk_player *player, rbk_error *error);

/** Returns 1 if the player's champion unlocks the Bonus of that name, such as ::RBK_NAME_CIEL. */
RBK_API int32_t rbk_mastery_has_bonus(const rbk_mastery *table, uint32_t player, uint32_t bonus);

/** Returns the sheen on the player's Fractured Memories, or 0. Sheen X+ holds from X upwards. */
RBK_API int32_t rbk_mastery_count_sheen(const rbk_mastery *table, uint32_t player);

/** Returns the number of cards with an omen counter in the player's banishment. */
RBK_API uint32_t rbk_mastery_count_omens(const rbk_mastery *table, uint32_t player);

/** Lists a player's omens: all of them if `trait` is 0, else as rbk_mastery_card_is() says. */
RBK_API rbk_status rbk_mastery_list_omens(const rbk_mastery *table, uint32_t player, uint32_t trait,
                                          uint32_t *buffer, size_t capacity, size_t *count);

/** What a mastery is, apart from its abilities. */
typedef struct rbk_definition {
    uint32_t size;       /**< `sizeof(rbk_definition)`. */
    rbk_name name;       /**< Its name. */
    rbk_name class_name; /**< Its class, such as ::RBK_NAME_MAGE. */
    rbk_name type;       /**< Its type, such as ::RBK_NAME_SPELL. */
    uint16_t direction;  /**< Where it faces at first; 0 if it has no direction. */
} rbk_definition;

/**
 * Defines a mastery of the host's. Give it abilities with rbk_mastery_add_ability(); a player who
 * gains it afterwards gets a fresh copy of each. A name defined before gives ::RBK_ILLEGAL_ACTION.
 */
RBK_API rbk_status rbk_mastery_define(rbk_mastery *table, const rbk_definition *definition,
                                      rbk_error *error);

/** Reads the definition of a built-in mastery or one of the host's; ::RBK_STALE if it is none. */
RBK_API rbk_status rbk_mastery_get_definition(const rbk_mastery *table, uint32_t name,
                                              rbk_definition *definition);

/** The parts of a deck list. */
enum {
    RBK_DECK_MAIN = 1,     /**< The main deck. */
    RBK_DECK_MATERIAL = 2, /**< The material deck. */
    RBK_DECK_SIDEBOARD = 3 /**< The sideboard. */
};

/**
 * Checks one line of a deck list: a mastery's card gives ::RBK_ILLEGAL_ACTION in every part.
 * `table` is optional, and adds the masteries that its host has defined.
 */
RBK_API rbk_status rbk_mastery_check_deck_card(const rbk_mastery *table, uint32_t deck,
                                               const char *card_name, rbk_error *error);

/** Returns 1 if a champion of that full name unlocks that Bonus, as `Ciel, Loyal Valet` `Ciel`. */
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
