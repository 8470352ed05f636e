import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BALL, gameAt, rulebook } from './support.js';

const FILE = [
  '\uFEFF[Variant "magister"]\r\n[White "Zoë"]\r\n\r\n1. c3 *\r\n\r\n',
  '[Variant "magister"]\r\n\r\n1. c3 a5a1 *\r\n\r\n',
  '[Variant "magister"]\r\n\r\n1. a3 (1. a5) b3 *\r\n',
];

test('a faulty game spoils no other in its file', () => {
  const readings = [...rulebook.readGames(FILE.join(''))];
  assert.deepEqual(
    readings.map(({ index, line, game, error }) => [index, line, game?.plies, error?.line]),
    [
      [0, 1, 1, undefined],
      [1, 6, undefined, 8],
      [2, 10, 2, undefined],
    ],
  );
  assert.deepEqual(
    readings.map(({ text }) => text.trim()),
    FILE.map((text) => text.trim()),
  );
  const [{ reason, line }] = readings[2].game.warnings();
  assert.deepEqual([reason, line], ['unplayable-variation', 12]);
  assert.deepEqual([...rulebook.readGames('')], []);
});

test('a record that names no game is read as the one that is assumed', () => {
  assert.throws(() => rulebook.loadGame('1. c3 *'), { name: 'RulebookError' });
  assert.equal(rulebook.loadGame('1. c3 *', { system: 'magister' }).plies, 1);
  const game = gameAt('magister');
  game.loadRecord('1. c3 b3 *');
  assert.equal(game.plies, 2);
  assert.deepEqual(rulebook.peek(game.record()), { system: 'magister', format: 'record' });
  assert.deepEqual(rulebook.peek(rulebook.newTable().save().buffer), {
    system: 'mastery',
    format: 'save',
  });
});

test('annotations are read, edited and written', () => {
  const game = rulebook.loadGame('[Variant "magister"]\n\n1. c3! {Bold} ({Or} 1. a3 b3) b3 *');
  const [main, side] = game.node(0).children.map((id) => game.node(id));
  assert.deepEqual(
    [main.id, main.move.move, main.comment, main.glyphs, main.isMainLine],
    [1, 'c2c3', 'Bold', [1], true],
  );
  assert.deepEqual(
    [side.id, side.parent, side.commentBefore, side.isMainLine],
    [main.alternative, 0, 'Or', false],
  );

  const added = game.addMove(side.id, 'Kc3');
  game.setGlyphs(added, ['dubious', 14]);
  game.setComment(added, "Zoë's idea", 'before');
  assert.throws(() => game.addMove(0, 'a1a3'), { reason: 'blocked', subject: 'a2' });
  assert.equal(game.cloneAt(added).position(), gameAt('magister', null, ['a3', 'Kc3']).position());
  assert.ok(game.record().includes("1. a3 b3 ({Zoë's idea} 1... Kc3+ $6 $14)"));

  game.deleteVariation(added);
  assert.equal(game.promoteVariation(side.id), 1);
  assert.deepEqual(
    game.history().map(({ notation }) => notation),
    ['a3', 'b3'],
  );
  assert.equal(game.hasAnnotations, true);
  game.clearAnnotations();
  assert.equal(game.hasAnnotations, false);
});

test('play returns the move, and its consequences can be read before and after', () => {
  const game = gameAt('magister', null, ['c3']);
  const foreseen = game.consequences('bxc3');
  assert.deepEqual(game.play('bxc3'), game.history()[1]);
  assert.deepEqual(game.consequences(1), foreseen);
  assert.deepEqual(foreseen.captures, [
    { square: 'c3', side: 'white', name: 'Acolyte', letter: 'A' },
  ]);
  assert.match(foreseen.text, /b4.*c3/);

  const race = gameAt('sashay', '5s/6/6/6/6/6/6/S5 w');
  assert.equal(race.consequences('a1a8').outcome, null);
  race.play('a1a8');
  assert.deepEqual(race.consequences(0).outcome, { result: 'white', ending: 'spy-arrived' });

  const repeated = gameAt('sashay', BALL, ['a3a4', 'f6f5', 'a4a3', 'f5f6', 'a3a4=']);
  assert.deepEqual(repeated.play('accept').flags, ['accepts']);
});

test('submit takes a move only from the side to move, at the current revision', () => {
  const game = gameAt('sashay', BALL);
  const client = rulebook.newGame('sashay');
  const { revision } = game;
  assert.throws(() => game.submit('black', 'f6f5', revision), { status: 'wrong-player' });
  assert.throws(() => game.submit('white', 'a3a4', 0), { status: 'stale' });
  assert.throws(() => game.submit('white', 'a3a4'), { status: 'invalid-argument' });
  assert.equal(game.submit('white', 'a3a4', revision).move, 'a3a4');
  assert.throws(() => game.submit('white', 'a3a4', revision), { status: 'stale' });
  client.loadSave(game.save('black'));
  assert.deepEqual([client.viewer, client.revision, client.quietPlies], ['black', revision + 1, 1]);
  game.resign('white');
  assert.throws(() => game.submit('black', 'f6f5', game.revision), { status: 'game-over' });
});
