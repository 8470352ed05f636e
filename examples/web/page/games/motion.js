// Animates a move on a board that already shows its result, so nothing has to wait for it.
import { pieceElement } from './board.js';
import { victimsOf } from './moment.js';

/** @import {Move, Piece} from '../../rulebook/index.js' */
/** @import {Board} from './board.js' */

const START_MS = 120;
const STEP_MS = 150;
const CAPTURE_MS = 450;

/**
 * @param {Board} board
 * @param {Move} move
 * @param {Piece[]} before The pieces before the move.
 * @param {boolean} dragged The player has carried the piece there already.
 */
export async function animateMove(board, move, before, dragged) {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) return;
  const { path, kind } = move;
  const duration = dragged && kind !== 'waltz' ? 0 : START_MS + STEP_MS * (path.length - 1);
  const animations = victimsOf(move, before).map((piece) => capture(board, piece, duration));
  animations.push(travel(board, path, duration));
  if (kind === 'pirouette') animations.push(travel(board, path.toReversed(), duration));
  await Promise.all(animations);
}

/**
 * @param {Board} board
 * @param {string[]} path
 * @param {number} duration
 */
async function travel(board, path, duration) {
  const last = path[path.length - 1];
  const end = board.place(last);
  const frames = path
    .map((square) => board.place(square))
    .map(({ column, row }) => ({
      translate: `${(column - end.column) * 100}% ${(row - end.row) * 100}%`,
      zIndex: 4,
      easing: 'ease-in-out',
    }));
  await board.squares.get(last)?.firstElementChild?.animate(frames, duration).finished;
}

/**
 * @param {Board} board
 * @param {Piece} piece
 * @param {number} delay
 */
async function capture(board, piece, delay) {
  const ghost = pieceElement(piece);
  ghost.classList.add('ghost');
  board.squares.get(piece.square)?.append(ghost);
  const frames = { opacity: [1, 1, 0], scale: [1, 1.2, 0.3], rotate: ['0deg', '-8deg', '40deg'] };
  await ghost.animate(frames, { delay, duration: CAPTURE_MS, fill: 'forwards' }).finished;
  ghost.remove();
}
