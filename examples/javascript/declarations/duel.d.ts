// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/** @import {Native} from './native/native.js' */
/** @import * as T from './types.js' */
/**
 * A whole game of Grand Archive between players 1 and 2, or one viewer's view of one. A move is one
 * word, which means the same on its clones and saves, and on the view of the player to move.
 */
export class Duel extends Handle {
    /**
     * Use `Rulebook.newDuel`, `Rulebook.duelFromTable` or `Rulebook.loadDuel`.
     * @param {Native} native
     * @param {number} address
     */
    constructor(native: Native, address: number);
    clone(): Duel;
    /**
     * Overwrites another duel with this one, without its log and undo. It is the cheap copy.
     * @param {Duel} other
     */
    copyInto(other: Duel): void;
    /**
     * A duel made of what a viewer may know, which is safe to hand to them.
     * @param {T.DuelViewer} viewer
     * @returns {Duel}
     */
    view(viewer: T.DuelViewer): Duel;
    /**
     * A full duel that agrees with all that a player has seen. A view cannot make one.
     * @param {number} player
     * @param {T.Seed} [seed]
     */
    sample(player: number, seed?: T.Seed): Duel;
    /**
     * The duel as compact bytes, with the texts of its cards.
     * @param {T.DuelViewer} [viewer] A running duel needs one, unless it is a view.
     * @returns {T.Bytes}
     */
    save(viewer?: T.DuelViewer): T.Bytes;
    /** The player to move, who need not be the turn player; 0 after the end. */
    get turn(): number;
    /**
     * Whose view this is; `referee` for a full duel.
     * @returns {T.DuelViewer}
     */
    get viewer(): T.DuelViewer;
    /** It rises with every change, undoing included. */
    get revision(): number;
    /** @returns {T.DuelOutcome | null} Null while it goes on. */
    get outcome(): T.DuelOutcome | null;
    /** What the player to move is asked, as one English line, or after the end the result. */
    get question(): string;
    /** @returns {T.DuelInfo} */
    info(): T.DuelInfo;
    /** A copy of its table as it stands. That of a view is a table's view. */
    table(): Table;
    /**
     * The position as plain values. Cards go by their aliases.
     * @param {T.DuelViewer} [viewer] As for `save`.
     * @returns {Record<string, any>}
     */
    position(viewer?: T.DuelViewer): Record<string, any>;
    /**
     * A line for each event.
     * @param {T.DuelViewer} [viewer] As for `save`.
     * @param {{after?: number}} [options] Only those since that `lastEvent` of `info`.
     */
    log(viewer?: T.DuelViewer, options?: {
        after?: number;
    }): string[];
    /**
     * What a viewer knows, as arrays of numbers for a learning agent. See `Rulebook.columns`.
     * @param {T.DuelViewer} viewer Player 1 or 2, or the spectator.
     * @param {T.ObservationOptions} [options]
     */
    observe(viewer: T.DuelViewer, options?: T.ObservationOptions): T.Observation;
    /**
     * The list that a player began with. A view has only its own.
     * @param {number} player
     */
    deckText(player: number): string;
    /** The legal moves, of which there are none only after the end. */
    moves(): string[];
    /**
     * Says what a move is, or throws why it is illegal.
     * @param {string} move
     * @returns {T.DuelMove}
     */
    check(move: string): T.DuelMove;
    /**
     * Throws why the player to move cannot play a card or ability.
     * @param {T.Play} play By the ids of `table`.
     */
    checkPlay(play: T.Play): void;
    /**
     * Throws why the player to move cannot attack with a unit.
     * @param {number} unit
     */
    checkAttack(unit: number): void;
    /**
     * Plays a move, and runs to the next choice.
     * @param {string} move
     */
    play(move: string): void;
    /**
     * Plays a client's move, unless it is out of turn or the duel has left `revision`.
     * @param {number} player
     * @param {string} move
     * @param {number} revision
     */
    submit(player: number, move: string, revision: number): void;
    /** Takes back all of a half-made play, attack or choice. Nobody has learned of it. */
    takeBack(): void;
    /** Takes back the last move or resignation. */
    undo(): void;
    /** @param {number} player Whoever is to move. */
    resign(player: number): void;
    /**
     * Plays random moves on a copy, by default to the end.
     * @param {{seed?: T.Seed, maxMoves?: number}} [options]
     * @returns {T.DuelPlayout}
     */
    playout(options?: {
        seed?: T.Seed;
        maxMoves?: number;
    }): T.DuelPlayout;
    /**
     * A bot's choice for the player to move. It uses only what they have seen and the two deck lists.
     * @param {T.BotOptions} [options]
     */
    botMove(options?: T.BotOptions): string;
    /**
     * The best `lines` moves, one by default, each with its chance of winning.
     * @param {T.BotOptions & {lines?: number}} [options]
     */
    analyse(options?: T.BotOptions & {
        lines?: number;
    }): T.DuelLine[];
    #private;
}
import { Handle } from './native/handle.js';
import type * as T from './types.js';
import { Table } from './table.js';
import type { Native } from './native/native.js';
