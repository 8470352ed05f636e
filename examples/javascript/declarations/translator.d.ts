// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/**
 * @param {Native} native
 * @param {number} kind
 * @returns {EventKindInfo}
 */
export function eventKindOf(native: Native, kind: number): EventKindInfo;
/**
 * Reads a struct that belongs to no table.
 * @param {Native} native
 * @param {string} struct
 * @param {Fields} numbers
 * @param {(name: number) => string} [spell] Gives the text of its names, if it has any.
 */
export function readAlone(native: Native, struct: string, numbers: Fields, spell?: (name: number) => string): any;
/**
 * The fields that an object sets. An object that was read from a table may be given back whole;
 * any other may not set what only the library does.
 * @param {string} struct
 * @param {Fields} object
 * @returns {Fields}
 */
export function inputsOf(struct: string, object: Fields): Fields;
/**
 * @param {string} struct
 * @param {Fields} object
 */
export function wasRead(struct: string, object: Fields): boolean;
export class Translator {
    /**
     * @param {Native} native
     * @param {() => number} table Gives the address of the table whose names these are.
     * @param {(name: number) => string} [spell]
     */
    constructor(native: Native, table: () => number, spell?: (name: number) => string);
    /**
     * A name's number, or 0 if the table does not know it.
     * @param {string} name
     */
    find(name: string): number;
    /** @param {string} name */
    intern(name: string): number;
    /** @param {number} number */
    name(number: number): string;
    /**
     * @param {string} struct
     * @param {Fields} object
     * @returns {Fields}
     */
    write(struct: string, object: Fields): Fields;
    /**
     * Like `write`, with the fields that only the library sets.
     * @param {string} struct
     * @param {Fields} object
     */
    writeWhole(struct: string, object: Fields): Fields;
    /**
     * @param {string} struct
     * @param {Fields} numbers
     * @returns {any}
     */
    read(struct: string, numbers: Fields): any;
    groups: Record<string, Keys<any>>;
    /** @param {number[]} numbers */
    names(numbers: number[]): string[];
    /** @param {number} bits */
    positions(bits: number): number[];
    /**
     * @param {'from' | 'to'} end
     * @param {Fields} numbers Those of an event, or of an ability that is about one.
     */
    end(end: "from" | "to", numbers: Fields): any;
    #private;
}
export type Fields = Record<string, any>;
import type { Native } from './native/native.js';
import type { EventKindInfo } from './types.js';
import { Keys } from './native/keys.js';
