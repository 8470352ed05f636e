// Playing a duel by keyboard.
import { CONTROLS, focus } from '../dom.js';

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Record<string, string>} The button that each key presses. */
const SHORTCUTS = {
  p: '.answers .primary',
  h: '[data-key="hint"]',
  u: '[data-key="undo"]',
  escape: '[data-key="undo"][data-half-made]',
};

/** A second press within this time was not meant for whatever the first one brought up. */
const ECHO_MS = 400;

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/**
 * The nearest control in a direction. One that is in line is preferred to one that is off it.
 * @param {HTMLElement} room
 * @param {Element} from
 * @param {[number, number]} direction
 */
function neighbour(room, from, [dx, dy]) {
  const [x, y] = centre(from);
  const controls = /** @type {HTMLElement[]} */ ([...room.querySelectorAll(CONTROLS)]);
  const ahead = controls.flatMap((control) => {
    const [cx, cy] = centre(control);
    const along = (cx - x) * dx + (cy - y) * dy;
    const across = Math.abs((cx - x) * dy + (cy - y) * dx);
    const distance = along + across * (dx ? 8 : 0.3);
    return control.checkVisibility() && along > 16 ? [{ control, distance }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.control;
}

/**
 * @param {HTMLElement} room
 * @param {AbortSignal} signal Ends the listening.
 */
export function listenToKeys(room, signal) {
  let last = { key: '', time: 0 };
  /** @param {KeyboardEvent} event */
  function press(event) {
    const { key, timeStamp, repeat, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || document.querySelector('dialog, .curtain:not([hidden])'))
      return;
    if (key in ARROWS) {
      const from = document.activeElement;
      const next =
        from?.matches(CONTROLS) && room.contains(from)
          ? neighbour(room, from, ARROWS[key])
          : /** @type {HTMLElement | null} */ (room.querySelector('.tray .card, .prompt button'));
      event.preventDefault();
      if (next) focus(next);
      next?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }
    const isEcho = repeat || (key === last.key && timeStamp - last.time < ECHO_MS);
    last = { key, time: timeStamp };
    const shortcut = SHORTCUTS[key.toLowerCase()];
    if (shortcut && !isEcho) /** @type {HTMLElement?} */ (room.querySelector(shortcut))?.click();
  }
  addEventListener('keydown', press, { signal });
}
