import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { WebSocket } from 'ws';
import { rulebook } from './support.js';
import { inRoot, project, write } from './project.js';

write('sashay.js', readFileSync(inRoot('examples/web/server/sashay.js')));
const server = spawn(process.execPath, ['sashay.js', '0'], {
  cwd: project,
  stdio: ['ignore', 'pipe', 'inherit'],
});
after(() => server.kill());
const [address] = String(await once(server.stdout, 'data')).match(/ws:\/\/127\.0\.0\.1:\d+/);

const SETUPS = {
  white: ['DDDSDD/1D2D1/M4M', 'DDDDDD/1S2D1/M4M'],
  black: ['m4m/1d2d1/ddsddd', 'm4m/1d2s1/dddddd'],
};

async function connect(path) {
  const socket = new WebSocket(`${address}/${path}`);
  const messages = on(socket, 'message');
  const client = {
    socket,
    frames: [],
    send: (message) => socket.send(typeof message === 'string' ? message : JSON.stringify(message)),
    async next() {
      const frame = String((await messages.next()).value[0]);
      const message = JSON.parse(frame);
      if (message.type !== 'seat') client.frames.push(frame);
      if (message.type === 'state') client.state = message;
      return message;
    },
  };
  client.seat = await client.next();
  await client.next();
  return client;
}

let rooms = 0;

async function newRoom(white = SETUPS.white[0], black = SETUPS.black[0]) {
  const name = `room${rooms++}`;
  const clients = {};
  for (const viewer of ['white', 'black', 'spectator']) {
    clients[viewer] = await connect(name);
    assert.equal(clients[viewer].seat.viewer, viewer);
  }
  const act = async (side, message) => {
    clients[side].send({ revision: clients[side].state.revision, ...message });
    for (const client of Object.values(clients)) assert.equal((await client.next()).type, 'state');
  };
  await act('white', { type: 'setup', setup: white });
  await act('black', { type: 'setup', setup: black });
  return { name, act, ...clients };
}

/** Moves that end the game with neither choice of Spies, since only those must look alike. */
function quietMoves(twins, seed) {
  const games = twins.map(([white, black]) => {
    const game = rulebook.newGame('sashay');
    game.setUp('white', white);
    game.setUp('black', black);
    return game;
  });
  const below = rulebook.random(seed);
  while (games[0].plies < 60) {
    const moves = games[0].moves();
    const move = moves[below(moves.length)];
    for (const game of games) game.play(move);
    if (games.some((game) => game.outcome)) for (const game of games) game.undo();
  }
  return games[0].history();
}

for (const [owner, other] of [
  ['white', 'black'],
  ['black', 'white'],
]) {
  test(`only ${owner} is sent anything that depends on ${owner}'s Spy`, async () => {
    const twins = [0, 1].map((which) =>
      ['white', 'black'].map((side) => SETUPS[side][side === owner ? which : 0]),
    );
    const moves = quietMoves(twins, 1);
    assert.ok(moves.some(({ captured }) => captured.length));
    const [one, two] = [await newRoom(...twins[0]), await newRoom(...twins[1])];
    for (const room of [one, two]) {
      for (const { side, move } of moves) {
        room[other].send({ type: 'move', move: 'c3d5', revision: room[other].state.revision });
        assert.equal((await room[other].next()).type, 'refused');
        await room.act(side, { type: 'move', move });
      }
      await room.act(owner, { type: 'offerDraw' });
    }
    assert.deepEqual(one[other].frames, two[other].frames);
    assert.deepEqual(one.spectator.frames, two.spectator.frames);
    assert.notDeepEqual(one[owner].frames, two[owner].frames);

    const view = rulebook.loadGame(Buffer.from(one[other].state.save, 'base64'));
    assert.deepEqual([view.viewer, view.suspects(other).length], [other, 1]);
    assert.ok(view.suspects(owner).length > 1);

    await one.act(other, { type: 'acceptDraw' });
    assert.equal(one.spectator.state.outcome.ending, 'agreement');
    assert.equal(one.spectator.state.position.match(/s/gi).length, 2);
  });
}

test('a late, misplaced or malformed message is refused, and changes nothing', async () => {
  const room = await newRoom();
  const { revision } = room.white.state;
  for (const [viewer, message, reason] of [
    ['black', { type: 'move', side: 'white', move: 'a3a4', revision }, 'not-your-turn'],
    ['spectator', { type: 'resign', revision }, 'wrong-player'],
    ['white', { type: 'move', move: 'a3a4', revision: revision - 1 }, 'revision'],
    ['white', { type: 'move', move: 'a3a4', revision: 0 }, 'revision'],
    ['white', { type: 'move', move: 'a3a4' }, 'invalid-argument'],
    ['white', { type: 'move', move: 'a3a4' }, 'invalid-argument'],
    ['white', { type: 'move', move: ['a3a4'], revision }, 'invalid-argument'],
    ['white', { type: 'resign' }, 'revision'],
    ['white', { type: 'undo', revision }, 'unreadable'],
    ['white', 'null', 'unreadable'],
    ['white', 'a3a4', 'unreadable'],
  ]) {
    room[viewer].send(message);
    assert.equal((await room[viewer].next()).reason, reason, JSON.stringify(message));
  }
  room.spectator.send('x'.repeat(2000));
  await once(room.spectator.socket, 'close');
  room.white.send({ type: 'move', move: 'a3a4', revision });
  assert.equal((await room.black.next()).revision, revision + 1);
});

test('only its token wins a seat back', async () => {
  const room = await newRoom();
  room.black.socket.close();
  assert.equal((await connect(`${room.name}?token=guess`)).seat.viewer, 'spectator');
  const again = await connect(`${room.name}?token=${room.black.seat.token}`);
  assert.deepEqual([again.seat.viewer, again.state], ['black', room.black.state]);
});
