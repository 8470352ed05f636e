import assert from 'node:assert/strict';
import { test } from 'node:test';
import { packaged } from './support.js';

const rulebook = await packaged();
const { decks } = await rulebook.loadShipped();
const { state, players, items, moves } = rulebook.columns;
const started = () =>
  rulebook.newDuel(decks['ciel-starter'], decks['merlin-starter'], { seed: 1, firstPlayer: 1 });

test('an observation has the legal moves, and no more than the view', () => {
  const [duel, random] = [started(), rulebook.random(1)];
  for (let count = 0; count < 60; count++) {
    const [seen, legal] = [duel.observe(duel.turn), duel.moves()];
    assert.deepEqual(seen, duel.view(duel.turn).observe(duel.turn));
    assert.equal(seen.state[state.moves], legal.length);
    assert.equal(seen.moves.length, 128 * moves.columns);
    assert.notEqual(seen.moves[(legal.length - 1) * moves.columns + moves.kind], 0);
    duel.play(legal[random(legal.length)]);
  }
});

test('an observation names cards, and refuses too few rows', () => {
  const duel = started();
  const seen = duel.observe('spectator', { itemRows: 10, moveRows: 0 });
  const champion = seen.items.subarray(
    seen.players[players.columns + players.champion] * items.columns,
  );
  assert.deepEqual(
    [champion[items.kind], champion[items.side], champion[items.name]],
    [rulebook.itemKinds.card, -1, rulebook.nameCode('Spirit of Water')],
  );
  assert.throws(() => duel.observe(1, { itemRows: 2 }), { reason: 'too-many-items' });
  assert.throws(() => duel.observe('referee'), /1, 2 or spectator/);
});
