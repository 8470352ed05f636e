// The moves that need a word with the player before they are played.
import { ask } from '../dialog.js';
import { html } from '../dom.js';
import { victimsOf } from './match.js';

/** @import {Game} from '../../rulebook/index.js' */

/**
 * @param {Game} view The mover's.
 * @param {string} text The move. If it is illegal this throws why.
 * @returns {Promise<string | null>} The move to play, if any.
 */
export async function confirmMove(view, text) {
  const move = view.check(text);
  if (
    victimsOf(move, view.pieces()).some(({ name, side }) => name === 'Spy' && side === move.side)
  ) {
    const warning = html('p', {}, 'This move leaves your Spy with no open side.');
    return (await ask('Capture your own Spy?', [warning], ['Move anyway'])) && text;
  }
  if (!move.flags.includes('repeats')) return text;
  const offer = html(
    'p',
    {},
    'This move brings back an earlier position, so you may request a draw with it. Your opponent must then accept, or stop repeating.',
  );
  const reply = await ask('A repetition', [offer], ['Just move', 'Request a draw']);
  return reply && (reply.answer === 'Request a draw' ? `${text}=` : text);
}
