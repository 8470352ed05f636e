// The screen between two people's turns, in any game with secrets. What lies behind it is drawn
// from a spectator's view.
import { PRIMARY, button, fill, focus, html, picture } from './dom.js';
import { holdBack } from './guard.js';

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
