# Generated from the C headers by cmake/bindings/generate. Do not edit.
"""The mastery system's enumerations."""

from .._words import DirectionKey, EventKey, Key


class TableFlag(Key):
    """A choice that a table was made with."""

    __prefix__ = "RBK_MASTERY_"
    GUEST = "guest"
    """The host has its own zones, stack, combat and state checks: see @ref mastery_guest."""
    MAY_2026 = "may-2026"
    """Follow the rules of May 2026, in which Phantasmagoria returns the graveyard to the deck
    and mills in one resolution. In the rules before, which are the default, the mill is a
    trigger of its own that players can respond to.
    """
    AUTO_PASS = "auto-pass"
    """Everyone passes Opportunity, the chance to respond, without being asked."""
    CARD_RULES = "card-rules"
    """Accepted, and has no effect: every table works out stats and checks targets."""
    AUGUST_2026 = "august-2026"
    """Follow the rules of August 2026. They are those of May, except that a stack entry fizzles
    if its ability needs a Bonus, Sheen X+ or Level N+ that no longer holds.
    """
    REASONS = "reasons"
    """The log also says why things did not happen: see `EventKind.BONUS_LOCKED` and onwards."""


class Direction(DirectionKey):
    """Where a mastery faces."""

    __prefix__ = "RBK_"
    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


class Zone(Key):
    """Where a card is."""

    __prefix__ = "RBK_ZONE_"
    DECK = "deck"
    """The main deck, which nobody may see."""
    MATERIAL = "material"
    """The material deck, which its owner sees."""
    HAND = "hand"
    """`hand`, which its owner sees."""
    MEMORY = "memory"
    """`memory`, which its owner sees."""
    FIELD = "field"
    GRAVEYARD = "graveyard"
    BANISHMENT = "banishment"
    LINEAGE = "lineage"
    """The cards under the champion, lowest first."""
    STACK = "stack"
    """Cards that have been activated."""
    OUTSIDE = "outside"
    """Hidden and not yet in the game, like a token that is about to be summoned."""
    GONE = "gone"
    """A token that has left the field, or a card of a player who has lost. It can still be read
    until the host next acts on an idle table with an empty stack. After that its id is stale.
    """
    ANY = "any"
    """Every zone, where an `rbk_ability` names one. No card is here."""
    INTENT = "intent"
    """Attack cards that have resolved. They add to their player's attack, and leave once its
    damage is dealt.
    """
    LOADED = "loaded"
    """Cards that are loaded into an object. They are no objects themselves, and get here only by
    `EventKind.LOAD`.
    """
    PANTHEON = "pantheon"
    """A player's Boons. Only their owner sees their faces until they are `CardState.BESTOWED`,
    and from then on their abilities work as they would on the field.
    """


class CardFlag(Key):
    """A state of a card."""

    __prefix__ = "RBK_CARD_"
    TOKEN = "token"
    """Printed: it is a token, which is gone once it moves to a zone other than the field, the
    stack or the intent.
    """
    FACE_DOWN = "face-down"
    """It is face down, so to the rules it has no name, type, element, stat or ability."""
    EPHEMERAL = "ephemeral"
    """It is banished whenever it leaves the field or the intent. It is also banished when it
    leaves the stack, unless it is going to the field or the intent.
    """
    IMMORTAL = "immortal"
    """It does not go from the field to the graveyard, unless the move has
    `EventFlag.DESPITE_IMMORTALITY`.
    """
    RESTED = "rested"
    """It is rested, not awake."""
    HAS_POWER = "has-power"
    """Printed: it has a power stat even if `power` is 0."""
    HAS_LIFE = "has-life"
    """Printed: it has a life stat even if `life` is 0."""


class CardState(Key):
    """What a card has become, until it changes zone."""

    __prefix__ = "RBK_STATE_"
    DISTANT = "distant"
    """Of a unit, until its controller's turn ends."""
    FOSTERED = "fostered"
    """Of an object."""
    IMBUED = "imbued"
    """Of an activation."""
    PREPARED = "prepared"
    """Of an activation."""
    BREWED = "brewed"
    """Of an activation."""
    EMPOWERED = "empowered"
    """Of an activation."""
    STARCALLED = "starcalled"
    """Of an activation."""
    PRESERVED = "preserved"
    """Of a card in the material deck."""
    TRANSFORMED = "transformed"
    """`transformed`. Read only. Its back face is up."""
    COPIED = "copied"
    """`copied`. Read only. It has become a copy of another card."""
    BESTOWED = "bestowed"
    """Of a Boon that has been played."""


class Printed(Key):
    """What a card's numbers alone cannot say."""

    __prefix__ = "RBK_PRINTED_"
    COST = "cost"
    """It has a cost even if `cost` is 0. That is a memory cost for a Champion or Regalia, and a
    reserve cost for any other card.
    """
    RESERVE = "reserve"
    """Its `cost` is a reserve cost, whatever its types."""
    MEMORY = "memory"
    """Its `cost` is a memory cost, whatever its types."""
    X = "x"
    """Its cost is X, which its player chooses."""
    DURABILITY = "durability"
    """It has a durability stat even if `durability` is 0."""
    IMMORTAL = "immortal"
    """It keeps `CardFlag.IMMORTAL` when it leaves the field."""


class Speed(Key):
    """When a card or ability may be played."""

    __prefix__ = "RBK_SPEED_"
    SLOW = "slow"
    FAST = "fast"


class Phase(Key):
    """A part of a turn."""

    __prefix__ = "RBK_PHASE_"
    WAKE_UP = "wake-up"
    MATERIALIZE = "materialize"
    RECOLLECTION = "recollection"
    DRAW = "draw"
    MAIN = "main"
    """`main`, which takes in the combats that interrupt it."""
    END = "end"
    """`end`, which is begun with `EventKind.END_PHASE`."""
    OTHER = "other"
    """A phase with a label of the host's own."""


class Stat(Key):
    """A number that a card has."""

    __prefix__ = "RBK_STAT_"
    POWER = "power"
    LIFE = "life"
    COST = "cost"
    """Its reserve cost or memory cost, and 0 if it has neither."""
    LEVEL = "level"
    PRICE = "price"
    """Its cost, with what makes it cost more or less to activate."""
    RESERVE = "reserve"
    """Its cost, if that is a reserve cost."""
    MEMORY = "memory"
    """Its cost, if that is a memory cost."""
    DURABILITY = "durability"
    """The stat, which its counters do not change."""


class DeckPart(Key):
    """A part of a deck list."""

    __prefix__ = "RBK_DECK_"
    MAIN = "main"
    """The main deck."""
    MATERIAL = "material"
    """The material deck."""
    SIDEBOARD = "sideboard"
    """The sideboard."""


class EventKind(EventKey):
    """What happens."""

    __prefix__ = "RBK_EVENT_"
    MOVE = "move"
    """`card` goes `to` a zone, and arrives with `amount` counters of the kind `counter` if both
    are set. If `from` is set, the move fails unless the card is still in that zone. A card
    that goes to the field is controlled by `player`, if that is set. One that goes to a
    lineage lies under the champion `target`, or by default under its owner's champion. To
    destroy, sacrifice or discard a card, move it to the graveyard with `EventFlag.DESTROYED`
    or the like. A Champion or Regalia that would go there is banished instead, and a Regalia
    that would go to a hand, memory or main deck goes to the material deck. When a champion
    leaves the field, the cards of its lineage go to the graveyard. Every change of zone is
    logged as a `move`, whose `player` controlled the card before, or controls it now if it
    entered the field. A move within the deck is no change of zone.
    """
    MOVE_ALL = "move-all"
    """All of `player`'s cards go together `from` one zone `to` another. If they go to the deck,
    the player chooses their order in secret. The outcome's `amount` is how many moved.
    """
    DRAW = "draw"
    """`player` draws `amount` cards one by one, `to` the hand (by default) or memory."""
    MILL = "mill"
    """Up to `amount` cards go one by one from `player`'s deck to the graveyard."""
    DAMAGE = "damage"
    """`source`, which is optional, deals `amount` to `card` on the field."""
    ADD_COUNTERS = "add-counters"
    """`amount` counters of the kind `counter` go on `card`, or without a card on `player`'s
    mastery. If `mastery` is set, the action fails unless the player has that mastery. The
    same holds for every action on a player's mastery.
    """
    REMOVE_COUNTERS = "remove-counters"
    """Up to `amount` counters of the kind `counter` come off `card`, or without a card off
    `player`'s mastery.
    """
    MOVE_COUNTERS = "move-counters"
    """Up to `amount` counters of the kind `counter` go from `card` to `target`. Either of those
    may be 0, for `player`'s mastery. Their arrival is also logged as an `add-counters`.
    """
    GAIN_MASTERY = "gain-mastery"
    """`player` gains a fresh `mastery`, and loses any other."""
    LOSE_MASTERY = "lose-mastery"
    """`player` loses the mastery."""
    CHANGE_DIRECTION = "change-direction"
    """`player`'s mastery turns to another direction among the set `to`, or by default to any
    other. If that leaves a choice, the player makes it. In the logged event, `from` and `to`
    are the old and the new direction.
    """
    LEVEL_UP = "level-up"
    """The Champion `card` enters the field on top of its owner's champion."""
    DELEVEL = "delevel"
    """`player`'s champion returns to the material deck, uncovering the one before."""
    ATTACK = "attack"
    """`card` attacks `target`. The attack has the power of that card, of the cards in its
    player's intent and of the weapons that it wields, and `amount` more. Any earlier combat
    must have ended. Nothing rests, and the host checks who may attack whom, and when. To have
    the table do all that, use `EventKind.DECLARE_ATTACK`.
    """
    DEFEND = "defend"
    """`card` becomes one more defender, as by Cleave."""
    RETALIATE = "retaliate"
    """`card`, which defends or is awake and has Ambush, will deal its power to the attacker. It
    does not rest: `EventKind.OFFER_RETALIATION` is the whole step.
    """
    COMBAT_DAMAGE = "combat-damage"
    """The attack's damage is dealt, all at once. The stack must be empty."""
    END_COMBAT = "end-combat"
    """The attack ends, with the effects that last `Until.END_OF_COMBAT`."""
    BEGIN_TURN = "begin-turn"
    """`player` becomes the turn player; by default the next one who has not lost."""
    END_PHASE = "end-phase"
    """The turn player's end phase begins. To skip it, leave it out or forbid it."""
    END_TURN = "end-turn"
    """Combat and the turn's effects end, the damage on allies is removed, and the turn player
    discards down to any maximum influence.
    """
    OPEN_WINDOW = "open-window"
    """The players get Opportunity, even with an empty stack, until all pass."""
    NEGATE = "negate"
    """`entry` leaves the stack unresolved, unless it is `EntryFlag.UNNEGATABLE`. Its card
    follows at the next state check. If that card was played, `from` and `to` tell of its move
    to the stack.
    """
    COPY = "copy"
    """A copy of `entry` goes on top of the stack. It is controlled by `player`, or by default by
    the controller of `entry`.
    """
    LOSE = "lose"
    """`player` loses the game."""
    CUSTOM = "custom"
    """An event of the host's invention, named by `label`. It changes nothing, and is logged with
    whatever fields it was given, so that abilities can trigger on it.
    """
    RECOVER = "recover"
    """`player` recovers `amount`, whether or not the champion has that much damage."""
    REST = "rest"
    """`card`, awake on the field, becomes rested."""
    WAKE = "wake"
    """`card`, rested on the field, wakes up."""
    RETARGET = "retarget"
    """`card` defends instead of `target`, which is by default the first defender."""
    BEGIN_PHASE = "begin-phase"
    """The turn player's phase named by `label` begins, such as `recollection`."""
    WIELD = "wield"
    """The weapon `card` joins its controller's attack until combat ends. Propose this before the
    `attack`.
    """
    WAKE_ALL = "wake-all"
    """All of `player`'s rested objects wake together, as in the wake up phase."""
    SKIP_PHASE = "skip-phase"
    """`player` will skip one more of the phases whose key is `label`."""
    EXTRA_TURN = "extra-turn"
    """`player` will take an extra turn after this one."""
    DISTORT_TIME = "distort-time"
    """From now on the materialize phase comes between the main and end phases."""
    WIN = "win"
    """`player` wins the game at the next state check, unless they lose there too."""
    TIE = "tie"
    """The game ends in a draw at the next state check."""
    HAND_OFF = "hand-off"
    """The host does `label` for `player`, with `amount` and perhaps a `card`."""
    BECOME = "become"
    """`card` gets the state whose key is `label`, such as `distant`."""
    CEASE = "cease"
    """`card` stops having the state whose key is `label`."""
    GAIN_CONTROL = "gain-control"
    """`player` gains control of the object `card`, unless it is a champion."""
    TRANSFORM = "transform"
    """The double-faced object `card` turns over, and stays the same object."""
    PAY = "pay"
    """`player` pays a reserve cost of `amount`, or with `EventFlag.MEMORY_COST` a memory cost,
    and chooses the cards that pay. `card` is optional, and is the card whose price it is. If
    the player cannot pay it all, they pay nothing.
    """
    REVEAL = "reveal"
    """`card` is shown to everyone. The logged event has its zone in `from`."""
    LOOK = "look"
    """`card` is shown to `player` alone."""
    GLIMPSE = "glimpse"
    """`player` looks at the top `amount` cards of their deck, and puts each on top or at the
    bottom, in any order.
    """
    ARRANGE = "arrange"
    """`player` chooses in secret the order of the top `amount` cards of a deck, or with
    `EventFlag.BOTTOM` of the bottom ones. It is the deck of `card`'s owner, or else their
    own.
    """
    MIX = "mix"
    """As `arrange`, but the order is random and nobody knows it."""
    ROLL = "roll"
    """`player` rolls a die with `amount` sides. The event's `amount` is the result."""
    TURN_OVER = "turn-over"
    """`card`, in banishment or a material deck, is turned face up for everyone, or with
    `EventFlag.FACE_DOWN` face down.
    """
    GATHER = "gather"
    """`player` has gathered, and summoned the token `card`. It changes nothing."""
    DECLARE_ATTACK = "declare-attack"
    """`card` attacks, by all the rules: see rbk_mastery_check_attack(). Its player chooses a
    weapon, and a target unless `target` gives one. Only then does the attacker rest, is any
    tax paid, and does the `attack` happen. With `EventFlag.RESTED` the attacker does not
    rest, and may be rested already.
    """
    OFFER_RETALIATION = "offer-retaliation"
    """Each player chooses which of their units retaliate, and those rest unless they have
    Steadfast. The stack must be empty.
    """
    LOAD = "load"
    """`card` is loaded into the object `target`. It joins the intent when that object attacks or
    is wielded, and goes to the graveyard if that object leaves the field.
    """
    MAKE_EPHEMERAL = "make-ephemeral"
    """`card`, on the field, the stack or in an intent, becomes ephemeral."""
    GAIN_STATUS = "gain-status"
    """`player` gains the status `label`, with `amount` if it has a number."""
    LOSE_STATUS = "lose-status"
    """`player` loses every instance of the status `label`."""
    EMPOWER = "empower"
    """The next Spell card that `player` activates this turn has `amount` more levels."""
    PRESERVE = "preserve"
    """`card` moves to its owner's material deck, and lies there face up and preserved."""
    FOSTER = "foster"
    """`card` becomes fostered, unless it has been dealt damage since its controller's previous
    turn.
    """
    ENTER = "enter"
    """`card` entered the field. If it is a champion's new level, this triggers only that card's
    own On Enter.
    """
    DIE = "die"
    """The unit `card` went from the field to the graveyard, or the champion `card` had lethal
    damage.
    """
    HIT = "hit"
    """`source` dealt `amount` combat damage to `card`."""
    KILL = "kill"
    """`card` died of the combat damage of `source`."""
    ACTIVATE = "activate"
    """`player` put `entry`, of `card`, on the stack. If the card itself was activated, it went
    `from` a zone `to` the stack. For one of its abilities both are 0.
    """
    MATERIALIZE = "materialize"
    """As `activate`, for a card that `player` materialized."""
    BESTOW = "bestow"
    """`player` plays the Boon `card` from their pantheon, as `entry`."""
    PLAY = "play"
    """What an ability names to mean activating, materializing or bestowing a card. The log has
    those kinds, and never this one.
    """
    BECOME_LOADED = "become-loaded"
    """`card`, which was unloaded, has had `source` loaded into it."""
    STOP_DEFENDING = "stop-defending"
    """The defender `card` is no longer a legal target for the attack."""
    TRIGGER = "trigger"
    """An ability triggered, and `entry` waits to be stacked."""
    STACK = "stack"
    """The trigger `entry` went on the stack."""
    RESOLVE = "resolve"
    """`entry` began to resolve."""
    FINISH = "finish"
    """`entry` has resolved."""
    DECLINE = "decline"
    """`player` chose not to do something optional."""
    DROP = "drop"
    """`entry` was removed unresolved."""
    REPLACE = "replace"
    """The replacement effect `ability` applied to an action of the kind `from`. It changed the
    action's amount by `amount`, or sent the card `to` another zone. With `EventFlag.FAILED`,
    it forbade the action.
    """
    PASS = "pass"
    """`player` passed Opportunity."""
    SHUFFLE = "shuffle"
    """`player`'s deck was shuffled."""
    EFFECT = "effect"
    """`ability` began to change attack power by `amount`."""
    LIMIT = "limit"
    """The limit named by `cause` was reached."""
    GAME_OVER = "game-over"
    """`player` won; 0 for a draw."""
    FIZZLE = "fizzle"
    """`entry` left the stack, for the reason in `cause`."""
    NAME = "name"
    """`player` chose `label`, or `card`, for `source`."""
    HEAL = "heal"
    """A recovery took `amount` damage off `card`. As an action, it takes all the damage off an
    object that is no champion, or with `EventFlag.ALL` off any object. With `EventFlag.EXACT`
    it takes `amount` off any object that has so much.
    """
    TARGET = "target"
    """`entry` took `target` as one of its targets."""
    BONUS_LOCKED = "bonus-locked"
    """`player` no longer has the Bonus `label`. This kind and those below it are logged only
    with `TableFlag.REASONS`.
    """
    BONUS_OPENED = "bonus-opened"
    """`player` now has the Bonus `label`."""
    WITHHOLD = "withhold"
    """`ability` did not trigger on `cause_event`, for the reason in `cause`."""
    FAIL = "fail"
    """An action of the kind `from` did not happen, for the reason in `cause`."""
    COUNTERS_LOST = "counters-lost"
    """`player` lost `mastery`, which had `amount` counters of the kind `counter`."""
    OMENS_COUNTED = "omens-counted"
    """Servile Possessions found that `player` has `amount` omens."""


class EventFlag(Key):
    """A detail of an action or event."""

    __prefix__ = "RBK_FLAG_"
    TOGETHER = "together"
    """The action is simultaneous with the one proposed before it. Replacement effects apply to
    all such actions before any of them happens.
    """
    FAILED = "failed"
    """In an outcome or a reply: the action did not happen. An action whose amount comes to 0
    does not happen.
    """
    COMBAT = "combat"
    """On damage: it is combat damage. On a move to the graveyard: `source` killed the card in
    combat.
    """
    UNPREVENTABLE = "unpreventable"
    """The damage, or the attack's damage, cannot be prevented."""
    BOTTOM = "bottom"
    """A move to a deck or lineage goes to its bottom."""
    FACE_DOWN = "face-down"
    """The card arrives face down."""
    ALL = "all"
    """Remove or move all the counters, whatever `amount` is."""
    EXACT = "exact"
    """Remove, move, heal or recover all of `amount`, or nothing."""
    OPTIONAL = "optional"
    """The player may decline a change of direction."""
    ADJACENT = "adjacent"
    """A change of direction must be, or was, to an adjacent one."""
    CLOCKWISE = "clockwise"
    """A change of direction must be, or was, to the next one clockwise."""
    OPPOSITE = "opposite"
    """A change of direction must be, or was, to the opposite one."""
    MILLED = "milled"
    """The move is part of a mill."""
    REPLACED = "replaced"
    """Read only. A replacement effect applied to it."""
    LEVEL = "level"
    """Read only. The move is part of a champion's leveling up or deleveling."""
    DESPITE_IMMORTALITY = "despite-immortality"
    """The move takes even an immortal to the graveyard, as the Unique rule does."""
    RESTED = "rested"
    """The card enters the field rested."""
    DESTROYED = "destroyed"
    """The move destroys an object, wherever the card ends up."""
    SACRIFICED = "sacrificed"
    """The move sacrifices an object, which also destroys it. If the action names a `player`, it
    fails unless that player controls the object.
    """
    DISCARDED = "discarded"
    """The move discards a card, wherever the card ends up."""
    SUPPRESSED = "suppressed"
    """The move to banishment suppresses an object, so a trigger returns it at the next end
    phase.
    """
    RESERVE_COST = "reserve-cost"
    """Read only. It pays a reserve cost, or a part of one."""
    MEMORY_COST = "memory-cost"
    """It pays a memory cost, or a part of one."""
    TRANSFORMED = "transformed"
    """The card enters the field with its back face up. One that has none does not move."""
    MATERIALIZED = "materialized"
    """Read only. The negated entry is a materialization."""


class Cause(Key):
    """Why something happened, or which limit was reached."""

    __prefix__ = "RBK_CAUSE_"
    HOST = "host"
    """The host acted outside any resolution."""
    RESOLUTION = "resolution"
    """Rbk_event::cause_entry was resolving."""
    REPORT = "report"
    """The host reported it in guest mode."""
    RULES = "rules"
    """The table did it in running the stack or ending the game."""
    COMBAT = "combat"
    """An attack's damage."""
    LETHAL_DAMAGE = "lethal-damage"
    """A unit's damage was at least its life."""
    EMPTY_DECK = "empty-deck"
    """The player had to draw from an empty deck."""
    NO_CHAMPION = "no-champion"
    """The player's champion left the field."""
    COUNTER_LIMIT = "counter-limit"
    """Too many counters, or kinds of them."""
    ENTRY_LIMIT = "entry-limit"
    """The entries would pass `limits.MASTERY_MAX_ENTRIES`."""
    ENDLESS_LOOP = "endless-loop"
    """Play passed `limits.MASTERY_MAX_CHAIN` or `limits.MASTERY_MAX_STEPS`."""
    TABLE_LIMIT = "table-limit"
    """Too many cards, abilities, actions, defenders or options."""
    NO_TARGET = "no-target"
    """Too few legal targets."""
    LEFT_STACK = "left-stack"
    """The entry's card has left the stack."""
    LOCKED = "locked"
    """A restriction, such as a Bonus, does not hold. The event's line says which. For that
    purpose alone, the event keeps details in `from`, `to`, `counter` and `amount`.
    """
    SILENCED = "silenced"
    """The card has lost the ability."""
    USED_UP = "used-up"
    """The ability has been used this turn."""
    NO_MASTERY = "no-mastery"
    """The player does not have that mastery."""
    IMMORTAL = "immortal"
    """The object is immortal."""
    CLEAVE = "cleave"
    """The attack has Cleave."""
    UNNEGATABLE = "unnegatable"
    """The entry cannot be negated."""
    AMOUNT_LIMIT = "amount-limit"
    """A number passed `limits.MASTERY_MAX_AMOUNT`."""
    DEPTH_LIMIT = "depth-limit"
    """A chain of stats or keywords passed `limits.MASTERY_MAX_DEPENDENCIES`."""
    NO_DURABILITY = "no-durability"
    """A weapon or Siegeable domain had no durability counters left."""
    TIMING = "timing"
    """An Attack card resolved when no attack could begin."""
    NOT_NEXT_LEVEL = "not-next-level"
    """The champion can no longer level up into the entry's card."""


class AbilityKind(Key):
    """What an ability is."""

    __prefix__ = "RBK_ABILITY_"
    STATIC = "static"
    """A keyword such as Taunt, named by `label`. rbk_mastery_has_keyword() finds it."""
    TRIGGERED = "triggered"
    """It triggers on each event that fits."""
    ACTIVATED = "activated"
    """Rbk_mastery_push() puts it on the stack."""
    SILENCE = "silence"
    """The cards that fit lose their abilities. This kind, `change`, `set-base` and `swap` cover
    the cards in the zone `from`, which is the field by default.
    """
    POWER = "power"
    """An attack whose attacker fits gets `amount` more power. It changes no stat."""
    REPEAT = "repeat"
    """On an event that fits, the triggers that its controller's cards have about themselves
    (`Who.SELF`) trigger once more, as for 'your On Hit abilities trigger an additional time'.
    """
    CHANGE = "change"
    """The cards that fit get `amount` more of each of `stats`."""
    SET_BASE = "set-base"
    """The cards that fit have `amount` as the base value of each of `stats`."""
    SWAP = "swap"
    """The cards that fit have their power and life swapped."""
    PERMIT = "permit"
    """Its controller may activate the cards that fit from the zone `from`. With `Stat.COST` in
    `stats` they then cost `amount`.
    """
    ALTER = "alter"
    """It changes the types, classes, elements, name or controller of the cards that fit, or
    enables elements. Only a text can make one.
    """
    COST = "cost"
    """It changes how something is paid for. Only a text can make one."""
    FORBID = "forbid"
    """The action does not happen. This applies before any other replacement. With the `event`
    `EventKind.ACTIVATE`, the cards that fit cannot be pushed.
    """
    PREVENT = "prevent"
    """Each time, `amount` of the damage is prevented; with 0, all of it."""
    SHIELD = "shield"
    """Damage is prevented until `amount` has been prevented in all."""
    ADD = "add"
    """`amount`, which may be negative, is added to the action's amount."""
    MULTIPLY = "multiply"
    """The action's amount is multiplied by `amount`."""
    REDIRECT = "redirect"
    """A move or draw goes to `destination` instead."""
    ASK_HOST = "ask-host"
    """The table stops with `StopKind.REPLACE`."""
    PREVENT_ALL_BUT = "prevent-all-but"
    """Each time, all but `amount` of the damage is prevented."""
    ENTER_RESTED = "enter-rested"
    """A move to the field arrives rested."""
    ENTER_WITH = "enter-with"
    """A card enters the field with `amount` more counters of the kind `counter`."""
    TAX = "tax"
    """Declaring an attack costs `amount` more reserve. Its `event` is `attack` or `wield`."""
    ALLOW = "allow"
    """An object that is no unit may `attack`, or one that is no champion may `wield`."""
    COMPEL = "compel"
    """A unit must `attack` if it can."""
    INSTEAD = "instead"
    """The action does not happen, and the block of the ability's text runs at once."""
    AMEND = "amend"
    """The action happens, to the card or for the player that the ability's text names."""
    UNPREVENTABLE = "unpreventable"
    """The damage cannot be prevented."""
    LIMIT_INFLUENCE = "limit-influence"
    """At `EventKind.END_TURN` the turn player discards down to `amount`."""


class AbilityFlag(Key):
    """A detail of an ability."""

    __prefix__ = "RBK_ABILITY_FLAG_"
    OPTIONAL = "optional"
    """'You may': its controller is asked as it resolves."""
    UNNEGATABLE = "unnegatable"
    """Its entries cannot be negated."""
    TARGETED = "targeted"
    """Stacking the trigger stops with `StopKind.TARGET`."""
    CONDITIONAL = "conditional"
    """Before it triggers the table stops with `StopKind.CONFIRM`, so that the host can test a
    condition.
    """
    GRANTED = "granted"
    """'Your champion has': the champion is its source."""
    ONCE = "once"
    """It is removed after one use."""
    ONCE_PER_TURN = "once-per-turn"
    """It can be used once in each turn."""
    SLOW = "slow"
    """It can be activated only in its controller's turn, with an empty stack and outside combat."""
    ONE_OR_MORE = "one-or-more"
    """Of simultaneous events, or the cards of one mill or draw, only the first triggers it."""
    INHERITED = "inherited"
    """An Inherited Effect: a champion has it while the card `holder` is in that champion's
    lineage, or is the champion.
    """
    FIXED = "fixed"
    """The effect covers only the cards that fit when it is added, as for 'allies you control get
    +1 power'. The table adds a separate effect for each of those cards, with consecutive ids,
    and counts `per` at once. So each card has a shield of its own to use up.
    """
    REFLEXIVE = "reflexive"
    """'When damage is prevented this way': each time that the replacement applies it also
    triggers. The entry's `amount` is the size of the change.
    """
    EPHEMERAL = "ephemeral"
    """A card that is activated by this `AbilityKind.PERMIT` becomes ephemeral."""
    SPELL = "spell"
    """'As a Spell': it cannot target a card with Spellshroud."""


class Who(Key):
    """Whose card or event fits, as the ability's controller sees it."""

    __prefix__ = "RBK_WHO_"
    ANY = "any"
    """Anyone's."""
    SELF = "self"
    """The card that has the ability."""
    YOU = "you"
    """The controller's."""
    OPPONENT = "opponent"
    """Another player's."""


class Until(Key):
    """How long an ability lasts."""

    __prefix__ = "RBK_UNTIL_"
    REMOVED = "removed"
    """It has no end. An ability of a card that lasts so counts as printed on the card."""
    END_OF_COMBAT = "end-of-combat"
    """Until `EventKind.END_COMBAT`, or the turn's end."""
    END_OF_TURN = "end-of-turn"
    """Until `EventKind.END_TURN`."""
    MOVED = "moved"
    """Until its holder changes zone."""
    NEXT_TURN = "next-turn"
    """Until the next turn of rbk_ability::whose_turn begins."""
    END_OF_NEXT_TURN = "end-of-next-turn"
    """Until the next turn of rbk_ability::whose_turn ends. Once that turn has begun, the
    ability's duration reads as `Until.END_OF_TURN`.
    """
    CONDITION_FAILS = "condition-fails"
    """Until the condition after `as long as` in its text first fails."""
    END_OF_AWAITED_TURN = "end-of-awaited-turn"
    """As `Until.END_OF_NEXT_TURN`, but it does nothing before that turn has begun."""


class Per(Key):
    """What an ability's amount is multiplied by."""

    __prefix__ = "RBK_PER_"
    COUNTER = "counter"
    """The counters of the kind `counter` on the card affected."""
    MASTERY_COUNTER = "mastery-counter"
    """The counters of the kind `counter` on its controller's mastery."""
    OMEN = "omen"
    """Its controller's omens. If `counter` is set, it names a type, and only omens of that type
    count.
    """
    OMEN_COST = "omen-cost"
    """The number of different reserve costs among the omens that `Per.OMEN` counts."""
    TEXT = "text"
    """Read only. The number that the ability's text gives."""


class Shared(Key):
    """What a card must share with the champion."""

    __prefix__ = "RBK_SHARED_"
    CLASS = "class"
    """Class Bonus: a class. The classes are Assassin, Cleric, Guardian, Mage, Ranger, Spirit,
    Tamer and Warrior.
    """
    ELEMENT = "element"
    """Element Bonus: the element of any Champion of the lineage."""


class EntryKind(Key):
    """What a stack entry is."""

    __prefix__ = "RBK_ENTRY_"
    CARD = "card"
    """An activated or materialized card."""
    ABILITY = "ability"
    """An activated ability."""
    TRIGGER = "trigger"
    """A triggered ability."""
    REFLEXIVE = "reflexive"
    """A trigger made by a resolution, 'when you do'."""
    EFFECT = "effect"
    """A resolution begun by rbk_mastery_begin_resolution()."""


class EntryFlag(Key):
    """A detail of a stack entry."""

    __prefix__ = "RBK_ENTRY_FLAG_"
    OPTIONAL = "optional"
    """Its controller is asked yes or no as it resolves."""
    UNNEGATABLE = "unnegatable"
    """It cannot be negated."""
    TARGETED = "targeted"
    """Stacking the trigger stops with `StopKind.TARGET`."""
    COPY = "copy"
    """Read only. It is a copy."""
    BUILT_IN = "built-in"
    """Read only. The table resolves it, with no `StopKind.RESOLVE`."""
    TARGET_MOVED = "target-moved"
    """Read only. Its target has changed zone since it was chosen."""
    SPELL = "spell"
    """It counts as a Spell, whatever its source is."""
    MATERIALIZED = "materialized"
    """The card is materialized, which is not activating it. A Champion or Regalia that is pushed
    from the material deck gets this flag by itself.
    """
    ACTIVATED = "activated"
    """The card is activated, even if it is a Champion or Regalia in the material deck."""
    BESTOWED = "bestowed"
    """Read only. Its card was played from a pantheon, and so was neither activated nor
    materialized.
    """


class StopKind(Key):
    """Why a table has stopped."""

    __prefix__ = "RBK_STOP_"
    IDLE = "idle"
    """Nothing is left to do. The host's game goes on."""
    BUSY = "busy"
    """There is work to do. Just step."""
    DECISION = "decision"
    """A player must answer: see @ref mastery_decisions."""
    RESOLVE = "resolve"
    """An entry that the host serves by hand is resolving: see @ref mastery_resolutions. Propose
    its actions, then call rbk_mastery_end_resolution().
    """
    CONFIRM = "confirm"
    """A hand-served ability with `AbilityFlag.CONDITIONAL` is about to trigger. Call
    rbk_mastery_confirm().
    """
    TARGET = "target"
    """A hand-served trigger with `AbilityFlag.TARGETED` is going on the stack. Call
    rbk_mastery_set_target().
    """
    REPLACE = "replace"
    """A hand-served ability of the kind `AbilityKind.ASK_HOST` applies to an action. Call
    rbk_mastery_reply().
    """
    REQUEST = "request"
    """In guest mode, carry out an action. Then call rbk_mastery_reply()."""
    LIMIT = "limit"
    """The limit named by `cause` was reached. The table has dropped the rest of the resolution,
    or the triggers that did not fit, or in an endless loop every entry. Play can go on.
    """
    GAME_OVER = "game-over"
    """`player` has won; 0 for a draw."""
    HAND_OFF = "hand-off"
    """A card's text needs something that only the host can do, named by `label`.
    rbk_mastery_get_stop_event() gives the player, card and amount. Call rbk_mastery_reply()
    when it is done, or with `EventFlag.FAILED` if it cannot be done.
    """


class DecisionKind(Key):
    """What a player is asked."""

    __prefix__ = "RBK_DECISION_"
    OPPORTUNITY = "opportunity"
    """The chance to respond, whose only option is `RBK_PASS`. To respond, do not answer: push an
    entry, propose an action or begin a resolution.
    """
    YES_NO = "yes-no"
    """`RBK_NO` and `RBK_YES`."""
    DIRECTION = "direction"
    """Directions. If the player may decline, `RBK_NO` comes first."""
    MODE = "mode"
    """The modes that can be chosen, numbered from 1."""
    ORDER_TRIGGERS = "order-triggers"
    """Waiting entries. The first is stacked first, and so resolves last."""
    ORDER_CARDS = "order-cards"
    """Cards. The first ends nearest the top."""
    REPLACEMENT = "replacement"
    """Abilities. The chosen one applies next."""
    CARDS = "cards"
    """Cards, of which the player chooses some."""
    NUMBERS = "numbers"
    """Plain numbers, such as the values of an X."""
    TARGETS = "targets"
    """The cards that the entry may target."""
    ORDER_RETALIATORS = "order-retaliators"
    """Cards, whose damage is marked on the attacker in that order."""
    PAYMENT = "payment"
    """Cards that pay a cost. `label` names the ability by which they would, if any."""
    WAY = "way"
    """The abilities by which a card may be played, or 0 for the usual way."""
    GLIMPSE = "glimpse"
    """The cards of a Glimpse, from the top. Those chosen go to the bottom."""
    WEAPON = "weapon"
    """The weapons that the attacker may wield. Choose none to attack unarmed."""
    ATTACK_TARGET = "attack-target"
    """The objects that may be attacked; with Cleave, one for each player. To choose none, where
    that is allowed, refuses a tax or a further target of Multistrike.
    """
    RETALIATORS = "retaliators"
    """The units that may retaliate."""
    ENTRY_TARGETS = "entry-targets"
    """The entries of the stack that the entry may target."""
    CALLING = "calling"
    """Glimpsed cards, of which one may use its keyword `label`, such as Starcalling. To other
    players it looks like the `glimpse` that follows, and has the same id.
    """
    NAMES = "names"
    """Names, such as those of types or elements."""
    CARD_NAME = "card-name"
    """The names of the cards that the player knows of. Any other name is a legal answer too."""


class StatementFlag(Key):
    """A detail of a script's statement."""

    __prefix__ = "RBK_STATEMENT_"
    DEFINITION = "definition"
    """It defines a card or mastery, and is not run."""
    HOSTS = "hosts"
    """The host runs it, not rbk_mastery_run_command()."""
    INSTRUCTION = "instruction"
    """It is in the block of an ability or resolution, which runs it."""
    HAS_BLOCK = "has-block"
    """It ends in `do`, and has a block of statements."""
    ACTION = "action"
    """It proposes actions, and so has an outcome."""
    MASTERY = "mastery"
    """What it defines is a mastery."""
