"""The duel: whole games, plain moves, secrets, and refusals."""

import json
import pickle
from random import Random

import pytest

import rulebook
from project import ROOT, read_everything
from rulebook import DeckList, Duel
from rulebook._c import lib
from rulebook._calls import produce
from rulebook._thinking import bot_options
from rulebook.mastery import Cards, Table
from rulebook.players import Bot
from rulebook.search import DuelSearch, analyse

CARDS = Cards(ROOT / "tests/data/bindings.cards")


def started(moves=0, seed=1):
    duel, random = Duel("ciel-starter", "merlin-starter", seed=seed), Random(seed)
    for _ in range(moves):
        duel.play(random.choice(duel.legal_moves))
    return duel


def laid_out():
    """Player 1 can kill the other champion with a Bolt."""
    table = Table()
    player, rival = table.players
    player.add_card("Hero", "field", cards=CARDS)
    rival.add_card("Hero", "field", cards=CARDS, damage=18)
    for name in ("Bolt", "Steam", "Wall"):
        player.add_card(name, "hand", cards=CARDS)
    for _ in range(9):  # Otherwise passing would win too.
        rival.add_card("Wall", "deck", cards=CARDS)
    return Duel.from_table(table)


def move_saying(duel, words):
    return [move for move in duel.legal_moves if words in duel.preview(move).text][-1]


def test_random_duels_end_and_their_tables_can_be_read():
    names, random, met = DeckList.shipped_names(), Random(1), set()
    for seed, name in enumerate(names):
        duel = Duel(name, names[seed - 1], seed=seed)
        while not duel.is_over:
            move = duel.preview(random.choice(duel.legal_moves))
            if move.decision and (move.decision != "opportunity" or random.random() < 0.02):
                assert move.decision.name in read_everything(duel.view(duel.turn).table())
                met.add(move.decision)
            duel.play(move.move)
        assert (duel.legal_moves, duel.turn) == ([], None)
        assert duel.outcome.ending in ("champion", "empty-deck")
    assert met >= {"payment", "glimpse", "attack-target", "retaliators", "cards", "targets"}


def test_a_play_is_made_a_choice_at_a_time_and_wins():
    duel = laid_out()
    bolt, steam, _ = duel.table().players[0].cards("hand")
    with pytest.raises(rulebook.IllegalMoveError) as refusal:
        duel.check_play(steam.id)
    assert refusal.value.reason == "element-not-enabled"
    with pytest.raises(rulebook.IllegalMoveError, match="power"):
        duel.check_attack(duel.table().players[0].champion.id)
    info = duel.preview(move_saying(duel, "Bolt"))
    assert (info.kind, info.card, info.player, info.ability) == ("activate", bolt.id, 1, None)

    assert (duel.is_routine, duel.is_waivable) == (False, True)
    before = duel.position(1), duel.view(2).revision
    duel.play(info.move)
    assert (duel.half_made, duel.view(2).revision) == (1, before[1])
    duel.take_back()
    assert duel.position(1) == before[0]

    mark = duel.last_event
    for words in ("Bolt", "Hero", "Wall", "Pass", "Pass"):
        duel.play(move_saying(duel, words))
    assert (str(duel.outcome), duel.outcome.winner) == ("player-1 champion", 1)
    assert (duel.outcome.score(2), duel.status[:13]) == (-1, "Player 1 wins")
    assert any("2 damage" in line for line in duel.log(after=mark))
    assert duel.log(after=duel.last_event) == []
    duel.undo()
    assert (duel.outcome, duel.turn) == (None, 2)


def test_a_move_is_a_plain_value():
    duel = started(40)
    for move in duel.legal_moves:
        sent = pickle.loads(pickle.dumps(move)), json.loads(json.dumps(move)), str(move)
        assert [Duel.parse_move(each) for each in sent] == [move] * 3
        twins = duel.copy(), pickle.loads(pickle.dumps(duel)), started(seed=2)
        duel.copy_into(twins[2])
        for twin, each in zip(twins, sent, strict=True):
            twin.play(each)
        assert twins[0].position(1) == twins[1].position(1) == twins[2].position(1)
    assert not any(map(duel.is_legal, ["nonsense", "attack-9999", -1]))
    with pytest.raises(rulebook.WrongSystemError):
        duel.play(rulebook.Magister().legal_moves[0])


def test_secrets_need_a_viewer():
    duel = started(40)
    mover, other = duel.turn, 3 - duel.turn
    for tell in (duel.to_bytes, duel.position, duel.log):
        with pytest.raises(rulebook.InvalidArgumentError, match="Name the viewer"):
            tell()
        assert tell(mover) != tell("referee") != tell("spectator")
    view = Duel.from_bytes(duel.to_bytes(mover))
    assert (view.viewer, view.legal_moves) == (mover, duel.legal_moves)
    assert DeckList(view.deck_text(mover)).faults == []
    for secret in (lambda: view.deck_text(other), lambda: duel.view(other).legal_moves):
        with pytest.raises(rulebook.SecretError):
            secret()
    with pytest.raises(rulebook.WrongSystemError, match=r"Duel\.from_bytes"):
        rulebook.load(view.to_bytes())
    world = duel.sample(mover, seed=5)
    assert world.position(mover) == view.position()
    assert world.position("referee") != duel.position("referee")


def test_a_table_with_hidden_cards_needs_a_viewer_too():
    table = Table()
    table.players[0].add_card("Secret", "field")
    assert b"Secret" in table.to_bytes()
    table = Table()
    table.players[0].add_card("Secret", "hand")
    with pytest.raises(rulebook.InvalidArgumentError, match="Name the viewer"):
        table.to_bytes()
    viewers = "referee", *table.players, "spectator"
    assert [b"Secret" in table.to_bytes(each) for each in viewers] == [True, True, False, False]
    assert b"Secret" in pickle.dumps(table)
    with pytest.raises(rulebook.InvalidArgumentError, match="not 'white'"):
        table.to_bytes("white")


def test_a_client_is_refused_out_of_turn_and_when_late():
    duel = started()
    player, move, revision = duel.turn, duel.legal_moves[0], duel.revision
    with pytest.raises(rulebook.WrongPlayerError):
        duel.submit(3 - player, move, revision)
    duel.submit(player, move, revision)
    with pytest.raises(rulebook.StaleError):
        duel.submit(duel.turn, duel.legal_moves[0], revision)
    duel.resign(1)
    assert (str(duel.outcome), duel.undoable) == ("player-2 resignation", 2)


def test_the_seed_and_options_decide_the_start():
    assert started(seed=0).to_bytes("referee") == started(seed=0).to_bytes("referee")
    assert started(seed=0).position("referee") != started(seed=1).position("referee")
    duel = Duel("ciel-starter", "ciel-starter", seed=1, first_player=2, august_2026=True)
    assert (duel.table().turn_player.id, "august-2026" in duel.table().flags) == (2, True)
    assert duel.playout(1) == duel.playout(1) != duel.playout(1, max_moves=3) == (None, 3)
    with pytest.raises(rulebook.InvalidPositionError) as refusal:
        Duel("ciel-starter", DeckList("1 Spirit of Fire"))
    assert (refusal.value.reason, refusal.value.subject) == ("too-few-cards", 2)
    with pytest.raises(rulebook.UnreadableError, match=r"^line 2: in player 1's deck, no card"):
        Duel(DeckList("1 Spirit of Fire\n4 Heavy Swnig"), "ciel-starter")


def test_decks_meet_if_they_were_read_with_the_same_text_which_may_add_to_the_shipped_cards():
    own = Cards(Cards.shipped_text() + "\ndefine card Zebra ally cost 1 life 1")
    deck = DeckList(started().deck_text(1) + "Main Deck\n4 Zebra", own)
    with pytest.raises(rulebook.InvalidArgumentError, match="different cards"):
        Duel(deck, "merlin-starter")
    rival = pickle.loads(pickle.dumps(DeckList.shipped("merlin-starter", own)))
    assert "4 Zebra" in Duel(deck, rival).deck_text(1)


def at_choice():
    duel = started(40)
    while len(duel.legal_moves) < 4:
        duel.play(duel.legal_moves[0])
    return duel


def test_a_bot_finds_a_win_and_is_refused_a_view_and_a_finished_duel():
    duel = laid_out()
    duel.play(move_saying(duel, "Bolt"))
    (best,), (_, worst) = analyse(duel), analyse(duel, lines=2)
    assert (best.move, best.expected > 0.9) == (move_saying(duel, "Hero"), True)
    assert best.expected >= worst.expected
    with pytest.raises(rulebook.SecretError):
        Bot().choose_move(duel.view(1))
    while not duel.is_over:
        duel.play(Bot().choose_move(duel, seed=1))
    assert str(duel.outcome) == "player-1 champion"
    with pytest.raises(rulebook.GameOverError):
        Bot().choose_move(duel)


def test_a_search_in_slices_rates_every_move_and_ends_with_the_librarys_own():
    duel, search = at_choice(), DuelSearch()
    with pytest.raises(rulebook.IllegalActionError, match="not been started"):
        search.think()
    assert search.start(duel, nodes=2000, seed=0).think(10).nodes == 10
    while not search.is_done:
        search.think(seconds=0)
    options = bot_options("medium", 0, 2000)
    chosen = produce("rbk_duel_move", lib.rbk_bot_choose_duel_move, duel._handle, options)
    assert search.best_move == Bot(nodes=2000).choose_move(duel, seed=0) == chosen
    assert search.lines == analyse(duel, nodes=2000, lines=1000)
    assert sorted(line.move for line in search.lines) == sorted(duel.legal_moves)
    assert all(0 <= line.expected <= 1 for line in search.lines)
    assert duel.is_legal(analyse(duel, seconds=0)[0].move)
    with pytest.raises(rulebook.InvalidArgumentError, match="no depth"):
        analyse(duel, depth=2)
