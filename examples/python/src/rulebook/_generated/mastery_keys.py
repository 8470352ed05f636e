# Generated from the C headers by cmake/bindings/generate. Do not edit.
"""The mastery system's enumerations."""

from .._words import DirectionKey, EventKey, Key


class TableFlag(Key):
    """A choice that a table was made with."""

    __prefix__ = "RBK_MASTERY_"
    GUEST = "guest"
    """The host has its own zones, stack, combat and state checks: see @ref mastery_guest."""
    MAY_2026 = "may-2026"
    """Phantasmagoria recycles and mills in one resolution, as it has since May 2026. By default
    the mill is a reflexive trigger, as it was before.
    """
    AUTO_PASS = "auto-pass"
    """Everyone passes Opportunity without being asked."""
    CARD_RULES = "card-rules"
    """It changes nothing: every table works out stats and checks targets."""
    AUGUST_2026 = "august-2026"
    """The rules of August 2026: those of May, and an entry fizzles if a Bonus, Sheen X+ or Level
    N+ that its ability needs has closed.
    """
    REASONS = "reasons"
    """The log also says why things did not happen: see `RBK_EVENT_BONUS_LOCKED` and onwards."""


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
    """Unseen and not yet in the game, as a token to be."""
    GONE = "gone"
    """A token that left the field, or a loser's card. It can be read until the host next acts on
    an idle table with no entries; then its id is stale.
    """
    ANY = "any"
    """For the zones of an `rbk_ability` alone."""
    INTENT = "intent"
    """Attack cards, which join their player's attack and leave after its damage."""


class CardFlag(Key):
    """A state of a card."""

    __prefix__ = "RBK_CARD_"
    TOKEN = "token"
    """Printed: it stops existing after a move to anywhere but field, stack or intent."""
    FACE_DOWN = "face-down"
    """The rules see no name, type, element, stat or ability."""
    EPHEMERAL = "ephemeral"
    """It leaves the field or the intent only for banishment, and the stack only for those."""
    IMMORTAL = "immortal"
    """Nothing sends it from the field to the graveyard."""
    RESTED = "rested"
    """It is rested, not awake."""
    HAS_POWER = "has-power"
    """Printed: it has a power stat even if `power` is 0."""
    HAS_LIFE = "has-life"
    """Printed: it has a life stat even if `life` is 0."""


class Stat(Key):
    """A number that a card has."""

    __prefix__ = "RBK_STAT_"
    POWER = "power"
    LIFE = "life"
    COST = "cost"
    LEVEL = "level"
    PRICE = "price"
    """Its cost, with what makes it cost more or less to activate."""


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
    """`card` goes `to` a zone, with `amount` counters of the kind `counter` if both are set. If
    `from` is set the card must still be there. On the field `player`, if set, controls it. In
    a lineage it lies under the champion `target`, or else its owner's. To destroy, sacrifice
    or discard is to move to the graveyard, and a Champion bound there is banished. Every
    change of zone logs one of these, where `player` is who controlled the card before (on
    entering the field, after). A move within the deck is no change of zone.
    """
    MOVE_ALL = "move-all"
    """All of `player`'s cards go together `from` a zone `to` another. If that is the deck the
    player orders them, in secret. The outcome's `amount` is how many moved.
    """
    DRAW = "draw"
    """`player` draws `amount` cards one by one, `to` the hand (by default) or memory."""
    MILL = "mill"
    """Up to `amount` cards go one by one from `player`'s deck to the graveyard."""
    DAMAGE = "damage"
    """`source`, which is optional, deals `amount` to `card` on the field."""
    ADD_COUNTERS = "add-counters"
    """`amount` of the kind `counter` go on `card`, or without one on `player`'s mastery. Here
    and wherever a mastery is meant, it must be `mastery` if that is set.
    """
    REMOVE_COUNTERS = "remove-counters"
    """Likewise, up to `amount` come off."""
    MOVE_COUNTERS = "move-counters"
    """Up to `amount` go from `card` to `target`; either may be 0 for `player`'s mastery. An
    `add-counters` for their arrival is logged too.
    """
    GAIN_MASTERY = "gain-mastery"
    """`player` gains a fresh `mastery`, and loses any other."""
    LOSE_MASTERY = "lose-mastery"
    """`player` loses the mastery."""
    CHANGE_DIRECTION = "change-direction"
    """`player`'s mastery turns to another direction among the set `to` (any by default). If that
    leaves a choice the player makes it. The event has `from` and `to`.
    """
    LEVEL_UP = "level-up"
    """The Champion `card` tops its owner's lineage, and enters."""
    DELEVEL = "delevel"
    """`player`'s champion returns to the material deck, uncovering the one before."""
    ATTACK = "attack"
    """`card` attacks `target`, with its player's intent and wielded weapons, and `amount` more
    power. The combat before must have ended. Who may attack whom, and when, is for the host
    to check.
    """
    DEFEND = "defend"
    """`card` becomes one more defender, as by Cleave."""
    RETALIATE = "retaliate"
    """The defender `card` will deal its power to the attacker."""
    COMBAT_DAMAGE = "combat-damage"
    """The attack's damage is dealt, all at once. The stack must be empty."""
    END_COMBAT = "end-combat"
    """The attack ends, with the effects that last `RBK_UNTIL_END_OF_COMBAT`."""
    BEGIN_TURN = "begin-turn"
    """`player` becomes the turn player; by default the next one who has not lost."""
    END_PHASE = "end-phase"
    """The turn player's end phase begins. To skip it, leave it out or forbid it."""
    END_TURN = "end-turn"
    """The clean-up. Combat and the turn's effects end, and allies' damage clears."""
    OPEN_WINDOW = "open-window"
    """The players get Opportunity, even with an empty stack, until all pass."""
    NEGATE = "negate"
    """`entry` leaves the stack unresolved, unless it is `RBK_ENTRY_FLAG_UNNEGATABLE`."""
    COPY = "copy"
    """A copy of `entry` tops the stack, for `player` or else the same controller."""
    LOSE = "lose"
    """`player` loses the game."""
    CUSTOM = "custom"
    """Something of the host's, told apart by `label`. It keeps all its fields, and changes
    nothing.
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
    """Its controller's unit uses the weapon `card` until combat ends. Attack next."""
    HAND_OFF = "hand-off"
    """The host does `label` for `player`, with `amount` and perhaps a `card`."""
    MAKE_EPHEMERAL = "make-ephemeral"
    """`card`, on the field, the stack or in an intent, becomes ephemeral."""
    ENTER = "enter"
    """`card` entered the field. If it topped a lineage, only its own On Enter sees this."""
    DIE = "die"
    """The unit `card` went from the field to the graveyard, or is a slain champion."""
    HIT = "hit"
    """`source` dealt `amount` combat damage to `card`."""
    KILL = "kill"
    """`card` died of the combat damage of `source`."""
    ACTIVATE = "activate"
    """`player` put `entry`, of `card`, on the stack."""
    TRIGGER = "trigger"
    """`entry` began to wait."""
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
    """`ability` applied to an action of the kind `from`. It changed its amount by `amount`, sent
    it `to` another zone, or with `RBK_FLAG_FAILED` forbade it.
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
    HEAL = "heal"
    """A recovery took `amount` damage off `card`."""
    TARGET = "target"
    """`entry` took `target` as one of its targets."""
    BONUS_LOCKED = "bonus-locked"
    """`player` lacks the Bonus `label`. This and the rest are logged only with
    `RBK_MASTERY_REASONS`.
    """
    BONUS_OPENED = "bonus-opened"
    """`player` now has the Bonus `label`."""
    WITHHOLD = "withhold"
    """`ability` did not trigger on `cause_event`, for the reason in `cause`."""
    FAIL = "fail"
    """An action of the kind `from` did not happen, for the reason in `cause`."""
    COUNTERS_LOST = "counters-lost"
    """`amount` of the kind `counter` went with `player`'s `mastery`."""
    OMENS_COUNTED = "omens-counted"
    """Servile Possessions found that `player` has `amount` omens."""


class EventFlag(Key):
    """A detail of an action or event."""

    __prefix__ = "RBK_FLAG_"
    TOGETHER = "together"
    """Simultaneous with the action proposed before it: all are replaced, then all happen."""
    FAILED = "failed"
    """In an outcome or a reply: it did not happen. That includes an action of size 0."""
    COMBAT = "combat"
    """Damage is combat damage. A move to the graveyard is a kill by `source`."""
    UNPREVENTABLE = "unpreventable"
    """Damage, or an attack's, ignores prevention and shields."""
    BOTTOM = "bottom"
    """A move to a deck or lineage goes to its bottom."""
    FACE_DOWN = "face-down"
    """The card arrives face down."""
    ALL = "all"
    """Remove or move all the counters, whatever `amount` is."""
    EXACT = "exact"
    """Remove, move or recover the whole `amount`, or nothing."""
    OPTIONAL = "optional"
    """The player may decline a change of direction."""
    ADJACENT = "adjacent"
    """A change of direction must be, or was, to an adjacent one."""
    CLOCKWISE = "clockwise"
    """Likewise, to the next one clockwise."""
    OPPOSITE = "opposite"
    """Likewise, to the opposite one."""
    MILLED = "milled"
    """The move is part of a mill."""
    REPLACED = "replaced"
    """Read only. A replacement effect applied to it."""
    LEVEL = "level"
    """Read only. The move only changes the top card of a lineage."""
    DESPITE_IMMORTALITY = "despite-immortality"
    """The move takes even an immortal to the graveyard, as the Unique rule does."""
    RESTED = "rested"
    """The card enters the field rested."""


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
    """The running of the stack and the game."""
    COMBAT = "combat"
    """An attack's damage."""
    LETHAL_DAMAGE = "lethal-damage"
    """A state check."""
    EMPTY_DECK = "empty-deck"
    """A state check, after a draw that failed."""
    NO_CHAMPION = "no-champion"
    """A state check, after the champion left."""
    COUNTER_LIMIT = "counter-limit"
    """Too many counters, or kinds of them."""
    ENTRY_LIMIT = "entry-limit"
    """`RBK_MASTERY_MAX_ENTRIES`."""
    ENDLESS_LOOP = "endless-loop"
    """`RBK_MASTERY_MAX_CHAIN` or `RBK_MASTERY_MAX_STEPS`."""
    TABLE_LIMIT = "table-limit"
    """Too many cards, abilities, actions, defenders or options."""
    NO_TARGET = "no-target"
    """Too few legal targets."""
    LEFT_STACK = "left-stack"
    """The entry's card has left the stack."""
    LOCKED = "locked"
    """A restriction, such as a Bonus, does not hold."""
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
    """A number passed `RBK_MASTERY_MAX_AMOUNT`."""
    DEPTH_LIMIT = "depth-limit"
    """`RBK_MASTERY_MAX_DEPENDENCIES`."""


class AbilityKind(Key):
    """What an ability is."""

    __prefix__ = "RBK_ABILITY_"
    STATIC = "static"
    """The host asks if it is active, as for Taunt."""
    TRIGGERED = "triggered"
    """It triggers on each event that fits."""
    ACTIVATED = "activated"
    """Rbk_mastery_push() puts it on the stack."""
    SILENCE = "silence"
    """The cards that fit, in the zone `from` (the field by default), lose abilities."""
    POWER = "power"
    """An attack whose attacker fits gets `amount` more power. It changes no stat."""
    REPEAT = "repeat"
    """On an event that fits, its controller's `RBK_WHO_SELF` triggers trigger again."""
    CHANGE = "change"
    """The cards that fit, as for a silence, get `amount` more of each of `stats`."""
    SET_BASE = "set-base"
    """Likewise, `amount` is their base value."""
    SWAP = "swap"
    """Likewise, their power and life change places."""
    PERMIT = "permit"
    """Its controller may activate the cards that fit from the zone `from`. With `RBK_STAT_COST`
    in `stats` they then cost `amount`.
    """
    FORBID = "forbid"
    """It does not happen. This comes before all others. On `RBK_EVENT_ACTIVATE` it keeps a card
    from being pushed.
    """
    PREVENT = "prevent"
    """`amount` of each damage, or with 0 all of it."""
    SHIELD = "shield"
    """The next `amount` damage; the remainder is kept."""
    ADD = "add"
    """`amount`, which may be negative, joins the action's."""
    MULTIPLY = "multiply"
    """The action's amount is multiplied by `amount`."""
    REDIRECT = "redirect"
    """A move or draw goes to `destination` instead."""
    ASK_HOST = "ask-host"
    """The table stops with `RBK_STOP_REPLACE`."""
    PREVENT_ALL_BUT = "prevent-all-but"
    """`amount` of each damage is left."""
    ENTER_RESTED = "enter-rested"
    """A move to the field arrives rested."""
    ENTER_WITH = "enter-with"
    """It arrives with `amount` more of `counter`."""


class AbilityFlag(Key):
    """A detail of an ability."""

    __prefix__ = "RBK_ABILITY_FLAG_"
    OPTIONAL = "optional"
    """'You may': its controller is asked as it resolves."""
    UNNEGATABLE = "unnegatable"
    """Its entries cannot be negated."""
    TARGETED = "targeted"
    """Stacking the trigger stops with `RBK_STOP_TARGET`."""
    CONDITIONAL = "conditional"
    """Triggering stops with `RBK_STOP_CONFIRM`, for a veto."""
    GRANTED = "granted"
    """'Your champion has': the champion is its source."""
    ONCE = "once"
    """It is removed after one use."""
    ONCE_PER_TURN = "once-per-turn"
    """It can be used once in each turn."""
    SLOW = "slow"
    """It needs your turn, an empty stack and no combat."""
    ONE_OR_MORE = "one-or-more"
    """Of simultaneous events, or the cards of one mill or draw, only the first triggers it."""
    INHERITED = "inherited"
    """An Inherited Effect: the champion has it while its holder is in the lineage, or tops it."""
    FIXED = "fixed"
    """'Gets', or 'each': adding this effect adds one for each card that it covers now, with
    `per` counted now. Each such shield is used up alone. Their ids follow one another.
    """
    REFLEXIVE = "reflexive"
    """'When damage is prevented this way': the replacement also triggers, with the amount."""
    EPHEMERAL = "ephemeral"
    """A card that it permits becomes ephemeral."""
    SPELL = "spell"
    """'As a Spell': Spellshroud stops its entries."""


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
    """For good. On a card this means that it is printed there."""
    END_OF_COMBAT = "end-of-combat"
    """Until `RBK_EVENT_END_COMBAT`, or the turn's end."""
    END_OF_TURN = "end-of-turn"
    """Until `RBK_EVENT_END_TURN`."""
    MOVED = "moved"
    """Until its holder changes zone."""
    NEXT_TURN = "next-turn"
    """Until the next turn of rbk_ability::whose_turn begins."""
    END_OF_NEXT_TURN = "end-of-next-turn"
    """Until that turn ends. During it, it reads as this turn."""


class Per(Key):
    """What an ability's amount is multiplied by."""

    __prefix__ = "RBK_PER_"
    COUNTER = "counter"
    """The counters of the kind `counter` on the card affected."""
    MASTERY_COUNTER = "mastery-counter"
    """Those on its controller's mastery."""
    OMEN = "omen"
    """Its controller's omens; if `counter` is set, of that type."""
    OMEN_COST = "omen-cost"
    """The different reserve costs among those omens."""
    TEXT = "text"
    """Read only. The number that the ability's text gives."""


class Shared(Key):
    """What a card must share with the champion."""

    __prefix__ = "RBK_SHARED_"
    CLASS = "class"
    """Class Bonus: Assassin, Cleric, Guardian, Mage, Ranger, Spirit, Tamer or Warrior."""
    ELEMENT = "element"
    """Element Bonus: the element of any Champion of the lineage."""


class EntryKind(Key):
    """What a stack entry is."""

    __prefix__ = "RBK_ENTRY_"
    CARD = "card"
    """An activated card."""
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
    """Stacking the trigger stops with `RBK_STOP_TARGET`."""
    COPY = "copy"
    """Read only. It is a copy."""
    BUILT_IN = "built-in"
    """Read only. The library resolves it, not the host."""
    TARGET_MOVED = "target-moved"
    """Read only. Its target has changed zone since it was chosen."""
    SPELL = "spell"
    """It counts as a Spell, whatever its source is."""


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
    """One of the host's entries is resolving. Act, then call rbk_mastery_end_resolution(). To
    learn an outcome or an answer first, step instead: this stop comes back with the next
    `stage`.
    """
    CONFIRM = "confirm"
    """An `RBK_ABILITY_FLAG_CONDITIONAL` would trigger. Call rbk_mastery_confirm()."""
    TARGET = "target"
    """A targeted trigger is being stacked. Ask if need be; call rbk_mastery_set_target()."""
    REPLACE = "replace"
    """An `RBK_ABILITY_ASK_HOST` applies to an action. Call rbk_mastery_reply()."""
    REQUEST = "request"
    """In guest mode, carry out an action. Then call rbk_mastery_reply()."""
    LIMIT = "limit"
    """The limit named by `cause` was reached, and what reached it has been dropped: the
    resolution, the triggers that did not fit, or in an endless loop every entry. Play can go
    on.
    """
    GAME_OVER = "game-over"
    """`player` has won; 0 for a draw."""
    HAND_OFF = "hand-off"
    """A card's text needs what only the host can do, named by `label`. The stop's event has the
    numbers. Do it, or not, and call rbk_mastery_reply().
    """


class DecisionKind(Key):
    """What a player is asked."""

    __prefix__ = "RBK_DECISION_"
    OPPORTUNITY = "opportunity"
    """`RBK_PASS`. To respond instead, push an entry, begin an effect or act."""
    YES_NO = "yes-no"
    """`RBK_NO` and `RBK_YES`."""
    DIRECTION = "direction"
    """Directions, after `RBK_NO` if it is optional."""
    MODE = "mode"
    """The numbers from 1."""
    ORDER_TRIGGERS = "order-triggers"
    """Waiting entries. The first is stacked first, and so resolves last."""
    ORDER_CARDS = "order-cards"
    """Cards. The first ends nearest the top."""
    REPLACEMENT = "replacement"
    """Abilities. The chosen one applies next."""
    CARDS = "cards"
    """Cards."""
    NUMBERS = "numbers"
    """Anything."""
    TARGETS = "targets"
    """The cards that the entry may target."""
    ORDER_RETALIATORS = "order-retaliators"
    """Cards, whose damage is marked on the attacker in that order."""


class StatementFlag(Key):
    """A detail of a script's statement."""

    __prefix__ = "RBK_STATEMENT_"
    DEFINITION = "definition"
    """It defines a card or mastery, and is not run."""
    HOSTS = "hosts"
    """The host runs it."""
    INSTRUCTION = "instruction"
    """It is part of a resolution."""
    HAS_BLOCK = "has-block"
    """It has a `do`."""
    ACTION = "action"
    """It proposes actions, and so has an outcome."""
    MASTERY = "mastery"
    """What it defines is a mastery."""
