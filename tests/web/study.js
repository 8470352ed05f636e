import assert from 'node:assert/strict';
import { BALL, BALL_WITH_ANOTHER_BLACK_SPY, gameAt, rulebook } from '../javascript/support.js';
import {
  click,
  leaving,
  moves,
  openRecord,
  pageTest,
  play,
  press,
  reply,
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
  for (let count = 0; count < 2; count++) await press(page, 'Promote line');
  await press(page, '1. a3');
  await press(page, 'Delete line');
  await reply(page, 'Delete');
  const game = rulebook.loadGame((await savedRecord(page)).text);
  assert.deepEqual(
    game.history().map(({ notation }) => notation),
    ['c3', 'a3'],
  );
  assert.deepEqual([game.node(0).children.length, game.node(2).comment], [1, 'Bold } and “true”']);

  await leaving(page, () => press(page, 'Back to the game'));
  await press(page, 'Undo');
  await shows(page, 'dialog', 'comments and variations');
});

pageTest('a running Sashay is studied on a copy that lacks the secrets', 'sashay', async (page) => {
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
  await shows(page, '.saved', 'Study of White against Bob');
});
