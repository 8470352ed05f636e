// An argument is either obeyed or refused.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from '../../examples/javascript/src/index.js';
import { BALL, BALL_WITH_ANOTHER_BLACK_SPY, gameAt, rulebook } from './support.js';

function refuses(mistakes) {
  for (const mistake of mistakes) {
    assert.throws(mistake, { status: 'invalid-argument' }, String(mistake));
  }
}

function tableWithChampion() {
  const table = rulebook.newTable({ flags: ['auto-pass'] });
  const card = table.addCard({
    owner: 1,
    zone: 'field',
    name: 'Rook',
    types: ['Champion'],
    life: 9,
  });
  return { table, card };
}

test('a viewer keeps back the other Spy', () => {
  const [one, other] = [BALL, BALL_WITH_ANOTHER_BLACK_SPY].map((at) =>
    gameAt('sashay', at, ['a3a4']),
  );
  for (const viewer of ['white', 'spectator']) {
    for (const method of ['save', 'record', 'position', 'pieces']) {
      assert.deepEqual(one[method](viewer), other[method](viewer), method);
      assert.deepEqual(one[method](viewer), one.view(viewer)[method](), method);
      assert.notDeepEqual(one[method]('referee'), other[method]('referee'), method);
      refuses([() => one[method]('red'), () => one[method](null), () => one[method](0)]);
    }
  }
  assert.deepEqual(
    [
      one.pieceAt('c6', 'referee').name,
      one.pieceAt('c6', 'white').name,
      one.pieceAt('c5', 'white'),
    ],
    ['Spy', 'Dancer', null],
  );

  const { table } = tableWithChampion();
  table.addCard({ owner: 1, zone: 'hand', name: 'Secret' });
  const tells = (viewer) => Buffer.from(table.save(viewer)).includes('Secret');
  assert.deepEqual(['referee', 1, 2, 0, 'spectator'].map(tells), [true, true, false, false, false]);
});

const NO_VIEWER = { status: 'invalid-argument', reason: 'no-viewer' };

test('a running game of Sashay needs a viewer, unless it is a view', () => {
  for (const [method, ...given] of [
    ['save'],
    ['record'],
    ['position'],
    ['pieces'],
    ['pieceAt', 'c6'],
  ]) {
    const game = gameAt('sashay', BALL, ['a3a4']);
    for (const running of [
      game,
      game.clone(),
      game.view('referee'),
      game.view('white').sample(1),
      gameAt('sashay'),
    ]) {
      assert.throws(() => running[method](...given), NO_VIEWER, method);
    }
    assert.deepEqual(game.view('black')[method](...given), game[method](...given, 'black'));
    game.resign('white');
    assert.deepEqual(game[method](...given), game[method](...given, 'referee'));
    game.undo();
    assert.throws(() => game[method](...given), NO_VIEWER, method);
  }
});

test('a table with a hidden card is saved only for a named viewer', () => {
  const zones = [
    'deck',
    'material',
    'hand',
    'memory',
    'outside',
    'field',
    'banishment',
    'graveyard',
  ];
  for (const zone of zones) {
    for (const flags of [[], ['face-down']]) {
      const { table } = tableWithChampion();
      table.addCard({ owner: 2, zone, name: 'Secret', flags });
      const isPublic = Buffer.from(table.save('spectator')).includes('Secret');
      if (isPublic) assert.deepEqual(table.save(), table.save('referee'));
      else assert.throws(() => table.save(), NO_VIEWER, zone);
      assert.deepEqual(table.view(2).save(), table.save(2));
    }
  }
});

test('a count of 0 is not taken for one that was left out', () => {
  const game = gameAt('magister');
  refuses([
    () => rulebook.newTable({ players: 0 }),
    () => rulebook.newTable({ firstPlayer: 0 }),
    () => rulebook.newSearch({ memory: 0 }),
    () => game.botMove({ nodes: 0 }),
    () => game.botAcceptsDraw('white', { nodes: 0n }),
    () => game.analyse({ nodes: 0 }),
    () => game.analyse({ depth: 0 }),
    () => game.analyse({ lines: 0 }),
  ]);
});

test('a value of another type does not stand in for the right one', () => {
  const { table, card } = tableWithChampion();
  const game = gameAt('magister');
  refuses([
    () => rulebook.newTable({ flags: 'reasons' }),
    () => rulebook.newGame('magister', { 'move-limit': 9n }),
    () => table.setCard(card, { types: 'Ally' }),
    () => table.setCard(card, { flags: 'rested' }),
    () => table.card(BigInt(card)),
    () => game.mask({ turned: 1 }),
    () => game.mask({ turned: null }),
    () => game.setComment(0, 'Bold', null),
  ]);
  assert.throws(() => rulebook.newGame('magister', { moveLimit: 9 }), /move-limit/);
});

test('every method refuses an argument too many', async () => {
  const game = gameAt('magister');
  const objects = [
    rulebook,
    game,
    rulebook.newTable(),
    rulebook.newSearch(),
    rulebook.newBatch([game]),
    rulebook.compileCards(''),
  ];
  for (const object of objects) {
    const members = Object.getOwnPropertyDescriptors(Object.getPrototypeOf(object));
    for (const name of [...Object.keys(members).filter((each) => members[each].value), 'free']) {
      if (name === 'constructor' || !object[name]) continue;
      assert.throws(() => object[name](1, 2, 3, 4, 5), new RegExp(`${name} takes`));
    }
  }
  refuses([
    () => game.history('white'),
    () => game.clone('white'),
    () => game.undo(2),
    () => game.play('c3', 'b3'),
    () => ['c3'].forEach(game.play, game),
  ]);
  await assert.rejects(load(undefined, {}), /load takes/);
  assert.equal(game.plies, 0);
});

test('options are a plain object with known names', () => {
  const game = gameAt('magister');
  refuses([
    () => rulebook.newTable(4),
    () => rulebook.newTable({ player: 4 }),
    () => rulebook.newTable({ players: '4' }),
    () => rulebook.newTable(['reasons']),
    () => rulebook.newGame('magister', 'mate=draws'),
    () => rulebook.newGame('magister', new Map([['mate', 'draws']])),
    () => rulebook.newGame('magister', { mate: 'draws move-limit=1' }),
    () => rulebook.newSearch(1 << 20),
    () => rulebook.loadGame(game.save(), 'magister'),
    () => rulebook.newBatch([game], { outputs: ['mask'] }),
    () => rulebook.newBatch([game], { suspects: true }),
    () => game.botMove('hard'),
    () => game.botMove({ levle: 'hard' }),
    () => game.botMove({ depth: 3 }),
    () => game.analyse({ time: 3 }),
    () => game.mask({ turned: 'yes' }),
    () => game.reset(7),
    () => game.reset({ seed: 7, randomSetups: false }),
    () => game.attackers('spectator', 'c3'),
    () => gameAt('sashay', BALL).suspects('referee'),
  ]);
  const { options } = rulebook.newGame('magister', { 'move-limit': 9, mate: undefined });
  assert.deepEqual(options, { 'move-limit': '9' });
});

test('a field that is undefined stays as it is, and null clears it', () => {
  const { table, card } = tableWithChampion();
  table.setPlayer(1, { name: 'Zoë', mastery: 'Shifting Currents', direction: 'west' });
  const before = table.save();
  const blank = (object) =>
    Object.fromEntries(Object.keys(object).map((name) => [name, undefined]));
  table.setCard(card, blank(table.card(card)));
  table.setPlayer(1, blank(table.player(1)));
  table.setPlayer(1, { mastery: 'shifting currents' });
  assert.deepEqual(table.save(), before);
  table.setPlayer(1, { mastery: null });
  assert.deepEqual([table.player(1).name, table.player(1).mastery], ['Zoë', null]);
});

test('what only the table sets is refused, unless the whole object came from it', () => {
  const { table, card } = tableWithChampion();
  const before = table.save();
  refuses([
    () => table.addCard({ name: 'Unheard Of', owner: 1, id: 7 }),
    () => table.addCard({ name: 'Unheard Of', owner: 1, zone: 'yard' }),
    () => table.addCard({ owner: 1, text: 'Draw a card.' }),
    () => table.addCard({ owner: 1, constructor: 1 }),
    () => table.setCard(card, { id: card }),
    () => table.setCard(card, { alias: 3 }),
    () => table.setCard(card, { zone: null }),
    () => table.setCard(card, 'graveyard'),
    () => table.setPlayer(1, { hasLost: true }),
    () => table.setPlayer(1, { direction: 'west' }),
    () => table.setPlayer(1, { mastery: 'Phantasmagoria', direction: 'west' }),
    () => table.act({ kind: 'end-phase', cause: 'rules' }),
    () => table.act({ kind: 'draw', player: 1, amount: 1, flags: ['combat'] }),
    () => table.counters({ card, player: 1 }),
    () => table.counters(card),
    () => table.countCards(3, 'deck'),
    () => table.hasBonus(0, 'Merlin'),
  ]);
  assert.deepEqual(table.save(), before);
  table.setCard(card, { life: 3 });
  const copy = table.addCard({ ...table.card(card), zone: 'hand' });
  assert.deepEqual([table.card(copy).name, table.card(copy).life], ['Rook', 3]);
});

test('confirm allows unless it is told false', () => {
  for (const [given, stop] of [
    [[], 'resolve'],
    [[true], 'resolve'],
    [[false], 'idle'],
  ]) {
    const { table, card } = tableWithChampion();
    table.addAbility({
      kind: 'triggered',
      holder: card,
      event: 'end-phase',
      flags: ['conditional'],
    });
    table.act({ kind: 'end-phase' });
    assert.equal(table.step().kind, 'confirm');
    refuses([() => table.confirm('yes'), () => table.confirm(null)]);
    table.confirm(...given);
    assert.equal(table.step().kind, stop);
  }
});

test('a reply refuses a change that would not count', () => {
  const { table, card } = tableWithChampion();
  table.addAbility({ kind: 'ask-host', controller: 1, event: 'damage' });
  table.act({ kind: 'damage', card, amount: 5 });
  const { event } = table.step();
  refuses([
    () => table.reply({ card: card + 1 }),
    () => table.reply({ flags: ['combat'] }),
    () => table.reply(2),
  ]);
  const copy = table.clone();
  table.reply({ amount: undefined });
  copy.reply({ ...event, amount: 2 });
  assert.deepEqual(
    [table, copy].map((each) => each.step() && each.card(card).damage),
    [5, 2],
  );
});

test('a refusal that C does not explain shows what was given', () => {
  assert.throws(() => gameAt('magister').node(99), /node 99/);
  assert.throws(() => rulebook.newTable().card(7), { status: 'stale', message: /id 7/ });
  assert.throws(() => rulebook.newTable().setPlayer(1, { mastery: 'Tides' }), /Tides/);
});

test('a handle works only with its own load(), and while it is alive', async () => {
  const other = await load(rulebook.module);
  const [game, search] = [gameAt('magister'), rulebook.newSearch()];
  const batch = rulebook.newBatch([game]);
  assert.throws(() => other.newSearch().start(game), /another load/);
  assert.throws(() => search.start(rulebook.newTable()), /must be a Game/);
  game.free();
  assert.throws(() => search.start(game), /freed/);
  assert.throws(() => batch.step(), /freed/);
});
