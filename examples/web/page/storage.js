// Keeps the library's saves in localStorage, so that a reload loses nothing.
import { warn } from './notice.js';

/** @typedef {Record<string, string | null>} Notes What the page knows beyond the save. */

/**
 * @param {string} key
 * @param {Uint8Array} save
 * @param {Notes} notes
 */
export function store(key, save, notes) {
  try {
    localStorage.setItem(`rulebook.${key}`, JSON.stringify({ save: [...save], notes }));
  } catch {
    warn('This browser will not store the game, so a reload would lose it.');
  }
}

/**
 * @template T
 * @param {string} key
 * @param {(save: Uint8Array, notes: Notes) => T} restore
 * @returns {T | null} Null if nothing usable is stored.
 */
export function recall(key, restore) {
  try {
    const text = localStorage.getItem(`rulebook.${key}`);
    if (text === null) return null;
    const { save, notes } = JSON.parse(text);
    return restore(Uint8Array.from(save), notes);
  } catch (/** @type {any} */ error) {
    warn(`The stored game could not be read, so this is a new one. (${error.message})`);
    return null;
  }
}
