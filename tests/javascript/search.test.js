import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BALL, BALL_WITH_ANOTHER_BLACK_SPY, gameAt, rulebook } from './support.js';

test('an analysis finds a forced win, and its line plays out', () => {
  const game = gameAt('magister', '4m/5/5/G4/GMS2 w');
  const [best] = game.analyse({ seed: 1 });
  assert.deepEqual([best.moves[0], best.mate > 0, best.expected], [best.move, true, 1]);
  for (const move of best.moves) game.play(move);
  assert.notEqual(game.outcome?.result, 'black');
});

test('slices find what one call does, and the game may go meanwhile', async () => {
  const options = { seed: 1, nodes: 20000, lines: 3 };
  const game = gameAt('magister');
  const lines = game.analyse(options);
  const search = rulebook.newSearch();
  const notStarted = { status: 'illegal-action', message: /not been started/ };
  assert.throws(() => search.move(), notStarted);
  assert.throws(() => search.think(1), notStarted);
  search.start(game, options);
  game.free();
  assert.deepEqual([search.think(100).nodes, search.info().done], [100, false]);
  const reports = [];
  const info = await search.run({ onProgress: (each) => reports.push(each) });
  assert.deepEqual([info.done, reports.at(-1)], [true, info]);
  assert.deepEqual([search.lines(), search.move(), lines.length], [lines, lines[0].move, 3]);

  search.restrict(['Ka3', 'e2e3']);
  search.think(5000);
  assert.deepEqual(
    search
      .lines()
      .map(({ move }) => move)
      .sort(),
    ['b1a3', 'e2e3'],
  );
  search.clear();
  assert.deepEqual(search.lines(), []);
});

test('a run lets the event loop go on, and ends when it is aborted, restarted or freed', async () => {
  const game = gameAt('magister');
  const controller = new AbortController();
  const search = rulebook.newSearch({ memory: rulebook.limits.searchMinMemory });
  for (const [options, end] of [
    [{ signal: controller.signal }, () => controller.abort()],
    [{}, () => search.start(game)],
    [{}, () => search.free()],
  ]) {
    search.start(game, { seed: 1 });
    setTimeout(end);
    const { done, nodes } = await search.run(options);
    assert.deepEqual([done, nodes > 0], [false, true]);
  }
});

test('by default a search uses no secret that the side to move lacks', () => {
  const [one, other] = [BALL, BALL_WITH_ANOTHER_BLACK_SPY].map((position) => {
    const search = rulebook.newSearch();
    search.start(gameAt('sashay', position), { seed: 1, nodes: 3000, lines: 2 });
    search.think(3000);
    return [search.lines(), search.beliefs('white'), search.beliefs('black')];
  });
  assert.deepEqual(one, other);
  assert.deepEqual(one[1], { d3: 1 });
  assert.equal(Object.keys(one[2]).length, 8);
  assert.ok(Math.abs(Object.values(one[2]).reduce((sum, chance) => sum + chance) - 1) < 0.01);
});
