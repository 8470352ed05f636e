// The screen between two people's turns. The board behind it is a spectator's.
import { PRIMARY, button, fill, focus, html, picture, title } from '../dom.js';
import { holdBack } from '../guard.js';
import { otherSide } from './match.js';

/** @import {Side} from '../../rulebook/index.js' */
/** @import {Stage} from './stage.js' */

/**
 * Its button works only once it has been in plain sight for a moment, and is never given the
 * focus. So no tap or key that was meant for something else can lift it.
 * @param {Stage} stage
 * @param {Side | null} next Who is to take the screen; null to open the curtain.
 * @param {(side: Side) => void} lift
 */
export function drawCurtain(stage, next, lift) {
  const element = stage.part('curtain');
  const hadFocus = stage.board.element.contains(document.activeElement);
  element.hidden = !next;
  stage.board.element.inert = !!next;
  if (!next) return fill(element);

  const [name, other] = [title(next), title(otherSide(next))];
  const fallen = Promise.allSettled(element.getAnimations().map(({ finished }) => finished));
  // Replaced at one go, so that the focus cannot pass from the old button to the new.
  fill(element);
  fill(
    element,
    picture('Master', next),
    html('h2', {}, `Pass to ${name}`),
    html('p', {}, `${other}, look away: the next screen shows ${name}’s Spy.`),
    holdBack(
      button(`I am ${name}`, () => lift(next), PRIMARY),
      fallen,
    ),
  );
  if (hadFocus) focus(element);
}
