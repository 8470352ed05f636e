// The workbench and `rulebook script` are two hosts. This plays every card at the first, without a
// browser, and has the second check the saved script.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { reasonOf } from '../../examples/web/page/notice.js';
import { Catalogue } from '../../examples/web/page/workbench/catalogue.js';
import { LESSONS, layoutOf } from '../../examples/web/page/workbench/lessons.js';
import { answer } from '../../examples/web/page/workbench/prompt.js';
import { scriptOf } from '../../examples/web/page/workbench/script.js';
import { Situation, command } from '../../examples/web/page/workbench/situation.js';
import { cardWord } from '../../examples/web/page/workbench/words.js';
import { root, rulebook } from '../javascript/support.js';

const paths = readdirSync(new URL('examples/cards', root))
  .filter((name) => name.endsWith('.cards'))
  .map((name) => `examples/cards/${name}`);
const files = ['examples/web/page/workbench/stand-ins.cards', ...paths].map((path) =>
  readFileSync(new URL(path, root), 'utf8'),
);
const catalogue = new Catalogue(rulebook, files.join('\n'));
const flags = ['august-2026', 'reasons'];

let seed = 1;
const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

const asked = new Set();

/** A random answer to what waits, or null if nothing does. */
function reply(table) {
  const decision = table.decision();
  if (!decision) return null;
  asked.add(decision.kind);
  if (decision.kind === 'opportunity' && below(2)) return { kind: 'resolve' };
  const { options, least, most } = decision;
  const left = [...options.keys()];
  const length = Math.min(least + below(most - least + 1), left.length);
  return answer(
    table,
    decision,
    Array.from({ length }, () => left.splice(below(left.length), 1)[0]),
  );
}

/** Lays out two copies of a card on a lesson's table, and does what can be done with one. */
function scriptWith(name) {
  const home = paths.find((_, index) => files[index + 1].includes(catalogue.text(name))) ?? '';
  const lessons = Object.keys(LESSONS);
  const lesson =
    lessons.find((each) => home.includes(each.toLowerCase().replace(' ', '-'))) ??
    lessons[below(4)];
  let now = new Situation(rulebook, catalogue, rulebook.newTable({ flags })).after([
    ...layoutOf(lesson),
    ...Array(5).fill({ kind: 'card', player: 1, zone: 'hand', name: 'Wisp' }),
    { kind: 'card', player: 2, zone: 'hand', name },
    { kind: 'card', player: 1, zone: 'hand', name },
  ]);
  const { id } = now.table.cards(1, 'hand').at(-1);
  function attempt(text) {
    try {
      now = now.after([command(text)]);
    } catch (error) {
      return reasonOf(error);
    }
    for (let deed; (deed = reply(now.table));) now = now.after([deed]);
  }
  const isThere = () => now.table.cards(1, 'field').some((card) => card.id === id);
  const play = `"Player 1": play ${cardWord(now.table, id)}`;
  if (attempt(`${play} paying`)) attempt(play);
  for (const { kind, label } of isThere() ? now.table.abilities({ card: id }) : [])
    if (kind === 'activated' && isThere())
      attempt(`${cardWord(now.table, id)}: activate "${label}"`);
  const { champion } = now.table.player(1);
  if (champion) attempt(`${cardWord(now.table, champion)}: declare attack`);
  for (const text of ['offer retaliation', 'deal combat damage']) attempt(text);
  for (const text of ['destroy each ally', 'begin end phase']) attempt(text);
  return scriptOf(now);
}

test('no stand-in hides a printed card', () => {
  const [standIns, ...printed] = files.map((file) => catalogue.namesIn(file));
  assert.deepEqual(
    standIns.filter((name) => printed.flat().includes(name)),
    [],
  );
});

test('with any card, a saved script leaves the table as the workbench had it', (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'rulebook-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const scripts = new Map(
    catalogue.printed().map(({ name }) => [name.replace(/\W/g, '-'), scriptWith(name)]),
  );
  assert.ok([...scripts.values()].filter((text) => text.includes('"Player 1": play')).length > 250);
  for (const kind of ['payment', 'glimpse', 'mode', 'weapon', 'attack-target', 'retaliators'])
    assert.ok(asked.has(kind), kind);
  for (const [name, text] of scripts) writeFileSync(join(folder, name), text);
  const program = fileURLToPath(new URL('build/tests/rulebook', root));
  const { status, stderr } = spawnSync(program, ['script', '--quiet', ...scripts.keys()], {
    cwd: folder,
    encoding: 'utf8',
  });
  assert.equal(status, 0, stderr);
});
