import copy
import pickle
from dataclasses import replace

import pytest

import rulebook
from project import seated, settle
from rulebook import mastery
from rulebook.mastery import Ability, Decision, Definition, Direction, Entry, Event


def recycling(**options):
    """Return a table that waits for the order of two recycled cards."""
    table, alice, _ = seated("Alice, Distorted Queen", "Phantasmagoria", **options)
    alice.counters["haunt"] = 2
    for name in ("d1", "d2", "d3", "g1", "g2"):
        alice.add_card(name, "deck" if name[0] == "d" else "graveyard")
    table.act(Event("end-phase"))
    assert table.step().decision.options == (False, True)
    table.answer(True)
    assert table.step().decision.kind == "order-cards"
    return table


def names(cards):
    return [card.name for card in cards]


def test_a_champion_hit_moves_sheen_and_deals_three():
    table, merlin, rival = seated("Merlin, Kingslayer", "Fractured Memories")
    rival.champion.counters["sheen"] = 3
    settle(table, Event("attack", card=merlin.champion, target=rival.champion))
    assert (table.attack.power, table.attack.defenders) == (2, (rival.champion,))
    table.act(Event("combat-damage"))
    for stop in table.stops():
        assert stop.decision.player == merlin
        table.answer(True)
    settle(table, Event("end-combat"))
    assert (merlin.sheen, dict(rival.champion.counters), rival.champion.damage) == (3, {}, 5)
    hits = [(event.amount, event.flags) for event in table.log() if event.kind == "damage"]
    assert hits == [(2, {"combat"}), (3, set())]
    assert table.attack is None


@pytest.mark.parametrize("may_2026", [False, True])
@pytest.mark.parametrize(
    "copier", [copy.copy, copy.deepcopy, lambda t: pickle.loads(pickle.dumps(t))]
)
def test_a_copy_goes_on_from_the_middle_of_a_decision(copier, may_2026):
    table = recycling(may_2026=may_2026)
    twin = copier(table)
    twin.answer(*reversed(twin.decision.options))
    table.answer()
    for game, deck in ((twin, ["d3", "g2", "g1"]), (table, ["d3", "g1", "g2"])):
        assert game.step().kind == "idle"
        assert names(game.players[0].cards("deck")) == deck
        assert names(game.players[0].cards("graveyard")) == ["d1", "d2"]
    assert any(event.label == "Haunt Mill" for event in table.log()) != may_2026


def test_bad_answers_change_nothing():
    table = recycling()
    first, second = table.decision.options
    before = table.to_bytes("referee")
    for options, player, error in [
        ((first, first), None, rulebook.IllegalAnswerError),
        ((first, second), table.players[1], rulebook.WrongPlayerError),
        (table.copy().decision.options, None, rulebook.InvalidArgumentError),
        (("g1", "g2"), None, TypeError),
    ]:
        with pytest.raises(error):
            table.answer(*options, player=player)
    with pytest.raises(rulebook.IllegalActionError, match="not served"):
        list(table.stops())
    assert table.to_bytes("referee") == before


def test_views_keep_hidden_zones_and_options_secret():
    table = recycling()
    alice, rival = table.players
    own, other = table.view(alice), pickle.loads(pickle.dumps(table.view(rival)))
    assert [table.find_card(alice, card.id) for card in own.decision.options] == alice.cards(
        "graveyard"
    )
    assert (other.is_view, other.viewer.id, other.stop.decision.options) == (True, 2, ())
    assert (other.players[0].count("deck"), other.players[0].counters["haunt"]) == (3, 2)
    assert "d1" not in str(other) + repr(list(other.log()))
    with pytest.raises(rulebook.SecretError):
        other.players[0].cards("deck")
    with pytest.raises(rulebook.SecretError):
        other.act(Event("end-turn"))
    with pytest.raises(rulebook.SecretError):
        other.players[1].champion.damage = 1


def test_cards_read_and_write_through():
    table, player, rival = seated("Ciel, Loyal Valet")
    card = player.add_card(
        "Ghost", "field", types="Ally", subtypes=["Specter", "Cat"], flags="immortal"
    )
    card.subtypes, card.controller, card.power = ["Dog"], rival, 4
    card.counters["sheen"] += 2
    assert (card.types, card.subtypes, card.flags, card.power) == (
        ("Ally",),
        ("Dog",),
        {"immortal"},
        4,
    )
    assert (card.owner, card in rival.cards("field"), table.card(card.id)) == (player, True, card)
    assert (card.is_a("dog"), card.is_a("Unheard of")) == (True, False)
    card.zone = "banishment"
    card.counters["omen"] = 1
    assert (card.last_counters["sheen"], "sheen" in card.counters) == (2, False)
    assert (player.omens("Ally"), player.omens("Unheard of")) == ([card], [])
    assert (player.has_bonus("Ciel"), rival.has_bonus("Ciel")) == (True, False)
    with pytest.raises(AttributeError):
        card.owner = rival
    with pytest.raises(TypeError, match="pwoer"):
        player.add_card("Typo", pwoer=1)
    with pytest.raises(rulebook.LimitError):
        card.types = list("abcde")
    with pytest.raises(rulebook.StaleError):
        table.card(99)


def test_a_targeted_conditional_trigger_of_the_hosts():
    table, player, rival = seated("Host")
    archer = player.add_card("Archer", "hand", types=["Ally"])
    shoot = Ability("triggered", holder=archer, event="enter", subject="self", tag=7)
    table.add_ability(replace(shoot, flags={"targeted", "conditional"}))
    table.add_ability(Ability("ask-host", controller=rival, event="damage"))
    table.act(Event("move", card=archer, from_="hand", to="field"))
    seen = []
    for stop in table.stops():
        seen.append(stop.kind)
        match stop.kind, stop.stage:
            case "confirm", _:
                table.confirm(stop.event.card == archer)
            case "target", _:
                table.aim(rival.champion)
            case "resolve", 0:
                table.act(Event("damage", card=stop.entry.target, amount=stop.tag))
            case "replace", _:
                table.reply(replace(stop.event, amount=stop.event.amount - 2))
            case _:
                assert table.last_action.amount == 5
                table.end()
    assert seen == ["confirm", "target", "resolve", "replace", "resolve"]
    assert rival.champion.damage == 5
    assert any(event.kind == "replace" and event.from_ == "damage" for event in table.log())


def test_responding_and_dropping():
    table, player, rival = seated("Host", auto_pass=False)
    ability = table.add_ability(Ability("activated", holder=player.champion, flags="once-per-turn"))
    assert table.is_active(ability)
    assert [known.id for known in player.champion.abilities] == [ability]
    activation = Entry("ability", ability=ability)
    table.check_push(activation)
    entry = table.push(activation)
    with pytest.raises(rulebook.IllegalActionError):
        table.check_push(activation)
    assert table.step().decision.options == (None,)
    table.answer(None)
    assert table.step().player == rival
    table.push(Entry("card", source=rival.add_card("Reply", "hand")))
    assert [stacked.source_name for stacked in table.stack] == ["Reply", "Host"]
    table.drop(table.stack[0])
    table.remove_ability(ability)
    assert ([stacked.id for stacked in table.stack], player.champion.abilities) == ([entry], [])


def test_ordering_triggers_and_replacements():
    table, player, _ = seated("Host")
    for label in ("first", "second"):
        table.add_ability(Ability("triggered", controller=player, event="damage", label=label))
    for kind in ("add", "multiply"):
        table.add_ability(Ability(kind, controller=player, event="damage", amount=2))
    table.act(Event("damage", card=player.champion, amount=1))
    table.answer(*(option for option in table.step().decision.options if option.kind == "multiply"))
    waiting = table.step().decision.options
    assert (list(waiting), waiting[0].event.amount) == (table.waiting, 4)
    table.answer(*sorted(waiting, key=lambda entry: entry.label, reverse=True))
    assert table.step().label == "first"


def test_a_question_inside_an_effect():
    table, player, _ = seated("Host")
    hand = [player.add_card(name, "hand") for name in "abc"]
    table.begin(Entry("effect", controller=player))
    table.ask(Decision("cards", player, hand, least=1, most=2, label="Discard"))
    decision = table.step().decision
    assert (decision.is_host, len(decision.option_texts)) == (True, 3)
    assert "Discard" in str(decision)
    table.answer(hand[2], hand[0])
    assert table.step().kind == "resolve"
    assert table.last_answer("cards") == (hand[2], hand[0])


def test_directions_and_the_hosts_masteries():
    table, player, _ = seated("Host", "Shifting Currents")
    table.act(Event("change-direction", player=player, to={"east", "south"}))
    assert table.step().decision.options == ("east", "south")
    table.answer("south")
    table.step()
    (turned,) = (event for event in table.log() if event.kind == "change-direction")
    assert (turned.from_, turned.to) == (Direction.NORTH, Direction.SOUTH)
    tides = Definition("Tides", class_name="Mage", direction="west")
    table.define(tides)
    player.counters["foam"] = 2
    lost = player.mastery_id
    player.mastery = "Tides"
    assert (table.definition("tides"), player.direction) == (tides, "west")
    assert table.mastery_counters(lost) == {"foam": 2}
    with pytest.raises(rulebook.IllegalActionError):
        mastery.check_deck_card("Tides", "sideboard", table)
    with pytest.raises(rulebook.StaleError):
        table.definition("Unheard of")
    with pytest.raises(ValueError, match="no Zone"):
        table.act(Event("move", card=player.champion, to="north"))


def test_the_end_of_the_game_ends_the_stops():
    table, player, rival = seated("Host")
    settle(table, Event("damage", card=rival.champion, amount=20))
    assert (table.is_over, table.winner, rival.has_lost) == (True, player, True)
    assert next(table.log(-1)).kind == "game-over"


def test_rules_without_a_table():
    assert [mastery.omen_bonus(omens) for omens in (0, 2, 3, 5)] == [(0, 0), (1, 0), (2, 0), (3, 1)]
    assert not mastery.name_has_bonus("Flawless Spirit of Mordred", "Mordred")
    assert (Direction.WEST.clockwise, Direction.WEST.opposite) == ("north", "east")
    assert [other for other in Direction if Direction.WEST.is_adjacent(other)] == ["north", "south"]


def test_stats_keywords_and_targets():
    table, player, rival = seated("Host", august_2026=True)
    assert table.flags == {"auto-pass", "august-2026"}
    ally = player.add_card("Guard", "field", types="Ally", power=1, life=2, level=0)
    shy = rival.add_card("Shy", "field", types="Ally", life=1)
    table.add_ability(Ability("change", controller=player, card=ally, stats="power", amount=2))
    table.add_ability(Ability("static", holder=ally, label="Retort", amount=2))
    table.add_ability(Ability("static", holder=shy, label="Omnishroud"))
    assert (ally.power, ally.stats["power"], "power" in shy.stats) == (1, 3, False)
    assert (ally.keyword_amount("retort"), shy.has_keyword("Retort")) == (2, False)

    bolt = Entry("card", source=player.add_card("Bolt", "hand"), least_targets=1, most_targets=1)
    assert table.legal_targets(replace(bolt, target_type="Ally")) == [ally]
    table.push(bolt)
    assert table.step().decision.kind == "targets"
    table.answer(rival.champion)
    assert table.step().entry.targets == (rival.champion,)
    table.set_amount(4)
    table.act(Event("rest", card=ally))
    assert (table.step().entry.amount, ally.flags) == (4, {"rested"})


def test_kinds_of_event_describe_themselves():
    damage, hit = mastery.EventKind.DAMAGE, mastery.EventKind.HIT
    assert (damage.is_action, hit.is_action, hit.can_trigger) == (True, False, True)
    assert {"combat", "unpreventable"} <= damage.flags
