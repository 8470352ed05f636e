import assert from 'node:assert/strict';
import { BALL, BALL_WITH_ANOTHER_BLACK_SPY, gameAt, rulebook } from '../javascript/support.js';
import {
  button,
  click,
  leaving,
  moves,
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
  visit,
  watchWorkers,
} from './browser.js';

const MATED = gameAt('magister', null, 'd3 e3 b3 Be4 bxa4 b3 Kc3 Kxc3'.split(' ')).record();

async function study(page, record) {
  await openRecord(page, record);
  await leaving(page, () => press(page, 'Study'));
}

/** The moves of the saved record, on one line. */
async function movetext(page) {
  const { text } = await savedRecord(page);
  return text.split('\n\n')[1].replaceAll('\n', ' ');
}

pageTest('the search finds the mate, and a review finds the blunder', 'magister', async (page) => {
  await study(page, MATED);
  await press(page, 'Previous move');
  await shows(page, '.best li', /Black wins in 1 \w+#/);
  assert.equal(await page.getAttribute('.balance', 'aria-valuenow'), '0');
  await press(page, 'Latest position');
  await press(page, 'Review the game');
  await shows(page, '.slips', /4\. Kc3\+\?.* was better/);
  await press(page, 'Add to the record');
  const game = rulebook.loadGame((await savedRecord(page)).text);
  assert.deepEqual([game.node(7).glyphs.length, game.node(6).children.length], [1, 2]);
});

pageTest('comments and variations are written, kept and saved', 'magister', async (page) => {
  await study(page, '1. a3 {<b>Slow</b>} (1. c3 e3) e3 *');
  await shows(page, '.comment', '<b>Slow</b>');
  await press(page, '1. c3');
  await play(page, 'a4a3');
  await page.getByLabel('Comment on 1… a3').fill('Bold } and “true”');
  await click(page.getByRole('radio', { name: 'Daring' }));
  await page.reload();
  await press(page, '1… a3!?');
  await shows(page, '.comment', 'Bold } and “true”');
  await press(page, '1. c3');
  assert.ok(await button(page, 'Promote line').isDisabled());
  await press(page, '1… a3!?');
  await press(page, 'Promote line');
  await click(page.locator('.variation .variation').getByRole('button', { name: '1… e3' }));
  await press(page, 'Delete line');
  await reply(page, 'Delete');
  const game = rulebook.loadGame((await savedRecord(page)).text);
  const [played, tried] = game.node(0).children.map((id) => game.node(id));
  assert.deepEqual([played.move.notation, tried.move.notation], ['a3', 'c3']);
  assert.deepEqual(
    tried.children.map((id) => game.node(id).comment),
    ['Bold } and “true”'],
  );
});

pageTest('the moves and the result of a game stay as they were', 'magister', async (page) => {
  const game = gameAt('magister', null, ['a3', 'e3']);
  game.setTag('Black', 'Easy bot');
  game.resign('black');
  await study(page, game.record());
  await shows(page, '.status h2', 'White wins by resignation');
  await play(page, 'b2b3', 'd4d3');
  await page.getByLabel('Comment on').fill('Too late');
  await press(page, '2. b3');
  await play(page, 'c4c3');
  await press(page, 'Promote line');
  await press(page, 'Review the game');
  await shows(page, '.record h3', /^Review$/);
  await page.reload();
  await shows(page, '.record h3', /^Review$/);
  assert.equal(await movetext(page), '1. a3 e3 (1... e3 2. b3 c3 (2... d3 {Too late})) 1-0');

  await press(page, '2… c3');
  await press(page, 'Delete line');
  await reply(page, 'Delete');
  await leaving(page, () => press(page, 'Back to the game'));
  await shows(page, '.status', 'You win!');
  assert.deepEqual(await moves(page), ['a3', 'e3']);
  assert.equal(await movetext(page), '1. a3 e3 (1... e3 2. b3 d3 {Too late}) 1-0');
});

pageTest('a running game has one study, which follows it', 'magister', async (page) => {
  await study(page, '1. a3 *');
  await play(page, 'e4e3');
  await page.getByLabel('Comment on').fill('Expected');
  await leaving(page, () => press(page, 'Back to the game'));
  assert.deepEqual(await moves(page), ['a3']);
  await play(page, 'd4d3');
  await leaving(page, () => press(page, 'Study'));
  await page.getByLabel('Comment on').fill('Odd');
  await leaving(page, () => press(page, 'Back to the game'));
  assert.equal(await movetext(page), '1. a3 d3 {Odd} (1... e3 {Expected}) *');

  await press(page, 'Undo');
  await play(page, 'e4e3');
  assert.equal(await movetext(page), '1. a3 e3 {Expected} (1... d3 {Odd}) *');
  await visit(page, 'Saved');
  assert.equal(await rows(page).count(), 2);
});

pageTest('a game against a bot has one study, and the bot stays out', 'magister', async (page) => {
  await openRecord(page, '[Black "Easy bot"]\n\n1. a3 e3 *');
  const address = page.url();
  const sent = await watchWorkers(page);
  for (const comment of ['First visit', 'Second visit']) {
    await leaving(page, () => press(page, 'Study'));
    await play(page, comment === 'First visit' ? 'b2b3' : 'c2c3');
    await page.getByLabel('Comment on').fill(comment);
    await visit(page, 'Magister');
    assert.equal(page.url(), address);
    await shows(page, '.status', 'Your move');
  }
  assert.deepEqual(await moves(page), ['a3', 'e3']);
  assert.deepEqual([...new Set((await sent()).map(({ question }) => question.kind))], ['lines']);
  assert.match(await movetext(page), /2\. b3 {First visit} \(2\. c3 {Second visit}\)/);
  await visit(page, 'Saved');
  assert.equal(await rows(page).filter({ hasText: 'Studied' }).count(), 1);
  assert.equal(await rows(page).count(), 2);
});

pageTest('a move that is tried on a replay is not played', 'sashay', async (page) => {
  await study(page, gameAt('sashay', BALL, ['a3a4', 'f6f5']).record('spectator'));
  await play(page, 'b3b4');
  await shows(page, '.variation', '2. b3b4');
  await leaving(page, () => press(page, 'Back to the game'));
  await shows(page, '.status h2', 'Replay');
  assert.deepEqual(await moves(page), ['a3a4', 'f6f5']);
});

pageTest('Undo asks before it drops a record’s own comments', 'magister', async (page) => {
  await openRecord(page, '1. a3 {Slow} *');
  await press(page, 'Undo');
  await shows(page, 'dialog', 'comments and variations');
});

pageTest('a best line is followed by a click and the arrows', 'magister', async (page) => {
  await study(page, MATED);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await shows(page, '.status h2', 'After 3… b3');
  await page.waitForSelector('.best[aria-busy="false"]');
  const line = page.locator('.best button').first();
  const [first, second] = (await line.evaluate(({ lastChild }) => lastChild.data))
    .trim()
    .split(' ');
  await click(line);
  await shows(page, '.status h2', `After 4. ${first}`);
  await page.keyboard.press('ArrowRight');
  await shows(page, '.status h2', `After 4… ${second}`);
});

pageTest('a draw that can be accepted counts as half the point', 'magister', async (page) => {
  await openRecord(page, gameAt('magister', '2sgm/4g/5/A4/1M3 w').record());
  await press(page, 'Offer a draw');
  await reply(page, 'Black offers');
  await leaving(page, () => press(page, 'Study'));
  await shows(page, '.best li:first-child', 'Draw White accepts');
  assert.equal(await page.getAttribute('.balance', 'aria-valuenow'), '50');
});

pageTest('notes outlast the end that shows the Spies', 'sashay', async (page) => {
  await study(page, gameAt('sashay', BALL, ['a3a4', 'd6d7', 'f3f4', 'd7c7']).record('referee'));
  await play(page, 'd3d8', 'a6a5');
  await page.getByLabel('Comment on').fill('If it is no Spy');
  await leaving(page, () => press(page, 'Back to the game'));
  await press(page, 'Resign');
  await reply(page, 'Black resigns');
  await leaving(page, () => press(page, 'Study'));
  assert.deepEqual(await spies(page), ['c6', 'd3']);
  await shows(page, '.variation', /3. d3d8.*Cannot be played: 3… a6a5 If it is no Spy/);
});

pageTest('the studies of release 1.1 open with their notes', 'saved', async (page) => {
  await restore(page, 'studied-in-1.1.json');
  await resume(page, /Study of You against Easy bot/);
  await shows(page, '.comment', 'On the copy');
  await visit(page, 'Saved');
  await resume(page, /Magister.*Black wins/);
  await leaving(page, () => press(page, 'Study'));
  await shows(page, '.comment', 'Mated');
  await shows(page, '.slips', 'was better');

  // This copy withholds both Spies, and its review had stopped with an error.
  await visit(page, 'Saved');
  await resume(page, /Study of White against Black/);
  await page.waitForSelector('.tree');
  assert.equal(await page.getByText('Reviewing').count(), 0);
  await press(page, 'Review the game');
  await shows(page, '.record h3', /^Review$/);

  await page.evaluate(() => {
    for (const [key, text] of Object.entries(localStorage))
      if (!text.includes('copyOf')) localStorage.removeItem(key);
  });
  await visit(page, 'Magister');
  await shows(page, '.status', 'Your move');
});

pageTest('a running Sashay is studied without its secrets', 'sashay', async (page) => {
  const sent = await watchWorkers(page);
  for (const [black, known] of [
    ['Easy bot', ['d3']],
    ['Bob', []],
  ]) {
    const questions = [];
    for (const position of [BALL, BALL_WITH_ANOTHER_BLACK_SPY]) {
      const game = gameAt('sashay', position, ['a3a4', 'f6f5']);
      game.setTag('Black', black);
      await study(page, game.record('referee'));
      assert.deepEqual(await spies(page), known);
      questions.push({ ...(await sent()).at(-1), seed: 0 });
    }
    assert.deepEqual(questions[0], questions[1]);
    await page.waitForSelector('.best li');
  }
  await play(page, 'b3b4');
  await page.getByLabel('Comment on').fill('Wait');
  await page.reload();
  await shows(page, '.comment', 'Wait');
  await leaving(page, () => press(page, 'Back to the game'));
  assert.deepEqual(await moves(page), ['a3a4', 'f6f5']);
  await visit(page, 'Saved');
  await shows(page, '.saved', /White against Bob.*Studied/);
});
