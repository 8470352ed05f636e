import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { packaged, root } from './support.js';

const rulebook = await packaged();
const { cards: shipped, decks } = await rulebook.loadShipped();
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

test('a play is made a choice at a time, and wins', () => {
  const table = rulebook.newTable();
  const add = (owner, name, zone, damage) =>
    table.addDefinedCard(cards, name, { owner, zone, damage });
  const hero = add(1, 'Hero', 'field');
  add(2, 'Hero', 'field', 18);
  const [bolt, steam] = ['Bolt', 'Steam', 'Wall'].map((name) => add(1, name, 'hand'));
  const duel = rulebook.duelFromTable(table);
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
  assert.throws(() => rulebook.newDuel(CIEL, rulebook.readDeck('1 Hero', cards)), /different/);
  const short = rulebook.readDeck('1 Spirit of Fire', shipped);
  assert.throws(() => rulebook.newDuel(CIEL, short), { reason: 'too-few-cards', subject: 2 });
});
