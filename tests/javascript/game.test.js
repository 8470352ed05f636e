import assert from 'node:assert/strict';
import { test } from 'node:test';
import { RulebookError } from '../../examples/javascript/src/index.js';
import { BALL, BALL_WITH_ANOTHER_BLACK_SPY, gameAt, rowsOf, rulebook } from './support.js';

test('a new game says how it stands', () => {
  const game = rulebook.newGame('magister', { mate: 'draws', 'move-limit': 200 });
  assert.deepEqual(
    [game.system, game.files, game.ranks, game.turn, game.plies, game.outcome, game.viewer],
    ['magister', 5, 5, 'white', 0, null, 'referee'],
  );
  assert.deepEqual(game.options, { mate: 'draws', 'move-limit': '200' });
  assert.equal(game.position(), 'gksmb/aaaaa/5/AAAAA/GKSMB w');
  assert.deepEqual(game.pieces()[1], {
    square: 'b1',
    side: 'white',
    name: 'Griffin-Knight',
    letter: 'K',
  });
  assert.deepEqual(game.moves().sort(), ['a2a3', 'b1a3', 'b1c3', 'b2b3', 'c2c3', 'd2d3', 'e2e3']);
  assert.deepEqual(game.destinations('b1'), ['a3', 'c3']);
  assert.deepEqual(game.attackers('white', 'c3'), ['b1', 'b2', 'd2']);
});

test('a move is previewed, played, listed and taken back', () => {
  const game = gameAt('magister', null, ['c3']);
  const capture = {
    move: 'b4c3',
    notation: 'bxc3',
    side: 'black',
    piece: 'Acolyte',
    kind: null,
    path: ['b4', 'c3'],
    captured: ['c3'],
    flags: [],
  };
  assert.deepEqual(game.check('bxc3'), capture);
  const copy = game.clone();
  game.play('b4c3');
  assert.deepEqual(game.history()[1], capture);
  game.undo();
  assert.equal(game.position(), copy.position());
});

test('recorded games reach their final positions', () => {
  for (const [start, moves, result, position] of rowsOf('magister-games.tsv').slice(0, 20)) {
    const game = rulebook.loadGame(`[FEN "${start}"]\n\n${moves} ${result}`);
    assert.equal(game.position(), position);
    assert.equal(rulebook.loadGame(game.save()).record(), game.record());
  }
});

test('a refusal has a status, a reason, and its square or place', () => {
  const game = gameAt('magister');
  assert.throws(() => game.play('a1a3'), RulebookError);
  assert.throws(() => game.check('a1a3'), {
    status: 'illegal-move',
    reason: 'blocked',
    subject: 'a2',
    line: null,
  });
  assert.throws(() => rulebook.loadGame('[Variant "magister"]\n\n1. c3 a5a1 *'), {
    line: 3,
    column: 7,
  });
  assert.throws(() => rulebook.newGame('sashay', { first: 'red' }), { status: 'unreadable' });
  assert.throws(() => game.suspects('white'), { status: 'wrong-system' });
  assert.equal(game.plies, 0);
});

test('values that C would mangle are refused', () => {
  const game = gameAt('magister');
  for (const mistake of [
    () => rulebook.newGame('chess'),
    () => rulebook.loadGame(12),
    () => game.play(12),
    () => game.play(),
    () => game.play('c3\0c4'),
    () => game.setPosition(4096),
    () => game.setTag(4096, 'x'),
    () => game.destinations('f1'),
    () => game.resign('red'),
    () => game.perft(-1),
    () => game.perft(1.5),
    () => game.botMove({ level: 'grandmaster' }),
    () => game.botMove({ seed: 'x' }),
  ]) {
    assert.throws(mistake, { status: 'invalid-argument' }, String(mistake));
  }
  game.free();
  game.free();
  assert.throws(() => game.moves(), /freed/);
});

test('offers, requests and the other endings', () => {
  const game = gameAt('sashay', BALL, ['a3a4', 'f6f5', 'a4a3', 'f5f6']);
  assert.deepEqual(game.check('a3a4').flags, ['repeats']);
  game.play('a3a4=');
  assert.equal(game.requester, 'white');
  assert.ok(game.moves().includes('accept'));
  game.offerDraw('black');
  assert.deepEqual(game.offers, ['black']);
  for (const [end, result, ending] of [
    [() => game.play('accept'), 'draw', 'repetition'],
    [() => game.acceptDraw('white'), 'draw', 'agreement'],
    [() => game.resign('white'), 'black', 'resignation'],
    [() => game.end('white', 'timeout'), 'white', 'timeout'],
  ]) {
    end();
    assert.deepEqual([game.outcome.result, game.outcome.ending], [result, ending]);
    game.undo();
  }
});

test('tags keep any text', () => {
  const game = gameAt('magister');
  game.setTag('White', 'Zoë "<b>" 孔明');
  game.setTag('Event', 'Finals');
  game.setTag('Event', null);
  assert.deepEqual(game.tags(), { White: 'Zoë "<b>" 孔明' });
  assert.equal(rulebook.loadGame(game.record()).tags().White, 'Zoë "<b>" 孔明');
});

test('setups are judged, and drawn unpredictably unless seeded', () => {
  assert.deepEqual(rulebook.checkSetup('white', 'DDSDD1/D1D1D1/M2M2').openFiles, ['f']);
  assert.throws(() => rulebook.checkSetup('white', 'DDS2M/DD3M/DDD3'), {
    status: 'invalid-position',
    subject: 'a1',
  });
  assert.equal(rulebook.botSetup('black', 7), rulebook.botSetup('black', 7n));
  assert.ok(new Set([1, 2, 3].map(() => rulebook.botSetup('black'))).size > 1);

  const game = rulebook.newGame('sashay');
  game.setUp('black', 'm4m/1d2d1/ddsddd');
  assert.deepEqual(game.awaited, ['white']);
  game.setUp('white', 'DDDSDD/1D2D1/M4M');
  assert.equal(game.position('referee'), BALL);
});

test('a view holds nothing of the other Spy', () => {
  const [one, other] = [BALL, BALL_WITH_ANOTHER_BLACK_SPY].map((position) =>
    gameAt('sashay', position, ['a3a4']).view('white'),
  );
  assert.equal(one.viewer, 'white');
  assert.deepEqual(one.pieces(), other.pieces());
  assert.deepEqual(one.save(), other.save());
  assert.equal(one.record(), other.record());
  assert.deepEqual(one.suspects('white'), ['d3']);
  assert.equal(one.suspects('black').length, 8);
  assert.throws(() => one.perft(1), { status: 'secret' });
});

test('a bot takes a win, and a draw when it is losing', () => {
  assert.deepEqual(rulebook.levels, ['beginner', 'easy', 'medium', 'hard', 'expert']);
  assert.equal(gameAt('sashay', '5s/6/6/6/6/6/6/S5 w').botMove({ seed: 1 }), 'a1a8');
  const lopsided = gameAt('magister', '4m/5/5/G4/GMS2 w');
  assert.deepEqual(
    ['white', 'black'].map((side) => lopsided.botAcceptsDraw(side, { seed: 1 })),
    [false, true],
  );
});
