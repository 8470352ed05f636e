/**
 * @file
 * Abilities, replacement effects and continuous effects, written as structs.
 */
#ifndef RULEBOOK_MASTERY_BY_HAND_ABILITIES_H
#define RULEBOOK_MASTERY_BY_HAND_ABILITIES_H

#include <rulebook/mastery/names.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_ability_structs Abilities as structs
 * @ingroup mastery_by_hand
 * An ::rbk_ability says when an ability applies. The table carries out replacements and continuous
 * effects from that alone. What a trigger or an activated ability does is the host's code: see @ref
 * mastery_resolutions.
 * @{
 */

/**
 * The kinds of ability, each with its key. A card, event or action "fits" if it passes the
 * ability's filters. The kinds from ::RBK_ABILITY_FORBID on are replacement effects, which change
 * an action that fits before it happens.
 */
enum {
    /** `static`: a keyword such as Taunt, named by `label`. rbk_mastery_has_keyword() finds it. */
    RBK_ABILITY_STATIC = 1,
    RBK_ABILITY_TRIGGERED = 2, /**< `triggered`: it triggers on each event that fits. */
    RBK_ABILITY_ACTIVATED = 3, /**< `activated`: rbk_mastery_push() puts it on the stack. */
    /**
     * `silence`: the cards that fit lose their abilities. This kind, `change`, `set-base` and
     * `swap` cover the cards in the zone `from`, which is the field by default.
     */
    RBK_ABILITY_SILENCE = 4,
    /** `power`: an attack whose attacker fits gets `amount` more power. It changes no stat. */
    RBK_ABILITY_POWER = 5,
    /**
     * `repeat`: on an event that fits, the triggers that its controller's cards have about
     * themselves (::RBK_WHO_SELF) trigger once more, as for "your On Hit abilities trigger an
     * additional time".
     */
    RBK_ABILITY_REPEAT = 6,
    /** `change`: the cards that fit get `amount` more of each of `stats`. */
    RBK_ABILITY_CHANGE = 7,
    /** `set-base`: the cards that fit have `amount` as the base value of each of `stats`. */
    RBK_ABILITY_SET_BASE = 8,
    RBK_ABILITY_SWAP = 9, /**< `swap`: the cards that fit have their power and life swapped. */
    /**
     * `permit`: its controller may activate the cards that fit from the zone `from`. With
     * ::RBK_STAT_COST in `stats` they then cost `amount`.
     */
    RBK_ABILITY_PERMIT = 10,
    /**
     * `alter`: it changes the types, classes, elements, name or controller of the cards that fit,
     * or enables elements. Only a text can make one.
     */
    RBK_ABILITY_ALTER = 11,
    /** `cost`: it changes how something is paid for. Only a text can make one. */
    RBK_ABILITY_COST = 15,

    /**
     * `forbid`: the action does not happen. This applies before any other replacement. With the
     * `event` ::RBK_EVENT_ACTIVATE, the cards that fit cannot be pushed.
     */
    RBK_ABILITY_FORBID = 16,
    /** `prevent`: each time, `amount` of the damage is prevented; with 0, all of it. */
    RBK_ABILITY_PREVENT = 17,
    /** `shield`: damage is prevented until `amount` has been prevented in all. */
    RBK_ABILITY_SHIELD = 18,
    /** `add`: `amount`, which may be negative, is added to the action's amount. */
    RBK_ABILITY_ADD = 19,
    RBK_ABILITY_MULTIPLY = 20, /**< `multiply`: the action's amount is multiplied by `amount`. */
    RBK_ABILITY_REDIRECT = 21, /**< `redirect`: a move or draw goes to `destination` instead. */
    RBK_ABILITY_ASK_HOST = 22, /**< `ask-host`: the table stops with ::RBK_STOP_REPLACE. */
    /** `prevent-all-but`: each time, all but `amount` of the damage is prevented. */
    RBK_ABILITY_PREVENT_ALL_BUT = 23,
    RBK_ABILITY_ENTER_RESTED = 24, /**< `enter-rested`: a move to the field arrives rested. */
    /** `enter-with`: a card enters the field with `amount` more counters of the kind `counter`. */
    RBK_ABILITY_ENTER_WITH = 25,
    /**
     * `tax`: declaring an attack costs `amount` more reserve. Its `event` is `attack` or `wield`.
     */
    RBK_ABILITY_TAX = 26,
    /** `allow`: an object that is no unit may `attack`, or one that is no champion may `wield`. */
    RBK_ABILITY_ALLOW = 27,
    RBK_ABILITY_COMPEL = 28, /**< `compel`: a unit must `attack` if it can. */
    /** `instead`: the action does not happen, and the block of the ability's text runs at once. */
    RBK_ABILITY_INSTEAD = 29,
    /** `amend`: the action happens, to the card or for the player that the ability's text names. */
    RBK_ABILITY_AMEND = 30,
    RBK_ABILITY_UNPREVENTABLE = 31, /**< `unpreventable`: the damage cannot be prevented. */
    /** `limit-influence`: at ::RBK_EVENT_END_TURN the turn player discards down to `amount`. */
    RBK_ABILITY_LIMIT_INFLUENCE = 32
};

/** Returns an ability kind's stable key; `unknown` if it is none. */
RBK_API const char *rbk_ability_key(int32_t kind);

/** Whose card or event fits a filter, as the ability's controller sees it. */
enum {
    RBK_WHO_ANY = 0,     /**< Anyone's. */
    RBK_WHO_SELF = 1,    /**< The card that has the ability. */
    RBK_WHO_YOU = 2,     /**< The controller's. */
    RBK_WHO_OPPONENT = 3 /**< Another player's. */
};

/** How long an ability lasts. One that a card was given also ends when the card changes zone. */
enum {
    /** It has no end. An ability of a card that lasts so counts as printed on the card. */
    RBK_UNTIL_REMOVED = 0,
    RBK_UNTIL_END_OF_COMBAT = 1, /**< Until ::RBK_EVENT_END_COMBAT, or the turn's end. */
    RBK_UNTIL_END_OF_TURN = 2,   /**< Until ::RBK_EVENT_END_TURN. */
    RBK_UNTIL_MOVED = 3,         /**< Until its holder changes zone. */
    RBK_UNTIL_NEXT_TURN = 4,     /**< Until the next turn of rbk_ability::whose_turn begins. */
    /**
     * Until the next turn of rbk_ability::whose_turn ends. Once that turn has begun, the ability's
     * duration reads as ::RBK_UNTIL_END_OF_TURN.
     */
    RBK_UNTIL_END_OF_NEXT_TURN = 5,
    /** Until the condition after `as long as` in its text first fails. */
    RBK_UNTIL_CONDITION_FAILS = 6,
    /** As ::RBK_UNTIL_END_OF_NEXT_TURN, but it does nothing before that turn has begun. */
    RBK_UNTIL_END_OF_AWAITED_TURN = 7
};

/** What rbk_ability::amount is multiplied by, each time that it is needed. */
enum {
    RBK_PER_COUNTER = 1, /**< The counters of the kind `counter` on the card affected. */
    /** The counters of the kind `counter` on its controller's mastery. */
    RBK_PER_MASTERY_COUNTER = 2,
    /**
     * Its controller's omens. If `counter` is set, it names a type, and only omens of that type
     * count.
     */
    RBK_PER_OMEN = 3,
    /** The number of different reserve costs among the omens that ::RBK_PER_OMEN counts. */
    RBK_PER_OMEN_COST = 4,
    RBK_PER_TEXT = 5 /**< *Out:* The number that the ability's text gives. */
};

/** The bits of rbk_ability::needs_shared: what its card must share with the champion. */
enum {
    /**
     * Class Bonus: a class. The classes are Assassin, Cleric, Guardian, Mage, Ranger, Spirit, Tamer
     * and Warrior.
     */
    RBK_SHARED_CLASS = 1,
    RBK_SHARED_ELEMENT = 2 /**< Element Bonus: the element of any Champion of the lineage. */
};

/** The bits of rbk_ability::flags. */
enum {
    RBK_ABILITY_FLAG_OPTIONAL = 1,    /**< "You may": its controller is asked as it resolves. */
    RBK_ABILITY_FLAG_UNNEGATABLE = 2, /**< Its entries cannot be negated. */
    RBK_ABILITY_FLAG_TARGETED = 4,    /**< Stacking the trigger stops with ::RBK_STOP_TARGET. */
    /**
     * Before it triggers the table stops with ::RBK_STOP_CONFIRM, so that the host can test a
     * condition.
     */
    RBK_ABILITY_FLAG_CONDITIONAL = 8,
    RBK_ABILITY_FLAG_GRANTED = 16,       /**< "Your champion has": the champion is its source. */
    RBK_ABILITY_FLAG_ONCE = 32,          /**< It is removed after one use. */
    RBK_ABILITY_FLAG_ONCE_PER_TURN = 64, /**< It can be used once in each turn. */
    /**
     * It can be activated only in its controller's turn, with an empty stack and outside combat.
     */
    RBK_ABILITY_FLAG_SLOW = 128,
    /** Of simultaneous events, or the cards of one mill or draw, only the first triggers it. */
    RBK_ABILITY_FLAG_ONE_OR_MORE = 256,
    /**
     * An Inherited Effect: a champion has it while the card `holder` is in that champion's lineage,
     * or is the champion.
     */
    RBK_ABILITY_FLAG_INHERITED = 512,
    /**
     * The effect covers only the cards that fit when it is added, as for "allies you control get +1
     * power". The table adds a separate effect for each of those cards, with consecutive ids, and
     * counts `per` at once. So each card has a shield of its own to use up.
     */
    RBK_ABILITY_FLAG_FIXED = 1024,
    /**
     * "When damage is prevented this way": each time that the replacement applies it also triggers.
     * The entry's `amount` is the size of the change.
     */
    RBK_ABILITY_FLAG_REFLEXIVE = 2048,
    /** A card that is activated by this ::RBK_ABILITY_PERMIT becomes ephemeral. */
    RBK_ABILITY_FLAG_EPHEMERAL = 4096,
    RBK_ABILITY_FLAG_SPELL = 8192 /**< "As a Spell": it cannot target a card with Spellshroud. */
};

/**
 * An ability or effect. Set `holder` for a card's ability, `mastery` for a mastery's, or
 * `controller` for an effect that belongs to neither, such as one that a resolution leaves behind.
 *
 * A *filter* says which events or cards the ability applies to. A *restriction* says when it works
 * at all. One that is left at 0 always holds. For example:
 *
 * | Text | Fields |
 * |---|---|
 * | On Enter | `event` enter, `subject` self |
 * | On Ally Kill | `event` kill, `agent` self, `type` Ally |
 * | At the beginning of your end phase | `event` end-phase, `subject` you |
 * | Sheen 8+ | `needs_mastery` Fractured Memories, `needs_counter` sheen, `needs_count` 8 |
 * | Prevent the next 2 damage to a unit | `kind` shield, `event` damage, `card`, `amount` 2 |
 * | Banish it instead of dying | `kind` redirect, `event` move, `from`, `to`, `destination` |
 */
typedef struct rbk_ability {
    uint32_t size;   /**< `sizeof(rbk_ability)`. */
    uint32_t id;     /**< *Out:* Its id. */
    uint32_t holder; /**< The card that has it. */
    /**
     * Filter: it applies only to this card, or to events that happen to it. An effect with neither
     * `holder` nor `mastery` ends when this card changes zone.
     */
    uint32_t card;
    /** A number of the host's choice, which tells it at a stop what the ability does. */
    uint32_t tag;
    int32_t amount; /**< Its number, whose meaning depends on `kind`. */
    /**
     * Restriction: its controller's mastery has at least this many counters of the kind
     * `needs_counter`.
     */
    int32_t needs_count;
    uint32_t uses;          /**< *Out:* How often it has been activated, triggered or applied. */
    uint32_t with_flags;    /**< Filter: the event has all these, such as ::RBK_FLAG_COMBAT. */
    uint32_t without_flags; /**< Filter: the event has none of these flags. */
    uint16_t kind;          /**< ::RBK_ABILITY_TRIGGERED and the like. */
    uint16_t flags;         /**< ::RBK_ABILITY_FLAG_OPTIONAL and the like. */
    rbk_name label;         /**< What descriptions call it. */
    rbk_name mastery;       /**< The mastery that has it. */
    /** The player whose effect it is. *Out*, if a card or a mastery has the ability. */
    uint16_t controller;
    uint16_t zone;     /**< Where its holder must be; the field by default. */
    uint16_t duration; /**< ::RBK_UNTIL_REMOVED and the like. */
    uint16_t event;    /**< The kind of event that it triggers on, repeats or replaces. */
    /** Filter: whose card the event happens to, or which player: ::RBK_WHO_SELF or the like. */
    uint16_t subject;
    /**
     * Filter: whose card is the event's source: ::RBK_WHO_SELF or the like. For an event with no
     * source, it tests the controller of the entry that is resolving.
     */
    uint16_t agent;
    rbk_name type;    /**< Filter: the card has this type, subtype or element. */
    rbk_name subtype; /**< Filter: the card also has this type, subtype or element. */
    rbk_name except;  /**< Filter: the card does not have this type, subtype or element. */
    rbk_name about; /**< Filter: the event has this name as its `counter`, `mastery` or `label`. */
    uint16_t from;  /**< Filter: the event starts from this zone or direction. */
    uint16_t to;    /**< Filter: the event ends in this zone or direction. */
    rbk_name needs_bonus;   /**< Restriction: its controller has this Name Bonus. */
    rbk_name needs_mastery; /**< Restriction: the controller has this mastery. */
    rbk_name needs_counter; /**< The kind of counter for `needs_count`. */
    uint16_t needs_facing;  /**< Restriction: the mastery faces one of this set of directions. */
    /** Restriction: its holder has a counter of this kind, such as `omen`. */
    rbk_name needs_marker;
    /**
     * A kind of counter on the card that the ability applies to. A trigger's rbk_entry::amount is
     * how many of them that card has, or had before it moved. A replacement applies only if the
     * card has one, and removes it, as for a bulwark counter. A continuous effect covers only the
     * cards that have one.
     */
    rbk_name card_counter;
    uint16_t destination; /**< The zone for ::RBK_ABILITY_REDIRECT. */
    uint16_t modes;       /**< "Choose one": a trigger's number of modes, up to 16. */
    uint32_t source;      /**< The card that made an effect, and is the source of its triggers. */
    uint16_t stats;       /**< The stats that it changes: ::RBK_STAT_POWER and the like. */
    uint16_t per;         /**< What `amount` is multiplied by: ::RBK_PER_OMEN or the like; or 0. */
    rbk_name counter;     /**< The kind of counter that `per` counts, or that a card enters with. */
    uint16_t needs_level; /**< Restriction: Level N+, up to 255. */
    uint16_t needs_shared; /**< Restriction: ::RBK_SHARED_CLASS and the like. */
    uint16_t whose_turn;   /**< Whose next turn `duration` means; its controller's by default. */
    /**
     * If this is set, the ability is given to other cards, as in "allies you control have Taunt".
     * Whichever cards are in this zone and pass the three fields below have it, for as long as they
     * do. A keyword, trigger, activated ability or replacement can be given.
     */
    uint16_t given_zone;
    uint16_t given_who;     /**< Whose cards it is given to: ::RBK_WHO_YOU or the like. */
    rbk_name given_type;    /**< It is given only to cards with this type, subtype or element. */
    rbk_name given_marker;  /**< It is given only to cards with a counter of this kind. */
    uint16_t least_targets; /**< The fewest targets that its entries need; 0 for "up to". */
    uint16_t most_targets;  /**< The most targets that its entries may have: see ::rbk_entry. */
    /** Whose cards it may target: ::RBK_WHO_YOU or the like; anyone's by default. */
    uint16_t target_who;
    uint16_t target_zone;   /**< The zone that a target must be in; the field by default. */
    rbk_name target_type;   /**< A type, subtype or element that a target must have. */
    rbk_name target_except; /**< A type, subtype or element that a target must not have. */
} rbk_ability;

/**
 * Adds an ability or effect, without waiting for a step. `id` is optional, and receives its id. If
 * `mastery` is set, the ability becomes part of that mastery, which the host must have defined.
 * `id` then receives 0, since only the copies that players gain have ids.
 */
RBK_API rbk_status rbk_mastery_add_ability(rbk_mastery *table, const rbk_ability *ability,
                                           uint32_t *id, rbk_error *error);

/** Removes an ability or effect. Its entries stay on the stack. */
RBK_API rbk_status rbk_mastery_remove_ability(rbk_mastery *table, uint32_t id, rbk_error *error);

/** Reads an ability, or gives ::RBK_STALE. A shield's `amount` is what remains of it. */
RBK_API rbk_status rbk_mastery_get_ability(const rbk_mastery *table, uint32_t id,
                                           rbk_ability *ability);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
