/**
 * @file
 * Actions, the events they become, attacks and the log.
 */
#ifndef RULEBOOK_MASTERY_EVENTS_H
#define RULEBOOK_MASTERY_EVENTS_H

#include <rulebook/mastery/names.h>

#ifdef __cplusplus
extern "C" {
#endif

/**
 * @defgroup mastery_events Actions and events
 * @ingroup mastery
 * An action is an event that has been proposed. It meets the replacement effects, happens, is
 * logged, and triggers abilities. One struct describes it all the way.
 * @{
 */

/**
 * The kinds of event, each with its key and the fields it reads. rbk_event_get_kind() says
 * which are actions and which can trigger abilities. A later version may log kinds that a host does
 * not know; skip them.
 */
enum {
    /**
     * `move`: `card` goes `to` a zone, with `amount` counters of the kind `counter` if both are
     * set. If `from` is set the card must still be there. On the field `player`, if set, controls
     * it. In a lineage it lies under the champion `target`, or else its owner's. To destroy,
     * sacrifice or discard is to move to the graveyard, and a Champion bound there is banished.
     * Every change of zone logs one of these, where `player` is who controlled the card before (on
     * entering the field, after). A move within the deck is no change of zone.
     */
    RBK_EVENT_MOVE = 1,
    /**
     * `move-all`: all of `player`'s cards go together `from` a zone `to` another. If that is the
     * deck the player orders them, in secret. The outcome's `amount` is how many moved.
     */
    RBK_EVENT_MOVE_ALL = 2,
    /** `draw`: `player` draws `amount` cards one by one, `to` the hand (by default) or memory. */
    RBK_EVENT_DRAW = 3,
    /** `mill`: up to `amount` cards go one by one from `player`'s deck to the graveyard. */
    RBK_EVENT_MILL = 4,
    /** `damage`: `source`, which is optional, deals `amount` to `card` on the field. */
    RBK_EVENT_DAMAGE = 5,
    /**
     * `add-counters`: `amount` of the kind `counter` go on `card`, or without one on `player`'s
     * mastery. Here and wherever a mastery is meant, it must be `mastery` if that is set.
     */
    RBK_EVENT_ADD_COUNTERS = 6,
    /** `remove-counters`: likewise, up to `amount` come off. */
    RBK_EVENT_REMOVE_COUNTERS = 7,
    /**
     * `move-counters`: up to `amount` go from `card` to `target`; either may be 0 for `player`'s
     * mastery. An `add-counters` for their arrival is logged too.
     */
    RBK_EVENT_MOVE_COUNTERS = 8,
    /** `gain-mastery`: `player` gains a fresh `mastery`, and loses any other. */
    RBK_EVENT_GAIN_MASTERY = 9,
    /** `lose-mastery`: `player` loses the mastery. */
    RBK_EVENT_LOSE_MASTERY = 10,
    /**
     * `change-direction`: `player`'s mastery turns to another direction among the set `to` (any by
     * default). If that leaves a choice the player makes it. The event has `from` and `to`.
     */
    RBK_EVENT_CHANGE_DIRECTION = 11,
    /** `level-up`: the Champion `card` tops its owner's lineage, and enters. */
    RBK_EVENT_LEVEL_UP = 12,
    /** `delevel`: `player`'s champion returns to the material deck, uncovering the one before. */
    RBK_EVENT_DELEVEL = 13,
    /**
     * `attack`: `card` attacks `target`, with its player's intent and wielded weapons, and
     * `amount` more power. The combat before must have ended. Who may attack whom, and when, is for
     * the host to check.
     */
    RBK_EVENT_ATTACK = 14,
    /** `defend`: `card` becomes one more defender, as by Cleave. */
    RBK_EVENT_DEFEND = 15,
    /** `retaliate`: the defender `card` will deal its power to the attacker. */
    RBK_EVENT_RETALIATE = 16,
    /** `combat-damage`: the attack's damage is dealt, all at once. The stack must be empty. */
    RBK_EVENT_COMBAT_DAMAGE = 17,
    /** `end-combat`: the attack ends, with the effects that last ::RBK_UNTIL_END_OF_COMBAT. */
    RBK_EVENT_END_COMBAT = 18,
    /** `begin-turn`: `player` becomes the turn player; by default the next one who has not lost. */
    RBK_EVENT_BEGIN_TURN = 19,
    /** `end-phase`: the turn player's end phase begins. To skip it, leave it out or forbid it. */
    RBK_EVENT_END_PHASE = 20,
    /** `end-turn`: the clean-up. Combat and the turn's effects end, and allies' damage clears. */
    RBK_EVENT_END_TURN = 21,
    /** `open-window`: the players get Opportunity, even with an empty stack, until all pass. */
    RBK_EVENT_OPEN_WINDOW = 22,
    /** `negate`: `entry` leaves the stack unresolved, unless it is ::RBK_ENTRY_FLAG_UNNEGATABLE. */
    RBK_EVENT_NEGATE = 23,
    /** `copy`: a copy of `entry` tops the stack, for `player` or else the same controller. */
    RBK_EVENT_COPY = 24,
    /** `lose`: `player` loses the game. */
    RBK_EVENT_LOSE = 25,
    /** `custom`: something of the host's, told apart by `label`. It keeps all its fields, and
     * changes nothing. */
    RBK_EVENT_CUSTOM = 26,
    /** `recover`: `player` recovers `amount`, whether or not the champion has that much damage. */
    RBK_EVENT_RECOVER = 27,
    RBK_EVENT_REST = 28, /**< `rest`: `card`, awake on the field, becomes rested. */
    RBK_EVENT_WAKE = 29, /**< `wake`: `card`, rested on the field, wakes up. */
    /** `retarget`: `card` defends instead of `target`, which is by default the first defender. */
    RBK_EVENT_RETARGET = 30,
    /** `begin-phase`: the turn player's phase named by `label` begins, such as `recollection`. */
    RBK_EVENT_BEGIN_PHASE = 31,
    /** `wield`: its controller's unit uses the weapon `card` until combat ends. Attack next. */
    RBK_EVENT_WIELD = 37,
    /** `hand-off`: the host does `label` for `player`, with `amount` and perhaps a `card`. */
    RBK_EVENT_HAND_OFF = 38,
    /** `make-ephemeral`: `card`, on the field, the stack or in an intent, becomes ephemeral. */
    RBK_EVENT_MAKE_EPHEMERAL = 39,

    /** `enter`: `card` entered the field. If it topped a lineage, only its own On Enter sees this.
     */
    RBK_EVENT_ENTER = 32,
    /** `die`: the unit `card` went from the field to the graveyard, or is a slain champion. */
    RBK_EVENT_DIE = 33,
    RBK_EVENT_HIT = 34,      /**< `hit`: `source` dealt `amount` combat damage to `card`. */
    RBK_EVENT_KILL = 35,     /**< `kill`: `card` died of the combat damage of `source`. */
    RBK_EVENT_ACTIVATE = 36, /**< `activate`: `player` put `entry`, of `card`, on the stack. */

    RBK_EVENT_TRIGGER = 64, /**< `trigger`: `entry` began to wait. */
    RBK_EVENT_STACK = 65,   /**< `stack`: the trigger `entry` went on the stack. */
    RBK_EVENT_RESOLVE = 66, /**< `resolve`: `entry` began to resolve. */
    RBK_EVENT_FINISH = 67,  /**< `finish`: `entry` has resolved. */
    RBK_EVENT_DECLINE = 68, /**< `decline`: `player` chose not to do something optional. */
    RBK_EVENT_DROP = 69,    /**< `drop`: `entry` was removed unresolved. */
    /**
     * `replace`: `ability` applied to an action of the kind `from`. It changed its amount by
     * `amount`, sent it `to` another zone, or with ::RBK_FLAG_FAILED forbade it.
     */
    RBK_EVENT_REPLACE = 70,
    RBK_EVENT_PASS = 71,      /**< `pass`: `player` passed Opportunity. */
    RBK_EVENT_SHUFFLE = 72,   /**< `shuffle`: `player`'s deck was shuffled. */
    RBK_EVENT_EFFECT = 73,    /**< `effect`: `ability` began to change attack power by `amount`. */
    RBK_EVENT_LIMIT = 74,     /**< `limit`: the limit named by `cause` was reached. */
    RBK_EVENT_GAME_OVER = 75, /**< `game-over`: `player` won; 0 for a draw. */
    RBK_EVENT_FIZZLE = 76,    /**< `fizzle`: `entry` left the stack, for the reason in `cause`. */
    RBK_EVENT_HEAL = 77,      /**< `heal`: a recovery took `amount` damage off `card`. */
    RBK_EVENT_TARGET = 78,    /**< `target`: `entry` took `target` as one of its targets. */

    /** `bonus-locked`: `player` lacks the Bonus `label`. This and the rest are logged only with
     * ::RBK_MASTERY_REASONS. */
    RBK_EVENT_BONUS_LOCKED = 96,
    RBK_EVENT_BONUS_OPENED = 97, /**< `bonus-opened`: `player` now has the Bonus `label`. */
    /** `withhold`: `ability` did not trigger on `cause_event`, for the reason in `cause`. */
    RBK_EVENT_WITHHOLD = 98,
    /** `fail`: an action of the kind `from` did not happen, for the reason in `cause`. */
    RBK_EVENT_FAIL = 99,
    /** `counters-lost`: `amount` of the kind `counter` went with `player`'s `mastery`. */
    RBK_EVENT_COUNTERS_LOST = 100,
    /** `omens-counted`: Servile Possessions found that `player` has `amount` omens. */
    RBK_EVENT_OMENS_COUNTED = 101
};

/** Returns an event kind's stable key; `unknown` if it is none. */
RBK_API const char *rbk_event_key(int32_t kind);

/** What rbk_event::from or rbk_event::to holds. */
enum {
    RBK_HOLDS_ZONE = 1,      /**< A zone. */
    RBK_HOLDS_DIRECTION = 2, /**< A direction; in an action, a set of them. */
    RBK_HOLDS_EVENT = 3      /**< A kind of event. */
};

/** What is true of every event of one kind. */
typedef struct rbk_event_kind {
    uint32_t size;        /**< `sizeof(rbk_event_kind)`. */
    uint32_t flags;       /**< The flags that an action of this kind reads. */
    uint16_t is_action;   /**< 1 if it can be proposed, and replaced. */
    uint16_t can_trigger; /**< 1 if abilities can trigger on it. */
    uint16_t from;        /**< ::RBK_HOLDS_ZONE and the like; 0 for nothing, or a host's number. */
    uint16_t to;          /**< Likewise. */
} rbk_event_kind;

/** Reads what is true of a kind of event; if it is none, ::RBK_INVALID_ARGUMENT. */
RBK_API rbk_status rbk_event_get_kind(int32_t kind, rbk_event_kind *info);

/** The bits of rbk_event::flags. */
enum {
    /** Simultaneous with the action proposed before it: all are replaced, then all happen. */
    RBK_FLAG_TOGETHER = 1,
    /** In an outcome or a reply: it did not happen. That includes an action of size 0. */
    RBK_FLAG_FAILED = 2,
    /** Damage is combat damage. A move to the graveyard is a kill by `source`. */
    RBK_FLAG_COMBAT = 4,
    RBK_FLAG_UNPREVENTABLE = 8, /**< Damage, or an attack's, ignores prevention and shields. */
    RBK_FLAG_BOTTOM = 16,       /**< A move to a deck or lineage goes to its bottom. */
    RBK_FLAG_FACE_DOWN = 32,    /**< The card arrives face down. */
    RBK_FLAG_ALL = 64,          /**< Remove or move all the counters, whatever `amount` is. */
    RBK_FLAG_EXACT = 128,       /**< Remove, move or recover the whole `amount`, or nothing. */
    RBK_FLAG_OPTIONAL = 256,    /**< The player may decline a change of direction. */
    RBK_FLAG_ADJACENT = 512,    /**< A change of direction must be, or was, to an adjacent one. */
    RBK_FLAG_CLOCKWISE = 1024,  /**< Likewise, to the next one clockwise. */
    RBK_FLAG_OPPOSITE = 2048,   /**< Likewise, to the opposite one. */
    RBK_FLAG_MILLED = 4096,     /**< The move is part of a mill. */
    RBK_FLAG_REPLACED = 8192,   /**< *Out:* A replacement effect applied to it. */
    RBK_FLAG_LEVEL = 16384,     /**< *Out:* The move only changes the top card of a lineage. */
    /** The move takes even an immortal to the graveyard, as the Unique rule does. */
    RBK_FLAG_DESPITE_IMMORTALITY = 32768,
    RBK_FLAG_RESTED = 65536 /**< The card enters the field rested. */
};

/** Why something happened, each with its key. */
enum {
    RBK_CAUSE_HOST = 1,          /**< `host`: the host acted outside any resolution. */
    RBK_CAUSE_RESOLUTION = 2,    /**< `resolution`: rbk_event::cause_entry was resolving. */
    RBK_CAUSE_REPORT = 3,        /**< `report`: the host reported it in guest mode. */
    RBK_CAUSE_RULES = 4,         /**< `rules`: the running of the stack and the game. */
    RBK_CAUSE_COMBAT = 5,        /**< `combat`: an attack's damage. */
    RBK_CAUSE_LETHAL_DAMAGE = 6, /**< `lethal-damage`: a state check. */
    RBK_CAUSE_EMPTY_DECK = 7,    /**< `empty-deck`: a state check, after a draw that failed. */
    RBK_CAUSE_NO_CHAMPION = 8,   /**< `no-champion`: a state check, after the champion left. */
    RBK_CAUSE_COUNTER_LIMIT = 9, /**< `counter-limit`: too many counters, or kinds of them. */
    RBK_CAUSE_ENTRY_LIMIT = 10,  /**< `entry-limit`: ::RBK_MASTERY_MAX_ENTRIES. */
    /** `endless-loop`: ::RBK_MASTERY_MAX_CHAIN or ::RBK_MASTERY_MAX_STEPS. */
    RBK_CAUSE_ENDLESS_LOOP = 11,
    /** `table-limit`: too many cards, abilities, actions, defenders or options. */
    RBK_CAUSE_TABLE_LIMIT = 12,
    RBK_CAUSE_NO_TARGET = 13,    /**< `no-target`: too few legal targets. */
    RBK_CAUSE_LEFT_STACK = 14,   /**< `left-stack`: the entry's card has left the stack. */
    RBK_CAUSE_LOCKED = 15,       /**< `locked`: a restriction, such as a Bonus, does not hold. */
    RBK_CAUSE_SILENCED = 16,     /**< `silenced`: the card has lost the ability. */
    RBK_CAUSE_USED_UP = 17,      /**< `used-up`: the ability has been used this turn. */
    RBK_CAUSE_NO_MASTERY = 18,   /**< `no-mastery`: the player does not have that mastery. */
    RBK_CAUSE_IMMORTAL = 19,     /**< `immortal`: the object is immortal. */
    RBK_CAUSE_CLEAVE = 20,       /**< `cleave`: the attack has Cleave. */
    RBK_CAUSE_UNNEGATABLE = 21,  /**< `unnegatable`: the entry cannot be negated. */
    RBK_CAUSE_AMOUNT_LIMIT = 22, /**< `amount-limit`: a number passed ::RBK_MASTERY_MAX_AMOUNT. */
    RBK_CAUSE_DEPTH_LIMIT = 23   /**< `depth-limit`: ::RBK_MASTERY_MAX_DEPENDENCIES. */
};

/** Returns a cause's stable key; `unknown` if it is none. */
RBK_API const char *rbk_cause_key(int32_t cause);

/** An action or event. What it says of a card is as it was then, whatever has happened since. */
typedef struct rbk_event {
    uint32_t size;         /**< `sizeof(rbk_event)`. */
    uint32_t id;           /**< *Out:* Its number in the log. */
    uint32_t card;         /**< The card that it happens to. */
    uint32_t source;       /**< The card that does it; by default the resolving entry's source. */
    uint32_t target;       /**< The defender, or the card that counters move to. */
    uint32_t entry;        /**< The stack entry that it happens to. */
    int32_t amount;        /**< How much or how many. */
    uint32_t flags;        /**< ::RBK_FLAG_TOGETHER and the like. */
    uint32_t tag;          /**< The host's own number, or the entry's or ability's. It is public. */
    uint32_t ability;      /**< *Out:* The ability concerned; 0 in a view. */
    uint32_t attack;       /**< *Out:* The attack that was under way. */
    uint32_t former_alias; /**< *Out:* The alias that `card` had before it moved. */
    uint32_t cause_entry;  /**< *Out:* The entry that was resolving. */
    uint32_t cause_event;  /**< *Out:* The event that led to it, or that triggered its entry. */
    uint16_t kind;         /**< ::RBK_EVENT_MOVE and the like. */
    uint16_t player;       /**< Whom it happens to. Where `card` is enough: its controller. */
    uint16_t from;         /**< What rbk_event_kind::from says. */
    uint16_t to;           /**< What rbk_event_kind::to says. */
    rbk_name counter;      /**< A kind of counter. */
    rbk_name mastery;      /**< A mastery. */
    rbk_name label;        /**< The name of a custom event, or the entry's or ability's label. */
    uint16_t cause;        /**< *Out:* ::RBK_CAUSE_HOST and the like. */
    rbk_name card_name;    /**< *Out:* The name of `card`. */
    rbk_name source_name;  /**< *Out:* The name of `source`. */
    rbk_name target_name;  /**< *Out:* The name of `target`. */
    rbk_name cause_label;  /**< *Out:* The label of `cause_entry`, or else its source's name. */
} rbk_event;

/**
 * Proposes an action. Actions happen in order during rbk_mastery_step(). In a resolution they are
 * its instructions; outside one, all that are proposed before a step run without state checks.
 * Every kind reads `source`, `tag` and `player`. Any other field or flag that its kind does not
 * name must be 0, unless the event was read from a table, as a request or an outcome is.
 *
 * An action that cannot be meant gives ::RBK_INVALID_ARGUMENT, and one that the rules forbid as
 * things stand ::RBK_ILLEGAL_ACTION. One that only turns out to be impossible, such as turning a
 * mastery that the player lacks, does nothing and has ::RBK_FLAG_FAILED in its outcome.
 */
RBK_API rbk_status rbk_mastery_act(rbk_mastery *table, const rbk_event *action, rbk_error *error);

/**
 * Reads how the latest of the proposed actions ended: whether it failed, its final amount, and
 * where from and to. Before the first, and in a view, its `kind` is 0.
 */
RBK_API rbk_status rbk_mastery_get_outcome(const rbk_mastery *table, rbk_event *outcome);

/** Returns the number of events in the log. */
RBK_API uint32_t rbk_mastery_count_events(const rbk_mastery *table);

/**
 * Reads an event of the log; past its end, ::RBK_INVALID_ARGUMENT. The oldest has index 0, and ids
 * rise by one, in views too: the event `id` is at `id` minus the id of the oldest.
 */
RBK_API rbk_status rbk_mastery_get_event(const rbk_mastery *table, uint32_t index,
                                         rbk_event *event);

/** Empties the log of a table or a view, at any stop. Views made before keep their own. */
RBK_API void rbk_mastery_clear_events(rbk_mastery *table);

/** Writes an event, action or outcome of this table as one English line. */
RBK_API rbk_status rbk_mastery_describe_event(const rbk_mastery *table, const rbk_event *event,
                                              char *buffer, size_t capacity, size_t *needed);

/** The attack under way. */
typedef struct rbk_attack {
    uint32_t size;     /**< `sizeof(rbk_attack)`. */
    uint32_t id;       /**< 0 outside combat, and then so is the rest. */
    uint32_t attacker; /**< The attacking card; 0 once it has left the field or changed sides. */
    int32_t power;     /**< The damage it would deal now, `bonus` included. */
    int32_t bonus;     /**< The part that comes from ::RBK_ABILITY_POWER effects. */
    uint32_t is_dealt; /**< 1 after its combat damage. */
} rbk_attack;

/** Reads the attack under way. */
RBK_API rbk_status rbk_mastery_get_attack(const rbk_mastery *table, rbk_attack *attack);

/** Lists the defenders of the attack under way that are still on the field. */
RBK_API rbk_status rbk_mastery_list_defenders(const rbk_mastery *table, uint32_t *buffer,
                                              size_t capacity, size_t *count);

/** @} */

#ifdef __cplusplus
}
#endif
#endif
