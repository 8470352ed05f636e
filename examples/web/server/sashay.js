// An authoritative Sashay server. It keeps each full game, and sends a client nothing but that
// client's view. doc/javascript.md lists the messages.
//
// usage: node sashay.js [PORT]   (8001 by default; 0 takes any free port)
import { randomUUID } from 'node:crypto';
import { RulebookError, load } from 'rulebook';
import { WebSocketServer } from 'ws';

/** @import {Game, Side} from 'rulebook' */
/** @import {WebSocket} from 'ws' */
/** @typedef {{viewer: Side | 'spectator', token?: string}} Seat */
/**
 * @typedef {object} Room
 * @property {Game} game
 * @property {Seat[]} seats
 * @property {Map<WebSocket, Seat>} clients
 * @property {NodeJS.Timeout} [expiry]
 */

const MAX_ROOMS = 1000;
const EMPTY_ROOM_MILLISECONDS = 10 * 60 * 1000;

const rulebook = await load();
/** @type {Map<string, Room>} */
const rooms = new Map();

const port = Number(process.argv[2] ?? 8001);
const server = new WebSocketServer({ host: '127.0.0.1', port, maxPayload: 1024 });
server.on('listening', () => {
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  console.log(`Listening at ws://127.0.0.1:${port}/ROOM`);
});

server.on('connection', (socket, request) => {
  socket.on('error', () => socket.terminate());
  const [name, query] = String(request.url).split('?');
  const room = enter(name);
  if (!room) return socket.close(1013, 'Too many rooms');
  const seat = seatIn(room, new URLSearchParams(query).get('token'));
  room.clients.set(socket, seat);
  send(socket, { type: 'seat', ...seat });
  send(socket, stateFor(room.game, seat));

  socket.on('message', (data) => {
    try {
      serve(room.game, seat, JSON.parse(String(data)));
    } catch (error) {
      // The library's refusals hold no secret.
      const isOurs = error instanceof RulebookError;
      const { reason, message } = isOurs ? error : refusal('unreadable', 'Send a JSON object');
      return send(socket, { type: 'refused', reason, message });
    }
    for (const [client, each] of room.clients) send(client, stateFor(room.game, each));
  });
  socket.on('close', () => {
    room.clients.delete(socket);
    if (room.clients.size) return;
    room.expiry = setTimeout(() => rooms.delete(name), EMPTY_ROOM_MILLISECONDS);
  });
});

/** @param {string} name */
function enter(name) {
  if (!rooms.has(name) && rooms.size < MAX_ROOMS) {
    rooms.set(name, { game: rulebook.newGame('sashay'), seats: [], clients: new Map() });
  }
  clearTimeout(rooms.get(name)?.expiry);
  return rooms.get(name);
}

/**
 * The first two to come play, and the rest watch. A player's token wins the seat back.
 * @param {Room} room
 * @param {string | null} token
 * @returns {Seat}
 */
function seatIn({ seats }, token) {
  const own = seats.find((seat) => seat.token === token);
  if (own || seats.length === 2) return own ?? { viewer: 'spectator' };
  seats.push({ viewer: seats.length ? 'black' : 'white', token: randomUUID() });
  return seats[seats.length - 1];
}

/**
 * The side comes from the connection, never from the message.
 * @param {Game} game
 * @param {Seat} seat
 * @param {{type: string, setup: string, move: string, revision: number}} message
 */
function serve(game, { viewer: side }, { type, setup, move, revision }) {
  if (side === 'spectator') throw refusal('wrong-player', 'A spectator only watches');
  if (type === 'setup') return game.setUp(side, setup);
  if (type === 'move') return game.submit(side, move, revision);
  if (type !== 'offerDraw' && type !== 'acceptDraw' && type !== 'resign') {
    throw refusal('unreadable', 'The types are setup, move, offerDraw, acceptDraw and resign');
  }
  if (revision !== game.revision) throw refusal('revision', 'The game has changed since then');
  game[type](side);
}

/**
 * All of this is read from the view, which never held the other Spy.
 * @param {Game} game
 * @param {Seat} seat
 */
function stateFor(game, { viewer }) {
  const view = game.view(viewer);
  const { revision, turn, awaited, offers, outcome } = view;
  const save = Buffer.from(view.save()).toString('base64');
  const [position, moves] = [view.position(), view.moves()];
  view.free();
  return { type: 'state', revision, turn, awaited, offers, outcome, position, moves, save };
}

/**
 * @param {string} reason
 * @param {string} message
 */
function refusal(reason, message) {
  return new RulebookError('illegal-action', message, { reason });
}

/**
 * @param {WebSocket} socket
 * @param {object} message
 */
function send(socket, message) {
  socket.send(JSON.stringify(message));
}
