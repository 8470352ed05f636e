import assert from 'node:assert/strict';
import { gameAt, rulebook } from '../support.js';
import {
  PHONE,
  chooseFile,
  newGame,
  openRecord,
  pageTest,
  play,
  press,
  savedRecord,
  shows,
  square,
  squaresWith,
} from './browser.js';

const moves = (page) => page.locator('.moves button').allTextContents();

pageTest('two people play a whole game, save it, and look back', 'magister', async (page) => {
  await newGame(page, 'Two people');
  await play(page, 'd2d3', 'e4e3', 'b2b3', 'e5e4', 'b3a4', 'b4b3', 'b1c3', 'b5c3');
  await shows(page, '.status', /Black wins.*mate/);
  assert.deepEqual(await squaresWith(page, '.danger'), ['d1']);
  assert.deepEqual(await moves(page), ['d3', 'e3', 'b3', 'Be4', 'bxa4', 'b3', 'Kc3+', 'Kxc3#']);
  assert.equal(await page.getByRole('img', { name: 'Captured: Griffin-Knight' }).count(), 1);
  assert.equal(
    rulebook.loadGame(await savedRecord(page)).position(),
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
  assert.deepEqual(await moves(page), []);
});

pageTest('pieces move by dragging and by keyboard', 'magister', async (page) => {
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
    assert.equal((await squaresWith(page, '.selected')).length, 1);
  },
);

pageTest('a bot that was thinking never moves in the next game', 'magister', async (page) => {
  await newGame(page, 'Expert', 'Black');
  await newGame(page, 'Beginner', 'White');
  await play(page, 'a2a3');
  await shows(page, '.status', 'Black’s');
  assert.deepEqual([(await moves(page)).length, (await moves(page))[0]], [2, 'a3']);
});

pageTest(
  'draws are offered to a bot and to a person, and a player resigns',
  'magister',
  async (page) => {
    const lopsided = gameAt('magister', '4m/5/5/G4/GMS2 w');
    lopsided.setTag('Black', 'Medium bot');
    await openRecord(page, lopsided.record());
    await press(page, 'Offer a draw');
    await shows(page, '.outcome', /agreement/);

    await newGame(page, 'Two people');
    await press(page, 'Offer a draw');
    await play(page, 'a2a3');
    await press(page, 'Accept the draw for Black');
    await shows(page, '.outcome', /agreement/);
    await press(page, 'Undo');
    await press(page, 'Resign');
    await press(page.locator('dialog'), 'Resign');
    await shows(page, '.outcome', /White wins.*resignation/);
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
  assert.match(page.url(), /#magister$/);
  assert.deepEqual(await page.locator('.player .name').allTextContents(), [tags.Black, tags.White]);
  assert.equal(await page.textContent('.status h2'), `${tags.White} wins`);
  assert.ok((await page.locator('.tags dd').allTextContents()).includes(tags.Event));
  assert.equal(await page.locator('main :is(img, script, marquee)').count(), 0);
});

pageTest('a bad file or a damaged store is explained', 'magister', async (page) => {
  await newGame(page, 'Two people');
  await play(page, 'c2c3');
  await chooseFile(page, '[Variant "magister"]\n\n1. c3 a5a1 *');
  await shows(page, '#warning', 'line 3, column 7');
  assert.deepEqual(await moves(page), ['c3']);

  await page.evaluate(() => localStorage.setItem('rulebook.magister', '{"save":[1,2],"notes":{}}'));
  await page.reload();
  await shows(page, '#warning', 'could not be read');
  await shows(page, '.status', 'Your move');
});

pageTest(
  'on a phone, taps move and no room scrolls sideways',
  'magister',
  async (page) => {
    await square(page, 'c2').tap();
    await square(page, 'c3').tap();
    assert.equal((await moves(page))[0], 'c3');
    for (const room of ['Sashay', 'Masteries', 'Magister']) {
      await page.getByRole('link', { name: room }).tap();
      await shows(page, 'nav [aria-current]', room);
      assert.equal(
        await page.evaluate(() => document.documentElement.scrollWidth),
        PHONE.viewport.width,
        room,
      );
    }
  },
  PHONE,
);
