// Shows what the search thinks: the bar beside the board, and the best lines.
import { counted, html, title } from '../dom.js';
import { otherSide } from '../games/match.js';

/** @import {Game, Line, Side} from '../../rulebook/index.js' */

const MOVES_SHOWN = 6;

/**
 * The share of the point that White can expect.
 * @param {Line} line
 * @param {Side} turn
 */
export function whiteShare({ expected }, turn) {
  return turn === 'white' ? expected : 1 - expected;
}

/**
 * @param {HTMLElement} bar
 * @param {number} share White's.
 * @param {Side} bottom
 */
export function showBalance(bar, share, bottom) {
  const percent = Math.round(share * 100);
  bar.style.setProperty('--share', `${percent}%`);
  bar.dataset.bottom = bottom;
  bar.ariaValueNow = String(percent);
}

/**
 * @param {Line} line
 * @param {Side} turn
 */
function verdict({ mate, expected }, turn) {
  const leader = title((mate || expected - 0.5) > 0 ? turn : otherSide(turn));
  if (mate) return `${leader} wins in ${Math.ceil(Math.abs(mate) / 2)}`;
  const percent = Math.round(Math.max(expected, 1 - expected) * 100);
  return percent === 50 ? 'Level' : `${leader} ${percent}%`;
}

/**
 * A line's moves as a record has them. Sashay's are that already, and may run past the game's end.
 * @param {Game} view
 * @param {string[]} moves
 */
function notation(view, moves) {
  if (view.system === 'sashay') return moves;
  const game = view.clone();
  const played = moves.map((move) => game.play(move).notation);
  game.free();
  return played;
}

/**
 * @param {Game} view
 * @param {Line[]} lines
 * @param {boolean} isDone
 */
export function lineList(view, lines, isDone) {
  const items = lines.map((line) =>
    html(
      'li',
      {},
      html('b', {}, verdict(line, view.turn)),
      ` ${notation(view, line.moves.slice(0, MOVES_SHOWN)).join(' ')}`,
    ),
  );
  // A screen reader waits for the last of the lists.
  return [
    html('ol', { class: 'best', 'aria-label': 'Best lines', 'aria-busy': String(!isDone) }, items),
    html('small', {}, `Looking ${counted(lines[0].depth, 'move')} ahead${isDone ? '.' : '…'}`),
  ];
}
