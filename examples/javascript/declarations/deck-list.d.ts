// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/** @import {Cards} from './cards.js' */
/** @import {Native} from './native/native.js' */
/** @import * as T from './types.js' */
/** A deck list that has been read, and checked against the Standard format. It never changes. */
export class DeckList extends Handle {
    /**
     * Use `Rulebook.readDeck`.
     * @param {Native} native
     * @param {number} address
     * @param {Cards} cards
     */
    constructor(native: Native, address: number, cards: Cards);
    /**
     * The cards that it was read with.
     * @readonly
     */
    readonly cards: Cards;
    /** It may be empty. */
    get title(): string;
    /**
     * Its cards, in the order of the list. An unreadable line makes no row.
     * @returns {T.DeckRow[]}
     */
    rows(): T.DeckRow[];
    /**
     * How many cards are in a part. Every copy counts.
     * @param {T.Deck} [part] The main deck by default.
     */
    count(part?: T.Deck): number;
    /** Each fault with its line, those of a whole part last. */
    faults(): RulebookError[];
    /** Throws the first of the faults, if there is one. */
    check(): void;
    #private;
}
import { Handle } from './native/handle.js';
import type { Cards } from './cards.js';
import type * as T from './types.js';
import { RulebookError } from './error.js';
import type { Native } from './native/native.js';
