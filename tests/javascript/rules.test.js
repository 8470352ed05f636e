// Playing, paying, combat, turns, hidden cards, the printed face and deck lists.
import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { test } from 'node:test';
import { packaged, root, rulebook } from './support.js';

const cards = rulebook.compileCards(readFileSync(new URL('tests/data/bindings.cards', root)));

function heroes(flags = ['auto-pass']) {
  const table = rulebook.newTable({ flags });
  const add = (owner, name, zone = 'field', fields = {}) =>
    table.addDefinedCard(cards, name, { owner, zone, ...fields });
  return { table, add, hero: add(1, 'Hero'), rival: add(2, 'Hero') };
}

function settle(table, ...actions) {
  for (const action of actions) table.act(action);
  assert.equal(table.step().kind, 'idle');
}

/** Steps to a decision of that kind, and answers it. */
function answer(table, kind, values) {
  table.step();
  assert.equal(table.decision().kind, kind);
  table.answer(table.decision().player, values);
}

test('a printed card tells a stat of 0 from none', () => {
  const stats = (name) =>
    ['cost', 'power', 'life', 'level', 'durability'].map((stat) => cards.card(name)[stat]);
  assert.deepEqual(stats('Hero'), [null, null, 20, 0, null]);
  assert.deepEqual(stats('Wall'), [0, 0, 3, null, null]);
  assert.deepEqual(stats('Sword'), [0, 2, null, null, 2]);
  const { name, element, moreElements, speed } = cards.card('steam');
  assert.deepEqual([name, element, moreElements, speed], ['Steam', 'Fire', ['Water'], 'slow']);
  assert.deepEqual(cards.card('Hero').classes, ['Mage']);
  assert.ok(cards.card('Sword').printed.includes('memory'));
  assert.deepEqual(
    [cards.summary('Bolt'), cards.summary('Wall')],
    ['Deal 2 damage to a unit.', ''],
  );
});

test('a given 0 stays 0, and a stat that is lacking is null', () => {
  const { table, add } = heroes();
  for (const [durability, wanted] of [
    [undefined, 2],
    [0, 0],
    [null, null],
  ]) {
    const sword = add(1, 'Sword', 'field', { durability });
    const stats = table.stats(sword);
    assert.deepEqual([table.card(sword).durability, stats.durability], [wanted, wanted]);
    assert.deepEqual([stats.memory, stats.reserve], [0, null]);
    assert.equal(table.counters({ card: sword }).durability ?? 0, wanted ?? 0);
  }
  const reserve = (card) => table.stats(card).reserve;
  const [plain, free] = [undefined, 0].map((cost) => table.addCard({ owner: 1, cost }));
  table.setCard(plain, table.card(plain));
  assert.deepEqual([reserve(plain), reserve(free)], [null, 0]);
  table.setCard(plain, { cost: 3 });
  table.setCard(plain, { ...table.card(plain), cost: 0, durability: 0 });
  assert.deepEqual([reserve(plain), table.card(plain).durability], [0, 0]);
  assert.equal(reserve(add(1, 'Wall', 'hand', { cost: null })), null);

  const changes = { moreElements: [], speed: null, states: ['imbued'] };
  const steam = table.card(add(1, 'Steam', 'hand', changes));
  assert.deepEqual(steam, { ...steam, ...changes });
});

test('a play is listed, aimed and paid for', () => {
  const { table, add, rival } = heroes();
  const [bolt, steam, wall] = ['Bolt', 'Steam', 'Wall'].map((name) => add(1, name, 'hand'));
  const zealot = add(1, 'Zealot');
  const plays = table.plays(1);
  assert.deepEqual(
    plays.map(({ card }) => card),
    [bolt, wall, zealot],
  );
  assert.equal(table.ability(plays[2].ability).label, 'Toil');
  assert.deepEqual([table.speed({ card: bolt }), table.speed(plays[2])], ['fast', 'slow']);
  assert.deepEqual([table.funds(1), table.funds(1, bolt).reserve], [{ reserve: 3, memory: 0 }, 2]);
  assert.throws(() => table.checkPlay(1, { card: steam }), { reason: 'element-not-enabled' });
  assert.throws(() => table.checkElements(1, steam), { reason: 'element-not-enabled' });
  for (const seen of [table.view(1), table]) {
    const enabled = ['Norm', 'Fire', 'Wind'].filter((element) => seen.isEnabled(1, element));
    assert.deepEqual(enabled, ['Norm', 'Fire']);
  }

  table.play(1, { card: bolt });
  answer(table, 'targets', rival);
  answer(table, 'payment', steam);
  settle(table);
  assert.deepEqual([table.card(rival).damage, table.card(steam).zone], [2, 'memory']);
  assert.deepEqual([table.summary('Bolt'), table.summary('Nothing')], [cards.summary('Bolt'), '']);

  table.play(1, plays[2]);
  settle(table);
  assert.equal(table.empowerment(1), 2);
});

test('an entry tells its modes, and what each target is for', () => {
  const { table, add, rival } = heroes([]);
  table.play(1, { card: add(1, 'Fork', 'hand') });
  answer(table, 'mode', [2, 3]);
  answer(table, 'targets', rival);
  table.step();
  const [{ id, chosenModes }] = table.stack();
  assert.deepEqual(chosenModes, [2, 3]);
  assert.deepEqual(table.targetDetails(id), [{ card: rival, entry: 0, mode: 2, group: 0 }]);
});

test('combat is asked about, and declared', () => {
  const { table, add, hero, rival } = heroes();
  const [weapon, zealot] = [add(1, 'Sword'), add(1, 'Zealot')];
  assert.deepEqual([table.attackers(), table.compelled()], [[hero, zealot], [zealot]]);
  const guard = add(2, 'Guard');
  add(1, 'Wall', 'hand');
  assert.deepEqual(
    [table.weapons(hero), table.attackTargets(hero, { weapon })],
    [[weapon], [guard]],
  );
  assert.equal(table.checkAttack(hero, { weapon, target: guard }), 1);
  assert.throws(() => table.checkAttack(hero, { target: rival }), { reason: 'taunt' });

  table.act({ kind: 'declare-attack', card: zealot });
  while (table.step().kind === 'decision') table.answer(1, table.decision().options[0].value);
  table.checkRetaliation(guard);
  assert.throws(() => table.checkRetaliation(rival), { reason: 'not-defending' });
});

test('loaded and linked cards are found', () => {
  const { table, add } = heroes();
  const [bow, arrow, wall] = [add(1, 'Bow'), add(1, 'Bolt', 'hand'), add(1, 'Wall')];
  settle(table, { kind: 'load', card: arrow, target: bow });
  assert.deepEqual([table.loaded(bow), table.card(arrow).zone], [[arrow], 'loaded']);
  const charm = add(1, 'Charm', 'hand');
  table.push({ kind: 'card', source: charm, target: wall });
  settle(table);
  assert.deepEqual([table.linkedObject(charm), table.linkedObject(wall)], [wall, 0]);
});

test('a name is answered as text, and a view remembers a glimpse', () => {
  const { table, add } = heroes();
  const [top] = [add(1, 'Bolt', 'deck'), add(1, 'Wall', 'deck')];
  table.play(1, { card: add(1, 'Oracle', 'hand') });
  answer(table, 'card-name', 'Unheard Of');
  answer(table, 'glimpse', top);
  settle(table);
  assert.equal(table.events().find(({ kind }) => kind === 'name').label, 'Unheard Of');
  const place = { owner: 1, zone: 'deck', otherZone: null, firstPlace: 2, lastPlace: 2 };
  assert.deepEqual(table.view(1).knownCards(), [{ card: 0, name: 'Bolt', ...place }]);
  assert.deepEqual(table.view(2).knownCards(), []);
});

test('the seed decides what is rolled', () => {
  function rolls(seed) {
    const { table } = heroes();
    table.setSeed(seed);
    settle(table, ...Array(3).fill({ kind: 'roll', player: 1, amount: 1000 }));
    return table.events().map(({ amount }) => amount);
  }
  assert.deepEqual(rolls(0), rolls(0));
  assert.notDeepEqual(rolls(0), rolls(1));
});

test('the turn is followed to a concession', () => {
  const { table } = heroes();
  const turn = { phase: 'main', nextPhase: 'wake-up', nextPlayer: 2, isDistorted: false };
  assert.deepEqual(table.turn(), turn);
  settle(table, { kind: 'distort-time' }, { kind: 'end-phase' });
  assert.deepEqual(table.turn(), { ...turn, phase: 'end', nextPhase: null, isDistorted: true });
  table.concede(1);
  assert.equal(table.info().winner, 2);
});

test('a deck list keeps its rows and all its faults', () => {
  const deck = rulebook.readDeck(
    'My deck\n\nMain Deck\n5x bolt\n2 Zealt\nMaterial\n1 Hero\n',
    cards,
  );
  assert.deepEqual([deck.title, deck.count('main'), deck.count('material')], ['My deck', 5, 1]);
  const rows = deck
    .rows()
    .map(({ name, copies, part, line }) => `${line}: ${copies} ${name} ${part}`);
  assert.deepEqual(rows, ['4: 5 Bolt main', '7: 1 Hero material']);
  const faults = deck.faults().map(({ status, reason, line }) => `${line}: ${status} ${reason}`);
  assert.deepEqual(faults.slice(0, 2), [
    '4: invalid-position too-many-copies',
    '5: unreadable unknown-card',
  ]);
  assert.throws(() => deck.check(), { reason: 'too-many-copies' });
});

test('the package carries every card and deck', async () => {
  const shipped = await (await packaged()).loadShipped();
  const folder = (name) => new URL(`examples/${name}/`, root);
  const names = readdirSync(folder('decks')).map((name) => name.replace('.txt', ''));
  assert.deepEqual(Object.keys(shipped.decks), names);
  for (const deck of Object.values(shipped.decks)) assert.deepEqual(deck.faults(), []);
  const files = readdirSync(folder('cards')).map((name) =>
    readFileSync(new URL(name, folder('cards'))),
  );
  const texts = (each) => each.names().map((name) => each.text(name));
  assert.deepEqual(texts(shipped.cards), texts(rulebook.compileCards(files.join('\n'))));
});
