// What a card game's host needs of a table, beyond laying it out and stepping it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { rulebook } from './support.js';

function tableWith(flags, champion = 'Rook', mastery = null) {
  const table = rulebook.newTable({ flags: ['auto-pass', ...flags] });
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
  table.setPlayer(1, { mastery });
  return { table, own, other };
}

const ally = (table, owner) =>
  table.addCard({ name: 'Wisp', owner, zone: 'field', types: ['Ally'], power: 1, life: 2 });

function endsOf(table, kind) {
  const { from, to } = table.events().findLast((event) => event.kind === kind);
  return [from, to];
}

test('from and to are read as their kind of event says', () => {
  const { table } = tableWith(['reasons'], 'Kongming, Wayward Maven', 'Shifting Currents');
  table.addAbility({
    kind: 'redirect',
    controller: 1,
    event: 'move',
    to: 'graveyard',
    destination: 'banishment',
  });
  table.act({ kind: 'move', card: ally(table, 1), to: 'graveyard' });
  table.step();
  assert.deepEqual(endsOf(table, 'replace'), ['move', 'banishment']);
  assert.deepEqual(endsOf(table, 'move'), ['field', 'banishment']);

  for (const [facing, to, ends] of [
    ['west', ['north', 'east'], ['west', ['north', 'east']]],
    ['south', 'west', ['south', 'west']],
  ]) {
    table.setPlayer(1, { direction: facing });
    table.act({ kind: 'change-direction', player: 1, to, flags: ['optional'] });
    table.step();
    table.answer(1, 'no');
    table.step();
    assert.deepEqual(endsOf(table, 'decline'), ends);
  }

  table.act({ kind: 'add-counters', player: 2, counter: 'sheen', amount: 1 });
  table.step();
  assert.deepEqual(endsOf(table, 'fail'), ['add-counters', null]);
  assert.equal(table.events().at(-1).cause, 'no-mastery');
  assert.deepEqual(rulebook.eventKind('replace'), {
    flags: [],
    isAction: false,
    canTrigger: false,
    from: 'event',
    to: 'zone',
  });
});

test('an event is worded again with other names', () => {
  const { table, own } = tableWith([]);
  table.act({ kind: 'damage', card: own, amount: 1 });
  table.step();
  const [event] = table.events();
  assert.equal(table.describe(event), event.text);
  assert.equal(
    table.describe({ ...event, cardName: 'Your Rook' }),
    event.text.replace('Rook', 'Your Rook'),
  );
});

test("a host's question is asked, answered and read, even about cards that are hidden", () => {
  const { table } = tableWith([]);
  const cards = ['Spark', 'Ember'].map((name) => table.addCard({ name, owner: 2, zone: 'hand' }));
  table.ask({ kind: 'cards', player: 1, label: 'Discard', tag: 7 }, cards);
  table.step();
  const { label, tag, isHost, options } = table.view(1).decision();
  assert.deepEqual([label, tag, isHost, options.length], ['Discard', 7, true, 2]);
  assert.throws(() => table.answer(1, 'yes'), { status: 'invalid-argument' });
  table.answer(1, cards[1]);
  table.step();
  assert.deepEqual(table.lastAnswer(), [cards[1]]);
});

test("a host's own mastery triggers, and its entry carries a number between stages", () => {
  const { table, other } = tableWith([]);
  table.define({ name: 'Tides', className: 'Mage', direction: 'east' });
  table.addAbility({ kind: 'triggered', mastery: 'Tides', label: 'Surge', event: 'end-phase' });
  assert.deepEqual(table.definition('tides'), {
    name: 'Tides',
    className: 'Mage',
    type: null,
    direction: 'east',
  });
  assert.throws(() => table.checkDeckCard('main', 'Tides'), { status: 'illegal-action' });
  assert.throws(() => rulebook.checkDeckCard('material', 'Phantasmagoria'), {
    status: 'illegal-action',
  });
  rulebook.checkDeckCard('main', 'Tides');

  table.setPlayer(1, { mastery: 'Tides' });
  table.act({ kind: 'end-phase' });
  const { label, entry } = table.step();
  assert.deepEqual([label, table.entryEvent(entry).kind], ['Surge', 'end-phase']);
  table.setEntryAmount(3);
  table.act({ kind: 'damage', card: other, amount: table.entry(entry).amount });
  assert.deepEqual([table.step().stage, table.stop().kind], [1, 'resolve']);
  table.endResolution();
  assert.deepEqual([table.step().kind, table.card(other).damage], ['idle', 3]);
});

test('a guest reports its own game, and carries out requests', () => {
  const { table, own, other } = tableWith(['guest'], 'Ciel, Loyal Valet', 'Servile Possessions');
  for (let omen = 0; omen < 5; omen++) {
    const card = table.addCard({ owner: 1, zone: 'banishment', types: omen ? [] : ['Ally'] });
    table.setCounters({ card }, 'omen', 1);
  }
  assert.deepEqual(
    [table.countOmens(1), table.omens(1, 'Ally').length, table.omens(1, 'Yeti')],
    [5, 1, []],
  );
  table.report({ kind: 'attack', card: own, target: other });
  table.step();
  const { id, label } = table.takeTrigger();
  assert.deepEqual([label, table.takeTrigger()], ['Omen Attack', null]);

  const negated = table.clone();
  negated.dropEntry(id);
  assert.deepEqual([negated.stack(), negated.attack().bonus], [[], 0]);

  table.resolve(id);
  const { kind, event } = table.step();
  assert.deepEqual([kind, event.kind, event.amount], ['request', 'draw', rulebook.omenDraws(5)]);
  table.reply();
  assert.deepEqual([table.step().kind, table.attack().bonus], ['idle', rulebook.omenPower(5)]);
});

test('the table works out stats, keywords and targets', () => {
  const { table, own } = tableWith([]);
  const [mine, theirs] = [ally(table, 1), ally(table, 2)];
  table.beginResolution({ controller: 1, label: 'Rally' });
  const boost = {
    kind: 'change',
    controller: 1,
    subject: 'you',
    type: 'Ally',
    stats: ['power'],
    amount: 2,
    duration: 'end-of-turn',
  };
  const effect = table.addAbility(boost);
  table.endResolution();
  table.step();
  assert.deepEqual(table.effects(1), [{ ...table.ability(effect), ...boost }]);
  assert.deepEqual(
    [table.stats(mine).power, table.stats(theirs).power, table.stats(mine).life],
    [3, 1, 2],
  );
  assert.equal(table.stats(table.addCard({ owner: 1, zone: 'field' })).life, null);

  table.addAbility({ kind: 'static', holder: mine, label: 'Retort', amount: 2 });
  assert.deepEqual([table.keyword(mine, 'Retort'), table.keyword(theirs, 'Retort')], [2, null]);
  assert.deepEqual([table.cardIs(mine, 'Ally'), table.cardIs(own, 'Ally')], [true, false]);
  assert.equal(table.findCard(2, table.card(mine).alias), mine);

  const source = table.addCard({ name: 'Spark', owner: 1, zone: 'hand' });
  const spark = {
    kind: 'card',
    source,
    leastTargets: 1,
    mostTargets: 1,
    targetWho: 'opponent',
    targetType: 'Ally',
  };
  assert.deepEqual(table.legalTargets(spark), [theirs]);
  assert.throws(() => table.checkPush({ ...spark, target: mine }), { status: 'illegal-action' });
  assert.deepEqual(table.targets(table.push({ ...spark, target: theirs })), [theirs]);
});

test('counters are still known after their card or mastery has gone', () => {
  const { table } = tableWith([], 'Merlin, Kingslayer', 'Fractured Memories');
  const [card, { masteryId }] = [ally(table, 1), table.player(1)];
  table.setCounters({ card }, 'buff', 2);
  table.setCounters({ player: 1 }, 'sheen', 4);
  assert.equal(table.sheen(1), 4);
  table.act({ kind: 'move', card, to: 'graveyard' });
  table.step();
  assert.deepEqual(
    [table.counters({ card }), table.counters({ lastKnown: card }), table.counters({ masteryId })],
    [{}, { buff: 2 }, { sheen: 4 }],
  );
});

test('the rules that need no table', () => {
  assert.deepEqual([rulebook.clockwise('west'), rulebook.opposite('west')], ['north', 'east']);
  assert.deepEqual(
    [rulebook.isAdjacent('west', 'south'), rulebook.isAdjacent('west', 'east')],
    [true, false],
  );
  assert.deepEqual(
    ['Ciel', 'Valet'].map((bonus) => rulebook.nameHasBonus('Ciel, Loyal Valet', bonus)),
    [true, false],
  );
});

test('whatever is played, every view can be read whole, and no key is unknown', () => {
  const below = rulebook.random(1);
  const pick = (list) => list[below(list.length)];
  const zones = ['deck', 'hand', 'memory', 'field', 'graveyard', 'banishment'];
  const kinds = [
    'move',
    'move-all',
    'draw',
    'damage',
    'add-counters',
    'change-direction',
    'attack',
    'combat-damage',
    'end-phase',
    'end-turn',
  ];
  for (const [champion, mastery] of [
    ['Merlin', 'Fractured Memories'],
    ['Alice', 'Phantasmagoria'],
    ['Ciel', 'Servile Possessions'],
    ['Kongming', 'Shifting Currents'],
  ]) {
    const { table, own, other } = tableWith(['reasons'], champion, mastery);
    const cards = Array.from({ length: 30 }, (_, at) =>
      table.addCard({
        name: `Wisp ${at}`,
        owner: 1 + (at % 2),
        zone: pick(zones),
        types: ['Ally'],
        subtypes: ['Specter'],
        power: 1,
        life: 2,
        flags: at % 5 ? [] : ['face-down'],
      }),
    );
    for (let round = 0; round < 60 && !table.info().isOver; round++) {
      const kind = pick(kinds);
      const to = kind === 'change-direction' ? null : pick(zones);
      try {
        table.act({
          kind,
          player: 1 + below(2),
          card: pick([own, ...cards]),
          target: other,
          from: kind === 'move-all' ? pick(zones) : null,
          to,
          amount: 1,
          counter: 'omen',
        });
      } catch (error) {
        assert.equal(error.name, 'RulebookError');
      }
      for (let stop; (stop = table.step().kind);) {
        for (const view of [0, 1, 2].map((viewer) => table.view(viewer))) {
          const open = [1, 2].map((player) => [
            view.omens(player),
            view.cards(player, 'field'),
            view.cards(player, 'banishment'),
          ]);
          const all = [
            open,
            view.stop(),
            view.decision(),
            view.events(),
            view.stack(),
            view.attack(),
          ];
          assert.doesNotMatch(JSON.stringify(all), /"unknown"/);
          view.free();
        }
        table.clearEvents();
        if (stop !== 'decision') break;
        const { player, least, options } = table.decision();
        table.answer(
          player,
          options.slice(options.length - least).map(({ value }) => value),
        );
      }
    }
  }
});
