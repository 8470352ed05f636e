// Each game and table has a slot of its own in localStorage, so that none replaces another.
import { Refusal, warn } from './notice.js';

/** @typedef {'magister' | 'sashay' | 'duel' | 'masteries'} Kind */

/** @type {Kind[]} */
export const KINDS = ['magister', 'sashay', 'duel', 'masteries'];

/** @type {Map<string, string>} What the browser would not store, which lasts until a reload. */
const unstored = new Map();

/** A browser that forbids storage throws as soon as it is mentioned. */
function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

export class Slot {
  #key;
  /** What this tab last read or wrote. */
  #text;

  /**
   * @param {Kind} kind
   * @param {string} [id] A new one by default.
   */
  constructor(kind, id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)) {
    this.kind = kind;
    this.id = id;
    this.#key = `rulebook.${kind}.${id}`;
    this.#text = this.text;
  }

  /** Every slot, the latest change first. */
  static all() {
    const keys = new Set([...Object.keys(storage() ?? {}), ...unstored.keys()]);
    return [...keys]
      .flatMap((key) => {
        const [prefix, name, id] = key.split('.');
        const kind = KINDS.find((known) => known === name);
        return prefix === 'rulebook' && kind && id ? new Slot(kind, id) : [];
      })
      .map((slot) => ({ slot, changed: slot.changed }))
      .sort((a, b) => b.changed - a.changed)
      .map(({ slot }) => slot);
  }

  /** Release 1.0 kept one game of each kind, in the same form but under a key with no id. */
  static adoptOld() {
    for (const kind of KINDS) {
      const text = storage()?.getItem(`rulebook.${kind}`);
      if (text && new Slot(kind).#put(text)) localStorage.removeItem(`rulebook.${kind}`);
    }
  }

  get address() {
    return `#${this.kind}/${this.id}`;
  }

  /** What is stored now; null for an empty slot. */
  get text() {
    return unstored.get(this.#key) ?? storage()?.getItem(this.#key) ?? null;
  }

  /** Whether another tab has changed it. */
  get isStale() {
    return this.text !== this.#text;
  }

  /** The time of its latest change, or 0 if that is unknown. */
  get changed() {
    return this.#peek()?.changed ?? 0;
  }

  /** Empty if the slot is damaged. */
  get notes() {
    return this.#peek()?.notes ?? {};
  }

  #peek() {
    try {
      return this.read();
    } catch {
      return null;
    }
  }

  /** @returns {{save: Uint8Array, notes: object, changed: number}} */
  read() {
    try {
      const { save, notes, changed } = JSON.parse(this.#text ?? '');
      return { save: Uint8Array.from(save), notes: { ...notes }, changed: Number(changed) || 0 };
    } catch {
      throw new Refusal('What is stored is damaged');
    }
  }

  /**
   * Never overwrites another tab's play: the window gets a `stale` event instead.
   * @param {Uint8Array} save The library's.
   * @param {object} notes What the page knows beyond the save.
   * @returns {boolean} False if the slot was stale.
   */
  write(save, notes) {
    if (this.isStale) {
      dispatchEvent(new Event('stale'));
      return false;
    }
    this.#put(JSON.stringify({ save: [...save], notes, changed: Date.now() }));
    return true;
  }

  remove() {
    unstored.delete(this.#key);
    storage()?.removeItem(this.#key);
  }

  /** @param {string} text */
  #put(text) {
    this.#text = text;
    try {
      localStorage.setItem(this.#key, text);
      unstored.delete(this.#key);
      return true;
    } catch {
      if (!unstored.has(this.#key))
        warn('This browser’s storage is full or off, so a reload would lose this. Save a file.');
      unstored.set(this.#key, text);
      return false;
    }
  }
}

// The browser asks before a tab with unstored play is closed.
addEventListener('beforeunload', (event) => unstored.size && event.preventDefault());
