// The list of all that is stored, below the games of the file that was last opened.
import { ask } from '../dialog.js';
import { button, fill, fromTemplate, html, part, title } from '../dom.js';
import { summaryOfDuel } from '../duel/sitting.js';
import { download } from '../files.js';
import { Match } from '../games/match.js';
import { reasonOf } from '../notice.js';
import { Slot } from '../slot.js';
import { summaryOfTable } from '../workbench/bench.js';
import { addGame, openFile, openedFile } from './open.js';
import { faultText, summaryOfGame } from './summary.js';

/** @import {Rulebook} from '../../rulebook/index.js' */
/** @import {Child} from '../dom.js' */
/** @import {FileGame} from './open.js' */

/** A long list is shown by this many rows at a time. */
const ROWS = 50;

/**
 * @param {string} scope
 * @param {Child} heading
 * @param {Child[]} details
 * @param {Child[]} buttons
 */
function row(scope, heading, details, buttons) {
  const text = html('div', {}, heading, html('p', {}, details.filter(Boolean).join(' · ')));
  return html('li', { 'data-scope': scope }, text, buttons);
}

export class SavedList {
  element = fromTemplate('saved');
  #rulebook;
  #shown = { file: ROWS, stored: ROWS };

  /** @param {Rulebook} rulebook */
  constructor(rulebook) {
    this.#rulebook = rulebook;
    part(this.element, 'open').addEventListener('click', () => openFile(rulebook));
  }

  show() {
    const file = openedFile();
    part(this.element, 'file').hidden = !file;
    if (file) {
      fill(part(this.element, 'file-name'), `Games in ${file.name}`);
      this.#list('file', file.first(this.#shown.file + 1), (game) => this.#fileRow(game));
    }
    this.#list('stored', Slot.all(), (slot) => this.#storedRow(slot));
  }

  /**
   * @template T
   * @param {'file' | 'stored'} name
   * @param {T[]} items
   * @param {(item: T) => HTMLElement} draw
   */
  #list(name, items, draw) {
    const more = button('Show more', () => {
      this.#shown[name] += ROWS;
      this.show();
    });
    fill(
      part(this.element, `${name}-rows`),
      items.slice(0, this.#shown[name]).map(draw),
      items.length > this.#shown[name] && html('li', {}, more),
    );
  }

  /** @param {FileGame} entry */
  #fileRow({ game, error, number }) {
    if (!game) {
      const heading = html('b', { class: 'fault' }, `${number}. Cannot be read`);
      return row(`game ${number}`, heading, [error && faultText(error)], []);
    }
    const { players, details } = summaryOfGame(this.#rulebook, game);
    const open = button('Open', () => addGame(this.#rulebook, game), {
      'aria-label': `Open game ${number}`,
    });
    const heading = html('b', {}, `${number}. ${players}`);
    return row(`game ${number}`, heading, [...details, ...game.warnings().map(faultText)], [open]);
  }

  /** @param {Slot} slot */
  #storedRow(slot) {
    const time = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    const changed = slot.changed > 0 && time.format(slot.changed);
    try {
      const { name, details } = this.#summary(slot);
      const link = html('a', { href: slot.address }, name);
      return row(slot.id, link, [...details, changed], [this.#deleter(slot, name)]);
    } catch (error) {
      const name = `${title(slot.kind)}: cannot be read`;
      const rescue = button('Download', () => download(`${slot.kind}.json`, slot.text ?? ''));
      const heading = html('b', { class: 'fault' }, name);
      return row(slot.id, heading, [reasonOf(error)], [rescue, this.#deleter(slot, name)]);
    }
  }

  /** @param {Slot} slot */
  #summary(slot) {
    if (slot.kind === 'masteries') return summaryOfTable(slot);
    if (slot.kind === 'duel') return summaryOfDuel(slot);
    const { game, notes } = Match.read(this.#rulebook, slot);
    const { players, details } = summaryOfGame(this.#rulebook, game);
    game.free();
    return { name: notes.copyOf ? `Study of ${players}` : players, details };
  }

  /**
   * @param {Slot} slot
   * @param {string} name
   */
  #deleter(slot, name) {
    return button('Delete', async () => {
      if (await ask('Delete this for good?', [html('p', {}, name)], ['Delete'])) slot.remove();
      this.show();
    });
  }
}
