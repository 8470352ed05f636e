import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { packaged, root } from '../javascript/support.js';
import {
  PHONE,
  button,
  chooseFile,
  click,
  doubleTap,
  leaving,
  pageTest,
  press,
  reply,
  shows,
  slowPageTest,
  visit,
} from './browser.js';

const rulebook = await packaged();
const { decks } = await rulebook.loadShipped();
const LIST = await readFile(new URL('examples/decks/ciel-starter.txt', root), 'utf8');
const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 } };

const namesIn = (duel, player, zone) =>
  duel.position('referee').players[player - 1][zone].cards.map(({ name }) => name);

/** The first deal in which Ciel begins with an ally that costs 2, and a card that he cannot play. */
function dealt() {
  for (let seed = 0; ; seed++) {
    const options = { seed, firstPlayer: 1 };
    const duel = rulebook.newDuel(decks['ciel-starter'], decks['merlin-starter'], options);
    const hand = namesIn(duel, 1, 'hand');
    if (["Whimsy's Warden", 'Umbra Sight'].every((name) => hand.includes(name))) return duel;
    duel.free();
  }
}
const DUEL = dealt();

/** The first position that passes a test, in duels of Kongming and Alice between two bots. */
function reached(isWanted) {
  for (let seed = 0; ; seed++) {
    const duel = rulebook.newDuel(decks['kongming-starter'], decks['alice-phantasmagoria'], {
      seed,
    });
    while (duel.turn && !isWanted(duel)) duel.play(duel.botMove({ level: 'easy', seed }));
    if (duel.turn) return duel;
    duel.free();
  }
}

/** A duel that looks like DUEL to Player 1, in which Player 2 can or cannot answer the Warden. */
function dealtAgain(canRespond) {
  for (let seed = 0; ; seed++) {
    const duel = DUEL.sample(1, seed);
    const trial = duel.clone();
    trial.play(trial.moves().find((move) => trial.check(move).text.includes('Warden')));
    while (trial.turn === 1) trial.play(trial.moves()[0]);
    const hasAnswer = trial.moves().length > 1;
    trial.free();
    if (hasAnswer === canRespond) return duel;
    duel.free();
  }
}

const hand = (page) => page.locator('.tray [data-zone="hand"] .card');
const card = (page, name) => page.locator('.duel .card').filter({ hasText: name }).first();
const asks = (page, text) => shows(page, '.duel-prompt h2', text);
const settled = (page) => page.waitForSelector('.duel:is([data-state=waiting], [data-state=over])');

/** Waits until the page has stored that many moves. */
const stored = (page, least) =>
  page.waitForFunction(
    (count) =>
      JSON.parse(localStorage[`rulebook.${location.hash.slice(1).replace('/', '.')}`]).notes.moves
        .length >= count,
    least,
  );

async function open(page, seat, stops = 'When it usually matters', duel = DUEL) {
  await chooseFile(page, duel.save('referee'));
  for (const name of [seat, stops]) await click(page.getByRole('radio', { name }));
  await leaving(page, () => reply(page, 'Open'));
  await settled(page);
}

async function fromMenu(page, name) {
  await press(page, 'Menu');
  await reply(page, name);
}

async function againstBot(page) {
  await open(page, 'Player 1, against a bot');
  await fromMenu(page, 'Stops and pace…');
  await click(page.getByRole('radio', { name: 'At once' }));
  await reply(page, 'Done');
}

async function activateWarden(page) {
  await click(card(page, "Whimsy's Warden"));
  await reply(page, /^Activate/);
  await asks(page, '0 chosen of 2');
}

/** Fails if the page holds the name of a card that only the given players have seen. */
async function keepsSecretsOf(page, ...players) {
  const text = (await page.content()).replaceAll('&#39;', "'");
  const others = players.length > 1 ? [] : namesIn(DUEL, 3 - players[0], 'hand');
  const secrets = players.flatMap((player) => namesIn(DUEL, player, 'hand'));
  assert.deepEqual(
    secrets.filter((name) => !others.includes(name) && text.includes(name)),
    [],
  );
}

async function isCoveredFor(page, name) {
  await shows(page, '.curtain', `Pass to ${name}`);
  await keepsSecretsOf(page, 1, 2);
}

/** Runs in the page, and lists what a player could not see or hit. */
function flaws() {
  const found = [];
  const parts = '.phases, .news, .pile li:first-child, .gift, .tray, .duel-prompt .button';
  for (const part of document.querySelectorAll(parts)) {
    const { top, bottom, right } = part.getBoundingClientRect();
    if (top < 0 || bottom > innerHeight || right > innerWidth)
      found.push(`${part.className} is out`);
  }
  for (const inner of document.querySelectorAll('.answers .button, .gift b')) {
    const box = inner.getBoundingClientRect();
    const frame = inner.closest('.answers, .seat').getBoundingClientRect();
    if (box.bottom > frame.bottom + 1 || box.right > frame.right + 1)
      found.push(`${inner.textContent} is cut off`);
  }
  for (const control of document.querySelectorAll('.duel button')) {
    if (Math.min(control.offsetWidth, control.offsetHeight) < 44)
      found.push(`${control.textContent} is small`);
    if (control.matches('.button') && control.scrollWidth > control.clientWidth)
      found.push(`${control.textContent} is too narrow for its label`);
  }
  return found;
}

/** Follows the hints to the end. `use` presses the hint's button, and `check` looks at each stop. */
async function playOut(page, use, check) {
  for (;;) {
    await settled(page);
    await check?.();
    if (await page.locator('[data-state=over]').count()) return;
    await use();
    await button(page, 'Do it').waitFor();
    await use();
  }
}

pageTest(
  'a pasted list shows its faults, outlasts a reload and stays text',
  'duel',
  async (page) => {
    const title = '<img src=x onerror=alert(1)>';
    const list = LIST.replace(/^.*/, title);
    const area = page.getByRole('textbox', { name: 'Deck list' });
    await page.getByLabel('Your deck').selectOption('pasted');
    await area.fill(list.replace('Tariff Ring', '<b>Tariff Rnig'));
    await shows(page, '.findings', /Line \d+: no card is called '<b>Tariff Rnig'/);
    await press(page, 'Start the duel');
    await shows(page, '.lobby [role=alert]', 'Tariff Rnig');

    await page.reload();
    assert.match(await area.inputValue(), /Tariff Rnig/);
    await area.fill(list);
    await leaving(page, () => press(page, 'Start the duel'));
    await asks(page, 'Your main phase');
    assert.equal(await hand(page).count(), 7);
    await visit(page, 'Saved');
    await shows(page, '.saved a', `You (${title}) against Easy bot (Merlin: starter deck)`);
  },
);

pageTest('a card shows its text and says why it cannot be played', 'saved', async (page) => {
  await againstBot(page);
  await keepsSecretsOf(page, 2);
  const glowing = await page
    .locator('.card[data-mark]')
    .evaluateAll((cards) => cards.map(({ dataset }) => `activate-${dataset.key}`));
  assert.deepEqual(
    glowing.sort(),
    DUEL.moves()
      .filter((move) => move !== 'pass')
      .sort(),
  );

  await click(card(page, 'Umbra Sight'));
  await shows(page, 'dialog .note', /Cannot be played.*Umbra/);
  await shows(page, 'dialog p', DUEL.table().summary('Umbra Sight').split('\n')[0]);
  await reply(page, 'Close');
});

pageTest('a payment is made by taps or as suggested, and can be undone', 'saved', async (page) => {
  await againstBot(page);
  await activateWarden(page);
  await shows(page, '.pile', "Whimsy's Warden");
  await click(card(page, 'Umbra Sight'));
  await asks(page, '1 chosen of 2');
  await click(page.locator('[data-mark=chosen]'));
  await asks(page, '0 chosen of 2');
  await press(page, 'Cancel');
  await asks(page, 'Your main phase');
  assert.equal(await hand(page).count(), 7);

  await activateWarden(page);
  await page.locator('.card[data-advised]').nth(1).waitFor();
  const kept = await page.locator('.tray .card:not([data-advised]) .name').allTextContents();
  await doubleTap(button(page, 'Pay as suggested'));
  await shows(page, '.near .card', "Whimsy's Warden");
  await shows(page, '.news', "Your Whimsy's Warden enters the field.");
  await asks(page, 'Your main phase');
  assert.deepEqual(await hand(page).locator('.name').allTextContents(), kept);

  await stored(page, 5);
  await page.reload();
  await shows(page, '.near .card', "Whimsy's Warden");
  await press(page, 'Undo');
  await hand(page).nth(6).waitFor();
  assert.equal(await button(page, 'Undo').isDisabled(), true);
});

pageTest(
  'a card that is held while paying is read, and not paid with',
  'saved',
  async (page) => {
    await againstBot(page);
    await activateWarden(page);
    // Some browsers on touch screens send no such event.
    await page.evaluate(() =>
      addEventListener('contextmenu', (event) => event.stopPropagation(), { capture: true }),
    );
    const held = card(page, 'Umbra Sight');
    await held.tap({ trial: true });
    const { x, y, width, height } = await held.boundingBox();
    const session = await page.context().newCDPSession(page);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await shows(page, 'dialog h2', 'Umbra Sight');
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await session.detach();
    // Those browsers may click whatever has come to be under the finger.
    await page.locator('dialog .primary').dispatchEvent('click');
    assert.equal(await page.locator('dialog[open]').count(), 1);
    await reply(page, 'Cancel');
    await asks(page, '0 chosen of 2');
    await held.tap();
    await asks(page, '1 chosen of 2');
  },
  PHONE,
);

pageTest('a right-click reads a card while paying', 'saved', async (page) => {
  await againstBot(page);
  await activateWarden(page);
  await card(page, 'Umbra Sight').click({ button: 'right' });
  await shows(page, 'dialog h2', 'Umbra Sight');
  await reply(page, 'Cancel');
  await asks(page, '0 chosen of 2');
});

pageTest('a card says what its locked ability needs', 'saved', async (page) => {
  const lockOf = (duel) => {
    const table = duel.table();
    const locks = table.cards(1, 'field').flatMap(({ id, name }) => {
      try {
        duel.checkPlay({ card: id });
      } catch ({ reason, message }) {
        if (reason === 'inactive') return { name, message };
      }
      return [];
    });
    const isFree = table.turn().phase === 'main' && table.info().turnPlayer === 1;
    table.free();
    return isFree && locks[0];
  };
  const duel = reached((each) => each.turn === 1 && each.moves().length > 1 && lockOf(each));
  const { name, message } = lockOf(duel);
  assert.match(message, / is locked: (it needs|'.*' does not hold)/);
  await open(page, 'Player 1, against a bot', 'At every Opportunity', duel);
  await click(page.locator('.near .card').filter({ hasText: name }).first());
  await shows(page, 'dialog', message);
});

pageTest('two people never see each other’s hands', 'saved', async (page) => {
  await open(page, 'Two people');
  await isCoveredFor(page, 'Player 1');
  await press(page, 'I am Player 1');
  await keepsSecretsOf(page, 2);

  // The other player is asked, whatever their hand holds.
  await activateWarden(page);
  await press(page, 'Pay as suggested');
  await asks(page, 'Player 2 has Opportunity to respond');
  await keepsSecretsOf(page, 2);
  await press(page, 'Undo');
  await reply(page, 'Undo');
  await isCoveredFor(page, 'Player 1');

  await press(page, 'I am Player 1');
  await press(page, 'End turn');
  await isCoveredFor(page, 'Player 2');
  await press(page, 'I am Player 2');
  await asks(page, "Player 2's main phase");
  await stored(page, 4);
  await page.reload();
  await isCoveredFor(page, 'Player 2');
  await press(page, 'I am Player 2');
  await visit(page, 'Saved');
  await shows(page, '.saved li', /Player 1 against Player 2.*Duel · Unfinished.*From game.pgn/);
  await keepsSecretsOf(page, 1, 2);
  await leaving(page, () => click(page.locator('.saved a')));
  await isCoveredFor(page, 'Player 2');
  await press(page, 'I am Player 2');
  await visit(page, 'Saved');
  await visit(page, 'Duel');
  await isCoveredFor(page, 'Player 2');
});

pageTest(
  'the screens are the same whether or not a hand holds an answer',
  'saved',
  async (page) => {
    const stories = [];
    for (const canRespond of [true, false]) {
      const screens = [];
      const look = async () => screens.push(await page.locator('.duel').textContent());
      await open(page, 'Two people', 'When it usually matters', dealtAgain(canRespond));
      await press(page, 'I am Player 1');
      await activateWarden(page);
      for (let paid = 0; paid < 2; paid++)
        await click(page.locator('[data-mark="can be chosen"]').first());
      await asks(page, 'Player 2 has Opportunity to respond');
      await look();
      await press(page, 'They pass');
      await asks(page, "Player 1's main phase");
      await look();
      await press(page, 'End turn');
      await shows(page, '.curtain', 'Pass to Player 2');
      await look();
      stories.push(screens);
      await visit(page, 'Saved');
    }
    assert.deepEqual(stories[0], stories[1]);
  },
);

pageTest('between two people only a standing order passes', 'saved', async (page) => {
  await open(page, 'Two people', 'At every Opportunity');
  await press(page, 'I am Player 1');
  await press(page, 'End phase');
  await asks(page, "Player 2 has Opportunity in Player 1's main phase");
  await press(page, 'Hand over');
  await isCoveredFor(page, 'Player 2');
  await press(page, 'I am Player 2');
  await keepsSecretsOf(page, 1);
  await press(page, 'Pass all turn');
  await isCoveredFor(page, 'Player 1');
  await press(page, 'I am Player 1');
  await press(page, 'Pass');
  await isCoveredFor(page, 'Player 2');
  await press(page, 'I am Player 2');
  await asks(page, "Player 2's main phase");
});

pageTest('a turn with nothing to play ends by itself only against a bot', 'saved', async (page) => {
  const duel = reached(
    (each) => /^Player 1 .* their main/.test(each.question) && each.moves().join() === 'pass',
  );
  await open(page, 'Two people', 'When it usually matters', duel);
  await press(page, 'I am Player 1');
  await shows(page, '.duel-prompt', /Player 1's main phase.*Nothing more can be played/s);

  await visit(page, 'Saved');
  await page.evaluate(() => {
    window.headings = [];
    const record = () =>
      window.headings.push(document.querySelector('.duel-prompt h2')?.textContent);
    new MutationObserver(record).observe(document.body, { childList: true, subtree: true });
  });
  await open(page, 'Player 1, against a bot', 'When it usually matters', duel);
  const headings = await page.evaluate(() => window.headings.filter(Boolean));
  assert.equal(headings[0], 'Your turn is over');
  assert.notEqual(headings.at(-1), headings[0]);
});

pageTest('a resignation is listed, and a file of the duel opens again', 'saved', async (page) => {
  await chooseFile(page, DUEL.save(1));
  await shows(page, '#warning', 'one viewer’s view');
  await againstBot(page);
  await activateWarden(page);
  await fromMenu(page, 'Resign…');
  await reply(page, 'Resign');
  await asks(page, 'The bot wins');
  const download = page.waitForEvent('download');
  await fromMenu(page, /^Save a file/);
  const saved = rulebook.loadDuel(await readFile(await (await download).path()));
  assert.deepEqual([saved.outcome.winner, saved.outcome.ending], [2, 'resignation']);
  await stored(page, 1);
  await visit(page, 'Saved');
  await shows(page, '.saved li', 'Duel · The bot wins: you resign');
});

pageTest('a stored duel opens whole even if its moves no longer fit', 'saved', async (page) => {
  await againstBot(page);
  await activateWarden(page);
  await press(page, 'Pay as suggested');
  await stored(page, 5);
  const change = (notes) =>
    page.evaluate((changes) => {
      const key = `rulebook.${location.hash.slice(1).replace('/', '.')}`;
      const slot = JSON.parse(localStorage[key]);
      localStorage[key] = JSON.stringify({ ...slot, notes: { ...slot.notes, ...changes } });
    }, notes);
  await change({ moves: ['attack-1'] });
  await page.reload();
  await shows(page, '.near .card', "Whimsy's Warden");
  assert.equal(await button(page, 'Undo').isDisabled(), true);

  await change({ now: 'damaged' });
  await page.reload();
  await shows(page, '#warning', 'could not be read, and stays under Saved');
  await shows(page, '.saved li', 'Duel');
});

pageTest('a card is played by keyboard', 'saved', async (page) => {
  await againstBot(page);
  const focused = page.locator('.card:focus');
  await hand(page).first().focus();
  while (!(await focused.textContent()).includes('Warden')) await page.keyboard.press('ArrowRight');
  await shows(page, '.inspector h2', "Whimsy's Warden");
  for (const key of ['Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  await asks(page, '0 chosen of 2');
  for (const key of ['Shift', 'Enter']) await page.keyboard.press(key);
  await asks(page, '1 chosen of 2');
  await page.keyboard.press('p');
  await shows(page, '.near .card', "Whimsy's Warden");
  await page.keyboard.press('u');
  await hand(page).nth(6).waitFor();
});

pageTest(
  'hints lead to the end of a duel, which fits a small phone all the way',
  'saved',
  async (page) => {
    await againstBot(page);
    await playOut(
      page,
      () => page.locator('[data-key=hint]').dispatchEvent('click'),
      async () => assert.deepEqual(await page.evaluate(flaws), []),
    );
    await asks(page, /^(You win|The bot wins)$/);
  },
  SMALL_PHONE,
);

pageTest(
  'a small phone shows four directions, both masteries, and how many cards are out of sight',
  'saved',
  async (page) => {
    const duel = reached((each) => {
      if (each.turn !== 1 || each.moves().length !== 4) return false;
      const { decision, players } = each.position('spectator');
      return decision === 'direction' && players[1].mastery && players[1].field.count >= 8;
    });
    await open(page, 'Player 1, against a bot', 'When it usually matters', duel);
    await asks(page, /^Choose a direction for/);
    await shows(page, '.far .gift', 'Phantasmagoria');
    assert.deepEqual(await page.evaluate(flaws), []);

    // Six cards fit in a row.
    const hidden = namesIn(duel, 2, 'field').length - 6;
    await page.waitForSelector(`.far [data-before="0"][data-after="${hidden}"]`);
    await page.locator('.far .card').last().scrollIntoViewIfNeeded();
    await page.waitForSelector(`.far [data-before="${hidden}"][data-after="0"]`);
  },
  SMALL_PHONE,
);

slowPageTest('a whole duel is played by keyboard', 'saved', async (page) => {
  await againstBot(page);
  await playOut(page, async () => {
    for (const key of ['Shift', 'h']) await page.keyboard.press(key);
  });
  await asks(page, /^(You win|The bot wins)$/);
});
