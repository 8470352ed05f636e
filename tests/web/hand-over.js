// Two people at one screen must never see each other's Spy by accident.
import assert from 'node:assert/strict';
import { BALL, gameAt, rulebook } from '../javascript/support.js';
import {
  PHONE,
  button,
  click,
  doubleTap,
  newGame,
  openRecord,
  pageTest,
  play,
  press,
  reply,
  savedRecord,
  shows,
  spies,
  square,
} from './browser.js';

const ball = (...played) => gameAt('sashay', BALL, played).record('referee');

/** Presses Enter again and again, with time for the screen's button to come alive in between. */
async function drum(page, times) {
  for (let count = 0; count < times; count++) {
    await page.keyboard.press('Shift');
    await page.keyboard.press('Enter');
    if (await page.isVisible('.curtain'))
      await page.locator('.curtain button').click({ trial: true });
    assert.deepEqual(await spies(page), []);
  }
}

pageTest(
  'no tap lifts a screen that cannot be seen yet',
  'sashay',
  async (page) => {
    await openRecord(
      page,
      gameAt('sashay', 'm4m/1d2d1/ddsddd/6/2D3/DD1SDD/1D2D1/M4M w').record('referee'),
    );
    await press(page, 'I am White');
    await page.$eval('.curtain', (curtain) => {
      const pause = () => curtain.getAnimations().forEach((animation) => animation.pause());
      new MutationObserver(pause).observe(curtain, { attributeFilter: ['hidden'] });
    });
    await click(square(page, 'c4'));
    await doubleTap(square(page, 'c3'));
    await page.waitForTimeout(600);
    await page.keyboard.press('Shift');
    await button(page, 'I am Black').tap({ force: true });
    assert.equal(await page.$eval('.curtain', (curtain) => getComputedStyle(curtain).opacity), '0');
    assert.deepEqual(await spies(page), []);

    await page.$eval('.curtain', (curtain) => curtain.getAnimations()[0].finish());
    await doubleTap(button(page, 'I am Black'));
    assert.deepEqual(await spies(page), ['c6']);
    assert.equal(await page.locator('.square.selected').count(), 0);
  },
  PHONE,
);

pageTest('Enter, pressed once too often, lifts no screen', 'sashay', async (page) => {
  await newGame(page, 'Two people');
  await press(page, 'I am White');
  await button(page, 'Ready').focus();
  await drum(page, 2);

  await openRecord(page, ball('a3a4', 'f6f5', 'b3b4', 'e6e5'));
  await press(page, 'I am White');
  await button(page, 'Undo').focus();
  await drum(page, 2);
  await press(page, 'Previous move');
  await button(page, 'Next move').focus();
  await drum(page, 2);

  await press(page, 'I am White');
  await click(square(page, 'b3'));
  await square(page, 'b4').focus();
  await drum(page, 2);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  assert.deepEqual(await spies(page), ['c6']);
});

pageTest('an offer is answered with the offerer’s Spy covered', 'sashay', async (page) => {
  await openRecord(page, ball());
  await press(page, 'I am White');
  await press(page, 'Offer a draw');
  assert.deepEqual(await spies(page), []);
  await reply(page, 'White offers');
  await press(page, 'I am Black');
  assert.deepEqual(await spies(page), ['c6']);
  await press(page, 'Decline');
  await shows(page, '.curtain', 'Pass to White');
  assert.deepEqual(await spies(page), []);
});

pageTest('undoing the end says that both Spies are known', 'sashay', async (page) => {
  await openRecord(page, ball('a3a4'));
  await press(page, 'Resign');
  await reply(page, 'White resigns');
  await press(page, 'Undo');
  await shows(page, 'dialog', 'shown both Spies');
  await reply(page, 'Undo anyway');
  await page.reload();
  await play(page, 'f6f5');
  await shows(page, '.status', /White to move.*Both Spies have been seen/s);
  assert.deepEqual(await spies(page), ['c6', 'd3']);
});

pageTest('each kind of record has a name that says what it gives away', 'sashay', async (page) => {
  await openRecord(page, ball());
  await press(page, 'I am White');
  for (const [kind, file, squares] of [
    ['A spectator’s copy', 'sashay-shows-no-spy.pgn', []],
    ['White’s copy', 'sashay-shows-white-spy.pgn', ['d3']],
    ['The whole game', 'sashay-shows-both-spies.pgn', ['d3', 'c6']],
  ]) {
    const { name, text } = await savedRecord(page, kind);
    const named = rulebook
      .loadGame(text)
      .pieces('referee')
      .filter((piece) => piece.name === 'Spy');
    assert.deepEqual([name, named.map((spy) => spy.square)], [file, squares]);
  }
});
