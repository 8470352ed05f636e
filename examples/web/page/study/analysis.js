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
 * The start of a line. In Sashay the search may not know a Spy, and so may look past the game's end.
 * @param {Game} position
 * @param {Line} line
 */
function firstMoves(position, { moves }) {
  const game = position.clone();
  const played = moves
    .slice(0, MOVES_SHOWN)
    .flatMap((move) => (game.outcome ? [] : game.play(move)));
  game.free();
  return played;
}

/**
 * @param {Game} position
 * @param {Line[]} lines
 * @param {boolean} isDone
 * @param {(moves: string[]) => void} follow
 */
export function lineList(position, lines, isDone, follow) {
  const items = lines.map((line, index) => {
    if (line.move === 'accept')
      return html(
        'li',
        {},
        html('p', {}, html('b', {}, 'Draw'), ` ${title(position.turn)} accepts`),
      );
    const moves = firstMoves(position, line);
    const click = () => follow(moves.map(({ move }) => move));
    const control = html(
      'button',
      { type: 'button', class: 'move', 'data-key': `line ${index}`, click },
      html('b', {}, verdict(line, position.turn)),
      ` ${moves.map(({ notation }) => notation).join(' ')}`,
    );
    return html('li', {}, control);
  });
  const depth = counted(Math.ceil(lines[0].depth / 2), 'move');
  // A screen reader waits for the last of the lists.
  return [
    html('ol', { class: 'best', 'aria-label': 'Best lines', 'aria-busy': String(!isDone) }, items),
    html('small', {}, `Looking ${depth} ahead${isDone ? '.' : '…'}`),
  ];
}
