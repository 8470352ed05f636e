// The mastery workbench: it passes each step to the bench, and redraws.
import { pick } from '../dialog.js';
import { button, counted, fill, find, focus, fromTemplate, html, note, part } from '../dom.js';

import { holdBack } from '../guard.js';
import { reasonOf } from '../notice.js';
import { Bench, EDITIONS, addTable } from './bench.js';
import { PLAYERS } from './host.js';
import { LESSONS } from './lessons.js';
import { logLines, stackLines } from './log.js';
import { promptFor } from './prompt.js';

import { seat } from './seat.js';

/** @import {Rulebook} from '../../rulebook/index.js' */
/** @import {Slot} from '../slot.js' */
/** @import {Take} from './deeds.js' */

export class Workbench {
  element = fromTemplate('workbench');
  #bench;

  /**
   * @param {Rulebook} rulebook
   * @param {Slot} slot
   */
  constructor(rulebook, slot) {
    this.slot = slot;
    this.#bench = new Bench(rulebook, slot);
    const lesson = LESSONS[this.#bench.lesson];
    // On a phone it would push the cards out of sight.
    this.#part('lesson').toggleAttribute('open', innerWidth >= 720 && innerHeight >= 520);
    fill(
      this.#part('lessons'),
      Object.keys(LESSONS).map((name) =>
        button(name, () => (location.hash = addTable(name).address), {
          class: 'button small',
          'aria-pressed': String(name === this.#bench.lesson),
        }),
      ),
    );
    fill(
      this.#part('guide'),
      html('p', {}, lesson?.summary),
      html(
        'ol',
        {},
        lesson?.steps.map((step) => html('li', {}, step)),
      ),
    );
  }

  show() {
    const { now, canUndo, edition, startsFromSave, skipped } = this.#bench;
    fill(
      this.#part('tools'),
      button(`Rules: ${EDITIONS[edition].name}`, () => this.#chooseEdition(), {
        'data-key': 'edition',
        disabled: startsFromSave,
      }),

      startsFromSave &&
        html('small', {}, 'This table was stored without its steps, so it has no other edition.'),
    );
    fill(
      this.#part('seats'),
      PLAYERS.map((player) => seat(now, player, this.#take)),
    );
    const { heading, body, replies } = promptFor(now, this.#take);
    fill(this.#part('heading'), heading);
    fill(this.#part('question'), body);
    fill(this.#part('replies'), replies);
    fill(
      this.#part('undo'),
      button('Undo', () => this.#change(() => this.#bench.undo()), {
        disabled: !canUndo,
        'data-repeat': 'undo',
      }),
    );
    const skips = `${counted(skipped.length, 'step')} cannot be taken now. ${skipped[0]}`;
    fill(this.#part('refusal'), skipped.length > 0 && note(skips, 'warning'));
    fill(this.#part('stack'), stackLines(now.table));
    fill(this.#part('log'), logLines(now));
    this.#part('log').scrollTop = this.#part('log').scrollHeight;
  }

  /** @type {Take} */
  #take = (...step) => {
    const hadFocus = document.activeElement;
    if (!this.#change(() => this.#bench.take(step))) return;
    const replies = this.#part('replies');
    for (const reply of replies.querySelectorAll('button')) holdBack(reply);
    // A question has no main button: there the focus waits, one Tab before the answers.
    const { table } = this.#bench.now;
    const isWaiting = table.stop().kind !== 'idle' || table.attack();
    const isLost = document.activeElement?.matches('body, [tabindex="-1"]');
    if (isWaiting || isLost || hadFocus?.closest('.prompt'))
      focus(find(replies, '.primary') ?? this.#part('question'));
  };

  /** @param {() => void} change */
  #change(change) {
    try {
      change();
    } catch (error) {
      fill(this.#part('refusal'), note(reasonOf(error), 'bad'));
      this.#part('message').scrollTop = 0;
      return false;
    }
    if (!this.#bench.store()) return false;
    this.show();
    return true;
  }

  async #chooseEdition() {
    const edition = await pick(
      'Which edition of the rules?',
      Object.entries(EDITIONS).map(([flag, { name, detail }]) => [name, flag, detail]),
      html('p', {}, 'The steps so far are taken again under it.'),
    );
    if (edition && edition !== this.#bench.edition) this.#take({ kind: 'edition', edition });
  }

  /** @param {string} name */
  #part(name) {
    return part(this.element, name);
  }
}
