// Serves the site as a visitor would, and gives each test a page with nothing stored.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { root } from '../support.js';

const server = spawn(fileURLToPath(new URL('examples/web/serve', root)), ['0'], {
  stdio: ['ignore', 'pipe', 'ignore'],
});
process.on('exit', () => server.kill());
const { value: greeting } = await createInterface(server.stdout)[Symbol.asyncIterator]().next();
const [site] = greeting.match(/http:\/\/127\.0\.0\.1:\d+\//);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ['--disable-gpu'],
});
after(async () => {
  server.kill();
  await browser.close();
});

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

// A new tab costs more than most tests do, so tests with the same options share one.
const tabs = new Map();
let faults = [];

async function tabFor(options) {
  const key = JSON.stringify(options);
  if (!tabs.has(key)) {
    const page = await browser.newPage({ reducedMotion: 'reduce', ...options });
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
      // In one step, so that no bot's move can be stored in between.
      await page.evaluate(() => {
        localStorage.clear();
        Storage.prototype.setItem = () => {};
      });
      await page.goto('about:blank');
      assert.deepEqual(faults, []);
    }
  });
}

export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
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
    await square(page, move.slice(0, 2)).click();
    await square(page, move.slice(2, 4)).click();
  }
}

export async function newGame(page, ...choices) {
  await press(page, 'New game…');
  for (const choice of choices) await page.getByRole('radio', { name: choice }).check();
  await press(page, 'Start');
  await page.waitForSelector('dialog', { state: 'detached' });
}

export async function chooseFile(page, text) {
  const chooser = page.waitForEvent('filechooser');
  await press(page, 'Open record');
  await (
    await chooser
  ).setFiles({ name: 'game.pgn', mimeType: 'text/plain', buffer: Buffer.from(text) });
}

export async function openRecord(page, text) {
  const room = await page.$('.room');
  await chooseFile(page, text);
  await room.waitForElementState('hidden');
}

export async function savedRecord(page, answer) {
  const download = page.waitForEvent('download');
  await press(page, 'Save record');
  if (answer) await press(page, answer);
  return readFile(await (await download).path(), 'utf8');
}
