// What the library leaves to its host: the course of a turn, and what the host's own cards do.

/** @import {Table} from '../../rulebook/index.js' */
/** @typedef {(change: (table: Table) => void) => void} Perform Changes the table, and redraws. */

/**
 * Steps the table until a person has something to do.
 * @param {Table} table
 */
export function run(table) {
  for (;;) {
    const stop = table.step();
    if (stop.kind === 'resolve') {
      // The Tide Reader has the only trigger among the stand-in cards.
      table.act({ kind: 'draw', player: stop.player, amount: 1 });
      table.endResolution();
    } else if (stop.kind === 'idle' && table.attack()?.isDealt) {
      table.act({ kind: 'end-combat' });
    } else if (stop.kind !== 'busy' && stop.kind !== 'limit') {
      return;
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

/** @param {Table} table */
export function isEndPhase(table) {
  const latest = table
    .events()
    .findLast(({ kind }) => kind === 'end-phase' || kind === 'begin-turn');
  return latest?.kind === 'end-phase';
}

/** @param {Table} table */
export function nextTurn(table) {
  table.act({ kind: 'end-turn' });
  table.act({ kind: 'begin-turn' });
}

/**
 * @param {Table} table
 * @param {number} player
 */
export function nameOf(table, player) {
  return table.player(player).name ?? `Player ${player}`;
}

/** @param {Table} table */
export function playersOf(table) {
  return Array.from({ length: table.info().players }, (_, index) => index + 1);
}
