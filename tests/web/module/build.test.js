import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { load } from '../../../examples/web/rulebook/index.js';
import { gameAt, root, rowsOf, rulebook, wasm } from '../support.js';

const module = new WebAssembly.Module(wasm);

test('the module imports nothing and is under 400 KiB', () => {
  assert.deepEqual(WebAssembly.Module.imports(module), []);
  assert.ok(wasm.length < 400 * 1024, `it has ${wasm.length} bytes`);
});

test('it exports exactly the functions of the public headers', () => {
  const folder = new URL('include/', root);
  const declared = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.h'))
    .flatMap((name) => [
      ...readFileSync(new URL(name, folder), 'utf8').matchAll(/^RBK_API [^(]*?(\w+)\(/gm),
    ])
    .map((match) => match[1]);
  const exported = WebAssembly.Module.exports(module)
    .map(({ name }) => name)
    .filter((name) => name.startsWith('rbk'));
  assert.deepEqual(exported.sort(), declared.sort());
  assert.match(rulebook.version, /^\d+\.\d+\.\d+$/);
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
      game.free();
    }
    return memory.buffer.byteLength;
  };
  assert.equal(work(10), work(2000));
});

test('the example in the manual runs beside the built module', () => {
  const [, example] = readFileSync(new URL('doc/javascript.md', root), 'utf8').match(
    /```js\n(.*?)```/s,
  );
  const options = { input: example, cwd: new URL('build/web/site', root), encoding: 'utf8' };
  const output = execFileSync(process.execPath, ['--input-type=module'], options);
  assert.match(output, /wins|draw/i);
  assert.match(output, /west/i);
});
