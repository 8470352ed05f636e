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
 * @ingroup mastery
 * Laying out and reading cards and counters. Laying out takes effect at once, ahead of any actions
 * that wait for a step. It logs nothing, triggers nothing, and is no response to Opportunity.
 * @{
 */

/** The zones, each with its key. The field and lineages go by controller, the others by owner. */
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
    RBK_ZONE_OUTSIDE = 10,   /**< `outside`: unseen and not yet in the game, as a token to be. */
    /**
     * `gone`: a token that left the field, or a loser's card. It can be read until the host next
     * acts on an idle table with no entries; then its id is stale.
     */
    RBK_ZONE_GONE = 11,
    RBK_ZONE_ANY = 12, /**< `any`: for the zones of an ::rbk_ability alone. */
    /** `intent`: attack cards, which join their player's attack and leave after its damage. */
    RBK_ZONE_INTENT = 13
};

/** Returns a zone's stable key; `unknown` if it is no zone. */
RBK_API const char *rbk_zone_key(int32_t zone);

/** The bits of rbk_card::flags. A card that leaves the field keeps only the printed ones. */
enum {
    /** Printed: it stops existing after a move to anywhere but field, stack or intent. */
    RBK_CARD_TOKEN = 1,
    RBK_CARD_FACE_DOWN = 2, /**< The rules see no name, type, element, stat or ability. */
    /** It leaves the field or the intent only for banishment, and the stack only for those. */
    RBK_CARD_EPHEMERAL = 4,
    RBK_CARD_IMMORTAL = 8,   /**< Nothing sends it from the field to the graveyard. */
    RBK_CARD_RESTED = 16,    /**< It is rested, not awake. */
    RBK_CARD_HAS_POWER = 32, /**< Printed: it has a power stat even if `power` is 0. */
    RBK_CARD_HAS_LIFE = 64   /**< Printed: it has a life stat even if `life` is 0. */
};

/** A way to write a stat. */
enum {
    /**
     * A real 0, for the `cost`, `power`, `life` or `level` of an ::rbk_card that is passed in. A
     * plain 0 there means that the card has no such stat, or for a defined card the printed value.
     */
    RBK_ZERO_STAT = -2147483647
};

/** A card or token. Its stats are base values: see @ref mastery_stats. */
typedef struct rbk_card {
    uint32_t size;            /**< `sizeof(rbk_card)`. */
    uint32_t id;              /**< The host's id for it, which never changes. *Out*, when adding. */
    uint32_t alias;           /**< *Out:* Its id in views: a new one with each change of zone. */
    uint32_t tag;             /**< The host's number for the printed card, seen with its name. */
    int32_t cost;             /**< Its reserve cost. */
    int32_t power;            /**< Its power. */
    int32_t life;             /**< Its life; 0 for none, and then no damage is lethal. */
    int32_t damage;           /**< The damage on it, while it is on the field. */
    rbk_name name;            /**< Its full name, such as `Merlin, Kingslayer`. */
    rbk_name element;         /**< Its element. */
    rbk_name types[4];        /**< Such as ::RBK_NAME_ALLY; unused places are 0. */
    rbk_name subtypes[6];     /**< Classes and subtypes, such as ::RBK_NAME_SPECTER. */
    uint16_t owner;           /**< Its owner, who never changes. */
    uint16_t controller;      /**< Its owner, unless it is another's object or in their lineage. */
    uint16_t zone;            /**< Where it is; the main deck by default. */
    uint16_t flags;           /**< ::RBK_CARD_TOKEN and the like. */
    rbk_name mastery_icon;    /**< A mastery whose icon it shows, which has no rules effect. */
    uint16_t direction_icons; /**< The directions it shows, likewise. */
    int32_t level;            /**< A champion's level. */
} rbk_card;

/**
 * Lays out a card at the end of its zone, so a deck is laid out from the top. `id` is optional.
 *
 * A Champion that comes to the field, in this way or any other, tops its owner's lineage. It takes
 * over the damage, counters, effects, timestamp and place in combat of the card it covers, and of
 * its flags only ::RBK_CARD_RESTED.
 * A card named after a mastery gives ::RBK_ILLEGAL_ACTION.
 */
RBK_API rbk_status rbk_mastery_add_card(rbk_mastery *table, const rbk_card *card, uint32_t *id,
                                        rbk_error *error);

/**
 * Changes the card `card->id`. With a new zone it moves there, and loses its counters and effects;
 * ::RBK_ZONE_GONE takes it off the table.
 */
RBK_API rbk_status rbk_mastery_set_card(rbk_mastery *table, const rbk_card *card, rbk_error *error);

/** Reads a card, or gives ::RBK_STALE. The host reads even a face-down one. */
RBK_API rbk_status rbk_mastery_get_card(const rbk_mastery *table, uint32_t id, rbk_card *card);

/** Returns 1 if the card is face up and has `trait` as a type, a subtype or its element. */
RBK_API int32_t rbk_mastery_card_is(const rbk_mastery *table, uint32_t card, uint32_t trait);

/** Returns the id of the card that `viewer` now sees as `alias`, or 0. */
RBK_API uint32_t rbk_mastery_find_card(const rbk_mastery *table, uint32_t viewer, uint32_t alias);

/** Returns how many cards a player has in a zone. A view knows this of hidden zones too. */
RBK_API uint32_t rbk_mastery_count_cards(const rbk_mastery *table, uint32_t player, uint32_t zone);

/** Lists a zone: a deck from the top, others by arrival. Hidden from a view: ::RBK_SECRET. */
RBK_API rbk_status rbk_mastery_list_cards(const rbk_mastery *table, uint32_t player, uint32_t zone,
                                          uint32_t *buffer, size_t capacity, size_t *count);

/**
 * Shuffles a main deck, the same way for the same seed on every platform, and logs it.
 * While actions wait for a step it gives ::RBK_ILLEGAL_ACTION.
 */
RBK_API rbk_status rbk_mastery_shuffle(rbk_mastery *table, uint32_t player, uint64_t seed,
                                       rbk_error *error);

/** Where counters are: the `place` of the functions below, which says what their `id` is. */
enum {
    RBK_ON_CARD = 1,       /**< On the card `id`. */
    RBK_ON_MASTERY = 2,    /**< On the mastery that the player `id` has now. */
    RBK_ON_LAST_KNOWN = 3, /**< On the card `id` just before its latest change of zone. */
    RBK_ON_MASTERY_ID = 4  /**< On the gained mastery `id`; if it is lost, as last known. */
};

/** Returns the number of counters of one kind; 0 if there is no such card or mastery. */
RBK_API int32_t rbk_mastery_count_counters(const rbk_mastery *table, uint32_t place, uint32_t id,
                                           uint32_t counter);

/** Lists the names of the kinds of counter in a place, oldest first. */
RBK_API rbk_status rbk_mastery_list_counters(const rbk_mastery *table, uint32_t place, uint32_t id,
                                             uint32_t *buffer, size_t capacity, size_t *count);

/** Lays out counters ::RBK_ON_CARD or ::RBK_ON_MASTERY; without a mastery, ::RBK_STALE. */
RBK_API rbk_status rbk_mastery_set_counters(rbk_mastery *table, uint32_t place, uint32_t id,
                                            uint32_t counter, int32_t count, rbk_error *error);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
