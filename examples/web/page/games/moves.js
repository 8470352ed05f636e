// The list of moves, and the buttons that step through it.
import { button, find, html } from '../dom.js';

/** @import {Game} from '../../rulebook/index.js' */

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
      'aria-label': `${index + 1}: ${move.notation}`,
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
      title: labels[index],
      disabled: target === shown,
    }),
  );
}
