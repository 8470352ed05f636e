// The mastery workbench: it keeps the table and its past, and redraws after each change.
import { button, fill, find, fromTemplate, html } from '../dom.js';
import { reasonOf } from '../notice.js';
import { recall, store } from '../storage.js';
import { playersOf, run } from './host.js';
import { LESSONS, layOut } from './lessons.js';
import { promptFor } from './prompt.js';
import { seat } from './seat.js';

/** @import {Rulebook, Table} from '../../rulebook/index.js' */
/** @import {Perform} from './host.js' */
/** @typedef {{table: Table, lesson: string}} Bench */

/** Events that are the stack's bookkeeping, which the log shows more quietly. */
const MINOR = ['pass', 'stack', 'finish', 'end-combat', 'end-turn'];

export class Workbench {
  element = fromTemplate('workbench');
  #rulebook;
  /** @type {Bench} */
  #now;
  /** @type {Bench[]} */
  #past = [];

  /** @param {Rulebook} rulebook */
  constructor(rulebook) {
    this.#rulebook = rulebook;
    const [first] = Object.keys(LESSONS);
    this.#now = recall('masteries', (save, { lesson }) => ({
      table: rulebook.loadTable(save),
      lesson: lesson && lesson in LESSONS ? lesson : first,
    })) ?? { table: layOut(rulebook, first), lesson: first };
    this.#part('undo').addEventListener('click', () => {
      this.#now = this.#past.pop() ?? this.#now;
      this.show();
    });
  }

  show() {
    const { table, lesson } = this.#now;
    store('masteries', table.save(), { lesson });
    const lessons = Object.keys(LESSONS).map((name) =>
      button(name, () => this.#advance({ table: layOut(this.#rulebook, name), lesson: name }), {
        class: 'button small',
        'aria-pressed': String(name === lesson),
      }),
    );
    const { summary, steps } = LESSONS[lesson];
    fill(this.#part('lessons'), lessons);
    fill(
      this.#part('guide'),
      html('p', {}, summary),
      html(
        'ol',
        {},
        steps.map((step) => html('li', {}, step)),
      ),
    );
    fill(
      this.#part('seats'),
      playersOf(table).map((player) => seat(table, player, this.#perform)),
    );
    fill(this.#part('prompt'), promptFor(table, this.#perform));
    fill(this.#part('refusal'));
    this.#showStack();
    this.#showLog();
    this.#part('undo').toggleAttribute('disabled', !this.#past.length);
  }

  #showStack() {
    const { table } = this.#now;
    const [stack, waiting] = [table.stack(), table.waiting()];
    const asked = table.decision()?.entry;
    const isResolving = asked && ![...stack, ...waiting].some(({ id }) => id === asked);
    /** @type {(text: string, badge: string | false) => HTMLElement} */
    const line = (text, badge) =>
      html('li', {}, badge && html('span', { class: 'badge' }, badge), text);
    fill(
      this.#part('stack'),
      isResolving ? line(table.entry(asked).text, 'resolving') : null,
      waiting.map(({ text }) => line(text, 'waiting')),
      stack.map(({ text }, index) => line(text, index === 0 && 'top')),
    );
  }

  #showLog() {
    const seen = this.#past.at(-1)?.table.events().length ?? 0;
    const lines = this.#now.table.events().map(({ kind, text }, index) =>
      html(
        'li',
        {
          class: [MINOR.includes(kind) && 'minor', index >= seen && 'fresh']
            .filter(Boolean)
            .join(' '),
        },
        text,
      ),
    );
    const log = this.#part('log');
    fill(log, lines);
    log.scrollTop = log.scrollHeight;
  }

  /**
   * Works on a copy, so that a change that is refused halfway leaves no trace.
   * @type {Perform}
   */
  #perform = (change) => {
    const table = this.#now.table.clone();
    try {
      change(table);
      run(table);
    } catch (error) {
      table.free();
      this.show();
      fill(this.#part('refusal'), html('p', { class: 'note bad' }, reasonOf(error)));
      return;
    }
    this.#advance({ ...this.#now, table });
  };

  /** @param {Bench} next */
  #advance(next) {
    this.#past.push(this.#now);
    this.#now = next;
    this.show();
  }

  /** @param {string} name */
  #part(name) {
    return find(this.element, `[data-part="${name}"]`);
  }
}
