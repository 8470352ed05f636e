"""`from_`, `to` and a decision's options mean different things for different kinds."""

from dataclasses import replace

import pytest

from project import seated, settle
from rulebook import limits
from rulebook.mastery import Ability, Decision, Direction, Event, EventKind, Table, Zone


def logged(table, kind):
    (event,) = (event for event in table.log() if event.kind == kind)
    (seen,) = (event for event in table.view(None).log() if event.kind == kind)
    assert (seen.from_, seen.to) == (event.from_, event.to)
    return event


def test_a_redirect_logs_the_action_and_the_new_zone():
    table, player, _ = seated("Host")
    card = player.add_card("Ghost", "field")
    redirect = Ability("redirect", controller=player, event="move", to="graveyard")
    table.add_ability(replace(redirect, destination="banishment"))
    settle(table, Event("move", card=card, to="graveyard"))
    event = logged(table, "replace")
    assert event.from_ is EventKind.MOVE
    assert event.to is Zone.BANISHMENT


@pytest.mark.parametrize("facing", Direction)
def test_a_declined_turn_logs_directions(facing):
    table, player, _ = seated("Kongming", "Shifting Currents")
    player.direction = facing
    table.act(Event("end-phase"))
    offered = set(table.step().decision.options) - {None}
    table.answer(None)
    table.step()
    event = logged(table, "decline")
    assert event.from_ is facing
    assert event.to in (None, offered, set(Direction))


def test_a_failed_action_is_named_by_its_kind():
    table, player, _ = seated("Host", reasons=True)
    settle(table, Event("change-direction", player=player, to={"east", "west"}))
    event = logged(table, "fail")
    assert (event.from_, event.cause) == (EventKind.CHANGE_DIRECTION, "no-mastery")
    assert event.to in (None, {"east", "west"})


def test_a_forbidden_turn_and_a_filter_on_turns_have_directions():
    table, player, _ = seated("Host", "Shifting Currents")
    forbid = Ability("forbid", controller=player, event="change-direction", to="east")
    assert table.ability(table.add_ability(forbid)).to is Direction.EAST
    settle(table, Event("change-direction", player=player, to="east"))
    assert (logged(table, "replace").from_, player.direction) == ("change-direction", "north")


@pytest.mark.parametrize("places", [("hand", "pantheon"), (99, "hand")])
def test_a_custom_event_keeps_a_zone_or_a_number(places):
    table, *_ = seated("Host")
    settle(table, Event("custom", label="Bell", from_=places[0], to=places[1]))
    event = logged(table, "custom")
    assert (event.from_, event.to) == places


def test_a_view_shows_replacements_whose_cards_are_hidden():
    table, player, rival = seated("Host")
    for name in ("Secret one", "Secret two"):
        holder = rival.add_card(name, "hand")
        table.add_ability(Ability("add", holder=holder, zone="hand", event="damage", amount=1))
    table.act(Event("damage", card=player.champion, amount=1))
    table.step()
    decision = table.view(player).decision
    assert [option.holder for option in decision.options] == [None, None]
    assert "Secret" not in repr((decision, decision.option_texts))


def test_a_view_shows_hidden_cards_among_the_options_as_none():
    table, player, rival = seated("Host")
    table.ask(Decision("cards", player, [rival.add_card("Secret", "hand"), rival.champion]))
    table.step()
    hidden, shown = table.view(player).decision.options
    assert (hidden, shown.name) == (None, "Rival")


def test_an_option_that_has_since_gone_is_its_id():
    table, player, _ = seated("Host")
    once = Ability("add", controller=player, event="damage", amount=1, flags="once")
    _, chosen = table.add_ability(once), table.add_ability(once)
    table.act(Event("damage", card=player.champion, amount=1))
    table.step()
    table.answer(chosen)
    table.step()
    assert (player.champion.damage, table.last_answer("replacement")) == (3, (chosen,))


def test_a_full_log_counts_the_events_that_it_drops():
    table, total = Table(auto_pass=True), limits.MASTERY_MAX_EVENTS + 10
    for _ in range(total):
        table.act(Event("custom", label="Tick"))
        table.step()
    assert table.dropped_events == total - len(list(table.log())) > 0
    table.clear_log()
    assert table.dropped_events == 0
