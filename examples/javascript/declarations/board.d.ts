// Generated from the JSDoc by examples/javascript/declare. Do not edit.
export const SYSTEMS: import("./native/keys.js").Keys<"magister" | "sashay">;
/** What all games of one system share. */
export class Board {
    /**
     * @param {Native} native
     * @param {number} system
     */
    static of(native: Native, system: number): Board;
    /**
     * @param {Native} native
     * @param {number} system
     */
    constructor({ c }: Native, system: number);
    /** @type {System} */
    system: System;
    files: number;
    ranks: number;
    pieceCount: number;
    actionCount: number;
    /** Their names, by number. */
    squares: string[];
    /** @param {string} name */
    square(name: string): number;
    /** @param {bigint} set */
    squaresIn(set: bigint): string[];
    /** @param {number} bits One for each file. */
    filesIn(bits: number): string[];
    /**
     * @param {string} square
     * @param {number} side
     * @param {number} piece
     * @returns {Piece}
     */
    piece(square: string, side: number, piece: number): Piece;
    /** @param {number} action */
    moveText(action: number): string;
    /** @param {number[]} actions */
    moveTexts(actions: number[]): string[];
    /**
     * @param {rbk_move_info} info
     * @returns {Move}
     */
    move(info: rbk_move_info): Move;
    /**
     * @param {rbk_move_info} info
     * @returns {Consequences}
     */
    consequences(info: rbk_move_info): Consequences;
    /**
     * Runs `work`, and names the square that a refusal is about.
     * @template T
     * @param {() => T} work
     */
    naming<T>(work: () => T): T;
    #private;
}
import type { System } from './types.js';
import type { Piece } from './types.js';
import type { rbk_move_info } from './generated/functions.js';
import type { Move } from './types.js';
import type { Consequences } from './types.js';
import type { Native } from './native/native.js';
