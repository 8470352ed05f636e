// Turns the mastery system's structs into plain objects and back: names become strings, constants
// their keys, and sets of bits arrays of keys.
import { bitOf, mustBe, requireList, requireObject } from './arguments.js';
import { invalidArgument } from './error.js';
import { GROUPS as CONSTANTS, STRUCTS } from './generated/tables.js';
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
  const entries = Object.entries(requireObject(`The ${struct.slice('rbk_'.length)}`, object));
  const isWhole = wasRead(struct, object);
  const inputs = entries.filter(([name, value]) => {
    const field = Object.hasOwn(fields, name) ? fields[name] : null;
    if (!field && !(isWhole && EXTRAS.includes(name))) {
      const known = Object.keys(fields).filter((each) => !fields[each].isOutput);
      throw invalidArgument(`There is no field "${name}". The fields are: ${known.join(', ')}`);
    }
    if (field?.isOutput && [value].flat().some(Boolean) && !isWhole) {
      throw invalidArgument(`${name} is set by the table, and cannot be given`);
    }
    return field && !field.isOutput && value !== undefined;
  });
  return Object.fromEntries(inputs);
}

/**
 * @param {string} struct
 * @param {Fields} object
 */
export function wasRead(struct, object) {
  const { fields } = STRUCTS[struct];
  return Object.keys(fields).every((name) => !fields[name].isOutput || name in object);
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
    const name = this.#names.get(number) ?? this.#spell(number);
    this.#names.set(number, name);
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
    const entries = Object.entries(object).filter(([, value]) => value !== null);
    // A name stays on the table for good, so names come after all that could be refused here.
    const isName = (/** @type {[string, unknown]} */ [name]) => fields[name].meaning === 'name';
    entries.sort((one, other) => Number(isName(one)) - Number(isName(other)));
    const event = object.event ?? (struct === 'rbk_event' ? object.kind : null);
    const kind = event ? KEYS.event.number(event) : 0;
    return Object.fromEntries(
      entries.map(([name, value]) => [name, this.#number(name, fields[name], value, kind)]),
    );
  }

  /**
   * @param {string} struct
   * @param {Fields} numbers
   * @returns {any}
   */
  read(struct, numbers) {
    const { fields } = STRUCTS[struct];
    const kind = numbers.event ?? numbers.kind;
    /** @type {Fields} */
    const object = {};
    for (const name in numbers) object[name] = this.#value(name, fields[name], numbers[name], kind);
    return object;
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
   * @param {string} name
   * @param {Field} field
   * @param {any} number
   * @param {number} kind The kind of event that the struct is, or is about.
   */
  #value(name, { length, meaning, group = '' }, number, kind) {
    if (meaning === 'number') return number;
    if (meaning === 'boolean') return number === 1;
    if (meaning === 'keys') return GROUPS[group].keysIn(number);
    if (meaning === 'positions') return number ? BITS.filter((at) => (number >>> at) & 1) : [];
    if (length) return number.filter(Boolean).map((/** @type {number} */ each) => this.name(each));
    if (!number) return null;
    if (meaning === 'name') return this.name(number);
    if (meaning === 'key') return GROUPS[group].key(number);
    const holds = this.#holds(kind, name);
    if (holds !== 'direction') return GROUPS[holds].key(number);
    return KEYS.direction.find(number) ?? KEYS.direction.keysIn(number);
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
