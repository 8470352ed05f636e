"""The mastery table."""

import operator
from collections.abc import Iterator, Mapping
from typing import Self, SupportsIndex

from .._c import ffi, lib
from .._calls import (
    CData,
    Contents,
    Function,
    as_bytes,
    bits_if,
    call,
    check,
    encode,
    fill,
    get,
    numbers,
    produce,
    seed_bits,
    struct,
    text,
    truth,
)
from .._errors import IllegalActionError, InvalidArgumentError, StaleError
from .._handles import Saved, synchronized, unlocked
from .._keys import Viewer
from ._codecs import find_name
from ._keys import DecisionKind, Phase, Speed, StopKind, TableFlag, Zone
from ._objects import CARD, PLAYER, Card, Player
from ._references import Counters
from ._structs import (
    pack,
    pack_options,
    read,
    read_decision,
    read_entry,
    read_event,
    read_options,
    read_stop,
    unpack,
)
from ._text import Cards, Statement
from ._values import (
    Ability,
    Attack,
    Decision,
    Definition,
    Entry,
    Event,
    KnownCard,
    Option,
    Stop,
    Target,
)


@synchronized
class Table(Saved):
    """One game of two to eight players, or one player's view of it.

    Lay out cards and abilities, `act()`, then serve each of the `stops()`. The keywords after
    `first_player` are the members of `TableFlag`, which says what each does.

    Wherever an ability or entry is asked for, its `id` does as well.
    """

    _free = staticmethod(lib.rbk_mastery_free)
    _changes = 0

    # As slots these stay out of `vars()`, and so out of copies and pickles.
    __slots__ = ("_spellings", "_stop_fields")
    _stop_fields: CData
    _spellings: dict[int, str | None]
    """The names that have been read. A name keeps its number for as long as its table lasts."""

    def __new__(cls, *arguments: object, **keywords: object) -> Self:
        table = super().__new__(cls)
        table._spellings, table._stop_fields = {0: None}, struct("rbk_stop")
        return table

    def __init__(
        self,
        players: int = 2,
        *,
        first_player: int = 1,
        auto_pass: bool = False,
        may_2026: bool = False,
        guest: bool = False,
        card_rules: bool = False,
        august_2026: bool = False,
        reasons: bool = False,
    ) -> None:
        if players < 1 or first_player < 1:  # The library would take 0 for its default.
            raise InvalidArgumentError("players count from 1, and a table needs two", "players")
        flags = bits_if(
            {
                TableFlag.AUTO_PASS.code: auto_pass,
                TableFlag.MAY_2026.code: may_2026,
                TableFlag.GUEST.code: guest,
                TableFlag.CARD_RULES.code: card_rules,
                TableFlag.AUGUST_2026.code: august_2026,
                TableFlag.REASONS.code: reasons,
            }
        )
        options = struct(
            "rbk_mastery_options", flags=flags, players=players, first_player=first_player
        )
        self._handle = produce("rbk_mastery *", lib.rbk_mastery_new, options, ffi.NULL)

    # Copies, views and saves

    def _clone(self) -> CData:
        return produce("rbk_mastery *", lib.rbk_mastery_clone, self._handle)

    @classmethod
    def from_bytes(cls, save: Contents) -> Self:
        """Load a saved table or view."""
        table = cls._adopt(produce("rbk_mastery *", lib.rbk_mastery_new, ffi.NULL, ffi.NULL))
        save = as_bytes(save)
        call(lib.rbk_mastery_load_save, table._handle, save, len(save))
        return table

    def to_bytes(self, viewer: Player | Viewer | str | None = None) -> bytes:
        """Return a binary save, at any stop, for a player, `"spectator"` or `"referee"`.

        A table with hidden cards needs a `viewer`, unless it is a view.
        """
        if viewer is None:
            call(lib.rbk_mastery_check_no_viewer, self._handle)
        if viewer is None or viewer == Viewer.REFEREE:
            return bytes(fill("char", lib.rbk_mastery_write_save, self._handle))
        if isinstance(viewer, str) and viewer != Viewer.SPECTATOR:
            message = f"the viewer is a Player, spectator or referee, not {viewer!r}"
            raise InvalidArgumentError(message, "no-such-player")
        return self.view(None if isinstance(viewer, str) else viewer).to_bytes()

    def view(self, viewer: Player | None) -> Self:
        """Return what a player, or with `None` a spectator, may know. It cannot be changed."""
        number = PLAYER.write(self, viewer)
        return self._adopt(produce("rbk_mastery *", lib.rbk_mastery_view, self._handle, number))

    def set_seed(self, seed: int | None = None) -> None:
        """Seed all that the table does at random. Keep the seed secret from the players."""
        self._change(lib.rbk_mastery_set_seed, seed_bits(seed))

    @property
    def known_cards(self) -> list[KnownCard]:
        """The hidden cards that a view's viewer keeps track of. The host's table has none."""
        indexes = range(lib.rbk_mastery_count_known_cards(self._handle))
        return [read(self, KnownCard, lib.rbk_mastery_get_known_card, at) for at in indexes]

    # Looking

    @property
    def flags(self) -> frozenset[TableFlag]:
        """The choices that it was made with."""
        return TableFlag._in_bits(self._state().flags)

    @property
    def players(self) -> tuple[Player, ...]:
        """The players in turn order, those who have lost included."""
        return tuple(Player(self, index + 1) for index in range(self._state().players))

    @property
    def turn(self) -> int:
        """The number of the turn, from 1."""
        return int(self._state().turn)

    @property
    def turn_player(self) -> Player:
        """Whose turn it is."""
        return Player(self, self._state().turn_player)

    @property
    def phase(self) -> Phase:
        """The phase under way. A turn that has begun no phase counts as in its main phase."""
        return Phase.from_code(self._turn().phase)

    @property
    def next_phase(self) -> Phase | None:
        """The phase for the host to begin next; `None` after the end phase."""
        return Phase.from_code(code) if (code := self._turn().next_phase) else None

    @property
    def next_player(self) -> Player:
        """Whose turn is next, which may be an extra one."""
        return Player(self, self._turn().next_player)

    @property
    def is_distorted(self) -> bool:
        """Whether the materialize phase comes after the main phase."""
        return bool(self._turn().is_distorted)

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return bool(self._state().is_over)

    @property
    def winner(self) -> Player | None:
        """Who won; `None` for a draw or a game that goes on."""
        return Player(self, number) if (number := self._state().winner) else None

    @property
    def is_view(self) -> bool:
        """Whether this is a view."""
        return bool(self._state().is_view)

    @property
    def viewer(self) -> Player | None:
        """Whose view this is; `None` for a spectator's, or for the host's table."""
        return Player(self, number) if (number := self._state().viewer) else None

    def card(self, id: int) -> Card:
        """Return the card with this id. Copies and saves of a table keep the ids."""
        card = Card(self, id)
        card._read()
        return card

    def find_card(self, viewer: Player | None, alias: int) -> Card | None:
        """Return the card whose `id` in that viewer's view is `alias`, if it still is."""
        id = lib.rbk_mastery_find_card(self._handle, PLAYER.write(self, viewer), alias)
        return Card(self, id) if id else None

    def mastery_counters(self, mastery_id: int) -> Mapping[str, int]:
        """Return the counters on a gained mastery; if it has been lost, as last known."""
        return Counters(self, lib.RBK_ON_MASTERY_ID, mastery_id)

    @property
    def attack(self) -> Attack | None:
        """The attack under way."""
        attack = get("rbk_attack", lib.rbk_mastery_get_attack, self._handle)
        defenders = tuple(self._cards(lib.rbk_mastery_list_defenders))
        return unpack(self, Attack, attack, defenders=defenders) if attack.id else None

    def attackers(self) -> list[Card]:
        """Return the objects that may declare an attack now."""
        return self._cards(lib.rbk_mastery_list_attackers)

    def compelled(self) -> list[Card]:
        """Return the objects that must attack before the main phase ends."""
        return self._cards(lib.rbk_mastery_list_compelled)

    def speed(self, card: Card | None, ability: SupportsIndex | None = None) -> Speed:
        """Return the speed that a card, or an activated ability, has now."""
        speed = ffi.new("uint32_t *")
        check(lib.rbk_mastery_get_speed(self._handle, *self._play_ids(card, ability), speed))
        return Speed.from_code(speed[0])

    @unlocked
    def log(self, start: int = 0) -> Iterator[Event]:
        """Iterate over the events from index `start`, which counts from the end if negative."""
        with self._handle_lock:
            indexes = range(lib.rbk_mastery_count_events(self._handle))[start:]
            events = [read_event(self, lib.rbk_mastery_get_event, index) for index in indexes]
        yield from filter(None, events)

    @property
    def dropped_events(self) -> int:
        """How many events the log has dropped for want of room, since it was last cleared."""
        return int(self._state().dropped_events)

    def clear_log(self) -> None:
        """Empty the log. Take the players' views first."""
        lib.rbk_mastery_clear_events(self._handle)

    # The host's masteries and abilities

    def define(self, definition: Definition) -> None:
        """Define a mastery of the host's. Then add abilities that name it as their `mastery`."""
        self._change(lib.rbk_mastery_define, pack(self, Definition, definition))

    def definition(self, mastery: str) -> Definition:
        """Return the definition of a built-in mastery, or of one of the host's."""
        try:
            return read(self, Definition, lib.rbk_mastery_get_definition, find_name(self, mastery))
        except StaleError:
            raise StaleError(f"{mastery!r} is no mastery", "no-such-mastery") from None

    def add_ability(self, ability: Ability) -> int:
        """Add an ability or effect, and return its id. A mastery's has none until it is gained."""
        return self._add(lib.rbk_mastery_add_ability, pack(self, Ability, ability))

    def remove_ability(self, ability: SupportsIndex) -> None:
        """Remove an ability or effect. Its entries stay on the stack."""
        self._change(lib.rbk_mastery_remove_ability, operator.index(ability))

    def ability(self, id: SupportsIndex) -> Ability:
        """Return an ability as it is now."""
        return read(self, Ability, lib.rbk_mastery_get_ability, operator.index(id))

    def is_active(self, ability: SupportsIndex) -> bool:
        """Return whether an ability works now: it is in its zone, unlocked, and not lost."""
        return truth(lib.rbk_mastery_ability_is_active(self._handle, operator.index(ability)))

    # Acting and stepping

    @unlocked
    def act(self, action: Event) -> None:
        """Propose an action. Actions happen in order when the table steps."""
        with self._handle_lock:
            call(lib.rbk_mastery_act, self._handle, pack(self, Event, action))
            self._changes += 1

    @property
    def last_action(self) -> Event | None:
        """How the latest proposed action turned out: its amount, its places, whether it failed."""
        return read_event(self, lib.rbk_mastery_get_outcome)

    @unlocked
    def step(self) -> Stop:
        """Run to the next stop. One that has not been served is returned again."""
        with self._handle_lock:
            call(lib.rbk_mastery_step, self._handle, self._stop_fields)
            return read_stop(self, self._stop_fields)

    @unlocked
    def stops(self) -> Iterator[Stop]:
        """Run until the table is idle or the game is over, yielding each stop to serve.

        A stop that the loop's body leaves alone raises `IllegalActionError`, and stays.
        """
        while (stop := self.step()).kind not in (StopKind.IDLE, StopKind.GAME_OVER):
            if stop.kind is StopKind.BUSY:
                continue
            changes = self._changes
            yield stop
            if stop.kind is not StopKind.LIMIT and self._changes == changes:
                raise IllegalActionError(f"this stop was not served: {stop}", "not-served")

    @property
    def stop(self) -> Stop:
        """Where the table stands, without running it."""
        return read_stop(self, get("rbk_stop", lib.rbk_mastery_get_stop, self._handle))

    def confirm(self, triggers: bool = True) -> None:
        """Serve a `confirm` stop: let a conditional ability trigger, or veto it."""
        self._change(lib.rbk_mastery_confirm, bool(triggers))

    def aim(self, target: Card | None) -> None:
        """Serve a `target` stop. With `None` there is no legal target, and the entry is dropped."""
        self._change(lib.rbk_mastery_set_target, CARD.write(self, target))

    def reply(self, action: Event | None = None) -> None:
        """Serve `replace`, `request` or `hand-off` with its event, as it is to be or turned out."""
        self._change(
            lib.rbk_mastery_reply, ffi.NULL if action is None else pack(self, Event, action)
        )

    # Decisions

    @property
    def decision(self) -> Decision | None:
        """The decision that waits for an answer."""
        return read_decision(self)

    def answer(self, *options: Option, player: Player | None = None) -> None:
        """Answer with some of the options; with none, by default. `player` is checked if given."""
        decision = self.decision
        if decision is None:
            raise IllegalActionError("nothing is being asked", "no-decision")
        try:
            chosen = pack_options(
                self, decision.kind, options or decision.options[: decision.least]
            )
        except (TypeError, ValueError) as error:
            error.add_note(f"{decision} The options are {decision.options}.")
            raise
        self._change(lib.rbk_mastery_answer, PLAYER.write(self, player or decision.player), *chosen)

    def ask(self, question: Decision) -> None:
        """Ask a question of the host's, which the next step stops at."""
        packed = pack(self, Decision, question)
        self._change(
            lib.rbk_mastery_ask, packed, *pack_options(self, question.kind, question.options)
        )

    def last_answer(self, kind: DecisionKind | str) -> tuple[Option, ...]:
        """Return the latest answer, to a question of that kind."""
        return read_options(self, kind, lib.rbk_mastery_list_answer)

    # The stack

    @property
    def stack(self) -> list[Entry]:
        """The Effects Stack from the top, without the entry that is resolving."""
        return [self.entry(id) for id in numbers(lib.rbk_mastery_list_stack, self._handle)]

    @property
    def waiting(self) -> list[Entry]:
        """The triggers that wait to be stacked."""
        return [self.entry(id) for id in numbers(lib.rbk_mastery_list_waiting, self._handle)]

    def entry(self, id: SupportsIndex) -> Entry:
        """Return a waiting, stacked or resolving entry."""
        return read_entry(self, operator.index(id))

    def push(self, entry: Entry) -> int:
        """Activate a card or ability, or add a trigger, and return the entry's id."""
        return self._add(lib.rbk_mastery_push, pack(self, Entry, entry))

    def check_push(self, entry: Entry) -> None:
        """Raise what `push()` would, so that costs are paid only for what can be activated."""
        call(lib.rbk_mastery_check_push, self._handle, pack(self, Entry, entry))

    def legal_targets(self, entry: Entry) -> list[Card]:
        """Return the cards that an entry could target if it were pushed now."""
        return self._cards(lib.rbk_mastery_list_legal_targets, pack(self, Entry, entry))

    def targets(self, entry: SupportsIndex) -> list[Target]:
        """Return the targets that an entry still has, each with what it was chosen for."""
        id = operator.index(entry)
        indexes = range(len(numbers(lib.rbk_mastery_list_targets, self._handle, id)))
        return [read(self, Target, lib.rbk_mastery_get_target, id, at) for at in indexes]

    def begin(self, effect: Entry) -> None:
        """Begin a resolution that was never on the stack: no checks or triggers until `end()`."""
        self._change(lib.rbk_mastery_begin_resolution, pack(self, Entry, effect))

    def set_amount(self, amount: int) -> None:
        """Keep a number in the `amount` of the host's resolving entry, for its next stage."""
        self._change(lib.rbk_mastery_set_entry_amount, amount)

    def end(self) -> None:
        """End the host's resolution, once the actions already proposed have happened."""
        self._change(lib.rbk_mastery_end_resolution)

    def drop(self, entry: SupportsIndex) -> None:
        """Remove a waiting or stacked entry, negatable or not."""
        self._change(lib.rbk_mastery_drop_entry, operator.index(entry))

    # Cards as text

    def load_masteries(self, cards: Cards) -> None:
        """Define a text's masteries. A card that grants one brings it along anyway."""
        self._change(lib.rbk_mastery_load_masteries, cards._handle)

    def load_definition(self, cards: Cards, name: str) -> None:
        """Bring one definition to the table, so that a script can summon a token of that name."""
        self._change(lib.rbk_mastery_load_definition, cards._handle, encode(name))

    def summary(self, name: str) -> str:
        """Return what a card or mastery says for players; `""` if the table lacks its text."""
        known = find_name(self, name)
        return text(lib.rbk_mastery_write_summary, self._handle, known) if known else ""

    def quote(self, entry: Entry) -> int:
        """Return what the host should charge for activating a card or ability, or raise why not."""
        return int(
            produce("int32_t", lib.rbk_mastery_quote, self._handle, pack(self, Entry, entry))
        )

    def run_command(self, command: Statement, *, x: int = 0, first_tag: int = 0) -> None:
        """Run a script's command that is neither the host's nor an instruction. Step next.

        A statement of the host's in its block is handed off, with `first_tag` plus its number.
        """
        script = command.cards._handle
        self._change(lib.rbk_mastery_run_command, script, command.number, x, first_tag)

    def named_card(self, name: str) -> Card:
        """Return the one card that a script would mean by a name."""
        id = produce("uint32_t", lib.rbk_mastery_find_named_card, self._handle, encode(name))
        return Card(self, id)

    # Guest mode

    def report(self, event: Event) -> None:
        """Tell a guest table what has already happened."""
        self._change(lib.rbk_mastery_report, pack(self, Event, event))

    def take(self) -> list[Entry]:
        """Take a guest table's waiting triggers, in turn order, for the host's own stack."""
        return [self.entry(id) for id in iter(lambda: self._add(lib.rbk_mastery_take_trigger), 0)]

    def resolve(self, entry: SupportsIndex) -> None:
        """Begin to resolve an entry that was taken from a guest table. Step next."""
        self._change(lib.rbk_mastery_resolve, operator.index(entry))

    # Showing

    def __str__(self) -> str:
        lines = [f"Turn {self.turn}: {self.turn_player}"]
        for player in self.players:
            mastery = [player.mastery or "no mastery", player.direction, *_counted(player.counters)]
            lines.append(f"{player}: " + ", ".join(filter(None, mastery)))
            for card in player.cards(Zone.FIELD):
                marks = _counted({"damage": card.damage, **card.counters})
                lines.append("  " + "; ".join([card.name or "a face-down card", *marks]))
            zones: dict[str, int] = {zone: player.count(zone) for zone in _PILES}
            if piles := _counted(zones):
                lines.append("  " + ", ".join(piles))
        lines += (f"Stack: {entry}" for entry in self.stack)
        if decision := self.decision:
            lines.append(str(decision))
        return "\n".join(lines)

    def __repr__(self) -> str:
        return f"<Table of {len(self.players)} players, turn {self.turn}, {self.stop.kind}>"

    def _state(self) -> CData:
        return get("rbk_mastery_info", lib.rbk_mastery_get_info, self._handle)

    def _turn(self) -> CData:
        return get("rbk_turn", lib.rbk_mastery_get_turn, self._handle)

    def _cards(self, function: Function, *arguments: object) -> list[Card]:
        return [Card(self, id) for id in numbers(function, self._handle, *arguments)]

    def _play_ids(self, card: Card | None, ability: SupportsIndex | None) -> tuple[int, int]:
        return CARD.write(self, card), 0 if ability is None else operator.index(ability)

    def _change(self, function: Function, *arguments: object) -> None:
        call(function, self._handle, *arguments)
        self._changes += 1

    def _add(self, function: Function, *arguments: object) -> int:
        id = ffi.new("uint32_t *")
        self._change(function, *arguments, id)
        return int(id[0])


_PILES = (Zone.DECK, Zone.MATERIAL, Zone.HAND, Zone.MEMORY, Zone.GRAVEYARD, Zone.BANISHMENT)


def _counted(counts: Mapping[str, int]) -> list[str]:
    return [f"{name} {count}" for name, count in counts.items() if count]
