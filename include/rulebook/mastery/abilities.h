/**
 * @file
 * Abilities, replacement effects and continuous effects.
 */
#ifndef RULEBOOK_MASTERY_ABILITIES_H
#define RULEBOOK_MASTERY_ABILITIES_H

#include <rulebook/mastery/names.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_abilities Abilities
 * @ingroup mastery
 * An ability is data that says when it applies. What a trigger then does is the host's code,
 * unless it comes from a card's text: see @ref mastery_text.
 * @{
 */

/** The kinds of ability, each with its key. Those from 16 are replacement effects on actions. */
enum {
    RBK_ABILITY_STATIC = 1,    /**< `static`: the host asks if it is active, as for Taunt. */
    RBK_ABILITY_TRIGGERED = 2, /**< `triggered`: it triggers on each event that fits. */
    RBK_ABILITY_ACTIVATED = 3, /**< `activated`: rbk_mastery_push() puts it on the stack. */
    /** `silence`: the cards that fit, in the zone `from` (the field by default), lose abilities. */
    RBK_ABILITY_SILENCE = 4,
    /** `power`: an attack whose attacker fits gets `amount` more power. It changes no stat. */
    RBK_ABILITY_POWER = 5,
    /** `repeat`: on an event that fits, its controller's ::RBK_WHO_SELF triggers trigger again. */
    RBK_ABILITY_REPEAT = 6,
    /** `change`: the cards that fit, as for a silence, get `amount` more of each of `stats`. */
    RBK_ABILITY_CHANGE = 7,
    RBK_ABILITY_SET_BASE = 8, /**< `set-base`: likewise, `amount` is their base value. */
    RBK_ABILITY_SWAP = 9,     /**< `swap`: likewise, their power and life change places. */
    /**
     * `permit`: its controller may activate the cards that fit from the zone `from`. With
     * ::RBK_STAT_COST in `stats` they then cost `amount`.
     */
    RBK_ABILITY_PERMIT = 10,

    /**
     * `forbid`: it does not happen. This comes before all others. On ::RBK_EVENT_ACTIVATE it keeps
     * a card from being pushed.
     */
    RBK_ABILITY_FORBID = 16,
    RBK_ABILITY_PREVENT = 17,  /**< `prevent`: `amount` of each damage, or with 0 all of it. */
    RBK_ABILITY_SHIELD = 18,   /**< `shield`: the next `amount` damage; the remainder is kept. */
    RBK_ABILITY_ADD = 19,      /**< `add`: `amount`, which may be negative, joins the action's. */
    RBK_ABILITY_MULTIPLY = 20, /**< `multiply`: the action's amount is multiplied by `amount`. */
    RBK_ABILITY_REDIRECT = 21, /**< `redirect`: a move or draw goes to `destination` instead. */
    RBK_ABILITY_ASK_HOST = 22, /**< `ask-host`: the table stops with ::RBK_STOP_REPLACE. */
    RBK_ABILITY_PREVENT_ALL_BUT = 23, /**< `prevent-all-but`: `amount` of each damage is left. */
    RBK_ABILITY_ENTER_RESTED = 24,    /**< `enter-rested`: a move to the field arrives rested. */
    RBK_ABILITY_ENTER_WITH = 25 /**< `enter-with`: it arrives with `amount` more of `counter`. */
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
    RBK_UNTIL_REMOVED = 0,         /**< For good. On a card this means that it is printed there. */
    RBK_UNTIL_END_OF_COMBAT = 1,   /**< Until ::RBK_EVENT_END_COMBAT, or the turn's end. */
    RBK_UNTIL_END_OF_TURN = 2,     /**< Until ::RBK_EVENT_END_TURN. */
    RBK_UNTIL_MOVED = 3,           /**< Until its holder changes zone. */
    RBK_UNTIL_NEXT_TURN = 4,       /**< Until the next turn of rbk_ability::whose_turn begins. */
    RBK_UNTIL_END_OF_NEXT_TURN = 5 /**< Until that turn ends. During it, it reads as this turn. */
};

/** What rbk_ability::amount is multiplied by, each time that it is needed. */
enum {
    RBK_PER_COUNTER = 1,         /**< The counters of the kind `counter` on the card affected. */
    RBK_PER_MASTERY_COUNTER = 2, /**< Those on its controller's mastery. */
    RBK_PER_OMEN = 3,            /**< Its controller's omens; if `counter` is set, of that type. */
    RBK_PER_OMEN_COST = 4,       /**< The different reserve costs among those omens. */
    RBK_PER_TEXT = 5             /**< *Out:* The number that the ability's text gives. */
};

/** The bits of rbk_ability::needs_shared: what its card must share with the champion. */
enum {
    /** Class Bonus: Assassin, Cleric, Guardian, Mage, Ranger, Spirit, Tamer or Warrior. */
    RBK_SHARED_CLASS = 1,
    RBK_SHARED_ELEMENT = 2 /**< Element Bonus: the element of any Champion of the lineage. */
};

/** The bits of rbk_ability::flags. */
enum {
    RBK_ABILITY_FLAG_OPTIONAL = 1,    /**< "You may": its controller is asked as it resolves. */
    RBK_ABILITY_FLAG_UNNEGATABLE = 2, /**< Its entries cannot be negated. */
    RBK_ABILITY_FLAG_TARGETED = 4,    /**< Stacking the trigger stops with ::RBK_STOP_TARGET. */
    RBK_ABILITY_FLAG_CONDITIONAL = 8, /**< Triggering stops with ::RBK_STOP_CONFIRM, for a veto. */
    RBK_ABILITY_FLAG_GRANTED = 16,    /**< "Your champion has": the champion is its source. */
    RBK_ABILITY_FLAG_ONCE = 32,       /**< It is removed after one use. */
    RBK_ABILITY_FLAG_ONCE_PER_TURN = 64, /**< It can be used once in each turn. */
    RBK_ABILITY_FLAG_SLOW = 128,         /**< It needs your turn, an empty stack and no combat. */
    /** Of simultaneous events, or the cards of one mill or draw, only the first triggers it. */
    RBK_ABILITY_FLAG_ONE_OR_MORE = 256,
    /** An Inherited Effect: the champion has it while its holder is in the lineage, or tops it. */
    RBK_ABILITY_FLAG_INHERITED = 512,
    /**
     * "Gets", or "each": adding this effect adds one for each card that it covers now, with `per`
     * counted now. Each such shield is used up alone. Their ids follow one another.
     */
    RBK_ABILITY_FLAG_FIXED = 1024,
    /** "When damage is prevented this way": the replacement also triggers, with the amount. */
    RBK_ABILITY_FLAG_REFLEXIVE = 2048,
    RBK_ABILITY_FLAG_EPHEMERAL = 4096, /**< A card that it permits becomes ephemeral. */
    RBK_ABILITY_FLAG_SPELL = 8192      /**< "As a Spell": Spellshroud stops its entries. */
};

/**
 * An ability or effect. It belongs to a card (`holder`), to a mastery (`mastery`), or, as the
 * effect of a resolution does, to neither (`controller`). A filter or restriction left at 0 always
 * holds.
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
    /** Filter: the event's card is this one. Without `holder` or `mastery`, it ends when that
     * moves. */
    uint32_t card;
    uint32_t tag;        /**< The host's number, by which it knows what to do. */
    int32_t amount;      /**< What its kind says. */
    int32_t needs_count; /**< Restriction: this many `needs_counter` on the controller's mastery. */
    uint32_t uses;       /**< *Out:* How often it has been activated, triggered or applied. */
    uint32_t with_flags; /**< Filter: the event has all these, such as ::RBK_FLAG_COMBAT. */
    uint32_t without_flags; /**< Filter: it has none of these. */
    uint16_t kind;          /**< ::RBK_ABILITY_TRIGGERED and the like. */
    uint16_t flags;         /**< ::RBK_ABILITY_FLAG_OPTIONAL and the like. */
    rbk_name label;         /**< What descriptions call it. */
    rbk_name mastery;       /**< The mastery that has it. */
    uint16_t controller;    /**< Whose effect it is. *Out* for a card's or a mastery's. */
    uint16_t zone;          /**< Where its holder must be; the field by default. */
    uint16_t duration;      /**< ::RBK_UNTIL_REMOVED and the like. */
    uint16_t event;         /**< The kind of event that it triggers on, repeats or replaces. */
    uint16_t subject; /**< Filter: ::RBK_WHO_SELF or the like, for the event's card or player. */
    uint16_t agent;   /**< Filter: likewise, for its source, or else who is resolving. */
    rbk_name type;    /**< Filter: the card has this type, subtype or element. */
    rbk_name subtype; /**< Filter: it has this one too. */
    rbk_name except;  /**< Filter: it lacks this one. */
    rbk_name about;   /**< Filter: the event's `counter`, `mastery` or `label`. */
    uint16_t from;    /**< Filter: the event's `from`. */
    uint16_t to;      /**< Filter: the event's `to`. */
    rbk_name needs_bonus;   /**< Restriction: a Name Bonus. */
    rbk_name needs_mastery; /**< Restriction: the controller has this mastery. */
    rbk_name needs_counter; /**< The kind of counter for `needs_count`. */
    uint16_t needs_facing;  /**< Restriction: the mastery faces one of this set of directions. */
    rbk_name needs_marker;  /**< Restriction: its holder has such a counter, as an omen does. */
    /**
     * A kind of counter on the event's card. A trigger notes in rbk_entry::amount how many the card
     * has, or had if it moved. A replacement needs one there and removes it, as bulwark does. A
     * continuous effect covers only cards that have one.
     */
    rbk_name card_counter;
    uint16_t destination; /**< The zone for ::RBK_ABILITY_REDIRECT. */
    uint16_t modes;       /**< "Choose one": a trigger's number of modes, up to 16. */
    uint32_t source;      /**< The card that made an effect, and is the source of its triggers. */
    uint16_t stats;       /**< The stats that it changes: ::RBK_STAT_POWER and the like. */
    uint16_t per;         /**< ::RBK_PER_OMEN or the like, to make `amount` a count. */
    rbk_name counter;     /**< The kind of counter that `per` counts, or that a card enters with. */
    uint16_t needs_level; /**< Restriction: Level N+, up to 255. */
    uint16_t needs_shared; /**< Restriction: ::RBK_SHARED_CLASS and the like. */
    uint16_t whose_turn;   /**< Whose next turn `duration` means; its controller's by default. */
    /**
     * If set, it is given to a live set of cards, and each uses it as its own: those in this zone.
     * A keyword, trigger, activated ability or replacement can be given.
     */
    uint16_t given_zone;
    uint16_t given_who;     /**< The set holds ::RBK_WHO_YOU's cards, or the like. */
    rbk_name given_type;    /**< They have this type, subtype or element. */
    rbk_name given_marker;  /**< They have such a counter. */
    uint16_t least_targets; /**< This and the rest go to its entries: see ::rbk_entry. */
    uint16_t most_targets;  /**< Likewise. */
    uint16_t target_who;    /**< Likewise. */
    uint16_t target_zone;   /**< Likewise. */
    rbk_name target_type;   /**< Likewise. */
    rbk_name target_except; /**< Likewise. */
} rbk_ability;

/**
 * Adds an ability or effect, at once. `id` is optional. With `mastery`, it joins the definition of
 * that mastery of the host's and `id` receives 0: only the copies that players gain have ids.
 */
RBK_API rbk_status rbk_mastery_add_ability(rbk_mastery *table, const rbk_ability *ability,
                                           uint32_t *id, rbk_error *error);

/** Removes an ability or effect. Its entries stay on the stack. */
RBK_API rbk_status rbk_mastery_remove_ability(rbk_mastery *table, uint32_t id, rbk_error *error);

/** Reads an ability, or gives ::RBK_STALE. A shield's `amount` is what remains of it. */
RBK_API rbk_status rbk_mastery_get_ability(const rbk_mastery *table, uint32_t id,
                                           rbk_ability *ability);

/**
 * Returns 1 if an ability works now: it is in its zone, unlocked, and not lost. If
 * working that out would pass [a limit](@ref RBK_MASTERY_MAX_STEPS), it returns -1.
 */
RBK_API int32_t rbk_mastery_ability_is_active(const rbk_mastery *table, uint32_t ability);

/**
 * Lists the abilities that a card has now, whatever zone they work in, oldest first: printed, given
 * and granted ones, without those that are locked or lost.
 */
RBK_API rbk_status rbk_mastery_list_card_abilities(const rbk_mastery *table, uint32_t card,
                                                   uint32_t *buffer, size_t capacity,
                                                   size_t *count);

/** Lists the abilities of a player's mastery, locked or not, in the order of its definition. */
RBK_API rbk_status rbk_mastery_list_mastery_abilities(const rbk_mastery *table, uint32_t player,
                                                      uint32_t *buffer, size_t capacity,
                                                      size_t *count);

/** Lists the effects that a player controls and no card or mastery has, oldest first. */
RBK_API rbk_status rbk_mastery_list_effects(const rbk_mastery *table, uint32_t player,
                                            uint32_t *buffer, size_t capacity, size_t *count);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
