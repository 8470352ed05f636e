// Turns the mastery system's structs into plain objects and back: names become strings,
// enumerations their keys, sets of bits arrays of keys, and `is_` and `has_` fields booleans.
import { requireText } from './error.js';

/** @import {Fields} from './layout.js' */
/** @import {Handle, Native} from './native.js' */

/** The enumeration of each field that has one. In brackets, it is a set of bits. */
const ENUMERATIONS = /** @type {Record<string, Record<string, string | [string]>>} */ ({
  mastery_info: { flags: ['RBK_MASTERY_GUEST'] },
  player: { direction: 'direction' },
  card: { zone: 'zone', flags: ['RBK_CARD_TOKEN'], directionIcons: ['direction'] },
  event: { kind: 'event', flags: ['RBK_FLAG_TOGETHER'], cause: 'cause' },
  entry: { kind: 'entry', flags: ['RBK_ENTRY_FLAG_OPTIONAL'] },
  stop: { kind: 'stop', cause: 'cause' },
  decision: { kind: 'decision' },
  attack: {},
  ability: {
    kind: 'ability',
    flags: ['RBK_ABILITY_FLAG_OPTIONAL'],
    zone: 'zone',
    duration: 'RBK_UNTIL_REMOVED',
    event: 'event',
    subject: 'RBK_WHO_ANY',
    agent: 'RBK_WHO_ANY',
    withFlags: ['RBK_FLAG_TOGETHER'],
    withoutFlags: ['RBK_FLAG_TOGETHER'],
    needsFacing: ['direction'],
    destination: 'zone',
  },
});

/** What `from` and `to` are, in the events where they are not zones. */
const ENDS = new Map([
  ['change-direction', 'direction'],
  ['replace', 'event'],
]);

/**
 * @param {string} struct
 * @param {string} field
 * @param {string} event The kind of event that the struct is, or is about.
 */
function enumerationOf(struct, field, event) {
  if (field === 'from' || field === 'to') return ENDS.get(event) ?? 'zone';
  return ENUMERATIONS[struct][field];
}

/** @param {string} field */
function isBoolean(field) {
  return /^(is|has)[A-Z]/.test(field);
}

export class Translator {
  #native;
  #table;

  /**
   * @param {Native} native
   * @param {Handle} table The table whose names these are.
   */
  constructor(native, table) {
    this.#native = native;
    this.#table = table;
  }

  /** @param {string} name */
  intern(name) {
    return this.#native.number('rbk_mastery_intern', this.#table.address, requireText(name));
  }

  /** @param {number} name */
  name(name) {
    return this.#native.text('rbk_mastery_write_name', this.#table.address, name);
  }

  /**
   * @param {string} struct
   * @param {Fields} object
   */
  write(struct, object) {
    const { fields } = this.#native.struct(struct);
    /** @type {Fields} */
    const numbers = {};
    for (const [field, value] of Object.entries(object)) {
      if (value === null || value === undefined || field === 'text') continue;
      const enumeration = enumerationOf(struct, field, object.event ?? object.kind);
      if (enumeration) {
        const keys = this.#native.keys([enumeration].flat()[0]);
        const isSet = Array.isArray(enumeration) || enumeration === 'direction';
        numbers[field] = isSet ? keys.bits(value) : keys.number(value);
      } else if (fields.get(field)?.type === 'rbk_name') {
        numbers[field] = [value].flat().map((name) => this.intern(name));
      } else {
        numbers[field] = isBoolean(field) ? Number(value) : value;
      }
    }
    return this.#native.pack(struct, numbers);
  }

  /**
   * @param {string} struct
   * @param {Fields} numbers
   * @returns {any}
   */
  read(struct, numbers) {
    const { fields } = this.#native.struct(struct);
    const event = this.#native.keys('event').key(numbers.event ?? numbers.kind) ?? '';
    /** @type {Fields} */
    const object = {};
    for (const [field, value] of Object.entries(numbers)) {
      const enumeration = enumerationOf(struct, field, event);
      if (enumeration) object[field] = this.#keys(enumeration, value);
      else if (fields.get(field)?.type === 'rbk_name') object[field] = this.#names(value);
      else object[field] = isBoolean(field) ? value === 1 : value;
    }
    return object;
  }

  /**
   * @param {string | [string]} enumeration
   * @param {number} value
   */
  #keys(enumeration, value) {
    if (Array.isArray(enumeration)) return this.#native.keys(enumeration[0]).keysIn(value);
    if (!value) return null;
    const keys = this.#native.keys(enumeration);
    return keys.key(value) ?? (enumeration === 'direction' ? keys.keysIn(value) : 'unknown');
  }

  /** @param {number | number[]} value */
  #names(value) {
    if (Array.isArray(value)) return value.filter(Boolean).map((name) => this.name(name));
    return value ? this.name(value) : null;
  }
}
