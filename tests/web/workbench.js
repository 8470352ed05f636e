import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { root } from '../javascript/support.js';
import {
  button,
  click,
  doubleTap,
  downloaded,
  leaving,
  pageTest,
  press,
  reply,
  restore,
  resume,
  shows,
  slowPageTest,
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

/** The saved script must run in the program, and leave the table as the page has it. */
async function checkScript(page) {
  const { text } = await downloaded(page, () => press(page, 'Save as a script'));
  const program = fileURLToPath(new URL('build/tests/rulebook', root));
  const { status, stderr } = spawnSync(program, ['script', '-'], { input: text, encoding: 'utf8' });
  assert.equal(status, 0, `${stderr}\n${text}`);
  return text;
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
  assert.match(await checkScript(page), /^expect "sheen" on "Player 1" is 5$/m);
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
    await checkScript(page);

    // Since May 2026 the mill needs no second resolution.
    await press(page, 'Rules: Before May 2026');
    await reply(page, /^May 2026/);
    assert.deepEqual(await zone(page, 'graveyard'), ['Spark', 'Wisp']);
    await checkScript(page);
    await press(page, 'Undo');
    await press(page, 'Resolve');
    assert.deepEqual(await zone(page, 'graveyard'), ['Spark', 'Wisp']);
  },
);

slowPageTest('Servile Possessions grows with a fifth omen', 'masteries', async (page) => {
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
  await checkScript(page);
});

slowPageTest(
  'Shifting Currents turns, and locks under another champion',
  'masteries',
  async (page) => {
    await layOut(page, 'Shifting Currents');
    for (const step of ['Go to the end phase', 'Resolve', 'Face north']) await press(page, step);
    await page.waitForSelector('.prompt .bad');
    for (const step of ['Face west', 'Resolve']) await press(page, step);
    await page.waitForSelector('[aria-label="Facing west"]');
    assert.deepEqual(await zone(page, 'hand'), ['Spark']);

    await choose(page, ONE, 'Champion…', 'Ciel, Understudy');
    await shows(page, `${ONE} .mastery`, 'Kongming Bonus: locked');
    await choose(page, ONE, 'Mastery…', 'Servile Possessions');
    await shows(page, `${ONE} .mastery`, 'Ciel Bonus: unlocked');
    await press(page, 'Undo');
    await page.waitForSelector('[aria-label="Facing west"]');
    await press(page, 'Next turn');
    await shows(page, '.prompt', 'Turn 2: Player 2');
    await checkScript(page);
  },
);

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
    await shows(page, 'dialog', /Attack Mirror Warden.*own main phase.*not enforced/s);
    await reply(page, 'Cancel');

    await useCard(page, 'Merlin', 'Attack Glass Sentry');
    await press(page, 'Deal damage');
    await choose(page, ONE, 'Mastery…', 'Shifting Currents');
    await press(page, 'Resolve');
    await shows(page, '.log .reason', 'does not have that mastery');
    await press(page, 'Go to the end phase');
    await shows(page, '.log .reason', /Change Direction.*it needs the Kongming Bonus/);
  },
);

async function addCard(page, name, zone = 'Hand') {
  await press(page.locator(ONE), 'Add a card…');
  await page.getByRole('searchbox').fill(name);
  await page.getByLabel('Zone').selectOption(zone);
  await click(page.getByRole('radio', { name }));
  await reply(page, /^Add$/);
}

async function giveCommand(page, text) {
  await press(page, 'Give a command…');
  await page.getByLabel('One line of a script').fill(text);
  await page.keyboard.press('Enter');
}

async function target(page, name) {
  await press(page, 'Choose…');
  await click(page.getByRole('radio', { name }));
  await reply(page, 'Choose');
}

pageTest('printed cards are added and activated, tokens included', 'masteries', async (page) => {
  await addCard(page, 'Crystalvein Awakening');
  await useCard(page, 'Crystalvein Awakening', 'Activate');
  await press(page, 'Resolve');
  await shows(page, `${ONE} .card`, /Memorite Obelith.*1 sheen/);

  await giveCommand(page, 'sumon "Memorite Obelith"');
  await shows(page, 'dialog .bad', 'summon');
  await page.getByLabel('One line of a script').fill('summon "Memorite Obelith" with 4 sheen');
  await reply(page, 'Run');
  await useCard(page, 'Memorite Obelith', 'Destroy');
  await press(page, 'Resolve');
  await shows(page, `${ONE} .tally`, '4 sheen');
  assert.match(await checkScript(page), /destroy "Memorite Obelith#2"/);
});

pageTest('a card is paid for, and an attack declared, by the rules', 'masteries', async (page) => {
  for (const name of ['Griffin', 'Wisp', 'Spark']) await addCard(page, name);
  await useCard(page, 'Spark', 'Play and pay');
  await target(page, 'Player 2’s Nameless Wanderer');
  await target(page, 'Player 1’s Wisp');
  await press(page, 'Resolve');
  assert.deepEqual(await zone(page, 'memory'), ['Wisp']);

  await useCard(page, 'Merlin', 'Declare an attack');
  await target(page, 'Player 2’s Nameless Wanderer');
  await shows(page, `${ONE} .champion`, 'rested');
  await press(page, 'Offer retaliation');
  await press(page, 'Choose…');
  await click(page.getByRole('checkbox', { name: 'Nameless Wanderer' }));
  await reply(page, 'Choose');
  await press(page, 'Deal damage');
  await shows(page, `${ONE} .champion`, '2 damage');
  await checkScript(page);
});

pageTest(
  'a written card may have a keyword of its own, and ask for a name',
  'masteries',
  async (page) => {
    await press(page.locator(ONE), 'Add a card…');
    await reply(page, 'Write my own');
    await page.getByLabel('Card text').fill(`
    define keyword Nosy do ability Nosy triggers on enter of self do choose a card name
    define card Snoop ally life 1 do has Nosy`);
    await reply(page, 'Use this text');
    await useCard(page, 'Snoop', 'Activate');
    for (const step of ['Resolve', 'Resolve', 'Name a card…']) await press(page, step);
    await page.locator('dialog input').fill('Unheard Of');
    await reply(page, 'Choose');
    await page.reload();
    await shows(page, '.log', 'Unheard Of');
    await giveCommand(page, 'load "Parry#1" into Merlin');
    await shows(page, `${ONE} [data-zone="loaded"]`, 'Parry');
    await checkScript(page);
  },
);

pageTest('a step is refused if a stat would then pass a limit', 'masteries', async (page) => {
  await press(page.locator(ONE), 'Add a card…');
  await reply(page, 'Write my own');
  const might = 'ability Might changes power of self by 1000000 times 1000000';
  await page.getByLabel('Card text').fill(`define card Titan ally power 1 life 1 do ${might}`);
  await reply(page, 'Use this text');
  await useCard(page, 'Titan', 'Activate');
  await press(page, 'Resolve');
  await shows(page, '.prompt .bad', 'too large');
  await page.reload();
  await shows(page, '.stack', 'Titan');
});

pageTest('a card is written with its fault marked, and then changed', 'masteries', async (page) => {
  const card = (effect) =>
    `define card "Jab <b>" type Action do\n  resolves targets 1 unit do ${effect}\nend`;
  await press(page.locator(ONE), 'Add a card…');
  await reply(page, 'Write my own');
  await page.getByLabel('Card text').fill(card('deal 2 damge to target'));
  await shows(page, '.verdict', /Line 2, column 37.*damage/);
  assert.equal(await page.textContent('.editor mark'), 'damge');
  await press(page, 'Use this text');
  await page.getByLabel('Card text').fill('define mastery Phantasmagoria');
  await press(page, 'Use this text');
  await shows(page, 'dialog .bad', /mastery/i);
  await page.getByLabel('Card text').fill(card('deal 2 damage to target'));
  await reply(page, 'Use this text');
  await useCard(page, 'Jab <b>', 'Activate');
  await target(page, 'Player 2’s Nameless Wanderer');
  await press(page, 'Resolve');
  await shows(page, `${TWO} .champion`, '2 damage');

  await useCard(page, 'Jab <b>', 'Change its text…');
  await page.getByLabel('Card text').fill(card('deal sheen on target damage to target'));
  await reply(page, 'Use this text');
  await page.reload();
  await shows(page, `${TWO} .champion`, '3 damage');
  await checkScript(page);

  await useCard(page, 'Jab <b>', 'Change its text…');
  await page.getByLabel('Card text').fill('define card "Jab <b>" type Action');
  await reply(page, 'Use this text');
  await shows(page, '.aside', '2 steps set aside');
  await press(page, 'Undo');
  await shows(page, `${TWO} .champion`, '3 damage');
});

pageTest('the button of the table on show loses no step', 'masteries', async (page) => {
  await press(page, 'Fractured Memories');
  await press(page, 'Add sheen');
  await shows(page, `${ONE} .tally`, '1 sheen');
  assert.equal(await page.textContent('#warning'), '');
});

pageTest(
  'a replay stops at a step that no longer fits, and keeps the rest',
  'masteries',
  async (page) => {
    const chooseRules = async (edition) => {
      await click(page.getByRole('button', { name: /^Rules:/ }));
      await reply(page, edition);
    };
    await layOut(page, 'Phantasmagoria');
    await chooseRules(/^May 2026/);
    for (const step of ['Go to the end phase', 'Resolve', 'Yes', 'Choose the order…'])
      await press(page, step);
    await reply(page, 'Keep this order');
    await press(page, 'Next turn');
    await press(page.locator(TWO), 'Draw');

    await chooseRules(/^Before May/);
    await shows(page, '.aside', '2 steps set aside');
    await shows(page, '.prompt', 'Next to resolve: Haunt Mill');
    await chooseRules(/^August/);
    await shows(page, '.prompt', 'Turn 2');
    await press(page, 'Undo');
    await page.reload();
    await press(page, 'Show…');
    await shows(page, 'dialog', /empty stack.*Haunt Mill on the stack.*end turn; begin turn/s);
    await reply(page, 'Cancel');

    await press(page, 'Resolve');
    await press(page, 'Show…');
    await reply(page, 'Take them');
    await shows(page, '.prompt', 'Turn 2');
    assert.deepEqual(await zone(page, 'graveyard'), ['Spark']);
    assert.equal(await page.textContent('.aside'), '');
    await checkScript(page);

    await press(page, 'Undo');
    await press(page, 'Show…');
    await reply(page, 'Discard all');
    assert.equal(await page.textContent('.aside'), '');
    await shows(page, '.prompt', 'Player 1’s end phase');
  },
);

pageTest(
  'a table opens from its state, whatever its steps would now do',
  'masteries',
  async (page) => {
    for (let count = 0; count < 2; count++) await press(page, 'Add sheen');
    await page.evaluate(() => {
      const [[key, text]] = Object.entries(localStorage);
      const stored = JSON.parse(text);
      stored.notes.steps[0] = [{ kind: 'resolve' }];
      localStorage.setItem(key, JSON.stringify(stored));
    });
    await page.reload();
    await shows(page, `${ONE} .tally`, '2 sheen');
    await press(page, 'Undo');
    await shows(page, '.aside', '1 step set aside');
  },
);

pageTest('the tables of release 1.1 keep every step and text', 'saved', async (page) => {
  await restore(page, 'tables-of-1.1.json');
  await resume(page, 'Phantasmagoria');
  await shows(page, '.aside', '2 steps set aside');
  await press(page, 'Resolve');
  await press(page, 'Show…');
  await reply(page, 'Take them');
  await shows(page, '.prompt', 'Turn 2');
  assert.deepEqual(await zone(page, 'graveyard'), ['Spark']);

  // Release 1.1 passed over the answer that this table's changed card no longer asks for.
  await visit(page, 'Saved');
  await resume(page, 'Fractured Memories');
  await shows(page, '.prompt', 'from release 1.1');
  await press(page, 'Show…');
  await reply(page, 'Skip the first');
  await shows(page, `${ONE} .tally`, '1 sheen');
  await shows(page, `${TWO} .champion`, '4 damage');
  assert.equal(await page.textContent('.aside'), '');
});

pageTest('a number that was chosen in release 1.1 is chosen again', 'saved', async (page) => {
  const text = `define card Dial ally life 1 do
    ability Wind is activated do
      choose X up to 3
      put X sheen on you
    end
  end`;
  const layout = [{ kind: 'mastery', player: 1, mastery: 'Fractured Memories' }];
  const steps = [
    [{ kind: 'write', text }],
    [{ kind: 'card', player: 1, zone: 'field', name: 'Dial' }],
    [{ kind: 'command', text: '"Dial": activate "Wind"' }],
    [{ kind: 'resolve' }],
    [{ kind: 'answer', question: 'Player 1 chooses for Wind of Dial.', words: ['2'] }],
  ];
  const stored = JSON.stringify({ save: [], notes: { lesson: 'Dials', layout, steps } });
  await page.evaluate((item) => localStorage.setItem('rulebook.masteries.1', item), stored);
  await page.reload();
  await resume(page, 'Dials');
  await shows(page, `${ONE} .tally`, '2 sheen');
  assert.equal(await page.textContent('.aside'), '');
});

pageTest('typed text outlasts a reload and Undo', 'masteries', async (page) => {
  const text = 'define card Keeper ally life 7';
  const area = page.getByLabel('Card text');
  async function write() {
    await press(page.locator(ONE), 'Add a card…');
    await reply(page, 'Write my own');
  }
  await write();
  await area.fill(text);
  await page.reload();
  await write();
  assert.equal(await area.inputValue(), text);
  await reply(page, 'Use this text');
  await shows(page, `${ONE} .card`, 'Keeper');
  await press(page, 'Undo');
  await page.reload();
  await write();
  assert.equal(await area.inputValue(), text);
  await press(page, 'Discard this draft');
  assert.match(await area.inputValue(), /My Card/);
});

pageTest('X is asked for, and a restriction is named with its count', 'masteries', async (page) => {
  await press(page.locator(ONE), 'Add a card…');
  await reply(page, 'Write my own');
  await page.getByLabel('Card text').fill(`define card Dial ally life 1 do
    ability Glint triggers on enter of self needs sheen 3+ do draw 1
    ability Crowd triggers on enter of self while count of your allies is 9 do draw 1
    ability Wind is activated costs X do put X sheen on you
  end`);
  await reply(page, 'Use this text');
  await press(page, 'Add sheen');
  await useCard(page, 'Dial', 'Put onto the field');
  await useCard(page, 'Dial', 'Activate Wind');
  await page.getByLabel('The value of X').fill('4');
  await reply(page, 'Answer');
  await press(page, 'Resolve');
  await shows(page, `${ONE} .tally`, '5 sheen');
  await page.reload();
  await shows(page, '.log .reason', /Glint.*it needs 3 sheen on the mastery, which has 1/);
  await shows(
    page,
    '.log .reason',
    /Crowd.*'count of your allies is 9' does not hold, as .* is \d/,
  );
  await checkScript(page);
});

pageTest(
  'recollection returns the memory, once its triggers have resolved',
  'masteries',
  async (page) => {
    await addCard(page, 'Griffin', 'Memory');
    await press(page, 'Recollection');
    assert.deepEqual([await zone(page, 'memory'), await zone(page, 'hand')], [[], ['Griffin']]);

    await press(page, 'Undo');
    await giveCommand(
      page,
      'ability Early triggers on begin-phase of you about recollection do mill 1',
    );
    await press(page, 'Recollection');
    assert.deepEqual(await zone(page, 'memory'), ['Griffin']);
    await page.reload();
    await press(page, 'Resolve');
    assert.deepEqual([await zone(page, 'memory'), await zone(page, 'hand')], [[], ['Griffin']]);
    await checkScript(page);
  },
);
