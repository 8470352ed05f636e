// Generated from the JSDoc by examples/javascript/declare. Do not edit.
/** One running copy of rulebook.wasm. */
export class Native {
    /** @param {{exports: Record<string, any>}} instance */
    constructor({ exports }: {
        exports: Record<string, any>;
    });
    memory: Memory;
    /** The C functions. */
    c: import("../generated/functions.js").Functions;
}
import { Memory } from './memory.js';
