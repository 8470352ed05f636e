// The package as its users get it: packed, and installed outside the checkout.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { chromium } from 'playwright-core';
import * as vite from 'vite';
import * as vite7 from 'vite7';
import { rulebook } from './support.js';
import { inRoot, packed, project, run, write } from './project.js';

function runScript(text) {
  write('script.js', text);
  return run(process.execPath, 'script.js');
}

test('it is named, has the version of the library, and claims no licence', () => {
  assert.equal(packed.id, `rulebook@${rulebook.version}`);
  const manifest = JSON.parse(readFileSync(join(project, 'node_modules/rulebook/package.json')));
  assert.deepEqual([manifest.license, manifest.dependencies], [undefined, undefined]);
});

test('in Node, load takes nothing, a path, a URL, bytes, a response or a module', () => {
  const output = runScript(`
    import { readFile } from 'node:fs/promises';
    import { resolve } from 'node:path';
    import { pathToFileURL } from 'node:url';
    import { Worker, isMainThread, workerData } from 'node:worker_threads';
    import { load } from 'rulebook';

    const path = 'node_modules/rulebook/rulebook.wasm';
    const bytes = await readFile(path);
    const sources = isMainThread
      ? [undefined, path, resolve(path), pathToFileURL(path), pathToFileURL(path).href, bytes,
         new Uint8Array(bytes).buffer, readFile(path), new Response(bytes), new WebAssembly.Module(bytes)]
      : [undefined, workerData];
    for (const source of sources) console.log((await load(source)).newGame('magister').perft(1));
    if (isMainThread) {
      for (const source of ['nowhere.wasm', 'package.json', 7]) {
        await load(source).catch((error) => console.log(error.message));
      }
      new Worker(new URL(import.meta.url), { workerData: (await load()).module });
    }`);
  assert.match(output, /^(7n\n){10}.*nowhere.wasm.*\n.*package.json.*\n.*not 7\n(7n\n){2}$/);
});

function examplesIn(page) {
  const parts = readFileSync(inRoot(page), 'utf8').split('```js\n');
  return parts.slice(1).map((rest) => rest.split('```')[0]);
}

const [opening, ...examples] = examplesIn('doc/javascript.md');

test("the manual's first example plays three games to their ends", () => {
  assert.match(runScript(opening), /^((White|Black|Draw).*\n){2}Player . wins.*\n$/);
});

test("the README's example plays two moves", () => {
  assert.equal(runScript(`${examplesIn('README.md')[0]} console.log(game.plies);`), '2\n');
});

test("the manual's examples run, and print what their comments say", () => {
  const program = examples.join('');
  const lines = program.split('\n').filter((line) => line.includes('console.log'));
  const said = lines.map((line) => `${line.split('; // ')[1]}\n`).join('');
  assert.ok(lines.length > 5);
  assert.equal(runScript(program), said);
});

test('the declarations pass --strict, with neither DOM nor Node types', () => {
  write('globals.d.ts', 'declare const console: any, AbortSignal: any;');
  write('opening.ts', opening);
  write('manual.ts', examples.join(''));
  write('typed.ts', readFileSync(inRoot('tests/javascript/typed.ts')));
  const tsc = inRoot('tests/javascript/node_modules/.bin/tsc');
  const options = '--strict --exactOptionalPropertyTypes --noEmit --target es2022 --lib es2022';
  const files = ['globals.d.ts', 'opening.ts', 'manual.ts', 'typed.ts'];
  try {
    run(tsc, ...options.split(' '), '--module', 'nodenext', ...files);
  } catch (error) {
    assert.fail(error.stdout);
  }
});

write(
  'index.html',
  '<!doctype html><link rel="icon" href="data:,"><script type="module" src="./main.js"></script>',
);
write(
  'main.js',
  `import { load } from 'rulebook';
   const count = (await load()).newGame('magister').perft(1);
   const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
   worker.onmessage = ({ data }) => (document.title = count + ' ' + data);`,
);
write(
  'worker.js',
  `import { load } from 'rulebook';
   load().then((rulebook) => postMessage(rulebook.newGame('magister').perft(1)));`,
);

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

async function visit(server) {
  try {
    const page = await browser.newPage();
    const failure = new Promise((_, reject) => page.on('pageerror', reject));
    await page.goto(server.resolvedUrls.local[0]);
    await Promise.race([failure, page.waitForFunction(() => document.title, null, { timeout: 0 })]);
    assert.equal(await page.title(), '7 7');
    await page.close();
  } finally {
    await server.close();
  }
}

const place = { host: '127.0.0.1', port: 0 };
const complaints = [];
const customLogger = { ...vite.createLogger('silent'), warn: (text) => complaints.push(text) };
const settings = { root: project, customLogger, logLevel: 'silent', server: place, preview: place };

test("load() works in a page and a worker, under Vite's development server", async () => {
  await visit(await (await vite.createServer(settings)).listen());
  assert.deepEqual(complaints, []);
});

test("and under Vite 7's, which moves the package's code", async () => {
  await visit(
    await (await vite7.createServer({ ...settings, optimizeDeps: { force: true } })).listen(),
  );
});

test('and in what Vite builds, under a base path', async () => {
  await vite.build({ ...settings, base: '/games/' });
  await visit(await vite.preview({ ...settings, base: '/games/' }));
  assert.deepEqual(complaints, []);
});
