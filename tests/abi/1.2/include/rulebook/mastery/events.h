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
 * @ingroup mastery_play
 * An *action* is something that is proposed to happen. Replacement effects may change it first. It
 * then happens, goes in the log as an *event*, and may trigger abilities. An ::rbk_event describes
 * it at each of those stages.
 * @{
 */

/**
 * The kinds of event, each with its key and the fields of ::rbk_event that it uses. Those up to
 * ::RBK_EVENT_MAKE_EPHEMERAL in this list can be proposed as actions, and the rest are only logged.
 * A later version may log kinds that a host does not know; skip them.
 */
enum {
    /**
     * `move`: `card` goes `to` a zone, and arrives with `amount` counters of the kind `counter` if
     * both are set. If `from` is set, the move fails unless the card is still in that zone. A card
     * that goes to the field is controlled by `player`, if that is set. One that goes to a lineage
     * lies under the champion `target`, or by default under its owner's champion.
     *
     * To destroy, sacrifice or discard a card, move it to the graveyard with ::RBK_FLAG_DESTROYED
     * or the like. A Champion or Regalia that would go there is banished instead, and a Regalia
     * that would go to a hand, memory or main deck goes to the material deck. When a champion
     * leaves the field, the cards of its lineage go to the graveyard.
     *
     * Every change of zone is logged as a `move`, whose `player` controlled the card before, or
     * controls it now if it entered the field. A move within the deck is no change of zone.
     */
    RBK_EVENT_MOVE = 1,
    /**
     * `move-all`: all of `player`'s cards go together `from` one zone `to` another. If they go to
     * the deck, the player chooses their order in secret. The outcome's `amount` is how many moved.
     */
    RBK_EVENT_MOVE_ALL = 2,
    /** `draw`: `player` draws `amount` cards one by one, `to` the hand (by default) or memory. */
    RBK_EVENT_DRAW = 3,
    /** `mill`: up to `amount` cards go one by one from `player`'s deck to the graveyard. */
    RBK_EVENT_MILL = 4,
    /** `damage`: `source`, which is optional, deals `amount` to `card` on the field. */
    RBK_EVENT_DAMAGE = 5,
    /**
     * `add-counters`: `amount` counters of the kind `counter` go on `card`, or without a card on
     * `player`'s mastery. If `mastery` is set, the action fails unless the player has that mastery.
     * The same holds for every action on a player's mastery.
     */
    RBK_EVENT_ADD_COUNTERS = 6,
    /**
     * `remove-counters`: up to `amount` counters of the kind `counter` come off `card`, or without
     * a card off `player`'s mastery.
     */
    RBK_EVENT_REMOVE_COUNTERS = 7,
    /**
     * `move-counters`: up to `amount` counters of the kind `counter` go from `card` to `target`.
     * Either of those may be 0, for `player`'s mastery. Their arrival is also logged as an
     * `add-counters`.
     */
    RBK_EVENT_MOVE_COUNTERS = 8,
    /** `gain-mastery`: `player` gains a fresh `mastery`, and loses any other. */
    RBK_EVENT_GAIN_MASTERY = 9,
    /** `lose-mastery`: `player` loses the mastery. */
    RBK_EVENT_LOSE_MASTERY = 10,
    /**
     * `change-direction`: `player`'s mastery turns to another direction among the set `to`, or by
     * default to any other. If that leaves a choice, the player makes it. In the logged event,
     * `from` and `to` are the old and the new direction.
     */
    RBK_EVENT_CHANGE_DIRECTION = 11,
    /** `level-up`: the Champion `card` enters the field on top of its owner's champion. */
    RBK_EVENT_LEVEL_UP = 12,
    /** `delevel`: `player`'s champion returns to the material deck, uncovering the one before. */
    RBK_EVENT_DELEVEL = 13,
    /**
     * `attack`: `card` attacks `target`. The attack has the power of that card, of the cards in its
     * player's intent and of the weapons that it wields, and `amount` more. Any earlier combat must
     * have ended. Nothing rests, and the host checks who may attack whom, and when. To have the
     * table do all that, use ::RBK_EVENT_DECLARE_ATTACK.
     */
    RBK_EVENT_ATTACK = 14,
    /** `defend`: `card` becomes one more defender, as by Cleave. */
    RBK_EVENT_DEFEND = 15,
    /**
     * `retaliate`: `card`, which defends or is awake and has Ambush, will deal its power to the
     * attacker. It does not rest: ::RBK_EVENT_OFFER_RETALIATION is the whole step.
     */
    RBK_EVENT_RETALIATE = 16,
    /** `combat-damage`: the attack's damage is dealt, all at once. The stack must be empty. */
    RBK_EVENT_COMBAT_DAMAGE = 17,
    /** `end-combat`: the attack ends, with the effects that last ::RBK_UNTIL_END_OF_COMBAT. */
    RBK_EVENT_END_COMBAT = 18,
    /** `begin-turn`: `player` becomes the turn player; by default the next one who has not lost. */
    RBK_EVENT_BEGIN_TURN = 19,
    /** `end-phase`: the turn player's end phase begins. To skip it, leave it out or forbid it. */
    RBK_EVENT_END_PHASE = 20,
    /**
     * `end-turn`: combat and the turn's effects end, the damage on allies is removed, and the turn
     * player discards down to any maximum influence.
     */
    RBK_EVENT_END_TURN = 21,
    /** `open-window`: the players get Opportunity, even with an empty stack, until all pass. */
    RBK_EVENT_OPEN_WINDOW = 22,
    /**
     * `negate`: `entry` leaves the stack unresolved, unless it is ::RBK_ENTRY_FLAG_UNNEGATABLE. Its
     * card follows at the next state check. If that card was played, `from` and `to` tell of its
     * move to the stack.
     */
    RBK_EVENT_NEGATE = 23,
    /**
     * `copy`: a copy of `entry` goes on top of the stack. It is controlled by `player`, or by
     * default by the controller of `entry`.
     */
    RBK_EVENT_COPY = 24,
    /** `lose`: `player` loses the game. */
    RBK_EVENT_LOSE = 25,
    /**
     * `custom`: an event of the host's invention, named by `label`. It changes nothing, and is
     * logged with whatever fields it was given, so that abilities can trigger on it.
     */
    RBK_EVENT_CUSTOM = 26,
    /** `recover`: `player` recovers `amount`, whether or not the champion has that much damage. */
    RBK_EVENT_RECOVER = 27,
    RBK_EVENT_REST = 28, /**< `rest`: `card`, awake on the field, becomes rested. */
    RBK_EVENT_WAKE = 29, /**< `wake`: `card`, rested on the field, wakes up. */
    /** `retarget`: `card` defends instead of `target`, which is by default the first defender. */
    RBK_EVENT_RETARGET = 30,
    /** `begin-phase`: the turn player's phase named by `label` begins, such as `recollection`. */
    RBK_EVENT_BEGIN_PHASE = 31,
    /**
     * `wield`: the weapon `card` joins its controller's attack until combat ends. Propose this
     * before the `attack`.
     */
    RBK_EVENT_WIELD = 37,
    /** `wake-all`: all of `player`'s rested objects wake together, as in the wake up phase. */
    RBK_EVENT_WAKE_ALL = 87,
    /** `skip-phase`: `player` will skip one more of the phases whose key is `label`. */
    RBK_EVENT_SKIP_PHASE = 88,
    /** `extra-turn`: `player` will take an extra turn after this one. */
    RBK_EVENT_EXTRA_TURN = 89,
    /** `distort-time`: from now on the materialize phase comes between the main and end phases. */
    RBK_EVENT_DISTORT_TIME = 90,
    /** `win`: `player` wins the game at the next state check, unless they lose there too. */
    RBK_EVENT_WIN = 91,
    RBK_EVENT_TIE = 92, /**< `tie`: the game ends in a draw at the next state check. */
    /** `hand-off`: the host does `label` for `player`, with `amount` and perhaps a `card`. */
    RBK_EVENT_HAND_OFF = 38,
    /** `become`: `card` gets the state whose key is `label`, such as `distant`. */
    RBK_EVENT_BECOME = 40,
    /** `cease`: `card` stops having the state whose key is `label`. */
    RBK_EVENT_CEASE = 41,
    /** `gain-control`: `player` gains control of the object `card`, unless it is a champion. */
    RBK_EVENT_GAIN_CONTROL = 42,
    /** `transform`: the double-faced object `card` turns over, and stays the same object. */
    RBK_EVENT_TRANSFORM = 43,
    /**
     * `pay`: `player` pays a reserve cost of `amount`, or with ::RBK_FLAG_MEMORY_COST a memory
     * cost, and chooses the cards that pay. `card` is optional, and is the card whose price it is.
     * If the player cannot pay it all, they pay nothing.
     */
    RBK_EVENT_PAY = 49,
    /** `reveal`: `card` is shown to everyone. The logged event has its zone in `from`. */
    RBK_EVENT_REVEAL = 58,
    RBK_EVENT_LOOK = 59, /**< `look`: `card` is shown to `player` alone. */
    /**
     * `glimpse`: `player` looks at the top `amount` cards of their deck, and puts each on top or at
     * the bottom, in any order.
     */
    RBK_EVENT_GLIMPSE = 60,
    /**
     * `arrange`: `player` chooses in secret the order of the top `amount` cards of a deck, or with
     * ::RBK_FLAG_BOTTOM of the bottom ones. It is the deck of `card`'s owner, or else their own.
     */
    RBK_EVENT_ARRANGE = 61,
    RBK_EVENT_MIX = 62, /**< `mix`: as `arrange`, but the order is random and nobody knows it. */
    /** `roll`: `player` rolls a die with `amount` sides. The event's `amount` is the result. */
    RBK_EVENT_ROLL = 63,
    /**
     * `turn-over`: `card`, in banishment or a material deck, is turned face up for everyone, or
     * with ::RBK_FLAG_FACE_DOWN face down.
     */
    RBK_EVENT_TURN_OVER = 79,
    /** `gather`: `player` has gathered, and summoned the token `card`. It changes nothing. */
    RBK_EVENT_GATHER = 81,
    /**
     * `declare-attack`: `card` attacks, by all the rules: see rbk_mastery_check_attack(). Its
     * player chooses a weapon, and a target unless `target` gives one. Only then does the attacker
     * rest, is any tax paid, and does the `attack` happen. With ::RBK_FLAG_RESTED the attacker does
     * not rest, and may be rested already.
     */
    RBK_EVENT_DECLARE_ATTACK = 82,
    /**
     * `offer-retaliation`: each player chooses which of their units retaliate, and those rest
     * unless they have Steadfast. The stack must be empty.
     */
    RBK_EVENT_OFFER_RETALIATION = 83,
    /**
     * `load`: `card` is loaded into the object `target`. It joins the intent when that object
     * attacks or is wielded, and goes to the graveyard if that object leaves the field.
     */
    RBK_EVENT_LOAD = 84,
    /** `make-ephemeral`: `card`, on the field, the stack or in an intent, becomes ephemeral. */
    RBK_EVENT_MAKE_EPHEMERAL = 39,
    /** `gain-status`: `player` gains the status `label`, with `amount` if it has a number. */
    RBK_EVENT_GAIN_STATUS = 44,
    /** `lose-status`: `player` loses every instance of the status `label`. */
    RBK_EVENT_LOSE_STATUS = 45,
    /**
     * `empower`: the next Spell card that `player` activates this turn has `amount` more levels.
     */
    RBK_EVENT_EMPOWER = 46,
    /**
     * `preserve`: `card` moves to its owner's material deck, and lies there face up and preserved.
     */
    RBK_EVENT_PRESERVE = 47,
    /**
     * `foster`: `card` becomes fostered, unless it has been dealt damage since its controller's
     * previous turn.
     */
    RBK_EVENT_FOSTER = 48,

    /**
     * `enter`: `card` entered the field. If it is a champion's new level, this triggers only that
     * card's own On Enter.
     */
    RBK_EVENT_ENTER = 32,
    /**
     * `die`: the unit `card` went from the field to the graveyard, or the champion `card` had
     * lethal damage.
     */
    RBK_EVENT_DIE = 33,
    RBK_EVENT_HIT = 34,  /**< `hit`: `source` dealt `amount` combat damage to `card`. */
    RBK_EVENT_KILL = 35, /**< `kill`: `card` died of the combat damage of `source`. */
    /**
     * `activate`: `player` put `entry`, of `card`, on the stack. If the card itself was activated,
     * it went `from` a zone `to` the stack. For one of its abilities both are 0.
     */
    RBK_EVENT_ACTIVATE = 36,
    /** `materialize`: as `activate`, for a card that `player` materialized. */
    RBK_EVENT_MATERIALIZE = 54,
    /** `bestow`: `player` plays the Boon `card` from their pantheon, as `entry`. */
    RBK_EVENT_BESTOW = 53,
    /**
     * `play`: what an ability names to mean activating, materializing or bestowing a card. The log
     * has those kinds, and never this one.
     */
    RBK_EVENT_PLAY = 55,
    /** `become-loaded`: `card`, which was unloaded, has had `source` loaded into it. */
    RBK_EVENT_BECOME_LOADED = 85,
    /** `stop-defending`: the defender `card` is no longer a legal target for the attack. */
    RBK_EVENT_STOP_DEFENDING = 86,

    /** `trigger`: an ability triggered, and `entry` waits to be stacked. */
    RBK_EVENT_TRIGGER = 64,
    RBK_EVENT_STACK = 65,   /**< `stack`: the trigger `entry` went on the stack. */
    RBK_EVENT_RESOLVE = 66, /**< `resolve`: `entry` began to resolve. */
    RBK_EVENT_FINISH = 67,  /**< `finish`: `entry` has resolved. */
    RBK_EVENT_DECLINE = 68, /**< `decline`: `player` chose not to do something optional. */
    RBK_EVENT_DROP = 69,    /**< `drop`: `entry` was removed unresolved. */
    /**
     * `replace`: the replacement effect `ability` applied to an action of the kind `from`. It
     * changed the action's amount by `amount`, or sent the card `to` another zone. With
     * ::RBK_FLAG_FAILED, it forbade the action.
     */
    RBK_EVENT_REPLACE = 70,
    RBK_EVENT_PASS = 71,      /**< `pass`: `player` passed Opportunity. */
    RBK_EVENT_SHUFFLE = 72,   /**< `shuffle`: `player`'s deck was shuffled. */
    RBK_EVENT_EFFECT = 73,    /**< `effect`: `ability` began to change attack power by `amount`. */
    RBK_EVENT_LIMIT = 74,     /**< `limit`: the limit named by `cause` was reached. */
    RBK_EVENT_GAME_OVER = 75, /**< `game-over`: `player` won; 0 for a draw. */
    RBK_EVENT_FIZZLE = 76,    /**< `fizzle`: `entry` left the stack, for the reason in `cause`. */
    RBK_EVENT_NAME = 80,      /**< `name`: `player` chose `label`, or `card`, for `source`. */
    /**
     * `heal`: a recovery took `amount` damage off `card`. As an action, it takes all the damage off
     * an object that is no champion, or with ::RBK_FLAG_ALL off any object. With
     * ::RBK_FLAG_EXACT it takes `amount` off any object that has so much.
     */
    RBK_EVENT_HEAL = 77,
    RBK_EVENT_TARGET = 78, /**< `target`: `entry` took `target` as one of its targets. */

    /**
     * `bonus-locked`: `player` no longer has the Bonus `label`. This kind and those below it are
     * logged only with ::RBK_MASTERY_REASONS.
     */
    RBK_EVENT_BONUS_LOCKED = 96,
    RBK_EVENT_BONUS_OPENED = 97, /**< `bonus-opened`: `player` now has the Bonus `label`. */
    /** `withhold`: `ability` did not trigger on `cause_event`, for the reason in `cause`. */
    RBK_EVENT_WITHHOLD = 98,
    /** `fail`: an action of the kind `from` did not happen, for the reason in `cause`. */
    RBK_EVENT_FAIL = 99,
    /**
     * `counters-lost`: `player` lost `mastery`, which had `amount` counters of the kind `counter`.
     */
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
    /**
     * What rbk_event::from holds, such as ::RBK_HOLDS_ZONE. It is 0 if that field is unused, or
     * holds a number of the host's.
     */
    uint16_t from;
    /**
     * What rbk_event::to holds, such as ::RBK_HOLDS_ZONE. It is 0 if that field is unused, or holds
     * a number of the host's.
     */
    uint16_t to;
} rbk_event_kind;

/** Reads what is true of a kind of event; if it is none, ::RBK_INVALID_ARGUMENT. */
RBK_API rbk_status rbk_event_get_kind(int32_t kind, rbk_event_kind *info);

/** The bits of rbk_event::flags. */
enum {
    /**
     * The action is simultaneous with the one proposed before it. Replacement effects apply to all
     * such actions before any of them happens.
     */
    RBK_FLAG_TOGETHER = 1,
    /**
     * In an outcome or a reply: the action did not happen. An action whose amount comes to 0 does
     * not happen.
     */
    RBK_FLAG_FAILED = 2,
    /**
     * On damage: it is combat damage. On a move to the graveyard: `source` killed the card in
     * combat.
     */
    RBK_FLAG_COMBAT = 4,
    RBK_FLAG_UNPREVENTABLE = 8, /**< The damage, or the attack's damage, cannot be prevented. */
    RBK_FLAG_BOTTOM = 16,       /**< A move to a deck or lineage goes to its bottom. */
    RBK_FLAG_FACE_DOWN = 32,    /**< The card arrives face down. */
    RBK_FLAG_ALL = 64,          /**< Remove or move all the counters, whatever `amount` is. */
    RBK_FLAG_EXACT = 128,       /**< Remove, move, heal or recover all of `amount`, or nothing. */
    RBK_FLAG_OPTIONAL = 256,    /**< The player may decline a change of direction. */
    RBK_FLAG_ADJACENT = 512,    /**< A change of direction must be, or was, to an adjacent one. */
    /** A change of direction must be, or was, to the next one clockwise. */
    RBK_FLAG_CLOCKWISE = 1024,
    RBK_FLAG_OPPOSITE = 2048, /**< A change of direction must be, or was, to the opposite one. */
    RBK_FLAG_MILLED = 4096,   /**< The move is part of a mill. */
    RBK_FLAG_REPLACED = 8192, /**< *Out:* A replacement effect applied to it. */
    /** *Out:* The move is part of a champion's leveling up or deleveling. */
    RBK_FLAG_LEVEL = 16384,
    /** The move takes even an immortal to the graveyard, as the Unique rule does. */
    RBK_FLAG_DESPITE_IMMORTALITY = 32768,
    RBK_FLAG_RESTED = 65536, /**< The card enters the field rested. */
    /** The move destroys an object, wherever the card ends up. */
    RBK_FLAG_DESTROYED = 131072,
    /**
     * The move sacrifices an object, which also destroys it. If the action names a `player`, it
     * fails unless that player controls the object.
     */
    RBK_FLAG_SACRIFICED = 262144,
    RBK_FLAG_DISCARDED = 524288, /**< The move discards a card, wherever the card ends up. */
    /**
     * The move to banishment suppresses an object, so a trigger returns it at the next end phase.
     */
    RBK_FLAG_SUPPRESSED = 1048576,
    RBK_FLAG_RESERVE_COST = 2097152, /**< *Out:* It pays a reserve cost, or a part of one. */
    RBK_FLAG_MEMORY_COST = 4194304,  /**< It pays a memory cost, or a part of one. */
    /** The card enters the field with its back face up. One that has none does not move. */
    RBK_FLAG_TRANSFORMED = 8388608,
    RBK_FLAG_MATERIALIZED = 16777216 /**< *Out:* The negated entry is a materialization. */
};

/** Why something happened, each with its key. */
enum {
    RBK_CAUSE_HOST = 1,       /**< `host`: the host acted outside any resolution. */
    RBK_CAUSE_RESOLUTION = 2, /**< `resolution`: rbk_event::cause_entry was resolving. */
    RBK_CAUSE_REPORT = 3,     /**< `report`: the host reported it in guest mode. */
    RBK_CAUSE_RULES = 4,  /**< `rules`: the table did it in running the stack or ending the game. */
    RBK_CAUSE_COMBAT = 5, /**< `combat`: an attack's damage. */
    RBK_CAUSE_LETHAL_DAMAGE = 6, /**< `lethal-damage`: a unit's damage was at least its life. */
    RBK_CAUSE_EMPTY_DECK = 7,    /**< `empty-deck`: the player had to draw from an empty deck. */
    RBK_CAUSE_NO_CHAMPION = 8,   /**< `no-champion`: the player's champion left the field. */
    RBK_CAUSE_COUNTER_LIMIT = 9, /**< `counter-limit`: too many counters, or kinds of them. */
    /** `entry-limit`: the entries would pass ::RBK_MASTERY_MAX_ENTRIES. */
    RBK_CAUSE_ENTRY_LIMIT = 10,
    /** `endless-loop`: play passed ::RBK_MASTERY_MAX_CHAIN or ::RBK_MASTERY_MAX_STEPS. */
    RBK_CAUSE_ENDLESS_LOOP = 11,
    /** `table-limit`: too many cards, abilities, actions, defenders or options. */
    RBK_CAUSE_TABLE_LIMIT = 12,
    RBK_CAUSE_NO_TARGET = 13,  /**< `no-target`: too few legal targets. */
    RBK_CAUSE_LEFT_STACK = 14, /**< `left-stack`: the entry's card has left the stack. */
    /**
     * `locked`: a restriction, such as a Bonus, does not hold. The event's line says which. For
     * that purpose alone, the event keeps details in `from`, `to`, `counter` and `amount`.
     */
    RBK_CAUSE_LOCKED = 15,
    RBK_CAUSE_SILENCED = 16,     /**< `silenced`: the card has lost the ability. */
    RBK_CAUSE_USED_UP = 17,      /**< `used-up`: the ability has been used this turn. */
    RBK_CAUSE_NO_MASTERY = 18,   /**< `no-mastery`: the player does not have that mastery. */
    RBK_CAUSE_IMMORTAL = 19,     /**< `immortal`: the object is immortal. */
    RBK_CAUSE_CLEAVE = 20,       /**< `cleave`: the attack has Cleave. */
    RBK_CAUSE_UNNEGATABLE = 21,  /**< `unnegatable`: the entry cannot be negated. */
    RBK_CAUSE_AMOUNT_LIMIT = 22, /**< `amount-limit`: a number passed ::RBK_MASTERY_MAX_AMOUNT. */
    /** `depth-limit`: a chain of stats or keywords passed ::RBK_MASTERY_MAX_DEPENDENCIES. */
    RBK_CAUSE_DEPTH_LIMIT = 23,
    /** `no-durability`: a weapon or Siegeable domain had no durability counters left. */
    RBK_CAUSE_NO_DURABILITY = 24,
    RBK_CAUSE_TIMING = 25, /**< `timing`: an Attack card resolved when no attack could begin. */
    /** `not-next-level`: the champion can no longer level up into the entry's card. */
    RBK_CAUSE_NOT_NEXT_LEVEL = 26
};

/** Returns a cause's stable key; `unknown` if it is none. */
RBK_API const char *rbk_cause_key(int32_t cause);

/** An action or event. The names in it are those that its cards had when it happened. */
typedef struct rbk_event {
    uint32_t size;   /**< `sizeof(rbk_event)`. */
    uint32_t id;     /**< *Out:* Its number in the log. */
    uint32_t card;   /**< The card that it happens to. */
    uint32_t source; /**< The card that does it; by default the resolving entry's source. */
    uint32_t target; /**< The defender, or the card that counters move to. */
    uint32_t entry;  /**< The stack entry that it happens to. */
    int32_t amount;  /**< How much or how many. */
    uint32_t flags;  /**< ::RBK_FLAG_TOGETHER and the like. */
    /**
     * A number of the host's choice, or the tag of the entry or ability. Every player can see it.
     */
    uint32_t tag;
    uint32_t ability;      /**< *Out:* The ability concerned; 0 in a view. */
    uint32_t attack;       /**< *Out:* The attack that was under way. */
    uint32_t former_alias; /**< *Out:* The alias that `card` had before it moved. */
    uint32_t cause_entry;  /**< *Out:* The entry that was resolving. */
    uint32_t cause_event;  /**< *Out:* The event that led to it, or that triggered its entry. */
    uint16_t kind;         /**< ::RBK_EVENT_MOVE and the like. */
    /**
     * The player it happens to. If it happens to a card, this is by default the card's controller.
     */
    uint16_t player;
    uint16_t from;        /**< The zone or direction that it starts from, or what its kind says. */
    uint16_t to;          /**< The zone or direction that it ends in. */
    rbk_name counter;     /**< A kind of counter. */
    rbk_name mastery;     /**< A mastery. */
    rbk_name label;       /**< The name of a custom event, or the entry's or ability's label. */
    uint16_t cause;       /**< *Out:* ::RBK_CAUSE_HOST and the like. */
    rbk_name card_name;   /**< *Out:* The name of `card`. */
    rbk_name source_name; /**< *Out:* The name of `source`. */
    rbk_name target_name; /**< *Out:* The name of `target`. */
    rbk_name cause_label; /**< *Out:* The label of `cause_entry`, or else its source's name. */
} rbk_event;

/**
 * Proposes an action. Actions happen during rbk_mastery_step(), in the order in which they were
 * proposed. No state check, such as for lethal damage, runs between the actions of one resolution,
 * or between those proposed before one step.
 *
 * Every kind of action reads `source`, `tag` and `player`. Any other field or flag that its kind
 * does not name must be 0, unless the event was read from a table, as a request or an outcome is.
 *
 * An action that makes no sense on any table gives ::RBK_INVALID_ARGUMENT. One that the rules
 * forbid as things stand gives ::RBK_ILLEGAL_ACTION. One that only turns out to be impossible, such
 * as turning a mastery that the player lacks, does nothing and has ::RBK_FLAG_FAILED in its
 * outcome.
 */
RBK_API rbk_status rbk_mastery_act(rbk_mastery *table, const rbk_event *action, rbk_error *error);

/**
 * Reads the outcome of the latest proposed action: whether it failed, and its final `amount`,
 * `from` and `to`. Before the first action, and on a view, the outcome's `kind` is 0.
 */
RBK_API rbk_status rbk_mastery_get_outcome(const rbk_mastery *table, rbk_event *outcome);

/** Returns the number of events in the log. */
RBK_API uint32_t rbk_mastery_count_events(const rbk_mastery *table);

/**
 * Reads the event at `index` in the log, where the oldest has index 0. An index past the end gives
 * ::RBK_INVALID_ARGUMENT. Ids rise by one from event to event, in views too, so an event's index is
 * its id minus the id of the oldest.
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
    uint32_t id;       /**< Its id. Outside combat this and all the fields below are 0. */
    uint32_t attacker; /**< The attacking card; 0 once it has left the field or changed sides. */
    int32_t power;     /**< The damage it would deal now, `bonus` included. */
    /**
     * The part of `power` from effects on the attack itself, such as that of Servile Possessions.
     */
    int32_t bonus;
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
