import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rulebook } from './support.js';

function tableWith(champion, mastery) {
  const table = rulebook.newTable({ flags: ['auto-pass'] });
  const [own, other] = [champion, 'Rival'].map((name, index) =>
    table.addCard({
      name,
      owner: index + 1,
      zone: 'field',
      types: ['Champion'],
      power: 2,
      life: 20,
    }),
  );
  for (const name of ['First', 'Second', 'Third']) table.addCard({ name, owner: 1, zone: 'deck' });
  table.setPlayer(1, { mastery });
  return { table, own, other };
}

const names = (cards) => cards.map(({ name }) => name);

test('what is laid out reads back, and survives a save', () => {
  const table = rulebook.newTable({ players: 3, firstPlayer: 2 });
  const card = table.addCard({
    name: 'Wisp',
    owner: 3,
    zone: 'field',
    types: ['Ally'],
    subtypes: ['Specter', 'Cleric'],
    flags: ['token'],
    directionIcons: ['east', 'west'],
  });
  table.setCard(card, { life: 4 });
  table.setCounters({ card }, 'sheen', 2);
  table.setPlayer(1, { name: 'Zoë', mastery: 'Shifting Currents' });
  for (const copy of [table.clone(), rulebook.loadTable(table.save())]) {
    const { name, subtypes, flags, directionIcons, life, element } = copy.card(card);
    assert.deepEqual(
      [name, subtypes, flags, directionIcons, life, element],
      ['Wisp', ['Specter', 'Cleric'], ['token'], ['east', 'west'], 4, null],
    );
    assert.deepEqual(copy.counters({ card }), { sheen: 2 });
    assert.deepEqual(
      [copy.info().players, copy.info().turnPlayer, copy.info().isOver],
      [3, 2, false],
    );
    assert.deepEqual([copy.player(1).name, copy.player(1).direction], ['Zoë', 'north']);
  }
  assert.throws(() => rulebook.loadGame(table.save()), { status: 'wrong-system' });
  assert.throws(() => rulebook.loadTable(table.save().slice(0, -1)), { status: 'corrupt-save' });
});

test('a mistaken field is refused by name', () => {
  const table = rulebook.newTable();
  assert.throws(() => table.addCard({ owner: 1, powr: 2 }), /powr/);
  assert.throws(() => table.addCard({ owner: 65537 }), /owner/);
  assert.throws(() => table.addCard({ owner: 1, zone: 'yard' }), /graveyard/);
  assert.throws(() => table.addCard({ owner: 1, zone: ['deck', 'hand'] }), {
    status: 'invalid-argument',
  });
  assert.throws(() => table.addCard({ owner: 1, types: [...'abcde'] }), /at most 4/);
  assert.throws(() => table.card(99), { status: 'stale' });
});

test('a decision is listed, hidden from others, answered and logged', () => {
  const { table } = tableWith('Kongming, Wayward Maven', 'Shifting Currents');
  assert.deepEqual([table.hasBonus(1, 'Kongming'), table.hasBonus(1, 'Merlin')], [true, false]);
  table.act({ kind: 'change-direction', player: 1, to: ['east', 'west'] });
  assert.equal(table.step().kind, 'decision');
  const { kind, options } = table.decision();
  assert.deepEqual([kind, options.length], ['direction', 2]);
  assert.deepEqual(table.view(2).decision().options, []);
  assert.ok(table.view(2).decision().id > 0);
  assert.throws(() => table.answer(2, [options[0].value]), { status: 'wrong-player' });
  table.answer(1, [options.find(({ text }) => /west/i.test(text)).value]);
  assert.equal(table.step().kind, 'idle');
  const { from, to, flags, text } = table.events().at(-1);
  assert.deepEqual([from, to, flags.includes('failed')], ['north', 'west', false]);
  assert.match(text, /west/i);
  table.clearEvents();
  assert.deepEqual([table.events(), table.decision()], [[], null]);
});

test('omens raise an attack, and a view counts what it cannot see', () => {
  const { table, own, other } = tableWith('Ciel, Loyal Valet', 'Servile Possessions');
  for (let omen = 0; omen < 5; omen++) {
    table.setCounters(
      { card: table.addCard({ name: 'Spark', owner: 1, zone: 'banishment' }) },
      'omen',
      1,
    );
  }
  assert.equal(table.omens(1).length, 5);
  table.act({ kind: 'attack', card: own, target: other });
  table.step();
  const { power, bonus, defenders } = table.attack();
  assert.deepEqual([power, bonus, defenders], [5, 3, [other]]);
  assert.deepEqual(names(table.cards(1, 'memory')), ['First']);
  assert.equal(table.view(2).countCards(1, 'memory'), 1);
  assert.throws(() => table.view(2).cards(1, 'memory'), { status: 'secret' });
});

test('the host serves the stops of its own abilities', () => {
  const { table, own, other } = tableWith('Merlin, Kingslayer', null);
  const bolt = table.addAbility({
    kind: 'triggered',
    holder: own,
    label: 'Bolt',
    event: 'end-phase',
    subject: 'you',
    flags: ['conditional', 'targeted'],
  });
  table.addAbility({ kind: 'ask-host', controller: 2, event: 'damage' });
  assert.deepEqual(
    table.abilities({ card: own }).map(({ label, subject, flags }) => [label, subject, flags]),
    [['Bolt', 'you', ['targeted', 'conditional']]],
  );
  assert.equal(table.abilityIsActive(bolt), true);

  table.act({ kind: 'end-phase' });
  assert.equal(table.step().event.kind, 'end-phase');
  table.confirm(true);
  assert.equal(table.step().kind, 'target');
  table.setTarget(other);
  const { kind, entry } = table.step();
  assert.equal(kind, 'resolve');
  table.act({ kind: 'damage', card: table.entry(entry).target, amount: 5 });
  table.endResolution();
  assert.equal(table.step().kind, 'replace');
  table.reply({ amount: 1 });
  assert.equal(table.step().kind, 'idle');
  assert.deepEqual([table.card(other).damage, table.outcome().amount], [1, 1]);

  table.removeAbility(bolt);
  assert.deepEqual(table.abilities({ card: own }), []);
});

test('entries wait and are stacked, and a seed fixes a shuffle', () => {
  const { table } = tableWith('Rook', null);
  const copy = table.clone();
  for (const each of [table, copy]) each.shuffle(1, 5);
  assert.deepEqual(table.cards(1, 'deck'), copy.cards(1, 'deck'));
  table.push({ kind: 'trigger', controller: 1, label: 'Later' });
  table.push({ kind: 'card', source: table.addCard({ name: 'Spark', owner: 1, zone: 'hand' }) });
  assert.deepEqual(
    table.waiting().map(({ label }) => label),
    ['Later'],
  );
  assert.match(table.stack()[0].text, /Spark/);
});

test('an event of the log can be proposed again, but a field that would be ignored is refused', () => {
  const table = rulebook.newTable({ flags: ['auto-pass'] });
  const card = table.addCard({ owner: 1, zone: 'field', name: 'Wisp', types: ['Ally'], life: 9 });
  const counters = { kind: 'add-counters', card, counter: 'buff', amount: 1 };
  assert.throws(() => table.act({ ...counters, target: card }), { reason: 'unread-field' });
  table.act(counters);
  table.act({ kind: 'damage', card, amount: 2 });
  table.step();
  for (const event of table.events()) {
    if (rulebook.eventKind(event.kind).isAction) table.act(event);
  }
  table.step();
  assert.deepEqual([table.counters({ card }), table.card(card).damage], [{ buff: 2 }, 4]);
});

test('a full log counts the events that it drops', () => {
  const table = rulebook.newTable({ flags: ['auto-pass'] });
  const total = 65536 + 10;
  for (let i = 0; i < total; i++) {
    table.act({ kind: 'custom', label: 'Tick' });
    table.step();
  }
  assert.ok(table.info().droppedEvents > 0);
  assert.equal(table.info().droppedEvents + table.events().length, total);
  table.clearEvents();
  assert.equal(table.info().droppedEvents, 0);
});
