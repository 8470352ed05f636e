/**
 * @file
 * Cards, zones and counters.
 */
#ifndef RULEBOOK_MASTERY_CARDS_H
#define RULEBOOK_MASTERY_CARDS_H

#include <rulebook/mastery/names.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_cards Cards
 * @ingroup mastery_play
 * Laying out and reading cards and counters. To *lay out* is to set up the table directly, outside
 * the rules. It takes effect at once, ahead of any actions that wait for a step. It logs nothing
 * and triggers nothing, and a player who has Opportunity keeps it.
 * @{
 */

/**
 * The zones, each with its key. A card on the field or in a lineage is listed under the player who
 * controls it, and any other card under its owner.
 */
enum {
    RBK_ZONE_DECK = 1,       /**< `deck`: the main deck, which nobody may see. */
    RBK_ZONE_MATERIAL = 2,   /**< `material`: the material deck, which its owner sees. */
    RBK_ZONE_HAND = 3,       /**< `hand`, which its owner sees. */
    RBK_ZONE_MEMORY = 4,     /**< `memory`, which its owner sees. */
    RBK_ZONE_FIELD = 5,      /**< `field` */
    RBK_ZONE_GRAVEYARD = 6,  /**< `graveyard` */
    RBK_ZONE_BANISHMENT = 7, /**< `banishment` */
    RBK_ZONE_LINEAGE = 8,    /**< `lineage`: the cards under the champion, lowest first. */
    RBK_ZONE_STACK = 9,      /**< `stack`: cards that have been activated. */
    /** `outside`: hidden and not yet in the game, like a token that is about to be summoned. */
    RBK_ZONE_OUTSIDE = 10,
    /**
     * `gone`: a token that has left the field, or a card of a player who has lost. It can still be
     * read until the host next acts on an idle table with an empty stack. After that its id is
     * stale.
     */
    RBK_ZONE_GONE = 11,
    RBK_ZONE_ANY = 12, /**< `any`: every zone, where an ::rbk_ability names one. No card is here. */
    /**
     * `intent`: attack cards that have resolved. They add to their player's attack, and leave once
     * its damage is dealt.
     */
    RBK_ZONE_INTENT = 13,
    /**
     * `loaded`: cards that are loaded into an object. They are no objects themselves, and get here
     * only by ::RBK_EVENT_LOAD.
     */
    RBK_ZONE_LOADED = 14,
    /**
     * `pantheon`: a player's Boons. Only their owner sees their faces until they are
     * ::RBK_STATE_BESTOWED, and from then on their abilities work as they would on the field.
     */
    RBK_ZONE_PANTHEON = 15
};

/** Returns a zone's stable key; `unknown` if it is no zone. */
RBK_API const char *rbk_zone_key(int32_t zone);

/** The bits of rbk_card::flags. A card that leaves the field keeps only those marked "Printed". */
enum {
    /**
     * Printed: it is a token, which is gone once it moves to a zone other than the field, the stack
     * or the intent.
     */
    RBK_CARD_TOKEN = 1,
    /** It is face down, so to the rules it has no name, type, element, stat or ability. */
    RBK_CARD_FACE_DOWN = 2,
    /**
     * It is banished whenever it leaves the field or the intent. It is also banished when it leaves
     * the stack, unless it is going to the field or the intent.
     */
    RBK_CARD_EPHEMERAL = 4,
    /**
     * It does not go from the field to the graveyard, unless the move has
     * ::RBK_FLAG_DESPITE_IMMORTALITY.
     */
    RBK_CARD_IMMORTAL = 8,
    RBK_CARD_RESTED = 16,    /**< It is rested, not awake. */
    RBK_CARD_HAS_POWER = 32, /**< Printed: it has a power stat even if `power` is 0. */
    RBK_CARD_HAS_LIFE = 64   /**< Printed: it has a life stat even if `life` is 0. */
};

/** The bits of rbk_card::printed, which say what its numbers alone cannot. */
enum {
    /**
     * It has a cost even if `cost` is 0. That is a memory cost for a Champion or Regalia, and a
     * reserve cost for any other card.
     */
    RBK_PRINTED_COST = 1,
    RBK_PRINTED_RESERVE = 2,     /**< Its `cost` is a reserve cost, whatever its types. */
    RBK_PRINTED_MEMORY = 4,      /**< Its `cost` is a memory cost, whatever its types. */
    RBK_PRINTED_X = 8,           /**< Its cost is X, which its player chooses. */
    RBK_PRINTED_DURABILITY = 16, /**< It has a durability stat even if `durability` is 0. */
    RBK_PRINTED_IMMORTAL = 32    /**< It keeps ::RBK_CARD_IMMORTAL when it leaves the field. */
};

/** The speeds that can be printed on a card. */
enum {
    RBK_SPEED_SLOW = 1, /**< `slow` */
    RBK_SPEED_FAST = 2  /**< `fast` */
};

/**
 * The bits of rbk_card::states, each with its key. A card loses its states when it changes zone,
 * but those of an activation go with it to the stack, and from there to the field or the intent.
 */
enum {
    RBK_STATE_DISTANT = 1,       /**< `distant`: of a unit, until its controller's turn ends. */
    RBK_STATE_FOSTERED = 2,      /**< `fostered`: of an object. */
    RBK_STATE_IMBUED = 4,        /**< `imbued`: of an activation. */
    RBK_STATE_PREPARED = 8,      /**< `prepared`: of an activation. */
    RBK_STATE_BREWED = 16,       /**< `brewed`: of an activation. */
    RBK_STATE_EMPOWERED = 32,    /**< `empowered`: of an activation. */
    RBK_STATE_STARCALLED = 64,   /**< `starcalled`: of an activation. */
    RBK_STATE_PRESERVED = 128,   /**< `preserved`: of a card in the material deck. */
    RBK_STATE_TRANSFORMED = 256, /**< `transformed`. *Out:* Its back face is up. */
    RBK_STATE_COPIED = 512,      /**< `copied`. *Out:* It has become a copy of another card. */
    RBK_STATE_BESTOWED = 1024    /**< `bestowed`: of a Boon that has been played. */
};

/** A way to write a stat. */
enum {
    /**
     * A real 0, for the `cost`, `power`, `life`, `level` or `durability` of an ::rbk_card that is
     * passed in. A plain 0 there means that the card has no such stat, or for a defined card the
     * printed value.
     */
    RBK_ZERO_STAT = -2147483647
};

/** A card or token. It holds base stats; rbk_mastery_get_stats() adds counters and effects. */
typedef struct rbk_card {
    uint32_t size; /**< `sizeof(rbk_card)`. */
    uint32_t id; /**< Its id, which never changes and is for the host alone. *Out*, when adding. */
    /**
     * *Out:* Its id in views. It gets a new one with each change of zone, so that no player can
     * follow it through a hidden zone.
     */
    uint32_t alias;
    /**
     * A number of the host's choice for the printed card. Whoever can see the card's name can see
     * this too.
     */
    uint32_t tag;
    int32_t cost;         /**< Its reserve cost or its memory cost: see `printed`. */
    int32_t power;        /**< Its power. */
    int32_t life;         /**< Its life. With 0 it has no life stat, and cannot die of damage. */
    int32_t damage;       /**< The damage on it, while it is on the field. */
    rbk_name name;        /**< Its full name, such as `Merlin, Kingslayer`. */
    rbk_name element;     /**< Its element, or the first of several. */
    rbk_name types[4];    /**< Types and supertypes, such as Unique; unused places are 0. */
    rbk_name subtypes[6]; /**< Such as ::RBK_NAME_SPECTER. A class counts here too. */
    uint16_t owner;       /**< Its owner, who never changes. */
    /**
     * The player who controls it. That is its owner, unless it is on another player's field or in
     * their lineage.
     */
    uint16_t controller;
    uint16_t zone;         /**< Where it is; the main deck by default. */
    uint16_t flags;        /**< ::RBK_CARD_TOKEN and the like. */
    rbk_name mastery_icon; /**< A mastery whose icon it shows, which has no rules effect. */
    /** The set of directions whose icons it shows, which have no rules effect. */
    uint16_t direction_icons;
    int32_t level;             /**< A champion's level. */
    int32_t durability;        /**< The durability that is printed on it. */
    rbk_name classes[3];       /**< Such as ::RBK_NAME_MAGE; unused places are 0. */
    rbk_name more_elements[3]; /**< Its elements after the first. */
    rbk_name back;    /**< The name of the definition that is its back face, if it has one. */
    uint16_t printed; /**< ::RBK_PRINTED_MEMORY and the like. */
    uint16_t speed;   /**< ::RBK_SPEED_FAST or ::RBK_SPEED_SLOW; 0 if none is printed. */
    uint16_t states;  /**< ::RBK_STATE_DISTANT and the like. */
} rbk_card;

/**
 * Lays out a card at the end of its zone, so a deck is laid out from the top down. `id` is
 * optional, and receives the card's id. A card with the name of a mastery gives
 * ::RBK_ILLEGAL_ACTION.
 *
 * A Champion that comes to the field, in this way or any other, becomes its owner's champion, and
 * the one before goes under it into the lineage. The new card takes over the old one's damage,
 * counters and effects, its place in combat and in the order of effects, and whether it is rested.
 */
RBK_API rbk_status rbk_mastery_add_card(rbk_mastery *table, const rbk_card *card, uint32_t *id,
                                        rbk_error *error);

/**
 * Replaces the fields of the card `card->id` with those of `card`, so read the card first. Given a
 * new zone it moves there, and loses its counters and effects. ::RBK_ZONE_GONE takes it off the
 * table. Fields beyond `card->size` keep their values.
 */
RBK_API rbk_status rbk_mastery_set_card(rbk_mastery *table, const rbk_card *card, rbk_error *error);

/** Reads a card, or gives ::RBK_STALE. Only a view hides the face of a face-down card. */
RBK_API rbk_status rbk_mastery_get_card(const rbk_mastery *table, uint32_t id, rbk_card *card);

/** Returns 1 if the card is face up and now has `trait` as a type, class, subtype or element. */
RBK_API int32_t rbk_mastery_card_is(const rbk_mastery *table, uint32_t card, uint32_t trait);

/**
 * Turns the id that a card now has in `viewer`'s view into its id on the table; 0 if the viewer
 * sees no such card.
 */
RBK_API uint32_t rbk_mastery_find_card(const rbk_mastery *table, uint32_t viewer, uint32_t alias);

/** Returns how many cards a player has in a zone. A view knows this of hidden zones too. */
RBK_API uint32_t rbk_mastery_count_cards(const rbk_mastery *table, uint32_t player, uint32_t zone);

/**
 * Lists the cards that a player has in a zone: a deck from the top, and any other zone in the order
 * of arrival. On a view, a zone that the viewer cannot see gives ::RBK_SECRET.
 */
RBK_API rbk_status rbk_mastery_list_cards(const rbk_mastery *table, uint32_t player, uint32_t zone,
                                          uint32_t *buffer, size_t capacity, size_t *count);

/**
 * Shuffles a player's main deck, and logs that. The same seed gives the same order on every
 * platform. While proposed actions wait for a step it gives ::RBK_ILLEGAL_ACTION.
 */
RBK_API rbk_status rbk_mastery_shuffle(rbk_mastery *table, uint32_t player, uint64_t seed,
                                       rbk_error *error);

/** Where counters are: the `place` of the functions below, which says what their `id` is. */
enum {
    RBK_ON_CARD = 1,       /**< On the card `id`. */
    RBK_ON_MASTERY = 2,    /**< On the mastery that the player `id` has now. */
    RBK_ON_LAST_KNOWN = 3, /**< On the card `id` just before its latest change of zone. */
    /**
     * On the mastery whose rbk_player::mastery_id is `id`. If its player has lost that mastery,
     * these are the counters that it last had.
     */
    RBK_ON_MASTERY_ID = 4
};

/** Returns the number of counters of one kind; 0 if there is no such card or mastery. */
RBK_API int32_t rbk_mastery_count_counters(const rbk_mastery *table, uint32_t place, uint32_t id,
                                           uint32_t counter);

/** Lists the names of the kinds of counter in a place, oldest first. */
RBK_API rbk_status rbk_mastery_list_counters(const rbk_mastery *table, uint32_t place, uint32_t id,
                                             uint32_t *buffer, size_t capacity, size_t *count);

/**
 * Lays out counters, so that a place has `count` of that kind. `place` is ::RBK_ON_CARD or
 * ::RBK_ON_MASTERY. A player who has no mastery gives ::RBK_STALE.
 */
RBK_API rbk_status rbk_mastery_set_counters(rbk_mastery *table, uint32_t place, uint32_t id,
                                            uint32_t counter, int32_t count, rbk_error *error);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
