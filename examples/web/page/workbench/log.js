// The stack, and the table's own account of what happened and of what did not.
import { html } from '../dom.js';
import { nameOf, pendingEntries } from './host.js';

/** @import {Table, TableEvent} from '../../rulebook/index.js' */
/** @import {Situation} from './situation.js' */

const MOST_LINES = 1000;

/** The stack's bookkeeping, which is shown more quietly. */
const MINOR = ['pass', 'stack', 'resolve', 'finish', 'end-combat', 'end-turn'];

/** The events that say why something did not happen. */
const REASONS = ['bonus-locked', 'withhold', 'fail', 'fizzle', 'counters-lost', 'limit'];

/** @param {Table} table */
export function stackLines(table) {
  return pendingEntries(table).map(({ text, place }) =>
    html('li', {}, place && html('span', { class: 'badge' }, place), text),
  );
}

/** @param {Situation} situation */
export function logLines({ table, account }) {
  // Describing an event under other names adds those names to the table.
  const scratch = table.clone();
  /** @param {TableEvent} event */
  function withOwners(event) {
    /** @type {(card: number, name: string | null) => string | null} */
    const owned = (card, name) => {
      const owner = account.owners[card];
      const isSaid = !owner || !name || event.text.startsWith(nameOf(owner));
      return isSaid ? name : `${nameOf(owner)}’s ${name}`;
    };
    return scratch.describe({
      ...event,
      cardName: owned(event.card, event.cardName),
      sourceName: owned(event.source, event.sourceName),
      targetName: owned(event.target, event.targetName),
    });
  }
  const events = table.events();
  const first = Math.max(events.length - MOST_LINES, 0);
  const lines = events.slice(first).map((event, index) => {
    const classes = [
      MINOR.includes(event.kind) && 'minor',
      REASONS.includes(event.kind) && 'reason',
      first + index >= account.seen && 'fresh',
    ];
    return html('li', { class: classes.filter(Boolean).join(' ') }, withOwners(event));
  });
  scratch.free();
  return lines;
}
