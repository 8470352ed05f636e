// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/** @param {T.BotOptions} [options] */
export function botOf(options?: T.BotOptions): {
    level: number;
    seed: bigint;
    nodes: bigint;
};
/**
 * Lets a search think, while the event loop goes on, until it is done or aborted.
 * @template {{done: boolean}} Info
 * @param {{info(): Info, think(nodes: number): Info}} search
 * @param {number} nodes How many it looks at between two readings of the clock.
 * @param {() => boolean} isCurrent False once the search has been started again or freed.
 * @param {T.RunOptions<Info>} [options]
 */
export function runInSlices<Info extends {
    done: boolean;
}>(search: {
    info(): Info;
    think(nodes: number): Info;
}, nodes: number, isCurrent: () => boolean, options?: T.RunOptions<Info>): Promise<Info>;
import type * as T from './types.js';
