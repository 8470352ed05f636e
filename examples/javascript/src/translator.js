// Turns the mastery system's structs into plain objects and back: names become strings, constants
// their keys, and sets of bits arrays of keys.
import { bitOf, mustBe, requireList, requireObject } from './arguments.js';
import { invalidArgument } from './error.js';
import { GROUPS as CONSTANTS, RECORDS, STRUCTS } from './generated/tables.js';
import { KEYS, Keys } from './native/keys.js';
import { INTEGERS } from './native/integers.js';

/** @import {Native} from './native/native.js' */
/** @import {Field} from './native/types.js' */
/** @import {EventKindInfo} from './types.js' */

/** @typedef {Record<string, any>} Fields */

/** @type {Record<string, Keys<any>>} */
const GROUPS = {
  ...KEYS,
  direction: new Keys(Object.entries({ none: 0, ...CONSTANTS.direction })),
};

const BITS = Array.from({ length: 32 }, (_, at) => at);

/** The fields of each struct that only the library sets. */
const OUTPUTS = Object.fromEntries(
  Object.entries(STRUCTS).map(([struct, { fields }]) => [
    struct,
    Object.keys(fields).filter((name) => fields[name].isOutput),
  ]),
);

/** What a table adds to the objects that it gives. */
const EXTRAS = ['text', 'options'];

/**
 * @param {Native} native
 * @param {number} kind
 * @returns {EventKindInfo}
 */
export function eventKindOf(native, kind) {
  return readAlone(native, 'rbk_event_kind', native.c.rbk_event_get_kind(kind));
}

/**
 * Reads a struct that belongs to no table.
 * @param {Native} native
 * @param {string} struct
 * @param {Fields} numbers
 * @param {(name: number) => string} [spell] Gives the text of its names, if it has any.
 */
export function readAlone(native, struct, numbers, spell) {
  return new Translator(native, () => 0, spell).read(struct, numbers);
}

/**
 * The fields that an object sets. An object that was read from a table may be given back whole;
 * any other may not set what only the library does.
 * @param {string} struct
 * @param {Fields} object
 * @returns {Fields}
 */
export function inputsOf(struct, object) {
  const { fields } = STRUCTS[struct];
  /** @type {Fields} */
  const inputs = {};
  for (const name of Object.keys(requireObject(`The ${struct.slice('rbk_'.length)}`, object))) {
    const field = Object.hasOwn(fields, name) ? fields[name] : null;
    const value = object[name];
    if (!field && !(EXTRAS.includes(name) && wasRead(struct, object))) {
      const known = Object.keys(fields).filter((each) => !fields[each].isOutput);
      throw invalidArgument(`There is no field "${name}". The fields are: ${known.join(', ')}`);
    }
    if (field?.isOutput && [value].flat().some(Boolean) && !wasRead(struct, object)) {
      throw invalidArgument(`${name} is set by the table, and cannot be given`);
    }
    if (field && !field.isOutput && value !== undefined) inputs[name] = value;
  }
  return inputs;
}

/**
 * @param {string} struct
 * @param {Fields} object
 */
export function wasRead(struct, object) {
  return OUTPUTS[struct].every((name) => name in object);
}

export class Translator {
  #c;
  #table;
  #spell;
  /** @type {Map<number, string>} */
  #names = new Map();

  /**
   * @param {Native} native
   * @param {() => number} table Gives the address of the table whose names these are.
   * @param {(name: number) => string} [spell]
   */
  constructor(native, table, spell = (name) => native.c.rbk_mastery_write_name(table(), name)) {
    this.#c = native.c;
    this.#spell = spell;
    this.#table = table;
  }

  /**
   * A name's number, or 0 if the table does not know it.
   * @param {string} name
   */
  find(name) {
    if (typeof name !== 'string') throw mustBe('A name', 'a string', name);
    return this.#c.rbk_mastery_find_name(this.#table(), name);
  }

  /** @param {string} name */
  intern(name) {
    return this.find(name) || this.#c.rbk_mastery_intern(this.#table(), name);
  }

  /** @param {number} number */
  name(number) {
    let name = this.#names.get(number);
    if (name === undefined) this.#names.set(number, (name = this.#spell(number)));
    return name;
  }

  /**
   * @param {string} struct
   * @param {Fields} object
   * @returns {Fields}
   */
  write(struct, object) {
    return this.#numbers(struct, inputsOf(struct, object));
  }

  /**
   * Like `write`, with the fields that only the library sets.
   * @param {string} struct
   * @param {Fields} object
   */
  writeWhole(struct, object) {
    const inputs = inputsOf(struct, object);
    const outputs = Object.keys(object).filter((name) => STRUCTS[struct].fields[name]?.isOutput);
    for (const name of outputs) inputs[name] = object[name] ?? null;
    return this.#numbers(struct, inputs);
  }

  /**
   * @param {string} struct
   * @param {Fields} object
   * @returns {Fields}
   */
  #numbers(struct, object) {
    const { fields } = STRUCTS[struct];
    const event = object.event ?? (struct === 'rbk_event' ? object.kind : null);
    const kind = event ? KEYS.event.number(event) : 0;
    const names = [];
    /** @type {Fields} */
    const numbers = {};
    for (const name in object) {
      if (object[name] === null) continue;
      if (fields[name].meaning === 'name') names.push(name);
      else numbers[name] = this.#number(name, fields[name], object[name], kind);
    }
    // A name stays on the table for good, so names come after all that could be refused here.
    for (const name of names) numbers[name] = this.#number(name, fields[name], object[name], kind);
    return numbers;
  }

  /**
   * @param {string} struct
   * @param {Fields} numbers
   * @returns {any}
   */
  read(struct, numbers) {
    return RECORDS[struct](numbers, this);
  }

  // The generated `RECORDS` use these, and `name`.

  groups = GROUPS;

  /** @param {number[]} numbers */
  names(numbers) {
    const names = [];
    for (const number of numbers) if (number) names.push(this.name(number));
    return names;
  }

  /** @param {number} bits */
  positions(bits) {
    return bits ? BITS.filter((at) => (bits >>> at) & 1) : [];
  }

  /**
   * @param {'from' | 'to'} end
   * @param {Fields} numbers Those of an event, or of an ability that is about one.
   */
  end(end, numbers) {
    const holds = this.#holds(numbers.event ?? numbers.kind, end);
    if (holds !== 'direction') return GROUPS[holds].key(numbers[end]);
    return KEYS.direction.find(numbers[end]) ?? KEYS.direction.keysIn(numbers[end]);
  }

  /**
   * @param {string} name
   * @param {Field} field
   * @param {any} value
   * @param {number} kind The kind of event that the struct is, or is about.
   */
  #number(name, { type, length, meaning, group = '' }, value, kind) {
    if (meaning === 'boolean') return bitOf(name, value);
    if (meaning === 'key') return GROUPS[group].number(value);
    if (meaning === 'keys') return GROUPS[group].bits(value, name);
    if (meaning === 'end') {
      const holds = this.#holds(kind, name);
      const isSet = holds === 'direction' && Array.isArray(value);
      return isSet ? GROUPS.direction.bits(value) : GROUPS[holds].number(value);
    }
    if (meaning !== 'name') return INTEGERS[type].check(name, value);
    if (!length) return this.intern(value);
    const names = requireList(name, value);
    if (names.length > length) throw invalidArgument(`${name} holds at most ${length}`);
    return names.map((each) => this.intern(each));
  }

  /**
   * The group of constants in `from` or `to`. Where the kind of event does not say, it is zones.
   * @param {number} kind
   * @param {string} end
   */
  #holds(kind, end) {
    const info = kind ? this.#c.rbk_event_get_kind(kind) : { from: 0, to: 0 };
    return KEYS.holds.find(end === 'from' ? info.from : info.to) ?? 'zone';
  }
}
