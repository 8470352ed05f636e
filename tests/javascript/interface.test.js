// The module against the C headers, and against its own earlier releases.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { GROUPS, STRUCTS } from '../../examples/javascript/src/generated/tables.js';
import { Native } from '../../examples/javascript/src/native/native.js';
import { BALL, gameAt, root, rulebook } from './support.js';
import { namesIn } from './names.js';

const folder = new URL('examples/javascript/src/', root);
const source = readdirSync(folder, { recursive: true })
  .filter((name) => name.endsWith('.js') && !name.startsWith('generated'))
  .map((name) => readFileSync(new URL(name, folder), 'utf8'))
  .join('');
const mentions = (pattern) => new RegExp(`\\b${pattern}\\b`).test(source);
const camelCase = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** Functions that would only repeat another, which the module calls. */
const REPEATS = {
  rbk_game_make_move: 'rbk_game_read_move',
  rbk_game_split_move: 'rbk_game_write_move',
  rbk_game_play_text: 'rbk_game_play',
  rbk_duel_play_text: 'rbk_duel_play',
  rbk_duel_count_moves: 'rbk_duel_list_moves',
  rbk_duel_move_at: 'rbk_duel_list_moves',
  rbk_magister_new: 'rbk_game_new',
  rbk_magister_free: 'rbk_game_free',
  rbk_magister_game: 'rbk_magister_of',
  rbk_sashay_new: 'rbk_game_new',
  rbk_sashay_free: 'rbk_game_free',
  rbk_sashay_game: 'rbk_sashay_of',
};

const { c } = new Native(new WebAssembly.Instance(rulebook.module));
const keyFunctions = Object.keys(c).filter((name) => name.endsWith('_key'));

test('rulebook.wasm exports exactly the functions of the headers', () => {
  const exported = WebAssembly.Module.exports(rulebook.module).map(({ name }) => name);
  assert.deepEqual(exported.filter((name) => name.startsWith('rbk')).sort(), Object.keys(c).sort());
});

test('every function is called', () => {
  // JavaScript splits text into words by itself.
  const needless = [...keyFunctions, 'rbk_space_length'];
  const functions = Object.keys(c).filter((name) => !needless.includes(name));
  assert.deepEqual(
    functions.filter((name) => !mentions(REPEATS[name] ?? name)),
    [],
  );
});

test('the generated keys are those that the library gives', () => {
  for (const name of keyFunctions) {
    const given = Array.from({ length: 256 }, (_, number) => [c[name](number), number]);
    const generated = Object.entries(GROUPS[camelCase(name.slice('rbk_'.length, -'_key'.length))]);
    const real = (pairs) =>
      Object.fromEntries(pairs.filter(([key]) => key !== 'none' && key !== 'unknown'));
    assert.deepEqual(real(generated), real(given), name);
  }
});

/** Groups of constants that are words in text, each with a check that all of its words work. */
const spelled = (name) => name.toLowerCase().replaceAll(' ', '-');
const pieces = (game) => (key) => game.pieces('referee').some(({ name }) => spelled(name) === key);
const option = (system, name) => (key) => rulebook.newGame(system, { [name]: key });
const IN_TEXT = {
  magisterPiece: pieces(gameAt('magister')),
  sashayPiece: pieces(gameAt('sashay', BALL)),
  magisterMate: option('magister', 'mate'),
  magisterBare: option('magister', 'bare-magisters'),
  sashayBothSpies: option('sashay', 'both-spies'),
  sashayArrival: option('sashay', 'arrival'),
  name(key) {
    const table = rulebook.newTable();
    const id = table.addCard({ owner: 1, element: key.replaceAll('-', ' ').toUpperCase() });
    // The table answers with its own spelling only if it knew the name.
    return /[a-z]/.test(table.card(id).element);
  },
};

test('every flag and key can be given or read', () => {
  const inFields = Object.values(STRUCTS).flatMap(({ fields }) =>
    Object.values(fields).map(({ group }) => group),
  );
  const unreached = Object.entries(GROUPS).flatMap(([group, constants]) => {
    if (inFields.includes(group) || mentions(`KEYS\\.${group}`)) return [];
    return Object.keys(constants)
      .filter((key) => !IN_TEXT[group]?.(key))
      .map((key) => `${group}: ${key}`);
  });
  assert.deepEqual(unreached, []);
});

test('every field of a struct can be given or read', () => {
  const elsewhere = [
    // Options of a game, which are text.
    ...['rbk_magister_options', 'rbk_sashay_options'],
    // The stats are read by their keys, and a bookmark is only handed back.
    ...['rbk_stats', 'rbk_bookmark'],
  ];
  const unreached = Object.entries(STRUCTS).flatMap(([struct, { fields }]) =>
    Object.keys(elsewhere.includes(struct) ? {} : fields)
      .filter((name) => !fields[name].meaning && !mentions(name))
      .map((name) => `${struct}.${name}`),
  );
  // It is the first of the captured pieces, which are read.
  assert.deepEqual(unreached, ['rbk_move_info.capturedPiece']);
});

const names = await namesIn(fileURLToPath(new URL('build/web/site/rulebook', root)));

const records = readdirSync(new URL('tests/abi', root))
  .map((release) => [release, `tests/abi/${release}/javascript.txt`])
  .filter(([, path]) => existsSync(new URL(path, root)));

for (const [release, path] of [['1.0', 'tests/javascript/1.0/javascript.txt'], ...records]) {
  test(`only the names of ${release} that the changelog lists are gone`, () => {
    const promised = readFileSync(new URL(path, root), 'utf8').trim().split('\n');
    assert.ok(promised.length > 400);
    const input = promised.filter((name) => !names.includes(name)).join('\n');
    const check = fileURLToPath(new URL('tests/abi/listed-breaks', root));
    const { stdout, status } = spawnSync(check, ['JavaScript', release], {
      input,
      encoding: 'utf8',
    });
    assert.deepEqual([stdout, status], ['', 0]);
  });
}
