"""Whatever a table comes to hold, Python can read it, in every view too."""

import contextlib
import copy
from random import Random

from project import read_everything
from rulebook import RulebookError
from rulebook.mastery import Ability, DecisionKind, Event, EventKind, Table

SEATS = {
    "Merlin": "Fractured Memories",
    "Alice": "Phantasmagoria",
    "Ciel": "Servile Possessions",
    "Kongming": "Shifting Currents",
}
ZONES = ["deck", "hand", "field", "graveyard", "banishment"]
ACTIONS = [kind for kind in EventKind if kind.is_action and kind not in ("lose", "win", "tie")]


def crowded_table(random):
    flags = {name: random.random() < 0.7 for name in ("auto_pass", "reasons")}
    table, cards = Table(4, **flags), []
    for player, (name, mastery) in zip(table.players, SEATS.items(), strict=True):
        cards.append(player.add_card(name, "field", types="Champion", power=2, life=9))
        player.mastery = mastery
        for zone in ZONES * 2:
            cards.append(player.add_card("Ghost", zone, types="Ally", subtypes="Specter", life=2))
            holder = cards[-1]
            table.add_ability(Ability("add", holder=holder, zone=zone, event="damage", amount=1))
            aimed = Ability("triggered", holder=holder, event="rest", most_targets=1)
            table.add_ability(aimed)
            table.add_ability(
                Ability("triggered", holder=holder, event="die", subject="you", modes=2)
            )
    return table, cards


def reads(table, kind, field, value):
    """Say whether a kind of action reads a field. The table is left alone."""
    twin, value = copy.deepcopy((table, value))
    try:
        twin.act(Event(kind, **{field: value}))
    except RulebookError as error:
        return error.reason != "unread-field"
    return True


def random_action(table, cards, random):
    kind, player = random.choice(ACTIONS), random.choice(table.players)
    fields = {"card": random.choice(cards), "target": random.choice(cards), "player": player}
    fields |= {"amount": 1, "counter": "sheen", "mastery": player.mastery}
    if kind in ("move", "move-all"):
        fields |= {"from_": random.choice(ZONES), "to": random.choice(ZONES)}
    return Event(
        kind, **{name: fields[name] for name in fields if reads(table, kind, name, fields[name])}
    )


def play_and_read(seed):
    """Return the kinds of decision that came up."""
    random, decisions = Random(seed), set()
    table, cards = crowded_table(random)
    for _ in range(80):
        with contextlib.suppress(RulebookError):
            table.act(random_action(table, cards, random))
        for stop in table.stops():
            loaded = Table.from_bytes(table.to_bytes("referee"))
            assert read_everything(table) == read_everything(loaded)
            assert "Card" not in repr(table.view(None).decision)
            seen = read_everything(table.view(stop.player))
            table.clear_log()
            if decision := stop.decision:
                assert decision.kind.name in seen
                decisions.add(decision.kind)
                table.answer(*random.sample(decision.options, decision.most))
            else:
                table.end()
    return decisions


def test_random_play_can_be_read_at_every_stop():
    met = set().union(*map(play_and_read, range(16)))
    # The other kinds need cards with texts, and test_duel.py meets those.
    assert met >= {
        "opportunity",
        "yes-no",
        "direction",
        "mode",
        "replacement",
        "targets",
        "order-triggers",
        "order-cards",
    }


def test_every_kind_of_decision_has_a_reader_for_its_options():
    for kind in DecisionKind:
        assert Table().last_answer(kind) == ()


def test_too_many_triggers_stop_at_a_limit():
    table = Table(auto_pass=True)
    player = table.players[0]
    for _ in range(1100):
        table.add_ability(Ability("triggered", controller=player, event="custom"))
    table.act(Event("custom", label="Bell"))
    assert str(table.step()) == "limit: entry-limit"
