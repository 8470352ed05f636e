import assert from 'node:assert/strict';
import { gameAt, rulebook } from '../javascript/support.js';
import {
  button,
  click,
  doubleTap,
  moves,
  newGame,
  openRecord,
  pageTest,
  play,
  press,
  reply,
  savedRecord,
  shows,
  slowPageTest,
  square,
  squaresWith,
} from './browser.js';

/** Keeps the bot thinking until the page is reloaded. */
const stallBot = (page) => page.evaluate(() => void (Worker.prototype.postMessage = () => {}));

function against(bot, position, played) {
  const game = gameAt('magister', position, played);
  game.setTag('Black', bot);
  return game.record();
}

slowPageTest('two people play a whole game, save it, and look back', 'magister', async (page) => {
  await newGame(page, 'Two people');
  await play(page, 'd2d3', 'e4e3', 'b2b3', 'e5e4', 'b3a4', 'b4b3', 'b1c3', 'b5c3');
  await shows(
    page,
    '.status',
    /Black wins by mate. White’s Magister is attacked, and no move can save it/,
  );
  assert.deepEqual(await squaresWith(page, '.danger'), ['d1']);
  assert.deepEqual(await moves(page), ['d3', 'e3', 'b3', 'Be4', 'bxa4', 'b3', 'Kc3+', 'Kxc3#']);
  assert.equal(await page.getByRole('img', { name: 'Captured: Griffin-Knight' }).count(), 1);
  assert.equal(
    rulebook.loadGame((await savedRecord(page)).text).position(),
    'g1sm1/A1aab/1akAa/A1A1A/G1SMB w',
  );

  await press(page, 'First position');
  assert.deepEqual(await squaresWith(page, '[data-piece="white Griffin-Knight"]'), ['b1']);
  await press(page, 'Back to the game');
  await press(page, 'Undo');
  await shows(page, '.status', 'Black to move');
});

pageTest('legal squares are shown, and a refusal is explained', 'magister', async (page) => {
  await square(page, 'b1').click();
  assert.deepEqual(await squaresWith(page, '.legal'), ['a3', 'c3']);
  await shows(page, '.status', 'Leaps in an L');
  await play(page, 'a1a3');
  await shows(page, '.status .bad', 'a2');
  await square(page, 'b4').dragTo(square(page, 'b3'));
  await shows(page, '.status .bad', 'It is Black’s, and White is to move');
  assert.deepEqual(await moves(page), []);
});

pageTest(
  'a piece goes down at a second click, but not after a refusal',
  'magister',
  async (page) => {
    await newGame(page, 'Two people');
    await play(page, 'b1b1');
    assert.deepEqual(await squaresWith(page, '.selected'), []);
    await play(page, 'b1b3', 'b1a3');
    assert.deepEqual(await moves(page), ['Ka3']);
  },
);

pageTest('keys step through the moves, unless the board has them', 'magister', async (page) => {
  await newGame(page, 'Two people');
  await play(page, 'a2a3', 'e4e3', 'b2b3');
  const current = () => page.locator('.moves [aria-current]').allTextContents();
  for (const [key, shown] of [
    ['ArrowLeft', ['e3']],
    ['Home', []],
    ['ArrowRight', ['a3']],
    ['End', ['b3']],
  ]) {
    await page.keyboard.press(key);
    assert.deepEqual(await current(), shown);
  }
  await square(page, 'c3').focus();
  await page.keyboard.press('ArrowLeft');
  assert.deepEqual([await current(), await squaresWith(page, ':focus')], [['b3'], ['b3']]);
});

slowPageTest('pieces move by dragging and by keyboard', 'magister', async (page) => {
  await newGame(page, 'Two people');
  await square(page, 'b1').dragTo(square(page, 'c3'));
  await square(page, 'a5').focus();
  for (const key of ['ArrowRight', 'ArrowDown', 'Enter', 'ArrowDown', 'ArrowRight', 'Space'])
    await page.keyboard.press(key);
  assert.deepEqual(await moves(page), ['Kc3+', 'bxc3']);
});

pageTest(
  'a bot replies, a reload keeps the game, and undo takes back both',
  'magister',
  async (page) => {
    await play(page, 'c2c3');
    await page.waitForSelector('.moves button >> nth=1');
    const before = await moves(page);
    await page.reload();
    await shows(page, '.status', 'Your move');
    assert.deepEqual(await moves(page), before);
    await press(page, 'Undo');
    assert.deepEqual(await moves(page), []);
    await press(page, 'Hint');
    await shows(page, '.status', 'Hint: White');
    const [from] = await squaresWith(page, '.selected');
    await play(page, from + (await squaresWith(page, '.legal'))[0]);
    assert.notDeepEqual(await moves(page), []);
  },
);

slowPageTest('a bot that was thinking never moves in the next game', 'magister', async (page) => {
  await newGame(page, 'Expert', 'Black');
  await newGame(page, 'Beginner', 'White');
  await play(page, 'a2a3');
  await shows(page, '.status', 'Black’s');
  assert.deepEqual([(await moves(page)).length, (await moves(page))[0]], [2, 'a3']);
});

pageTest('a bot answers an offer, even across a reload, and says so', 'magister', async (page) => {
  await openRecord(page, against('Medium bot', '4m/5/5/G4/GMS2 w'));
  await stallBot(page);
  await press(page, 'Offer a draw');
  assert.ok(await button(page, 'Hint').isDisabled());
  await page.reload();
  await shows(page, '.outcome', /agreement/);
  await press(page, 'Undo');
  await shows(page, '.status', 'Your move');

  await openRecord(page, against('Medium bot', '2sgm/4g/5/A4/1M3 w'));
  await press(page, 'Offer a draw');
  await press(page, 'Hint');
  await page.waitForSelector('.square.selected');
  await shows(page, '.status', 'The bot declines the draw');
});

pageTest('either of two people resigns or offers, on either turn', 'magister', async (page) => {
  await newGame(page, 'Two people');
  await play(page, 'a2a3');
  await press(page, 'Resign');
  await reply(page, 'White resigns');
  await shows(page, '.outcome', /Black wins by resignation/);
  await press(page, 'Undo');
  for (const [offerer, answer, said] of [
    ['White', 'Decline', 'Black declines the draw'],
    ['Black', 'Accept for White', 'agreement'],
  ]) {
    await press(page, 'Offer a draw');
    await reply(page, `${offerer} offers`);
    await press(page, answer);
    await shows(page, '.status', said);
  }
  assert.deepEqual(await moves(page), ['a3']);
});

pageTest('undoing a resignation while the bot thinks keeps the move', 'magister', async (page) => {
  await stallBot(page);
  await play(page, 'a2a3');
  await press(page, 'Resign');
  await reply(page, 'Resign');
  await press(page, 'Undo');
  await shows(page, '.status', 'The bot is thinking');
  assert.deepEqual(await moves(page), ['a3']);
});

pageTest(
  'a double tap on Undo undoes twice, and a held key resigns nothing',
  'magister',
  async (page) => {
    await openRecord(
      page,
      gameAt('magister', null, 'd3 e3 b3 Be4 bxa4 b3 Kc3 Kxc3'.split(' ')).record(),
    );
    const place = await button(page, 'Undo').boundingBox();
    await doubleTap(button(page, 'Undo'));
    assert.equal((await moves(page)).length, 6);
    assert.deepEqual(await button(page, 'Undo').boundingBox(), place);

    await button(page, 'Resign').focus();
    await page.keyboard.press('Shift');
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await reply(page, 'Cancel');
    await shows(page, '.status', 'White to move');
  },
);

pageTest(
  'a bad limit keeps the choices, and the card shows house rules',
  'magister',
  async (page) => {
    await press(page, 'New game…');
    await click(page.getByRole('radio', { name: 'Two people' }));
    await click(page.getByText('House rules', { exact: true }));
    await page.getByLabel('When a Magister is trapped').selectOption('The game is drawn');
    const limit = page.getByLabel('moves in all');
    for (const bad of ['-1', '2.5', '99999999999']) {
      await limit.fill(bad);
      await press(page, 'Start');
      await shows(page, 'dialog .bad', 'whole number up to 1000000');
    }
    await limit.fill(' 2 ');
    await press(page, 'Start');
    await shows(
      page,
      '.rules',
      /house rule When a Magister is trapped: The game is drawn.*after 2 moves/,
    );
    await play(page, 'a2a3', 'e4e3');
    await shows(page, '.outcome', 'ends the game after 2 moves');
  },
);

pageTest('markup in the tags of a record stays text', 'sashay', async (page) => {
  const tags = {
    White: '<img src=x onerror=alert(1)>',
    Black: '</span><script>alert(2)</script>',
    Event: '<marquee>&amp;',
  };
  const game = gameAt('magister', null, ['c3']);
  game.resign('black');
  for (const [name, value] of Object.entries(tags)) game.setTag(name, value);
  await openRecord(page, game.record());
  assert.match(page.url(), /#magister\//);
  assert.deepEqual(await page.locator('.player .name').allTextContents(), [tags.Black, tags.White]);
  assert.equal(await page.textContent('.status h2'), `${tags.White} wins`);
  assert.ok((await page.locator('.tags dd').allTextContents()).includes(tags.Event));
  assert.equal(await page.locator('main :is(img, script, marquee)').count(), 0);
});
