// The main flows in Debian's Firefox and WebKit. Playwright drives only its own builds of those.
// Run this under a display, which WebKit needs.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { puppeteer } from '../javascript/browsers.js';
import { site } from './site.js';

/** Retries until it works. */
async function eventually(attempt) {
  for (let tries = 300; ; tries--) {
    try {
      return await attempt();
    } catch (error) {
      if (!tries) throw error;
      await sleep(200);
    }
  }
}

async function startFirefox(context) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX,
    defaultViewport: { width: 1280, height: 1000 },
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const at = (path) => page.locator(`xpath/${path}`).setTimeout(60_000);
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    find: (path) => at(path).wait(),
    click: (path) => at(path).click(),
    type: (path, text) => at(path).fill(text),
  };
}

/** Debian's WebKit is driven by the plain WebDriver protocol. */
async function startWebKit(context) {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' });
  let base = `http://127.0.0.1:${port}/session`;
  async function call(path, body, method = 'POST') {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${path} ${JSON.stringify(body)}`);
    return value;
  }
  context.after(() => call('', undefined, 'DELETE').finally(() => driver.kill()));
  base += `/${(await eventually(() => call('', { capabilities: {} }))).sessionId}`;
  await call('/window/rect', { width: 1280, height: 1000 });
  const element = async (path) =>
    Object.values(await call('/element', { using: 'xpath', value: path }))[0];
  return {
    open: (url) => call('/url', { url }),
    reload: () => call('/refresh', {}),
    find: (path) => eventually(() => element(path)),
    click: (path) => eventually(async () => call(`/element/${await element(path)}/click`, {})),
    type: async (path, text) => call(`/element/${await element(path)}/value`, { text }),
  };
}

async function mainFlows({ open, reload, find, click, type }) {
  const shows = (text) => find(`//main[contains(., "${text}")]`);
  async function tap(path) {
    await find(path);
    // Any sooner, and it might count as the second half of a double tap.
    await sleep(600);
    await click(path);
  }
  async function press(...names) {
    for (const name of names) {
      const scope = '(//dialog | //body[not(.//dialog)])';
      await tap(
        `${scope}//*[self::button or self::a][not(@aria-disabled)][contains(., "${name}")]`,
      );
    }
  }
  async function play(...moves) {
    for (const name of moves.join('').match(/../g)) await tap(`//*[@data-square="${name}"]`);
  }
  async function twoPeople() {
    await press('New game…');
    await tap('//input[@value="two-people"]');
    await press('Start');
  }

  await open(site);
  await play('c2c3');
  await shows('Black’s');
  await twoPeople();
  await shows('White to move');
  await play('d2d3', 'e4e3', 'b2b3', 'e5e4', 'b3a4', 'b4b3', 'b1c3', 'b5c3');
  await reload();
  await press('Study this game', 'Review the game', 'Kc3+?');
  await shows('Black wins in 1');
  await type('//textarea', 'Too eager');
  await reload();
  await shows('Too eager');

  await press('Sashay');
  await shows('Set up White');
  await twoPeople();
  await press('I am White', 'Ready', 'I am Black', 'Ready', 'I am White');
  await find('//main[.//*[@data-piece="white Spy"] and not(.//*[@data-piece="black Spy"])]');
  await press('Resign', 'Black resigns');
  await shows('White wins by resignation');

  await press('Masteries', 'Merlin', 'Attack Glass Sentry', 'Deal damage', 'Resolve');
  await find('//output[contains(., "2 sheen")]');
  await reload();
  await press('Undo');
  await shows('may respond');
  await press('Add a card…', 'Write my own');
  await type('//textarea', ' oops');
  await find('//mark');
  await press('Cancel', 'Saved');
  await shows('Black wins by mate');
}

test('the main flows work in Firefox', async (context) => mainFlows(await startFirefox(context)));
test('the main flows work in WebKit', async (context) => mainFlows(await startWebKit(context)));
