import assert from 'node:assert/strict';
import { pageTest, press, shows } from './browser.js';

const ONE = '.seat[aria-label="Player 1"]';
const TWO = '.seat[aria-label="Player 2"]';

const zone = (page, name) => page.locator(`${ONE} [data-zone="${name}"] .name`).allTextContents();

async function useCard(page, name, action) {
  await page.locator(`${ONE} .card:not([data-zone="deck"] *)`).filter({ hasText: name }).click();
  await press(page, action);
}

pageTest('Fractured Memories collects sheen from a kill and a hit', 'masteries', async (page) => {
  await shows(page, `${ONE} s`, 'Sheen 4+');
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
  await shows(page, '.log', /3 damage/);
  assert.equal(await page.locator(`${ONE} s`).count(), 0);
});

pageTest(
  'Phantasmagoria haunts, recycles in the chosen order, and mills',
  'masteries',
  async (page) => {
    await press(page, 'Phantasmagoria');
    assert.deepEqual(await page.locator(`${ONE} s`).allTextContents(), ['Floating Memory']);
    await useCard(page, 'Pale Maid', 'Destroy');
    await press(page, 'Resolve');
    await shows(page, `${ONE} .tally`, '2 haunt');
    for (const step of ['Go to the end phase', 'Resolve', 'Yes']) await press(page, step);
    await page.reload();
    await page.getByRole('button', { name: /Pale Maid.* up$/ }).click();
    await press(page, 'Keep this order');
    assert.deepEqual((await zone(page, 'deck')).slice(-3), ['Old Tome', 'Pale Maid', 'Last Echo']);
    await press(page, 'Resolve');
    assert.deepEqual(await zone(page, 'graveyard'), ['Spark', 'Wisp']);
  },
);

pageTest('Servile Possessions grows with a fifth omen', 'masteries', async (page) => {
  await press(page, 'Servile Possessions');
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
  await press(page, 'Shifting Currents');
  for (const step of ['Go to the end phase', 'Resolve', 'Face north']) await press(page, step);
  await page.waitForSelector('.prompt .bad');
  for (const step of ['Face west', 'Resolve']) await press(page, step);
  await page.waitForSelector('[aria-label="Facing west"]');
  assert.deepEqual(await zone(page, 'hand'), ['Spark']);

  await page.locator(ONE).getByLabel('Champion', { exact: true }).selectOption('Ciel, Loyal Valet');
  await shows(page, `${ONE} .mastery`, 'Kongming Bonus: locked');
  await page
    .locator(ONE)
    .getByLabel('Mastery', { exact: true })
    .selectOption('Servile Possessions');
  await shows(page, `${ONE} .mastery`, 'Ciel Bonus: unlocked');
  await press(page, 'Undo');
  await page.waitForSelector('[aria-label="Facing west"]');
  await press(page, 'Next turn');
  await shows(page, '.prompt', 'Turn 2: Player 2');
});
