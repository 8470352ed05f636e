// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/** The bots' engine. It thinks in slices, and its best moves can be read at any point. */
export class Search extends Handle {
    /**
     * Use `Rulebook.newSearch`.
     * @param {Native} native
     * @param {number} memory
     */
    constructor(native: Native, memory?: number);
    /** Forgets its position, and all that it has learned. */
    clear(): void;
    /**
     * Starts on a game's position, and keeps what earlier searches learned.
     * @param {Game} game
     * @param {T.SearchOptions} [options]
     */
    start(game: Game, options?: T.SearchOptions): void;
    /**
     * Starts again on the same position, with only these first moves to choose from.
     * @param {readonly string[]} moves
     */
    restrict(moves: readonly string[]): void;
    /**
     * Looks at this many more positions, or fewer if it is done first.
     * @param {number | bigint} nodes
     */
    think(nodes: number | bigint): T.SearchInfo;
    /**
     * Thinks, while the event loop goes on, until it is done, aborted, started again or freed. For a
     * time limit, give it `AbortSignal.timeout(milliseconds)`.
     * @param {T.RunOptions} [options]
     */
    run(options?: T.RunOptions): Promise<T.SearchInfo>;
    info(): T.SearchInfo;
    /** The move to play. Unlike the first move of a line, it may request a draw or accept one. */
    move(): string;
    /**
     * The best moves so far, the best first.
     * @returns {T.Line[]}
     */
    lines(): T.Line[];
    /**
     * Sashay: the chance, from 0 to 1, that `side`'s Spy is on each square where it may be.
     * @param {T.Side} side
     * @returns {Record<string, number>}
     */
    beliefs(side: T.Side): Record<string, number>;
    #private;
}
import { Handle } from './native/handle.js';
import { Game } from './game.js';
import type * as T from './types.js';
import type { Native } from './native/native.js';
