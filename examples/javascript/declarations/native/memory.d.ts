// Generated from the JSDoc by examples/javascript/declare. Do not edit.
export class Memory {
    /** @param {Record<string, any>} exports */
    constructor(exports: Record<string, any>);
    /** The `rbk_error` of every call. Between calls its status is 0. */
    error: number;
    /** @param {number} size */
    allocate(size: number): number;
    /** @param {number} address */
    free(address: number): void;
    /** Begins a call, and takes back what the one before it borrowed. */
    begin(): void;
    /**
     * Throws unless all is well.
     * @param {number} status
     * @param {Record<string, unknown>} [given] Arguments to show if C does not say what is wrong.
     */
    check(status: number, given?: Record<string, unknown>): void;
    /**
     * Room for an output.
     * @param {string} type
     */
    blank(type: string): number;
    /**
     * A number, or a struct whose other fields are zero.
     * @param {string} type
     * @param {string} name
     * @param {any} value
     */
    put(type: string, name: string, value: any): number;
    /**
     * @param {string} name
     * @param {unknown} text
     */
    putText(name: string, text: unknown): number;
    /**
     * @param {string} type
     * @param {string} name
     * @param {ArrayLike<number> | Span} values
     * @returns {Span}
     */
    putArray(type: string, name: string, values: ArrayLike<number> | Span): Span;
    /**
     * Writes to memory that is already the caller's.
     * @param {string} type
     * @param {string} name
     * @param {number} address
     * @param {ArrayLike<number | bigint>} values
     */
    setArray(type: string, name: string, address: number, values: ArrayLike<number | bigint>): void;
    /** When the memory grows, its old views become empty. So none is kept across a call. */
    get data(): DataView<ArrayBuffer>;
    /**
     * A typed array over the memory itself.
     * @param {string} type
     * @param {number} address
     * @param {number} length
     * @returns {any}
     */
    items(type: string, address: number, length: number): any;
    /**
     * @param {string} type
     * @param {number} address
     * @param {number} length
     */
    list(type: string, address: number, length: number): any[];
    /** @param {number} pointer */
    text(pointer: number): string | null;
    /**
     * Returns what a function writes to a buffer.
     * @param {string} type
     * @param {(buffer: number, capacity: number, needed: number) => number} write
     * @param {Record<string, unknown>} [given] For `check`.
     * @returns {unknown}
     */
    fill(type: string, write: (buffer: number, capacity: number, needed: number) => number, given?: Record<string, unknown>, capacity?: number): unknown;
    #private;
}
import type { Span } from './types.js';
