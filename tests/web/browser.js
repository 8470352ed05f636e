// Gives each test a page in Chromium with nothing stored, and ways to act on it.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { after, test } from 'node:test';
import { chromium } from '../javascript/browsers.js';
import { site } from './site.js';
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ['--disable-gpu'],
});
after(() => browser.close());

export const PHONE = {
  viewport: { width: 390, height: 720 },
  hasTouch: true,
  isMobile: true,
  reducedMotion: 'no-preference',
};

// A new tab costs more than most tests do, so tests with the same options share one.
const tabs = new Map();
let faults = [];

/** Runs in the page. The count is kept in the window's name, which outlasts a reload. */
function seedRandomness() {
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    window.name = Number(window.name) + 1;
    new DataView(bytes.fill(0).buffer, bytes.byteOffset).setUint32(0, window.name, true);
    return array;
  };
}

async function tabFor(options) {
  const key = JSON.stringify(options);
  if (!tabs.has(key)) {
    const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
    const page = await context.newPage();
    await page.addInitScript(seedRandomness);
    context.setDefaultTimeout(Number(process.env.PATIENCE ?? 60_000));
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => request.url().includes(site) || faults.push(request.url()));
    tabs.set(key, page);
  }
  return tabs.get(key);
}

/** A test that opens one room. It fails on any error in the page, or request to another host. */
export function pageTest(name, room, body, options = {}) {
  test(name, async () => {
    const page = await tabFor(options);
    faults = [];
    try {
      await page.goto(`${site}#${room}`);
      await page.waitForSelector('main > div');
      await body(page);
    } finally {
      for (const other of page.context().pages()) if (other !== page) await other.close();
      // In one step, so that no bot's move can be stored in between.
      await page.evaluate(() => {
        indexedDB.deleteDatabase('rulebook');
        window.name = '';
        localStorage.clear();
        Storage.prototype.setItem = () => {};
      });
      await page.goto('about:blank');
      assert.deepEqual(faults, []);
    }
  });
}

/** One that only `tests/web/run --full` runs. */
export const slowPageTest = process.env.FULL ? pageTest : (name) => test.skip(name);

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** A click that is meant. The key tells the page that it is not the second half of a double one. */
export async function click(target) {
  await target.page().keyboard.press('Shift');
  await target.click();
}

export const press = (scope, name) => click(button(scope, name));

/** Answers a dialog, and waits until the page has acted on that. */
export async function reply(page, name) {
  const dialog = await page.waitForSelector('dialog');
  await click(page.locator('dialog').getByRole('button', { name }).first());
  await page.waitForFunction((element) => !element.isConnected, dialog);
}

/** Taps the target's place twice. The taps carry their own times, so a slow machine changes nothing. */
export async function doubleTap(target) {
  const page = target.page();
  await target.click({ trial: true });
  await page.keyboard.press('Shift');
  const { x, y, width, height } = await target.boundingBox();
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const delay of [0, 0.2]) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      const place = { x: x + width / 2 + delay * 20, y: y + height / 2 };
      const event = { type, ...place, button: 'left', clickCount: 1, timestamp: start + delay };
      await session.send('Input.dispatchMouseEvent', event);
    }
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(resolve)));
  }
  await session.detach();
}

/** Does something that leads to another address, and waits for what is there. */
export async function leaving(page, act) {
  const place = await page.waitForSelector('main > div');
  await act();
  await place.waitForElementState('hidden');
}

export const visit = (page, name) =>
  leaving(page, () => click(page.getByRole('link', { name, exact: true })));

export const rows = (page) => page.locator('[data-part="stored-rows"] li');

/** Opens the first row of Saved that has the text. */
export const resume = (page, text) =>
  leaving(page, () => click(rows(page).filter({ hasText: text }).locator('a').first()));

/** Fills the storage from a file of what an earlier release's page stored. */
export async function restore(page, name) {
  const stored = JSON.parse(await readFile(new URL(name, import.meta.url)));
  await page.evaluate((items) => void Object.assign(localStorage, items), stored);
  await page.reload();
}

export const moves = (page) => page.locator('.moves button').allTextContents();
export const spies = (page) => squaresWith(page, '[data-piece$="Spy"]');
export const square = (page, name) => page.locator(`[data-square="${name}"]`);

/** Waits until the element shows the text. */
export const shows = (page, selector, text) =>
  page.locator(selector).filter({ hasText: text }).first().waitFor();

export const squaresWith = (page, selector) =>
  page
    .locator(`.square${selector}`)
    .evaluateAll((squares) => squares.map(({ dataset }) => dataset.square).sort());

export async function play(page, ...moves) {
  for (const move of moves) {
    await click(square(page, move.slice(0, 2)));
    await square(page, move.slice(2, 4)).click();
  }
}

export async function newGame(page, ...choices) {
  await press(page, 'New game…');
  for (const choice of choices) await click(page.getByRole('radio', { name: choice }));
  await leaving(page, () => press(page, 'Start'));
}

export async function chooseFile(page, text) {
  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Open record');
  await (
    await chooser
  ).setFiles({ name: 'game.pgn', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

export const openRecord = (page, text) => leaving(page, () => chooseFile(page, text));

/** The name and text of the file that an act downloads. */
export async function downloaded(page, act) {
  const event = page.waitForEvent('download');
  await act();
  const download = await event;
  return {
    name: download.suggestedFilename(),
    text: await readFile(await download.path(), 'utf8'),
  };
}

export const savedRecord = (page, answer) =>
  downloaded(page, async () => {
    await press(page, 'Save record');
    if (answer) await reply(page, answer);
  });

/** Gives a function that lists the questions which workers have been sent since. */
export async function watchWorkers(page) {
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.sent = [];
    Worker.prototype.postMessage = function (message) {
      if (message.save) window.sent.push({ ...message, save: [...message.save] });
      post.call(this, message);
    };
  });
  return () => page.evaluate(() => window.sent);
}
