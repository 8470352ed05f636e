// The curtain over a board, which keeps each side's Spy from the other.
import { coverFor } from '../curtain.js';
import { title } from '../dom.js';
import { otherSide } from './match.js';

/** @import {Side} from '../../rulebook/index.js' */
/** @import {Stage} from './stage.js' */

/**
 * @param {Stage} stage
 * @param {Side | null} side Who is to take the screen; null to open the curtain.
 * @param {(side: Side) => void} lift
 */
export function drawCurtain(stage, side, lift) {
  const next = side && {
    name: title(side),
    side,
    warning: `${title(otherSide(side))}, look away: the next screen shows ${title(side)}’s Spy.`,
    lift: () => lift(side),
  };
  coverFor(stage.part('curtain'), stage.board.element, next);
}
