// A duel as arrays of numbers, for learning agents.
import { mustBe, optionsOf } from './arguments.js';
import { LIMITS } from './generated/tables.js';
import { KEYS } from './native/keys.js';

/** @import {Keys} from './native/keys.js' */
/** @import {Native} from './native/native.js' */
/** @import * as T from './types.js' */

/**
 * @template {string} Key
 * @param {Keys<Key>} keys
 */
function numbersOf(keys) {
  const entries = keys.all.map((key) => [key, keys.number(key)]);
  return /** @type {Readonly<Record<Key, number>>} */ (Object.freeze(Object.fromEntries(entries)));
}

/** The number of each column of an observation's arrays. `columns` is the length of a row. */
export const COLUMNS = Object.freeze({
  state: numbersOf(KEYS.stateColumn),
  players: numbersOf(KEYS.playerColumn),
  items: numbersOf(KEYS.itemColumn),
  moves: numbersOf(KEYS.moveColumn),
});

/** The numbers in the `kind` column of an observation's items. */
export const ITEM_KINDS = numbersOf(KEYS.itemKind);

/**
 * @param {Native} native
 * @param {number} duel
 * @param {T.DuelViewer} viewer
 * @param {T.ObservationOptions} [options]
 * @returns {T.Observation}
 */
export function observe({ c }, duel, viewer, options) {
  const given = optionsOf(options, ['itemRows', 'moveRows']);
  const { itemRows = LIMITS.duelUsualItems, moveRows = LIMITS.duelUsualMoves } = given;
  if (viewer !== 1 && viewer !== 2 && viewer !== 'spectator')
    throw mustBe('viewer', '1, 2 or spectator', viewer);
  const player = viewer === 'spectator' ? 0 : viewer;
  const numbers = c.rbk_duel_write_observation(duel, player, itemRows, moveRows);
  const players = COLUMNS.state.columns;
  const items = players + 2 * COLUMNS.players.columns;
  const moves = items + itemRows * COLUMNS.items.columns;
  return {
    numbers,
    state: numbers.subarray(0, players),
    players: numbers.subarray(players, items),
    items: numbers.subarray(items, moves),
    moves: numbers.subarray(moves),
  };
}
