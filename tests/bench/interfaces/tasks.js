// The tasks of compare.py, in JavaScript. tasks.c says what each does.
// usage: node tasks.js PACKAGE_FOLDER DECK_FILE...
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';

const SEED = 1;
const [folder, ...paths] = process.argv.slice(2);
const lists = paths.map((path) => readFileSync(path, 'utf8'));
const rulebook = await (await import(resolve(folder, 'index.js'))).load();
const shipped = await rulebook.loadShipped();
const decks = lists.slice(0, 2).map((list) => rulebook.readDeck(list, shipped.cards));

function play(most, list, make) {
  let [state, played] = [SEED, 0];
  for (let moves; played < most && (moves = list()).length; played++) {
    state = (state * 48271) % 2147483647;
    make(moves[state % moves.length]);
  }
  return played;
}

const playGame = (game, most) =>
  play(
    most,
    () => game.actions(),
    (action) => game.playAction(action),
  );
const playDuel = (duel, most) =>
  play(
    most,
    () => duel.moves(),
    (move) => duel.play(move),
  );
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);

/** Reads a number from something that is needed no longer. */
function using(handle, read) {
  const result = read(handle);
  handle.free();
  return result;
}

function boardGame(system, position, plies) {
  const game = rulebook.newGame(system);
  return () => {
    game.setPosition(position);
    return playGame(game, plies);
  };
}

function newGame(plies) {
  const game = rulebook.newGame('magister');
  playGame(game, plies);
  return game;
}

function cardText(length) {
  const abilities = 'on enter do draw 1\nresolves targets 1 ally do deal 2 damage to target\n';
  const card = (_, at) => `define card "Card ${at}" type Action cost 2 do\n${abilities}end\n`;
  return Array.from({ length }, card).join('');
}

const thirtyCards = rulebook.compileCards(cardText(30));

function newTable(count) {
  const table = rulebook.newTable({ flags: ['auto-pass'] });
  for (let at = 0; at < count; at++) {
    table.addDefinedCard(thirtyCards, `Card ${at >> 2}`, { owner: 1, zone: 'hand' });
  }
  return table;
}

function actions(table, count) {
  const card = table.addCard({ name: 'Squire', owner: 1, zone: 'field', types: ['Ally'], life: 2 });
  return () => {
    table.clearEvents();
    let idle = 0;
    for (let at = 0; at < count; at++) {
      table.act({ kind: at % 2 ? 'wake' : 'rest', card });
      idle += table.step().kind === 'idle';
    }
    return idle;
  };
}

function newDuel(moves) {
  const duel = rulebook.newDuel(...decks, { seed: SEED });
  playDuel(duel, moves);
  return duel;
}

const handSize = (table) => table.countCards(1, 'hand');

const TASKS = {
  magister: (size) => boardGame('magister', 'gksmb/aaaaa/5/AAAAA/GKSMB w', size),
  sashay: (size) => boardGame('sashay', 'm4m/1d2d1/ddsddd/6/6/DDDSDD/1D2D1/M4M w', size),
  playout(size) {
    const game = newGame(4);
    const seeds = Array.from({ length: size }, (_, at) => at);
    return () => sum(seeds, (seed) => game.playout({ seed, maxPlies: 200 }).plies);
  },
  batch(length) {
    const games = Array.from({ length }, () => rulebook.newGame('magister', { 'move-limit': 200 }));
    const batch = rulebook.newBatch(games, { seed: SEED, reset: true, reuseArrays: true });
    return () => batch.step().turns.length;
  },
  history(size) {
    const game = newGame(size);
    return () => sum(game.history(), (move) => move.notation.length);
  },
  'write-record'(size) {
    const game = newGame(size);
    return () => game.record().length;
  },
  'read-record'(size) {
    const record = newGame(size).record();
    return () => using(rulebook.loadGame(record), (game) => game.plies);
  },
  'game-save'(size) {
    const game = newGame(size);
    return () => using(rulebook.loadGame(game.save()), (loaded) => loaded.plies);
  },
  bot(size) {
    const game = newGame(4);
    return () => game.actionOf(game.botMove({ level: 'expert', nodes: size, seed: SEED }));
  },
  hand(size) {
    const table = newTable(size);
    return () =>
      sum(table.cards(1, 'hand'), (card) => card.name.length + (card.zone === 'hand') + card.cost);
  },
  act: (size) => actions(newTable(size), 100),
  log(size) {
    const table = newTable(0);
    actions(table, size)();
    return () => sum(table.events(), (event) => event.text.length);
  },
  'lay-out': (size) => () => using(newTable(size), handSize),
  'table-view'(size) {
    const table = newTable(size);
    return () => using(table.view(1), handSize);
  },
  'table-save'(size) {
    const table = newTable(size);
    return () => using(rulebook.loadTable(table.save('referee')), handSize);
  },
  compile(size) {
    const text = cardText(size);
    return () => using(rulebook.compileCards(text), (cards) => cards.names().length);
  },
  deck: (size) => () =>
    sum(lists.slice(0, size), (list) =>
      using(rulebook.readDeck(list, shipped.cards), (deck) => deck.count('main')),
    ),
  duel: (size) => () => using(newDuel(0), (duel) => playDuel(duel, size)),
  'duel-view'(size) {
    const duel = newDuel(size);
    return () => using(duel.view(1), (view) => view.turn);
  },
  'duel-sample'(size) {
    const duel = newDuel(size);
    return () => using(duel.sample(1, SEED), (world) => world.turn);
  },
  observe(size) {
    const duel = newDuel(size);
    return () => sum(duel.observe(1).state, (number) => number !== 0);
  },
  'duel-log'(size) {
    const duel = newDuel(size);
    return () => duel.log('referee').length;
  },
  'duel-bot'(size) {
    const duel = newDuel(200);
    while (duel.moves().length < 4) duel.play(duel.moves()[0]);
    return () => duel.botMove({ level: 'expert', nodes: size, seed: SEED }).length;
  },
  'duel-save'(size) {
    const duel = newDuel(size);
    return () => using(rulebook.loadDuel(duel.save('referee')), (loaded) => loaded.turn);
  },
};

function secondsSince(start) {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

for await (const line of createInterface({ input: process.stdin })) {
  const [name, size, seconds] = line.split(' ');
  const run = TASKS[name](Number(size));
  const [result, start] = [run(), process.cpuUsage()];
  let [done, spent] = [0, 0];
  while ((spent = secondsSince(start)) < Number(seconds)) {
    for (const until = done + (done >> 2) + 1; done < until; done++) run();
  }
  console.log(result, spent / done);
}
