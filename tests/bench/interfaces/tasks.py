"""The tasks of compare.py, in Python. Each function prepares one, and returns what to time.

usage: tasks.py DECK_FILE...
"""

import sys
import time
from pathlib import Path

from rulebook import DeckList, Duel, Magister, Sashay, arrays
from rulebook.mastery import Cards, Event, Table
from rulebook.players import Bot

SEED = 1
LISTS = [Path(path).read_text("utf-8") for path in sys.argv[1:]]


def play(game, most):
    state = SEED
    for played in range(most):
        if not (moves := game.legal_moves):
            return played
        state = state * 48271 % 2147483647
        game.play(moves[state % len(moves)])
    return most


def played(game, moves):
    play(game, moves)
    return game


def board_game(game, position, plies):
    def run():
        game.position = position
        return play(game, plies)

    return run


def card_text(count):
    return "".join(
        f'define card "Card {at}" type Action cost 2 do\n'
        "on enter do draw 1\nresolves targets 1 ally do deal 2 damage to target\nend\n"
        for at in range(count)
    )


def laid_out(cards, count):
    table = Table(auto_pass=True)
    player = table.players[0]
    for at in range(count):
        player.add_card(f"Card {at // 4}", "hand", cards=cards)
    return table


def new_table(count):
    return laid_out(Cards(card_text(30)), count)


def new_duel(decks):
    return Duel(*decks, seed=SEED)


def two_decks():
    return [DeckList(text) for text in LISTS[:2]]


def magister(size):
    return board_game(Magister(), "gksmb/aaaaa/5/AAAAA/GKSMB w", size)


def sashay(size):
    return board_game(Sashay(), "m4m/1d2d1/ddsddd/6/6/DDDSDD/1D2D1/M4M w", size)


def playout(size):
    game = played(Magister(), 4)
    return lambda: sum(game.playout(seed, 200).plies for seed in range(size))


def batch(size):
    games = arrays.Batch(Magister(move_limit=200), size, SEED)

    def run():
        games.step()
        return len(games.masks())

    return run


def history(size):
    game = played(Magister(), size)
    return lambda: sum(len(move.notation) for move in game.history())


def write_record(size):
    game = played(Magister(), size)
    return lambda: len(game.to_pgn())


def read_record(size):
    record = played(Magister(), size).to_pgn()
    return lambda: Magister.from_pgn(record).plies


def game_save(size):
    game = played(Magister(), size)
    return lambda: Magister.from_bytes(game.to_bytes()).plies


def bot(size):
    game, player = played(Magister(), 4), Bot("expert", nodes=size)
    return lambda: int(player.choose_move(game, SEED))


def hand(size):
    player = new_table(size).players[0]
    return lambda: sum(
        len(card.name) + (card.zone == "hand") + card.cost for card in player.cards("hand")
    )


def actions(table, count):
    ally = table.players[0].add_card("Squire", "field", types=["Ally"], life=2)

    def run():
        table.clear_log()
        idle = 0
        for kind in ("rest", "wake") * (count // 2):
            table.act(Event(kind, card=ally))
            idle += table.step().kind == "idle"
        return idle

    return run


def act(size):
    return actions(new_table(size), 100)


def log(size):
    table = new_table(0)
    actions(table, size)()
    return lambda: sum(len(event.text) for event in table.log())


def lay_out(size):
    cards = Cards(card_text(30))
    return lambda: laid_out(cards, size).players[0].count("hand")


def table_view(size):
    table = new_table(size)
    player = table.players[0]
    return lambda: table.view(player).players[0].count("hand")


def table_save(size):
    table = new_table(size)
    return lambda: Table.from_bytes(table.to_bytes("referee")).players[0].count("hand")


def compile(size):
    text = card_text(size)
    return lambda: len(Cards(text))


def deck(size):
    cards = Cards.shipped()
    return lambda: sum(DeckList(text, cards).count() for text in LISTS[:size])


def duel(size):
    decks = two_decks()
    return lambda: play(new_duel(decks), size)


def duel_view(size):
    game = played(new_duel(two_decks()), size)
    return lambda: game.view(1).turn


def duel_sample(size):
    game = played(new_duel(two_decks()), size)
    return lambda: game.sample(1, SEED).turn


def observe(size):
    game = played(new_duel(two_decks()), size)
    return lambda: len(arrays.observe(game, 1).state.nonzero()[0])


def duel_log(size):
    game = played(new_duel(two_decks()), size)
    return lambda: len(game.log("referee"))


def duel_bot(size):
    game, player = played(new_duel(two_decks()), 200), Bot("expert", nodes=size)
    while len(game.legal_moves) < 4:
        game.play(game.legal_moves[0])
    return lambda: len(str(player.choose_move(game, SEED)))


def duel_save(size):
    game = played(new_duel(two_decks()), size)
    return lambda: Duel.from_bytes(game.to_bytes("referee")).turn


def main():
    for line in sys.stdin:
        name, size, seconds = line.split()
        run = globals()[name.replace("-", "_")](int(size))
        result, done, start = run(), 0, time.process_time()
        while (spent := time.process_time() - start) < float(seconds):
            for _ in range(more := done // 4 + 1):
                run()
            done += more
        print(result, spent / done, flush=True)


if __name__ == "__main__":
    main()
