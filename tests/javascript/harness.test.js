import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BALL, gameAt, rulebook } from './support.js';

const setIn = (mask) => [...mask.keys()].filter((action) => mask[action]);
const sorted = (numbers) => [...numbers].sort((a, b) => a - b);

test('actions, masks and planes agree with the moves and the pieces', () => {
  const game = gameAt('magister', null, ['c3']);
  const actions = [...game.actions()];
  assert.deepEqual(
    actions.map((action) => game.moveOf(action)),
    game.moves(),
  );
  assert.equal(game.actionOf('a4a3'), 15 * 25 + 10);
  assert.deepEqual([game.mask().length, setIn(game.mask())], [game.actionCount, sorted(actions)]);
  assert.equal(game.turnedAction(game.actionOf('a4a3')), game.actionOf('a2a3'));
  assert.deepEqual(
    setIn(game.mask({ turned: true })),
    sorted(actions.map((action) => game.turnedAction(action))),
  );
  assert.deepEqual(setIn(game.planes('white').subarray(0, 25)), [3]);
  assert.deepEqual(setIn(game.planes('white').subarray(6 * 25, 7 * 25)), [23]);
  assert.deepEqual(setIn(game.planes('black', { turned: true }).subarray(6 * 25, 7 * 25)), [23]);
  assert.equal(gameAt('sashay', BALL).planes('white', { suspects: true }).length, 9 * 48);

  const { hash } = game;
  game.playAction(actions[0]);
  assert.notEqual(game.hash, hash);
  game.undo();
  assert.equal(game.hash, hash);
});

test('samples of a view differ only in what it does not know', () => {
  const view = gameAt('sashay', BALL, ['a3a4']).view('white');
  const worlds = Array.from({ length: 100 }, (_, seed) => view.sample(seed));
  assert.ok(worlds.every((world) => world.position('white') === view.position()));
  const spies = new Set(worlds.map((world) => world.suspects('black')[0]));
  assert.deepEqual([...spies].sort(), view.suspects('black').sort());
});

test('a seed fixes a playout, a setup and a reset', () => {
  const game = gameAt('sashay', BALL);
  assert.deepEqual(game.playout({ seed: 3 }), game.playout({ seed: 3n }));
  assert.notEqual(game.playout({ seed: 3 }).result, 'ongoing');
  assert.deepEqual(game.playout({ maxPlies: 0 }), { result: 'ongoing', ending: 'none', plies: 0 });
  assert.equal(rulebook.randomSetup('white', 2 ** 40), rulebook.randomSetup('white', 2n ** 40n));

  const [one, other] = [1, 2].map(() => rulebook.newGame('sashay'));
  for (const each of [one, other]) each.reset({ seed: 5 });
  assert.deepEqual([one.awaited, one.position('referee')], [[], other.position('referee')]);
  one.reset();
  assert.deepEqual(one.awaited, ['white', 'black']);
});

test('a batch gives what its games give one by one', () => {
  const games = [1, 2, 3].map(() => rulebook.newGame('magister', { 'move-limit': 40 }));
  const outputs = ['masks', 'planes', 'pieces'];
  const batch = rulebook.newBatch(games, { seed: 1, reset: true, turned: true, outputs });
  const results = new Set();
  for (let step = 0; step < 100; step++) {
    const { masks, planes, pieces, turns, ...rest } = step ? batch.step() : batch.look();
    for (const result of rest.results) results.add(result);
    assert.deepEqual(
      turns,
      games.map(({ turn }) => turn),
    );
    assert.deepEqual(
      [...masks],
      games.flatMap((game) => [...game.mask({ turned: true })]),
    );
    assert.deepEqual(
      [...planes],
      games.flatMap((game) => [...game.planes(game.turn, { turned: true })]),
    );
    assert.equal(pieces.length, 3 * 12);
  }
  assert.ok(results.size > 1);
  assert.equal(new Set(games.map(({ hash }) => hash)).size, 3);
});

test('one illegal action stops a whole step', () => {
  const games = [1, 2].map(() => rulebook.newGame('magister'));
  const batch = rulebook.newBatch(games, { outputs: [] });
  const [good, bad] = ['c2c3', 'a1a3'].map((move) => games[0].actionOf(move));
  assert.throws(() => batch.step([good, bad]), { reason: 'blocked', subject: 1 });
  assert.throws(() => batch.step([good]), /2 actions/);
  assert.throws(() => batch.step([good, -1]), { status: 'invalid-argument' });
  assert.equal(games[0].plies, 0);
  const { turns, masks } = batch.step(Uint32Array.of(good, good));
  assert.deepEqual([turns, masks.length], [['black', 'black'], 0]);
});

test('a later step leaves the arrays of an earlier one alone', () => {
  const outputs = ['masks', 'planes', 'pieces'];
  const batch = rulebook.newBatch([gameAt('magister')], { seed: 1, outputs });
  const first = batch.step();
  const kept = structuredClone(first);
  const second = batch.step();
  assert.deepEqual(first, kept);
  for (const name of outputs) assert.notDeepEqual(second[name], first[name]);
});

test('with reuseArrays, each step gives the same values in the same arrays', () => {
  const [fresh, reusing] = [false, true].map((reuseArrays) =>
    rulebook.newBatch([gameAt('magister')], { seed: 1, reuseArrays }),
  );
  const { masks } = reusing.look();
  assert.deepEqual(reusing.step(), fresh.step());
  assert.deepEqual(masks, fresh.look().masks);
});
