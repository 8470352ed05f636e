// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/** @import {Native} from './native/native.js' */
/** @import * as T from './types.js' */
/** A compiled text of cards. A table copies what it needs, so this may be freed at any time. */
export class Cards extends Handle {
    /**
     * Use `Rulebook.compileCards`.
     * @param {Native} native
     * @param {number} address
     */
    constructor(native: Native, address: number);
    /** The cards and masteries that it defines, in the order of the text. */
    names(): string[];
    /** @param {string} name */
    has(name: string): boolean;
    /**
     * A definition, as it stands in the text.
     * @param {string} name
     */
    text(name: string): string;
    /**
     * What is printed on a card. It throws for a mastery.
     * @param {string} name
     */
    card(name: string): T.PrintedCard;
    /**
     * The lines that tell players what a card or mastery does. There may be none.
     * @param {string} name
     */
    summary(name: string): string;
    /**
     * Every statement, each followed by those of its block. A host runs a script from these.
     * @returns {T.Statement[]}
     */
    statements(): T.Statement[];
    #private;
}
import { Handle } from './native/handle.js';
import type * as T from './types.js';
import type { Native } from './native/native.js';
