// The mastery workbench: it passes each step to the bench, and redraws.
import { pick } from '../dialog.js';
import { button, fill, find, focus, fromTemplate, html, note, part } from '../dom.js';

import { download } from '../files.js';
import { holdBack } from '../guard.js';
import { reasonOf } from '../notice.js';
import { asideNotice } from './aside.js';
import { EDITIONS, addTable } from './bench.js';
import { askForCommand, editCard } from './card-editor.js';
import { pickCard } from './card-picker.js';
import { PLAYERS } from './host.js';
import { LESSONS } from './lessons.js';
import { logLines, stackLines } from './log.js';
import { promptFor } from './prompt.js';

import { scriptOf } from './script.js';
import { seat } from './seat.js';
import { command } from './situation.js';

/** @import {Rulebook} from '../../rulebook/index.js' */
/** @import {Slot} from '../slot.js' */
/** @import {Bench} from './bench.js' */
/** @import {Deed, Situation, Take} from './situation.js' */

/**
 * @typedef {object} Desk What the parts of the workbench show, and can do.
 * @property {Situation} situation
 * @property {Take} take
 * @property {(player: number) => void} addCard
 * @property {(name: string) => void} rewrite Opens the editor on a definition.
 */

export class Workbench {
  element = fromTemplate('workbench');
  #rulebook;
  #bench;

  /**
   * @param {Bench} bench
   * @param {Rulebook} rulebook
   * @param {Slot} slot
   */
  constructor(bench, rulebook, slot) {
    this.slot = slot;
    this.#rulebook = rulebook;
    this.#bench = bench;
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
    const { now, canUndo, edition } = this.#bench;
    const small = { class: 'button small' };
    const needsTexts = { ...small, disabled: !now.runsTexts };
    fill(
      this.#part('tools'),
      button(`Rules: ${EDITIONS[edition].name}`, () => this.#chooseEdition(), {
        ...needsTexts,
        'data-key': 'edition',
      }),
      button('Give a command…', () => this.#giveCommand(), small),
      button('Save as a script', () => download('situation.txt', scriptOf(now)), needsTexts),
      !now.runsTexts &&
        html(
          'small',
          {},
          'This table is from release 1.0. For cards, editions and scripts, start another.',
        ),
    );
    /** @type {Desk} */
    const desk = {
      situation: now,
      take: this.#take,
      addCard: (player) => this.#addCard(player),
      rewrite: (name) => this.#write(name, (text) => [{ kind: 'write', text }]),
    };
    fill(
      this.#part('seats'),
      PLAYERS.map((player) => seat(desk, player)),
    );
    const { heading, body, replies } = promptFor(now.table, this.#take);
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
    const rebuilt = 'These steps are from release 1.1. Today’s rules may give them other results.';
    fill(this.#part('refusal'), this.#bench.isRebuilt && note(rebuilt));
    fill(
      this.#part('aside'),
      asideNotice(this.#bench, (skipped) => this.#change(() => this.#bench.resume(skipped))),
    );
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
      [html('p', {}, 'The steps so far are taken again under it, for as long as they fit.')],
    );
    if (edition && edition !== this.#bench.edition) this.#take({ kind: 'edition', edition });
  }

  async #giveCommand() {
    const reply = await askForCommand(this.#rulebook, (text) =>
      this.#bench.preview([command(text)]),
    );
    if (reply) this.#take(command(reply.fields.command.trim()));
  }

  /** @param {number} player */
  async #addCard(player) {
    const { catalogue } = this.#bench.now;
    const choice = await pickCard(catalogue, player);
    if (!choice) return;
    const { name, zone } = choice;
    if (name) return this.#take({ kind: 'card', player, zone, name });
    await this.#write('', (text) => {
      const { masteries } = catalogue.with(text);
      const card = catalogue.namesIn(text).find((each) => !masteries.includes(each));
      /** @type {Deed} */
      const write = { kind: 'write', text };
      return card ? [write, { kind: 'card', player, zone, name: card }] : [write];
    });
  }

  /**
   * @param {string} name The card to change; empty for a new one.
   * @param {(text: string) => Deed[]} stepFor
   */
  async #write(name, stepFor) {
    const step = await editCard(this.#rulebook, this.#bench, name, stepFor);
    if (step) this.#take(...step);
  }

  /** @param {string} name */
  #part(name) {
    return part(this.element, name);
  }
}
