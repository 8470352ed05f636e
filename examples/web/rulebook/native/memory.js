// Reads and writes C's values in the module's memory.
import { mustBe } from '../arguments.js';
import { RulebookError, invalidArgument } from '../error.js';
import { STRUCTS } from '../generated/interface.js';

/** @import {Field} from './types.js' */

const SCRATCH_BYTES = 65536;

/** @type {Record<string, {array: any, least: number, most: number}>} */
const TYPES = {
  char: { array: Uint8Array, least: 0, most: 255 },
  uint8_t: { array: Uint8Array, least: 0, most: 255 },
  uint16_t: { array: Uint16Array, least: 0, most: 65535 },
  int32_t: { array: Int32Array, least: -(2 ** 31), most: 2 ** 31 - 1 },
  uint32_t: { array: Uint32Array, least: 0, most: 2 ** 32 - 1 },
  uint64_t: { array: BigUint64Array, least: 0, most: Number.MAX_SAFE_INTEGER },
};

/** @type {Record<string, [string, Field][]>} */
const FIELDS = Object.fromEntries(
  Object.entries(STRUCTS).map(([name, { fields }]) => [name, Object.entries(fields)]),
);

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const encoder = new TextEncoder();

/**
 * Converts a whole number to a C type, and refuses one that would wrap around.
 * @param {string} type
 * @param {string} name
 * @param {any} value
 * @returns {any}
 */
export function exactly(type, name, value) {
  const { least, most } = TYPES[type];
  const isWide = type === 'uint64_t';
  if (isWide && typeof value === 'bigint' && BigInt.asUintN(64, value) === value) return value;
  if ((Number.isInteger(value) || typeof value === 'bigint') && value >= least && value <= most) {
    return isWide ? BigInt(value) : Number(value);
  }
  throw mustBe(name, `a whole number from ${least} to ${most}`, value);
}

/**
 * @param {string} type
 * @returns {number}
 */
export function sizeOf(type) {
  return STRUCTS[type]?.size ?? TYPES[type].array.BYTES_PER_ELEMENT;
}

export class Memory {
  #exports;
  #bytes = new Uint8Array(0);
  #data = new DataView(this.#bytes.buffer);
  #scratch;
  #used = 0;
  /** @type {number[]} */
  #overflow = [];

  /** @param {Record<string, any>} exports */
  constructor(exports) {
    this.#exports = exports;
    this.#scratch = this.allocate(SCRATCH_BYTES);
  }

  /** @param {number} size */
  allocate(size) {
    const address = size < 2 ** 32 ? this.#exports.malloc(size || 1) >>> 0 : 0;
    if (address) return address;
    throw new RulebookError('out-of-memory', 'The WebAssembly module is out of memory');
  }

  /** @param {number} address */
  free(address) {
    this.#exports.free(address);
  }

  /**
   * Lends memory until `release`. Most calls fit in one block that is kept for them.
   * @param {number} size
   */
  borrow(size) {
    if (this.#used + size > SCRATCH_BYTES) {
      const address = this.allocate(size);
      this.#overflow.push(address);
      return address;
    }
    const address = this.#scratch + this.#used;
    this.#used += (size + 7) & ~7;
    return address;
  }

  release() {
    this.#used = 0;
    while (this.#overflow.length) this.free(/** @type {number} */ (this.#overflow.pop()));
  }

  /**
   * A typed array over the memory itself, which is good until the next call into the module.
   * @param {string} type
   * @param {number} address
   * @param {number} length
   * @returns {any}
   */
  items(type, address, length) {
    return new TYPES[type].array(this.#current().buffer, address, length);
  }

  /**
   * Borrows a copy of a string.
   * @param {string} name
   * @param {unknown} text
   */
  putText(name, text) {
    if (typeof text !== 'string') throw mustBe(name, 'a string', text);
    if (text.includes('\0')) throw invalidArgument(`${name} cannot hold a NUL character`);
    const room = text.length * 3 + 1;
    const address = this.borrow(room);
    const bytes = this.#current();
    let at = 0;
    // Most texts are a few letters of ASCII, for which the encoder is slow to start.
    for (; at < text.length && text.charCodeAt(at) < 128; at++) {
      bytes[address + at] = text.charCodeAt(at);
    }
    if (at < text.length) at = encoder.encodeInto(text, this.items('char', address, room)).written;
    bytes[address + at] = 0;
    return address;
  }

  /**
   * Borrows a copy of some numbers.
   * @param {string} type
   * @param {string} name
   * @param {ArrayLike<number>} values
   */
  putArray(type, name, values) {
    const address = this.borrow(values.length * sizeOf(type));
    this.setArray(type, name, address, values);
    return address;
  }

  /**
   * @param {string} type
   * @param {string} name
   * @param {number} address
   * @param {ArrayLike<number | bigint>} values
   */
  setArray(type, name, address, values) {
    const isExact = values instanceof TYPES[type].array;
    const items = isExact ? values : Array.from(values, (value) => exactly(type, name, value));
    this.items(type, address, values.length).set(items);
  }

  /**
   * Borrows a number or a struct. What is not given is zero.
   * @param {string} type
   * @param {string} name
   * @param {any} [value]
   */
  put(type, name, value) {
    const size = sizeOf(type);
    const address = this.borrow(size);
    this.#current().fill(0, address, address + size);
    const struct = STRUCTS[type];
    if (!struct) {
      if (value !== undefined) this.setArray(type, name, address, [value]);
      return address;
    }
    this.#data.setUint32(address, size, true);
    for (const name in value) {
      const { type, offset, length } = struct.fields[name];
      const item = value[name];
      if (item === undefined || type === 'char') continue;
      if (length) this.setArray(type, name, address + offset, item);
      else this.#setNumber(type, address + offset, exactly(type, name, item));
    }
    return address;
  }

  /**
   * Reads a number or a struct.
   * @param {string} type
   * @param {number} address
   * @returns {any}
   */
  get(type, address) {
    this.#current();
    if (!FIELDS[type]) return this.#number(type, address);
    /** @type {Record<string, unknown>} */
    const struct = {};
    for (const [name, field] of FIELDS[type]) struct[name] = this.#field(field, address);
    return struct;
  }

  /** @param {number} address */
  text(address) {
    const bytes = this.#current();
    let text = '';
    // As in `putText`, this is quicker than the decoder for a short text.
    for (let at = address; at < address + 16 && bytes[at] < 128; at++) {
      if (!bytes[at]) return text;
      text += String.fromCharCode(bytes[at]);
    }
    return decoder.decode(bytes.subarray(address, bytes.indexOf(0, address)));
  }

  /** When the memory grows, the old views of it become empty. */
  #current() {
    if (this.#bytes.length === 0) {
      this.#bytes = new Uint8Array(this.#exports.memory.buffer);
      this.#data = new DataView(this.#bytes.buffer);
    }
    return this.#bytes;
  }

  /**
   * @param {Field} field
   * @param {number} struct
   */
  #field({ type, offset, length }, struct) {
    if (type === 'char') return this.text(struct + offset);
    if (!length) return this.#number(type, struct + offset);
    const size = sizeOf(type);
    const items = new Array(length);
    for (let at = 0; at < length; at++) items[at] = this.#number(type, struct + offset + at * size);
    return items;
  }

  /**
   * @param {string} type
   * @param {number} address
   */
  #number(type, address) {
    if (type === 'uint8_t') return this.#bytes[address];
    if (type === 'uint16_t') return this.#data.getUint16(address, true);
    if (type === 'int32_t') return this.#data.getInt32(address, true);
    if (type === 'uint32_t') return this.#data.getUint32(address, true);
    return this.#data.getBigUint64(address, true);
  }

  /**
   * @param {string} type
   * @param {number} address
   * @param {any} value
   */
  #setNumber(type, address, value) {
    if (type === 'uint16_t') this.#data.setUint16(address, value, true);
    else if (type === 'uint64_t') this.#data.setBigUint64(address, value, true);
    else this.#data.setUint32(address, value, true);
  }
}
