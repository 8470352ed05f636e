// A stored table. It is kept as its steps, and made by taking them again. So Undo outlasts a
// reload, and the same steps can be tried under another edition of the rules.
import { counted } from '../dom.js';
import { reasonOf } from '../notice.js';
import { Slot } from '../slot.js';
import { LESSONS, layoutOf } from './lessons.js';
import { Situation } from './situation.js';

/** @import {Rulebook} from '../../rulebook/index.js' */
/** @import {Deed} from './deeds.js' */

/**
 * @typedef {object} Notes
 * @property {string} lesson
 * @property {Deed[]} layout What the table starts with.
 * @property {Deed[][]} steps
 */

/** @type {Record<string, {name: string, detail: string}>} By the library's flag, if there is one. */
export const EDITIONS = {
  original: { name: 'Before May 2026', detail: 'Phantasmagoria’s mill is a trigger of its own.' },
  'may-2026': { name: 'May 2026', detail: 'Phantasmagoria recycles and mills in one resolution.' },
  'august-2026': {
    name: 'August 2026',
    detail: 'As in May, and an ability fizzles if its Bonus closes while it is on the stack.',
  },
};

/**
 * Release 1.0 stored a save and a lesson's name. The steps then start from that save.
 * @param {Slot} slot
 */
function read(slot) {
  const { save, notes } = slot.read();
  return {
    save,
    notes: /** @type {Notes} */ ({ lesson: 'Table', layout: [], steps: [], ...notes }),
  };
}

/**
 * Gives a slot with a lesson's table as it starts. One that nobody has touched is used again.
 * @param {string} [lesson]
 */
export function addTable(lesson = Object.keys(LESSONS)[0]) {
  const notes = { lesson, layout: layoutOf(lesson), steps: [] };
  const untouched = Slot.all().find(({ text }) => text?.includes(JSON.stringify(notes)));
  const slot = untouched ?? new Slot('masteries');
  slot.write(new Uint8Array(), notes);
  return slot;
}

/** @param {Slot} slot */
export function summaryOfTable(slot) {
  const { lesson, steps } = read(slot).notes;
  return { name: lesson, details: ['Masteries', counted(steps.length, 'step')] };
}

export class Bench {
  #rulebook;
  #slot;
  #save;
  #notes;
  /** @type {string[]} Why each stored step that cannot be taken now is passed over. */
  skipped = [];

  /**
   * @param {Rulebook} rulebook
   * @param {Slot} slot
   */
  constructor(rulebook, slot) {
    this.#rulebook = rulebook;
    this.#slot = slot;
    ({ save: this.#save, notes: this.#notes } = read(slot));
    this.now = this.#replay();
  }

  get lesson() {
    return this.#notes.lesson;
  }

  get canUndo() {
    return this.#notes.steps.length > 0;
  }

  /** Such a table's edition is fixed, and no script can tell how it came about. */
  get startsFromSave() {
    return this.#save.length > 0;
  }

  get edition() {
    return (
      this.#notes.steps.flat().findLast((deed) => deed.kind === 'edition')?.edition ?? 'original'
    );
  }

  get flags() {
    const edition = this.edition === 'original' ? [] : [this.edition];
    return ['card-rules', ...edition, 'reasons'];
  }

  /**
   * Throws why, if the step is refused.
   * @param {Deed[]} step
   */
  take(step) {
    const isRetold = step.some(({ kind }) => kind === 'edition');
    const next = isRetold ? null : this.now.after(step);
    this.#notes.steps.push(step);
    this.now = next ?? this.#replay();
  }

  undo() {
    this.#notes.steps.pop();
    this.now = this.#replay();
  }

  /** Returns false if another tab got there first. */
  store() {
    return this.#slot.write(this.#save, this.#notes);
  }

  #replay() {
    const flags = /** @type {any} */ (this.flags);
    const start = new Situation(
      this.startsFromSave
        ? this.#rulebook.loadTable(this.#save)
        : this.#rulebook.newTable({ flags }),
    );
    start.labelNewCards();
    this.skipped = [];
    return this.#notes.steps.reduce((situation, step, index) => {
      try {
        const next = situation.after(step);
        situation.table.free();
        return next;
      } catch (error) {
        this.skipped.push(`Step ${index + 1}: ${reasonOf(error)}`);
        return situation;
      }
    }, start.after(this.#notes.layout));
  }
}
