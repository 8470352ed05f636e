// What the library leaves to its host: stepping the table, and the course of a turn.
import { RulebookError } from '../../rulebook/index.js';
import { Refusal } from '../notice.js';

/** @import {Table, Zone} from '../../rulebook/index.js' */

/** @type {Zone[]} */
export const ZONES = [
  'field',
  'deck',
  'hand',
  'memory',
  'graveyard',
  'banishment',
  'material',
  'lineage',
  'intent',
  'loaded',
  'stack',
  'outside',
];

export const PLAYERS = [1, 2];

/** @param {number} player */
export function nameOf(player) {
  return `Player ${player}`;
}

/**
 * Oldest first.
 * @param {Table} table
 */
export function allCards(table) {
  const cards = PLAYERS.flatMap((player) => ZONES.flatMap((zone) => table.cards(player, zone)));
  return cards.sort((a, b) => a.id - b.id);
}

/**
 * The entry that is resolving, the triggers that wait, and then the stack from the top.
 * @param {Table} table
 */
export function pendingEntries(table) {
  const entries = [
    ...table.waiting().map((entry) => ({ ...entry, place: 'waiting' })),
    ...table.stack().map((entry, depth) => ({ ...entry, place: depth ? null : 'top' })),
  ];
  const { entry } = table.decision() ?? table.stop();
  const isResolving = entry > 0 && !entries.some(({ id }) => id === entry);
  return isResolving ? [{ ...table.entry(entry), place: 'resolving' }, ...entries] : entries;
}

/**
 * Refuses a table that could not be drawn, because the library would pass one of its limits in
 * working out a stat or an ability.
 * @param {Table} table
 */
export function requireWithinLimits(table) {
  try {
    for (const { id } of allCards(table)) {
      table.stats(id);
      table.abilities({ card: id });
    }
    for (const { id } of PLAYERS.flatMap((player) => table.abilities({ player })))
      table.abilityIsActive(id);
    table.attack();
  } catch (error) {
    if (!(error instanceof RulebookError && error.status === 'limit')) throw error;
    throw new Refusal('A stat or an ability would then be too large or too complex to work out');
  }
}

/**
 * Steps the table until a person has something to do.
 * @param {Table} table
 */
export function run(table) {
  for (;;) {
    const stop = table.step();
    if (stop.kind === 'resolve') {
      // The table runs cards' texts itself. Only release 1.0's Tide Reader leaves a trigger to us.
      if (stop.label) table.act({ kind: 'draw', player: stop.player, amount: 1 });
      table.endResolution();
    } else if (stop.kind !== 'busy' && stop.kind !== 'limit') {
      return stop;
    }
  }
}

/**
 * Has everyone pass, until the top of the stack resolves.
 * @param {Table} table
 */
export function resolveTop(table) {
  let asked = table.decision();
  const top = asked?.entry;
  while (asked?.kind === 'opportunity' && asked.entry === top) {
    table.answer(asked.player, [asked.options[0].value]);
    run(table);
    asked = table.decision();
  }
}
