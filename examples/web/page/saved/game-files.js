// Files of several games, which stay listed until they are removed. They are kept in IndexedDB,
// because a single one could fill localStorage and leave no room for the games that are played.
import { warn } from '../notice.js';

/** @import {Game, Rulebook, RulebookError} from '../../rulebook/index.js' */
/** @typedef {{number: number, game: Game | null, error: RulebookError | null}} FileGame */
/** @typedef {{id?: string, name: string, bytes: Uint8Array}} Content */

/** A file's games, which are read only as far as they are looked at. */
export class GameFile {
  /** @type {FileGame[]} */
  #games = [];
  #reader;

  /**
   * @param {Rulebook} rulebook
   * @param {Content} content Its id orders files by the time at which they were opened.
   */
  constructor(rulebook, { name, bytes, id = `${Date.now()} ${name}` }) {
    this.id = id;
    this.name = name;
    this.bytes = bytes;
    // A record of Sashay always has a position, which tells its game.
    this.#reader = rulebook.readGames(bytes, { system: 'magister' });
  }

  /** @param {number} count */
  first(count) {
    while (this.#games.length < count) {
      const { value, done } = this.#reader.next();
      if (done) break;
      this.#games.push({ ...value, number: this.#games.length + 1 });
    }
    return this.#games.slice(0, count);
  }
}

/** @type {Map<string, GameFile>} The files that this tab has read, by id. */
const known = new Map();
/** @type {Set<string>} The ids of those that the browser would not store. */
const unstored = new Set();

/**
 * Makes one request of the store, and gives its result once that is committed.
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function inStore(request) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open('rulebook');
    opening.onupgradeneeded = () => opening.result.createObjectStore('files', { keyPath: 'id' });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction('files', 'readwrite');
      const asked = request(transaction.objectStore('files'));
      transaction.oncomplete = () => resolve(asked.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/**
 * The latest first.
 * @param {Rulebook} rulebook
 */
export async function keptFiles(rulebook) {
  /** @type {Required<Content>[]} A browser that forbids storage has none. */
  const stored = await inStore((store) => store.getAll()).catch(() => []);
  for (const content of stored)
    if (!known.has(content.id)) known.set(content.id, new GameFile(rulebook, content));
  return [...known.values()]
    .filter((file) => unstored.has(file.id) || stored.some(({ id }) => id === file.id))
    .sort((a, b) => b.id.localeCompare(a.id));
}

/**
 * A file that is opened again is listed once.
 * @param {Rulebook} rulebook
 * @param {GameFile} file
 */
export async function keepFile(rulebook, file) {
  const { id, name, bytes } = file;
  for (const other of await keptFiles(rulebook)) {
    const isSame = other.name === name && other.bytes.length === bytes.length;
    if (isSame && other.bytes.every((byte, at) => byte === bytes[at])) await removeFile(other);
  }
  known.set(id, file);
  await inStore((store) => store.put({ id, name, bytes })).catch(() => {
    unstored.add(id);
    warn(`This browser’s storage is full or off, so ${name} is listed only until a reload.`);
  });
}

/** @param {GameFile} file */
export async function removeFile({ id }) {
  known.delete(id);
  if (!unstored.delete(id)) await inStore((store) => store.delete(id));
}
