// Starts the library, and shows what the address names: `#saved`, `#KIND` for the latest game or
// table of that kind, `#KIND/ID` for a given one, `#KIND/ID/study`, or `#duel/new`.
import { load } from '../rulebook/index.js';
import { fill, find, title } from './dom.js';
import { Lobby } from './duel/lobby.js';
import { DuelRoom } from './duel/room.js';
import { Match, isStudyCopy } from './games/match.js';
import { stepByKey } from './games/moves.js';
import { Room } from './games/room.js';
import { guardInput } from './guard.js';
import { reasonOf, warn } from './notice.js';
import { SavedList } from './saved/list.js';
import { KINDS, Slot } from './slot.js';
import { Study } from './study/study.js';
import { Bench, addTable } from './workbench/bench.js';
import { fetchCardFiles } from './workbench/card-files.js';
import { Catalogue } from './workbench/catalogue.js';
import { Workbench } from './workbench/workbench.js';

/** @import {Kind} from './slot.js' */

/**
 * @typedef {object} Place
 * @property {HTMLElement} element
 * @property {Slot} [slot] What it shows.
 * @property {string} [address] Its address, if it has no slot and is not the list.
 * @property {() => void} show
 * @property {() => void} [leave]
 */

const [rulebook, cardFiles] = await Promise.all([load(), fetchCardFiles()]).catch((error) => {
  warn(`The rules did not load. ${error.message}`);
  throw error;
});

/** @type {Catalogue | undefined} Compiled when it is first needed. */
let catalogue;
/** @type {Place | null} */
let current = null;
/** @type {Map<Kind, Slot>} Where each link at the top leads back to. */
const visited = new Map();

/**
 * @param {Kind} kind
 * @returns {Slot}
 */
function latest(kind) {
  const slots = Slot.all().filter((slot) => slot.kind === kind && !isStudyCopy(slot));
  return slots.find(({ id }) => id === visited.get(kind)?.id) ?? slots[0] ?? firstOf(kind);
}

/** @param {Kind} kind */
function firstOf(kind) {
  if (kind === 'duel') return new Slot(kind);
  if (kind === 'masteries') return addTable();
  return Match.start(rulebook, kind, { level: 'easy', side: 'white', options: {} }).slot;
}

/**
 * @param {Slot} slot
 * @param {boolean} isStudy
 * @returns {Place}
 */
function placeFor(slot, isStudy) {
  if (slot.kind === 'duel') return new DuelRoom(rulebook, slot);
  if (slot.kind === 'masteries') {
    catalogue ??= new Catalogue(rulebook, cardFiles.files.join('\n'));
    return new Workbench(new Bench(rulebook, catalogue, cardFiles.former, slot), rulebook, slot);
  }
  const match = Match.read(rulebook, slot);
  const isStudied = (isStudy || match.notes.copyOf) && !match.game.awaited.length;
  return isStudied ? new Study(rulebook, match) : new Room(rulebook, match);
}

/** @returns {Place} */
function placeAtAddress() {
  const [name, id, mode] = location.hash.slice(1).split('/');
  if (name === 'saved') return new SavedList(rulebook);
  const kind = KINDS.find((known) => known === name) ?? 'magister';
  const slot = id ? new Slot(kind, id) : latest(kind);
  if (kind === 'duel' && (id ? id === 'new' : !slot.text)) return new Lobby(rulebook);
  if (slot.text === null) {
    warn('That has been deleted, or is stored in another browser.');
    return new SavedList(rulebook);
  }
  try {
    return placeFor(slot, mode === 'study');
  } catch (error) {
    warn(`The stored game could not be read, and stays under Saved. ${reasonOf(error)}`);
    return id ? new SavedList(rulebook) : placeFor(firstOf(kind), false);
  }
}

function enter() {
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  current?.leave?.();
  Slot.adoptOld();
  current = placeAtAddress();
  const { slot, element, address = slot?.address ?? '#saved' } = current;
  if (slot) visited.set(slot.kind, slot);
  if (!(current instanceof Study)) history.replaceState(null, '', address);
  fill(find(document, 'main'), element);
  current.show();
  const [name] = address.slice(1).split('/');
  document.title = `${title(name)} · Rulebook`;
  for (const link of document.querySelectorAll('nav a'))
    link.ariaCurrent = link.getAttribute('href') === `#${name}` ? 'page' : null;
}

function catchUp() {
  if (current?.slot?.isStale) enter();
  else if (current instanceof SavedList) current.show();
}

guardInput();
addEventListener('hashchange', () => {
  enter();
  scrollTo(0, 0);
});
addEventListener('keydown', stepByKey);
addEventListener('storage', catchUp);
// A tab that was asleep has missed the events.
document.addEventListener('visibilitychange', catchUp);
addEventListener('stale', () => {
  warn('Another tab had changed this, so your last step was not taken. This is how it stands.');
  enter();
});
enter();
