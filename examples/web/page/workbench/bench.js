// A stored table. Its state is stored, so that no later change to a rule or a card alters it. Its
// steps are stored too, and are taken again for Undo, another edition or a changed card.
import { counted } from '../dom.js';
import { Refusal, reasonOf } from '../notice.js';
import { Slot } from '../slot.js';
import { Catalogue } from './catalogue.js';
import { cutShort, editionOf, isAct, isSetting, stepsOf, textsOf } from './history.js';
import { LESSONS, layoutOf } from './lessons.js';
import { Situation } from './situation.js';

/** @import {Rulebook, TableOptions} from '../../rulebook/index.js' */
/** @import {Deed, State} from './situation.js' */

/**
 * @typedef {object} Draft A card's text that was typed, and is not in use.
 * @property {string} name The card that it is to change; empty for a new one.
 * @property {string} text
 */

/**
 * @typedef {object} Notes
 * @property {string} lesson
 * @property {Deed[]} layout What the table starts with.
 * @property {Deed[][]} steps The entries of its history.
 * @property {Deed[][]} aside The steps that were set aside before the first entry.
 * @property {Draft[]} drafts The latest last.
 * @property {string[]} [texts] The definitions of the printed cards that it has used, as they were
 *   then. Release 1.1 stored none.
 * @property {State} [state] Release 1.1 stored none, and neither does a table as it starts.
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
 * @param {object} stored
 * @returns {Notes}
 */
function notesOf(stored) {
  return { lesson: 'Table', layout: [], steps: [], aside: [], drafts: [], ...stored };
}

/**
 * Gives a slot with a lesson's table as it starts. One that nobody has touched is used again, and
 * is not written to, since it may be the one that is on show.
 * @param {string} [lesson]
 */
export function addTable(lesson = Object.keys(LESSONS)[0]) {
  const layout = layoutOf(lesson);
  const untouched = Slot.all().find((slot) => {
    const { steps, aside, drafts, layout: laidOut } = notesOf(slot.notes);
    return (
      !steps.length &&
      !aside.length &&
      !drafts.length &&
      JSON.stringify(laidOut) === JSON.stringify(layout)
    );
  });
  if (untouched) return untouched;
  const slot = new Slot('masteries');
  slot.write(new Uint8Array(), { lesson, layout, texts: [] });
  return slot;
}

/** @param {Slot} slot */
export function summaryOfTable(slot) {
  const notes = notesOf(slot.read().notes);
  const { taken, aside } = stepsOf(notes);
  return {
    name: notes.lesson,
    details: [
      'Masteries',
      counted(taken.length, 'step'),
      aside.length > 0 && `${aside.length} set aside`,
    ],
  };
}

export class Bench {
  #rulebook;
  /** The printed cards, as this table knows them. */
  #printed;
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
    const { save, notes: stored } = slot.read();
    const notes = notesOf(stored);
    this.#rulebook = rulebook;
    this.#slot = slot;
    this.#save = save;
    this.#notes = notes;
    notes.texts ??= new Catalogue(rulebook, former).textsBehind(JSON.stringify(notes.steps));
    this.#printed = catalogue.keeping(notes.texts);
    this.now = notes.state
      ? Situation.restore(rulebook, this.#catalogueFor(notes.steps), notes.state, !save.length)
      : this.#catchUp();
  }

  get lesson() {
    return this.#notes.lesson;
  }

  /** Whether it was stored as steps alone, so that today's rules have decided how it stands. */
  get isRebuilt() {
    return !this.#notes.state && this.canUndo;
  }

  get canUndo() {
    return this.#notes.steps.length > 0;
  }

  get edition() {
    return editionOf(this.#notes.steps);
  }

  get drafts() {
    return this.#notes.drafts;
  }

  /** The steps from the first that no longer fitted. */
  get aside() {
    return stepsOf(this.#notes).aside;
  }

  /** Why the first of the steps that are set aside cannot be taken now, or null if it can. */
  get hindrance() {
    return this.#follow(this.now.copy(), this.aside.slice(0, 1)).reason;
  }

  /**
   * The situation that a step would lead to, and its entry. Throws why, if the step is refused.
   * @param {Deed[]} step
   */
  preview(step) {
    const [settings, acts] = [step.filter(isSetting), step.filter(isAct)];
    /** @type {Deed[]} */
    const entry = [...settings];
    let situation = this.now;
    if (settings.length) {
      const { steps } = this.#notes;
      const { taken, aside } = stepsOf(this.#notes);
      // The steps that are set aside get another try, unless the table has gone another way since.
      const all = steps.at(-1)?.some(isAct) ? taken : [...taken, ...aside];
      const replay = this.#follow(this.#start([...steps, settings]), all);
      situation = replay.situation;
      entry.push({ kind: 'split', taken: replay.count });
    }
    if (!acts.length) return { situation, entry };
    return { situation: situation.after(acts), entry: [...entry, situation.context(), ...acts] };
  }

  /** @param {Deed[]} step */
  take(step) {
    const { situation, entry } = this.preview(step);
    this.now = situation;
    this.#notes.steps.push(entry);
  }

  /**
   * Takes the steps that are set aside, for as long as they fit.
   * @param {number} [skipped] How many of them to discard first.
   */
  resume(skipped = 0) {
    const { taken, aside } = stepsOf(this.#notes);
    const { situation, count, reason } = this.#follow(this.now.copy(), aside.slice(skipped));
    if (reason && !count && !skipped) throw new Refusal(reason);
    this.now = situation;
    this.#notes.steps.push([
      { kind: 'discard', count: skipped },
      { kind: 'split', taken: taken.length + count },
    ]);
  }

  /** A text that is taken back becomes a draft again. */
  undo() {
    const texts = textsOf(this.#notes.steps.splice(-1));
    this.now = this.#catchUp();
    const { catalogue } = this.now;
    for (const text of texts) {
      const name = catalogue.namesIn(text).find((each) => catalogue.text(each));
      this.drafts.push({ name: name ?? '', text });
    }
  }

  /** Returns false if another tab got there first. */
  store() {
    const notes = this.#notes;
    notes.texts = this.#printed.textsBehind(
      JSON.stringify([notes.layout, notes.steps, notes.aside]),
    );
    notes.state = this.now.state();
    return this.#slot.write(this.#save, notes);
  }

  /** @param {Deed[][]} steps */
  #catalogueFor(steps) {
    return textsOf(steps).reduce((before, text) => before.with(text), this.#printed);
  }

  /** @param {Deed[][]} steps Their edition and their texts hold from the start. */
  #start(steps) {
    const catalogue = this.#catalogueFor(steps);
    const flags = ['reasons', editionOf(steps)].filter((flag) => flag !== 'original');
    const table = this.#save.length
      ? this.#rulebook.loadTable(this.#save)
      : this.#rulebook.newTable(/** @type {TableOptions} */ ({ flags }));
    if (!this.#save.length) table.loadMasteries(catalogue.cards);
    return new Situation(this.#rulebook, catalogue, table, !this.#save.length).after(
      this.#notes.layout,
    );
  }

  /** Makes the table from its history. If the rules have changed since, that may be cut short. */
  #catchUp() {
    const notes = this.#notes;
    const { situation, count, reason } = this.#follow(
      this.#start(notes.steps),
      stepsOf(notes).taken,
    );
    if (reason) Object.assign(notes, cutShort(notes, count));
    return situation;
  }

  /**
   * Takes steps again, and stops at the first that does not fit. A step of release 1.1 is given its
   * context here.
   * @param {Situation} situation Its table is used up.
   * @param {Deed[][]} steps
   */
  #follow(situation, steps) {
    for (const [count, step] of steps.entries()) {
      try {
        const hasContext = step.some(({ kind }) => kind === 'context');
        if (!hasContext) situation.requireLikely(step);
        const next = situation.after(step.filter(isAct));
        if (!hasContext) step.unshift(situation.context());
        situation.table.free();
        situation = next;
      } catch (error) {
        return { situation, count, reason: reasonOf(error) };
      }
    }
    return { situation, count: steps.length, reason: null };
  }
}
