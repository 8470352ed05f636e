// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/** The duel's bot, which thinks in slices. Its moves and their chances can be read at any point. */
export class DuelSearch extends Handle {
    /**
     * Use `Rulebook.newDuelSearch`.
     * @param {Native} native
     */
    constructor(native: Native);
    /**
     * Starts on a duel's position, which is then free to change. It uses only what the player to move
     * has seen and the two deck lists, so it needs the full duel or a sample, and not a view.
     * @param {Duel} duel
     * @param {T.BotOptions} [options]
     */
    start(duel: Duel, options?: T.BotOptions): void;
    /**
     * Tries this many more moves, or fewer if it is done first.
     * @param {number | bigint} nodes
     */
    think(nodes: number | bigint): T.DuelSearchInfo;
    /**
     * Thinks, while the event loop goes on, until it is done, aborted, started again or freed. For a
     * time limit, give it `AbortSignal.timeout(milliseconds)`.
     * @param {T.RunOptions<T.DuelSearchInfo>} [options]
     */
    run(options?: T.RunOptions<T.DuelSearchInfo>): Promise<T.DuelSearchInfo>;
    info(): T.DuelSearchInfo;
    /** The move to play. At the two lowest levels it need not be that of the first line. */
    move(): string;
    /**
     * Every legal move with its chance of winning, the best first.
     * @returns {T.DuelLine[]}
     */
    lines(): T.DuelLine[];
    #private;
}
import { Handle } from './native/handle.js';
import { Duel } from './duel.js';
import type * as T from './types.js';
import type { Native } from './native/native.js';
