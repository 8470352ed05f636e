// Reading a card by holding it, or by a right-click. A hold is timed here, since not every browser
// on a touch screen makes a `contextmenu` event of it.

const HOLD_MS = 450;

/** A finger that moves further than this is scrolling. */
const DRIFT_PIXELS = 10;

/** @param {Event} event */
function cardUnder({ target }) {
  return Number(/** @type {Element} */ (target).closest('.card')?.getAttribute('data-key') ?? 0);
}

/**
 * @param {HTMLElement} room
 * @param {(card: number) => void} read Opens a dialog.
 * @param {AbortSignal} signal Ends the listening.
 */
export function listenToHolds(room, read, signal) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let start = { x: 0, y: 0 };
  /** The finger that opened the dialog must not press anything in it as it lifts. */
  let isSpent = false;

  const cancel = () => clearTimeout(timer);

  /** @param {number} card */
  function open(card) {
    cancel();
    if (!isSpent) read(card);
    isSpent = true;
  }

  /** @param {PointerEvent} event */
  function begin(event) {
    const card = cardUnder(event);
    start = { x: event.x, y: event.y };
    if (card && event.pointerType !== 'mouse') timer = setTimeout(open, HOLD_MS, card);
  }

  /** @param {PointerEvent} event */
  function follow({ x, y }) {
    if (Math.hypot(x - start.x, y - start.y) > DRIFT_PIXELS) cancel();
  }

  /** @param {Event} event */
  function askForMenu(event) {
    const card = cardUnder(event);
    if (!card) return;
    event.preventDefault();
    open(card);
  }

  /** @param {Event} event */
  function swallow(event) {
    if (!isSpent) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  function reset() {
    cancel();
    isSpent = false;
  }

  const early = { signal, capture: true };
  for (const type of ['pointerdown', 'keydown', 'close']) addEventListener(type, reset, early);
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, cancel, early);
  addEventListener('pointermove', follow, early);
  addEventListener('click', swallow, early);
  room.addEventListener('pointerdown', begin, { signal });
  room.addEventListener('contextmenu', askForMenu, { signal });
  signal.addEventListener('abort', cancel);
}
