// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/** Games of one system that each play a move in one call. */
export class Batch extends Handle {
    /**
     * Use `Rulebook.newBatch`.
     * @param {Native} native
     * @param {Iterable<Game>} games
     * @param {T.BatchOptions} [options]
     */
    constructor(native: Native, games: Iterable<Game>, options?: T.BatchOptions);
    /**
     * Freeing the batch leaves them alone.
     * @readonly
     * @type {readonly Game[]}
     */
    readonly games: readonly Game[];
    /** How the games stand, without playing. */
    look(): T.BatchStep;
    /**
     * Plays a move in each game that is not over. If one is refused none is played, and the error's
     * `subject` is that game's index.
     * @param {ArrayLike<number>} [actions] One for each game; by default, random legal ones.
     */
    step(actions?: ArrayLike<number>): T.BatchStep;
    #private;
}
export type Layout = Record<string, {
    type: string;
    offset: number;
    length: number;
}>;
import { Handle } from './native/handle.js';
import { Game } from './game.js';
import type * as T from './types.js';
import type { Native } from './native/native.js';
