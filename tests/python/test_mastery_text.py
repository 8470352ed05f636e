import pickle
from contextlib import suppress
from random import Random

import pytest

import rulebook
from project import ROOT, read_everything, seated
from rulebook.mastery import Cards, Entry, Event, Table

TEXT = """define card "Zoë's Spark" type Action cost 3 do
    ability Discount changes price of self by -1
    resolves do
        hand off Empower for 2
        draw 1
    end
end

define mastery Tides facing west
"""
MASTERIES = ["Fractured Memories", "Phantasmagoria", "Servile Possessions", "Shifting Currents"]


@pytest.mark.parametrize(
    "saved",
    [TEXT, TEXT.encode("utf-8-sig"), TEXT.replace("\n", "\r\n")],
    ids=["str", "bom", "crlf"],
)
def test_a_card_is_quoted_handed_off_and_resolved_from_a_save(saved):
    cards = pickle.loads(pickle.dumps(Cards(saved)))
    assert (list(cards), "Unheard of" in cards) == (["Zoë's Spark", "Tides"], False)
    assert "hand off Empower" in cards["zoë's spark"]
    table, player, _ = seated("Host")
    player.add_card("Top")
    spark = player.add_card("Zoë's Spark", "hand", cards=cards, element="Fire")
    assert (spark.cost, spark.stats["price"], spark.element) == (3, 2, "Fire")
    assert table.quote(Entry("card", source=spark)) == 2
    table.push(Entry("card", source=spark))
    stop = table.step()
    assert (stop.kind, stop.label, stop.event.amount) == ("hand-off", "Empower", 2)

    table = Table.from_bytes(table.to_bytes("referee"))
    table.reply()
    assert table.step().kind == "idle"
    assert (table.named_card("Top").zone, table.card(spark.id).zone) == ("hand", "graveyard")


def test_definitions_come_to_a_table():
    cards, (table, player, _) = Cards(TEXT), seated("Host")
    table.load_masteries(cards)
    assert table.definition("Tides").direction == "west"
    table.load_definition(cards, "Zoë's Spark")
    with pytest.raises(rulebook.IllegalActionError):
        player.add_card("Zoë's Spark", cards=Cards(TEXT.replace("draw 1", "draw 2")))
    with pytest.raises(rulebook.StaleError):
        player.add_card("Unheard of", cards=cards)


def test_a_fault_has_its_place():
    with pytest.raises(rulebook.UnreadableError) as caught:
        Cards(TEXT.replace("draw 1", "darw 1"))
    assert (caught.value.line, caught.value.column) == (5, 9)


def test_a_scripts_commands_run_one_by_one():
    table, player, _ = seated("Host")
    for name in "abc":
        player.add_card(name)
    script = Cards("effect Study for X do\n    draw X\nend\nshow\n", script=True)
    effect, show = script.statements()
    inner = script.statement(effect.number + 1)
    assert (inner.words, inner.parent, inner.line) == (("draw", "X"), effect.number, 2)
    assert ("has-block" in effect.flags, "hosts" in show.flags) == (True, True)
    assert str(show).strip() == "show"
    table.run_command(effect, x=2)
    assert (list(table.stops()), player.count("hand")) == ([], 2)
    assert any(form.pattern.startswith("define card") for form in Cards.forms())


def test_a_scripts_card_is_laid_out_from_its_clauses():
    _, player, _ = seated("Host")
    (command,) = Cards("card Orb in hand type Regalia Item cost 2", script=True).statements()
    card = player.add_card(command.words[command.slots.index("NAME")], clauses=command)
    assert (card.name, card.zone, card.cost, card.is_a("Item")) == ("Orb", "hand", 2, True)


@pytest.mark.parametrize("mastery", MASTERIES)
def test_play_with_the_printed_cards_can_be_read_at_every_stop(mastery):
    cards = Cards(ROOT / "examples/cards" / f"{mastery.lower().replace(' ', '-')}.cards")
    random, pushed = Random(1), 0
    table = Table(auto_pass=True, reasons=True)
    for player in table.players:
        player.add_card("Hero", "field", types="Champion", life=900)
        player.mastery = mastery
        for name in cards:
            if cards[name].startswith("define card") and "Champion" not in cards.card(name).types:
                for zone in ("hand", *["deck"] * 8):
                    player.add_card(name, zone, cards=cards)
    for card in [card for player in table.players for card in player.cards("hand")]:
        with suppress(rulebook.RulebookError):
            table.push(Entry("card", source=card))
            pushed += 1
        table.act(Event("end-phase"))
        for stop in table.stops():
            assert stop.kind.name in read_everything(table)
            read_everything(table.view(stop.player))
            table.clear_log()
            if decision := stop.decision:
                table.answer(*random.sample(decision.options, decision.most))
            else:
                table.reply()
    assert pushed > len(cards)  # Each player held them all, so that is over half.


KNIGHT = "define card Knight ally subtype Human element Fire cost 3 power 2 life 4 level 1"


@pytest.mark.parametrize(
    "given",
    [
        {},
        *({stat: 0} for stat in ("cost", "power", "life", "level")),
        {"element": None},
        {"subtypes": ()},
        {"cost": 1, "power": 0, "types": ()},
    ],
    ids=str,
)
def test_an_empty_field_replaces_the_printed_value_and_a_missing_one_keeps_it(given):
    printed = {"cost": 3, "power": 2, "life": 4, "level": 1}
    printed |= {"element": "Fire", "types": ("Ally",), "subtypes": ("Human",)}
    card = Table().players[0].add_card("Knight", "hand", cards=Cards(KNIGHT), **given)
    assert {name: getattr(card, name) for name in printed} == printed | given
    assert card.stats["power"] == given.get("power", 2)


def test_the_keyword_for_the_card_rules_changes_nothing():
    for table in (Table(), Table(card_rules=True), Table(card_rules=False)):
        card = table.players[0].add_card("Knight", "field", cards=Cards(KNIGHT))
        card.counters["buff"] = 2
        assert card.stats["life"] == 6


def test_a_keyword_that_takes_too_many_steps_is_refused():
    cards = Cards("""define card Sentry ally life 1 do
        ability Guard is static while there is no ally where there is a rested ally
    end""")
    table, player, _ = seated("Host")
    sentry = player.add_card("Sentry", "field", cards=cards)
    (guard,) = sentry.abilities
    assert (sentry.has_keyword("Guard"), table.is_active(guard)) == (True, True)

    # The condition looks at every ally once for each ally.
    for _ in range(1100):
        player.add_card("Wisp", "field", types=["Ally"])
    with pytest.raises(rulebook.LimitError):
        sentry.has_keyword("Guard")
    with pytest.raises(rulebook.LimitError):
        sentry.keyword_amount("Guard")
    with pytest.raises(rulebook.LimitError):
        table.is_active(guard)
