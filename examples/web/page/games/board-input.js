// Turns clicks, drags and keys into a board's selections and moves.
import { focus } from '../dom.js';

/** @import {Board} from './board.js' */

const DRAG_PIXELS = 6;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {Event} event */
function squareOf({ target }) {
  return (
    /** @type {Element} */ (target).closest('[data-square]')?.getAttribute('data-square') ?? null
  );
}

/** @param {Board} board */
export function listenToBoard(board) {
  const { element } = board;
  let wasDragged = false;

  element.addEventListener('click', (event) => {
    const square = squareOf(event);
    // A drag that ends where it began is followed by a click. Enter's click has no detail.
    if (square && !(wasDragged && event.detail)) board.choose(square);
  });
  element.addEventListener('pointerdown', (event) => {
    const square = squareOf(event);
    wasDragged = false;
    if (event.button !== 0 || !square || !board.squares.get(square)?.dataset.piece) return;
    followDrag(board, square, event, () => (wasDragged = true));
  });
  element.addEventListener('pointerover', (event) => board.point(squareOf(event)));
  element.addEventListener('pointerleave', () => board.point(null));

  // A pointer gives the focus to no square, so that the arrows go on stepping through the moves.
  element.addEventListener('mousedown', (event) => {
    event.preventDefault();
    focus(element);
  });
  // The board is one stop for Tab, and the arrows move within it.
  element.addEventListener('focusin', (event) => {
    if (event.target === element) return;
    for (const square of board.squares.values()) square.tabIndex = square === event.target ? 0 : -1;
    board.point(squareOf(event));
  });
  element.addEventListener('keydown', (event) => {
    const square = squareOf(event);
    if (event.key === 'Escape') board.select(null);
    if (!square || !(event.key in ARROWS)) return;
    event.preventDefault();
    const { column, row } = board.place(square);
    const [across, down] = ARROWS[event.key];
    board.squares.get(board.squareAt(column + across, row + down) ?? '')?.focus();
  });
}

/**
 * @param {Board} board
 * @param {string} from
 * @param {PointerEvent} start
 * @param {() => void} onLift
 */
function followDrag(board, from, start, onLift) {
  const piece = /** @type {HTMLElement} */ (board.squares.get(from)?.firstElementChild);
  const listeners = new AbortController();
  let isLifted = false;

  /** @param {PointerEvent} event */
  function squareUnder({ clientX, clientY }) {
    const { left, top, width, height } = board.element.getBoundingClientRect();
    const column = Math.floor(((clientX - left) / width) * board.files);
    return board.squareAt(column, Math.floor(((clientY - top) / height) * board.ranks));
  }

  /** @param {PointerEvent} event */
  function follow(event) {
    const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
    if (!isLifted && Math.hypot(x, y) < DRAG_PIXELS) return;
    if (!isLifted) {
      isLifted = true;
      onLift();
      board.select(from);
      if (board.selected !== from) {
        listeners.abort();
        return board.hand?.tug(from);
      }
      piece.classList.add('lifted');
    }
    piece.style.translate = `${x}px ${y}px`;
    board.point(squareUnder(event));
  }

  /** @param {PointerEvent} event */
  function release(event) {
    listeners.abort();
    piece.classList.remove('lifted');
    piece.removeAttribute('style');
    const to = isLifted && event.type === 'pointerup' && squareUnder(event);
    if (to && to !== from && board.selected === from) board.hand?.move(from, to, true);
  }

  addEventListener('pointermove', follow, { signal: listeners.signal });
  addEventListener('pointerup', release, { signal: listeners.signal });
  addEventListener('pointercancel', release, { signal: listeners.signal });
}
