"""Playing, paying, combat, turns, hidden cards and the printed face."""

import pickle

import pytest

import rulebook
from project import ROOT, settle
from rulebook.mastery import Cards, Entry, Event, Table

CARDS = Cards(ROOT / "tests/data/bindings.cards")


def add(player, name, zone="field", **fields):
    return player.add_card(name, zone, cards=CARDS, **fields)


def heroes(**options):
    table = Table(**{"auto_pass": True, **options})
    for player in table.players:
        add(player, "Hero")
    return table, *table.players


def reason(function, *arguments):
    with pytest.raises(rulebook.RulebookError) as refusal:
        function(*arguments)
    return refusal.value.reason


def test_a_printed_card_tells_a_stat_of_0_from_none():
    def stats(name):
        card = CARDS.card(name)
        return card.cost, card.power, card.life, card.level, card.durability

    assert stats("Hero") == (None, None, 20, 0, None)
    assert stats("Wall") == (0, 0, 3, None, None)
    assert stats("Sword") == (0, 2, None, None, 2)
    steam = CARDS.card("steam")
    assert (steam.name, steam.element, steam.more_elements) == ("Steam", "Fire", ("Water",))
    assert (steam.speed, CARDS.card("Hero").classes) == ("slow", ("Mage",))
    assert "memory" in CARDS.card("Sword").printed
    assert (CARDS.summary("Bolt"), CARDS.summary("Wall")) == ("Deal 2 damage to a unit.", "")


def test_a_given_0_stays_0_and_a_stat_that_is_lacking_is_none():
    _, player, _ = heroes()
    for given, counters in (({}, 2), ({"durability": 0}, 0), ({"durability": None}, 0)):
        sword = add(player, "Sword", **given)
        assert sword.durability == sword.stats.get("durability") == given.get("durability", 2)
        assert sword.counters["durability"] == counters
    assert (sword.stats["memory"], sword.stats.get("reserve")) == (0, None)

    plain, free = player.add_card("Plain", "hand"), player.add_card("Free", "hand", cost=0)
    assert (plain.stats.get("reserve"), free.stats["reserve"]) == (None, 0)
    plain.cost = 3
    plain.cost = plain.durability = 0
    assert (plain.stats["reserve"], plain.durability) == (0, 0)

    steam = add(player, "Steam", "hand", more_elements=[], speed=None, states=["imbued"])
    assert (steam.more_elements, steam.speed, steam.states) == ((), None, {"imbued"})


def test_a_play_is_listed_aimed_and_paid_for():
    table, player, rival = heroes()
    bolt, steam, wall = (add(player, name, "hand") for name in ("Bolt", "Steam", "Wall"))
    zealot = add(player, "Zealot")
    plays = player.plays()
    assert [(card, ability and ability.label) for card, ability in plays] == [
        (bolt, None),
        (wall, None),
        (zealot, "Toil"),
    ]
    assert (table.speed(bolt), table.speed(*plays[2])) == ("fast", "slow")
    assert (player.funds(), player.funds(bolt).reserve) == ((3, 0), 2)
    assert reason(player.check_play, steam) == "element-not-enabled"
    assert reason(player.check_elements, steam) == "element-not-enabled"
    for seen in (table.view(player).players[0], player):
        assert [seen.is_enabled(each) for each in ("Norm", "Fire", "Wind")] == [True, True, False]

    player.play(bolt)
    answers = {"targets": rival.champion, "payment": steam}
    for stop in table.stops():
        assert answers[stop.decision.kind] in stop.decision.options
        table.answer(answers.pop(stop.decision.kind))
    assert (answers, rival.champion.damage, steam.zone) == ({}, 2, "memory")
    assert (table.summary("Bolt"), table.summary("Nothing")) == (CARDS.summary("Bolt"), "")

    player.play(*plays[2])
    assert (list(table.stops()), player.empowerment) == ([], 2)


def test_an_entry_tells_its_modes_and_what_each_target_is_for():
    table, player, rival = heroes(auto_pass=False)
    player.play(add(player, "Fork", "hand"))
    for answer in ([2, 3], [rival.champion]):
        table.step()
        table.answer(*answer)
    table.step()
    (fork,) = table.stack
    (target,) = table.targets(fork)
    assert (fork.chosen_modes, target.card, target.mode) == ({2, 3}, rival.champion, 2)


def test_combat_is_asked_about_and_declared():
    table, player, rival = heroes()
    hero, sword, zealot = player.champion, add(player, "Sword"), add(player, "Zealot")
    assert (table.attackers(), table.compelled()) == ([hero, zealot], [zealot])
    guard = add(rival, "Guard")
    add(player, "Wall", "hand")
    assert (hero.weapons(), hero.attack_targets(sword)) == ([sword], [guard])
    assert hero.check_attack(guard, sword) == 1
    assert reason(hero.check_attack, rival.champion) == "taunt"

    table.act(Event("declare-attack", card=zealot))
    for _ in table.stops():
        table.answer(*table.decision.options[:1])
    guard.check_retaliation()
    assert reason(rival.champion.check_retaliation) == "not-defending"
    table.act(Event("offer-retaliation"))
    assert table.step().decision.options == (guard,)


def test_loaded_and_linked_cards_are_found():
    table, player, _ = heroes()
    bow, arrow, wall = add(player, "Bow"), add(player, "Bolt", "hand"), add(player, "Wall")
    settle(table, Event("load", card=arrow, target=bow))
    assert (bow.loaded, arrow.zone) == ([arrow], "loaded")
    charm = add(player, "Charm", "hand")
    table.push(Entry("card", source=charm, target=wall))
    assert (list(table.stops()), charm.linked_object, wall.linked_object) == ([], wall, None)


def test_a_name_is_answered_as_text_and_a_view_remembers_a_glimpse():
    table, player, rival = heroes()
    top, _ = add(player, "Bolt", "deck"), add(player, "Wall", "deck")
    player.play(add(player, "Oracle", "hand"))
    assert "Hero" in table.step().decision.options
    table.answer("Unheard Of")
    assert table.step().decision.options == (top,)
    table.answer(top)
    assert list(table.stops()) == []
    assert [event.label for event in table.log() if event.kind == "name"] == ["Unheard Of"]
    (known,) = table.view(player).known_cards
    assert (known.name, known.zone, known.first_place, known.owner.id) == ("Bolt", "deck", 2, 1)
    assert table.view(rival).known_cards == table.known_cards == []


def test_the_seed_decides_what_is_rolled():
    def rolls(seed):
        table, player, _ = heroes()
        table.set_seed(seed)
        settle(table, *[Event("roll", player=player, amount=1000)] * 3)
        return [event.amount for event in table.log() if event.kind == "roll"]

    assert rolls(0) == rolls(0) != rolls(1)


def test_the_turn_is_followed_to_a_concession():
    table, player, rival = heroes()
    assert (table.phase, table.next_phase, table.next_player) == ("main", "wake-up", rival)
    settle(table, Event("distort-time"), Event("end-phase"))
    assert (table.phase, table.next_phase, table.is_distorted) == ("end", None, True)
    player.concede()
    assert table.winner == rival


def test_a_deck_list_keeps_its_rows_and_all_its_faults():
    deck = rulebook.DeckList("My deck\n\nMain Deck\n5x bolt\n2 Zealt\nMaterial\n1 Hero\n", CARDS)
    deck = pickle.loads(pickle.dumps(deck))
    assert (deck.title, deck.count(), deck.count("material")) == ("My deck", 5, 1)
    assert [row[:4] for row in deck.rows] == [("Bolt", 5, "main", 4), ("Hero", 1, "material", 7)]
    assert [(type(fault), fault.reason, fault.line) for fault in deck.faults[:2]] == [
        (rulebook.InvalidPositionError, "too-many-copies", 4),
        (rulebook.UnreadableError, "unknown-card", 5),
    ]
    assert reason(deck.check) == "too-many-copies"


def test_the_package_carries_every_card_and_deck():
    names = sorted(path.stem for path in ROOT.glob("examples/decks/*.txt"))
    assert rulebook.DeckList.shipped_names() == names
    for name in names:
        deck = rulebook.DeckList.shipped(name)
        assert (deck.faults, deck.count() >= 60) == ([], True)
    texts = "".join(path.read_text() for path in ROOT.glob("examples/cards/*.cards"))
    assert dict(Cards.shipped()) == dict(Cards(texts))
    assert reason(rulebook.DeckList.shipped, "nobody") == "no-such-deck"
