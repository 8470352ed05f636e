// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/**
 * Like `addressOf`, for an argument that could be anything.
 * @param {Native} native
 * @param {Function} type
 * @param {Handle} handle
 */
export function requireHandle(native: Native, type: Function, handle: Handle): number;
/**
 * Returns where a handle is, if it is alive and belongs to this copy of the module.
 * @type {(native: Native, handle: Handle) => number}
 */
export let addressOf: (native: Native, handle: Handle) => number;
/** Something in the module's memory. It is freed by hand, or else once it is unreachable. */
export class Handle {
    /**
     * @param {Native} native
     * @param {number} address
     * @param {(address: number) => void} destructor
     */
    constructor(native: Native, address: number, destructor: (address: number) => void);
    /** Frees it now, rather than when it is collected. */
    free(): void;
    #private;
}
/** Memory that outlasts a call. */
export class Block extends Handle {
    /**
     * @param {Native} native
     * @param {number} length In bytes.
     */
    constructor(native: Native, length: number);
    address: number;
    length: number;
}
import type { Native } from './native.js';
