// A stored table. It is kept as its steps, and made by taking them again. So Undo outlasts a
// reload, and the same steps can be tried under another edition or with a changed card.
import { counted } from '../dom.js';
import { reasonOf } from '../notice.js';
import { Slot } from '../slot.js';

import { Catalogue } from './catalogue.js';
import { LESSONS, layoutOf } from './lessons.js';
import { Situation } from './situation.js';

/** @import {Rulebook, TableOptions} from '../../rulebook/index.js' */
/** @import {Deed} from './situation.js' */

/**
 * @typedef {object} Notes
 * @property {string} lesson
 * @property {Deed[]} layout What the table starts with.
 * @property {Deed[][]} steps
 * @property {string} [texts] Definitions that hold from the start. Release 1.1 stored none.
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
  const notes = { lesson, layout: layoutOf(lesson), steps: [], texts: '' };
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

/** @param {Deed[][]} steps */
function editionOf(steps) {
  return steps.flat().findLast((deed) => deed.kind === 'edition')?.edition ?? 'original';
}

export class Bench {
  #rulebook;
  #catalogue;
  #slot;
  #save;
  #notes;

  /**
   * @param {Rulebook} rulebook
   * @param {Catalogue} catalogue
   * @param {string} former The cards of release 1.1. A table of that release keeps those that its
   *   steps have used, since today's would ask other questions.
   * @param {Slot} slot
   */
  constructor(rulebook, catalogue, former, slot) {
    this.#rulebook = rulebook;
    this.#slot = slot;
    ({ save: this.#save, notes: this.#notes } = read(slot));
    this.#notes.texts ??= new Catalogue(rulebook, former)
      .textsBehind(JSON.stringify(this.#notes.steps))
      .join('\n');
    this.#catalogue = this.#notes.texts ? catalogue.with(this.#notes.texts) : catalogue;
    this.now = this.#replay(this.#notes.steps);
  }

  get lesson() {
    return this.#notes.lesson;
  }

  get canUndo() {
    return this.#notes.steps.length > 0;
  }

  get edition() {
    return editionOf(this.#notes.steps);
  }

  /**
   * The situation that a step would lead to. Throws why, if the step is refused.
   * @param {Deed[]} step
   */
  preview(step) {
    const changesPast = step.some(({ kind }) => kind === 'edition' || kind === 'write');
    return changesPast ? this.#replay([...this.#notes.steps, step]) : this.now.after(step);
  }

  /** @param {Deed[]} step */
  take(step) {
    this.now = this.preview(step);
    this.#notes.steps.push(step);
  }

  undo() {
    this.now = this.#replay(this.#notes.steps.slice(0, -1));
    this.#notes.steps.pop();
  }

  /** Returns false if another tab got there first. */
  store() {
    return this.#slot.write(this.#save, this.#notes);
  }

  /** @param {Deed[][]} steps Their edition and their texts hold from the start. */
  #start(steps) {
    const texts = steps.flat().flatMap((deed) => (deed.kind === 'write' ? deed.text : []));
    const catalogue = texts.reduce((before, text) => before.with(text), this.#catalogue);
    const flags = ['reasons', editionOf(steps)].filter((flag) => flag !== 'original');
    const table = this.#save.length
      ? this.#rulebook.loadTable(this.#save)
      : this.#rulebook.newTable(/** @type {TableOptions} */ ({ flags }));
    if (!this.#save.length) table.loadMasteries(catalogue.cards);
    return new Situation(this.#rulebook, catalogue, table, !this.#save.length).after(
      this.#notes.layout,
    );
  }

  /** @param {Deed[][]} steps Those that are refused are passed over. */
  #replay(steps) {
    return steps.reduce((situation, step, index) => {
      try {
        const next = situation.after(step);
        situation.table.free();
        return next;
      } catch (error) {
        situation.skipped.push(`Step ${index + 1}: ${reasonOf(error)}`);
        return situation;
      }
    }, this.#start(steps));
  }
}
