// Nothing that was played is lost: not to a new game, a file, another tab or a new release.
import assert from 'node:assert/strict';
import { BALL, gameAt } from '../javascript/support.js';
import {
  chooseFile,
  leaving,
  moves,
  newGame,
  openRecord,
  pageTest,
  play,
  press,
  reply,
  restore,
  resume,
  rows,
  savedRecord,
  shows,
  spies,
  square,
  squaresWith,
  visit,
} from './browser.js';

pageTest('starting or opening a game adds it, and replaces none', 'magister', async (page) => {
  await newGame(page, 'Two people');
  await play(page, 'c2c3');
  await newGame(page, 'Two people');
  await openRecord(page, gameAt('sashay', BALL, ['a3a4', 'f6f5']).record('referee'));
  await openRecord(page, '1. a3 e3 2. b3');
  await visit(page, 'Saved');
  assert.equal(await rows(page).count(), 5);
  await resume(page, 'Magister · 1 move ·');
  assert.deepEqual(await moves(page), ['c3']);

  await visit(page, 'Saved');
  await press(rows(page).filter({ hasText: 'Sashay' }), 'Delete');
  await reply(page, 'Delete');
  assert.equal(await rows(page).count(), 4);
});

pageTest('two tabs agree, and a stale one overwrites nothing', 'magister', async (page) => {
  await newGame(page, 'Two people');
  const other = await page.context().newPage();
  await other.addInitScript(() =>
    addEventListener('storage', (event) => window.isAsleep && event.stopImmediatePropagation()),
  );
  await other.goto(page.url());
  await shows(other, '.status', 'White to move');
  await play(page, 'c2c3');
  await shows(other, '.moves', 'c3');

  await other.evaluate(() => (window.isAsleep = true));
  await play(page, 'e4e3');
  const stored = await page.evaluate(() => Object.values(localStorage).sort().join());
  await other.waitForFunction((text) => Object.values(localStorage).sort().join() === text, stored);
  await play(other, 'a4a3');
  await shows(other, '#warning', 'Another tab');
  assert.deepEqual(
    [await moves(page), await moves(other)],
    [
      ['c3', 'e3'],
      ['c3', 'e3'],
    ],
  );
});

pageTest('what release 1.0 stored is in the list, and goes on', 'saved', async (page) => {
  await restore(page, 'stored-by-1.0.json');
  await page.reload();
  await resume(page, 'Magister');
  assert.deepEqual(await moves(page), ['c3', 'e3']);
  await shows(page, '.status', 'White offers a draw');

  await visit(page, 'Sashay');
  assert.deepEqual(await squaresWith(page, '[data-piece="white Spy"]'), ['d3']);
  await press(page, 'Ready');
  await shows(page, '.status', 'Your move');

  await visit(page, 'Masteries');
  for (const step of ['West', 'Resolve']) await press(page, step);
  await shows(page, '[data-zone="hand"]', 'Spark');
  await press(page, 'Next turn');
  await shows(page, '.prompt', 'Turn 2');
  await visit(page, 'Saved');
  assert.equal(await rows(page).count(), 3);
});

// A table is stored as steps, which name printed cards and quote the library's questions.
pageTest('what release 1.1 stored opens whole', 'saved', async (page) => {
  await restore(page, 'stored-by-1.1.json');
  await resume(page, '1 move ·');
  assert.deepEqual(await moves(page), ['c3', 'e3']);

  await visit(page, 'Masteries');
  await shows(page, '.card', /Memorite Obelith.*2 sheen/);
  await shows(page, '.card', /Memorite Obelith.*4 sheen/);
  await shows(page, '.champion', '2 damage');
  assert.equal(await page.textContent('.aside'), '');
});

pageTest('a record that is cut short is not taken at its word', 'magister', async (page) => {
  const record = '[Variant "magister"]\n[Result "0-1"]\n[Termination "resignation"]\n\n1. a3 e3\n';
  await chooseFile(page, record);
  await shows(page, 'dialog', 'Only its tags say “Black wins by resignation”');
  await reply(page, 'Open as unfinished');
  await shows(page, '.record .warning', 'Line');
  await shows(page, '.status', 'White to move');
  assert.deepEqual(await moves(page), ['a3', 'e3']);

  await chooseFile(page, record);
  await reply(page, 'Keep the result');
  await shows(page, '.outcome', 'resignation');
});

pageTest('a file’s games are listed, with the faulty ones', 'magister', async (page) => {
  const game = (white, text) => `[Variant "magister"]\n[White "${white}"]\n\n${text} *\n\n`;
  await openRecord(
    page,
    game('Ann', '1. a3') + game('Bob', '1. a5a1') + game('Cy', '1. c3').repeat(60),
  );
  await page.reload();
  await shows(page, '.files', /1\. Ann against Black.*2\. Cannot be read\s*Line 9/s);
  await press(page, 'Show more');
  await leaving(page, () => press(page, 'Open game 62'));
  assert.deepEqual(await moves(page), ['c3']);

  const other = game('Di', '1. b3').repeat(2);
  for (let count = 0; count < 2; count++) await openRecord(page, other);
  await shows(page, '.files', /Di against.*Ann against/s);
  assert.equal(await page.locator('.files section').count(), 2);
  await press(page.locator('.files section').last(), 'Remove');
  await reply(page, 'Remove');
  await page.getByText('Ann against').waitFor({ state: 'detached' });
  await page.reload();
  await shows(page, '.files', 'Di against');
  assert.equal(await page.locator('.files section').count(), 1);
  await shows(page, '[data-part="stored-rows"]', 'Cy against');
});

pageTest('one side’s copy says what it is, and opens covered', 'sashay', async (page) => {
  await openRecord(page, gameAt('sashay', BALL, ['a3a4', 'f6f5', 'b3b4']).record('referee'));
  await press(page, 'I am Black');
  await openRecord(page, (await savedRecord(page, 'Black’s copy')).text);
  async function isCovered() {
    await shows(page, '.curtain', 'Pass to Black');
    assert.deepEqual(await spies(page), []);
  }
  await isCovered();
  await press(page, 'Save record');
  assert.equal(await page.getByRole('button', { name: /Black’s copy/ }).count(), 0);
  await visit(page, 'Saved');
  await shows(
    page,
    '.saved li',
    /2 moves · Replay · Black’s copy, with Black’s Spy · From game.pgn/,
  );
  await shows(page, '.saved li', /2 moves · Unfinished · From game.pgn/);
  await visit(page, 'Sashay');
  await isCovered();
  await press(page, 'I am Black');
  assert.deepEqual(await spies(page), ['c6']);

  await leaving(page, () => press(page, 'Study'));
  await isCovered();
  await press(page, 'I am Black');
  await page.getByLabel('Comment on').fill('Mine is on c6');
  await page.reload();
  await isCovered();
  assert.doesNotMatch(await page.content(), /Mine is on/);
  await press(page, 'I am Black');
  await shows(page, '.comment', 'Mine is on c6');
});

pageTest('a bad file or a damaged slot is explained, and kept', 'magister', async (page) => {
  await chooseFile(page, '[Variant "magister"]\n\n1. c3 a5a1 *');
  await shows(page, '#warning', 'Line 3, column 7');
  await press(page, 'Dismiss');
  await page.evaluate(() => localStorage.setItem('rulebook.sashay', '{"save":[1,2],"notes":{}}'));
  await visit(page, 'Sashay');
  await shows(page, '#warning', 'could not be read');
  await shows(page, '.status', 'Set up White');
  await press(page, 'Dismiss');
  await visit(page, 'Saved');
  await shows(page, '.saved', 'Sashay: cannot be read');
});

pageTest(
  'with the storage full, play goes on and says what is at risk',
  'magister',
  async (page) => {
    await page.evaluate(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    page.once('dialog', (question) => question.accept());
    await newGame(page, 'Two people');
    await shows(page, '#warning', 'a reload would lose');
    await press(page, 'Dismiss');
    await square(page, 'c2').dragTo(square(page, 'c3'));
    await visit(page, 'Saved');
    await visit(page, 'Magister');
    assert.deepEqual(await moves(page), ['c3']);
  },
);
