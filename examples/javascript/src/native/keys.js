import { bitOf, requireList, shown } from '../arguments.js';
import { invalidArgument } from '../error.js';
import { GROUPS } from '../generated/tables.js';

/**
 * A group of constants, between their numbers and their stable keys.
 * @template {string} Key
 */
export class Keys {
  #numbers;
  #keys;

  /** @param {[Key, number][]} entries */
  constructor(entries) {
    this.#numbers = new Map(entries);
    this.#keys = new Map(entries.map(([key, number]) => [number, key]));
  }

  get all() {
    return [...this.#numbers.keys()];
  }

  /**
   * The part of the group that makes sense somewhere.
   * @template {Key} Some
   * @param {...Some} keys
   */
  only(...keys) {
    return new Keys(keys.map((key) => /** @type {[Some, number]} */ ([key, this.number(key)])));
  }

  /** @param {Key} key */
  number(key) {
    const number = this.#numbers.get(key);
    if (number !== undefined) return number;
    throw invalidArgument(`${shown(key)} is not one of: ${this.all.join(', ')}`);
  }

  /** @param {number} number */
  key(number) {
    return /** @type {Key} */ (this.find(number) ?? 'unknown');
  }

  /** @param {number} number */
  find(number) {
    return this.#keys.get(number) ?? null;
  }

  /**
   * @param {readonly Key[]} keys
   * @param {string} name What to call them in a refusal.
   */
  bits(keys, name = 'flags') {
    return requireList(name, keys).reduce((bits, key) => bits | this.number(key), 0);
  }

  /**
   * The bits of those keys whose option is true.
   * @param {Partial<Record<Key, boolean>>} options
   */
  chosen(options) {
    return this.bits(
      this.all.filter((key) => options[key] !== undefined && bitOf(key, options[key])),
    );
  }

  /** @param {number} bits */
  keysIn(bits) {
    const keys = [];
    if (bits) for (const [key, number] of this.#numbers) if (bits & number) keys.push(key);
    return keys;
  }
}

/** @typedef {{[Name in keyof typeof GROUPS]: Keys<keyof (typeof GROUPS)[Name] & string>}} Groups */

export const KEYS = /** @type {Groups} */ (
  Object.fromEntries(
    Object.entries(GROUPS).map(([name, group]) => [name, new Keys(Object.entries(group))]),
  )
);

export const SIDES = KEYS.side.only('white', 'black');
export const VIEWERS = KEYS.side.only('white', 'black', 'spectator', 'referee');
