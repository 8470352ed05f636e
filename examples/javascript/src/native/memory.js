// Passes values to C and back, for the wrappers in generated/functions.js.
import { mustBe } from '../arguments.js';
import { RulebookError, invalidArgument } from '../error.js';
import { GROUPS, STRUCTS } from '../generated/tables.js';
import { INTEGERS, sizeOf } from './integers.js';
import { KEYS } from './keys.js';

/** @import {Span} from './types.js' */

const SCRATCH_BYTES = 65536;
/** Few outputs are longer, and those take a second call. */
const FIRST_CAPACITY = 5000;

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const encoder = new TextEncoder();

export class Memory {
  #exports;
  #byteView = new Uint8Array(0);
  #dataView = new DataView(this.#byteView.buffer);
  #scratch;
  #used = 0;
  /** @type {number[]} */
  #overflow = [];

  /** @param {Record<string, any>} exports */
  constructor(exports) {
    this.#exports = exports;
    this.#scratch = this.allocate(SCRATCH_BYTES);
    /** The `rbk_error` of every call. Between calls its status is 0. */
    this.error = this.#clear('rbk_error', this.allocate(STRUCTS.rbk_error.size));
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

  /** Begins a call, and takes back what the one before it borrowed. */
  begin() {
    this.#used = 0;
    while (this.#overflow.length) this.free(/** @type {number} */ (this.#overflow.pop()));
  }

  /**
   * Throws unless all is well.
   * @param {number} status
   * @param {Record<string, unknown>} [given] Arguments to show if C does not say what is wrong.
   */
  check(status, given) {
    if (status === GROUPS.status.ok) return;
    const detail = this.#takeError();
    const key = KEYS.status.key(status);
    if (detail.status) throw new RulebookError(key, detail.message, detail);
    const message = String(this.text(this.#exports.rbk_status_message(status)));
    const values = Object.entries(given ?? {}).map((entry) => entry.join(' '));
    throw new RulebookError(key, given ? `${message} (${values.join(', ')})` : message);
  }

  // Writing. Each of these borrows memory for one call, and gives null the address 0.

  /**
   * Room for an output.
   * @param {string} type
   */
  blank(type) {
    const struct = STRUCTS[type];
    return struct ? this.#clear(type, this.#borrow(struct.size)) : this.#borrow(8);
  }

  /**
   * A number, or a struct whose other fields are zero.
   * @param {string} type
   * @param {string} name
   * @param {any} value
   */
  put(type, name, value) {
    if (value === null) return 0;
    const address = this.blank(type);
    if (!STRUCTS[type]) this.#setNumber(type, name, address, value);
    const fields = STRUCTS[type]?.fields;
    for (const name in value) {
      const given = value[name];
      if (given === 0 || given === undefined) continue;
      const { type, offset, length } = fields[name];
      if (type === 'char') continue;
      if (length) this.setArray(type, name, address + offset, given);
      else this.#setNumber(type, name, address + offset, given);
    }
    return address;
  }

  /**
   * @param {string} name
   * @param {unknown} text
   */
  putText(name, text) {
    if (text === null) return 0;
    if (typeof text !== 'string') throw mustBe(name, 'a string', text);
    if (text.includes('\0')) throw invalidArgument(`${name} cannot hold a NUL character`);
    const room = text.length * 3 + 1;
    const address = this.#borrow(room);
    const bytes = this.#bytes;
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
   * @param {string} type
   * @param {string} name
   * @param {ArrayLike<number> | Span} values
   * @returns {Span}
   */
  putArray(type, name, values) {
    if ('address' in values) return values;
    const address = this.#borrow(values.length * sizeOf(type));
    this.setArray(type, name, address, values);
    return { address, length: values.length };
  }

  /**
   * Writes to memory that is already the caller's.
   * @param {string} type
   * @param {string} name
   * @param {number} address
   * @param {ArrayLike<number | bigint>} values
   */
  setArray(type, name, address, values) {
    const { array, check } = INTEGERS[type];
    const items = this.items(type, address, values.length);
    if (values.constructor === array) items.set(values);
    else for (let at = 0; at < values.length; at++) items[at] = check(name, values[at]);
  }

  // Reading

  /** When the memory grows, its old views become empty. So none is kept across a call. */
  get data() {
    if (this.#byteView.length === 0) this.#renewViews();
    return this.#dataView;
  }

  /**
   * A typed array over the memory itself.
   * @param {string} type
   * @param {number} address
   * @param {number} length
   * @returns {any}
   */
  items(type, address, length) {
    return new INTEGERS[type].array(this.data.buffer, address, length);
  }

  /**
   * @param {string} type
   * @param {number} address
   * @param {number} length
   */
  list(type, address, length) {
    const { data } = this;
    const list = new Array(length);
    for (let at = 0; at < length; at++) {
      if (type === 'uint8_t') list[at] = data.getUint8(address + at);
      else if (type === 'uint16_t') list[at] = data.getUint16(address + 2 * at, true);
      else if (type === 'uint32_t') list[at] = data.getUint32(address + 4 * at, true);
      else list[at] = data.getBigUint64(address + 8 * at, true);
    }
    return list;
  }

  /** @param {number} pointer */
  text(pointer) {
    if (!pointer) return null;
    const [bytes, address] = [this.#bytes, pointer >>> 0];
    let text = '';
    // As in `putText`, this is quicker than the decoder for a short text.
    for (let at = address; at < address + 16 && bytes[at] < 128; at++) {
      if (!bytes[at]) return text;
      text += String.fromCharCode(bytes[at]);
    }
    return decoder.decode(bytes.subarray(address, bytes.indexOf(0, address)));
  }

  /**
   * Returns what a function writes to a buffer.
   * @param {string} type
   * @param {(buffer: number, capacity: number, needed: number) => number} write
   * @param {Record<string, unknown>} [given] For `check`.
   * @returns {unknown}
   */
  fill(type, write, given, capacity = FIRST_CAPACITY) {
    const needed = this.#borrow(8);
    const buffer = this.#borrow(capacity * sizeOf(type));
    const status = write(buffer, capacity, needed);
    const count = this.data.getUint32(needed, true);
    if (status === GROUPS.status['short-buffer']) {
      this.#takeError();
      return this.fill(type, write, given, count);
    }
    this.check(status, given);
    if (type === 'char') return this.text(buffer);
    if (type === 'uint8_t') return this.#bytes.slice(buffer, buffer + count);
    if (type === 'int32_t') return this.items(type, buffer, count).slice();
    return this.list(type, buffer, count);
  }

  get #bytes() {
    if (this.#byteView.length === 0) this.#renewViews();
    return this.#byteView;
  }

  /** The memory has grown. Each growth is slow in a large memory, so a quarter more is taken now. */
  #renewViews() {
    const { malloc, free, memory } = this.#exports;
    free(malloc(memory.buffer.byteLength / 4));
    this.#byteView = new Uint8Array(memory.buffer);
    this.#dataView = new DataView(this.#byteView.buffer);
  }

  /**
   * Most calls fit in one block that is kept for them.
   * @param {number} size
   */
  #borrow(size) {
    if (this.#used + size > SCRATCH_BYTES) {
      const address = this.allocate(size);
      this.#overflow.push(address);
      return address;
    }
    const address = this.#scratch + this.#used;
    this.#used += (size + 7) & ~7;
    return address;
  }

  /**
   * Leaves a struct with only its size.
   * @param {string} type
   * @param {number} address
   */
  #clear(type, address) {
    const { size } = STRUCTS[type];
    const { data } = this;
    data.setUint32(address, size, true);
    // For so few bytes a loop is quicker than `fill`.
    for (let at = 4; at < size; at += 4) data.setUint32(address + at, 0, true);
    return address;
  }

  #takeError() {
    const { fields } = STRUCTS.rbk_error;
    const entries = Object.entries(fields).map(([name, { type, offset }]) => {
      const at = this.error + offset;
      return [name, type === 'char' ? this.text(at) : this.items(type, at, 1)[0]];
    });
    this.#clear('rbk_error', this.error);
    return Object.fromEntries(entries);
  }

  /**
   * @param {string} type
   * @param {string} name
   * @param {number} address
   * @param {unknown} value
   */
  #setNumber(type, name, address, value) {
    const number = INTEGERS[type].check(name, value);
    if (typeof number === 'bigint') this.data.setBigUint64(address, number, true);
    else if (type === 'uint16_t') this.data.setUint16(address, number, true);
    else this.data.setUint32(address, number, true);
  }
}
