// Generated from the JSDoc by examples/web/declare. Do not edit.
/**
 * Converts a whole number to a C type, and refuses one that would wrap around.
 * @param {string} type
 * @param {string} name
 * @param {any} value
 * @returns {any}
 */
export function exactly(type: string, name: string, value: any): any;
/**
 * @param {string} type
 * @returns {number}
 */
export function sizeOf(type: string): number;
export class Memory {
    /** @param {Record<string, any>} exports */
    constructor(exports: Record<string, any>);
    /** @param {number} size */
    allocate(size: number): number;
    /** @param {number} address */
    free(address: number): void;
    /**
     * Lends memory until `release`. Most calls fit in one block that is kept for them.
     * @param {number} size
     */
    borrow(size: number): number;
    release(): void;
    /**
     * A typed array over the memory itself, which is good until the next call into the module.
     * @param {string} type
     * @param {number} address
     * @param {number} length
     * @returns {any}
     */
    items(type: string, address: number, length: number): any;
    /**
     * Borrows a copy of a string.
     * @param {string} name
     * @param {unknown} text
     */
    putText(name: string, text: unknown): number;
    /**
     * Borrows a copy of some numbers.
     * @param {string} type
     * @param {string} name
     * @param {ArrayLike<number>} values
     */
    putArray(type: string, name: string, values: ArrayLike<number>): number;
    /**
     * @param {string} type
     * @param {string} name
     * @param {number} address
     * @param {ArrayLike<number | bigint>} values
     */
    setArray(type: string, name: string, address: number, values: ArrayLike<number | bigint>): void;
    /**
     * Borrows a number or a struct. What is not given is zero.
     * @param {string} type
     * @param {string} name
     * @param {any} [value]
     */
    put(type: string, name: string, value?: any): number;
    /**
     * Reads a number or a struct.
     * @param {string} type
     * @param {number} address
     * @returns {any}
     */
    get(type: string, address: number): any;
    /** @param {number} address */
    text(address: number): string;
    #private;
}
