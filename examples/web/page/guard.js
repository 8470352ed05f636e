// Keeps the second half of a double tap, or a key that repeats, from acting on whatever the first
// half brought up. A control that may be pressed in quick succession says so with `data-repeat`,
// and then passes after any control with the same value.
import { CONTROLS } from './dom.js';

const ECHO_MS = 500;
const ECHO_PIXELS = 24;

/** @type {{time: number, x: number, y: number, group: string | null} | null} */
let last = null;
let isKeyHeld = false;

/** @param {MouseEvent} event */
function isEcho({ timeStamp, clientX, clientY, detail, target }) {
  const group = /** @type {Element} */ (target).closest(CONTROLS)?.getAttribute('data-repeat');
  // A click that a key makes has no detail, and all such clicks count as being in one place.
  const [x, y] = detail ? [clientX, clientY] : [-ECHO_PIXELS, -ECHO_PIXELS];
  const isSoon = last && (timeStamp - last.time < ECHO_MS || (isKeyHeld && !detail));
  if (last && isSoon && Math.hypot(x - last.x, y - last.y) < ECHO_PIXELS) {
    // However long the drumming goes on, it belongs to its first tap.
    last.time = timeStamp;
    return !group || group !== last.group;
  }
  last = { time: timeStamp, x, y, group: group ?? null };
  return false;
}

export function guardInput() {
  addEventListener(
    'keydown',
    ({ key, repeat }) => {
      isKeyHeld = repeat;
      if (key !== 'Enter' && key !== ' ') last = null;
    },
    { capture: true },
  );
  addEventListener(
    'click',
    (event) => {
      const control = /** @type {Element} */ (event.target).closest(CONTROLS);
      if (!control) return;
      if (!(event.isTrusted && isEcho(event)) && control.ariaDisabled !== 'true') return;
      event.preventDefault();
      event.stopPropagation();
    },
    { capture: true },
  );
}

/**
 * Disables a new control until there has been time to see it.
 * @param {HTMLElement} control
 * @param {Promise<unknown>} [visible] Settles once it shows.
 */
export function holdBack(control, visible = Promise.resolve()) {
  control.ariaDisabled = 'true';
  visible.then(() => setTimeout(() => (control.ariaDisabled = null), ECHO_MS));
  return control;
}
