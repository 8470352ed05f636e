import { mustBe } from './arguments.js';

/** @import {Native} from './native/native.js' */

/** Far more than the moves of any one duel. It keeps a long-lived server's memory level. */
const MOST_REMEMBERED = 50_000;

// Spelling a move in C costs more than playing most moves does, so each word is remembered. A
// move's word does not depend on its duel.

/** @type {Map<number, string>} */
const words = new Map();
/** @type {Map<string, number>} */
const numbers = new Map();

/**
 * @param {Native} native
 * @param {number} number
 */
export function wordOf({ c }, number) {
  let word = words.get(number);
  if (word === undefined) {
    if (words.size === MOST_REMEMBERED) for (const map of [words, numbers]) map.clear();
    word = c.rbk_duel_write_move(number);
    words.set(number, word);
    numbers.set(word, number);
  }
  return word;
}

/**
 * @param {Native} native
 * @param {string} word
 */
export function numberOf({ c }, word) {
  const number = numbers.get(word);
  if (number !== undefined) return number;
  if (typeof word !== 'string') throw mustBe('A move', 'a string such as "pass"', word);
  return c.rbk_duel_read_move(word);
}
