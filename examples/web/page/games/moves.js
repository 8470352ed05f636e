// The list of moves, and the buttons that step through it.
import { button, find, html } from '../dom.js';

/** @import {Game, GameNode} from '../../rulebook/index.js' */

/** The keys that press the stepper's buttons, in their order. */
const STEP_KEYS = ['Home', 'ArrowLeft', 'ArrowRight', 'End'];

/** @param {GameNode} node One that has a move. */
export function numbered({ moveNumber, move }) {
  return `${moveNumber}${move?.side === 'white' ? '.' : '…'} ${move?.notation}`;
}

/**
 * How many moves some plies make, as a record numbers them: White's and Black's share a number.
 * @param {Game} game
 * @param {number} plies Counted from its start.
 */
export function moveCount(game, plies = game.plies) {
  return plies && game.node(plies).moveNumber - game.firstMoveNumber + 1;
}

/**
 * @param {Game} game
 * @param {number} shown How many of its moves the board shows.
 * @param {(ply: number) => void} go
 */
export function moveList(game, shown, go) {
  const moves = game.history();
  const cells = moves.map((move, index) =>
    button(move.notation, () => go(index + 1), {
      class: move.captured.length ? 'move capture' : 'move',
      'aria-current': index + 1 === shown && 'step',
      'aria-label': numbered(game.node(index + 1)),
    }),
  );
  const padded =
    moves[0]?.side === 'black' ? [html('span', { class: 'move' }, '…'), ...cells] : cells;
  return padded.flatMap((cell, index) =>
    index % 2
      ? []
      : html('li', { 'data-number': game.firstMoveNumber + index / 2 }, cell, padded[index + 1]),
  );
}

/** @param {HTMLElement} list */
export function scrollToCurrent(list) {
  list.scrollTop = (find(list, '[aria-current]')?.offsetTop ?? 0) - list.clientHeight / 2;
}

/**
 * @param {[first: number, previous: number, next: number, last: number]} targets
 * @param {number} shown
 * @param {(node: number) => void} go
 */
export function stepper(targets, shown, go) {
  const labels = ['First position', 'Previous move', 'Next move', 'Latest position'];
  return targets.map((target, index) =>
    button('«‹›»'[index], () => go(target), {
      class: 'button step',
      'aria-label': labels[index],
      'data-repeat': 'step',
      'aria-keyshortcuts': STEP_KEYS[index],
      title: labels[index],
      disabled: target === shown,
    }),
  );
}

/**
 * Presses the stepper's button for a key, unless the key means something where the focus is.
 * @param {KeyboardEvent} event
 */
export function stepByKey(event) {
  const { key, target, altKey, ctrlKey, metaKey, shiftKey, defaultPrevented } = event;
  if (!STEP_KEYS.includes(key) || altKey || ctrlKey || metaKey || shiftKey) return;
  if (defaultPrevented || /** @type {Element} */ (target).closest('dialog, input, textarea'))
    return;
  const step = find(document, `.step[aria-keyshortcuts="${key}"]`);
  if (!step) return;
  event.preventDefault();
  step.click();
}
