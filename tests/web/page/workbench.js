import assert from 'node:assert/strict';

import {
  button,
  click,
  doubleTap,
  leaving,
  pageTest,
  press,
  reply,
  shows,
  visit,
} from './browser.js';

const ONE = '.seat[aria-label="Player 1"]';
const TWO = '.seat[aria-label="Player 2"]';

const zone = (page, name) => page.locator(`${ONE} [data-zone="${name}"] .name`).allTextContents();

const layOut = (page, lesson) => leaving(page, () => press(page, lesson));

async function useCard(page, name, action, seat = ONE) {
  await click(
    page.locator(`${seat} .card:not([data-zone="deck"] *)`).filter({ hasText: name }).last(),
  );
  await reply(page, action);
}

async function choose(page, seat, list, item) {
  await press(page.locator(seat), list);
  await reply(page, item);
}

pageTest('Fractured Memories collects sheen from a kill and a hit', 'masteries', async (page) => {
  await shows(page, `${ONE} s`, 'Taunt');
  await useCard(page, 'Merlin', 'Attack Glass Sentry');
  await press(page, 'Deal damage');
  await shows(page, '.stack', 'On Ally Kill');
  await press(page, 'Pass for Player 1');
  await press(page, 'Pass for Player 2');
  await shows(page, `${ONE} .tally`, '2 sheen');

  await useCard(page, 'Merlin', 'Attack Nameless Wanderer');
  for (const step of ['Deal damage', 'Resolve', 'Yes']) await press(page, step);
  await shows(page, `${ONE} .tally`, '5 sheen');
  await shows(page, `${TWO} .champion`, '2 damage');
  await press(page, 'Resolve');
  await shows(page, `${TWO} .champion`, '5 damage');
  await shows(page, '.log', /Player 2’s Nameless Wanderer.* 3 damage/);
  assert.equal(await page.locator(`${ONE} s`).count(), 0);
});

pageTest(
  'Phantasmagoria haunts, recycles in the chosen order, and mills',
  'masteries',
  async (page) => {
    await layOut(page, 'Phantasmagoria');
    assert.deepEqual(await page.locator(`${ONE} s`).allTextContents(), ['Floating Memory']);
    await useCard(page, 'Pale Maid', 'Destroy');
    await press(page, 'Resolve');
    await shows(page, `${ONE} .tally`, '2 haunt');
    for (const step of ['Go to the end phase', 'Resolve', 'Yes']) await press(page, step);
    await page.reload();
    await press(page, 'Choose the order…');
    await click(page.getByRole('button', { name: /Pale Maid.* up$/ }));
    await reply(page, 'Keep this order');
    assert.deepEqual((await zone(page, 'deck')).slice(-3), ['Old Tome', 'Pale Maid', 'Last Echo']);
    assert.deepEqual(await zone(page, 'graveyard'), []);

    // Since May 2026 the mill needs no second resolution.
    await press(page, 'Rules: Before May 2026');
    await reply(page, /^May 2026/);
    assert.deepEqual(await zone(page, 'graveyard'), ['Spark', 'Wisp']);
    await press(page, 'Undo');
    await press(page, 'Resolve');
    assert.deepEqual(await zone(page, 'graveyard'), ['Spark', 'Wisp']);
  },
);

pageTest('Servile Possessions grows with a fifth omen', 'masteries', async (page) => {
  await layOut(page, 'Servile Possessions');
  for (const [bonus, memory] of [
    [2, []],
    [3, ['Spark']],
  ]) {
    if (bonus === 3) await useCard(page, 'Riposte', 'Banish as an omen');
    await useCard(page, 'Ciel', 'Attack Nameless Wanderer');
    await press(page, 'Resolve');
    await shows(page, '.prompt', `power ${2 + bonus}, a bonus of +${bonus}`);
    assert.deepEqual(await zone(page, 'memory'), memory);
    await press(page, 'Deal damage');
  }
  await shows(page, `${TWO} .champion`, '9 damage');
});

pageTest('Shifting Currents turns, and locks under another champion', 'masteries', async (page) => {
  await layOut(page, 'Shifting Currents');
  for (const step of ['Go to the end phase', 'Resolve', 'Face north']) await press(page, step);
  await page.waitForSelector('.prompt .bad');
  for (const step of ['Face west', 'Resolve']) await press(page, step);
  await page.waitForSelector('[aria-label="Facing west"]');
  assert.deepEqual(await zone(page, 'hand'), ['Spark']);

  await choose(page, ONE, 'Champion…', 'Ciel, Loyal Valet');
  await shows(page, `${ONE} .mastery`, 'Kongming Bonus: locked');
  await choose(page, ONE, 'Mastery…', 'Servile Possessions');
  await shows(page, `${ONE} .mastery`, 'Ciel Bonus: unlocked');
  await press(page, 'Undo');
  await page.waitForSelector('[aria-label="Facing west"]');
  await press(page, 'Next turn');
  await shows(page, '.prompt', 'Turn 2: Player 2');
});

pageTest(
  'another table, room or reload leaves this one and its Undo',
  'masteries',
  async (page) => {
    await press(page, 'Add sheen');
    await visit(page, 'Magister');
    await visit(page, 'Masteries');
    await layOut(page, 'Fractured Memories');
    await shows(page, `${ONE} .tally`, '0 sheen');
    await leaving(page, () => page.goBack());
    await page.reload();
    await shows(page, `${ONE} .tally`, '1 sheen');
    await press(page, 'Undo');
    await shows(page, `${ONE} .tally`, '0 sheen');
  },
);

pageTest('a double tap or a held key on Resolve answers nothing', 'masteries', async (page) => {
  await layOut(page, 'Phantasmagoria');
  await press(page, 'Go to the end phase');
  await doubleTap(button(page, 'Resolve'));
  await button(page, 'No').click({ trial: true });

  await press(page, 'Undo');
  await button(page, 'Resolve').focus();
  await page.keyboard.press('Shift');
  await page.keyboard.down('Enter');
  await button(page, 'No').click({ trial: true });
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await shows(page, '.prompt', 'orders cards');
});

pageTest('the focus stays in its seat, or goes to what waits', 'masteries', async (page) => {
  const focused = () =>
    page.evaluate(() => [
      document.activeElement.closest('section').ariaLabel,
      document.activeElement.textContent,
    ]);
  await button(page.locator(TWO), 'Draw').focus();
  await page.keyboard.press('Enter');
  assert.deepEqual(await focused(), ['Player 2', 'Draw']);
  await choose(page, TWO, 'Mastery…', 'Phantasmagoria');
  assert.deepEqual(await focused(), ['Player 2', 'Mastery…']);
  await useCard(page, 'Merlin', 'Attack Glass Sentry');
  assert.deepEqual(await focused(), ['What happens next', 'Deal damage']);
  await press(page, 'Deal damage');
  assert.deepEqual(await focused(), ['What happens next', 'Resolve']);
});

pageTest(
  'the log says why nothing happened, and menus what is not enforced',
  'masteries',
  async (page) => {
    for (let count = 0; count < 4; count++) await press(page, 'Add sheen');
    await click(page.locator(`${TWO} .champion`));
    await shows(page, 'dialog', /no attack out of turn.*Mirror Warden has Taunt/s);
    await reply(page, 'Cancel');

    await useCard(page, 'Merlin', 'Attack Glass Sentry');
    await press(page, 'Deal damage');
    await choose(page, ONE, 'Mastery…', 'Shifting Currents');
    await press(page, 'Resolve');
    await shows(page, '.log .reason', 'does not have that mastery');
    await press(page, 'Go to the end phase');
    await shows(page, '.log .reason', /Change Direction.*restriction/);
  },
);
