import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { root, rulebook } from './support.js';

const SPARK = `define card "Spärk" type Action cost 2 do
    resolves do
        hand off Glimpse for 3
        draw 1
    end
end`;

const newTable = () => rulebook.newTable({ flags: ['auto-pass'] });

test('a text lists its definitions, however it was saved', () => {
  for (const text of [SPARK, Buffer.from(`\uFEFF${SPARK.replaceAll('\n', '\r\n')}`)]) {
    const cards = rulebook.compileCards(text);
    assert.deepEqual(
      [cards.names(), cards.has('spärk'), cards.has('Ember')],
      [['Spärk'], true, false],
    );
    assert.equal(cards.text('Spärk').replaceAll('\r', '').trim(), SPARK);
    assert.throws(() => cards.text('Ember'), { status: 'stale' });
  }
  assert.ok(
    rulebook.cardForms().some(({ pattern, summary }) => pattern.includes('draw') && summary),
  );
});

test('a fault has its line and column', () => {
  const fault = { status: 'unreadable', line: 4, column: 9, message: /drw.*draw/ };
  assert.throws(() => rulebook.compileCards(SPARK.replace('draw', 'drw')), fault);
});

test('a card is priced and resolved, and hands off to the host even after a save', () => {
  const cards = rulebook.compileCards(SPARK);
  const first = newTable();
  first.addCard({ owner: 1, name: 'Top' });
  const source = first.addDefinedCard(cards, 'Spärk', { owner: 1, zone: 'hand' });
  assert.throws(() => first.addDefinedCard(SPARK, 'Spärk', { owner: 1 }), /must be a Cards/);
  cards.free();
  assert.deepEqual([first.quote({ kind: 'card', source }), first.stats(source).price], [2, 2]);
  first.push({ kind: 'card', source });
  first.step();

  const table = rulebook.loadTable(first.save('referee'));
  const { kind, label, event } = table.step();
  assert.deepEqual([kind, label, event.amount], ['hand-off', 'Glimpse', 3]);
  table.reply();
  assert.equal(table.step().kind, 'idle');
  assert.deepEqual([table.cards(1, 'hand')[0].name, table.card(source).zone], ['Top', 'graveyard']);
  assert.throws(() => table.quote({ kind: 'card', source }), { status: 'illegal-action' });
});

test("a script's statements are listed, and its commands run", () => {
  const script = rulebook.compileCards('# A test\ndeal X damage to "Big Wisp"\n', { script: true });
  const [{ id, line, words, flags }] = script.statements();
  assert.deepEqual(
    [line, words, flags],
    [2, ['deal', 'X', 'damage', 'to', '"Big Wisp'], ['action']],
  );
  const table = newTable();
  const card = table.addCard({ owner: 2, zone: 'field', name: 'Big Wisp', life: 9 });
  table.runCommand(script, id, { x: 4 });
  table.step();
  assert.deepEqual([table.findNamedCard('Big Wisp'), table.card(card).damage], [card, 4]);
});

test("a script's card is filled in from its clauses", () => {
  const script = rulebook.compileCards('card Orb type Regalia Item cost 2', { script: true });
  const [{ id, slots }] = script.statements();
  assert.deepEqual(slots, ['', 'NAME', '', '', '', '', '']);
  const table = newTable();
  const card = table.card(table.addCard(table.fillCard(script, id, { owner: 1, name: 'Orb' })));
  assert.deepEqual([card.types, card.cost], [['Regalia', 'Item'], 2]);
});

test('every example card is laid out, and every example mastery gained', () => {
  const folder = new URL('examples/cards/', root);
  const files = readdirSync(folder).filter((name) => name.endsWith('.cards'));
  const counts = { cards: 0, masteries: 0 };
  for (const file of files) {
    const cards = rulebook.compileCards(readFileSync(new URL(file, folder)));
    const table = newTable();
    table.loadMasteries(cards);
    for (const { name, flags } of cards.statements().filter((each) => each.name)) {
      if (flags.includes('mastery')) {
        table.setPlayer(1, { mastery: name });
        counts.masteries++;
      } else {
        table.loadDefinition(cards, name);
        const card = table.addDefinedCard(cards, name, { owner: 1, zone: 'hand' });
        assert.equal(table.card(card).name, name);
        assert.doesNotMatch(JSON.stringify(table.abilities({ card })), /"unknown"/);
        counts.cards++;
      }
    }
  }
  assert.ok(counts.cards > 100 && counts.masteries > 0, JSON.stringify(counts));
});

const knights = rulebook.compileCards(`
  define card Knight ally subtype Human element Fire cost 3 power 2 life 4 level 1
  define card Lamp type Item cost 1`);

test('an empty field replaces the printed value, and a missing one keeps it', () => {
  const printed = { cost: 3, power: 2, life: 4, level: 1, element: 'Fire', subtypes: ['Human'] };
  const empty = { cost: 0, power: 0, life: 0, level: 0, element: null, subtypes: [] };
  for (const field of Object.keys(printed)) {
    for (const value of [empty[field], undefined]) {
      const table = newTable();
      const id = table.addDefinedCard(knights, 'Knight', {
        owner: 1,
        zone: 'hand',
        [field]: value,
      });
      const card = table.card(id);
      const wanted = value === undefined ? printed : { ...printed, [field]: value };
      assert.deepEqual(card, { ...card, ...wanted });
      assert.equal(table.stats(id).power, wanted.power);
    }
  }
});

test('a card that was read gives its copy no stat that it lacks', () => {
  const table = newTable();
  const lamp = table.addDefinedCard(knights, 'Lamp', { owner: 1, zone: 'field', cost: 0 });
  const { cost, life } = table.stats(table.addDefinedCard(knights, 'Lamp', table.card(lamp)));
  assert.deepEqual([cost, life], [0, null]);
});

test('the flag for the card rules changes nothing', () => {
  for (const flags of [[], ['card-rules']]) {
    const table = rulebook.newTable({ flags });
    const card = table.addDefinedCard(knights, 'Knight', { owner: 1, zone: 'field' });
    table.setCounters({ card }, 'buff', 2);
    assert.equal(table.stats(card).life, 6);
  }
});

test('a keyword that takes too many steps is refused', () => {
  const cards = rulebook.compileCards(`define card Sentry ally life 1 do
    ability Guard is static while there is no ally where there is a rested ally
  end`);
  const table = newTable();
  const card = table.addDefinedCard(cards, 'Sentry', { owner: 1, zone: 'field' });
  const [guard] = table.abilities({ card });
  assert.deepEqual([table.keyword(card, 'Guard'), table.abilityIsActive(guard.id)], [0, true]);

  // The condition looks at every ally once for each ally.
  for (let i = 0; i < 1100; i++) table.addCard({ owner: 1, zone: 'field', types: ['Ally'] });
  assert.throws(() => table.keyword(card, 'Guard'), { status: 'limit' });
  assert.throws(() => table.abilityIsActive(guard.id), { status: 'limit' });
});
