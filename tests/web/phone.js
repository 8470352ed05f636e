import assert from 'node:assert/strict';
import { BALL, gameAt } from '../javascript/support.js';
import {
  PHONE,
  button,
  chooseFile,
  click,
  leaving,
  newGame,
  openRecord,
  pageTest,
  play,
  press,
  reply,
  restore,
  resume,
  shows,
  visit,
} from './browser.js';

const SCREENS = [
  { width: 390, height: 720 },
  { width: 720, height: 390 },
  { width: 360, height: 640 },
  { width: 320, height: 640 },
  { width: 1280, height: 800 },
];

/** Runs in the page, and lists what is wrong with its layout. */
function flaws([selectors, width]) {
  const found = [];
  const scope = document.querySelector('dialog') ?? document;
  for (const control of scope.querySelectorAll('a, button, input, select, summary, textarea')) {
    if (!control.checkVisibility()) continue;
    const box = (control.closest('.tick') ?? control).getBoundingClientRect();
    const name = control.ariaLabel ?? (control.textContent || control.value);
    if (width < 1280 && Math.min(box.width, box.height) < 43.9) found.push(`${name} is small`);
    if (
      box.left < 0 ||
      box.right > width ||
      (control.matches('.button') && control.scrollWidth > box.width)
    )
      found.push(`${name} is cut off`);
  }
  if (document.documentElement.scrollWidth > width) found.push('the page scrolls sideways');
  for (const text of document.querySelectorAll('.message, .best li, .aside')) {
    if (text.scrollHeight > text.clientHeight + 1 || text.scrollWidth > text.clientWidth + 1)
      found.push(`“${text.innerText}” is cut off`);
  }
  const warning = document.querySelector('#warning').getBoundingClientRect();
  for (const link of document.querySelectorAll('nav a')) {
    const { top, bottom, right } = link.getBoundingClientRect();
    if (warning.height && top < warning.bottom && bottom > warning.top && right > warning.left)
      found.push(`the warning covers ${link.textContent}`);
  }
  for (const selector of selectors) {
    const element = document.querySelector(selector);
    const { top, bottom } = element.getBoundingClientRect();
    const frame = element.parentElement.closest('.message')?.getBoundingClientRect();
    if (top < 0 || bottom > (frame?.bottom ?? innerHeight) + 1)
      found.push(`${selector} is out of view`);
  }
  return found;
}

/** The smallest screens need not show everything at once. */
async function fits(page, ...together) {
  for (const screen of SCREENS) {
    await page.setViewportSize(screen);
    // The page hears of its new size only with the next frame.
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
    await page.evaluate(() => scrollTo(0, 0));
    const selectors = screen.width > 360 ? together : [];
    assert.deepEqual(
      await page.evaluate(flaws, [selectors, screen.width]),
      [],
      `at ${screen.width}`,
    );
  }
  await page.setViewportSize(SCREENS[0]);
}

const ROOM = ['.floor', '.status', '.controls'];

pageTest(
  'on a phone the board, the message and the buttons are in view',
  'sashay',
  async (page) => {
    await fits(page, ...ROOM);
    await page.setViewportSize(SCREENS.at(-1));
    await press(page, 'Shuffle');
    await fits(page, ...ROOM);
    await press(page, 'New game…');
    await click(page.getByText('House rules', { exact: true }));
    await fits(page, 'dialog footer');
    await reply(page, 'Cancel');

    await openRecord(
      page,
      gameAt('sashay', BALL, ['a3a4', 'f6f5', 'a4a3', 'f5f6', 'a3a4=']).record('referee'),
    );
    await press(page, 'I am Black');
    await fits(page, ...ROOM, '.status .warning', '.replies');
    await play(page, 'f6f5');
    await fits(page, ...ROOM, '.status .bad', '.replies');
    await leaving(page, () => press(page, 'Study'));
    await page.waitForSelector('.best li >> nth=2');
    await fits(page, ...ROOM, '.best');

    await visit(page, 'Magister');
    await button(page, 'Save record').scrollIntoViewIfNeeded();
    await newGame(page, 'Two people');
    assert.equal(await page.evaluate(() => scrollY), 0);
    await play(page, 'a1a3');
    await fits(page, ...ROOM, '.status .bad');
    await chooseFile(page, 'No record');
    await shows(page, '#warning', 'Cannot open');
    await fits(page);
    await visit(page, 'Saved');
    await fits(page);
  },
  PHONE,
);

pageTest(
  'on a phone the workbench keeps its question, Undo and log in view',
  'masteries',
  async (page) => {
    await click(page.getByText('Mastery workbench'));
    await fits(page);
    await leaving(page, () => press(page, 'Shifting Currents'));
    for (const step of ['Go to the end phase', 'Resolve', 'Face north']) await press(page, step);
    await fits(page, '.prompt', '.prompt .bad', '.undo', '.log');
    await click(page.locator('.card.champion').first());
    await fits(page, 'dialog footer');
    await reply(page, 'Change its text…');
    await fits(page, 'dialog footer');
    await reply(page, 'Cancel');
    await click(button(page, 'Add a card…').first());
    await fits(page, 'dialog footer');

    await restore(page, 'tables-of-1.1.json');
    await visit(page, 'Saved');
    await resume(page, 'Phantasmagoria');
    await fits(page, '.prompt', '.aside', '.stack li');
  },
  PHONE,
);
