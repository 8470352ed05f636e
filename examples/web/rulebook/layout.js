// The library's structs and enumerations, as the WebAssembly module itself describes them.
import { invalidArgument } from './error.js';

/** @typedef {{type: string, offset: number, length: number}} Field */
/** @typedef {{size: number, fields: Map<string, Field>}} Struct */
/** @typedef {Record<string, any>} Fields */

/** An enumeration, between its numbers and its stable keys. */
export class Keys {
  /** @type {Map<string, number>} */
  numbers = new Map();

  /** @param {string} key */
  number(key) {
    const number = this.numbers.get(key);
    if (number === undefined) {
      throw invalidArgument(`"${key}" is not one of: ${[...this.numbers.keys()].join(', ')}`);
    }
    return number;
  }

  /** @param {number} number */
  key(number) {
    return [...this.numbers].find((entry) => entry[1] === number)?.[0] ?? null;
  }

  /** @param {string | string[]} keys */
  bits(keys) {
    return [keys].flat().reduce((bits, key) => bits | this.number(key), 0);
  }

  /** @param {number} bits */
  keysIn(bits) {
    return [...this.numbers].filter(([, bit]) => bits & bit).map(([key]) => key);
  }
}

/**
 * Reads the table of layout.c.in.
 * @param {(line: number) => string | null} lineAt
 * @param {(line: number) => number} numberOf
 */
export function readLayout(lineAt, numberOf) {
  /** @type {Map<string, Struct>} */
  const structs = new Map();
  /** @type {Map<string, Keys>} */
  const enumerations = new Map();
  let fields = new Map();
  let keys = new Keys();
  for (let index = 0, line; (line = lineAt(index)); index++) {
    const [type, name, length] = line.split(' ');
    const number = numberOf(index);
    if (type === 'struct') {
      fields = new Map();
      structs.set(name, { size: number, fields });
    } else if (type === 'enum') {
      keys = new Keys();
      enumerations.set(name, keys);
    } else if (type === 'key') {
      keys.numbers.set(name, number);
    } else {
      const camelCase = name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
      fields.set(camelCase, { type, offset: number, length: Number(length ?? 0) });
    }
  }
  return { structs, enumerations };
}

/** @type {Record<string, any>} */
const ARRAYS = {
  char: Uint8Array,
  uint8_t: Uint8Array,
  uint16_t: Uint16Array,
  rbk_name: Uint16Array,
  int32_t: Int32Array,
  rbk_status: Int32Array,
  uint32_t: Uint32Array,
  rbk_move: Uint32Array,
  uint64_t: BigUint64Array,
};

/**
 * @param {ArrayBufferLike} memory
 * @param {number} address
 * @param {Field} field
 */
function itemsOf(memory, address, { type, offset, length }) {
  return new ARRAYS[type](memory, address + offset, length || 1);
}

/** @param {Uint8Array} bytes */
export function textOf(bytes) {
  return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
}

/**
 * Converts a whole number to a C type, refusing one that would wrap around.
 * @param {string} type
 * @param {string} name
 * @param {unknown} value
 * @returns {any}
 */
export function exactly(type, name, value) {
  if (typeof value === 'bigint' || Number.isSafeInteger(value)) {
    const whole = type === 'uint64_t' ? BigInt(/** @type {number} */ (value)) : Number(value);
    if (ARRAYS[type].of(whole)[0] === whole) return whole;
  }
  throw invalidArgument(`${name} must be a whole number in range, not ${String(value)}`);
}

/**
 * @param {Struct} struct
 * @param {Fields} values
 */
export function pack(struct, values) {
  const bytes = new Uint8Array(struct.size);
  for (const [name, value] of Object.entries({ ...values, size: struct.size })) {
    const field = struct.fields.get(name);
    if (!field) throw invalidArgument(`There is no field "${name}"`);
    const items = [value].flat().map((item) => exactly(field.type, name, item));
    const slots = itemsOf(bytes.buffer, 0, field);
    if (items.length > slots.length) throw invalidArgument(`${name} holds at most ${slots.length}`);
    slots.set(items);
  }
  return bytes;
}

/**
 * @param {Struct} struct
 * @param {ArrayBufferLike} memory
 * @param {number} address
 */
export function unpack(struct, memory, address) {
  /** @type {Fields} */
  const values = {};
  for (const [name, field] of struct.fields) {
    if (name === 'size' || name === 'reserved') continue;
    const items = itemsOf(memory, address, field);
    if (field.type === 'char') values[name] = textOf(items);
    else values[name] = field.length ? [...items] : items[0];
  }
  return values;
}
