// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/**
 * @param {Native} native
 * @param {number} duel
 * @param {T.DuelViewer} viewer
 * @param {T.ObservationOptions} [options]
 * @returns {T.Observation}
 */
export function observe({ c }: Native, duel: number, viewer: T.DuelViewer, options?: T.ObservationOptions): T.Observation;
/** The number of each column of an observation's arrays. `columns` is the length of a row. */
export const COLUMNS: Readonly<{
    state: Readonly<Record<"decision" | "entry" | "phase" | "power" | "card" | "combat" | "items" | "moves" | "turn" | "turn-side" | "to-move" | "winner" | "label" | "least" | "most" | "picks" | "columns", number>>;
    players: Readonly<Record<"direction" | "deck" | "mastery" | "champion" | "material" | "hand" | "memory" | "field" | "graveyard" | "banishment" | "columns" | "empowerment", number>>;
    items: Readonly<Record<"name" | "side" | "zone" | "place" | "power" | "cost" | "ephemeral" | "token" | "face-down" | "rested" | "damage" | "target" | "level" | "life" | "label" | "columns" | "kind" | "parent" | "detail" | "amount" | "modes" | "last-place" | "pick" | "states" | "attacking" | "defending" | "retaliating", number>>;
    moves: Readonly<Record<"number" | "name" | "label" | "columns" | "kind" | "item", number>>;
}>;
/** The numbers in the `kind` column of an observation's items. */
export const ITEM_KINDS: Readonly<Record<"entry" | "card" | "effect" | "target" | "counters" | "known", number>>;
import type { Native } from './native/native.js';
import type * as T from './types.js';
