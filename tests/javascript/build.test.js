import assert from 'node:assert/strict';

import { test } from 'node:test';
import { load } from '../../examples/javascript/src/index.js';
import { gameAt, rowsOf, rulebook, wasm } from './support.js';

const module = new WebAssembly.Module(wasm);

test('the module imports nothing and is under 640 KiB', () => {
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  assert.ok(wasm.length < 640 * 1024, `it has ${wasm.length} bytes`);
});

test("no message names a constant of C, which a binding's user never sees", () => {
  assert.ok(wasm.includes('Name the viewer'));
  assert.doesNotMatch(wasm.toString('latin1'), /RBK_\w+/);
});

for (const system of ['magister', 'sashay']) {
  test(`the perft vectors of ${system} pass`, () => {
    const rows = rowsOf(`${system}-perft.tsv`);
    assert.ok(rows.length > 20);
    for (const [position, depth, count] of rows) {
      assert.equal(
        gameAt(system, position).perft(Number(depth)),
        BigInt(count),
        `${position} to depth ${depth}`,
      );
    }
  });
}

test('calls and refusals leak no memory', async (t) => {
  const instantiate = t.mock.method(WebAssembly, 'instantiate');
  const own = await load(wasm);
  const { memory } = (await instantiate.mock.calls[0].result).instance.exports;
  const work = (rounds) => {
    for (let round = 0; round < rounds; round++) {
      const game = own.newGame('magister');
      game.play('c2c3');
      assert.throws(() => game.play('a1a5'));
      assert.throws(() => own.loadGame('[Variant "magister"]\n1. c3 Ga1 *'));
      own.loadGame(game.record()).free();
      for (const each of own.readGames(`${game.record()}1. a9 *`)) each.game?.free();
      game.addMove(0, 'a3');
      own.newBatch([game]).free();
      assert.throws(() => own.loadTable(game.save()));
      game.free();
    }
    return memory.buffer.byteLength;
  };
  assert.equal(work(10), work(2000));
});

test('the stack holds the deepest variations that a record may have', () => {
  const depth = rulebook.limits.maxNesting;
  const nested = `1. c3 ${'(1. a3 '.repeat(depth)}${')'.repeat(depth)} *`;
  const game = rulebook.loadGame(nested, { system: 'magister' });
  assert.equal(rulebook.loadGame(game.save()).record(), game.record());
  assert.equal(game.record().split('(').length, depth + 1);
});

test('values are right after the memory has grown in the middle of a call', async () => {
  const game = (await load(wasm)).newGame('magister');
  const comment = 'Zoë '.repeat(1_000_000).trim();
  game.setComment(0, comment);
  assert.equal(game.node(0).comment, comment);
  assert.equal(game.play('c3').move, 'c2c3');
});
