import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { packaged, root } from './support.js';

const rulebook = await packaged();
const { cards: shipped, decks, texts } = await rulebook.loadShipped();
const cards = rulebook.compileCards(readFileSync(new URL('tests/data/bindings.cards', root)));
const [CIEL, MERLIN] = [decks['ciel-starter'], decks['merlin-starter']];

function started(moves = 0, seed = 1) {
  const [duel, random] = [rulebook.newDuel(CIEL, MERLIN, { seed }), rulebook.random(seed)];
  for (let count = 0; count < moves && !duel.outcome; count++) {
    const legal = duel.moves();
    duel.play(legal[random(legal.length)]);
  }
  return duel;
}

const moveSaying = (duel, words) =>
  duel.moves().findLast((move) => duel.check(move).text.includes(words));

test('a duel played move by move ends as the playout with its seed does', () => {
  const duel = started(Infinity);
  const { result, ending } = started().playout({ seed: 1 });
  assert.deepEqual([duel.outcome.result, duel.outcome.ending], [result, ending]);
  assert.deepEqual([duel.moves(), duel.turn], [[], 0]);
  const cut = { result: 'ongoing', ending: 'none', moves: 3 };
  assert.deepEqual(started().playout({ maxMoves: 3 }), cut);
});

/** Player 1 can kill the other champion with a Bolt. */
function laidOut() {
  const table = rulebook.newTable();
  const add = (owner, name, zone, damage) =>
    table.addDefinedCard(cards, name, { owner, zone, damage });
  const hero = add(1, 'Hero', 'field');
  add(2, 'Hero', 'field', 18);
  const [bolt, steam] = ['Bolt', 'Steam', 'Wall'].map((name) => add(1, name, 'hand'));
  for (let count = 0; count < 9; count++) add(2, 'Wall', 'deck'); // Else passing would win too.
  return { duel: rulebook.duelFromTable(table), hero, bolt, steam };
}

test('a play is made a choice at a time, and wins', () => {
  const { duel, hero, bolt, steam } = laidOut();
  assert.throws(() => duel.checkPlay({ card: steam }), { reason: 'element-not-enabled' });
  assert.throws(() => duel.checkAttack(hero), /power/);
  const { move, kind, card, player } = duel.check(moveSaying(duel, 'Bolt'));
  assert.deepEqual([kind, card, player], ['activate', bolt, 1]);

  const before = duel.position(1);
  duel.play(move);
  assert.equal(duel.info().halfMade, 1);
  assert.match(duel.question, /target/);
  duel.takeBack();
  assert.deepEqual(duel.position(1), before);

  const after = duel.info().lastEvent;
  for (const words of ['Bolt', 'Hero', 'Wall', 'Pass', 'Pass']) duel.play(moveSaying(duel, words));
  const { result, winner, ending } = duel.outcome;
  assert.deepEqual([result, winner, ending], ['player-1', 1, 'champion']);
  assert.match(duel.log(2, { after }).join('\n'), /2 damage/);
  assert.equal(duel.table().card(bolt).zone, 'graveyard');
  duel.undo();
  assert.deepEqual([duel.outcome, duel.turn], [null, 2]);
});

test('a move sent as JSON works on every kind of copy', () => {
  const duel = started(40);
  for (const move of JSON.parse(JSON.stringify(duel.moves()))) {
    const twins = [duel.clone(), rulebook.loadDuel(duel.save('referee')), started(0, 2)];
    duel.copyInto(twins[2]);
    for (const twin of twins) twin.play(move);
    for (const twin of twins) assert.deepEqual(twin.position(1), twins[0].position(1));
  }
  assert.throws(() => duel.play('nonsense'), { status: 'unreadable' });
  assert.throws(() => duel.play('attack-9999'), { status: 'illegal-move' });
});

test('secrets need a viewer', () => {
  const duel = started(40);
  const [mover, other] = [duel.turn, 3 - duel.turn];
  for (const tell of ['save', 'position', 'log']) {
    assert.throws(() => duel[tell](), { reason: 'no-viewer' });
    assert.notDeepEqual(duel[tell]('spectator'), duel[tell]('referee'));
  }
  const view = rulebook.loadDuel(duel.save(mover));
  assert.deepEqual([view.viewer, view.moves()], [mover, duel.moves()]);
  assert.deepEqual(rulebook.readDeck(view.deckText(mover), shipped).faults(), []);
  assert.throws(() => view.deckText(other), { status: 'secret' });
  assert.throws(() => duel.view(other).moves(), { status: 'secret' });
  const world = duel.sample(mover, 5);
  assert.deepEqual(world.position(mover), view.position());
  assert.notDeepEqual(world.position('referee'), duel.position('referee'));
});

test('a client is refused out of turn, and when late', () => {
  const duel = started();
  const [{ turn, revision }, [move]] = [duel, duel.moves()];
  assert.throws(() => duel.submit(3 - turn, move, revision), { status: 'wrong-player' });
  duel.submit(turn, move, revision);
  assert.throws(() => duel.submit(duel.turn, duel.moves()[0], revision), { status: 'stale' });
  duel.resign(1);
  assert.deepEqual([duel.outcome.winner, duel.outcome.ending], [2, 'resignation']);
});

test('the seed and options decide the start', () => {
  assert.deepEqual(started(0, 0).save('referee'), started(0, 0).save('referee'));
  const duel = rulebook.newDuel(CIEL, CIEL, { firstPlayer: 2, flags: ['august-2026'] });
  const { turnPlayer, flags } = duel.table().info();
  assert.deepEqual([turnPlayer, flags.includes('august-2026')], [2, true]);
  const short = rulebook.readDeck('1 Spirit of Fire', shipped);
  assert.throws(() => rulebook.newDuel(CIEL, short), { reason: 'too-few-cards', subject: 2 });
  assert.throws(() => rulebook.newDuel(CIEL, decks.ciel), /Player 2's deck .* loadShipped/);
  assert.deepEqual([CIEL.count(), CIEL.count('main')], [60, 60]);
});

test('decks meet if they were read with the same text, which may add to the shipped cards', () => {
  const own = rulebook.compileCards(`${texts.cards}\ndefine card Zebra ally cost 1 life 1`);
  const deck = rulebook.readDeck(`${texts.decks['ciel-starter']}\nMain Deck\n4 Zebra`, own);
  assert.throws(() => rulebook.newDuel(deck, MERLIN), { reason: 'different-cards' });
  const duel = rulebook.newDuel(deck, rulebook.readDeck(texts.decks['merlin-starter'], own));
  assert.match(duel.deckText(1), /4 Zebra/);
  const twin = rulebook.readDeck(texts.decks['ciel-starter'], rulebook.compileCards(texts.cards));
  const [one, other] = [twin, CIEL].map((each) => rulebook.newDuel(each, MERLIN, { seed: 1 }));
  assert.deepEqual(one.save('referee'), other.save('referee'));
});

test('a seed counts by its lowest 64 bits, as in the other languages', () => {
  assert.deepEqual(started(0, -1).save('referee'), started(0, 2n ** 64n - 1n).save('referee'));
});

/** A duel in which the player to move has a real choice. */
function atChoice() {
  const duel = started(40);
  while (duel.moves().length < 4) duel.play(duel.moves()[0]);
  return duel;
}

test('a bot finds a win, and is refused a view and a finished duel', () => {
  const { duel } = laidOut();
  duel.play(moveSaying(duel, 'Bolt'));
  const [best, ...others] = duel.analyse();
  assert.deepEqual([best.move, best.expected > 0.9, others], [moveSaying(duel, 'Hero'), true, []]);
  assert.throws(() => duel.view(1).botMove(), { status: 'secret' });
  while (!duel.outcome) duel.play(duel.botMove({ seed: 1 }));
  assert.deepEqual([duel.outcome.winner, duel.outcome.ending], [1, 'champion']);
  assert.throws(() => duel.botMove(), { status: 'game-over' });
});

test("a search in slices rates every move, and ends with the bot's own", async () => {
  const [duel, search, bot] = [atChoice(), rulebook.newDuelSearch(), { seed: 3, nodes: 2000 }];
  assert.throws(() => search.move(), { reason: 'not-started' });
  await assert.rejects(search.run(), /not been started/);
  search.start(duel, bot);
  assert.deepEqual(search.think(10), { done: false, nodes: 10 });
  const reports = [];
  const last = await search.run({ onProgress: (info) => reports.push(info) });
  assert.deepEqual([last.done, reports.at(-1)], [true, last]);
  assert.equal(search.move(), duel.botMove(bot));
  const lines = search.lines();
  assert.deepEqual(lines, duel.analyse({ ...bot, lines: 1000 }));
  assert.deepEqual(lines.map(({ move }) => move).sort(), duel.moves().sort());
  assert.ok(lines.every(({ expected }) => expected >= 0 && expected <= 1));
});

test("a duel's run ends when it is aborted, restarted or freed", async () => {
  const [duel, search, controller] = [atChoice(), rulebook.newDuelSearch(), new AbortController()];
  for (const end of [() => search.start(duel), () => controller.abort(), () => search.free()]) {
    search.start(duel, { level: 'expert', seed: 1, nodes: 1e9 });
    const signal = controller.signal.aborted ? undefined : controller.signal;
    assert.equal((await search.run({ signal, onProgress: end })).done, false);
  }
});

test('without a seed a bot varies, and an analysis repeats', () => {
  const kinds = (choose) =>
    new Set(Array.from({ length: 30 }, () => JSON.stringify(choose()))).size;
  const positions = [atChoice(), rulebook.newGame('magister')];
  for (const each of positions) {
    assert.ok(kinds(() => each.analyse({ level: 'beginner', nodes: 300, lines: 3 })) > 1);
    assert.equal(
      kinds(() => each.analyse({ nodes: 300, lines: 3 })),
      1,
    );
  }
});
