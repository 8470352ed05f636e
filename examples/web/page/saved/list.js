// The list of all that is stored, below the games of the files that hold several.
import { ask } from '../dialog.js';
import { button, fill, fromTemplate, html, part, title } from '../dom.js';
import { summaryOfDuel } from '../duel/sitting.js';
import { download } from '../files.js';
import { Match } from '../games/match.js';
import { faultText, reasonOf } from '../notice.js';
import { Slot } from '../slot.js';
import { summaryOfTable } from '../workbench/bench.js';
import { keptFiles, removeFile } from './game-files.js';
import { addGame, openFile } from './open.js';
import { summaryOfGame } from './summary.js';

/** @import {Rulebook} from '../../rulebook/index.js' */
/** @import {Child} from '../dom.js' */
/** @import {FileGame, GameFile} from './game-files.js' */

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
  /** @type {Map<string, number>} How many rows of each list have been asked for. */
  #shown = new Map();

  /** @param {Rulebook} rulebook */
  constructor(rulebook) {
    this.#rulebook = rulebook;
    part(this.element, 'open').addEventListener('click', () => openFile(rulebook));
  }

  async show() {
    const slots = Slot.all();
    const rows = this.#rows(
      'stored',
      (count) => slots.slice(0, count),
      (slot) => this.#storedRow(slot),
    );
    fill(part(this.element, 'stored-rows'), rows);
    const files = await keptFiles(this.#rulebook);
    fill(
      part(this.element, 'files'),
      files.map((file) => this.#filePanel(file)),
    );
  }

  /**
   * @template T
   * @param {string} list
   * @param {(count: number) => T[]} first Gives the start of the list.
   * @param {(item: T) => HTMLElement} draw
   */
  #rows(list, first, draw) {
    const shown = this.#shown.get(list) ?? ROWS;
    const items = first(shown + 1);
    const more = button('Show more', () => {
      this.#shown.set(list, shown + ROWS);
      this.show();
    });
    return [...items.slice(0, shown).map(draw), items.length > shown && html('li', {}, more)];
  }

  /** @param {GameFile} file */
  #filePanel(file) {
    const remove = button('Remove', async () => {
      const effect = html('p', {}, 'The games that you have opened from it stay.');
      if (await ask(`Remove ${file.name} from the list?`, [effect], ['Remove']))
        await removeFile(file);
      this.show();
    });
    const rows = this.#rows(
      file.id,
      (count) => file.first(count),
      (game) => this.#fileRow(game, file.name),
    );
    return html(
      'section',
      { class: 'panel', 'data-scope': file.id },
      html('header', {}, html('h2', {}, `Games in ${file.name}`), remove),
      html('ol', {}, rows),
    );
  }

  /**
   * @param {FileGame} entry
   * @param {string} file
   */
  #fileRow({ game, error, number }, file) {
    if (!game) {
      const heading = html('b', { class: 'fault' }, `${number}. Cannot be read`);
      return row(`game ${number}`, heading, [error && faultText(error)], []);
    }
    const { players, details } = summaryOfGame(this.#rulebook, game);
    const open = button('Open', () => addGame(this.#rulebook, game, file), {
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
    return {
      name: notes.copyOf ? `Study of ${players}` : players,
      details: [...details, notes.study && 'Studied', notes.file && `From ${notes.file}`],
    };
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
