// The screen between two people's turns. The board behind it is a spectator's.
import { PRIMARY, button, fill, focus, html, picture, title } from '../dom.js';
import { holdBack } from '../guard.js';
import { otherSide } from './match.js';

/** @import {Side} from '../../rulebook/index.js' */
/** @import {Stage} from './stage.js' */

/**
 * Its button works only once it has been in plain sight for a moment, and is never given the
 * focus. So no tap or key that was meant for something else can lift it.
 * @param {HTMLElement} curtain
 * @param {HTMLElement | SVGElement} covered
 * @param {{name: string, side: string, warning: string, lift: () => void} | null} next Who is to
 *   take the screen; null to open the curtain.
 */
export function coverFor(curtain, covered, next) {
  const hadFocus = covered.contains(document.activeElement);
  curtain.hidden = !next;
  covered.toggleAttribute('inert', !!next);
  if (!next) return fill(curtain);

  const fallen = Promise.allSettled(curtain.getAnimations().map(({ finished }) => finished));
  // Replaced at one go, so that the focus cannot pass from the old button to the new.
  fill(curtain);
  fill(
    curtain,
    picture('Master', next.side),
    html('h2', {}, `Pass to ${next.name}`),
    html('p', {}, next.warning),
    holdBack(button(`I am ${next.name}`, next.lift, PRIMARY), fallen),
  );
  if (hadFocus) focus(curtain);
}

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
