// The steps that need a word with the player before they are taken.
import { ask } from '../dialog.js';
import { html, title } from '../dom.js';
import { SIDES } from './match.js';
import { victimsOf } from './moment.js';

/** @import {Game, Move, Side} from '../../rulebook/index.js' */
/** @import {Match} from './match.js' */

/**
 * What a move that captures the mover's own Spy would lead to; null if there is nothing to fear.
 * @param {Game} view
 * @param {Move} move
 */
function ownSpyWarning(view, move) {
  const victims = victimsOf(move, view.pieces(view.viewer));
  const spy = victims.find(({ name, side }) => name === 'Spy' && side === move.side);
  if (!spy) return null;
  const hasArrived = Number(spy.square[1]) === (spy.side === 'white' ? view.ranks : 1);
  if (hasArrived && !view.options.arrival) return null;
  const mayTakeBoth = victims.some(({ name, side }) => side !== move.side && name !== 'Master');
  const unless =
    mayTakeBoth && view.options['both-spies'] ? ', unless the other Spy falls too' : '';
  return `This move leaves your Spy with no open side. It is captured, and you lose${unless}.`;
}

/**
 * @param {Game} view The mover's.
 * @param {string} text The move. If it is illegal this throws why.
 * @returns {Promise<string | null>} The move to play, if any.
 */
export async function confirmMove(view, text) {
  const move = view.check(text);
  const warning = ownSpyWarning(view, move);
  if (warning)
    return (await ask('Capture your own Spy?', [html('p', {}, warning)], ['Move anyway'])) && text;
  if (!move.flags.includes('repeats')) return text;
  const offer = html(
    'p',
    {},
    'This move brings back an earlier position, so you may request a draw with it. Your opponent must then accept, or stop repeating.',
  );
  const reply = await ask('A repetition', [offer], ['Just move', 'Request a draw']);
  return reply && (reply.answer === 'Request a draw' ? `${text}=` : text);
}

/**
 * @param {Match} match
 * @param {Game} undone The game as it would be.
 */
export async function confirmUndo({ game, notes, hasSecrets }, undone) {
  const isAnnotated = Array.from({ length: game.plies - undone.plies }, (_, back) =>
    game.node(game.plies - back),
  ).some(
    ({ comment, commentBefore, glyphs, alternative }) =>
      comment || commentBefore || glyphs.length || alternative !== null,
  );
  // A study has its own copy of the record's annotations, unless they were hidden with a Spy.
  const areKept = notes.study && !hasSecrets;
  const costs = [
    game.system === 'sashay' &&
      game.outcome &&
      'The end has shown both Spies, so the game would go on with both in sight.',
    isAnnotated && !areKept && 'The comments and variations of the move go with it.',
  ].filter(Boolean);
  const lines = costs.map((cost) => html('p', {}, cost));
  return !costs.length || !!(await ask('Take it back?', lines, ['Undo anyway']));
}

/**
 * Asks which of two people is speaking, since either may at any time.
 * @param {string} question
 * @param {string} verb
 * @returns {Promise<Side | undefined>}
 */
export async function whichSide(question, verb) {
  const buttons = SIDES.map((side) =>
    html('button', { class: 'button', value: side }, `${title(side)} ${verb}`),
  );
  const reply = await ask(question, [html('div', { class: 'menu' }, buttons)], []);
  return SIDES.find((side) => side === reply?.answer);
}
