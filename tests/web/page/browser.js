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

/** A test that opens one room. It fails on any error in the page, or request to another host. */
export function pageTest(name, room, body, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
    const page = await context.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    context.on('request', (request) => request.url().includes(site) || faults.push(request.url()));
    try {
      await page.goto(`${site}#${room}`);
      await page.waitForSelector('main > div');
      await body(page);
    } finally {
      await context.close();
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
