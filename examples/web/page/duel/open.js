// Opening a duel's save, from this page or from the terminal.
import { ask } from '../dialog.js';
import { choices } from '../dom.js';
import { unlessRefused, warn } from '../notice.js';
import { levelField, stopsField } from './sheets.js';
import { Sitting } from './sitting.js';

/** @import {Duel, Rulebook} from '../../rulebook/index.js' */

/** @type {[bot: string, label: string][]} */
const SEATS = [
  ['0', 'Two people'],
  ['2', 'Player 1, against a bot'],
  ['1', 'Player 2, against a bot'],
];

/**
 * @param {Rulebook} rulebook
 * @param {Uint8Array} bytes
 * @returns {Duel | null} Null if the bytes are something else, which the games' reader will name.
 */
export function duelIn(rulebook, bytes) {
  return unlessRefused(() => rulebook.loadDuel(bytes));
}

/**
 * Asks who plays a duel, adds it to the list and goes to it.
 * @param {Rulebook} rulebook
 * @param {Duel} duel
 * @param {string} file The file's name.
 */
export async function addDuel(rulebook, duel, file) {
  if (duel.viewer !== 'referee') {
    warn(`Cannot open ${file}. It is one viewer’s view, and play needs the hidden cards too.`);
    return duel.free();
  }
  const body = [
    choices('Go on as', 'bot', SEATS, '0'),
    levelField(rulebook, 'easy'),
    stopsField(true),
  ];
  const reply = await ask(`The duel in ${file}`, body, ['Open']);
  if (!reply) return duel.free();
  const { bot, level, stops } = reply.fields;
  const chosen = { bot: Number(bot), level, titles: [], file, stops };
  location.hash = (await Sitting.add(duel, chosen)).address;
}
