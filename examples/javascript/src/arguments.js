// JavaScript passes anything to anything. These checks see to it that no argument is ignored, or
// taken for something else.
import { invalidArgument } from './error.js';

/**
 * A value as a message quotes it.
 * @param {unknown} value
 */
export function shown(value) {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value ? 'an object' : String(value);
}

/**
 * @param {string} name
 * @param {string} wanted
 * @param {unknown} value
 */
export function mustBe(name, wanted, value) {
  return invalidArgument(`${name} must be ${wanted}, not ${shown(value)}`);
}

/**
 * @param {string} name
 * @param {number} most
 * @param {ArrayLike<unknown>} given
 */
export function refuseSurplus(name, most, given) {
  for (let index = most; index < given.length; index++) {
    if (given[index] === undefined) continue;
    const count = ['no arguments', 'one argument'][most] ?? `${most} arguments`;
    throw invalidArgument(`${name} takes ${count}, so ${shown(given[index])} has no meaning`);
  }
}

/**
 * Makes each method of a class refuse more arguments than it declares. A parameter with a default
 * value would not be counted, so such methods fill in their defaults themselves.
 * @param {{prototype: any}} type
 */
export function countArguments({ prototype }) {
  for (const name of Object.getOwnPropertyNames(prototype)) {
    const method = Object.getOwnPropertyDescriptor(prototype, name)?.value;
    if (!method || name === 'constructor') continue;
    const most = method.length;
    /** @param {unknown[]} given */
    prototype[name] = function (...given) {
      if (given.length <= most) return method.apply(this, given);
      refuseSurplus(name, most, given);
      return method.apply(this, given.slice(0, most));
    };
    Object.defineProperty(prototype[name], 'name', { value: name });
  }
}

/**
 * @template {object} T
 * @param {string} name
 * @param {T} value
 * @returns {T}
 */
export function requireObject(name, value) {
  if (Object.prototype.toString.call(value) === '[object Object]') return value;
  throw mustBe(name, 'a plain object', value);
}

/**
 * Checks that an optional object has only these properties.
 * @template {object} T
 * @param {T | undefined} options
 * @param {(keyof T & string)[]} names
 * @returns {Partial<T>}
 */
export function optionsOf(options, names) {
  if (options === undefined) return {};
  const known = /** @type {string[]} */ (names);
  for (const name of Object.keys(requireObject(`The options {${names.join(', ')}}`, options))) {
    if (known.includes(name)) continue;
    throw invalidArgument(`There is no option "${name}". The options are: ${names.join(', ')}`);
  }
  return options;
}

/**
 * @template T
 * @param {string} name
 * @param {Iterable<T>} value
 */
export function requireList(name, value) {
  if (typeof value === 'object' && value && Symbol.iterator in value) return [...value];
  throw mustBe(name, 'an array', value);
}

/**
 * Returns a boolean as C has it.
 * @param {string} name
 * @param {unknown} value
 */
export function bitOf(name, value) {
  if (typeof value === 'boolean') return Number(value);
  throw mustBe(name, 'true or false', value);
}

/**
 * For an optional count. C takes 0 for a count that was left out, so an explicit 0 is refused.
 * @template {number | bigint} Count
 * @param {string} name
 * @param {Count | undefined} value
 */
export function countOf(name, value) {
  if (value === 0 || value === 0n) throw mustBe(name, 'at least 1', value);
  return value === undefined ? 0 : value;
}

/**
 * @param {string | ArrayBuffer | ArrayBufferView} data
 * @returns {Uint8Array}
 */
export function bytesOf(data) {
  if (typeof data === 'string') return new TextEncoder().encode(data);
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  if (ArrayBuffer.isView(data))
    return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  throw mustBe('The data', 'a string or bytes', data);
}

/**
 * @param {bigint | number} [seed] Unpredictable if left out, as a seed can give a Spy away.
 * @returns {bigint}
 */
export function seedOf(seed = crypto.getRandomValues(new BigUint64Array(1))[0]) {
  const isWhole = typeof seed === 'bigint' || Number.isSafeInteger(seed);
  if (isWhole) return BigInt.asUintN(64, BigInt(seed));
  throw mustBe('seed', 'a whole number', seed);
}
